// Study files and the plans that follow from them.
#include <set>

#include "gridfront/builtin_variants.hpp"
#include "results/environment.hpp"
#include "results/hash.hpp"
#include "study/plan.hpp"
#include "study/study_files.hpp"
#include "sweep/fixture.hpp"

namespace gridfront::testing {
namespace {

using ::testing::ElementsAre;

constexpr const char* kFullStudy = R"(title = "A \"quoted\" café"
variants = ["frontier", "frontier-omp"]
threads = [1, 3]
tasks = ["answer", "field"]
timeout_s = 2.5
ranks = [2]
launcher = ["srun", "--ntasks={ranks}"]

[[workload]]
kernel = "tomato"
generator = "scatter"
sizes = [256, "30x40"]
seeds = [7, 8]
params = { walls = [0.1, 0.25] }

[[workload]]
kernel = "tomato"
file = "box.in"
solid = "-1:-1"
sources = [[0, 0]]
prune = true

[[external]]
name = "mine"
kernel = "tomato"
command = ["./mine", "a b"]
)";

class Study : public SweepFixture {
 protected:
  bench::Study read(const std::string& text) const {
    return bench::read_study(dir.write("study.toml", text));
  }

  Words input_labels(const std::string& text, std::optional<bench::Shard> shard = {}) const {
    const bench::Study study = read(text);
    Words labels;
    for (const auto& input : make_plan(study, registry, {}, shard).inputs) labels.push_back(input.label());
    return labels;
  }

  std::string complaint(const std::string& text) const {
    try {
      input_labels(text);
    } catch (const InputError& error) {
      return error.what();
    }
    return "accepted";
  }

  Registry registry = builtin_variants();
};

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

auto has_workload(const char* name) { return ::testing::Field(&Sample::workload, name); }

TEST_F(Study, ListsMultiplyAndSizesRunInOrderOfCells) {
  EXPECT_THAT(input_labels(scatter_workload("sizes = [50, '2x900']\nseeds = [4]\nparams.walls = [0.1, 0.2]") +
                           scatter_workload("sizes = [50, 8]\nseeds = [4]\nparams.walls = 0.1")),
              ElementsAre("tomato scatter walls=0.1 8x8 seed 4", "tomato scatter walls=0.1 2x900 seed 4",
                          "tomato scatter walls=0.1 50x50 seed 4", "tomato scatter walls=0.2 2x900 seed 4",
                          "tomato scatter walls=0.2 50x50 seed 4"));
}

TEST_F(Study, DefaultSeedsAreEnoughForAVerdict) {
  EXPECT_GE(input_labels(scatter_workload("sizes = 8")).size(), bench::kMinUnits);
}

TEST_F(Study, ShardsAreDealtInputsInTurn) {
  const std::string text = scatter_workload("sizes = [8, 9]\nseeds = [1, 2, 3]");
  const Words all = input_labels(text);
  EXPECT_THAT(input_labels(text, bench::Shard{1, 4}), ElementsAre(all[0], all[4]));
  EXPECT_THAT(input_labels(text, bench::Shard{4, 4}), ElementsAre(all[3]));
  for (const char* bad : {"0/2", "3/2", "2", "1/", "/", "1/2/3", "-1/2"}) {
    EXPECT_THROW(bench::parse_shard(bad), InputError) << bad;
  }
}

TEST_F(Study, SerialVariantsRunOnceAndParallelOnesAtEachThreadCount) {
  const bench::Study study = read(replaced(kFullStudy, R"(["answer", "field"])", "'answer'"));
  Words labels;
  for (const auto& contender : list_contenders(study, registry, {})) labels.push_back(contender.label());
  EXPECT_THAT(labels, ::testing::UnorderedElementsAre("frontier", "frontier-omp", "frontier-omp (3 threads)",
                                                      "bitwave-mpi (2 ranks)",
                                                      "bitwave-mpi (2 ranks, 3 threads)", "mine"));
}

TEST_F(Study, WhatIsWrittenReadsBackTheSame) {
  const bench::Study study = read(kFullStudy);
  const bench::Study again = read(canonical_toml(study));
  EXPECT_EQ(first_difference(study, again), std::nullopt);
  EXPECT_EQ(again.title, "A \"quoted\" café");
  EXPECT_EQ(again.workloads[1].map.solid->high, -1);
  EXPECT_THAT(again.workloads[1].map.sources, ElementsAre(Point{0, 0}));
  EXPECT_THAT(again.externals[0].command, ElementsAre("./mine", "a b"));
  EXPECT_EQ(first_difference(study, read(replaced(kFullStudy, "0.25", "0.3"))),
            "params.walls of workload 1 was [0.1, 0.25] and is now [0.1, 0.3]");
}

TEST_F(Study, ForecastAndParallelAreWrittenOnlyWhereSet) {
  EXPECT_THAT(canonical_toml(read(kFullStudy)),
              ::testing::Not(::testing::ContainsRegex("forecast|parallel")));
  const bench::Study study =
      read(canonical_toml(read(std::string("forecast = [4, 16]\n") + kFullStudy + "parallel = true")));
  EXPECT_THAT(study.forecast, ElementsAre(4, 16));
  EXPECT_TRUE(study.externals[0].parallel);
}

TEST_F(Study, ReadsFilesAsPeopleSaveAndTypeThem) {
  const std::string clean = kFullStudy;
  const std::string latin1 = replaced(clean, "é", "\xe9");
  std::string utf16 = "\xff\xfe";
  for (const char c : latin1) utf16 += {c, '\0'};
  const std::string expected = canonical_toml(read(clean));
  for (const std::string& saved :
       {"\xef\xbb\xbf" + clean, utf16, replaced(clean, "tomato", "Tomato"), replaced(clean, "\n", "\r\n"),
        replaced(clean, "-1:-1", "\u22121:\u22121"), replaced(clean, "30x40", "30 \u00d7 40"),
        replaced(clean, "[256,", "[\"256\", 256.0,"), replaced(clean, "[[0, 0]]", "[0, 0]"),
        replaced(clean, "[[0, 0]]", "\"0,0\""), replaced(clean, "[[external]]", "[external]"),
        replaced(clean, "[2]", "2")}) {
    EXPECT_EQ(canonical_toml(read(saved)), expected) << saved;
  }
  EXPECT_THAT(complaint(latin1), HasSubstr("line 1: the text is not UTF-8; save as UTF-8"));
  EXPECT_THAT(complaint(replaced(clean, "\"scatter\"", "\u201cscatter\u201d")),
              HasSubstr("line 11: not valid TOML"));
}

TEST_F(Study, ErrorsGiveTheFileLineAndCause) {
  const std::string sized = scatter_workload("sizes = [8]");
  const std::string external = "[[external]]\nkernel = 'tomato'\n";
  dir.write("ragged.in", "3 2\n1 0 0\n0 0\n");
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "study.toml: a study needs at least one [[workload]]"},
      {"\nthreads = [1,\n", "not valid TOML"},
      {"\nthread = [1]\n" + sized,
       "study.toml: line 2: unknown study key 'thread'; choose from: title, variants"},
      {"variants = ['fronteer']\n" + sized, "study.toml: line 1: unknown variant 'fronteer'; choose from: "},
      {"variants = []\n" + sized, "study.toml: line 1: variants takes at least one value"},
      {"threads = [0]\n" + sized, "study.toml: line 1: threads takes a whole number from 1 to 1024, not 0"},
      {"repetitions = 2.5\n" + sized, "study.toml: line 1: repetitions takes a whole number"},
      {"timeout_s = -1\n" + sized, "study.toml: line 1: timeout_s takes seconds above 0"},
      {"timeout_s = nan\n" + sized, "study.toml: line 1: timeout_s takes a number"},
      {"tasks = ['feild']\n" + sized, "study.toml: line 1: unknown task 'feild'; choose from: answer, field"},
      {"launcher = ['srun']\n" + sized, "study.toml: line 1: a launcher needs 'ranks'"},
      {sized + "threads = [1]", "study.toml: line 5: 'threads' is for the whole study"},
      {sized + "size = 3",
       "study.toml: line 5: unknown workload key 'size'; choose from: kernel, generator, sizes"},
      {sized + "seeds = 5", "study.toml: line 5: seeds takes a list of seeds"},
      {sized + "prune = true", "study.toml: line 5: 'prune' does not go with 'generator'"},
      {sized + "params = { wals = 0.1 }",
       "study.toml: line 5: unknown scatter parameter 'wals'; choose from: walls"},
      {sized + "params = { walls = 7 }",
       "study.toml: line 5: scatter parameter 'walls' takes a number from 0"},
      {replaced(sized, "scatter", "ponds"),
       "study.toml: line 3: unknown tomato generator 'ponds'; choose from: "},
      {replaced(sized, "tomato", "potato"),
       "study.toml: line 2: unknown kernel 'potato'; choose from: tomato"},
      {scatter_workload(""), "study.toml: line 1: this workload lacks the key 'sizes'"},
      {scatter_workload("sizes = [0]"), "study.toml: line 4: '0' is not a size"},
      {scatter_workload("sizes = [10000000]"), "of memory"},
      {replaced(kBoxWorkload, "box", "absent"), "absent.in"},
      {replaced(kBoxWorkload, "box", "ragged"), "ragged.in: line 3"},
      {replaced(kBoxWorkload, "box", "${GRIDFRONT_UNSET}/box"), "variable GRIDFRONT_UNSET, which is not set"},
      {sized + external + "name = 'dsu'\ncommand = ['x']", "study.toml: line 5: the name 'dsu' is taken"},
      {sized + external + "name = 'a'\ncommand = 'python3 a.py'",
       "study.toml: line 8: command runs with no shell"},
  };
  for (const auto& [text, cause] : cases) EXPECT_THAT(complaint(text), HasSubstr(cause)) << text;
}

TEST_F(Study, AVariantsTableMultipliesIntoNamesWithOneSpelling) {
  const bench::Study study =
      read("variants = ['a', { name = 'b', y = [1, 2.5], x = [true, 512] }, 'b:y=1.0:x=1', 'c:d@e']\n" +
           scatter_workload("sizes = 8") + "[[external]]\nname = 'c:d@e'\nkernel = 'tomato'\ncommand = 'x'");
  EXPECT_THAT(study.variants,
              ElementsAre("a", "b:x=1:y=1", "b:x=1:y=2.5", "b:x=512:y=1", "b:x=512:y=2.5", "c:d@e"));
  EXPECT_EQ(read(canonical_toml(study)).variants, study.variants);
  EXPECT_THAT(
      read("variants = [{ name = 'a@old', schedule = ['static', 'guided'] }]\n" + std::string(kBoxWorkload))
          .variants,
      ElementsAre("a:schedule=static@old", "a:schedule=guided@old"));
}

TEST_F(Study, FlagsChangeTheStudyThatIsRecorded) {
  bench::Study study = read("counters = 'cycles'\n" + scatter_workload("sizes = 8") + kBoxWorkload +
                            "[[build]]\nname = 'o2'\nprogram = 'o2/mine'");
  apply_overrides(
      {.variants = {"a:k=2.0,b"}, .seeds = {"7,9"}, .against = "old/mine", .precision = 1.5, .budget_s = 9},
      study);
  const bench::Study recorded = read(study.text);
  EXPECT_THAT(recorded.variants, ElementsAre("a:k=2", "b"));
  EXPECT_THAT(recorded.counters, ElementsAre("cycles"));
  EXPECT_THAT(recorded.workloads[0].seeds, ElementsAre(7, 9));
  EXPECT_TRUE(recorded.workloads[1].seeds.empty());
  EXPECT_EQ(recorded.precision, 1.5);
  EXPECT_EQ(recorded.budget_s, 9);
  ASSERT_EQ(recorded.builds.size(), 2);
  EXPECT_THAT(recorded.builds[0].command, ElementsAre("o2/mine"));
  EXPECT_EQ(recorded.builds[1].name, "old");
  EXPECT_EQ(std::filesystem::weakly_canonical(study.home / recorded.builds[1].command.at(0)),
            std::filesystem::current_path() / "old/mine");

  for (const bench::Overrides& bad : std::vector<bench::Overrides>{
           {.variants = {"a:k"}}, {.seeds = {"1"}}, {.precision = 0}, {.budget_s = 5}}) {
    study = read(kBoxWorkload);
    EXPECT_THROW(apply_overrides(bad, study), InputError);
  }
}

TEST_F(Study, WeakScalingGivesEachTeamExactlyItsShareOfCells) {
  const bench::Study study =
      read("threads = [2, 3]\nranks = 2\n" + scatter_workload("sizes_per_thread = 10\nseeds = [1]"));
  std::vector<std::pair<int, Shape>> sizes;
  for (const bench::Input& input : list_inputs(study)) {
    EXPECT_EQ(input.params, "size_per_thread=10x10");
    sizes.emplace_back(input.workers.value(), input.shape);
  }
  EXPECT_EQ(sizes,
            (decltype(sizes){{1, {10, 10}}, {2, {20, 10}}, {3, {30, 10}}, {4, {20, 20}}, {6, {30, 20}}}));
  EXPECT_TRUE(read(canonical_toml(study)).workloads[0].weak_scaling);
}

TEST_F(Study, AFileMayBeAPatternOrAListAndAnExistingNameBeatsAPattern) {
  const auto labels = [&](const std::string& files) {
    return input_labels(replaced(kBoxWorkload, "'box.in'", files));
  };
  std::filesystem::create_directories(dir / "m/folder.in");
  for (const char* name : {"m/b.in", "m/a.in", "m/[ab].in"}) dir.write(name, kBox);
  EXPECT_THAT(labels("'m/*.in'"),
              ElementsAre("tomato m/[ab].in 2x3", "tomato m/a.in 2x3", "tomato m/b.in 2x3"));
  EXPECT_THAT(labels("['m/[ab].in', 'box.in']"), ElementsAre("tomato m/[ab].in 2x3", "tomato box.in 2x3"));
  EXPECT_THAT(labels("'" + (dir / "m/?.in").string() + "'"),
              ElementsAre("tomato a.in 2x3", "tomato b.in 2x3"));

  dir.write("m/c.in", "3 2\n1 0 0\n0 0\n");
  EXPECT_THAT(complaint(replaced(kBoxWorkload, "box", "m/*")), HasSubstr("m/c.in: line 3"));
}

TEST_F(Study, KnobsBuildsAndPatternsAreCheckedLikeTheRest) {
  const std::string sized = scatter_workload("sizes = [8]");
  const std::string build = "[[build]]\nprogram = 'x'\nname = ";
  const std::string ten = " = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"precision = 0\n" + sized, "line 1: precision takes a percentage above 0"},
      {"variants = [{ grain = 1 }]\n" + sized, "line 1: a variant's table needs a name"},
      {"variants = [{ name = 'a', k = 'x:y=1' }]\n" + sized, "line 1: k = 'x:y=1': a name holds only"},
      {"variants = [{ name = 'a:k=1', k = 2 }]\n" + sized, "line 1: variant 'a:k=1:k=2' sets 'k' twice"},
      {"variants = [{ name = 'a', b" + ten + ", c" + ten + ", d" + ten + ", e = [1, 2] }]\n" + sized,
       "more than 1000 settings"},
      {sized + build + "'a@b'", "line 7: build 'a@b': a name holds only"},
      {sized + build + "'a'\n" + build + "'a'", "line 10: two builds are named 'a'"},
      {sized + "sizes_per_thread = 8", "line 4: 'sizes' does not go with 'sizes_per_thread'"},
      {kBoxWorkload + std::string("seeds = [1]"), "line 4: 'seeds' goes with 'file' only where"},
      {replaced(kBoxWorkload, "box", "none/*"), "line 1: no file matches the pattern"},
  };
  for (const auto& [text, cause] : cases) EXPECT_THAT(complaint(text), HasSubstr(cause)) << text;
}

TEST_F(Study, AKeyOfVeryManyPartsIsRefusedButDotsInTextAreNot) {
  for (const std::string part : {"a.", "'a,'.", R"("\"=#" . )"}) {
    std::string key;
    for (int i = 0; i < 100'000; ++i) key += part;
    for (const std::string& line :
         {key + "z = 1", '[' + key + "z]", "t = { s = '''a'''', " + key + "z = 1 }"}) {
      EXPECT_THAT(complaint('\n' + line), HasSubstr("line 2: a key has more than 16 dotted parts"));
    }
  }
  const std::string dots(99, '.');
  EXPECT_EQ(read("# " + dots + "\ntitle = '''\n" + dots + "'''\n" + kBoxWorkload).title, dots);
}

TEST_F(Study, AFileIsTakenExactlyAsNamed) {
  dir.write("a b.in", kBox);
  EXPECT_THAT(complaint(replaced(kBoxWorkload, "box", "a\u00a0b")), HasSubstr("cannot open"));
}

TEST_F(Study, LabelsHoldNoMoreOfAMachinesFoldersThanTellsThemApart) {
  for (const std::string folder : {"a", "b"}) {
    std::filesystem::create_directories(dir / folder);
    dir.write(folder + "/m.in", kBox);
  }
  environment = {"D=" + dir.path().string()};
  write_study("variants = 'frontier'\nrepetitions = 1\n" + replaced(kBoxWorkload, "box", "${D}/*/m"));
  ASSERT_EQ(sweep().status, 0);
  EXPECT_THAT(rows(), ElementsAre(has_workload("a/m.in"), has_workload("b/m.in")));
}

TEST_F(Study, AFileWhoseNameIsNotUtf8CanBeNamedAndResumed) {
  dir.write("caf\xe9.txt", kBox);
  EXPECT_THAT(input_labels(replaced(kBoxWorkload, "box.in", "caf\\xe9.txt")),
              ElementsAre("tomato caf\\xe9.txt 2x3"));
  write_study("variants = 'frontier'\nrepetitions = 1\n" + replaced(kBoxWorkload, "box.in", "*.txt"));
  ASSERT_EQ(sweep().status, 0);
  EXPECT_EQ(sweep({"--resume"}).status, 0);
  EXPECT_THAT(rows(), ElementsAre(has_workload("caf\\xe9.txt")));
}

TEST_F(Study, AsIsLetsAFileBeReadAndChangesNoHash) {
  dir.write("labels.csv", "0,0\n1,5\n2,5\n");
  const std::string text = "[[workload]]\nkernel = 'iceberg'\nfile = 'labels.csv'\n";
  EXPECT_THAT(complaint(text), HasSubstr("set `as_is` to true"));
  bench::Study study = read(text + "as_is = true");
  EXPECT_EQ(canonical_toml(study), canonical_toml(read(text)));
  apply_overrides({.threads = {"1"}}, study);
  EXPECT_THAT(input_labels(study.text), ElementsAre("iceberg labels.csv 3x2"));
}

TEST_F(Study, ABudgetWithNoPrecisionIsWarnedOf) {
  write_study(std::string("budget_s = 5\n") + kBoxWorkload);
  EXPECT_THAT(sweep({"--dry-run"}).err, HasSubstr("warning: study.toml: line 2: budget_s"));
  EXPECT_THAT(sweep({"--dry-run", "--precision", "1"}).err, ::testing::Not(HasSubstr("budget_s")));
}

TEST_F(Study, AStoredStudyFindsItsFilesFromACopyOfTheFolderOrOfTheWholeTree) {
  namespace fs = std::filesystem;
  for (const char* folder : {"tree/out", "copy"}) fs::create_directories(dir / folder);
  dir.write("tree/own.in", kBox);
  const std::string text = "# mine\n" + replaced(kBoxWorkload, "box", "own");
  const bench::Study study = bench::read_study(dir.write("tree/s.toml", text));
  const std::string stored = stored_toml(study, dir / "tree/out");
  EXPECT_THAT(stored, ::testing::EndsWith(text));
  dir.write("tree/out/study.toml", stored);

  const bench::Study copy = bench::read_study(dir.write("copy/study.toml", stored));
  EXPECT_EQ(list_inputs(copy).size(), 1);
  EXPECT_EQ(canonical_toml(copy), canonical_toml(study));
  EXPECT_EQ(stored_toml(copy, dir / "tree/out"), stored);
  fs::rename(dir / "tree", dir / "moved");
  EXPECT_EQ(list_inputs(bench::read_study(dir / "moved/out/study.toml")).size(), 1);
}

TEST_F(Study, LocateFindsFilesByTheirHashesAndNamesAllThatIsMissing) {
  std::filesystem::create_directories(dir / "else");
  const std::string hash = bench::hash_file(dir / "box.in");
  const bench::Hashes hashes{{"maps/a.in", hash}, {"maps/b.in", hash}, {"c.in", hash}};
  const std::string text =
      replaced(kBoxWorkload, "'box.in'", "['maps/*.in', '${GRIDFRONT_UNSET}/c.in']") +
      "[[external]]\nname = 'mine'\nkernel = 'tomato'\ncommand = ['/bin/sh', '../x/mine.sh']";
  dir.write("else/a.in", kBox);
  dir.write("else/b.in", "2 1\n1 0\n");
  bench::Study study = read(text);
  EXPECT_THAT(locate(study, hashes, {dir / "else"}),
              ElementsAre(HasSubstr("c.in is missing"), HasSubstr("maps/b.in has changed"),
                          HasSubstr("line 4: the program ../x/mine.sh is missing")));

  for (const char* name : {"else/b.in", "else/c.in", "else/mine.sh", "else/unmeasured.in"})
    dir.write(name, kBox);
  study = read(text);
  EXPECT_THAT(locate(study, hashes, {dir / "else"}), ::testing::IsEmpty());
  EXPECT_EQ(study.externals[0].command[1], dir / "else/mine.sh");
  Words labels;
  for (const bench::Input& input : list_inputs(study)) labels.push_back(input.workload);
  EXPECT_THAT(labels, ::testing::UnorderedElementsAre("maps/a.in", "maps/b.in", "c.in"));
}

TEST_F(Study, LocateFindsAFileThatWasRecordedUnderANameThatIsNotUtf8) {
  const std::string name = "caf\xe9.in";
  dir.write(name, kBox);
  const bench::Hashes hashes{{name, bench::hash_file(dir / name)}};
  bench::Study study = read(replaced(kBoxWorkload, "'box.in'", "'caf*.in'"));
  EXPECT_THAT(locate(study, hashes, {}), ::testing::IsEmpty());
  EXPECT_EQ(list_inputs(study).at(0).workload, "caf\\xe9.in");
}

TEST_F(Study, RandomSourcesAndSwansGiveAMapRealSeeds) {
  std::string maze;
  for (int row = 0; row < 9; ++row) maze += "....#....\n";
  dir.write("open.map", "type octile\nheight 9\nwidth 9\nmap\n" + replaced(maze, "#", "@"));
  for (const std::string keys : {"kernel = 'tomato'\nsources", "kernel = 'swan'\nswans"}) {
    const std::string text = "[[workload]]\nfile = '*.map'\n" + keys + " = 'random'";
    const bench::Study study = read(canonical_toml(read(text)));
    std::set<std::string> grids;
    for (const bench::Input& input : list_inputs(study)) {
      EXPECT_THAT(input.label(), HasSubstr("=random 9x9 seed "));
      grids.insert(bench::hash_grid(load_problem(input).grid()));
    }
    EXPECT_GE(grids.size(), bench::kMinUnits);
    EXPECT_EQ(input_labels(text + "\nseeds = [8, 9]").size(), 2);
  }
  const std::string unplaced = complaint("[[workload]]\nkernel = 'swan'\nfile = 'open.map'");
  EXPECT_THAT(unplaced, HasSubstr("swans"));
  EXPECT_THAT(unplaced, ::testing::Not(HasSubstr("--swan")));
}

TEST_F(Study, AReadersWarningIsGivenOnceAndRecorded) {
  dir.write("labels.csv", "id,a,b,c\n1,0,5,0\n2,0,5,0\n");
  write_study(
      "variants = 'frontier'\nrepetitions = 2\n[[workload]]\nkernel = 'iceberg'\nfile = 'labels.csv'");
  const CommandResult result = sweep();
  const Words warnings = read_environment(out).input_warnings;
  ASSERT_THAT(warnings, ElementsAre(::testing::StartsWith("labels.csv"))) << result.err;
  EXPECT_THAT(result.err, HasSubstr(warnings[0]));
  EXPECT_EQ(result.err.find(warnings[0]), result.err.rfind(warnings[0]));
}

TEST_F(Study, InWeakScalingEachTeamRunsOnItsOwnSizeAlone) {
  write_study("variants = ['frontier', 'frontier-omp']\nthreads = [1, 2]\nrepetitions = 1\n" +
              scatter_workload("sizes_per_thread = 256\nseeds = [1]"));
  ASSERT_EQ(sweep().status, 0);
  EXPECT_EQ(rows().size(), 3);
  for (const Sample& row : rows()) EXPECT_EQ(row.rows * row.cols, 256 * 256 * row.threads);
}

TEST_F(Study, EveryExampleInTheProjectReads) {
  int found = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_dir() / "examples")) {
    if (entry.path().extension() != ".toml") continue;
    if (entry.path().parent_path().filename() == "custom-kernel")
      continue;  // only its own program has `fire`
    EXPECT_NO_THROW(bench::read_study(entry.path())) << entry.path();
    ++found;
  }
  EXPECT_GT(found, 0);
}

}  // namespace
}  // namespace gridfront::testing

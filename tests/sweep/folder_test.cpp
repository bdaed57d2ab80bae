// A result folder that its user edits, adds to and extends.
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <span>
#include <sstream>

#include "results/environment.hpp"
#include "sweep/fixture.hpp"
#include "sweep/sweep_log.hpp"

namespace gridfront::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::ElementsAre;
using ::testing::StartsWith;

// Two columns in front, as pandas and a person would add them.
std::string with_users_columns(const std::string& samples, const std::string& heading = "mine") {
  std::istringstream lines(samples);
  std::string edited;
  int number = 0;
  for (std::string line; std::getline(lines, line); ++number) {
    edited += (number == 0 ? ',' + heading : std::to_string(number) + R"(,"=A1, ""x""")") + ',' + line + '\n';
  }
  return edited;
}

class UsersFolder : public SweepFixture {
 protected:
  UsersFolder() { write_study(study); }

  void expect_sweep(const Words& flags = {}) const {
    const CommandResult result = sweep(flags);
    EXPECT_EQ(result.status, 0) << result.err;
  }

  // As "run 2: dsu, seed 1, round 1"
  std::multiset<std::string> rows_after(std::size_t count) const {
    std::multiset<std::string> found;
    const std::vector<Sample> all = rows();
    for (const Sample& row : std::span(all).subspan(count)) {
      found.insert("run " + std::to_string(row.run) + ": " + row.variant + ", seed " +
                   std::to_string(row.seed.value_or(0)) + ", round " + std::to_string(row.repetition));
    }
    return found;
  }

  nlohmann::json recorded() const { return nlohmann::json::parse(read_file(out.environment())); }

  std::string study =
      "variants = 'frontier'\nrepetitions = 1\n" + scatter_workload("sizes = 256\nseeds = [1, 2]");
};

TEST_F(UsersFolder, OverwriteRemovesOnlyWhatTheSweepWrote) {
  write_script("liar", "echo 77");
  write_study("variants = 'frontier'\nrepetitions = 1\n" + std::string(kBoxWorkload) +
              "[[external]]\nname = 'liar'\nkernel = 'tomato'\ncommand = './liar'");
  ASSERT_EQ(sweep().status, 1);
  const fs::path picture = out.picture(rows().at(0));
  const fs::path wrong = *fs::directory_iterator(out.wrong());
  const fs::path script = *fs::directory_iterator(out.figures());
  const std::vector<fs::path> copies{out.pictures() / "photo-20240101.png", out.wrong() / "mine.in",
                                     out.figures() / "paper.gp"};
  fs::copy(picture, copies[0]);
  fs::copy(wrong, copies[1]);
  fs::copy(script, copies[2]);

  write_study(study);
  expect_sweep({"--overwrite"});
  for (const fs::path& copy : copies) EXPECT_TRUE(fs::exists(copy)) << copy;
  EXPECT_FALSE(fs::exists(picture));
  EXPECT_FALSE(fs::exists(wrong));
}

TEST_F(UsersFolder, ResumeAndExtendKeepTheirColumns) {
  expect_sweep();
  std::string edited = with_users_columns(read_file(out.samples()));
  edited.erase(edited.rfind('\n', edited.size() - 2) + 1);
  dir.write("out/samples.csv", edited);
  expect_sweep({"--resume"});
  EXPECT_THAT(read_file(out.samples()), StartsWith(edited + ",,tomato,"));
  expect_sweep({"--extend", "--seeds", "1,2,3"});
  EXPECT_THAT(read_file(out.samples()), StartsWith(edited + ",,tomato,"));
  EXPECT_EQ(rows().size(), 3);
}

TEST_F(UsersFolder, MergeKeepsEachShardsColumnsAndTheStudysFacts) {
  write_study("title = 'Mine'\n" + study);
  for (const std::string shard : {"1", "2"}) {
    ASSERT_EQ(run({"sweep", "study.toml", "--out", shard, "--shard", shard + "/2"}).status, 0);
    dir.write(shard + "/samples.csv",
              with_users_columns(read_file(dir / shard / "samples.csv"), "of" + shard));
    auto json = nlohmann::json::parse(read_file(dir / shard / "environment.json"));
    json["input_warnings"] = Words{"in both", "in " + shard};
    dir.write(shard + "/environment.json", json.dump());
  }
  ASSERT_EQ(run({"merge", "2", "1", "--out", "out"}).status, 0);
  EXPECT_THAT(read_file(out.samples()),
              ::testing::MatchesRegex(",of1,kernel,.*,of2\r\n1,\"=A1, \"\"x\"\"\",tomato,.*,\r\n"
                                      "1,,tomato,.*,\"=A1, \"\"x\"\"\"\r\n"));
  const bench::RecordedEnvironment merged = read_environment(out);
  EXPECT_EQ(merged.title, "Mine");
  EXPECT_THAT(merged.input_warnings, ::testing::UnorderedElementsAre("in both", "in 1", "in 2"));
  EXPECT_TRUE(merged.machines.begin()->second.contains("huge_pages"));
}

TEST_F(UsersFolder, ShardsThatRanDifferentCodeMergeOnlyWhenToldTo) {
  write_study(study + "[[external]]\nname = 'theirs'\nkernel = 'tomato'\ncommand = './theirs'\n");
  for (const std::string shard : {"1", "2"}) {
    write_script("theirs", "echo " + shard);
    run({"sweep", "study.toml", "--shard", shard + "/2", "--out", shard});
  }
  expect_refusal(run({"merge", "1", "2", "--out", "out"}),
                 "the program theirs (tomato) differs between 1 and 2");
  EXPECT_EQ(run({"merge", "1", "2", "--out", "out", "--mix-builds"}).status, 0);
}

TEST_F(UsersFolder, ShardsOfAKernelKnownOnlyByNameMerge) {
  for (const std::string shard : {"1", "2"}) {
    ASSERT_EQ(run({"sweep", "study.toml", "--out", shard, "--shard", shard + "/2"}).status, 0);
    for (const std::string& file : {shard + "/samples.csv", shard + "/study.toml"}) {
      std::string text = read_file(dir / file);
      dir.write(file, text.replace(text.find("tomato"), 6, "potato"));
    }
  }
  const CommandResult result = run({"merge", "1", "2", "--out", "out"});
  ASSERT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(result.out, HasSubstr("potato scatter"));
  EXPECT_EQ(rows().size(), 2);
}

TEST_F(UsersFolder, SavingAStaleCopyOfTheSamplesInMidSweepLosesNoRow) {
  const fs::path file = dir / "samples.csv";
  const std::map<std::string, std::function<void(const std::string&)>> saves{
      {"in place", [&](const std::string& text) { dir.write("samples.csv", text); }},
      {"by renaming", [&](const std::string& text) { fs::rename(dir.write("draft", text), file); }},
      {"damaged", [&](const std::string& text) { dir.write("samples.csv", text + "oops\n"); }},
      {"deleted", [&](const std::string&) { fs::remove(file); }}};
  for (const auto& [how, save] : saves) {
    bench::SamplesFile samples(file, {});
    const auto append = [&](int round) {
      samples.append({.rows = 1, .cols = 1, .repetition = round, .seconds = 1});
    };
    append(1);
    const std::string edited = with_users_columns(read_file(file));
    append(2);
    save(edited);
    append(3);
    append(4);
    std::vector<int> rounds;
    for (const Sample& row : bench::read_samples(file)) rounds.push_back(row.repetition);
    EXPECT_THAT(rounds, ElementsAre(1, 2, 3, 4)) << how;
    if (how == "deleted") continue;
    EXPECT_THAT(read_file(how == "damaged" ? dir / "samples-edited-1.csv" : file), StartsWith(edited)) << how;
  }
}

TEST_F(UsersFolder, AnInputReplacedInMidSweepStopsItBeforeARowIsMislabelled) {
  dir.write("second.in", kBox);
  write_script("meddler", "printf '2 1\\n1 0\\n' > second.in; echo 3");
  write_study(
      "variants = 'frontier'\nrepetitions = 1\n[[workload]]\nkernel = 'tomato'\nfile = ['box.in', "
      "'second.in']\n"
      "[[external]]\nname = 'meddler'\nkernel = 'tomato'\ncommand = './meddler'");
  expect_refusal(sweep(), "second.in has changed since the sweep began");
  ASSERT_EQ(rows().size(), 2);
  for (const Sample& row : rows()) EXPECT_EQ(row.workload, "box.in");
}

TEST_F(UsersFolder, SamplesThatRHasSavedStillRead) {
  dir.write("saved.csv",
            "kernel,task,workload,params,rows,cols,seed,variant,threads,repetition,status,seconds,cpu_"
            "seconds,note\n"
            "tomato,answer,NA,NA,2,3,NA,NA,1,1,ok,1e-05,NA,NA\n");
  const Sample expected{.workload = "NA", .rows = 2, .cols = 3, .variant = "NA", .seconds = 1e-5};
  EXPECT_EQ(bench::read_samples(dir / "saved.csv"), std::vector{expected});
}

TEST_F(UsersFolder, AColumnThatWasRespeltIsNotTakenForTheirOwn) {
  expect_sweep();
  std::string samples = read_file(out.samples());
  dir.write("out/samples.csv", samples.replace(samples.find("turn_seconds"), 12, "Turn Seconds"));
  expect_refusal(run({"compare", "out"}), "name that column 'turn_seconds'");
}

TEST_F(UsersFolder, ACasesUnitsAreSpreadOverPassesThroughTheStudy) {
  write_study(std::string("variants = 'frontier'\nrepetitions = 2\n") + kBoxWorkload +
              scatter_workload("sizes = 256\nseeds = [7, 8]"));
  expect_sweep();
  Words order;
  for (const Sample& row : rows())
    order.push_back(std::to_string(row.seed.value_or(0)) + '.' + std::to_string(row.repetition));
  EXPECT_THAT(order, ElementsAre("0.1", "7.1", "7.2", "0.2", "8.1", "8.2"));
}

TEST_F(UsersFolder, ExtendMeasuresOnlyWhatIsMissingUnderANewRun) {
  expect_sweep();
  const std::string first = read_file(out.samples());
  write_study("title = 'Better'\n" + study);
  expect_sweep({"--extend"});
  EXPECT_EQ(read_file(out.samples()), first);
  EXPECT_EQ(recorded().at("format_version"), 1);
  EXPECT_THAT(read_file(out.report()), HasSubstr("Better"));

  expect_sweep({"--extend", "--seeds", "1,2,3"});
  EXPECT_THAT(rows_after(2), ElementsAre("run 2: frontier, seed 3, round 1"));
  EXPECT_EQ(recorded().at("format_version"), 2);

  write_study("variants = 'frontier'\nrepetitions = 2\n" +
              scatter_workload("sizes = 256\nseeds = [1, 2, 3]") + kBoxWorkload);
  expect_sweep({"--extend"});
  EXPECT_THAT(rows_after(3),
              ElementsAre("run 3: frontier, seed 0, round 1", "run 3: frontier, seed 0, round 2",
                          "run 3: frontier, seed 1, round 2", "run 3: frontier, seed 2, round 2",
                          "run 3: frontier, seed 3, round 2"));
  EXPECT_THAT(read_file(out.samples()), StartsWith(first));
  EXPECT_THAT(read_file(out.study()), ::testing::EndsWith(read_file(dir / "study.toml")));
}

TEST_F(UsersFolder, ARebuiltProgramMeasuresEverythingAgainEvenAfterAStop) {
  expect_sweep();
  const std::string first = read_file(out.samples());
  program = dir.write("rebuilt", read_file(planted_program()) + "changed");
  fs::permissions(program, fs::perms::owner_all);
  for (const char* flag : {"--extend", "--resume", "--extend"}) {
    dir.write("out/samples.csv", first + "tomato,ans");  // as a kill leaves it
    expect_sweep({flag, "--variants", "frontier,dsu"});
    EXPECT_THAT(rows_after(2),
                ElementsAre("run 2: dsu, seed 1, round 1", "run 2: dsu, seed 2, round 1",
                            "run 2: frontier, seed 1, round 1", "run 2: frontier, seed 2, round 1"));
    EXPECT_EQ(recorded().at("planned_rows"), 4);
  }
  EXPECT_EQ(rows().size(), 6);
  EXPECT_EQ(recorded().at("format_version"), 3);
  EXPECT_THAT(read_recording(out).samples,
              ::testing::AllOf(::testing::SizeIs(4), ::testing::Each(::testing::Field(&Sample::run, 2))));
  const std::map<int, std::string> binaries = read_environment(out).run_binaries;
  EXPECT_NE(binaries.at(1), binaries.at(2));
}

TEST_F(UsersFolder, TheFactsOfAReplacedProgramGoWithItsRows) {
  expect_sweep();
  bench::RecordedEnvironment debug = read_environment(out);
  const auto [machine, facts] = *debug.machines.begin();
  debug.machines["0"] = facts;
  debug.machines["0"]["build_type"] = "Debug";
  debug.binary_hash = "of another program";
  bench::write_environment(out, debug);
  const CommandResult result = sweep({"--extend"});
  EXPECT_THAT(result.err, ::testing::AllOf(HasSubstr("measured again"), ::testing::Not(HasSubstr("debug"))));
  EXPECT_THAT(read_recording(out).environment.machines, ElementsAre(::testing::Key(machine)));
  EXPECT_EQ(read_environment(out).machines.size(), 2);
}

TEST_F(UsersFolder, WithoutFrontierANewVariantTakesTurnsWithTheBaselineOfTheTables) {
  expect_sweep({"--variants", "dsu"});
  const CommandResult result = sweep({"--extend", "--variants", "dsu,auto", "--threads", "1"});
  EXPECT_THAT(result.err, HasSubstr("are over 'dsu'"));
  EXPECT_THAT(rows_after(2), ElementsAre("run 2: auto, seed 1, round 1", "run 2: auto, seed 2, round 1",
                                         "run 2: dsu, seed 1, round 1", "run 2: dsu, seed 2, round 1"));
}

TEST_F(UsersFolder, ANewBaselineTakesTurnsWithTheOldVariants) {
  expect_sweep({"--variants", "dsu"});
  expect_sweep({"--extend", "--variants", "dsu,frontier"});
  EXPECT_THAT(rows_after(2),
              ElementsAre("run 2: dsu, seed 1, round 1", "run 2: dsu, seed 2, round 1",
                          "run 2: frontier, seed 1, round 1", "run 2: frontier, seed 2, round 1"));
}

TEST_F(UsersFolder, TheFoldersOwnStudyMayBeEditedToExtendIt) {
  expect_sweep();
  const Words extend{"sweep", "out/study.toml", "--out", "out", "--extend"};
  const std::string grown = read_file(out.study()) + scatter_workload("sizes = 257\nseeds = [1]");
  dir.write("out/study.toml", "timeout_s = 1\n" + grown);
  expect_refusal(run(extend), "timeout_s was 10 and is now 1");
  dir.write("out/study.toml", grown);
  EXPECT_EQ(run(extend).status, 0);
  EXPECT_THAT(rows_after(2), ElementsAre("run 2: frontier, seed 1, round 1"));
}

TEST_F(UsersFolder, ExtendRefusesAStudyThatNoLongerDescribesTheRows) {
  study += kBoxWorkload;
  write_study(study);
  expect_sweep();
  const auto contents = [&] {
    return read_file(out.samples()) + read_file(out.environment()) + read_file(out.study());
  };
  const std::string before = contents();
  expect_refusal(sweep({"--extend", "--seeds", "2,3"}), "it holds tomato scatter 256x256 seed 1, which");
  expect_refusal(sweep({"--extend", "--variants", "dsu"}), "it holds frontier, which");
  expect_refusal(sweep({"--extend", "--shard", "1/2"}), "merge the shards");
  expect_refusal(sweep({"--extend", "--overwrite"}), "choose one of");
  write_study("counters = 'page-faults'\n" + study);
  expect_refusal(sweep({"--extend"}), "measured without the counter page-faults");
  write_study(study);
  dir.write("box.in", "3 2\n1 0 0\n0 0 0\n");
  expect_refusal(sweep({"--extend"}), "the input file box.in has changed");
  dir.write("study.toml", study);
  expect_refusal(sweep({"--extend"}), "min_time_s was 0.0001 and is now 0.02");
  EXPECT_EQ(contents(), before);
}

}  // namespace
}  // namespace gridfront::testing

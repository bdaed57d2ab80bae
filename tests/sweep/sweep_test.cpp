// What a sweep records of variants that behave and of variants that do not.
#include <nlohmann/json.hpp>
#include <set>

#include "gridfront/check.hpp"
#include "gridfront/generate.hpp"
#include "gridfront/read.hpp"
#include "results/hash.hpp"
#include "sweep/fixture.hpp"
#include "system/machine.hpp"

namespace gridfront::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::Not;

using Sweep = SweepFixture;

TEST_F(Sweep, RecordsEachRepetition) {
  write_study(std::string("title = 'A <b>'\nvariants = ['frontier', 'chatty']\nrepetitions = 2\n") +
              kBoxWorkload);
  const CommandResult result = sweep();
  ASSERT_EQ(result.status, 0) << result.err;
  expect_rows("chatty", Status::ok);
  ASSERT_EQ(rows().size(), 4);
  const Sample row = rows_of("frontier").back();
  EXPECT_EQ(row.workload, "box.in");
  EXPECT_EQ((Shape{row.rows, row.cols}), (Shape{2, 3}));
  EXPECT_EQ(row.repetition, 2);
  EXPECT_EQ(row.answer, 3);
  EXPECT_EQ(row.steps, 3);
  EXPECT_EQ(row.cells_reached, 4);
  EXPECT_EQ(row.threads_used, 1);
  EXPECT_GT(row.seconds, 0);
  EXPECT_GT(row.cpu_seconds, 0);
  EXPECT_EQ(row.input_hash, bench::hash_grid(parse_problem(Kernel::tomato, kBox).grid()));

  EXPECT_THAT(result.out, HasSubstr("chatty"));
  EXPECT_THAT(result.out, Not(HasSubstr("hello")));
  EXPECT_THAT(read_file(out.study()), ::testing::EndsWith(read_file(dir / "study.toml")));
  for (const auto& file : {out.summary(), out.report(), out.picture(row)}) EXPECT_TRUE(exists(file)) << file;
  EXPECT_THAT(read_file(out.report()), HasSubstr("<h1>A &lt;b&gt;</h1>"));
  const auto machine = nlohmann::json::parse(read_file(out.environment())).at("machines").at(row.machine);
  for (const char* fact : {"cpu", "cores", "simd_target", "compiler", "build_type", "commit", "tbb_version",
                           "benchmark_version", "highway_version", "openmp_version", "openmp_settings"}) {
    EXPECT_NE(machine.value(fact, ""), "") << fact;
  }
  EXPECT_THAT(machine.value("boost_version", ""), ::testing::StartsWith("1."));
  EXPECT_THAT(machine.value("shared_libraries", ""),
              ::testing::AllOf(HasSubstr("libtbb.so."), Not(HasSubstr("/"))));
}

TEST_F(Sweep, WrongVariantsGetNoTimeAndTheirInputIsSaved) {
  write_study(std::string("variants = ['frontier', 'wrong', 'wrong-later', 'idle-later']\n") +
              "tasks = ['answer', 'field']\nrepetitions = 1\n" + kBoxWorkload);
  expect_refusal(sweep(), "wrong: wrong on tomato box.in 2x3: answered 4, not 3", 1);
  expect_rows("frontier", Status::ok);
  expect_rows("wrong", Status::wrong, "saved as wrong/");
  expect_rows("wrong-later", Status::wrong, "in the timed run");
  expect_rows("idle-later", Status::wrong, "in the timed run");
  EXPECT_EQ(read_file(*std::filesystem::directory_iterator(out.wrong())), kBox);
  EXPECT_EQ(sweep({"--resume"}).status, 1);
}

TEST_F(Sweep, ACrashCostsOneRow) {
  write_study(std::string("variants = ['crashes', 'throws', 'exits', 'dsu']\nrepetitions = 1\n") +
              kBoxWorkload);
  EXPECT_EQ(sweep().status, 1);
  expect_rows("crashes", Status::crashed, "signal 11");
  expect_rows("throws", Status::crashed, "planted");
  expect_rows("exits", Status::crashed);
  expect_rows("dsu", Status::ok);
}

TEST_F(Sweep, AfterATimeOutLaterRoundsAndLargerSizesAreSkipped) {
  environment = {"PLANTED_PID_FILE=pid"};
  write_study("variants = ['hangs-when-large', 'frontier']\nrepetitions = 2\ntimeout_s = 0.5\n" +
              scatter_workload("sizes = [40, '2x100', 20]\nseeds = [1]"));
  EXPECT_EQ(sweep().status, 0);
  Words outcomes;
  for (const Sample& row : rows_of("hangs-when-large")) {
    outcomes.push_back(std::to_string(row.cols) + ' ' + std::string(bench::name_of(row.status)));
  }
  EXPECT_THAT(outcomes,
              ElementsAre("100 ok", "20 timeout", "40 skipped", "100 ok", "20 skipped", "40 skipped"));
  expect_rows("frontier", Status::ok);
  EXPECT_TRUE(is_gone(std::stoi(read_file(dir / "pid"))));
}

TEST_F(Sweep, UnsupportedIsSkippedAndReferenceRowsAreNotChecked) {
  write_study(
      std::string("variants = ['refuses', 'answer-only', 'limit']\ntasks = 'field'\nrepetitions = 1\n") +
      kBoxWorkload + "[[workload]]\nkernel = 'swan'\ngenerator = 'solid'\nsizes = 8\n");
  EXPECT_EQ(sweep().status, 0);
  EXPECT_EQ(rows().size(), 3);
  expect_rows("refuses", Status::skipped, "not my kind");
  expect_rows("answer-only", Status::skipped, "does not do task field");
  expect_rows("limit", Status::ok);
  EXPECT_EQ(rows_of("limit").at(0).kind, bench::Kind::reference);

  write_study(kBoxWorkload);
  EXPECT_THAT(sweep({"--dry-run"}).out, ::testing::AllOf(HasSubstr("refuses"), Not(HasSubstr("limit"))));
}

TEST_F(Sweep, SmallGridsAreRotatedAndEachIsChecked) {
  write_study("variants = ['frontier', 'wrong-later']\nrepetitions = 1\n" +
              scatter_workload("sizes = [64, 256]\nseeds = [9]"));
  EXPECT_EQ(sweep().status, 1);
  const Problem first = generate({Kernel::tomato, "scatter", {64, 64}, 9});
  const Sample small = rows_of("frontier").at(0);
  EXPECT_GE(small.grids * 64 * 64, 256 * 256);
  EXPECT_EQ(small.answer, reference_answer(first));
  EXPECT_EQ(small.input_hash, bench::hash_grid(first.grid()));
  EXPECT_EQ(rows_of("frontier").at(1).grids, 1);

  // It is right on the first grid, so the one that is saved must be the second.
  const std::string note = rows_of("wrong-later").at(0).note;
  const Problem saved = read_problem(Kernel::tomato, out.root / note.substr(note.find("wrong/")));
  EXPECT_EQ(saved.grid().shape(), first.grid().shape());
  EXPECT_FALSE(saved.grid() == first.grid());
}

TEST_F(Sweep, VariantsTakeTurnsInASeededOrder) {
  write_study(std::string("variants = ['frontier', 'dsu', 'naive']\nrepetitions = 6\n") + kBoxWorkload);
  const auto rounds = [&] {
    EXPECT_EQ(sweep({"--overwrite"}).status, 0);
    Words order(6);
    int position = 0;
    for (const Sample& row : rows()) {
      EXPECT_EQ(row.repetition, position++ / 3 + 1);
      order.at(row.repetition - 1) += row.variant;
    }
    return order;
  };
  const Words order = rounds();
  EXPECT_GT(std::set(order.begin(), order.end()).size(), 1);
  EXPECT_EQ(rounds(), order);
}

TEST_F(Sweep, MemoryAndCountsAreTheVariantsOwn) {
  write_study(std::string("variants = ['frontier', 'hoards']\nrepetitions = 1\n") + kBoxWorkload);
  ASSERT_EQ(sweep().status, 0);
  const Sample hoards = rows_of("hoards").at(0);
  EXPECT_GT(*hoards.peak_rss_bytes - *rows_of("frontier").at(0).peak_rss_bytes, 28 << 20);
  EXPECT_EQ(hoards.cells_touched, 42);
}

TEST_F(Sweep, TheEnvironmentDoesNotDisturbTheWorkers) {
  environment = {"BENCHMARK_LIST_TESTS=true", "BENCHMARK_OUT=stray.json", "OMP_PROC_BIND=true"};
  write_study(std::string("variants = 'counts-cores'\nthreads = 1024\nrepetitions = 1\n") + kBoxWorkload);
  ASSERT_EQ(sweep().status, 0);
  expect_rows("counts-cores", Status::ok);
  EXPECT_GE(rows().at(0).cells_touched, available_cores());
  EXPECT_FALSE(exists(dir / "stray.json"));
  EXPECT_THAT(read_file(out.environment()), HasSubstr("OMP_PROC_BIND=true"));
}

TEST_F(Sweep, RecordsTheTeamThatReallyRan) {
  write_study("variants = 'frontier-omp'\nthreads = 3\nrepetitions = 1\n" +
              scatter_workload("sizes = 512\nseeds = [1]\nparams.source_density = 0.05"));
  environment = {"OMP_THREAD_LIMIT=2"};
  ASSERT_EQ(sweep().status, 0);
  EXPECT_EQ(rows().at(0).threads, 3);
  EXPECT_EQ(rows().at(0).threads_used, 2);
}

TEST_F(Sweep, AFileNamedThroughAVariableLeavesNoPathInTheFolder) {
  environment = {"MAPS=" + dir.path().string()};
  write_study(
      "variants = 'dsu'\nrepetitions = 1\n[[workload]]\nkernel = 'tomato'\nfile = '${MAPS}/box.in'\n");
  ASSERT_EQ(sweep().status, 0);
  EXPECT_EQ(rows().at(0).workload, "box.in");
  for (const auto& entry : std::filesystem::recursive_directory_iterator(out.root)) {
    if (!entry.is_regular_file()) continue;
    EXPECT_THAT(read_file(entry), Not(HasSubstr(dir.path().string()))) << entry.path();
  }
}

TEST_F(Sweep, OverridesAreRecordedInTheFoldersStudy) {
  write_study("repetitions = 1\n" + scatter_workload("sizes = 999\nseeds = [1]"));
  ASSERT_EQ(sweep({"--variants", "dsu,frontier-tbb", "--sizes", "300x301", "--threads", "1,3"}).status, 0);
  EXPECT_EQ(rows().size(), 3);
  const CommandResult listed = run({"sweep", "out/study.toml", "--dry-run"});
  EXPECT_EQ(listed.out,
            "tomato scatter 300x301 seed 1: dsu\ntomato scatter 300x301 seed 1: frontier-tbb\n"
            "tomato scatter 300x301 seed 1: frontier-tbb (3 threads)\n");
  EXPECT_FALSE(exists(dir / "study-results"));
  expect_refusal(sweep({"--threads", "0"}), "--threads: it takes a whole number from 1 to 1024, not '0'");
  expect_refusal(sweep({"--variants", "dus"}), "--variants: unknown variant 'dus'; choose from");
}

TEST_F(Sweep, AKernelAloneRunsItsDefaultStudy) {
  ASSERT_EQ(
      run({"sweep", "--kernel", "swan", "--variants", "frontier", "--sizes", "256", "--shard", "1/5"}).status,
      0);
  std::set<std::string> workloads;
  for (const Sample& row : bench::read_samples(dir / "swan-results-1-of-5/samples.csv"))
    workloads.insert(row.workload);
  EXPECT_THAT(workloads, ::testing::IsSupersetOf({"solid", "ponds", "floes", "channel"}));
  expect_refusal(run({"sweep"}), "name a study file, or a --kernel");
}

TEST_F(Sweep, BostonGives1398FromEveryVariant) {
  const std::filesystem::path maps = outside_data_dir() / "maps";
  if (!exists(maps / "Boston_0_1024.map")) GTEST_SKIP() << "the Boston map is not in " << maps;
  program = program_path("gridfront");
  environment = {"MAPS=" + maps.string()};
  write_study(
      "threads = [1, 2]\nrepetitions = 1\ntimeout_s = 300\n[[workload]]\nkernel = 'tomato'\n"
      "file = '${MAPS}/Boston_0_1024.map'\nsources = [[350, 725]]\nprune = true\n");
  ASSERT_EQ(sweep().status, 0);
  EXPECT_GE(rows().size(), 7);
  for (const Sample& row : rows()) {
    EXPECT_EQ(row.status, Status::ok) << row.variant;
    EXPECT_EQ(row.answer, 1398) << row.variant;
  }
}

// Folders written by older releases hold these hashes.
TEST(Hash, NeverChanges) {
  EXPECT_EQ(bench::hash_grid(Grid({5, 9}, 1)), "9585a89281de9923");
  EXPECT_NE(bench::hash_grid(Grid({9, 5}, 1)), bench::hash_grid(Grid({5, 9}, 1)));
}

using Bench = SweepFixture;

TEST_F(Bench, TakesGoogleBenchmarksFlagsAndWritesItsJson) {
  write_study(std::string("variants = ['frontier', 'dsu']\n") + kBoxWorkload);
  const CommandResult result = run({"bench", "--benchmark_filter=/dsu/", "study.toml",
                                    "--benchmark_format=json", "--benchmark_min_time=0.001"});
  ASSERT_EQ(result.status, 0) << result.err;
  const auto benchmarks = nlohmann::json::parse(result.out).at("benchmarks");
  ASSERT_EQ(benchmarks.size(), 1);
  EXPECT_THAT(benchmarks[0].at("name"), ::testing::StartsWith("tomato/answer/box.in/2x3/dsu/threads:1"));
  EXPECT_GT(benchmarks[0].at("items_per_second"), 0);

  expect_refusal(run({"bench", "study.toml", "--benchmark_fliter=x"}),
                 "does not take '--benchmark_fliter=x'");
  expect_refusal(run({"bench", "study.toml", "--benchmark_format=xml"}), "a value");
  expect_refusal(run({"bench", "study.toml", "--benchmark_filter=nothing"}), "no benchmark");
}

TEST_F(Bench, AWrongResultIsAFindingInAnyRepetition) {
  write_study(kBoxWorkload);
  for (const char* variant : {"wrong", "wrong-later"}) {
    expect_refusal(run({"bench", "study.toml", "--variants", variant, "--benchmark_min_time=0.001",
                        "--benchmark_repetitions=3"}),
                   "answered 4, not 3", 1);
  }
  expect_refusal(run({"bench", "study.toml", "--variants", "throws"}), "crashed: ", 1);
  EXPECT_EQ(run({"bench", "study.toml", "--variants", "refuses"}).status, 0);
}

}  // namespace
}  // namespace gridfront::testing

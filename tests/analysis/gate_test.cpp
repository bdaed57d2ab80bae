// The gate's exit status, as a user's CI sees it.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "analysis/synthetic.hpp"
#include "helpers/command.hpp"

namespace gridfront::testing {
namespace {

using bench::Status;
using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

class Gate : public ::testing::Test {
 protected:
  Samples sweep(double dsu_seconds = 1) { return laboratory.sweep({{"frontier", 2}, {"dsu", dsu_seconds}}); }

  // With three more variants, which did not change. `factors` slow down `a`, seed by seed.
  Samples two_builds(const std::vector<double>& factors, int rounds = 3) {
    Samples samples =
        laboratory.sweep({{"a"}, {"a@old"}, {"b"}, {"b@old"}, {"c"}, {"c@old"}, {"d"}, {"d@old"}},
                         {.rounds = rounds, .noise = 0.003});
    for (bench::Sample& row : samples) *row.seconds *= row.variant == "a" ? factors.at(*row.seed - 1) : 1;
    return samples;
  }

  CommandResult of_builds(const Samples& samples, const std::string& environment = "{}") {
    return run_gridfront({"compare", write_folder(dir / "run", samples, environment), "--fail-above", "2"});
  }

  CommandResult of_runs(const Samples& before, const Samples& after,
                        const std::string& old_environment = "{}",
                        const std::string& new_environment = "{}") {
    return run_gridfront({"compare", write_folder(dir / "old", before, old_environment),
                          write_folder(dir / "new", after, new_environment), "--fail-above", "10"});
  }

  static void expect(const CommandResult& result, int status, const std::string& pattern) {
    EXPECT_EQ(result.status, status) << result.out << result.err;
    EXPECT_THAT(status == 2 ? result.err : result.out, ContainsRegex(pattern));
  }

  const std::vector<double> unchanged{1, 1, 1, 1, 1};
  ScratchDir dir;
  Laboratory laboratory;
};

TEST_F(Gate, FailsOnlyAboveItsThresholdAndSaysWhatItCouldHaveFound) {
  expect(of_builds(two_builds(unchanged)), 0, "could have found, 19 times in 20, is [23].*passes");
  expect(of_builds(two_builds({1.015, 1.015, 1.015, 1.015, 1.015})), 0, "passes");
  expect(of_builds(two_builds({1.05, 1.05, 1.05, 1.05, 1.05})), 1, "a .* regression .* FAIL");
  const auto json = nlohmann::json::parse(
      run_gridfront({"compare", dir / "run", "--fail-above", "2", "--format", "json"}).out);
  EXPECT_EQ(json["failures"], 1);
  EXPECT_EQ(json["gate"], "fails");
}

TEST_F(Gate, SaysWhatItCouldHaveFoundOnOneSeedAlone) {
  expect(of_builds(two_builds(unchanged)), 0,
         "would catch +on one seed.*one seed alone may need to be [34]\\..%");
  const auto json = nlohmann::json::parse(
      run_gridfront({"compare", dir / "run", "--fail-above", "2", "--format", "json"}).out);
  EXPECT_GT(json["rows"][0]["detectable_on_one_seed"], json["rows"][0]["detectable_slowdown"]);
  expect(of_builds(two_builds(unchanged, 1)), 0, "one seed alone could not be found in 4 comparisons");
}

TEST_F(Gate, FindsASlowdownOfEverySeedNoLaterThanThatOfOne) {
  expect(of_builds(two_builds({0.5, 0.6, 0.7, 0.9, 1})), 0, "would catch");
  const auto json = nlohmann::json::parse(
      run_gridfront({"compare", dir / "run", "--fail-above", "2", "--format", "json"}).out);
  for (const auto& row : json["rows"]) EXPECT_LT(row["detectable_slowdown"], 0.1);
}

TEST_F(Gate, ASlowdownThatVariesWithTheInputIsNoNoise) {
  expect(of_builds(two_builds({1.3, 1.5, 2, 3, 5}, 1)), 1, "a is 126% slower on tomato");
  for (const int rounds : {2, 5})
    expect(of_builds(two_builds({1, 10, 1, 10, 1}, rounds)), 1, "a is [89]..% slower on seed [24] of tomato");
  expect(of_builds(two_builds({0.5, 0.5, 1.5, 0.5, 0.5})), 1, "slower on seed 3");
  Samples after = sweep();
  for (bench::Sample& row : after) *row.seconds *= *row.seed <= 2 ? 10 : 1;
  expect(of_runs(sweep(), after), 1, "slower on seed [12]");
}

TEST_F(Gate, OneWildRoundIsNoRegression) {
  Samples samples = two_builds(unchanged, 5);
  *samples.front().seconds *= 10;
  expect(of_builds(samples), 0, "passes");
}

TEST_F(Gate, FailsOnWhatIsNewlyBrokenOrSkipped) {
  for (const Status status : {Status::wrong, Status::crashed, Status::timeout, Status::skipped}) {
    Samples broken = sweep();
    set_status(broken, "dsu", status, 5);
    expect(of_runs(sweep(), broken), 1, fmt::format("dsu is newly {}", name_of(status)));
    expect(of_runs(broken, broken), 0, "still");
    expect(of_runs(broken, sweep()), 0, "now ok");
  }
}

TEST_F(Gate, WhatIsNotShownEitherWayExitsWithFour) {
  expect(of_builds(two_builds({1, 1, 1, 1, 1.5}, 1)), 4, "inconclusive .* not shown");
  const auto without = [&](auto is_dropped) {
    Samples samples = two_builds(unchanged);
    std::erase_if(samples, is_dropped);
    return of_builds(samples);
  };
  expect(without([](const auto& row) { return row.variant == "a"; }), 4, "only in old");
  expect(without([](const auto& row) { return row.variant == "a" && row.seed > 2U; }), 4, "too few samples");
  expect(without([](const auto& row) { return row.variant == "a@old"; }), 0,
         "No time was tested in 1 comparison");
  expect(of_builds(two_builds(unchanged), R"({"planned_rows": 500})"), 4, "unfinished");
  expect(of_runs(sweep(), sweep(), "{}", R"({"unfinished": true})"), 4, "unfinished");
  expect(of_builds(two_builds({2, 2, 2, 2, 2}), R"({"planned_rows": 500})"), 1, "fails");
}

TEST_F(Gate, APreemptedEntryIsNeitherPassedNorFailed) {
  Samples samples = two_builds({2, 2, 2, 2, 2});
  for (bench::Sample& row : samples) row.preempted_share = row.variant == "a" ? 0.5 : 0;
  expect(of_builds(samples), 4, "undecided \\(pre-empted\\)");
}

TEST_F(Gate, RowsOfAnEarlierBinaryShowNothing) {
  using namespace bench::analysis;
  const Analysis results = analyse(two_builds(unchanged), "a", {.run_binaries = {{1, "x"}, {2, "y"}}});
  EXPECT_EQ(gate_of_builds(results, 2).value().gate, GateResult::not_shown);
}

TEST_F(Gate, IsRefusedWhereItCanTestNoTime) {
  const auto expect_refusal = [&](const CommandResult& result, const std::string& cause) {
    expect(result, 2, cause);
    EXPECT_EQ(run_gridfront({"compare", dir / "old", dir / "new"}).status, 0);
  };
  expect_refusal(of_runs(sweep(), laboratory.sweep({{"dsu"}}, {.side = 300})), "share no case");
  const Conditions once{.seeds = 1, .rounds = 1};
  expect_refusal(of_runs(laboratory.sweep({{"dsu"}}, once), laboratory.sweep({{"dsu", 100}}, once)),
                 "too few samples");
  Samples other_seeds = sweep();
  for (bench::Sample& row : other_seeds) *row.seed += 5;
  expect_refusal(of_runs(sweep(), other_seeds), "no seed in common");
  Samples broken = laboratory.sweep({{"dsu"}});
  set_status(broken, "dsu", Status::wrong);
  expect_refusal(of_runs(broken, broken), "no variant has a time on both sides");
  expect(of_runs(sweep(), broken), 1, "newly wrong");
}

TEST_F(Gate, IsRefusedForChangedGridsOrOneUnoptimisedSide) {
  Samples before = sweep();
  Samples after = sweep();
  for (bench::Sample& row : before) row.input_hash = "one";
  for (bench::Sample& row : after) row.input_hash = "another";
  expect(of_runs(before, after), 2, "different grids");
  const std::string debug = R"({"machines": {"m": {"optimised": "no"}}})";
  expect(of_runs(sweep(), sweep(), debug, R"({"machines": {"m": {"optimised": "yes"}}})"), 2,
         "only the old side");
  expect(of_runs(sweep(), sweep(), debug, debug), 0, "passes");
  expect(of_builds(two_builds(unchanged),
                   R"({"machines": {"m": {"optimised": "yes"}}, "builds": {"old": {"optimised": "no"}}})"),
         2, "only the old side");
}

TEST_F(Gate, AllowsForHowFarTwoRunsDiffer) {
  expect(of_runs(sweep(), sweep()), 0, "2 tie");
  expect(of_runs(sweep(), sweep(0.5)), 0, "1 faster");
  expect(of_runs(sweep(), sweep(1.18)), 4, "inconclusive");
  expect(of_runs(sweep(), sweep(1.35)), 1, "regression");
  const Conditions busy{.rounds = 5, .noise = 0.15};
  expect(of_runs(laboratory.sweep({{"a"}}, busy), laboratory.sweep({{"a", 1.35}}, busy)), 4, "inconclusive");
}

TEST_F(Gate, ListsWhatDiffers) {
  const CommandResult result = of_runs(
      sweep(), laboratory.sweep({{"frontier", 2}, {"novel"}}),
      R"({"machines": {"m": {"compiler": "GNU", "cpu": "same-cpu", "shared_libraries": "c.so tbb.12 z.so"}}})",
      R"({"machines": {"m": {"compiler": "Clang", "cpu": "same-cpu", "shared_libraries": "c.so tbb.13 z.so"}}})");
  EXPECT_THAT(result.out,
              AllOf(ContainsRegex("dsu [^\n]*only in old"), ContainsRegex("novel [^\n]*only in new"),
                    ContainsRegex("compiler +GNU +Clang"),
                    ContainsRegex("shared_libraries +tbb.12 +tbb.13\n"), Not(HasSubstr("same-cpu"))));
}

TEST_F(Gate, SetsTheOldBuildAgainstAnotherWhereThisProgramLacksTheVariant) {
  expect(of_builds(laboratory.sweep({{"frontier"}, {"mine@old"}, {"mine@new", 3}})), 1,
         "mine@new is [0-9]+% slower");
  expect(of_builds(laboratory.sweep({{"mine", 0.9}, {"mine@old"}, {"mine@debug", 3}})), 0,
         "1 comparison: 1 faster");
}

TEST_F(Gate, SetsAPythonFunctionAgainstItselfThoughABuiltInHasItsName) {
  const Samples samples = laboratory.sweep({{"naive", 0.1}, {"naive@old"}, {"naive@new", 3}});
  const std::string python = R"({"compiler": "CPython 3.12.1"})";
  expect(of_builds(samples, fmt::format(R"({{"builds": {{"old": {0}, "new": {0}}}}})", python)), 1,
         "naive@new is [0-9]+% slower");
}

TEST_F(Gate, AShardStandsOnlyForTheSameShard) {
  const std::string shard = R"({"shard": {"index": 1, "count": 2}})";
  expect(of_runs(sweep(), sweep(), "{}", shard), 4, "unfinished");
  expect(of_runs(sweep(), sweep(), shard, shard), 0, "passes");
}

TEST_F(Gate, KeepsTheOldSideOfWhatIsPicked) {
  const std::string folder = write_folder(dir / "run", two_builds({2, 2, 2, 2, 2}));
  expect(run_gridfront({"compare", folder, "--fail-above", "2", "--where", "variant=a"}), 1, "1 comparison");
  expect(run_gridfront({"compare", folder, "--fail-above", "2", "--where", "variant=b"}), 0, "1 comparison");
}

TEST_F(Gate, IsInTheReport) {
  const std::string folder = write_folder(dir / "run", two_builds({1.2, 1.2, 1.2, 1.2, 1.2}));
  const auto page = [&](const std::vector<std::string>& options) {
    std::vector<std::string> command{"env", "PATH=", program_path("gridfront"), "report", folder};
    command.insert(command.end(), options.begin(), options.end());
    EXPECT_EQ(run_command(command).status, 0);
    return read_file(dir / "run/report.html");
  };
  EXPECT_THAT(page({}), AllOf(HasSubstr("The gate at 2% fails."), HasSubstr(">regression<")));
  EXPECT_THAT(page({"--fail-above", "50"}), HasSubstr("The gate at 50% passes."));
}

}  // namespace
}  // namespace gridfront::testing

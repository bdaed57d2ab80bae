// `compare OLD NEW --claims`, on made-up sweeps whose truth is known.
#include "analysis/claims.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "analysis/synthetic.hpp"
#include "helpers/command.hpp"

namespace gridfront::testing {
namespace {

using namespace bench::analysis;
using bench::Kind;
using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

// Each of two cases has two speed-ups and one order, and so has their overall ranking.
class Claiming : public ::testing::Test {
 protected:
  Samples sweep(double frontier, double dsu, double wide) {
    const std::vector<Runner> runners{
        {"frontier", frontier}, {"dsu", dsu}, {"wide", wide, 2, Kind::parallel}};
    Samples samples = laboratory.sweep(runners, {.workload = "maze"});
    append(samples, laboratory.sweep(runners));
    return samples;
  }

  CommandResult against(const Samples& now, const std::vector<std::string>& options = {},
                        const std::string& environment = "{}") {
    std::vector<std::string> arguments{"compare", write_folder(dir / "old", old),
                                       write_folder(dir / "new", now, environment), "--claims"};
    arguments.insert(arguments.end(), options.begin(), options.end());
    return run_gridfront(arguments);
  }

  ScratchDir dir;
  Laboratory laboratory;
  Samples old = sweep(8, 4, 2);
};

TEST_F(Claiming, AMachineThatIsSlowerThroughoutChangesNothing) {
  const CommandResult result = against(sweep(24, 12, 6));
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.out, "9 of 9 claims hold.\n");
}

TEST_F(Claiming, AShiftIsListedWithBothFiguresButIsNoFailure) {
  const CommandResult result = against(sweep(8, 4, 1));
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(
      result.out,
      AllOf(
          StartsWith("3 of 9 claims hold; 6 shifted"), Not(ContainsRegex("dsu +frontier")),
          ContainsRegex(
              "shifted +tomato, answer, overall +wide .2 threads. +frontier +[34]\\...×[^\n]* [78]\\...×")));
  EXPECT_THAT(against(sweep(8, 4, 1), {"--tolerance", "150"}).out, StartsWith("9 of 9"));
}

TEST_F(Claiming, OnlyASignificantReversalFails) {
  const CommandResult result = against(sweep(8, 2, 4), {"--format", "json", "--tolerance", "1000"});
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(nlohmann::json::parse(result.out)["reversed"], 3);
  EXPECT_EQ(against(sweep(8, 16, 2)).status, 1);
  const CommandResult level = against(sweep(8, 4, 4.02), {"--tolerance", "1000"});
  EXPECT_EQ(level.status, 0);
  EXPECT_THAT(level.out, HasSubstr("the order has turned, but not significantly"));
}

TEST_F(Claiming, WhatTheNewRunCannotShowIsNotTestable) {
  const auto expect_untestable = [](const CommandResult& result, const std::string& count,
                                    const std::string& reason) {
    EXPECT_EQ(result.status, 0) << reason;
    EXPECT_THAT(result.out, AllOf(HasSubstr(count + " not testable here"), HasSubstr(reason)));
  };
  expect_untestable(against(sweep(8, 4, 20), {}, R"({"machines": {"m": {"cores": "1"}}})"), "6",
                    "needs 2 cores");
  Samples now = sweep(8, 4, 2);
  set_status(now, "dsu", bench::Status::timeout);
  expect_untestable(against(now), "6", "dsu: timeout");
  now = sweep(8, 4, 2);
  std::erase_if(now, [](const bench::Sample& row) { return row.workload == "maze"; });
  expect_untestable(against(now), "3", "the case was not measured again");
  now = sweep(2, 4, 8);
  for (bench::Sample& row : old) row.input_hash = "one";
  for (bench::Sample& row : now) row.input_hash = "another";
  expect_untestable(against(now), "9", "the grids differ");
}

TEST_F(Claiming, LevelVariantsAreSeldomCalledReversed) {
  const std::vector<Runner> runners{{"a"}, {"b"}, {"c"}, {"d"}};
  const auto reversed = [&](Laboratory& made_up) {
    const Analysis lucky =
        analyse(made_up.sweep({{"a", 1}, {"b", 2}, {"c", 3}, {"d", 4}}, {.rounds = 1}), "a");
    return judge_claims(lucky, analyse(made_up.sweep(runners, {.rounds = 1, .noise = 0.2}), "a"), 25)
        .any_reversed();
  };
  EXPECT_LE(frequency_of(reversed, 300), 0.06);
}

TEST_F(Claiming, NeedsTwoFoldersAndNoGate) {
  EXPECT_EQ(against(old, {"--fail-above", "2"}).status, 2);
  EXPECT_EQ(run_gridfront({"compare", dir / "old", "--claims"}).status, 2);
  EXPECT_EQ(run_gridfront({"compare", dir / "old", dir / "new", "--tolerance", "5"}).status, 2);
}

}  // namespace
}  // namespace gridfront::testing

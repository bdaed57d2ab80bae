// Turns, groups, runs and builds: which times are set against each other, and what that buys.
#include <gmock/gmock.h>

#include <algorithm>

#include "analysis/synthetic.hpp"
#include "report/tables/views.hpp"

namespace gridfront::testing {
namespace {

using namespace bench::analysis;
using namespace bench::report;
using bench::Kind;
using bench::Sample;
using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

// A machine whose speed swings by a fifth from turn to turn, and which takes the core from one turn in seven.
const Conditions kBusyMachine{.rounds = 5,
                              .noise = 0.005,
                              .input_spread = 0.3,
                              .turns = 24,
                              .turn_noise = 0.02,
                              .drift = 0.2,
                              .preempted = 0.15};

SpeedUp speed_up_of_b(const Samples& samples) { return *entry_of(analyse(samples, "a"), "b").over_baseline; }

TEST(Turns, FindThreePercentToWithinOneOnABusyMachine) {
  constexpr int kTrials = 100;
  Laboratory laboratory;
  std::vector<double> widths;
  int found = 0;
  int found_without_turns = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    Samples samples = laboratory.sweep({{"a"}, {"b", 1.03}}, kBusyMachine);
    const SpeedUp speed_up = speed_up_of_b(samples);
    widths.push_back(speed_up.log_ratio.half_width());
    found += speed_up.verdict == Verdict::slower ? 1 : 0;
    for (Sample& row : samples) row.turn_seconds.clear();
    found_without_turns += speed_up_of_b(samples).verdict == Verdict::slower ? 1 : 0;
  }
  EXPECT_LE(median(widths), 0.01);
  EXPECT_GE(found, 90);
  EXPECT_LE(found_without_turns, 50);
}

// Turns that agree closely must not pass for proof that two processes would.
TEST(Turns, SeldomNameAWinnerWhereEachProcessHasItsOwnLuck) {
  for (const int seeds : {1, 5}) {
    const auto has_winner = [&](Laboratory& laboratory) {
      const Conditions conditions{
          .seeds = seeds, .rounds = 5, .noise = 0.05, .turns = 6, .turn_noise = 0.001};
      return analyse(laboratory.sweep({{"a"}, {"b"}}, conditions), "a").cases[0].entries[0].standing ==
             Standing::winner;
    };
    EXPECT_LE(frequency_of(has_winner, 300), 0.05) << seeds << " seeds";
  }
}

// Three seeds of one round in which the machine slows down turn by turn, as 2, 4, 8...
Samples slowing_rows(const std::string& variant, double seconds, int first_turn, int turns) {
  Samples rows = Laboratory().sweep({{variant}}, {.seeds = 3, .rounds = 1});
  for (Sample& row : rows) {
    row.first_turn = first_turn;
    for (int turn = first_turn; turn < first_turn + turns; ++turn)
      row.turn_seconds.push_back(std::ldexp(seconds, turn));
    row.seconds = median(row.turn_seconds);
  }
  return rows;
}

TEST(Turns, ArePairedByNumberAndGroupsMeetThroughTheBaseline) {
  Samples samples = slowing_rows("base", 6, 0, 8);
  append(samples, slowing_rows("early", 3, 0, 4));
  append(samples, slowing_rows("late", 2, 4, 4));
  const Analysis results = analyse(samples, "base");
  EXPECT_NEAR(entry_of(results, "early").over_baseline->ratio.value, 2, 1e-9);
  EXPECT_NEAR(entry_of(results, "late").over_baseline->ratio.value, 3, 1e-9);
  EXPECT_NEAR(entry_of(results, "early").over_fastest->ratio.value, 2.0 / 3, 1e-9);
  EXPECT_EQ(verdict_of(entry_of(results, "late")), "winner");
}

TEST(Turns, AllCountAgainstABaselineThatTookOnlyTheFirst) {
  Samples samples = Laboratory().sweep({{"a", 20}, {"b", 2}}, {.noise = 0});
  for (bench::Sample& row : samples)
    row.turn_seconds = row.variant == "a" ? std::vector{20.0} : std::vector{3.0, 2.4, 2.0, 2.0, 2.0, 2.0};
  EXPECT_NEAR(speed_up_of_b(samples).ratio.value, 10, 1e-9);
}

TEST(Turns, AreScaledToARowsTimeThatCountsPeriodicWork) {
  Samples samples = Laboratory().sweep({{"a", 2}, {"b", 4}}, {.noise = 0});
  for (bench::Sample& row : samples)
    row.turn_seconds =
        row.variant == "a" ? std::vector{2.0, 2.0, 2.0, 2.0} : std::vector{1.0, 1.0, 13.0, 1.0};
  EXPECT_NEAR(speed_up_of_b(samples).ratio.value, 0.5, 1e-9);
}

TEST(Turns, KeepTheirPrecisionBesideASlowOrWildThirdEntry) {
  Laboratory laboratory;
  Samples samples = laboratory.sweep({{"a"}, {"b", 1.03}}, kBusyMachine);
  const SpeedUp alone = speed_up_of_b(samples);
  append(samples, laboratory.sweep({{"slow", 50}}, {.rounds = 5, .noise = 0.2, .turns = 1}));
  append(samples, laboratory.sweep({{"wild"}}, {.rounds = 5, .turns = 24, .turn_noise = 0.5}));
  const SpeedUp in_company = speed_up_of_b(samples);
  EXPECT_NEAR(in_company.ratio.value, alone.ratio.value, 0.002);
  EXPECT_NEAR(in_company.log_ratio.half_width(), alone.log_ratio.half_width(), 0.002);
}

// The second run found the machine five times slower.
Samples extended(const std::vector<Runner>& added, int seeds) {
  Samples samples = Laboratory().sweep({{"base", 6}, {"first", 3}}, {.seeds = seeds, .noise = 0});
  for (Sample row : Laboratory().sweep(added, {.seeds = seeds, .noise = 0})) {
    row.run = 2;
    *row.seconds *= 5;
    samples.push_back(row);
  }
  return samples;
}

TEST(Runs, AVariantAddedLaterIsSetAgainstTheBaselineOfItsOwnRun) {
  for (const int seeds : {1, 3}) {
    const Analysis results = analyse(extended({{"base", 6}, {"added", 2}}, seeds), "base");
    EXPECT_NEAR(entry_of(results, "added").over_baseline->ratio.value, 3, 1e-9);
    EXPECT_NEAR(entry_of(results, "first").over_baseline->ratio.value, 2, 1e-9);
    EXPECT_NEAR(entry_of(results, "first").over_fastest->ratio.value, 2.0 / 3, 1e-9);
    EXPECT_EQ(verdict_of(entry_of(results, "added")), "winner");
    EXPECT_EQ(entry_of(results, "base").duplicate_rows, 0);
  }
}

TEST(Runs, WithNothingInCommonGiveNoSpeedUp) {
  const Analysis results = analyse(extended({{"added", 2}}, 3), "base");
  EXPECT_FALSE(entry_of(results, "added").over_baseline);
  EXPECT_EQ(verdict_of(entry_of(results, "added")), "too few samples");
}

TEST(Runs, EntriesWithRowsOfAnEarlierBinaryAreNamed) {
  const Samples samples = extended({{"base", 6}, {"added", 2}}, 3);
  EXPECT_THAT(analyse(samples, "base", {.run_binaries = {{1, "x"}, {2, "y"}}}).warnings,
              Contains(AllOf(StartsWith("two binaries"), ::testing::EndsWith("for base; first"))));
  EXPECT_THAT(analyse(samples, "base", {.run_binaries = {{1, "x"}, {2, "x"}}}).warnings,
              Not(Contains(StartsWith("two binaries"))));
}

Samples two_builds() {
  return Laboratory().sweep({{"a:grain=2", 1.2},
                             {"a:grain=2@old", 1},
                             {"b", 2},
                             {"b@old", 2},
                             {"b@o2", 4},
                             {"gone@old"},
                             {"me", 1, 1, Kind::external},
                             {"me@old", 9, 1, Kind::external}},
                            {.noise = 0});
}

TEST(Builds, EachVariantIsSetAgainstItselfAndExternalNamesStayWhole) {
  const Analysis results = analyse(
      two_builds(), "b",
      {.machines = {{"m", {{"commit", "new"}, {"cpu", "x"}}}}, .builds = {{"old", {{"commit", "older"}}}}});
  EXPECT_EQ(entry_of(results, "a:grain=2@old").of_this_build->verdict, Verdict::slower);
  EXPECT_NEAR(entry_of(results, "b@o2").of_this_build->ratio.value, 2, 1e-9);
  EXPECT_FALSE(entry_of(results, "gone@old").of_this_build);
  EXPECT_FALSE(entry_of(results, "me@old").of_this_build);
  EXPECT_THAT(findings_of(results),
              Contains(HasSubstr("old, variant by variant, the verdict is slower in 1 and tie in 1 of 2")));
  const std::vector<Table> tables = build_tables(results);
  ASSERT_EQ(tables.size(), 3U);
  EXPECT_EQ(tables[1].title, "This build against old");
  EXPECT_THAT(tables[1].rows, ElementsAre(Contains("0.833× (0.833–0.833)"), Contains("tie (within 0.1%)")));
  EXPECT_THAT(tables[2].rows, ElementsAre(ElementsAre("commit", "older", "new")));
  EXPECT_THAT(build_tables(analyse(Laboratory().sweep({{"b"}}), "b")), IsEmpty());
}

TEST(Builds, TheGateLooksOnlyAtTheOneNamedOld) {
  std::vector<std::string> verdicts;
  const Comparison gate = gate_of_builds(analyse(two_builds(), "b"), 10).value();
  for (const Change& change : gate.changes) verdicts.push_back(change.who.variant + ' ' + change.verdict);
  EXPECT_THAT(verdicts, ElementsAre("a:grain=2 regression", "b tie", "gone only in old"));
}

TEST(Builds, TheGateKeepsThePairingOfTurns) {
  const auto failure_rate = [](double slowdown) {
    const auto fails = [&](Laboratory& laboratory) {
      return gate_of_builds(analyse(laboratory.sweep({{"a", slowdown}, {"a@old"}}, kBusyMachine), "a"), 1)
                 ->gate == GateResult::fails;
    };
    return frequency_of(fails, 60);
  };
  EXPECT_LE(failure_rate(1), 0.05);
  EXPECT_GE(failure_rate(1.03), 0.9);
}

}  // namespace

}  // namespace gridfront::testing

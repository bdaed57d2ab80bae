// The estimators against SciPy, and the verdicts against sweeps whose truth is known.
#include <gmock/gmock.h>

#include "analysis/synthetic.hpp"

namespace gridfront::testing {
namespace {

using namespace bench::analysis;
using ::testing::DoubleEq;
using ::testing::ElementsAre;

// The expected values come from scipy.stats 1.10: t.interval, ttest_1samp, ttest_ind and linregress.
const std::vector<double> kFirst{0.12, 0.31, 0.05, 0.22, 0.18};
const std::vector<double> kSecond{0.02, -0.11, 0.09, 0.01};

TEST(AgainstSciPy, MeanWithIntervalAndTests) {
  const Estimate estimate = estimate_mean(kFirst);
  EXPECT_NEAR(estimate.value - estimate.half_width(), 0.05352131662, 1e-7);
  EXPECT_NEAR(2 * estimate.p_above(0), 0.01626886773, 1e-7);
  EXPECT_NEAR(estimate.p_above(0.1), 0.08000969373, 1e-7);
  EXPECT_NEAR(estimate.p_below(0.3), 0.02413557835, 1e-7);
}

TEST(AgainstSciPy, WelchsTest) {
  EXPECT_NEAR(2 * estimate_difference(estimate_mean(kFirst), estimate_mean(kSecond)).p_above(0),
              0.02436446618, 1e-7);
}

TEST(AgainstSciPy, Slope) {
  const Estimate slope = estimate_slope({1, 2, 3, 4, 5}, {2.1, 3.9, 6.2, 7.8, 10.3});
  EXPECT_NEAR(slope.value, 2.03, 1e-7);
  EXPECT_NEAR(slope.half_width(), 0.2345817705, 1e-7);
}

TEST(AgainstSciPy, SpeedUpFromSamples) {
  Samples samples = Laboratory().sweep({{"v"}, {"v:k=1"}}, {.seeds = 4, .rounds = 1});
  const std::vector<double> seconds{1.0, 0.52, 2.1, 0.98, 3.9, 2.05, 8.3, 3.9};
  for (std::size_t i = 0; i < samples.size(); ++i) samples[i].seconds = seconds[i];
  const SpeedUp speed_up = *entry_of(analyse(samples, "v"), "v:k=1").over_baseline;
  EXPECT_NEAR(speed_up.ratio.value, 2.021056835, 1e-7);
  EXPECT_NEAR(*speed_up.ratio.low, 1.82587742, 1e-7);
  EXPECT_NEAR(*speed_up.ratio.high, 2.237100195, 1e-7);
  EXPECT_NEAR(2 * speed_up.log_ratio.p_above(std::log(1.01)), 0.0002131061942, 1e-7);
}

TEST(Holm, StepsDownAndStaysMonotone) {
  EXPECT_THAT(holm_adjusted({0.04, 0.01, 0.03, 0.005}),
              ElementsAre(DoubleEq(0.06), DoubleEq(0.03), DoubleEq(0.06), DoubleEq(0.02)));
  EXPECT_THAT(holm_adjusted({0.9, 0.8}), ElementsAre(1, 1));
}

TEST(Holm, CountsMoreTestsOnlyWhereLuckCouldHavePickedAnotherBase) {
  EXPECT_THAT(adjusted_for_picking({0.4, 0.01, 0.1}),
              ElementsAre(DoubleEq(0.4), DoubleEq(0.06), DoubleEq(0.3)));
  EXPECT_EQ(adjusted_for_picking({0.04, 0.01, 0.02}), holm_adjusted({0.04, 0.01, 0.02}));
}

const std::vector<Conditions> kConditions{
    {.seeds = 3, .rounds = 3, .noise = 0.05},
    {.seeds = 5, .rounds = 3, .noise = 0.02, .input_spread = 0.7, .disagreement = 0.1},
    {.seeds = 10, .rounds = 1, .noise = 0.05},
    {.seeds = 1, .rounds = 5, .noise = 0.05},
};

TEST(KnownTruth, IntervalsCoverAtAbout95Percent) {
  for (const Conditions& conditions : kConditions) {
    const double coverage = frequency_of([&](Laboratory& laboratory) {
      const Analysis results = analyse(laboratory.sweep({{"v", 3}, {"v:k=1", 1}}, conditions), "v");
      const Range ratio = entry_of(results, "v:k=1").over_baseline->ratio;
      return ratio.low <= 3 && 3 <= ratio.high;
    });
    EXPECT_NEAR(coverage, 0.95, 0.015) << conditions.seeds << " seeds";
  }
}

TEST(KnownTruth, IdenticalVariantsSeldomGetAWinner) {
  for (const Conditions& conditions : kConditions) {
    const double rate = frequency_of([&](Laboratory& laboratory) {
      return analyse(laboratory.sweep({{"a"}, {"b"}}, conditions), "a").cases[0].entries[0].standing ==
             Standing::winner;
    });
    EXPECT_LE(rate, 0.05) << conditions.seeds << " seeds";
  }
}

TEST(KnownTruth, ManyIdenticalVariantsSeldomGiveAnyFinding) {
  const std::vector<Runner> runners{{"a"}, {"b"}, {"c"}, {"d"}, {"e"}, {"f"}, {"g"}, {"h"}};
  const double rate = frequency_of([&](Laboratory& laboratory) {
    const Analysis results = analyse(laboratory.sweep(runners, {.rounds = 1, .noise = 0.2}), "a");
    const std::vector<Entry>& entries = results.cases[0].entries;
    return std::any_of(entries.begin(), entries.end(), [](const Entry& entry) {
      const Verdict verdict = entry.over_baseline->verdict;
      return entry.standing == Standing::winner || verdict == Verdict::faster || verdict == Verdict::slower;
    });
  });
  EXPECT_LE(rate, 0.05);
}

TEST(KnownTruth, NoneOfManyIdenticalVariantsIsOftenCalledSlowerThanTheLuckiest) {
  std::vector<Runner> runners;
  for (char name = 'a'; name < 'a' + 12; ++name) runners.push_back({{name}});
  const auto any_slower = [&](Laboratory& laboratory) {
    const Analysis results =
        analyse(laboratory.sweep(runners, {.seeds = 10, .rounds = 1, .noise = 0.2}), "a");
    const std::vector<Entry>& entries = results.cases[0].entries;
    return std::any_of(entries.begin(), entries.end(), [](const Entry& entry) {
      return entry.standing == Standing::slower || entry.over_best_serial->verdict == Verdict::slower;
    });
  };
  EXPECT_LE(frequency_of(any_slower, 500), 0.05);
}

TEST(KnownTruth, ATenPercentSlowdownIsFoundWithTenSeeds) {
  for (const int rounds : {1, 5}) {
    const double power = frequency_of([&](Laboratory& laboratory) {
      const Conditions conditions{.seeds = 10, .rounds = rounds, .noise = 0.05, .input_spread = 0.5};
      const Analysis results = analyse(laboratory.sweep({{"base", 1}, {"slow", 1.1}}, conditions), "base");
      return entry_of(results, "slow").over_baseline->verdict == Verdict::slower;
    });
    EXPECT_GE(power, 0.9) << rounds << " rounds";
  }
}

// Ten variants, each in two builds; the first of this build is `slowdown` times as slow.
Samples ten_variants_in_two_builds(Laboratory& laboratory, double slowdown, const Conditions& conditions) {
  std::vector<Runner> runners;
  for (char name = 'a'; name < 'a' + 10; ++name)
    runners.insert(runners.end(), {{{name}, name == 'a' ? slowdown : 1}, {name + std::string("@old")}});
  return laboratory.sweep(runners, conditions);
}

Comparison gate_at_two_percent(const Samples& samples) {
  return gate_of_builds(analyse(samples, "a"), 2).value();
}

TEST(KnownTruth, TheGatePassesTenUnchangedEntriesAndSeldomFailsAtItsThreshold) {
  for (const int seeds : {1, 5}) {
    const auto share_that = [&](GateResult result, double slowdown) {
      const Conditions conditions{.seeds = seeds, .rounds = 5, .noise = 0.01};
      return frequency_of(
          [&](Laboratory& laboratory) {
            return gate_at_two_percent(ten_variants_in_two_builds(laboratory, slowdown, conditions)).gate ==
                   result;
          },
          60);
    };
    EXPECT_GE(share_that(GateResult::passes, 1), 0.9) << seeds << " seeds";
    EXPECT_LE(share_that(GateResult::fails, 1.02), 0.05) << seeds << " seeds";
    EXPECT_GE(share_that(GateResult::fails, 1.1), 0.95) << seeds << " seeds";
  }
}

TEST(KnownTruth, TheGateCatchesTheSlowdownThatItSaysItWould) {
  const auto caught = [&](Laboratory& laboratory) {
    Samples samples = ten_variants_in_two_builds(laboratory, 1, {.rounds = 1, .noise = 0.01});
    const double claimed = *gate_at_two_percent(samples).changes[0].detectable;
    for (bench::Sample& row : samples) *row.seconds *= row.variant == "a" ? 1 + claimed : 1;
    return gate_at_two_percent(samples).changes[0].gate == GateResult::fails;
  };
  EXPECT_NEAR(frequency_of(caught, 200), 0.95, 0.04);
}

TEST(KnownTruth, ASlowdownOfOneSeedIsCaughtAtItsOwnFigureAndNotAtThatOfAllSeeds) {
  const auto share_caught = [](std::optional<double> Change::*figure) {
    const auto caught = [&](Laboratory& laboratory) {
      Samples samples = laboratory.sweep({{"a"}, {"a@old"}}, {.rounds = 2, .noise = 0.01});
      const double claimed = (gate_at_two_percent(samples).changes[0].*figure).value();
      for (bench::Sample& row : samples)
        *row.seconds *= row.variant == "a" && row.seed == 2U ? 1 + claimed : 1;
      return gate_at_two_percent(samples).gate == GateResult::fails;
    };
    return frequency_of(caught, 400);
  };
  EXPECT_NEAR(share_caught(&Change::detectable_on_one_input), 0.95, 0.03);
  EXPECT_LE(share_caught(&Change::detectable), 0.5);
}

TEST(KnownTruth, BetweenRunsTheGateCatchesWhatItSaysThoughTheMachineBecameFaster) {
  Laboratory laboratory;
  const Analysis before = analyse(laboratory.sweep({{"a"}}, {.noise = 0.002}), "a");
  const auto gate_after = [&](double seconds) {
    return apply_gate(
        compare_runs(before, analyse(laboratory.sweep({{"a", seconds}}, {.noise = 0.002}), "a")), 10);
  };
  const double claimed = gate_after(1).detectable().value();
  EXPECT_NEAR(claimed, 1.1 * std::exp(2 * kDriftBetweenRuns) - 1, 0.02);
  EXPECT_EQ(gate_after((1 + claimed) / 1.08).gate, GateResult::fails);
}

TEST(KnownTruth, IntervalsOfUnlikeMethodsAllowForDriftAndThoseOfLikeOnesDoNot) {
  const Analysis results = analyse(
      Laboratory().sweep({{"a"}, {"a:k=2", 3}, {"a@old", 3}, {"copy", 1.03}, {"other", 3}}, {.noise = 0}),
      "a");
  const auto half_width = [&](const char* variant) {
    return entry_of(results, variant).over_baseline->log_ratio.half_width();
  };
  EXPECT_NEAR(half_width("other"), kDrift, 1e-9);
  EXPECT_NEAR(half_width("a:k=2") + half_width("a@old"), 0, 1e-9);
  EXPECT_LT(half_width("copy"), kDrift / 10);
  EXPECT_NEAR(mean_of_estimates({{1, 0, 4, kDrift}, {2, 0, 4, kDrift}}).half_width(), kDrift, 1e-9);
}

}  // namespace
}  // namespace gridfront::testing

// A variant's best setting, and the gain that is quoted for it, on made-up sweeps whose truth is known.
#include <gmock/gmock.h>

#include <cmath>
#include <map>
#include <string>
#include <vector>

#include "analysis/synthetic.hpp"
#include "kernel_table.hpp"
#include "report/tables/views.hpp"

namespace gridfront::testing {
namespace {

using namespace bench::report;
using bench::Kind;
using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

std::vector<std::string> variants_among(const std::vector<const Entry*>& entries) {
  std::vector<std::string> names;
  for (const Entry* entry : entries) names.push_back(entry->who.variant);
  return names;
}

TEST(Tuning, FindsTheBestSettingAndItsTiesWhicheverVariantLeads) {
  Samples samples = Laboratory().sweep(
      {{"leader", 0.1}, {"v", 2}, {"v:k=1", 3}, {"v:k=2", 1}, {"v:k=4", 1.008}, {"v:k=8", 0.1}},
      {.noise = 0.002});
  set_status(samples, "v:k=8", bench::Status::wrong);
  const Analysis results = analyse(samples, "leader");
  const std::vector<Tuning> tunings = results.cases[0].tunings;
  ASSERT_EQ(tunings.size(), 1U);
  EXPECT_EQ(tunings[0].best().who.variant, "v:k=2");
  EXPECT_THAT(variants_among(tunings[0].tied), ElementsAre("v:k=4"));
  EXPECT_THAT(variants_among(tunings[0].failed), ElementsAre("v:k=8"));
  EXPECT_NEAR(tunings[0].gain.value().value, 2, 0.02);
  EXPECT_THAT(ranking_as(results, OutputFormat::text),
              AllOf(ContainsRegex("k=2 +[0-9.]+ m?s +2.00×[^\n]* the default +k=4 +k=8: wrong"),
                    HasSubstr("Tuning v for tomato (task answer) pays in 1 of 1")));
  EXPECT_THAT(summary_of(results), AllOf(ContainsRegex("v:k=2,[^\n]*,best,[0-9.,]+,default"),
                                         ContainsRegex("v:k=4,[^\n]*,tie,,,,,1,")));
}

TEST(Tuning, TakesKnobsWithNamedValues) {
  const Analysis results = analyse(
      Laboratory().sweep({{"v", 2}, {"v:schedule=dynamic", 1}, {"v:schedule=static", 3}}, {.noise = 0}), "v");
  EXPECT_THAT(as_text(tuning_document(results)),
              ContainsRegex("schedule=dynamic +1.00 s +2.00×[^\n]* the default"));
}

TEST(Tuning, WithoutTheDefaultTheGainIsOverTheAverageSetting) {
  const Analysis results = analyse(Laboratory().sweep({{"v:k=1", 1}, {"v:k=2", 4}}, {.noise = 0}), "v:k=1");
  EXPECT_NEAR(results.cases[0].tunings.at(0).gain.value().value, 2, 1e-9);
}

TEST(Tuning, ASeedHasNoPartInPickingTheSettingThatItScores) {
  Samples samples = Laboratory().sweep({{"v", 1}, {"v:k=1", 1.1}}, {.noise = 0});
  for (bench::Sample& row : samples) {
    if (row.variant == "v:k=1" && row.seed == 3) row.seconds = 0.01;
  }
  const Analysis results = analyse(samples, "v");
  const Tuning tuning = results.cases[0].tunings.at(0);
  EXPECT_EQ(tuning.best().who.variant, "v:k=1");
  EXPECT_NEAR(tuning.gain.value().value, std::pow(1.1, -4.0 / 5), 1e-9);
}

struct TuningTrials {
  double quoted = 0;  // these two are mean log gains
  double in_sample = 0;
  int shown = 0;
};

constexpr int kTuningTrials = 200;

// Eight settings and the default, all alike but for one that is `gain` times as fast.
TuningTrials tuning_trials(double gain, const Conditions& conditions) {
  std::vector<Runner> runners{{"v"}, {"v:k=0", 1 / gain}};
  for (int k = 1; k < 8; ++k) runners.push_back({"v:k=" + std::to_string(k)});
  Laboratory laboratory;
  TuningTrials trials;
  for (int trial = 0; trial < kTuningTrials; ++trial) {
    const Analysis results = analyse(laboratory.sweep(runners, conditions), "v");
    const Tuning tuning = results.cases[0].tunings.at(0);
    trials.quoted += std::log(tuning.gain.value().value) / kTuningTrials;
    trials.in_sample += tuning.best().over_baseline->log_ratio.value / kTuningTrials;
    trials.shown += tuning.gain_is_shown() ? 1 : 0;
  }
  return trials;
}

TEST(Tuning, AKnobWithNoEffectShowsNoGain) {
  for (const Conditions& conditions :
       {Conditions{.rounds = 1, .disagreement = 0.2}, Conditions{.seeds = 1, .rounds = 5, .noise = 0.2}}) {
    const TuningTrials trials = tuning_trials(1, conditions);
    EXPECT_GT(trials.in_sample, 0.1);  // the illusion is there to be fallen for
    EXPECT_NEAR(trials.quoted, 0, 0.03);
    EXPECT_LE(trials.shown, kTuningTrials / 20);
  }
}

TEST(Tuning, ARealGainIsShownAtItsSize) {
  const TuningTrials trials = tuning_trials(1.3, {.rounds = 1, .disagreement = 0.03});
  EXPECT_NEAR(std::exp(trials.quoted), 1.3, 0.01);
  EXPECT_GE(trials.shown, kTuningTrials * 9 / 10);
}

TEST(Tuning, OneRoundOfOneInputGivesNoGain) {
  const Analysis results = analyse(Laboratory().sweep({{"v", 2}, {"v:k=1"}}, {.seeds = 1, .rounds = 1}), "v");
  const Tuning tuning = results.cases[0].tunings.at(0);
  EXPECT_FALSE(tuning.gain);
  EXPECT_THAT(variants_among(tuning.undecided), ElementsAre("v"));
}

TEST(Tuning, NeverSplitsTheNameOfAnExternalProgram) {
  const Analysis results = analyse(
      Laboratory().sweep({{"p:k=1", 1, 1, Kind::external}, {"p:k=2", 2, 1, Kind::external}}), "p:k=1");
  EXPECT_THAT(results.cases[0].tunings, IsEmpty());
}

// The best `a` is the thread count in this build and 4 in the old one; b=0 is always better.
Samples two_knobs_on_two_builds() {
  std::vector<Runner> runners;
  for (const std::string build : {"", "@old"}) {
    for (const int threads : {1, 2}) {
      for (const int a : {1, 2, 4}) {
        for (const int b : {0, 1}) {
          runners.push_back({"v:a=" + std::to_string(a) + ":b=" + std::to_string(b) + build,
                             1.0 + b + std::abs(a - (build.empty() ? threads : 4)), threads, Kind::parallel});
        }
      }
    }
  }
  Samples samples = Laboratory().sweep(runners, {.noise = 0});
  for (bench::Sample& row : samples) row.kernel = kernel_named("known-by-name");
  return samples;
}

TEST(Tuning, KeepsThreadCountsAndBuildsApart) {
  const Analysis results = analyse(two_knobs_on_two_builds(), "v:a=1:b=0");
  std::vector<std::string> best;
  for (const Tuning& tuning : results.cases[0].tunings) best.push_back(tuning.best().who.label());
  EXPECT_THAT(best, ElementsAre("v:a=1:b=0 (1 thread)", "v:a=2:b=0 (2 threads)", "v:a=4:b=0@old (1 thread)",
                                "v:a=4:b=0@old (2 threads)"));
}

}  // namespace
}  // namespace gridfront::testing

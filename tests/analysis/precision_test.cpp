// The rule that ends a sweep with `precision`, and the error rates under it.
#include <gmock/gmock.h>

#include "analysis/synthetic.hpp"
#include "report/numbers.hpp"
#include "report/tables/views.hpp"

namespace gridfront::testing {
namespace {

using namespace bench::analysis;
using namespace bench::report;
using bench::Kind;
using bench::Sample;
using ::testing::Contains;
using ::testing::HasSubstr;

Need need_under(const Conditions& conditions, bool can_add_seeds = true) {
  return what_is_needed(Laboratory().sweep({{"a"}, {"b", 2}}, conditions), "a", 1, can_add_seeds);
}

TEST(Precision, AsksForWhatLimitsIt) {
  EXPECT_EQ(need_under({.noise = 0.001, .input_spread = 0.5}), Need::nothing);
  EXPECT_EQ(need_under({.seeds = 20, .rounds = 5, .noise = 0.2}), Need::rounds);
  EXPECT_EQ(need_under({.noise = 0.01, .disagreement = 0.1}), Need::seeds);
  EXPECT_EQ(need_under({.noise = 0.01, .disagreement = 0.1}, false), Need::rounds);
  EXPECT_EQ(need_under({.seeds = 2}), Need::seeds);
  EXPECT_EQ(need_under({.seeds = 2}, false), Need::nothing);
  EXPECT_EQ(need_under({.seeds = 1, .rounds = 2, .noise = 0}), Need::rounds);
}

TEST(Precision, IgnoresLimitsAndFailuresAndJudgesALoneEntryByItsTime) {
  Laboratory laboratory;
  Samples samples = laboratory.sweep({{"a"}, {"b"}, {"late"}}, {.noise = 0});
  append(samples, laboratory.sweep({{"read", 1, 1, Kind::reference}}, {.noise = 0.5}));
  set_status(samples, "late", bench::Status::timeout, 3);
  EXPECT_EQ(what_is_needed(samples, "a", 1, true), Need::nothing);
  EXPECT_EQ(what_is_needed(laboratory.sweep({{"a"}}, {.input_spread = 0.3}), "a", 1, true), Need::seeds);
}

TEST(Precision, TheTableSaysHowItEnded) {
  const Samples samples = Laboratory().sweep({{"a"}, {"b", 2}}, {.noise = 0.001, .disagreement = 0.03});
  const Analysis reached = analyse(samples, "a", {.precision = 20});
  EXPECT_EQ(evidence_text(reached.cases[0]), "5 seeds; precision of ±20% reached");
  const Analysis spent = analyse(samples, "a", {.precision = 0.5});
  EXPECT_THAT(evidence_text(spent.cases[0]),
              ::testing::ContainsRegex("budget spent at ±[0-9.]+%, short of ±0.5%: it needs more seeds"));
  EXPECT_THAT(findings_of(spent), Contains(HasSubstr("reached ±0.5% in 0 of 1 case")));
  const Analysis stopped = analyse(samples, "a", {.precision = 0.5, .is_unfinished = true});
  EXPECT_THAT(evidence_text(stopped.cases[0]), HasSubstr("; stopped at ±"));
  EXPECT_THAT(findings_of(stopped), Contains(HasSubstr("0 of 1 case; the sweep was stopped")));
  EXPECT_EQ(evidence_text(analyse(samples, "a").cases[0]), "5 seeds");
}

TEST(Precision, AsksForNoMoreWhereOnlyDriftIsLeftAndSaysSo) {
  const Samples samples = Laboratory().sweep({{"a"}, {"b", 2}}, {.noise = 0});
  const double percent = 100 * kDrift / 2;
  EXPECT_EQ(what_is_needed(samples, "a", percent, true), Need::nothing);
  EXPECT_THAT(summary_of(analyse(samples, "a", {.precision = percent})), HasSubstr(",limited by drift,"));
}

// As a sweep does: it grows by half whichever is needed, until nothing is or `all` has no more.
Samples measured_until_known(const Samples& all, const Conditions& budget, double percent) {
  int seeds = std::min(3, budget.seeds);
  int rounds = budget.seeds == 1 ? 3 : 2;
  Samples taken;
  while (seeds <= budget.seeds && rounds <= budget.rounds) {
    taken.clear();
    for (const Sample& row : all) {
      if (*row.seed <= static_cast<std::uint64_t>(seeds) && row.repetition <= rounds) taken.push_back(row);
    }
    const Need need = what_is_needed(taken, "a", percent, true);
    if (need == Need::nothing) break;
    int& grown = need == Need::seeds ? seeds : rounds;
    grown += grown / 2;
  }
  return taken;
}

// The noise is large, so that the margin of 1% is no help, and near the target, where stopping does most
// harm.
TEST(Precision, ErrorRatesHoldUnderTheStoppingRule) {
  constexpr int kTrials = 500;
  constexpr double kPercent = 20;
  for (const Conditions& budget : {Conditions{.seeds = 1, .rounds = 28, .noise = 0.25},
                                   Conditions{.seeds = 19, .rounds = 3, .noise = 0.1, .disagreement = 0.2}}) {
    Laboratory laboratory;
    int misses = 0;
    int winners = 0;
    int reached = 0;
    for (int trial = 0; trial < kTrials; ++trial) {
      const Samples taken = measured_until_known(laboratory.sweep({{"a"}, {"b"}}, budget), budget, kPercent);
      const Analysis results = analyse(taken, "a", {.precision = kPercent});
      const Range ratio = entry_of(results, "b").over_baseline->ratio;
      misses += ratio.low > 1 || ratio.high < 1 ? 1 : 0;
      winners += results.cases[0].entries[0].standing == Standing::winner ? 1 : 0;
      reached += results.cases[0].precision->need == Need::nothing ? 1 : 0;
    }
    EXPECT_LE(misses, 0.05 * kTrials) << budget.seeds << " seeds";
    EXPECT_LE(winners, 0.05 * kTrials) << budget.seeds << " seeds";
    EXPECT_GE(reached, 0.5 * kTrials) << "the rule, and not the budget, should end most trials";
  }
}

}  // namespace

}  // namespace gridfront::testing

// The parts of `verify` on their own: its cases, its patience, its shrinker and its reading of a command.
#include <gmock/gmock.h>

#include <limits>
#include <random>

#include "gridfront/check.hpp"
#include "gridfront/rule.hpp"
#include "helpers/grids.hpp"
#include "verify/shell_words.hpp"
#include "verify/verify.hpp"

namespace gridfront::bench {
namespace {

using testing::drawn;
using Words = std::vector<std::string>;

TEST(Cases, KeepToTheJudgesLimits) {
  for (const Kernel kernel : kKernels) {
    for (std::int64_t index = 0; index < 600; ++index) {
      ASSERT_EQ(check_judge_limits(random_case(kernel, 5, index, true).problem), std::nullopt) << index;
    }
    for (const TestCase& test : large_edge_cases(kernel)) {
      EXPECT_EQ(check_judge_limits(test.problem), std::nullopt) << test.name;
    }
  }
}

TEST(Cases, FollowTheSeed) {
  const auto grid = [](std::uint64_t seed) {
    return random_case(Kernel::iceberg, seed, 90, false).problem.grid();
  };
  EXPECT_TRUE(grid(1) == grid(1));
  EXPECT_FALSE(grid(1) == grid(2));
}

TEST(Cases, ReachTheLatestAnswersThatTheJudgeAllows) {
  for (const auto& [kernel, least] :
       {std::pair{Kernel::tomato, 660'000}, {Kernel::iceberg, 465}, {Kernel::swan, 1499}}) {
    Answer latest;
    for (const TestCase& test : large_edge_cases(kernel))
      latest = std::max(latest, reference_answer(test.problem));
    EXPECT_GE(latest.value_or(0), least);
  }
}

TEST(Shrink, FindsTheSmallestLakeThatTakesThreeDays) {
  Grid lake({40, 30}, swan::kIce);
  lake(3, 4) = lake(3, 25) = swan::kSwan;
  const auto takes_three_days = [](const Problem& problem) { return reference_answer(problem) >= 3; };
  const Shrunk shrunk = shrink({Kernel::swan, lake}, takes_three_days, 60);
  EXPECT_TRUE(shrunk.minimal);
  EXPECT_TRUE(shrunk.problem.grid() == drawn(Kernel::swan, {"LXXXXXL"}).grid());
}

TEST(Shrink, KeepsASquareSquare) {
  const auto is_square = [](const Problem& problem) {
    return problem.grid().rows() == problem.grid().cols() && problem.grid()[0] >= 5;
  };
  EXPECT_TRUE(shrink({Kernel::iceberg, Grid({9, 9}, 200)}, is_square, 60).problem.grid() == Grid({1, 1}, 5));
}

TEST(Shrink, SaysWhenTimeRanOut) {
  EXPECT_FALSE(shrink(
                   {Kernel::tomato, Grid({9, 9})}, [](const Problem&) { return true; }, 0)
                   .minimal);
}

TEST(Cases, HaveFrontsOfAThousandCellsWithinTheJudgesLimits) {
  for (const Kernel kernel : kKernels) {
    std::int64_t widest = 0;
    for (const TestCase& test : wide_front_cases(kernel, 1, true)) {
      EXPECT_EQ(check_judge_limits(test.problem), std::nullopt);
      const Field field = reference_field(test.problem);
      widest = std::max<std::int64_t>(widest, std::count(field.data(), field.data() + field.size(), 2));
    }
    EXPECT_GE(widest, 1000) << name_of(kernel);
  }
}

TEST(Setups, TryEachEndAndEachNameOfTheKnobsThatAreNotSet) {
  const double endless = std::numeric_limits<double>::infinity();
  const Variant variant{.name = "mine:fixed=2",
                        .parameters = {{"fixed", 1, 0, 9, true, ""},
                                       {"size", 5, 1, endless, true, ""},
                                       Parameter::one_of("order", {"a", "b", "c"}, "")}};
  std::vector<ParameterValues> tried;
  for (const VariantSetup& setup : setups_of(variant, 2)) {
    EXPECT_EQ(setup.stress, !tried.empty());
    tried.push_back(setup.knobs);
  }
  using Values = ParameterValues;
  EXPECT_THAT(tried, ::testing::UnorderedElementsAre(
                         Values{}, Values{}, Values{{"size", 1}}, Values{{"order", 1}}, Values{{"order", 2}},
                         Values{{"order", 1}, {"size", 1}}, Values{{"order", 2}, {"size", 1}}));
}

// A subject that takes no real time: `behave` says what it does, and in how many seconds.
class Imagined final : public Subject {
 public:
  using Behaviour = std::function<Attempt(const Instance&, const VariantSetup&)>;

  explicit Imagined(Behaviour behave) : behave_(std::move(behave)) {}

  Attempt attempt(const Instance& instance, const VariantSetup& setup, double limit_s) override {
    const Attempt result = behave_(instance, setup);
    return result.seconds > limit_s ? Attempt{Symptom::hang} : result;
  }

 private:
  Behaviour behave_;
};

VerifyOutcome verify_imagined(const Imagined::Behaviour& behave, const VerifySettings& settings = {}) {
  Imagined subject(behave);
  return verify(subject, settings);
}

constexpr double kForEver = 1e9;
constexpr double kStartSeconds = 0.05;

TEST(Silence, IsAHangInAMethodThatWasQuickOnOtherLargeGrids) {
  for (const std::int64_t last_day : {65'535, 100'000}) {
    const VerifyOutcome outcome = verify_imagined([&](const Instance& instance, const VariantSetup&) {
      const double linear = kStartSeconds + 1e-6 * static_cast<double>(instance.problem.grid().size());
      return Attempt{.seconds = instance.expected.answer > last_day ? kForEver : linear};
    });
    EXPECT_EQ(outcome.finding.value().attempt.symptom, Symptom::hang);
    EXPECT_GT(reference_answer(outcome.finding->input.problem), last_day);
  }
}

TEST(Silence, LeavesACaseUnansweredInAMethodThatRescans) {
  const auto rescan = [](const Instance& instance, const VariantSetup&) {
    return Attempt{.seconds = kStartSeconds + 0.5e-9 * solve_by_reference(instance.problem).cell_steps()};
  };
  const VerifyOutcome outcome = verify_imagined(rescan);
  EXPECT_FALSE(outcome.finding);
  ASSERT_EQ(outcome.unanswered.size(), 1);  // it was waited for on the path of 65,535 days
  EXPECT_THAT(outcome.unanswered.front().case_name, ::testing::HasSubstr("660,000 days"));
}

TEST(Silence, IsExcusedTwiceButNotAgainAndAgain) {
  for (const int silences : {1, 2, 3}) {
    int tries = 0;
    const auto late = [&](const Instance&, const VariantSetup&) {
      ++tries;
      return Attempt{.seconds = tries % 10 == 0 && tries <= 10 * silences ? kForEver : kStartSeconds};
    };
    const TestCase test{"mine", drawn(Kernel::tomato, {"o."})};
    const VerifyOutcome outcome = verify_imagined(late, {.timeout_s = 1, .only_case = test, .repeats = 50});
    EXPECT_EQ(outcome.finding.has_value(), silences == 3);
  }
}

TEST(Silence, IsNoHangWhereTheEndOfAKnobAsksForEndlessWork) {
  const auto laborious = [](const Instance&, const VariantSetup& setup) {
    return Attempt{.seconds = setup.knobs.empty() ? kStartSeconds : kForEver};
  };
  const VerifyOutcome outcome = verify_imagined(
      laborious,
      {.only_case = {{"mine", drawn(Kernel::tomato, {"o."})}}, .setups = {{}, {{{"passes", 1e9}}}}});
  EXPECT_FALSE(outcome.finding);
  EXPECT_EQ(outcome.unanswered.size(), 1);
}

TEST(Verifier, FindsAndShrinksAFailureThatComesAndGoesOnWideFronts) {
  std::mt19937 random;
  const auto sources_in = [](const Problem& problem) {
    return std::count(problem.grid().data(), problem.grid().data() + problem.grid().size(), 1);
  };
  const auto racy = [&](const Instance& instance, const VariantSetup&) {
    const bool strikes = sources_in(instance.problem) >= 20 && random() % 10 == 0;
    return Attempt{strikes ? Symptom::wrong_answer : Symptom::none};
  };
  const Finding finding = verify_imagined(racy, {.shrink_seconds = 600, .repeats = 100}).finding.value();
  EXPECT_GE(finding.case_shape.rows, 24);
  EXPECT_EQ(sources_in(finding.input.problem), 20);
  EXPECT_LT(finding.input.problem.grid().size(), finding.case_shape.cells() / 2);
  EXPECT_FALSE(finding.rate.is_steady());
}

TEST(Verifier, KeepsAFailureThatNeverComesAgain) {
  int tries = 0;
  const auto once = [&](const Instance&, const VariantSetup&) {
    return Attempt{++tries == 3 ? Symptom::crash : Symptom::none};
  };
  const Finding finding = verify_imagined(once, {.shrink_seconds = 600}).finding.value();
  EXPECT_EQ(finding.input.problem.grid().shape(), finding.case_shape);
  EXPECT_EQ(finding.rate.failures, 1);
  EXPECT_GT(finding.rate.tries, 1);
}

// Broken only for a 1, which takes no time.
Time hasty(std::uint8_t cell, const Neighbours<4>& around) {
  return cell == 0 ? 0 : around.earliest() + cell - 1;
}

Kernel hasty_kernel() {
  static const Kernel kernel = add_kernel(
      with_rule<hasty>({.name = "hasty", .cells = {.highest = 3}, .answer = when_the_front_stops}));
  return kernel;
}

TEST(Verifier, ShowsASmallGridOnWhichTheRuleIsBroken) {
  Grid grid({6, 7}, 3);
  grid(2, 2) = 0, grid(2, 3) = 1;
  const auto right = [](const Instance&, const VariantSetup&) { return Attempt{}; };
  const VerifySettings settings{
      .kernel = hasty_kernel(), .shrink_seconds = 600, .only_case = {{"mine", {hasty_kernel(), grid}}}};
  EXPECT_THAT([&] { verify_imagined(right, settings); },
              ::testing::ThrowsMessage<InputError>(
                  ::testing::AllOf(::testing::HasSubstr("rule is broken at cell 0,1"),
                                   ::testing::EndsWith("this 1x2 grid, from mine:\n1 2\n0 1"))));
}

TEST(Verifier, KeepsItsFindingWhereShrinkingWouldBreakTheRule) {
  Grid grid({1, 2}, 3);
  grid(0, 0) = 0;
  const auto wrong = [](const Instance& instance, const VariantSetup&) {
    return Attempt{instance.expected.answer > 0 ? Symptom::wrong_answer : Symptom::none};
  };
  const VerifyOutcome outcome = verify_imagined(
      wrong,
      {.kernel = hasty_kernel(), .shrink_seconds = 600, .only_case = {{"mine", {hasty_kernel(), grid}}}});
  EXPECT_EQ(outcome.finding.value().input.problem.grid()(0, 1), 2);
}

TEST(ShellWords, SplitAsAShellWouldButExpandNothing) {
  EXPECT_EQ(split_words(R"( a  'b c' "d\"e" f\ g '' $HOME "x\y")"),
            (Words{"a", "b c", "d\"e", "f g", "", "$HOME", "x\\y"}));
  for (const char* bad : {"", "  ", "a 'b", "a | b", "'' a"})
    EXPECT_THROW(split_words(bad), InputError) << bad;
}

TEST(ShellWords, SurviveQuoting) {
  const Words words{"plain", "two words", "it's", "", "`x`;$(y)", "\\\""};
  EXPECT_EQ(split_words(join_words(words)), words);
}

}  // namespace
}  // namespace gridfront::bench

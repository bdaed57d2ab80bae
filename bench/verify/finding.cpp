#include "verify/finding.hpp"

#include <algorithm>
#include <chrono>
#include <optional>
#include <utility>

#include "gridfront/check.hpp"
#include "process/deadline.hpp"
#include "verify/cases.hpp"
#include "verify/silence.hpp"

namespace gridfront::bench {
namespace {

// When to stop trying one grid: at whichever of these comes first.
struct Persistence {
  std::int64_t failures = 1;
  std::int64_t tries = 1;
  double seconds = 0;
};

// Enough for a rough rate.
constexpr Persistence kToEstimate{.failures = 10, .tries = 10'000, .seconds = 2};

class Reproducer {
 public:
  Reproducer(Finding finding, Subject& subject, bool judge_limits)
      : finding_(std::move(finding)), subject_(subject), judge_limits_(judge_limits) {}

  // Each step waits out the limit, so the steps get a short one, and only the result gets the usual one.
  Finding shrink_hang(double seconds, double slowest_pass_s) && {
    const double short_limit_s = std::max(0.25, 3 * slowest_pass_s);
    const auto hangs = [&](const Problem& problem) {
      return try_grid(problem, {}, short_limit_s).failures > 0;
    };
    Shrunk shrunk = shrink(finding_.input.problem, hangs, seconds);
    const bool is_same = shrunk.problem.grid() == finding_.input.problem.grid();
    if (is_same) finding_.input = shrunk;
    if (!is_same && try_grid(shrunk.problem, {}).failures > 0) adopt(std::move(shrunk), {});
    return std::move(finding_);
  }

  // A smaller grid must fail twice, in about the tries that the first would need for three failures. One
  // failure would do for luck, and lead step by step to a grid that hardly ever fails.
  Finding shrink_failure(double seconds) && {
    const FailureRate again = try_grid(finding_.input.problem, kToEstimate);
    finding_.rate = {again.failures + 1, again.tries + 1};
    if (again.failures == 0) return std::move(finding_);
    const Persistence to_confirm{2, again.is_steady() ? 2 : 3 * again.tries / again.failures,
                                 1 + 3 * limit_slack_s()};
    const auto fails = [&](const Problem& problem) { return try_grid(problem, to_confirm).failures == 2; };
    Shrunk shrunk = shrink(finding_.input.problem, fails, seconds);
    subject_.rest();  // so that the result does not rest on what earlier grids left in a worker
    const FailureRate rate = try_grid(shrunk.problem, kToEstimate);
    shrunk.minimal = shrunk.minimal && again.is_steady() && rate.is_steady();
    if (rate.failures > 0) adopt(std::move(shrunk), rate);
    return std::move(finding_);
  }

 private:
  double limit_slack_s() const { return 3 * finding_.attempt.seconds; }

  std::optional<SolvedGrid> if_allowed(const Problem& problem) const {
    if (judge_limits_ && check_judge_limits(problem)) return std::nullopt;
    try {
      return solve_by_reference(problem);
    } catch (const InputError&) {
      return std::nullopt;  // shrinking has led to a grid that the reference refuses
    }
  }

  // Counts the tries that show the finding's symptom.
  FailureRate try_grid(const Problem& problem, Persistence until, std::optional<double> limit_s = {}) {
    FailureRate rate{0, 0};
    const std::optional<SolvedGrid> grid = if_allowed(problem);
    const auto start = std::chrono::steady_clock::now();
    while (grid && rate.failures < until.failures &&
           until.failures - rate.failures <= until.tries - rate.tries) {
      Attempt attempt = subject_.attempt(grid->instance, finding_.setup,
                                         limit_s.value_or(prompt_seconds(*grid) + limit_slack_s()));
      ++rate.tries;
      const bool is_alike = attempt.symptom == finding_.attempt.symptom;
      if (is_alike) {
        ++rate.failures;
        last_failure_ = std::move(attempt);
      }
      if (seconds_since(start) > until.seconds && (rate.tries >= 2 || !is_alike)) break;
    }
    return rate;
  }

  void adopt(Shrunk shrunk, FailureRate rate) {
    finding_.input = std::move(shrunk);
    finding_.attempt = last_failure_;
    finding_.rate = rate;
  }

  Finding finding_;
  Subject& subject_;
  bool judge_limits_;
  Attempt last_failure_;
};

}  // namespace

Finding shrink_finding(Finding finding, Subject& subject, bool judge_limits, double seconds,
                       double slowest_pass_s) {
  const bool hangs = finding.attempt.symptom == Symptom::hang;
  Reproducer reproducer(std::move(finding), subject, judge_limits);
  return hangs ? std::move(reproducer).shrink_hang(seconds, slowest_pass_s)
               : std::move(reproducer).shrink_failure(seconds);
}

}  // namespace gridfront::bench

// The gate. It passes only where it looked at everything, and found nothing.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "analysis/analysis.hpp"

namespace gridfront::bench::analysis {
namespace {

bool is_gated(const Change& change) { return change.who.kind != Kind::reference; }

bool is_testable(const Change& change) {
  return is_gated(change) && change.speed_up && change.speed_up->log_ratio.has_error();
}

// To fail, an estimate must pass the threshold by the test's own reach, and 19 times in 20 it falls short of
// the truth by less than a one-sided 95% interval. Drift counts in both, as it may hide a slowdown or feign
// one.
double detectable_slowdown(const Estimate& log_ratio, double percent, double tests) {
  const double reach = log_ratio.half_width(2 * kSignificance / tests);
  return std::expm1(std::log1p(percent / 100) + reach + log_ratio.half_width(2 * kSignificance));
}

// What the test of one of its inputs is corrected by, beyond the number of changes.
double tests_by_input(const Change& change) {
  return static_cast<double>(change.by_input.size()) / kShareOfASecondTest;
}

// The mean dilutes a slowdown of one input, so that is left to the input's own test. A slowdown of all
// inputs is caught by either test.
void find_detectable(Change& change, double percent, double tests) {
  if (is_testable(change))
    change.detectable = detectable_slowdown(change.speed_up->log_ratio, percent, tests);
  for (const auto& [input, estimate] : change.by_input) {
    if (!estimate.has_error()) continue;
    const double slowdown = detectable_slowdown(estimate, percent, tests * tests_by_input(change));
    change.detectable_on_one_input = std::max(slowdown, change.detectable_on_one_input.value_or(0));
  }
  if (change.detectable && change.detectable_on_one_input)
    change.detectable = std::min(change.detectable, change.detectable_on_one_input);
}

// The input that is most surely slower than `limit`, and its p-value, corrected for the number of inputs.
std::pair<double, Seed> slowest_input(const Change& change, double limit) {
  std::pair<double, Seed> slowest{1, {}};
  const double tests = tests_by_input(change);
  for (const auto& [input, estimate] : change.by_input) {
    if (estimate.has_error()) slowest = std::min(slowest, {tests * estimate.p_below(limit), input});
  }
  return slowest;
}

// All but the test of its times.
GateResult result_of_statuses(const Change& change) {
  if (change.verdict.starts_with("newly ")) return GateResult::fails;
  if (!is_gated(change)) return GateResult::passes;
  const bool is_gone = !change.new_status && change.old_status != Status::skipped;
  const bool is_untested = change.old_seconds && change.new_seconds && !is_testable(change);
  return is_gone || is_untested || change.outdated ? GateResult::not_shown : GateResult::passes;
}

// The test is against the threshold itself, and corrected over the whole study, which has one exit status.
void test_times(std::vector<Change>& changes, double percent) {
  const double limit = -std::log1p(percent / 100);
  std::vector<Change*> tested;
  std::vector<double> p_values;
  for (Change& change : changes) {
    if (!is_gated(change) || !change.speed_up || change.outdated) continue;
    const double of_mean = is_testable(change) ? change.speed_up->p_below(limit) : 1;
    const auto [of_input, input] = slowest_input(change, limit);
    if (of_input < of_mean) change.slow_input = input;
    tested.push_back(&change);
    p_values.push_back(std::min(of_mean, of_input));
  }
  p_values = holm_adjusted(p_values);
  for (std::size_t i = 0; i < tested.size(); ++i) {
    Change& change = *tested[i];
    find_detectable(change, percent, static_cast<double>(tested.size()));
    if (p_values[i] < kSignificance) {
      change.gate = GateResult::fails;
      change.verdict = "regression";
    } else if (is_testable(change) && change.speed_up->log_ratio.value < limit) {
      change.gate = GateResult::not_shown;
      change.verdict = "inconclusive";
    }
  }
}

// Empty where a time was tested, or would have been on a quiet machine.
std::string why_untested(std::vector<Change> changes) {
  const auto counts = [](const Change& change) {
    return is_testable(change) || (is_gated(change) && change.preempted);
  };
  if (std::any_of(changes.begin(), changes.end(), counts)) return "";
  const auto none_is_left_after = [&](auto useless) {
    std::erase_if(changes, useless);
    return changes.empty();
  };
  if (none_is_left_after(
          [](const Change& change) { return !is_gated(change) || !change.old_status || !change.new_status; }))
    return "the two sides share no case with the same variant and thread count";
  if (none_is_left_after([](const Change& change) { return !change.old_seconds || !change.new_seconds; }))
    return "no variant has a time on both sides";
  if (none_is_left_after([](const Change& change) { return !change.speed_up; }))
    return "the two sides have no seed in common";
  return fmt::format(
      "the two sides have too few samples in common; a test needs {0} seeds, or one input and {0} rounds",
      kMinUnits);
}

}  // namespace

std::string_view name_of(GateResult result) {
  constexpr std::array<std::string_view, 4> kNames{"passes", "not shown", "fails", "refused"};
  return kNames.at(static_cast<std::size_t>(result));
}

std::optional<double> Comparison::detectable() const {
  std::optional<double> largest;
  for (const Change& change : changes) largest = std::max(largest, change.detectable);
  return largest;
}

std::int64_t Comparison::count(GateResult result) const {
  return std::ranges::count(changes, result, &Change::gate);
}

Comparison apply_gate(Comparison comparison, double percent) {
  comparison.fail_above_percent = percent;
  for (Change& change : comparison.changes) {
    change.gate = result_of_statuses(change);
    if (change.outdated && change.gate == GateResult::not_shown) change.verdict = "earlier binary";
  }
  test_times(comparison.changes, percent);
  comparison.gate = comparison.is_unfinished ? GateResult::not_shown : GateResult::passes;
  for (const Change& change : comparison.changes) comparison.gate = std::max(comparison.gate, change.gate);
  comparison.refusal = comparison.unfair;
  if (comparison.refusal.empty() && comparison.gate != GateResult::fails)
    comparison.refusal = why_untested(comparison.changes);
  if (!comparison.refusal.empty()) comparison.gate = GateResult::refused;
  return comparison;
}

std::optional<Comparison> gate_of_builds(const Analysis& analysis, double percent) {
  for (Comparison comparison : analysis.builds) {
    if (comparison.build != kGatedBuild) continue;
    comparison.is_unfinished = analysis.is_unfinished;
    comparison.warnings = analysis.sample_warnings;
    return apply_gate(std::move(comparison), percent);
  }
  return std::nullopt;
}

}  // namespace gridfront::bench::analysis

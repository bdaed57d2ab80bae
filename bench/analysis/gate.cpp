#include "analysis/gate.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/pairing.hpp"
#include "analysis/precision.hpp"
#include "analysis/warnings.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::analysis {
namespace {

Change make_change(const Case& where, const Entry* before, const Entry* after) {
  Change change{where.workload, where.shape, (after != nullptr ? after : before)->who};
  if (before != nullptr) change.old_status = before->status;
  if (after != nullptr) change.new_status = after->status;
  if (change.old_status == Status::ok) change.old_seconds = before->median_seconds;
  if (change.new_status == Status::ok) change.new_seconds = after->median_seconds;
  return change;
}

bool inputs_differ(const Case& before, const Case& after) {
  return std::any_of(before.inputs.begin(), before.inputs.end(), [&](const auto& input) {
    const auto match = after.inputs.find(input.first);
    return match != after.inputs.end() && !input.second.hash.empty() && !match->second.hash.empty() &&
           match->second.hash != input.second.hash;
  });
}

void pair_up(const std::vector<Case>& old_cases, const std::vector<Case>& new_cases, Comparison& comparison) {
  struct BothRuns {
    const Case* before = nullptr;
    const Case* after = nullptr;
  };
  std::map<std::tuple<WorkloadId, double, std::int64_t>, BothRuns> pairs;
  for (const Case& one : old_cases) pairs[{one.workload, one.cells(), one.shape.rows}].before = &one;
  for (const Case& one : new_cases) pairs[{one.workload, one.cells(), one.shape.rows}].after = &one;

  const Case absent;
  std::vector<std::string> changed_inputs;
  for (const auto& [key, sides] : pairs) {
    const Case& before = sides.before != nullptr ? *sides.before : absent;
    const Case& after = sides.after != nullptr ? *sides.after : absent;
    for (const Entry& entry : before.entries) {
      const Entry* later = after.find(entry.who);
      Change& change = comparison.changes.emplace_back(make_change(before, &entry, later));
      if (later != nullptr) change.speed_up = speed_up_between_runs(entry.timings, later->timings);
    }
    for (const Entry& entry : after.entries) {
      if (before.find(entry.who) == nullptr)
        comparison.changes.push_back(make_change(after, nullptr, &entry));
    }
    if (inputs_differ(before, after)) changed_inputs.push_back(before.label());
  }
  if (!changed_inputs.empty()) {
    comparison.warnings.push_back("changed input: the two runs timed different grids for " +
                                  first_few(changed_inputs));
  }
}

void pair_builds(const Case& measured, std::vector<Change>& changes) {
  for (const Entry& entry : measured.entries) {
    if (!entry.who.in_process()) continue;
    if (entry.who.build().empty()) {
      const Entry* old = measured.find(
          {fmt::format("{}@{}", entry.who.variant, kGatedBuild), entry.who.ranks, entry.who.threads});
      if (old != nullptr && !old->who.in_process()) old = nullptr;
      Change& change = changes.emplace_back(make_change(measured, old, &entry));
      if (old != nullptr) change.speed_up = speed_up_in(measured, entry, *old);
    } else if (entry.who.build() == kGatedBuild && measured.find(entry.who.in_this_build()) == nullptr) {
      changes.emplace_back(make_change(measured, &entry, nullptr)).who = entry.who.in_this_build();
    }
  }
}

// A time-out where the old run had none to compare with is no news: it may have been skipped there.
bool newly_broken(const Change& change) {
  if (change.new_status == change.old_status) return false;
  return change.new_status == Status::wrong || change.new_status == Status::crashed ||
         (change.new_status == Status::timeout && change.old_status == Status::ok);
}

std::string plain_verdict(const Change& change) {
  if (!change.new_status) return "only in old";
  const std::string status(name_of(*change.new_status));
  if (newly_broken(change)) return "newly " + status;
  if (!change.old_status) return "only in new";
  if (change.new_status != change.old_status) return "now " + status;
  if (change.new_status != Status::ok) return "still " + status;
  return change.speed_up ? std::string(name_of(change.speed_up->verdict)) : "no common seed";
}

bool is_testable(const Change& change) {
  return change.speed_up && change.speed_up->log_ratio.has_error() && change.who.kind != Kind::reference;
}

// To fail, an estimate must pass the threshold by the test's own reach, and 19 times in 20 it falls short of
// the truth by less than a one-sided 95% interval.
double detectable_slowdown(const Estimate& log_ratio, double percent, std::size_t tests) {
  const double reach = log_ratio.half_width(2 * kSignificance / static_cast<double>(tests));
  return std::expm1(std::log1p(percent / 100) + reach + log_ratio.half_width(2 * kSignificance));
}

// The test is against the threshold itself, and corrected over the whole study, which has one exit status.
void apply_threshold(std::vector<Change>& changes, double percent) {
  const double limit = -std::log1p(percent / 100);
  std::vector<Change*> tested;
  std::vector<double> p_values;
  for (Change& change : changes) {
    change.fails = newly_broken(change);
    if (!is_testable(change)) continue;
    tested.push_back(&change);
    p_values.push_back(change.speed_up->log_ratio.p_below(limit));
  }
  p_values = holm_adjusted(p_values);
  for (std::size_t i = 0; i < tested.size(); ++i) {
    tested[i]->detectable = detectable_slowdown(tested[i]->speed_up->log_ratio, percent, tested.size());
    tested[i]->fails = p_values[i] < kSignificance;
    if (tested[i]->speed_up->log_ratio.value < limit)
      tested[i]->verdict = tested[i]->fails ? "regression" : "inconclusive";
  }
}

std::string why_untested(std::vector<Change> changes) {
  if (std::any_of(changes.begin(), changes.end(), is_testable)) return "";
  const auto none_is_left_after = [&](auto useless) {
    std::erase_if(changes, useless);
    return changes.empty();
  };
  if (none_is_left_after([](const Change& change) {
        return change.who.kind == Kind::reference || !change.old_status || !change.new_status;
      })) {
    return "the two sides share no case with the same variant and thread count";
  }
  if (none_is_left_after([](const Change& change) { return !change.old_seconds || !change.new_seconds; }))
    return "no variant has a time on both sides";
  if (none_is_left_after([](const Change& change) { return !change.speed_up; }))
    return "the two sides have no seed in common";
  return fmt::format(
      "the two sides have too few samples in common; a test needs {0} seeds, or one input and {0} rounds",
      kMinUnits);
}

void judge_changes(Comparison& comparison) {
  std::vector<SpeedUp*> family;
  for (Change& change : comparison.changes) {
    if (change.speed_up) family.push_back(&*change.speed_up);
  }
  judge_family(family);
  for (Change& change : comparison.changes) change.verdict = plain_verdict(change);
  if (comparison.fail_above_percent) apply_threshold(comparison.changes, *comparison.fail_above_percent);
  comparison.untested = why_untested(comparison.changes);
  if (!comparison.untested.empty())
    comparison.warnings.push_back("no time was tested: " + comparison.untested);
}

Comparison compare_cases(const std::vector<Case>& before, const std::vector<Case>& after,
                         std::optional<double> fail_above_percent) {
  Comparison comparison{.fail_above_percent = fail_above_percent};
  pair_up(before, after, comparison);
  judge_changes(comparison);
  return comparison;
}

}  // namespace

Recording load_recording(const Folder& folder) {
  if (!std::filesystem::is_directory(folder.root)) {
    throw InputError(folder.root.string() + " is not a folder; name the folder that a sweep wrote");
  }
  if (!std::filesystem::is_regular_file(folder.samples())) {
    throw InputError(folder.root.string() + " is not a result folder: it has no samples.csv");
  }
  Recording run = read_recording(folder);
  if (run.samples.empty()) throw InputError(folder.samples().string() + " has no rows");
  return run;
}

std::optional<double> Comparison::detectable() const {
  std::optional<double> largest;
  for (const Change& change : changes) largest = std::max(largest, change.detectable);
  return largest;
}

std::int64_t Comparison::failures() const {
  return std::count_if(changes.begin(), changes.end(), [](const Change& change) { return change.fails; });
}

Comparison compare_runs(const Recording& old_run, const Recording& new_run,
                        std::optional<double> fail_above_percent) {
  const std::vector<Case> before = sort_into_cases(old_run.samples);
  const std::vector<Case> after = sort_into_cases(new_run.samples);
  Comparison comparison = compare_cases(before, after, fail_above_percent);
  comparison.differences = differences_between(old_run.environment, new_run.environment);
  for (const std::string& warning : find_warnings(before, old_run.environment)) {
    comparison.warnings.push_back("old run: " + warning);
  }
  for (const std::string& warning : find_warnings(after, new_run.environment)) {
    comparison.warnings.push_back("new run: " + warning);
  }
  return comparison;
}

Comparison compare_builds(const Recording& run, std::optional<double> fail_above_percent) {
  const std::vector<Case> cases = sort_into_cases(run.samples, stopping_of(run.environment));
  Comparison comparison{.fail_above_percent = fail_above_percent, .sides = Sides::two_builds};
  for (const Case& measured : cases) pair_builds(measured, comparison.changes);
  if (std::none_of(comparison.changes.begin(), comparison.changes.end(),
                   [](const Change& change) { return change.old_status.has_value(); })) {
    throw InputError(fmt::format(
        "this folder has no rows of a build named '{}': sweep with --against PROGRAM, or name two folders: "
        "compare OLD NEW --fail-above PERCENT",
        kGatedBuild));
  }
  judge_changes(comparison);
  comparison.differences = differences_from_build(run.environment, std::string(kGatedBuild));
  for (const std::string& warning : find_warnings(cases, run.environment))
    comparison.warnings.push_back(warning);
  return comparison;
}

Comparison compare_with_itself(const Recording& run, std::optional<double> fail_above_percent) {
  std::vector<Sample> odd;
  std::vector<Sample> even;
  for (const Sample& sample : run.samples) {
    if (sample.status == Status::ok) (sample.repetition % 2 != 0 ? odd : even).push_back(sample);
  }
  if (even.empty()) throw InputError("a self-check needs a sweep with at least 2 timed repetitions");
  Comparison comparison = compare_cases(sort_into_cases(odd), sort_into_cases(even), fail_above_percent);
  comparison.sides = Sides::odd_and_even_rounds;
  return comparison;
}

}  // namespace gridfront::bench::analysis

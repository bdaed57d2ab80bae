// Pairs each variant with itself, in two runs or two builds. gate.cpp judges the pairs.
#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <sstream>
#include <tuple>

#include "analysis/analysis.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::analysis {
namespace {

MachineFacts facts_of(const RecordedEnvironment& environment) {
  MachineFacts facts = facts_of_machines(environment);
  std::vector<std::string> ids;
  for (const auto& [id, machine] : environment.machines) ids.push_back(id);
  facts.insert({{"machine", join(ids, " / ")},
                {"study_hash", environment.study_hash},
                {"binary_hash", environment.binary_hash}});
  return facts;
}

std::string words_only_in(const std::string& text, const std::string& other) {
  const auto words_of = [](const std::string& list) {
    std::istringstream stream(list);
    return std::vector<std::string>(std::istream_iterator<std::string>(stream), {});
  };
  const std::vector<std::string> others = words_of(other);
  std::vector<std::string> words = words_of(text);
  std::erase_if(words,
                [&](const std::string& word) { return std::count(others.begin(), others.end(), word) > 0; });
  return join(words, " ");
}

EnvironmentDifference without_common_words(const EnvironmentDifference& whole) {
  constexpr std::size_t kReadableLength = 100;
  const bool is_list = whole.fact == "shared_libraries" ||
                       std::min(whole.old_value.size(), whole.new_value.size()) > kReadableLength;
  if (!is_list) return whole;
  const EnvironmentDifference brief{whole.fact, words_only_in(whole.old_value, whole.new_value),
                                    words_only_in(whole.new_value, whole.old_value)};
  return brief.old_value == brief.new_value ? whole : brief;  // equal where only the order changed
}

std::vector<EnvironmentDifference> differences_of(MachineFacts before, MachineFacts after) {
  for (const auto& [name, value] : after) before.try_emplace(name);
  std::vector<EnvironmentDifference> differences;
  for (const auto& [name, value] : before) {
    if (value != after[name]) differences.push_back(without_common_words({name, value, after[name]}));
  }
  return differences;
}

// Only the facts that were recorded of the build.
std::vector<EnvironmentDifference> differences_from_build(const RecordedEnvironment& environment,
                                                          const std::string& build) {
  const MachineFacts theirs = facts_of_build(environment, build);
  MachineFacts ours = facts_of(environment);
  std::erase_if(ours, [&](const auto& fact) { return !theirs.contains(fact.first); });
  return differences_of(theirs, ours);
}

// Empty unless exactly one of the two is known to be a debug build.
std::string unlike_builds(const MachineFacts& before, const MachineFacts& after) {
  if (before.empty() || after.empty() || is_debug_build(before) == is_debug_build(after)) return "";
  return fmt::format("only the {} side is unoptimised or has sanitizers; build both for Release",
                     is_debug_build(before) ? "old" : "new");
}

Change make_change(const Case& where, const Entry* before, const Entry* after) {
  const Entry& named = after != nullptr ? *after : *before;
  Change change{where.workload, where.shape, named.who, named.team()};
  if (before != nullptr) change.old_status = before->status;
  if (after != nullptr) change.new_status = after->status;
  if (change.old_status == Status::ok) change.old_seconds = before->median_seconds;
  if (change.new_status == Status::ok) change.new_seconds = after->median_seconds;
  change.preempted = before != nullptr && after != nullptr && (before->preempted || after->preempted);
  change.outdated = after != nullptr && after->outdated;
  return change;
}

std::string plain_verdict(const Change& change) {
  if (!change.new_status) return "only in old";
  const Status status = *change.new_status;
  // A time-out where the old side had no time either is no news: it may have been skipped there.
  const bool is_broken = status == Status::wrong || status == Status::crashed ||
                         (change.old_status == Status::ok && change.who.kind != Kind::reference);
  if (change.old_status != status && is_broken) return fmt::format("newly {}", name_of(status));
  if (!change.old_status) return "only in new";
  if (change.old_status != status) return fmt::format("now {}", name_of(status));
  if (status != Status::ok) return fmt::format("still {}", name_of(status));
  if (change.preempted) return std::string(name_of(Verdict::undecided));
  return change.speed_up ? std::string(name_of(change.speed_up->verdict)) : "no common seed";
}

void judge_changes(std::vector<Change>& changes, double close_tie = kCloseTie) {
  std::vector<SpeedUp*> family;
  for (Change& change : changes) {
    if (change.speed_up) family.push_back(&*change.speed_up);
  }
  judge_family(family, Base::named_beforehand, close_tie);
  for (Change& change : changes) change.verdict = plain_verdict(change);
}

std::map<Seed, Estimate> log_seconds_by_input(const Entry& entry) {
  std::map<Seed, std::vector<double>> logs;
  for (const auto& [input, timings] : entry.timings) logs[input] = log_seconds_of(timings);
  return estimate_means(logs);
}

Change change_between_runs(const Case& where, const Entry& before, const Entry& after, Sides sides) {
  // An input's rounds may all lie in one busy spell, which a mean over inputs dilutes.
  constexpr double kDriftsOfOneInput = 3;
  const double noise = std::max(before.timing_noise, after.timing_noise).value_or(0);
  const double drift = sides == Sides::two_runs ? kDriftBetweenRuns + noise : 0;
  Change change = make_change(where, &before, &after);
  change.speed_up = speed_up_between_runs(before, after, drift);
  if (!change.speed_up || where.by_round()) return change;
  const std::map<Seed, Estimate> later = log_seconds_by_input(after);
  for (const auto& [input, earlier] : log_seconds_by_input(before)) {
    if (!later.contains(input)) continue;
    change.by_input[input] = estimate_difference(earlier, later.at(input));
    change.by_input[input].drift = kDriftsOfOneInput * drift;
  }
  return change;
}

// In order of name, which unlike their rank is the same in every run.
std::vector<const Entry*> picked_by_name(const Case& measured) {
  std::vector<const Entry*> entries;
  for (const Entry& entry : measured.entries) entries.push_back(&entry);
  std::ranges::sort(entries, std::less(), &Entry::who);
  return entries;
}

Comparison compare_cases(const Analysis& old_run, const Analysis& new_run, Sides sides) {
  const Case absent;
  struct BothRuns {
    const Case* before = nullptr;
    const Case* after = nullptr;
  };
  std::map<std::tuple<WorkloadId, double, std::int64_t>, BothRuns> pairs;
  for (const Case& one : old_run.cases) pairs[{one.workload, one.cells(), one.shape.rows}].before = &one;
  for (const Case& one : new_run.cases) pairs[{one.workload, one.cells(), one.shape.rows}].after = &one;

  Comparison comparison{sides};
  std::vector<std::string> changed_inputs;
  for (const auto& [key, both] : pairs) {
    const Case& before = both.before != nullptr ? *both.before : absent;
    const Case& after = both.after != nullptr ? *both.after : absent;
    for (const Entry* entry : picked_by_name(before)) {
      const Entry* later = after.find(entry->who);
      comparison.changes.push_back(later != nullptr ? change_between_runs(before, *entry, *later, sides)
                                                    : make_change(before, entry, nullptr));
    }
    for (const Entry* entry : picked_by_name(after)) {
      if (before.find(entry->who) == nullptr)
        comparison.changes.push_back(make_change(after, nullptr, entry));
    }
    if (inputs_differ(before, after)) changed_inputs.push_back(before.label());
  }
  if (!changed_inputs.empty()) {
    comparison.unfair = "the two runs timed different grids for " + first_few(changed_inputs);
    comparison.warnings.push_back("changed input: " + comparison.unfair);
  }
  judge_changes(comparison.changes, kCloseTie + (sides == Sides::two_runs ? kDriftBetweenRuns : 0));
  return comparison;
}

bool is_in_python(const Entry& entry, const RecordedEnvironment& environment) {
  const MachineFacts facts = facts_of_build(environment, entry.who.build());
  return facts.contains("compiler") && facts.at("compiler").starts_with("CPython");
}

// A Python function may well be called `naive` or `frontier`, and is no earlier form of the built-in one.
std::vector<const Entry*> successors_of(const Entry& old, const Case& measured,
                                        const RecordedEnvironment& environment) {
  const ContenderId own = old.who.in_this_build();
  std::vector<const Entry*> others;
  for (const Entry& entry : measured.entries) {
    const bool is_namesake = &entry != &old && entry.who.in_process() && entry.who.in_this_build().is(own);
    if (is_namesake && old.who.build() == kGatedBuild) others.push_back(&entry);
  }
  const Entry* found = measured.find(own);
  if (found == nullptr || !found->who.in_process()) return others;
  std::erase_if(others, [&](const Entry* other) {
    return !is_in_python(old, environment) || !is_in_python(*other, environment);
  });
  return others.empty() ? std::vector{found} : others;
}

std::vector<Change> changes_from_build(const Case& measured, const std::string& build,
                                       const RecordedEnvironment& environment) {
  std::vector<Change> changes;
  const auto add = [&](const Entry* before, const Entry* after) {
    if ((before == nullptr || !before->is_picked) && (after == nullptr || !after->is_picked)) return;
    Change& change = changes.emplace_back(make_change(measured, before, after));
    if (after == nullptr) change.who = before->who.in_this_build();
    if (before == nullptr || after == nullptr) return;
    change.speed_up = speed_up_in(measured, *after, *before);
    if (!measured.by_round()) change.by_input = estimate_means(log_speed_ups_by_round(*after, *before));
  };
  std::set<const Entry*> paired;
  for (const Entry& entry : measured.entries) {
    if (!entry.who.in_process() || entry.who.build() != build) continue;
    const std::vector<const Entry*> successors = successors_of(entry, measured, environment);
    for (const Entry* successor : successors) add(&entry, successor);
    if (successors.empty()) add(&entry, nullptr);
    paired.insert(successors.begin(), successors.end());
  }
  for (const Entry& entry : measured.entries) {
    if (entry.who.in_process() && entry.who.build().empty() && !paired.contains(&entry)) add(nullptr, &entry);
  }
  return changes;
}

Comparison compare_with_build(std::vector<Case>& cases, const std::string& build,
                              const RecordedEnvironment& environment) {
  Comparison comparison{.sides = Sides::two_builds, .build = build};
  bool meets_this_program = false;
  for (Case& measured : cases) {
    std::vector<Change> changes = changes_from_build(measured, build, environment);
    judge_changes(changes);
    for (const Change& change : changes) {
      comparison.changes.push_back(change);
      if (!change.old_seconds || !change.new_seconds) continue;
      if (comparison.unfair.empty())
        comparison.unfair = unlike_builds(facts_of_build(environment, build),
                                          facts_of_build(environment, change.who.build()));
      if (!change.who.build().empty()) continue;
      for (Entry& old : measured.entries) {
        if (old.who.build() == build && old.who.in_this_build().is(change.who))
          old.of_this_build = change.speed_up;
      }
      meets_this_program = true;
    }
  }
  if (meets_this_program) comparison.differences = differences_from_build(environment, build);
  return comparison;
}

}  // namespace

Comparison compare_runs(const Analysis& before, const Analysis& after) {
  Comparison comparison = compare_cases(before, after, Sides::two_runs);
  for (const Change& change : comparison.changes) {
    if (!comparison.unfair.empty() || !change.speed_up || change.who.kind == Kind::external) continue;
    comparison.unfair = unlike_builds(facts_of_build(before.environment, change.who.build()),
                                      facts_of_build(after.environment, change.who.build()));
  }
  // Unlike shards would be compared on only the seeds that they share.
  const auto share_of = [](const Analysis& run) { return run.environment.shard.value_or(Shard{}); };
  comparison.is_unfinished =
      before.is_unfinished || after.is_unfinished || share_of(before) != share_of(after);
  comparison.differences = differences_of(facts_of(before.environment), facts_of(after.environment));
  for (const std::string& warning : before.sample_warnings)
    comparison.warnings.push_back("old run: " + warning);
  for (const std::string& warning : after.sample_warnings)
    comparison.warnings.push_back("new run: " + warning);
  return comparison;
}

Comparison compare_rounds(const Analysis& odd, const Analysis& even) {
  return compare_cases(odd, even, Sides::odd_and_even_rounds);
}

std::vector<Comparison> compare_builds(std::vector<Case>& cases, const RecordedEnvironment& environment) {
  std::set<std::string> builds;
  for (const auto& [measured, entry] : rows_of(cases)) builds.insert(entry->who.build());
  builds.erase("");
  std::vector<Comparison> comparisons;
  for (const std::string& build : builds)
    comparisons.push_back(compare_with_build(cases, build, environment));
  return comparisons;
}

}  // namespace gridfront::bench::analysis

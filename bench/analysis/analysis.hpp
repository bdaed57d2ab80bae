// The conclusions of one sweep, each worked out once. Tables, sentences and figures only show them.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "analysis/cases.hpp"
#include "analysis/gate.hpp"
#include "analysis/pairing.hpp"
#include "results/environment.hpp"

namespace gridfront::bench::analysis {

// The cases of one workload, from the smallest grid up.
using Series = std::span<const Case>;

// What a row of summary.csv is about.
struct EntryRow {
  const Case* ranked = nullptr;
  const Entry* entry = nullptr;
};

using EntryRows = std::vector<EntryRow>;

EntryRows rows_of(std::span<const Case> cases);

// The stretches of `items` that have one key.
template <class Item, class KeyOf>
std::vector<std::span<Item>> split_by(std::span<Item> items, KeyOf key_of) {
  std::vector<std::span<Item>> stretches;
  for (std::size_t first = 0, end = 1; end <= items.size(); ++end) {
    if (end < items.size() && std::invoke(key_of, items[end]) == std::invoke(key_of, items[first])) continue;
    stretches.push_back(items.subspan(first, end - first));
    first = end;
  }
  return stretches;
}

// How often one was the fastest, or could not be told from it.
struct Leads {
  int wins = 0;
  int ties = 0;
  int undecided = 0;
};

struct OverallEntry {
  ContenderId who;
  int rank = 0;
  int finished = 0;  // cases in which it has a time
  Leads leads;
  std::set<int> threads_used;

  // The geometric mean over the cases that both it and the baseline finished. The interval is for these very
  // cases, measured again; it says nothing of others.
  std::optional<Range> speed_up;
  int averaged = 0;

  // The gravest failure, or else the lowest speed-up.
  const Case* worst_case = nullptr;
  Status worst_status = Status::ok;
  std::optional<double> worst_speed_up;

  // Its time over the best time, for each case that it finished, from the lowest up: its performance profile.
  std::vector<double> times_best;

  std::string team() const { return who.team(threads_used); }
  std::string label() const { return who.label(threads_used); }
};

// One ranking over the cases of a kernel and task. Weak scaling is in none, as no case of it has all entries.
struct OverallRanking {
  Kernel kernel = Kernel::tomato;
  Task task = Task::answer;
  bool external = false;  // external programs are timed as whole processes, and so ranked apart
  ContenderId baseline;   // on its fewest threads
  bool same_threads = false;
  int cases = 0;                              // without those of the next two lists
  std::vector<const Case*> ranked_cases;      // those
  std::vector<std::string> degenerate;        // each with its reason
  std::vector<std::string> preempted;         // cases in which some entry was
  std::vector<std::string> without_baseline;  // cases that count for wins and profiles, but in no mean

  // By the number of cases finished and then by speed, so that failing a hard case never pays.
  std::vector<OverallEntry> entries;

  Leads of_first_variant;  // on whichever thread count

  // The best entry of another variant, or else the second, and the verdict on it against the first.
  std::size_t runner_up = 0;
  Verdict runner_up_verdict = Verdict::too_few;

  ContenderId baseline_of(const ContenderId& who) const;
  std::string subject() const;  // "tomato (task answer)"
};

// Its parts point into `cases`, so it can be moved but not copied.
struct Analysis {
  Analysis() = default;
  Analysis(Analysis&&) = default;
  Analysis& operator=(Analysis&&) = default;

  // Each case's entries come fastest first, then those that failed; then likewise the external programs;
  // then the reference rows.
  std::vector<Case> cases;
  std::vector<OverallRanking> overall;
  std::vector<Comparison> builds;  // one for each other build
  std::string baseline;            // the one that was asked for, unless no case has it
  RecordedEnvironment environment;
  bool is_unfinished = false;
  std::vector<std::string> sample_warnings;
  std::vector<std::string> warnings;  // those, and any about the baseline

  std::vector<Series> series() const { return split_by(std::span(cases), &Case::workload); }
};

inline constexpr const char* kDefaultBaseline = "frontier";

struct AnalysisOptions {
  bool same_threads = false;  // set each entry against the baseline on as many threads, not on its fewest

  // Which entries to rank and show; all, where empty. The others still serve as baselines and limits.
  std::function<bool(const Case&, const Entry&)> picks;

  std::map<std::string, std::string> labels;  // what to call a variant or a workload
};

// Where `baseline` has no time for a kernel and task, kDefaultBaseline or else the first serial variant by
// name stands in, with a warning.
Analysis analyse(const std::vector<Sample>& samples, const std::string& baseline,
                 RecordedEnvironment environment = {}, const AnalysisOptions& options = {});

// Whether both cases have a fastest entry, and no variant is first or level with the first in both.
bool lead_changes(const Case& first, const Case& second);

// "winner", "tie", "undecided", "slower", "too few samples", "timeout" and so on.
std::string_view verdict_of(const Entry& entry);

// What a sweep should add to these rows, which may hold several tasks of one workload and size: nothing,
// rounds or seeds.
Need what_is_needed(const std::vector<Sample>& rows, const std::string& baseline, double percent,
                    bool can_add_seeds);

// What was recorded of another build, or for no name of this program. Empty where nothing was.
MachineFacts facts_of_build(const RecordedEnvironment& environment, const std::string& build);

// Those of all the machines that measured, as "a / b" where they differ.
MachineFacts facts_of_machines(const RecordedEnvironment& environment);

// Of the machines that measured; empty where that was not recorded.
std::optional<std::int64_t> fewest_cores(const RecordedEnvironment& environment);

// Whether any part of the program is unoptimised or has sanitizers.
bool is_debug_build(const MachineFacts& facts);

// Why the case's input gives its variants next to nothing to do, as "seed 2 has the answer -1"; else empty.
std::optional<std::string> degenerate_input(const Case& measured);

// "a; b; c; and 4 more"
std::string first_few(const std::vector<std::string>& items, std::size_t most = 4);

// Steps of analyse(), each in a file of its own.
void rank_case(Case& ranked);
std::vector<Tuning> tunings_of(const Case& ranked);
std::vector<OverallRanking> rank_overall(const std::vector<Case>& cases);

// The intervals that count are each entry's speed-up over the baseline and over its other builds; in a case
// without the baseline, over the first entry by name; and for an entry that is alone, its time.
// Empty where no entry has a time.
std::optional<Precision> precision_of(const Case& measured, const std::string& baseline, double percent);

// Each warning starts with its kind, such as "noisy run: ". One of a kind names several cases.
std::vector<std::string> find_warnings(const std::vector<Case>& cases,
                                       const RecordedEnvironment& environment);

// It needs all the folder's cases and entries, so it is not among those.
std::optional<std::string> unfinished_warning(const std::vector<Case>& cases,
                                              const RecordedEnvironment& environment);

}  // namespace gridfront::bench::analysis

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

  std::vector<Series> series() const;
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

// The fastest entry that ran in the sweep's own process, with those that the data cannot tell from it.
std::vector<const Entry*> leaders_of(const Case& ranked);

// Whether the two cases have leaders, and no variant is among the leaders of both.
bool lead_changes(const Case& first, const Case& second);

// "winner", "tie", "undecided", "slower", "too few samples", "timeout" and so on.
std::string_view verdict_of(const Entry& entry);

// Steps of analyse(), each in a file of its own.
void rank_case(Case& ranked);
std::vector<Tuning> tunings_of(const Case& ranked);
std::vector<OverallRanking> rank_overall(const std::vector<Case>& cases);

}  // namespace gridfront::bench::analysis

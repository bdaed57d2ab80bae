// The conclusions of one sweep: each case ranked, with speed-ups, growth and parallel efficiency.
#pragma once

#include <span>

#include "analysis/cases.hpp"
#include "analysis/pairing.hpp"
#include "results/environment.hpp"

namespace gridfront::bench::analysis {

// The cases of one workload, from the smallest grid up.
using Series = std::span<const Case>;

struct OverallEntry {
  ContenderId who;
  int rank = 0;
  int finished = 0;  // cases in which it has a time
  int wins = 0;
  int ties = 0;  // for the lead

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
};

// One ranking over all the cases of a kernel and task. Weak scaling is in none, as no case of it has all
// entries.
struct OverallRanking {
  Kernel kernel = Kernel::tomato;
  Task task = Task::answer;
  bool external = false;  // external programs are timed as whole processes, and so ranked apart
  ContenderId baseline;
  int cases = 0;                              // without the degenerate ones
  std::vector<std::string> degenerate;        // each with its reason
  std::vector<std::string> without_baseline;  // cases that count for wins and profiles, but in no mean

  // By the number of cases finished and then by speed-up, so that failing a hard case never pays.
  std::vector<OverallEntry> entries;

  std::string subject() const;  // "tomato (task answer)"
};

// Every conclusion, once. Its parts point into `cases`, so it can be moved but not copied.
struct Analysis {
  Analysis() = default;
  Analysis(Analysis&&) = default;
  Analysis& operator=(Analysis&&) = default;

  // Each case's entries come fastest first, then those that failed; then likewise the external programs;
  // then the reference rows.
  std::vector<Case> cases;
  std::vector<OverallRanking> overall;
  std::string baseline;
  RecordedEnvironment environment;
  std::vector<std::string> warnings;

  std::vector<Series> series() const;
};

// Where no row has `baseline`, the first variant by name stands in, with a warning.
Analysis analyse(const std::vector<Sample>& samples, const std::string& baseline,
                 RecordedEnvironment environment = {});

// The variants that could be a baseline, by name.
std::vector<std::string> baseline_choices(const std::vector<Sample>& samples);

// Throws InputError, listing the valid names, where the samples lack a baseline that the user named.
void require_baseline(const std::vector<Sample>& samples, const std::string& baseline);

// The fastest entry that ran in the sweep's own process, with those that the data cannot tell from it.
std::vector<const Entry*> leaders_of(const Case& ranked);

// Whether the two cases have leaders, and no variant is among the leaders of both.
bool lead_changes(const Case& first, const Case& second);

// "winner", "tie", "slower", "too few samples", "timeout" and so on.
std::string_view verdict_of(const Entry& entry);

// Steps of analyse(), which keeps what they give.
std::vector<Tuning> tunings_of(const Case& ranked);
std::vector<OverallRanking> rank_overall(const Analysis& analysis);

}  // namespace gridfront::bench::analysis

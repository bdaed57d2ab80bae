// Samples sorted into cases (a workload at one size) and, within a case, entries (a variant at one
// thread count). Nothing is ever pooled across either.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "analysis/ids.hpp"
#include "analysis/statistics.hpp"
#include "gridfront/forecast.hpp"

namespace gridfront::bench::analysis {

// An input's seed; empty for a file.
using Seed = std::optional<std::uint64_t>;

// One row's time.
struct Timing {
  int round = 1;
  double log_seconds = 0;
  int run = 1;
  int first_turn = 0;
  std::vector<double> log_turns;  // scaled so that their median is the row's time; empty where it took none
};

// One variant's times, each input's in order of round.
using Timings = std::map<Seed, std::vector<Timing>>;

std::vector<double> log_seconds_of(const std::vector<Timing>& timings);

// All the rounds of an input, or one of them.
struct Unit {
  Seed input;
  std::optional<int> round;

  bool operator<(const Unit& other) const {
    return std::tie(input, round) < std::tie(other.input, other.round);
  }
};

// An entry's time in a unit, free of what the machine did to all entries alike. It is counted from the time
// of the entry at the place `origin`, so only paces of one origin can be compared.
struct Pace {
  double log_time = 0;
  std::size_t origin = 0;
};

// What a variant did in its untimed runs, summed up over an entry's rows.
struct Work {
  std::string method;  // "tiles | queue" where inputs differ, the most frequent first

  // Means over the rows that have any, so that the phases add up.
  NamedNumbers phase_seconds;
  NamedNumbers tallies;
  NamedNumbers counters;
  std::vector<double> thread_shares;  // of the time in shared loops, the busiest thread first

  // Medians.
  std::optional<double> cells_touched;
  std::optional<double> touched_per_reached;
};

std::optional<double> number_named(const std::string& name, const NamedNumbers& numbers);

// Where an entry stands against the fastest of those that it is ranked with.
enum class Standing { unranked, alone, winner, tie, undecided, slower, too_few };

struct Entry {
  ContenderId who;
  Status status = Status::ok;  // the worst of its rows; times from only the lucky inputs would mislead
  std::string note;
  int rows = 0;
  int rows_with_status = 0;
  int duplicate_rows = 0;  // left out of everything else
  std::set<std::string> machines;
  std::set<int> runs;

  // These are set only where the status is ok.
  Timings timings;
  std::map<Unit, Pace> paces;
  double median_seconds = 0;
  Range seconds;                       // the geometric mean over the units
  std::optional<double> timing_noise;  // between rounds on one input, as a fraction
  std::optional<double> input_spread;  // between the inputs' medians, as a fraction
  std::optional<double> cpu_seconds;   // this and the next three are medians
  std::optional<double> peak_rss_bytes;
  std::optional<double> messages;
  std::optional<double> bytes_sent;
  std::optional<double> waiting_share;  // of the wall time, where it seems to have waited much for a core
  bool preempted = false;               // it waited so long that its times cannot be compared
  std::optional<int> threads_used;      // the fewest
  bool replayed = false;                // some row timed a single grid over and over
  Work work;
  Forecast forecast;  // its variant's, on whichever thread count: the mean over the inputs

  // These are filled in by analyse().
  bool is_picked = true;  // by --where
  bool outdated = false;  // it has rows from before the program was rebuilt
  int rank = 0;
  Standing standing = Standing::unranked;
  std::optional<double> tie_within;  // unless it won or lost: the largest difference that the data allow
  std::optional<SpeedUp> over_fastest;
  std::optional<SpeedUp> over_baseline;
  std::optional<SpeedUp> over_best_serial;
  std::optional<Range> over_one_worker;  // the same variant on one thread of one rank
  std::optional<SpeedUp> of_this_build;  // for another build's entry: this program's same variant over it
  std::optional<Range> weak_efficiency;  // where the grid grows with the workers; 1 on one worker
  std::optional<Estimate> growth;        // time goes as cells to this power, over the workload's sizes
  const Entry* limit = nullptr;          // the reference row with the nearest count of threads
  std::optional<Range> over_limit;       // its time as a multiple of that row's

  bool ok() const { return status == Status::ok; }
  std::string team() const;  // these three go by the threads that it used
  std::string label() const;
  std::int64_t workers_used() const { return std::int64_t{who.ranks} * threads_used.value_or(who.threads); }
  std::optional<Range> efficiency() const;
};

// The settings of one variant of one build, at one thread count, on one case. Other variants play no part.
struct Tuning {
  std::vector<const Entry*> settings;  // those with times, fastest first
  std::vector<const Entry*> failed;
  const Entry* untuned = nullptr;  // the setting that names no parameter, where it has times

  // The others that the data cannot tell from the best: those within kCloseTie of it, and the rest.
  std::vector<const Entry*> tied;
  std::vector<const Entry*> undecided;

  // Of picking the best setting, over `untuned` or else over the geometric mean of all settings. Each unit
  // (a seed, or a round of the only input) is scored with the setting that the other units pick, since the
  // lowest of several noisy times looks like a gain even where the parameter does nothing.
  std::optional<Range> gain;

  const Entry& best() const { return *settings.front(); }
  bool gain_is_shown() const { return gain && gain->low > 1 + kTieMargin; }
};

int severity(Status status);  // 0 for ok, and the most for wrong

// What the rows say about an input itself.
struct InputFacts {
  std::optional<std::int64_t> answer;
  std::optional<std::int64_t> steps;
  std::optional<std::int64_t> cells_reached;
  std::string hash;
};

// What would narrow a case's intervals to the precision that was asked for. No measuring narrows the drift.
enum class Need { nothing, less_drift, rounds, seeds };

std::string_view name_of(Need need);  // "reached", "limited by drift", "needs rounds" or "needs seeds"

struct Precision {
  double target = 0;             // these two are half-widths, as fractions
  std::optional<double> widest;  // empty where the samples give no interval
  Need need = Need::nothing;
  bool was_stopped = false;  // the sweep was, perhaps with budget left
};

// What ended the measuring.
enum class Stopping { as_planned, on_precision };

struct Case {
  WorkloadId workload;
  Shape shape;
  std::map<Seed, InputFacts> inputs;
  std::vector<Entry> entries;
  Stopping stopping = Stopping::as_planned;

  // These are filled in by analyse().
  std::vector<Entry> unpicked;  // not ranked or shown, but there to be set against
  std::string baseline;
  std::string external_baseline;  // empty where external programs have none
  bool same_threads = false;
  std::string best_serial;
  std::vector<const Entry*> rivals;  // of other variants, each once: those not shown slower than the fastest
  std::vector<Tuning> tunings;       // one for each variant that is here in several settings
  std::optional<Precision> precision;  // where the study asked for one

  double cells() const { return static_cast<double>(shape.rows) * static_cast<double>(shape.cols); }
  std::pair<Kernel, Task> kernel_and_task() const { return {workload.kernel, workload.task}; }
  bool by_round() const { return inputs.size() == 1; }
  std::string label() const;                // "tomato scatter walls=0.25, answer, 256×256"
  std::string label_within_kernel() const;  // "scatter walls=0.25, 256×256"
  std::optional<double> cells_per_second(const Entry& entry) const;

  // The mean of one value for each unit, with an error that allows for the way of stopping.
  Estimate mean_over_units(const std::vector<double>& values) const;

  // These look among the unpicked too, and give null where there is none.
  std::vector<const Entry*> all_entries() const;
  const Entry* find(const ContenderId& who) const;
  const Entry* on_fewest_threads(const std::string& variant) const;
  const Entry* baseline_of(const Entry& entry) const;
};

// Whether two runs of a case have different grids under one seed.
bool inputs_differ(const Case& before, const Case& after);

// Cases come in order of workload and then of size, and their entries in order of name.
std::vector<Case> sort_into_cases(const std::vector<Sample>& samples,
                                  Stopping stopping = Stopping::as_planned);

}  // namespace gridfront::bench::analysis

// Samples sorted into cases (a workload at one size) and, within a case, entries (a variant at one
// thread count). Nothing is ever pooled across either.
#pragma once

#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "analysis/ratio.hpp"
#include "analysis/work.hpp"
#include "results/sample.hpp"
#include "variant_name.hpp"

namespace gridfront::bench::analysis {

// What a row says of its workload and task.
struct WorkloadId {
  Kernel kernel = Kernel::tomato;
  Task task = Task::answer;
  std::string name;
  std::string params;

  bool operator==(const WorkloadId&) const = default;
  bool operator<(const WorkloadId& other) const;  // numbers within params go by their value

  std::map<std::string, std::string> parameters() const;
  bool grows_with_workers() const { return parameters().contains("size_per_thread"); }
  std::string label() const;  // "tomato scatter walls=0.25, answer"
};

// Whom an entry belongs to.
struct Entrant {
  std::string variant;
  int ranks = 1;
  int threads = 1;
  Kind kind = Kind::serial;

  bool operator<(const Entrant& other) const {
    return std::tie(variant, ranks, threads, kind) <
           std::tie(other.variant, other.ranks, other.threads, other.kind);
  }

  std::int64_t workers() const { return std::int64_t{ranks} * threads; }
  bool in_process() const { return kind != Kind::external && kind != Kind::reference; }
  std::string team() const;   // "2", or "2×4" for 2 ranks of 4 threads
  std::string label() const;  // "frontier", "frontier-omp (2 threads)"
  std::string build() const;  // "old" for frontier@old; empty for this program's, and for an external one
  Entrant in_this_build() const;
  VariantName name() const;  // an external program's name, or a malformed one, stays whole as the base
};

// Where an entry stands against the fastest of those that it is ranked with.
enum class Standing { unranked, alone, winner, tie, slower, too_few };

struct Entry {
  Entrant who;
  Status status = Status::ok;  // the worst of its rows; times from only the lucky inputs would mislead
  std::string note;
  int rows = 0;
  int rows_with_status = 0;
  int duplicate_rows = 0;  // left out of everything else
  std::set<std::string> machines;
  std::set<int> runs;

  // These are set only where the status is ok.
  Timings timings;
  double median_seconds = 0;
  Range seconds;                       // the geometric mean over the units
  std::optional<double> timing_noise;  // between rounds on one input, as a fraction
  std::optional<double> input_spread;  // between the inputs' medians, as a fraction
  std::optional<double> cpu_seconds;   // this and the next three are medians
  std::optional<double> peak_rss_bytes;
  std::optional<double> messages;
  std::optional<double> bytes_sent;
  std::optional<double> running_share;  // of the wall time, what CPU time accounts for; at most 1
  std::optional<int> threads_used;      // the fewest
  bool replayed = false;                // some row timed a single grid over and over
  Work work;

  // These are filled in by analyse().
  int rank = 0;
  Standing standing = Standing::unranked;
  std::optional<double> tie_within;  // for a tie: the largest difference that the data allow, as a fraction
  std::optional<SpeedUp> over_fastest;
  std::optional<SpeedUp> over_baseline;
  std::optional<SpeedUp> over_best_serial;
  std::optional<Range> over_one_worker;  // the same variant on one thread of one rank
  std::optional<SpeedUp> of_this_build;  // for another build's entry: this program's same variant over it
  std::optional<Range> weak_efficiency;  // where the grid grows with the workers; 1 on one worker
  std::optional<Estimate> growth;        // time goes as cells to this power, over the workload's sizes

  bool ok() const { return status == Status::ok; }
  std::optional<Range> efficiency() const;
};

// What the rows say about an input itself.
struct InputFacts {
  std::optional<std::int64_t> answer;
  std::optional<std::int64_t> steps;
  std::optional<std::int64_t> cells_reached;
  std::string hash;
};

// What would narrow a case's intervals to the precision that was asked for.
enum class Need { nothing, rounds, seeds };

std::string_view name_of(Need need);  // "reached", "needs rounds" or "needs seeds"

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
  std::string best_serial;
  std::optional<Precision> precision;  // where the study asked for one

  double cells() const { return static_cast<double>(shape.rows) * static_cast<double>(shape.cols); }
  bool by_round() const { return inputs.size() == 1; }
  std::string label() const;  // "tomato scatter walls=0.25, answer, 256×256"

  // The mean of one value for each unit, with an error that allows for the way of stopping.
  Estimate mean_over_units(const std::vector<double>& values) const;

  const Entry* find(const Entrant& who) const;
};

std::string size_label(Shape shape);  // "256×256"

// Cases come in order of workload and then of size, and their entries in order of name.
std::vector<Case> sort_into_cases(const std::vector<Sample>& samples,
                                  Stopping stopping = Stopping::as_planned);

}  // namespace gridfront::bench::analysis

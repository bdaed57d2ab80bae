// Samples sorted into cases (a workload at one size) and, within a case, entries (a variant at one
// thread count). Nothing is ever pooled across either.
#pragma once

#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "analysis/ratio.hpp"
#include "results/sample.hpp"

namespace gridfront::bench::analysis {

struct Workload {
  Kernel kernel = Kernel::tomato;
  Task task = Task::answer;
  std::string name;
  std::string params;

  bool operator==(const Workload&) const = default;
  bool operator<(const Workload& other) const;  // numbers within params go by their value

  std::map<std::string, std::string> parameters() const;
  std::string label() const;  // "tomato scatter walls=0.25, answer"
};

struct Contender {
  std::string variant;
  int ranks = 1;
  int threads = 1;
  Kind kind = Kind::serial;

  bool operator<(const Contender& other) const {
    return std::tie(variant, ranks, threads, kind) <
           std::tie(other.variant, other.ranks, other.threads, other.kind);
  }

  std::int64_t workers() const { return std::int64_t{ranks} * threads; }
  bool in_process() const { return kind != Kind::external && kind != Kind::reference; }
  std::string team() const;   // "2", or "2×4" for 2 ranks of 4 threads
  std::string label() const;  // "frontier", "frontier-omp (2 threads)"
};

// Where an entry stands against the fastest of those that it is ranked with.
enum class Standing { unranked, alone, winner, tie, slower, too_few };

struct Entry {
  Contender who;
  Status status = Status::ok;  // the worst of its rows; times from only the lucky inputs would mislead
  std::string note;
  int rows = 0;
  int rows_with_status = 0;
  std::set<std::string> machines;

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
  std::optional<int> threads_used;  // the fewest
  bool replayed = false;            // some row timed a single grid over and over

  // These are filled in by analyse().
  int rank = 0;
  Standing standing = Standing::unranked;
  std::optional<SpeedUp> over_fastest;
  std::optional<SpeedUp> over_baseline;
  std::optional<SpeedUp> over_best_serial;
  std::optional<Range> over_one_worker;  // the same variant on one thread of one rank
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

struct Case {
  Workload workload;
  Shape shape;
  std::map<Seed, InputFacts> inputs;
  std::vector<Entry> entries;
  std::string best_serial;  // filled in by analyse()

  double cells() const { return static_cast<double>(shape.rows) * static_cast<double>(shape.cols); }
  bool by_round() const { return inputs.size() == 1; }
  std::string label() const;  // "tomato scatter walls=0.25, answer, 256×256"

  const Entry* find(const Contender& who) const;
};

std::string size_label(Shape shape);  // "256×256"

// Cases come in order of workload and then of size, and their entries in order of name.
std::vector<Case> sort_into_cases(const std::vector<Sample>& samples);

}  // namespace gridfront::bench::analysis

// One row of samples.csv: one repetition of one variant on one input. docs/results.md has the columns.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridfront/explanation.hpp"
#include "gridfront/forecast.hpp"
#include "gridfront/problem.hpp"

namespace gridfront::bench {

enum class Status { ok, wrong, timeout, crashed, skipped };

// What a row's time covers. External programs are ranked apart, and reference rows not at all.
enum class Kind { serial, parallel, mpi, external, reference };

std::string_view name_of(Status status);
std::string_view name_of(Kind kind);

struct Sample {
  Kernel kernel = Kernel::tomato;
  Task task = Task::answer;
  std::string workload;  // the generator's name, or the file as the study names it
  std::string params;    // "key=value;key=value", sorted by key; for a file, its map options
  std::int64_t rows = 0;
  std::int64_t cols = 0;
  std::optional<std::uint64_t> seed;  // empty for a file
  std::string variant;
  Kind kind = Kind::serial;
  int threads = 1;  // as asked for; per rank
  int ranks = 1;
  int repetition = 1;  // the round, from 1
  Status status = Status::ok;
  std::optional<std::int64_t> answer;  // the judge's number
  std::optional<double> seconds;       // of one solve; only `ok` rows have times
  std::optional<double> cpu_seconds;
  std::optional<std::int64_t> peak_rss_bytes;  // with ranks, the largest rank's
  std::optional<int> threads_used;
  std::optional<std::int64_t> steps;          // of the input: the steps that the task has to cover
  std::optional<std::int64_t> cells_reached;  // of the input: the cells that change within those steps
  std::optional<std::int64_t> cells_touched;  // by the variant's own count
  std::optional<std::int64_t> messages;       // MPI, summed over the ranks
  std::optional<std::int64_t> bytes_sent;
  int grids = 1;  // how many distinct grids the timed loop rotated through
  std::string input_hash;
  std::string machine;  // a key of `machines` in environment.json
  std::string note;     // why the row is not `ok`
  int run = 1;          // which sweep into this folder measured it; --extend begins another

  // Seconds a solve, for each turn. Turn i is number first_turn + i of its round, and rows of one input,
  // round and run took the turns of one number together. Empty for a row that took no turns.
  std::vector<double> turn_seconds;
  int first_turn = 0;
  std::optional<double> preempted_share;  // of the turns' wall time, what was spent waiting for a core

  // From the untimed run.
  std::string method;
  NamedNumbers phase_seconds;
  NamedNumbers tallies;
  std::vector<double> thread_seconds;
  NamedNumbers counters;  // the hardware's, for one solve
  Forecast forecast;      // in one row of each input and parallel variant, where the study asks for it

  std::optional<double> spent_seconds;  // what the row cost the sweep, which counts against `budget_s`

  bool operator==(const Sample&) const = default;
};

// A column that gridfront writes, with the way to and from its text.
struct SampleColumn {
  std::string_view name;
  bool required;
  std::string (*write)(const Sample&);
  void (*read)(const std::string&, Sample&);  // throws InputError
};

std::span<const SampleColumn> sample_columns();

// Lines of samples.csv, each with its line end. No field holds a line break, so a line is a row.
std::string samples_header_line();
std::string sample_line(const Sample& sample);

// Goes by column name, and takes the file as a spreadsheet saves it. Throws InputError with the file, line
// and cause. A torn last line is left out, but one that has all its fields and lacks only its end is kept:
// before appending, write the file anew from these rows.
std::vector<Sample> read_samples(const std::filesystem::path& file);

}  // namespace gridfront::bench

// The interface that every solver implements.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridfront/explanation.hpp"
#include "gridfront/parameter.hpp"
#include "gridfront/problem.hpp"

namespace gridfront {

class VirtualCores;

/// A variant's own account of its work. Atomic so that a progress display can read it during the run.
struct Counters {
  std::atomic<std::int64_t> steps = 0;          ///< Days or years simulated.
  std::atomic<std::int64_t> cells_touched = 0;  ///< Cells visited; a tile or window counts in full.
  std::atomic<int> threads_used = 1;            ///< The largest team that really ran.
  Explanation explanation{};                    ///< Read it only once the solve is over.
  std::string open_phase{};                     ///< The phase under way, and when it began.
  double open_since = 0;
  VirtualCores* virtual_cores = nullptr;  ///< In a forecast, what runs the shared loops in place of threads.

  /// What RunContext and the executors write through. Any thread may call them.
  void begin_phase(std::string_view name);
  void add_tally(std::string_view name, std::int64_t amount);
  void add_method(std::string_view name);
  void add_thread_seconds(std::size_t thread, double seconds);
};

/// What a variant is asked to do.
struct RunContext {
  Task task = Task::answer;
  int threads = 1;                ///< The most threads to use.
  std::span<std::int32_t> field;  ///< Task `field`: one value per cell, all to be written. Else empty.
  Counters* counters = nullptr;   ///< Null in timed runs.
  const ParameterValues* parameters = nullptr;  ///< Set by the registry; read it through parameter().
  const std::vector<Parameter>* declared_parameters = nullptr;  ///< Likewise, for choice().
  /// Set by `verify`: an Executor shares even the shortest loop, and lets its threads go at one instant.
  bool share_every_loop = false;

  /// The value of one of the variant's parameters. It is a lookup by name, so call it once a solve.
  double parameter(std::string_view name) const;

  /// As parameter(), for a knob made by Parameter::one_of: the name of its value.
  std::string_view choice(std::string_view name) const;

  bool wants_field() const { return task == Task::field; }

  /// Reports work done. Call it once a step, not once a cell.
  void count(std::int64_t steps, std::int64_t cells_touched) const {
    if (counters == nullptr) return;
    counters->steps += steps;
    counters->cells_touched += cells_touched;
  }

  /// Ends the phase under way and begins the next. Like the two below, it does nothing in a timed run.
  void phase(std::string_view name) const {
    if (counters != nullptr) counters->begin_phase(name);
  }

  /// Adds to a counter of the variant's own.
  void tally(std::string_view name, std::int64_t amount = 1) const {
    if (counters != nullptr) counters->add_tally(name, amount);
  }

  /// Notes a method that the variant has chosen or switched to.
  void note_method(std::string_view name) const {
    if (counters != nullptr) counters->add_method(name);
  }
};

/// What a variant returns. Task `field` may leave `answer` empty: it is not read.
struct Result {
  Answer answer;
};

/// One way to solve one kernel. Nothing that `solve` computes may survive into its next call.
struct Variant {
  Kernel kernel = Kernel::tomato;
  std::string name;     ///< Letters, digits, `-`, `_` and `.`; unique within the kernel.
  std::string summary;  ///< One line for `gridfront list`.
  std::function<Result(const Problem&, const RunContext&)> solve;
  bool parallel = false;  ///< Whether it uses RunContext::threads.
  std::vector<Task> tasks = {Task::answer, Task::field};
  /// The most cells that its indices reach, counting a rim of one cell around the grid.
  std::int64_t max_cells = std::numeric_limits<std::int64_t>::max();
  double scratch_bytes_per_cell = 0;  ///< Memory beyond grid and field, checked before the work starts.
  bool reference = false;  ///< Measures a limit of the machine and solves nothing; never checked or ranked.
  std::vector<Parameter> parameters{};  ///< Its knobs, which `solve` reads with RunContext::parameter.
};

/// `variant` with these values and the defaults for the rest, named NAME:KEY=VALUE. Throws InputError for
/// an unknown parameter or a value out of range.
Variant tuned(const Variant& variant, const ParameterValues& values);

/// Throws Unsupported, naming the variant, where it lacks the task or its indices are too narrow.
void require_supported(const Variant& variant, Shape shape, Task task);

/// As require_supported, and throws InputError where its scratch and the field would not fit in memory.
void require_solvable(const Variant& variant, Shape shape, Task task);

/// The answer, by `variant`. Throws InputError before the work starts where the grid is too large for it.
Answer solve_answer(const Variant& variant, const Problem& problem, int threads = 1);

/// The field, by `variant`. Throws as solve_answer does.
Field solve_field(const Variant& variant, const Problem& problem, int threads = 1);

/// One solve that fills `counters`, for an untimed run.
Result solve_counted(const Variant& variant, const Problem& problem, RunContext context, Counters& counters);

}  // namespace gridfront

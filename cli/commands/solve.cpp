// gridfront solve: one grid, one variant, the judge's number.
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/machine_limits.hpp"
#include "gridfront/check.hpp"
#include "gridfront/threads.hpp"
#include "gridfront/write.hpp"
#include "io/output_name.hpp"
#include "lists.hpp"
#include "map_options.hpp"
#include "math/median.hpp"
#include "measure/instance.hpp"
#include "process/deadline.hpp"
#include "solve_figures.hpp"
#include "solve_output.hpp"
#include "solve_progress.hpp"
#include "system/machine.hpp"
#include "variant_name.hpp"

namespace gridfront::cli {
namespace {

struct Arguments {
  std::string kernel;
  std::string file = "-";
  std::string variant;       // the kernel's default
  std::int64_t threads = 0;  // default_threads()
  std::string field_file;
  std::int64_t repeat = 1;
  bool json = false;
  bool explain = false;
  std::optional<std::string> forecast;
  MapOptions map;

  bool is_timed() const { return json || explain || repeat > 1; }
};

class WrongSolve : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A user's kernel has no `auto`, and may have no `frontier`.
Variant chosen_variant(const Registry& registry, Kernel kernel, const std::string& name) {
  if (!name.empty()) return registry.resolve(kernel, name);
  for (const char* usual : {"auto", "frontier"}) {
    if (const Variant* variant = registry.find(kernel, usual)) return *variant;
  }
  for (const Variant& variant : registry.variants()) {
    if (variant.kernel == kernel && !variant.reference) return variant;
  }
  throw InputError("this program has no variant for " + std::string(name_of(kernel)));
}

int threads_for(const Variant& variant, const Arguments& arguments) {
  if (!variant.parallel) return 1;
  return arguments.threads == 0 ? default_threads() : static_cast<int>(arguments.threads);
}

// Reading the answer off a field is slow, and needs memory that cannot be foreseen. So a variant that can
// is asked for it, once the field is gone.
Answer answer_beside_field(const Variant& variant, const Problem& problem, Field field, int threads) {
  if (!contains(variant.tasks, Task::answer)) {
    return answer_from_field(problem, field.cells());
  }
  field = Field();
  return solve_answer(variant, problem, threads);
}

double median_seconds(const Variant& variant, const Problem& problem, const RunContext& context,
                      std::int64_t repeat, SolveProgress& progress, Answer& answer) {
  std::vector<double> seconds;
  for (std::int64_t run = 1; run <= repeat; ++run) {
    progress.begin(repeat == 1 ? "solving" : fmt::format("run {} of {}", run, repeat));
    const auto start = std::chrono::steady_clock::now();
    answer = variant.solve(problem, context).answer;
    seconds.push_back(bench::seconds_since(start));
  }
  return median(std::move(seconds));
}

void count_the_work(const Variant& variant, const Problem& problem, const RunContext& context,
                    Solution& solution) {
  Counters counters;
  solve_counted(variant, problem, context, counters);
  solution.steps = counters.steps;
  solution.cells_touched = counters.cells_touched;
  solution.explanation = counters.explanation;
}

// It overwrites the context's field.
void time_the_limit(const Problem& problem, const RunContext& context, SolveProgress& progress,
                    Solution& solution) {
  constexpr std::int64_t kRuns = 5;
  const Variant limit = machine_limit(problem.kernel(), context.task);
  Answer unused;
  solution.limit = limit.name;
  // On a busy machine threads wait for each other, and one alone is far faster.
  const RunContext alone{context.task, 1, context.field};
  solution.limit_seconds = std::min(median_seconds(limit, problem, alone, kRuns, progress, unused),
                                    median_seconds(limit, problem, context, kRuns, progress, unused));
}

std::vector<int> parse_core_counts(std::string_view text) {
  std::vector<int> counts;
  for (std::size_t begin = 0; begin <= text.size();) {
    const std::size_t end = std::min(text.find(',', begin), text.size());
    const std::optional<int> count = to_number<int>(trimmed(text.substr(begin, end - begin)));
    if (!count || *count < 1 || *count > kMostForecastCores) {
      throw InputError(fmt::format("--forecast takes counts of cores from 1 to {}, such as 4,16,64, not '{}'",
                                   kMostForecastCores, text));
    }
    add_distinct(counts, *count);
    begin = end + 1;
  }
  return counts;
}

// Throws WrongSolve where a solve on virtual cores does not give the reference's answer or field.
Forecast checked_forecast(const Variant& variant, const Problem& problem, Task task,
                          const std::vector<int>& cores) {
  const Field right_field = task == Task::field ? reference_field(problem) : Field();
  const Answer right_answer = task == Task::answer ? reference_answer(problem) : Answer();
  const std::string subject = "'" + variant.name + "' is wrong in a solve of the forecast: ";
  return make_forecast(
      variant, problem, task, cores, [&](const Result& result, std::span<const std::int32_t> field) {
        if (task == Task::answer && result.answer != right_answer) {
          throw WrongSolve(subject + "it answers " + bench::answer_in_words(result.answer) + ", not " +
                           bench::answer_in_words(right_answer));
        }
        if (!std::equal(field.begin(), field.end(), right_field.data())) {
          throw WrongSolve(subject +
                           check_field(problem, field).value_or("its field is not the reference's"));
        }
      });
}

Solution solve(const Variant& variant, const Arguments& arguments) {
  const std::vector<int> cores =
      arguments.forecast ? parse_core_counts(*arguments.forecast) : std::vector<int>{};
  SolveProgress progress;
  if (arguments.file != "-" || isatty(STDIN_FILENO) == 0) progress.begin("reading");
  const Problem problem = read_problem(variant.kernel, arguments.file, arguments.map.parsed());
  Solution solution{.kernel = variant.kernel,
                    .variant = variant.name,
                    .shape = problem.grid().shape(),
                    .task = arguments.field_file.empty() ? Task::answer : Task::field,
                    .threads = threads_for(variant, arguments),
                    .repeat = arguments.repeat};
  keep_freed_memory();  // only now, so that the reader's buffers have gone back to the system
  require_solvable(variant, solution.shape, solution.task);
  Field field = solution.task == Task::field ? Field::for_overwrite(solution.shape) : Field();
  // Counting slows a solve, so the display follows its steps only where nobody reads its time.
  const RunContext context{solution.task, solution.threads, field.cells(),
                           arguments.is_timed() ? nullptr : progress.counters()};
  solution.seconds = median_seconds(variant, problem, context, arguments.repeat, progress, solution.answer);
  if (solution.task == Task::field) {
    progress.begin("writing the field");
    write_field(arguments.field_file, field);
  }
  solution.peak_bytes = peak_rss_bytes();
  if (arguments.explain || (arguments.json && parse_variant_name(variant.name).base == "auto")) {
    progress.begin("counting the work");
    count_the_work(variant, problem, context, solution);
  }
  if (arguments.explain) time_the_limit(problem, context, progress, solution);
  if (solution.task == Task::field) {
    progress.begin("finding the answer");
    solution.answer = answer_beside_field(variant, problem, std::move(field), solution.threads);
  }
  if (arguments.forecast) {
    progress.begin("forecasting");
    solution.forecast = checked_forecast(variant, problem, solution.task, cores);
  }
  return solution;
}

int run(const Registry& registry, const Arguments& arguments) {
  const Variant variant = chosen_variant(registry, parse_kernel(arguments.kernel), arguments.variant);
  if (variant.reference) throw InputError("'" + variant.name + "' measures the machine and solves nothing");
  if (!arguments.field_file.empty()) {
    require_output(arguments.field_file, kFieldExtensions);
    require_not_input(arguments.field_file, arguments.file);
  }
  if (arguments.file == "-" && isatty(STDIN_FILENO) != 0) std::cerr << "Type the grid, then press Ctrl-D.\n";
  try {
    const Solution solution = solve(variant, arguments);
    std::cout << (arguments.json ? as_json(solution) : as_text(solution));
    return kDone;
  } catch (const WrongSolve& wrong) {
    std::cerr << wrong.what() << '\n';
    return kFinding;
  }
}

}  // namespace

Command solve_command(const Registry& registry) {
  const auto arguments = std::make_shared<Arguments>();
  Command command{
      .name = "solve",
      .summary = "Solve one grid and print the answer",
      .example = "gridfront solve tomato city.map --source 350,725 --prune --field days.png",
      .options = {{"KERNEL", "", kernel_choices(), &arguments->kernel, true},
                  {"FILE", "", "The grid or map (default: '-', standard input)", &arguments->file},
                  {"--variant", "NAME",
                   "A variant from 'gridfront list'; NAME:KEY=VALUE sets a knob (default: auto)",
                   &arguments->variant},
                  {"--threads", "N", "The most threads to use (default: OMP_NUM_THREADS, or all cores)",
                   Integer{&arguments->threads, 1, kMaxThreads}},
                  {"--field", "OUT",
                   "Write the step at which each cell is reached to a .npy, .csv or .png file",
                   &arguments->field_file},
                  {"--repeat", "N", "Solve N times and take the median time",
                   Integer{&arguments->repeat, 1, kMaxRepeat}},
                  {"--explain", "", "Also print the method, the work, the phases and each thread's share",
                   &arguments->explain},
                  {"--forecast", "N,N,...",
                   "Also print an upper bound on the speed-up with these numbers of cores",
                   &arguments->forecast},
                  {"--json", "", "Print the answer, the time and more as JSON", &arguments->json}},
      .run = [&registry, arguments] { return run(registry, *arguments); }};
  arguments->map.add_to(command.options);
  return command;
}

}  // namespace gridfront::cli

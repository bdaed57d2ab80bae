// gridfront-mpi solves one grid on all ranks. Every rank runs the same command, and rank 0 speaks for all.
#include <fmt/format.h>

#include <chrono>
#include <ctime>
#include <iostream>
#include <memory>
#include <sstream>

#include "command.hpp"
#include "io/output_name.hpp"
#include "map_options.hpp"
#include "math/median.hpp"
#include "measure/programs.hpp"
#include "npy_io.hpp"
#include "part.hpp"
#include "recipe_options.hpp"
#include "solve_figures.hpp"
#include "system/cores.hpp"
#include "system/machine.hpp"

namespace gridfront::mpi {
namespace {

struct Arguments {
  std::string kernel;
  std::string file;
  std::string generator;
  std::int64_t threads = 1;
  std::string field_file;
  std::int64_t repeat = 1;
  bool json = false;
  cli::RecipeOptions recipe;
  cli::MapOptions map;

  Task task() const { return field_file.empty() ? Task::answer : Task::field; }
};

struct Measurement {
  Answer answer;
  std::vector<double> seconds;      // of the slowest rank
  std::vector<double> cpu_seconds;  // of all ranks
  Traffic traffic;                  // of one solve
  std::int64_t threads_used = 1;    // the largest team of any rank
  std::int64_t cores = 1;           // the fewest that any rank may run on
};

Source source_of(const Arguments& arguments) {
  Source source{
      .kernel = parse_kernel(arguments.kernel), .file = arguments.file, .options = arguments.map.parsed()};
  if (arguments.file.empty() == arguments.generator.empty()) {
    throw InputError("give either a .npy file or --generator NAME --size ROWSxCOLS");
  }
  if (arguments.generator.empty()) {
    if (arguments.recipe.any_given()) throw InputError("--size, --seed and --set go with --generator");
    return source;
  }
  if (arguments.map.any_given()) throw InputError("map options go with a file, not with --generator");
  source.recipe = arguments.recipe.parsed(source.kernel, arguments.generator);
  return source;
}

Measurement measure(Part& part, const Arguments& arguments, Ranks& ranks) {
  const auto threads = static_cast<int>(arguments.threads);
  Measurement measured{.cores = ranks.combined(available_cores(), MPI_MIN)};
  if (measured.cores < threads)
    std::cerr << "warning: " << bench::too_few_cores(threads, measured.cores) << '\n';
  for (std::int64_t run = 0; run < arguments.repeat; ++run) {
    MPI_Barrier(ranks.comm());
    ranks.traffic() = {};
    const std::clock_t cpu_start = std::clock();
    const auto start = std::chrono::steady_clock::now();
    measured.answer = solve_part(part, arguments.task(), threads, ranks);
    const std::chrono::nanoseconds elapsed = std::chrono::steady_clock::now() - start;
    const std::clock_t cpu = std::clock() - cpu_start;
    measured.traffic = ranks.traffic();
    measured.seconds.push_back(1e-9 * static_cast<double>(ranks.combined(elapsed.count(), MPI_MAX)));
    measured.cpu_seconds.push_back(static_cast<double>(ranks.combined(cpu, MPI_SUM)) / CLOCKS_PER_SEC);
  }
  measured.traffic.messages = ranks.combined(measured.traffic.messages, MPI_SUM);
  measured.traffic.bytes = ranks.combined(measured.traffic.bytes, MPI_SUM);
  measured.threads_used = ranks.combined(team_size(part, threads), MPI_MAX);
  if (arguments.task() == Task::field) measured.answer = solve_part(part, Task::answer, threads, ranks);
  return measured;
}

std::string as_json(const Part& part, const Arguments& arguments, const Measurement& measured, int ranks,
                    std::int64_t peak_rss) {
  return fmt::format(
      R"({{"answer": {}, "outcome": "{}", "seconds": {:.9f}, "cpu_seconds": {:.6f}, "kernel": "{}", )"
      R"("task": "{}", "rows": {}, "cols": {}, "ranks": {}, "threads": {}, "repeat": {}, "messages": {}, )"
      R"("bytes_sent": {}, "collectives": {}, "peak_rss_bytes": {}, "threads_used": {}, "cores": {}}})",
      judge_number(part.kernel, measured.answer), cli::outcome_of(measured.answer), median(measured.seconds),
      median(measured.cpu_seconds), name_of(part.kernel), name_of(arguments.task()),
      part.partition.shape().rows, part.partition.shape().cols, ranks, arguments.threads, arguments.repeat,
      measured.traffic.messages, measured.traffic.bytes, measured.traffic.collectives, peak_rss,
      measured.threads_used, measured.cores);
}

int run(const Arguments& arguments) {
  Ranks world(MPI_COMM_WORLD);
  const Source source = source_of(arguments);
  world.all_or_none([&] {
    if (arguments.task() != Task::field) return;
    require_output(arguments.field_file, {".npy"});
    require_not_input(arguments.field_file, arguments.file);
  });
  Part part = load_part(source, arguments.task(), world);
  keep_freed_memory();
  Measurement measured;
  if (std::optional<Ranks> working = world.first(part.partition.ranks_with_rows())) {
    working->or_abort([&] { measured = measure(part, arguments, *working); });
  }
  if (arguments.task() == Task::field) {
    write_field_rows(world, arguments.field_file, part.partition.shape(), part.own_rows.begin,
                     part.field.cells());
  }
  const std::int64_t peak_rss = world.combined(peak_rss_bytes(), MPI_MAX);
  if (world.rank() != 0) return cli::kDone;
  std::cout << (arguments.json ? as_json(part, arguments, measured, world.size(), peak_rss)
                               : std::to_string(judge_number(part.kernel, measured.answer)))
            << '\n';
  return cli::kDone;
}

cli::Command solve_command() {
  const auto arguments = std::make_shared<Arguments>();
  cli::Command command{
      .name = "solve",
      .summary = "Solve one grid on all ranks and print the answer",
      .example = "mpirun -n 4 gridfront-mpi solve swan --generator ponds --size 20000x20000 --json",
      .options = {{"KERNEL", "", "tomato, iceberg or swan", &arguments->kernel, true},
                  {"FILE", "", "A .npy file that every rank can reach", &arguments->file},
                  {"--generator", "NAME", "Generate the grid in place of reading it", &arguments->generator},
                  {"--threads", "N", "Threads for each rank (default: 1)",
                   cli::Integer{&arguments->threads, 1, cli::kMaxThreads}},
                  {"--field", "OUT", "Write each cell's step to a .npy file", &arguments->field_file},
                  {"--repeat", "N", "Solve N times and take the median time",
                   cli::Integer{&arguments->repeat, 1, cli::kMaxRepeat}},
                  {"--json", "", "Print the answer, the time and the traffic as JSON", &arguments->json}},
      .run = [arguments] { return run(*arguments); }};
  arguments->recipe.add_to(command.options, false);
  arguments->map.add_to(command.options);
  return command;
}

}  // namespace
}  // namespace gridfront::mpi

int main(int argc, char** argv) {
  gridfront::unbind_from_openmp_place();
  int provided = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &provided);
  std::stringbuf unheard;
  std::streambuf* const out = std::cout.rdbuf();
  std::streambuf* const err = std::cerr.rdbuf();
  if (gridfront::mpi::Ranks(MPI_COMM_WORLD).rank() != 0) {
    std::cout.rdbuf(&unheard);
    std::cerr.rdbuf(&unheard);
  }
  const int status = gridfront::cli::run_program({.name = "gridfront-mpi",
                                                  .summary = "Solve a grid that is dealt to MPI ranks.",
                                                  .version = GRIDFRONT_VERSION,
                                                  .commands = {gridfront::mpi::solve_command()}},
                                                 argc, argv);
  std::cout.rdbuf(out);
  std::cerr.rdbuf(err);
  // A launcher ends all ranks when the first exits with an error, so wait until rank 0 has spoken.
  MPI_Barrier(MPI_COMM_WORLD);
  MPI_Finalize();
  return status;
}

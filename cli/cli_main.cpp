#include "command.hpp"
#include "gridfront/cli.hpp"
#include "process/openmp.hpp"

namespace gridfront {

int cli_main(int argc, char** argv, const Registry& registry) {
  bench::unbind_first_thread();  // before anything counts the cores
  const cli::Program program{.name = "gridfront",
                             .summary = "Solve, check and benchmark fronts that move across a grid.",
                             .version = GRIDFRONT_VERSION,
                             .commands = cli::all_commands(registry)};
  return cli::run_program(program, argc, argv);
}

}  // namespace gridfront

#include "command.hpp"
#include "common/machine_limits.hpp"
#include "gridfront/cli.hpp"
#include "system/cores.hpp"

namespace gridfront {

int cli_main(int argc, char** argv, const Registry& registry) {
  unbind_from_openmp_place();
  Registry with_limits = registry;
  add_machine_limits(with_limits);
  const cli::Program program{
      .name = "gridfront",
      .summary =
          "Solve, check and benchmark fronts that move across a grid.\n"
          "A kernel is a problem, a variant is one solver for it, and a study says what to measure.",
      .version = GRIDFRONT_VERSION,
      .commands = cli::all_commands(with_limits)};
  return cli::run_program(program, argc, argv);
}

}  // namespace gridfront

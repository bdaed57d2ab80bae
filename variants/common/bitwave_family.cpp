#include "common/bitwave_family.hpp"

namespace gridfront {

void add_bitwave_family(Registry& registry, const BitMethod& method) {
  const auto add = [&](const char* name, const std::string& summary, Runtime runtime) {
    const auto solve = [solve_on_team = method.solve, runtime](const Problem& problem,
                                                               const RunContext& context) {
      return Team::gather(runtime, context, problem.grid().shape(),
                          [&](Team& team) { return solve_on_team(problem.grid(), context, team); });
    };
    registry.add({.kernel = method.kernel,
                  .name = name,
                  .summary = summary,
                  .solve = solve,
                  .parallel = runtime != Runtime::serial,
                  .scratch_bytes_per_cell = method.scratch_bytes_per_cell});
  };
  add("bitwave", method.summary, Runtime::serial);
  add("bitwave-omp", "bitwave on OpenMP threads", Runtime::openmp);
  add("bitwave-tbb", "bitwave on oneTBB threads", Runtime::tbb);
}

}  // namespace gridfront

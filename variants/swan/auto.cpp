// Swan by `bitwave` on all threads. It is the fastest method even for a lake one cell wide.
#include "gridfront/registry.hpp"
#include "swan/bitwave.hpp"

namespace gridfront::swan {

void add_auto(Registry& registry) {
  const auto solve = [](const Problem& problem, const RunContext& context) {
    context.note_method("bitwave");
    return Team::gather(Runtime::tbb, context, problem.grid().shape(),
                        [&](Team& team) { return solve_by_leaps(problem.grid(), context, team); });
  };
  registry.add({.kernel = Kernel::swan,
                .name = "auto",
                .summary = "The fastest method, bitwave, on as many threads as help",
                .solve = solve,
                .parallel = true,
                .scratch_bytes_per_cell = 0.5,
                .parameters = Team::parameters()});
}

}  // namespace gridfront::swan

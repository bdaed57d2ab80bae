#include "common/auto_variant.hpp"

#include "support/machine.hpp"

namespace gridfront {

void add_auto_variant(Registry& registry, const BitMethod& method, void (*add_for_ribbons)(Registry&)) {
  Registry others;
  add_for_ribbons(others);
  const auto solve = [solve_on_team = method.solve, for_ribbons = others.variants().front()](
                         const Problem& problem, const RunContext& context) {
    constexpr std::int64_t kWidestRibbon = 12;
    const Shape shape = problem.grid().shape();
    const bool is_ribbon = std::min(shape.rows, shape.cols) <= kWidestRibbon;
    if (is_ribbon && (shape.rows + 2) * (shape.cols + 2) <= for_ribbons.max_cells) {
      require_solvable(for_ribbons, shape, Task::answer);
      return for_ribbons.solve(problem, context);
    }
    Team team(Runtime::openmp, context, shape);
    return solve_on_team(problem.grid(), context, team);
  };
  registry.add({.kernel = method.kernel,
                .name = "auto",
                .summary = method.summary,
                .solve = solve,
                .parallel = true,
                .scratch_bytes_per_cell = method.scratch_bytes_per_cell});
}

}  // namespace gridfront

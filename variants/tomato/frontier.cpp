// Tomato by breadth-first search from all ripe tomatoes at once.
//
// Only the tomatoes that ripened yesterday can ripen another today, so each is looked at once and the whole
// run is linear in the cells. The box is one byte a cell with a rim of wall, and the front is two lists that
// swap each day. When the front dies out, one scan tells whether a tomato was left unripe.
//
// The parallel forms divide each wide day's list among the threads: see common/frontier/stepper.hpp.
#include "gridfront/parallel.hpp"
#include "tomato/ripening.hpp"

namespace gridfront::tomato {
namespace {

Result solve(const Problem& problem, const RunContext& context, Executor& executor) {
  frontier::Stepper stepper(executor, context);
  return {Ripening(problem.grid(), context, stepper).run()};
}

}  // namespace

Variant frontier_variant() {
  constexpr double kScratch = 1 + sizeof(frontier::Cell);  // the box, and a front that may hold every cell
  const auto solve_alone = [](const Problem& problem, const RunContext& context) {
    return solve(problem, context, *make_executor(Runtime::serial, context));
  };
  return {.kernel = Kernel::tomato,
          .name = "frontier",
          .summary = "Multi-source breadth-first search",
          .solve = solve_alone,
          .max_cells = frontier::kMaxCells,
          .scratch_bytes_per_cell = kScratch};
}

void add_frontier(Registry& registry) {
  add_on_each_runtime(registry, frontier_variant(), solve, frontier::Stepper::parameters());
}

}  // namespace gridfront::tomato

// Tomato by a queue over a bitmap.
//
// In a maze the front is a handful of cells, and a plain queue spends its time on mispredicted branches and
// on cache misses. Here the only state is one bit per unripe tomato, an eighth of the grid's size, and a
// cell's four neighbours are handled without a branch (tomato/wave/thin_front.cpp).
//
//     word:  | 0 0 1 1 1 0 1 0 ... |  0  |      a word of zeros ends each row, and rows of zeros
//              ^ column 0             ^ rim     lie above and below, so no move needs a bounds check
#include "gridfront/registry.hpp"
#include "tomato/wave/thin_front.hpp"

namespace gridfront::tomato {
namespace {

Result solve(const Problem& problem, const RunContext& context) {
  constexpr std::int64_t kCellsBetweenCounts = 1 << 20;
  Team alone(Runtime::serial, context, problem.grid().shape());
  ThinFront thin = *ThinFront::from_grid(problem.grid(), ThinFront::kUnlimited, context, alone);
  while (thin.is_moving()) thin.advance(kCellsBetweenCounts);
  return {thin.answer()};
}

}  // namespace

void add_bitqueue(Registry& registry) {
  registry.add({.kernel = Kernel::tomato,
                .name = "bitqueue",
                .summary = "A branch-free queue over a bitmap, for thin fronts",
                .solve = solve,
                .scratch_bytes_per_cell = 0.15});  // the bitmap; the queue checks for room as it grows
}

}  // namespace gridfront::tomato

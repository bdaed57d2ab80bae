// Iceberg by a list of coast cells, with the pieces counted only in years that can have split the ice.
//
// A year costs as much as its coast (see coast.hpp), but a count of the pieces costs the whole grid. The
// Euler number says when one is needed. It is
//
//   pieces - lakes  =  cells - pairs of neighbours + full 2x2 blocks,
//
// so its change follows from the eight cells round each cell that melts. Sea only grows, so no lake is ever
// born, and there can be a new piece only in a year when the number rises. In such a year either a piece has
// broken off or a lake has opened, and a breadth-first search tells which.
//
// The parallel forms divide a long coast, and the wide steps of the search, among the threads.
#include "gridfront/parallel.hpp"
#include "iceberg/coast.hpp"

namespace gridfront::iceberg {
namespace {

using frontier::Cell;
using frontier::Flags;

// Takes the cells off the map, and returns the change in its Euler number.
std::int64_t remove_ice(Flags& ice, std::span<const Cell> melted) {
  const std::int64_t down = ice.layout().stride();
  std::uint8_t* map = ice.data();
  std::int64_t change = 0;
  for (const Cell cell : melted) {
    std::uint8_t* at = map + cell;
    const int north = at[-down];
    const int south = at[down];
    const int pairs = north + south + at[-1] + at[1];
    const int western_blocks = at[-1] * ((north & at[-down - 1]) + (south & at[down - 1]));
    const int eastern_blocks = at[1] * ((north & at[-down + 1]) + (south & at[down + 1]));
    change += pairs - western_blocks - eastern_blocks - 1;
    *at = 0;
  }
  return change;
}

bool is_in_pieces(const Flags& ice, Cell start, frontier::Stepper& stepper, const RunContext& context) {
  context.phase("labelling");
  context.tally("searches for a split");
  const frontier::Layout layout = ice.layout();
  Flags unreached(layout, 0);
  stepper.for_rows(layout,
                   [&](std::int64_t row) { std::copy_n(ice.row(row), layout.cols(), unreached.row(row)); });
  frontier::Wave wave(stepper, unreached);
  unreached[start] = 0;
  for (wave.front().push(start); !wave.front().empty(); wave.advance()) {
    context.count(0, wave.front().size());
  }
  return frontier::any_open(unreached);
}

Result solve(const Problem& problem, const RunContext& context, Executor& executor) {
  frontier::Stepper stepper(executor, context);
  Flags ice = map_of_ice(stepper, context, problem.grid());
  Coast coast(problem.grid(), ice, context, stepper);
  if (context.wants_field()) {
    coast.melt_all();
    return {};
  }
  frontier::CellList melted;
  for (bool may_be_split = true; coast.ice_is_left(); melted.clear()) {
    if (may_be_split && is_in_pieces(ice, coast.any_ice(), stepper, context)) return {coast.year()};
    coast.next_year(melted);
    may_be_split = remove_ice(ice, melted.cells()) > 0;
  }
  return {};
}

}  // namespace

void add_frontier(Registry& registry) {
  constexpr double kScratch = 4 + 2 * sizeof(Cell);  // three maps, and two lists that may hold every cell
  frontier::add_variants(registry, Kernel::iceberg,
                         "Visits only the coast, and counts pieces only when a split is possible", kScratch,
                         solve);
}

}  // namespace gridfront::iceberg

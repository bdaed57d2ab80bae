// Iceberg by union-find, with time running backwards.
//
// Union-find can merge but not split. So the ice first melts to the end along its coast (see coast.hpp), and
// is then put back, last year first: each cell merges the pieces beside it, which gives the number of pieces
// in every year. The answer is the earliest year with two or more. The run is near-linear whatever the lakes
// do, but cannot stop early. Task `field` asks nothing about pieces, and is the melting alone.
//
// Union-find is analysed in R. E. Tarjan, "Efficiency of a good but not linear set union algorithm", J. ACM
// 22(2), 1975.
#include "common/frontier/regions.hpp"
#include "gridfront/registry.hpp"
#include "iceberg/coast.hpp"

namespace gridfront::iceberg {
namespace {

Result solve(const Problem& problem, const RunContext& context) {
  const Grid& grid = problem.grid();
  frontier::Stepper stepper;
  Coast coast(grid, map_of_ice(stepper, context, grid), context, stepper);
  if (context.wants_field()) {
    coast.melt_all();
    return {};
  }
  frontier::CellList melted;
  melted.joined().start(grid.size());  // room for all, so that the list is not copied as it grows
  std::vector<std::int64_t> melted_by_year{0};
  while (coast.ice_is_left()) {
    coast.next_year(melted);
    melted_by_year.push_back(melted.size());
  }

  context.phase("labelling");
  frontier::Regions pieces{frontier::Layout(grid.shape())};
  Answer first_split;
  for (std::int64_t year = coast.year() - 1; year >= 0; --year) {
    for (std::int64_t k = melted_by_year[year]; k < melted_by_year[year + 1]; ++k)
      pieces.add(melted.cells()[k]);
    if (pieces.count() > 1) first_split = year;
  }
  context.count(0, melted.size());
  return {first_split};
}

}  // namespace

Variant dsu_variant() {
  return {.kernel = Kernel::iceberg,
          .name = "dsu",
          .summary = "Melts to the end, then merges the pieces backwards in time",
          .solve = solve,
          .max_cells = frontier::kMaxCells,
          .scratch_bytes_per_cell = 18};  // columns 2, the order of melting 4, labels 4, the coast 8
}

void add_dsu(Registry& registry) { registry.add(dsu_variant()); }

}  // namespace gridfront::iceberg

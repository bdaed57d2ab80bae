// Iceberg by `tilesweep`, except where going year by year ends sooner.
//
// A sweep settles every year of a tile at once. That is wasted where the ice splits in its first few years,
// and a little ice has too few tiles to fill the lanes. So a glance at some rows may give `bitcoast` the
// first turn, for so many years that a wrong guess costs little:
//
//     a long strip, and low --------> bitcoast
//     little ice, and low ----------> bitcoast --it outlasts the guess-------+
//     ragged, for task `answer` ----> bitcoast --no split in the head start--+
//     anything else ---------------------------------------------------------+--> tilesweep
#include <cmath>
#include <utility>
#include <vector>

#include "common/auto_variant.hpp"
#include "iceberg/auto/choice.hpp"
#include "iceberg/bitcoast/coast_blocks.hpp"
#include "iceberg/tilesweep/swept_ice.hpp"

namespace gridfront::iceberg {
namespace {

// Both methods cross the ice from the coast inwards, `bitcoast` in about its height for each cell.
bool is_little(const Glance& glance, double limit, const RunContext& context, const Team& team) {
  constexpr double kYearsToWriteACell = 4;
  constexpr std::int64_t kCellsPerSweeper = 1 << 18;
  const double years_per_cell = glance.height + (context.wants_field() ? kYearsToWriteACell : 0);
  const std::int64_t sweepers = team.parts_for(std::llround(glance.ice_cells), kCellsPerSweeper);
  return std::sqrt(glance.ice_cells) * years_per_cell * static_cast<double>(sweepers) < limit;
}

// Rough ice takes more sweeps to settle. For its answer, the head start is usually enough.
double limit_of_little(const Glance& glance, const RunContext& context) {
  constexpr double kExtraSweepsOfRoughIce = 4;
  if (!context.wants_field()) return context.parameter("small");
  return context.parameter("small_field") * (1 + kExtraSweepsOfRoughIce * glance.roughness);
}

std::int64_t years_for_blocks(const Glance& glance, const RunContext& context, const Team& team) {
  const double small = limit_of_little(glance, context);
  if (is_little(glance, small, context, team)) return std::llround(small);
  return glance.is_ragged && !context.wants_field() ? std::llround(context.parameter("head_start")) : 0;
}

Result melt_by_best_method(const Grid& grid, const RunContext& context, Team& team) {
  constexpr double kTallIce = 16;  // blocks take so long over this that a sweep is worth a try
  const Glance glance = glance_at(grid);
  if (is_too_narrow_to_sweep(grid.shape()) && glance.height < kTallIce) {
    context.note_method("bitcoast");
    return melt_by_blocks(grid, context, team);
  }
  if (const std::int64_t years = years_for_blocks(glance, context, team); years > 0) {
    context.note_method("bitcoast");
    if (const std::optional<Result> result = melt_by_blocks_until(years, grid, context, team)) return *result;
  }
  return melt_by_sweeps(grid, context, team);
}

}  // namespace

void add_dsu(Registry& registry);

void add_auto(Registry& registry) {
  constexpr int kWidestRibbon = 3;
  std::vector<Parameter> parameters = sweep_parameters();
  parameters.push_back(
      {"small", 1700, 0, 1e9, true, "Ice whose height times the root of its area is less goes to bitcoast"});
  parameters.push_back({"small_field", 1000, 0, 1e9, true, "The same, for the field of level ice"});
  parameters.push_back({"head_start", 12, 0, 1e9, true, "The years that bitcoast has to split ragged ice"});
  add_auto_variant(registry,
                   {.kernel = Kernel::iceberg,
                    .summary = "Sweeps over tiles, or year by year where that ends sooner",
                    .solve = melt_by_best_method,
                    .scratch_bytes_per_cell = kLeastSweepScratch,
                    .parameters = std::move(parameters)},
                   add_dsu, kWidestRibbon);
}

}  // namespace gridfront::iceberg

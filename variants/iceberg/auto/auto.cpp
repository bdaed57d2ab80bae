// Iceberg by `tilesweep`, except where going year by year ends sooner.
//
// A sweep settles every year of a tile at once. That is wasted where the ice splits in its first few years,
// and a little ice has too few tiles to fill the lanes. So a glance at some rows may give `bitcoast` the
// first turn, for so many years that a wrong guess costs little:
//
//     a long strip, and low --------> bitcoast --lakes open year after year--+
//     little ice, and low ----------> bitcoast --it outlasts the guess-------+
//     ragged, for task `answer` ----> bitcoast --no split in the head start--+
//     anything else ---------------------------------------------------------+--> tilesweep
#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "common/auto_variant.hpp"
#include "iceberg/auto/choice.hpp"
#include "iceberg/bitcoast/coast_blocks.hpp"
#include "iceberg/tilesweep/swept_ice.hpp"

namespace gridfront::iceberg {
namespace {

// Both methods cross the ice from the coast inwards. This is what a cell costs `bitcoast`.
double years_per_cell(const Glance& glance, const RunContext& context) {
  constexpr double kYearsToWriteACell = 4;
  return glance.height + (context.wants_field() ? kYearsToWriteACell : 0);
}

bool is_little(const Glance& glance, double limit, const RunContext& context, const Team& team) {
  constexpr std::int64_t kCellsPerSweeper = 1 << 18;
  const std::int64_t sweepers = team.parts_for(std::llround(glance.ice_cells), kCellsPerSweeper);
  return std::sqrt(glance.ice_cells) * years_per_cell(glance, context) * static_cast<double>(sweepers) <
         limit;
}

// Rough ice takes more sweeps to settle. For its answer, the head start is usually enough.
double limit_of_little(const Glance& glance, const RunContext& context) {
  constexpr double kExtraSweepsOfRoughIce = 4;
  if (!context.wants_field()) return context.parameter("small");
  return context.parameter("small_field") * (1 + kExtraSweepsOfRoughIce * glance.roughness);
}

BlockLimits limits_for_blocks(const Grid& grid, const RunContext& context, const Team& team) {
  constexpr BlockLimits kOnAStrip{.last_year = 128, .labellings = 8};  // either takes as long as a sweep
  const Glance glance = glance_at(grid);
  const auto width = static_cast<double>(std::min(grid.rows(), grid.cols()));
  if (is_too_narrow_to_sweep(grid.shape()) && width * years_per_cell(glance, context) < kOnAStrip.last_year) {
    return kOnAStrip;
  }
  const double small = limit_of_little(glance, context);
  if (is_little(glance, small, context, team)) return {std::llround(small)};
  return {glance.is_ragged && !context.wants_field() ? std::llround(context.parameter("head_start")) : 0};
}

Result melt_by_best_method(const Grid& grid, const RunContext& context, Team& team) {
  if (const BlockLimits limits = limits_for_blocks(grid, context, team); limits.last_year > 0) {
    context.note_method("bitcoast");
    if (const std::optional<Result> result = melt_by_blocks_until(limits, grid, context, team))
      return *result;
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

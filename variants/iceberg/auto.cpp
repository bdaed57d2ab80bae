// Iceberg by `tilesweep`, except where going year by year ends sooner.
//
// A sweep settles every year of a tile at once. That is wasted where the ice splits in its first few years,
// and a little ice has too few tiles to fill the lanes. So a sample of some rows may give `bitcoast` the
// first turn, for so many years that a wrong guess costs little:
//
//     a long strip, and low --------> bitcoast --lakes open year after year--+
//     little ice, and low ----------> bitcoast --it outlasts the guess-------+
//     ragged, for task `answer` ----> bitcoast --no split in the head start--+
//     anything else ---------------------------------------------------------+--> tilesweep
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "common/registration.hpp"
#include "gridfront/grid.hpp"
#include "gridfront/problem.hpp"
#include "iceberg/bitcoast/bitcoast.hpp"
#include "iceberg/tilesweep/tilesweep.hpp"

namespace gridfront::iceberg {
namespace {

// What a few rows of an iceberg say about the method that will melt it soonest.
struct GridSample {
  double ice_cells = 0;    // in the whole grid
  double height = 0;       // the mean, of the ice
  double roughness = 0;    // the share of its cells whose height is not their neighbour's
  bool is_ragged = false;  // whether its coast is long and uneven, and so likely to split within a few years
};

constexpr std::int64_t kShoreWidth = 4;

// Counts the stretches of ice along some rows.
struct RowCounts {
  std::int64_t cells = 0;
  std::int64_t ice_cells = 0;
  std::int64_t volume = 0;
  std::int64_t steps_in_height = 0;
  std::int64_t stretches = 0;
  std::int64_t later_stretches = 0;  // beyond a row's first
  std::int64_t spits = 0;            // the stretches that are all shore
  std::int64_t uneven_shores = 0;

  void add_row(std::span<const std::uint8_t> row) {
    const auto is_ice = [](std::uint8_t height) { return height != kSea; };
    const auto first = std::find_if(row.begin(), row.end(), is_ice);
    for (auto begin = first; begin != row.end();) {
      const auto end = std::find(begin, row.end(), kSea);
      add_stretch({begin, end});
      later_stretches += begin == first ? 0 : 1;
      begin = std::find_if(end, row.end(), is_ice);
    }
    cells += std::ssize(row);
  }

  void add_stretch(std::span<const std::uint8_t> ice) {
    const auto shore_cells = static_cast<std::size_t>(std::min(kShoreWidth, std::ssize(ice)));
    for (const std::span<const std::uint8_t> shore : {ice.first(shore_cells), ice.last(shore_cells)}) {
      uneven_shores += std::equal(shore.begin() + 1, shore.end(), shore.begin()) ? 0 : 1;
    }
    ++stretches;
    spits += shore_cells == ice.size() ? 1 : 0;
    ice_cells += std::ssize(ice);
    volume = std::accumulate(ice.begin(), ice.end(), volume);
    steps_in_height = std::inner_product(ice.begin() + 1, ice.end(), ice.begin(), steps_in_height,
                                         std::plus(), std::not_equal_to());
  }

  bool is_ragged() const {
    constexpr std::int64_t kCellsPerUnevenShore = 1024;
    constexpr std::int64_t kCellsPerLaterStretch = 128;
    constexpr std::int64_t kStretchesPerSpit = 8;
    constexpr std::int64_t kSpitsOfSmoothIce = 2;  // a row may graze a tip
    return uneven_shores * kCellsPerUnevenShore >= cells ||
           later_stretches * kCellsPerLaterStretch >= cells ||
           (spits > kSpitsOfSmoothIce && spits * kStretchesPerSpit >= stretches);
  }
};

GridSample sample_of(const Grid& grid) {
  constexpr std::int64_t kMostRows = 11;  // a prime, so that they line up with no pattern
  const std::int64_t rows = std::clamp<std::int64_t>(grid.rows() / 16, 1, kMostRows);
  RowCounts counts;
  for (std::int64_t i = 0; i < rows; ++i) counts.add_row(grid.row(grid.rows() * (2 * i + 1) / (2 * rows)));
  const auto ice_cells = static_cast<double>(counts.ice_cells);
  return {.ice_cells = ice_cells * static_cast<double>(grid.rows()) / static_cast<double>(rows),
          .height = static_cast<double>(counts.volume) / std::max(1.0, ice_cells),
          .roughness = static_cast<double>(counts.steps_in_height) / std::max(1.0, ice_cells),
          .is_ragged = counts.is_ragged()};
}

// Both methods cross the ice from the coast inwards. This is what a cell costs `bitcoast`.
double years_per_cell(const GridSample& sample, const RunContext& context) {
  constexpr double kYearsToWriteACell = 4;
  return sample.height + (context.wants_field() ? kYearsToWriteACell : 0);
}

bool is_little(const GridSample& sample, double limit, const RunContext& context, const Team& team) {
  constexpr std::int64_t kCellsPerSweeper = 1 << 18;
  const std::int64_t sweepers = team.parts_for(std::llround(sample.ice_cells), kCellsPerSweeper);
  return std::sqrt(sample.ice_cells) * years_per_cell(sample, context) * static_cast<double>(sweepers) <
         limit;
}

// Rough ice takes more sweeps to settle. For its answer, the head start is usually enough.
double limit_of_little(const GridSample& sample, const RunContext& context) {
  constexpr double kExtraSweepsOfRoughIce = 4;
  if (!context.wants_field()) return context.parameter("small");
  return context.parameter("small_field") * (1 + kExtraSweepsOfRoughIce * sample.roughness);
}

BlockLimits limits_for_blocks(const Grid& grid, const RunContext& context, const Team& team) {
  constexpr BlockLimits kOnAStrip{.last_year = 128, .labellings = 8};  // either takes as long as a sweep
  const GridSample sample = sample_of(grid);
  const auto width = static_cast<double>(std::min(grid.rows(), grid.cols()));
  if (is_too_narrow_to_sweep(grid.shape()) && width * years_per_cell(sample, context) < kOnAStrip.last_year) {
    return kOnAStrip;
  }
  const double small = limit_of_little(sample, context);
  if (is_little(sample, small, context, team)) return {std::llround(small)};
  return {sample.is_ragged && !context.wants_field() ? std::llround(context.parameter("head_start")) : 0};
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

Variant dsu_variant();

void add_auto(Registry& registry) {
  constexpr int kWidestRibbon = 3;
  std::vector<Parameter> parameters = sweep_parameters();
  parameters.push_back(
      {"small", 1700, 0, 1e9, true, "Ice whose height times the root of its area is less goes to bitcoast"});
  parameters.push_back({"small_field", 1000, 0, 1e9, true, "The same, for the field of level ice"});
  parameters.push_back({"head_start", 12, 0, 1e9, true, "The years that bitcoast has to split ragged ice"});
  const Variant description{.kernel = Kernel::iceberg,
                            .name = "auto",
                            .summary = "Sweeps over tiles, or year by year where that ends sooner",
                            .scratch_bytes_per_cell = kLeastSweepScratch,
                            .parameters = std::move(parameters)};
  registry.add(auto_variant(description, melt_by_best_method, dsu_variant(), kWidestRibbon));
}

}  // namespace gridfront::iceberg

// Iceberg by `tilesweep`, except where going year by year ends sooner.
//
// A sweep settles every year of a tile at once. That is wasted where the ice splits in its first few years,
// and a little ice has too few tiles to fill the lanes. So a sample of some rows may give `bitcoast` the
// first turn, for so many years that a wrong guess costs little:
//
//     little ice, and low ----------> bitcoast --it outlasts the guess-------+
//     a low strip, for the answer --> bitcoast --lakes open year after year--+
//     ragged, for the answer -------> bitcoast --no split in the head start--+
//     anything else ---------------------------------------------------------+--> tilesweep
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <span>

#include "common/registration.hpp"
#include "iceberg/bitcoast/bitcoast.hpp"
#include "iceberg/tilesweep/tilesweep.hpp"

namespace gridfront::iceberg {
namespace {

// Every threshold of the choice, with the cases under results/ that it decides.
constexpr struct {
  // Ice is little while its height times the root of its area is below this; the default of `small`.
  double small = 1700;  // size-scaling: dumbbell 256 against 1024; choice: dumbbell against slab at 384
  // For a field that limit is multiplied by a factor between these, by the square of the ice's unevenness.
  double level_field = 0.25;  // choice: dumbbell 64 against slab 64
  double uneven_field = 3.0;  // choice: rough 384 against terrain 384; real-maps: every field
  // A sweep pays more for the sea than `bitcoast` does, so the limit also grows as this power of cells to
  // ice.
  double sparse_field = 0.25;  // real-maps: Boston
  // Ice that is so ragged tends to split at once, and `bitcoast` gets a head start to show it.
  double ragged = 1.0 / 16;  // choice: rough and terrain against lakes, at 2048
  BlockLimits head_start{.last_year = 12};
  // A strip is low while its width times its height is below `last_year`. Either limit takes as long as a
  // sweep.
  BlockLimits on_a_strip{.last_year = 128, .labellings = 8};  // choice: slab 30000 x 24
} kChoice;

// What a few rows of an iceberg say about the method that will melt it soonest.
struct IceSample {
  double cells = 0;       // of ice, in the whole grid
  double height = 0;      // their mean
  double unevenness = 0;  // steps in height for each of them, up to 1; a shore counts as several
  double raggedness = 0;  // the same without the two shores that any row may have
};

// Empty where those rows hold no ice.
std::optional<IceSample> sample_of(const Grid& grid) {
  constexpr std::int64_t kMostRows = 11;  // a prime, so that they line up with no pattern
  constexpr int kStepsOfAShore = 4;
  const std::int64_t rows = std::clamp<std::int64_t>(grid.rows() / 16, 1, kMostRows);
  std::int64_t cells = 0;
  std::int64_t volume = 0;
  std::int64_t steps = 0;
  for (std::int64_t i = 0; i < rows; ++i) {
    const std::span<const std::uint8_t> row = grid.row(grid.rows() * (2 * i + 1) / (2 * rows));
    // In pieces whose sums fit 16 bits, which the compiler turns into wide vectors.
    constexpr std::size_t kPiece = 256;
    for (std::size_t first = 1; first < row.size(); first += kPiece) {
      std::uint16_t piece_cells = 0;
      std::uint16_t piece_volume = 0;
      std::uint16_t piece_steps = 0;
      for (std::size_t col = first, end = std::min(first + kPiece, row.size()); col < end; ++col) {
        const bool is_shore = (row[col] == kSea) != (row[col - 1] == kSea);
        piece_cells += row[col] != kSea ? 1 : 0;
        piece_volume += row[col];
        piece_steps += (row[col] != row[col - 1] ? 1 : 0) + (is_shore ? kStepsOfAShore - 1 : 0);
      }
      cells += piece_cells;
      volume += piece_volume;
      steps += piece_steps;
    }
  }
  if (cells == 0) return std::nullopt;
  const auto ice = static_cast<double>(cells);
  return IceSample{.cells = ice * static_cast<double>(grid.rows()) / static_cast<double>(rows),
                   .height = static_cast<double>(volume) / ice,
                   .unevenness = std::min(1.0, static_cast<double>(steps) / ice),
                   .raggedness = static_cast<double>(steps - 2 * kStepsOfAShore * rows) / ice};
}

// Empty where the sweep starts at once.
std::optional<BlockLimits> limits_for_blocks(const Grid& grid, const RunContext& context, const Team& team) {
  constexpr std::int64_t kCellsPerSweeper = 1 << 18;
  const std::optional<IceSample> ice = sample_of(grid);
  if (!ice) return kChoice.head_start;  // the rows may have missed a large iceberg
  const auto sweepers = static_cast<double>(team.parts_for(std::llround(ice->cells), kCellsPerSweeper));
  double small = context.parameter("small");
  if (context.wants_field()) {
    small *= std::lerp(kChoice.level_field, kChoice.uneven_field, ice->unevenness * ice->unevenness);
    small *= std::pow(static_cast<double>(grid.size()) / ice->cells, kChoice.sparse_field);
  }
  if (std::sqrt(ice->cells) * ice->height * sweepers < small) return BlockLimits{std::llround(small)};
  if (context.wants_field()) return std::nullopt;
  const std::int64_t strip_years =
      std::llround(static_cast<double>(std::min(grid.rows(), grid.cols())) * ice->height);
  if (strip_years < kChoice.on_a_strip.last_year) return kChoice.on_a_strip;
  return ice->raggedness >= kChoice.ragged ? std::optional(kChoice.head_start) : std::nullopt;
}

Result melt_by_best_method(const Grid& grid, const RunContext& context, Team& team) {
  const Band whole = whole_grid(grid);
  if (const std::optional<BlockLimits> limits = limits_for_blocks(grid, context, team)) {
    context.note_method("bitcoast");
    if (const std::optional<Result> result = melt_by_blocks(whole, context, team, *limits)) return *result;
  }
  return melt_by_sweeps(whole, context, team, {.scratch = context.parameter("scratch")});
}

}  // namespace

Variant dsu_variant();

void add_auto(Registry& registry) {
  constexpr int kWidestRibbon = 3;
  const Parameter small{"small", kChoice.small,
                        0,       1e9,
                        true,    "Ice whose height times the root of its area is less goes to bitcoast"};
  const Variant description{.kernel = Kernel::iceberg,
                            .name = "auto",
                            .summary = "Looks at the ice, and picks the method that suits it",
                            .scratch_bytes_per_cell = kLeastSweepScratch,
                            .parameters = {small, scratch_parameter()}};
  registry.add(auto_variant(description, melt_by_best_method, dsu_variant(), kWidestRibbon));
}

}  // namespace gridfront::iceberg

// Iceberg, by the letter of the rules: each year, count the pieces by flood fill, then lower every cell by
// last year's sea beside it. It costs years x cells, and is the oracle that the others are tested against.
#include "common/rescan.hpp"
#include "gridfront/registry.hpp"

namespace gridfront::iceberg {
namespace {

std::int64_t count_pieces(Grid ice) {
  std::int64_t pieces = 0;
  for_each_point(ice.shape(), [&](Point p, std::int64_t /*index*/) {
    if (ice[p] == kSea) return;
    erase_region(ice, p, kSea);
    ++pieces;
  });
  return pieces;
}

// Returns whether there was any ice to melt.
bool melt(Grid& ice, std::int64_t year, const RunContext& context) {
  const Grid last_year = ice;
  bool any_ice = false;
  for_each_point(ice.shape(), [&](Point p, std::int64_t index) {
    if (last_year[p] == kSea) return;
    any_ice = true;
    const int sea_sides = 4 - count_neighbours(last_year, p, [](std::uint8_t cell) { return cell != kSea; });
    ice[p] = static_cast<std::uint8_t>(std::max(0, last_year[p] - sea_sides));
    if (ice[p] == kSea && context.wants_field()) context.field[index] = static_cast<std::int32_t>(year);
  });
  context.count(any_ice ? 1 : 0, ice.size());
  return any_ice;
}

Result solve(const Problem& problem, const RunContext& context) {
  Grid ice = problem.grid();
  std::fill(context.field.begin(), context.field.end(), 0);
  for (std::int64_t year = 0;; ++year) {
    if (!context.wants_field() && count_pieces(ice) >= 2) return {year};
    if (!melt(ice, year + 1, context)) return {};
  }
}

}  // namespace

void add_naive(Registry& registry) {
  registry.add({.kernel = Kernel::iceberg,
                .name = "naive",
                .summary = "Rescans the whole grid and counts its pieces each year",
                .solve = solve,
                .scratch_bytes_per_cell = 2});
}

}  // namespace gridfront::iceberg

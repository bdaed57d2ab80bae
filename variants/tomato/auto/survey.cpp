#include "tomato/auto/survey.hpp"

#include "gridfront/problem.hpp"

namespace gridfront::tomato {
namespace {

struct PatchCounts {
  int tomatoes = 0;
  int squares = 0;
  int corners = 0;
  int sources = 0;
};

// The last row and column only complete the squares.
PatchCounts count_patch(const Grid& grid, Point first, Shape patch) {
  PatchCounts counts;
  for (std::int64_t row = first.row; row + 1 < first.row + patch.rows; ++row) {
    const std::uint8_t* const upper = &grid.row(row)[first.col];
    const std::uint8_t* const lower = upper + grid.cols();
    for (std::int64_t col = 0; col + 1 < patch.cols; ++col) {
      counts.tomatoes += upper[col] != kWall ? 1 : 0;
      counts.sources += upper[col] == kRipe ? 1 : 0;
      counts.corners +=
          (upper[col] ^ upper[col + 1] ^ lower[col] ^ lower[col + 1]) >> 7;  // one or three walls
      counts.squares += (upper[col] | upper[col + 1] | lower[col] | lower[col + 1]) != kWall ? 1 : 0;
    }
  }
  return counts;
}

}  // namespace

// The patches step down and across by irrational fractions of the grid (the plastic number's), so no regular
// walls line up with them.
Survey survey_of(const Grid& grid) {
  constexpr std::int64_t kPatchSide = 17;
  constexpr std::int64_t kCellsPerPatch = 1 << 13;
  const std::int64_t patches = std::clamp<std::int64_t>(grid.size() / kCellsPerPatch, 2, 64);
  const Shape patch{std::min(kPatchSide, grid.rows()), std::min(kPatchSide, grid.cols())};
  double tomatoes = 0;
  double squares = 0;
  double corners = 0;
  int with_sources = 0;
  for (std::uint32_t i = 1; i <= patches; ++i) {
    const auto along = [&](std::int64_t room, std::uint32_t step) {
      const std::uint32_t fraction = i * step;  // wraps round at 2^32
      return static_cast<std::int64_t>(static_cast<double>(room + 1) * fraction * 0x1p-32);
    };
    const Point first{along(grid.rows() - patch.rows, 0xc13fa9a9),
                      along(grid.cols() - patch.cols, 0x91e10da5)};
    const PatchCounts counts = count_patch(grid, first, patch);
    tomatoes += counts.tomatoes;
    squares += counts.squares;
    corners += counts.corners;
    with_sources += counts.sources > 0 ? 1 : 0;
  }
  return {.room = squares / std::max(1.0, tomatoes),
          .clutter = corners / std::max(1.0, tomatoes),
          .has_many_sources = with_sources > 1};
}

}  // namespace gridfront::tomato

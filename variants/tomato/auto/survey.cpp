#include "tomato/auto/survey.hpp"

#include <array>
#include <numeric>

#include "gridfront/problem.hpp"

namespace gridfront::tomato {
namespace {

constexpr std::int64_t kPatchSide = 17;

struct PatchCounts {
  int tomatoes = 0;
  int squares = 0;
  int corners = 0;
  int pairs = 0;  // of tomatoes, side by side
  int sources = 0;
};

// 1 or 0. With a comparison instead, g++ branches and leaves the loop below scalar.
constexpr int walls(std::uint8_t cell) { return cell >> 7; }
static_assert(walls(kWall) == 1 && walls(kRipe | kUnripe) == 0);

// The last row and column only complete the squares. Each column counts in a byte, so a row is one vector.
PatchCounts count_patch(const Grid& grid, Point first, Shape patch) {
  using Columns = std::array<std::uint8_t, kPatchSide - 1>;
  Columns tomatoes{};
  Columns squares{};
  Columns corners{};
  Columns pairs{};
  Columns sources{};
  const std::int64_t cols = std::min(patch.cols, kPatchSide) - 1;
  for (std::int64_t row = first.row; row + 1 < first.row + patch.rows; ++row) {
    const std::uint8_t* const upper = &grid.row(row)[first.col];
    const std::uint8_t* const lower = upper + grid.cols();
#pragma omp simd
    for (std::int64_t col = 0; col < cols; ++col) {
      tomatoes[col] += 1 - walls(upper[col]);
      sources[col] += upper[col] == kRipe ? 1 : 0;
      corners[col] += walls(upper[col] ^ upper[col + 1] ^ lower[col] ^ lower[col + 1]);  // one or three
      pairs[col] += 2 - walls(upper[col] | upper[col + 1]) - walls(upper[col] | lower[col]);
      squares[col] += 1 - walls(upper[col] | upper[col + 1] | lower[col] | lower[col + 1]);
    }
  }
  const auto total = [](const Columns& counts) { return std::accumulate(counts.begin(), counts.end(), 0); };
  return {total(tomatoes), total(squares), total(corners), total(pairs), total(sources)};
}

}  // namespace

// The patches step down and across by irrational fractions of the grid (the plastic number's), so no regular
// walls line up with them.
Survey survey_of(const Grid& grid) {
  constexpr std::int64_t kCellsPerPatch = 1 << 13;
  const std::int64_t patches = std::clamp<std::int64_t>(grid.size() / kCellsPerPatch, 2, 64);
  const Shape patch{std::min(kPatchSide, grid.rows()), std::min(kPatchSide, grid.cols())};
  double tomatoes = 0;
  double squares = 0;
  double corners = 0;
  double loops = 0;
  double with_walls = 0;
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
    loops += counts.pairs - counts.tomatoes - counts.squares;  // by Euler's formula
    with_walls += counts.tomatoes < (patch.rows - 1) * (patch.cols - 1) && counts.tomatoes > 0 ? 1 : 0;
    with_sources += counts.sources > 0 ? 1 : 0;
  }
  return {.room = squares / std::max(1.0, tomatoes),
          .clutter = corners / std::max(1.0, tomatoes),
          .loops = loops / std::max(1.0, tomatoes),
          .walled = with_walls / static_cast<double>(patches),
          .has_many_sources = with_sources > 1};
}

}  // namespace gridfront::tomato

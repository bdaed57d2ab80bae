// Walls scattered at random: site percolation, whose open cells fall apart above 40.7% walls.
#include <limits>
#include <optional>
#include <unordered_set>

#include "gridfront/generator.hpp"
#include "piece_flood.hpp"
#include "wording/text.hpp"

namespace gridfront::generators {
namespace {

using tomato::kRipe;
using tomato::kUnripe;
using tomato::kWall;

enum Draw { kWalls, kDenseSources, kFirstSource, kOtherSources };

void paint_walls(const Settings& settings, Canvas& canvas) {
  const Fraction walls = settings.fraction("walls");
  if (walls.is_zero()) return canvas.fill(kUnripe);
  const std::int64_t grain = settings.whole("grain");
  const std::int64_t cols = settings.shape.cols;
  const std::int64_t blocks = (cols + grain - 1) / grain;
  for (std::int64_t r = canvas.rows().begin; r < canvas.rows().end; ++r) {
    const Random random = settings.random[kWalls][r / grain];
    std::uint8_t* cells = canvas.row(r).data();
    for (std::int64_t b = 0; b < blocks; ++b) cells[b] = random[b].happens(walls) ? kWall : kUnripe;
    if (grain == 1) continue;
    for (std::int64_t c = cols - 1; c > 0; --c) cells[c] = cells[c / grain];  // widens the blocks in place
  }
}

void paint_dense_sources(const Settings& settings, Canvas& canvas) {
  const Fraction density = settings.fraction("source_density");
  if (density.is_zero()) return;
  for (std::int64_t r = canvas.rows().begin; r < canvas.rows().end; ++r) {
    const Random random = settings.random[kDenseSources][r];
    const std::span<std::uint8_t> cells = canvas.row(r);
    for (std::int64_t c = 0; c < std::ssize(cells); ++c) {
      if (random[c].happens(density) && cells[c] != kWall) cells[c] = kRipe;
    }
  }
}

// The first source lies in the middle half of each side, in a small clearing that opens it to its
// surroundings.
Point clear_first_source(const Settings& settings, Canvas& canvas) {
  const Shape shape = settings.shape;
  const Random random = settings.random[kFirstSource];
  const Point source{shape.rows / 4 + random[0].below((shape.rows + 1) / 2),
                     shape.cols / 4 + random[1].below((shape.cols + 1) / 2)};
  const std::int64_t reach = std::min(shape.rows, shape.cols) / 64;
  canvas.fill({source.row - reach, source.row + reach + 1}, {source.col - reach, source.col + reach + 1},
              kUnripe);
  return source;
}

void place_other_sources(const Settings& settings, Point first, Canvas& canvas) {
  const Shape shape = settings.shape;
  const std::int64_t sources = settings.whole("sources");
  std::unordered_set<std::int64_t> taken{first.row * shape.cols + first.col};
  for (std::int64_t attempt = 0; std::ssize(taken) < sources; ++attempt) {
    const Random random = settings.random[kOtherSources][attempt];
    const Point source{random[0].below(shape.rows), random[1].below(shape.cols)};
    if (taken.insert(source.row * shape.cols + source.col).second) canvas.put(source, kRipe);
  }
}

// The unripe cell of the flooded region that is nearest to `source`; `source` itself where that is in the
// region, or the region has no such cell.
Point move_into_region(const Grid& grid, const PieceFlood& region, Point source) {
  if (region.reached(source.row * grid.cols() + source.col)) return source;
  Point nearest = source;
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  for (std::int64_t r = 0; r < grid.rows(); ++r) {
    for (std::int64_t c = 0; c < grid.cols(); ++c) {
      const std::int64_t distance = std::abs(r - source.row) + std::abs(c - source.col);
      if (distance >= least || grid(r, c) != kUnripe || !region.reached(r * grid.cols() + c)) continue;
      least = distance;
      nearest = {r, c};
    }
  }
  return nearest;
}

// Puts the first source in the largest region, and turns whatever no source reaches into walls.
void fill_pockets(Grid& grid, std::optional<Point> first) {
  PieceFlood flood(grid, kWall);
  if (first) {
    flood.reach_largest(first->row * grid.cols() + first->col);
    grid[move_into_region(grid, flood, *first)] = kRipe;
  }
  flood.reach_from_each(kRipe);
  flood.block_the_rest();
}

void paint(const Settings& settings, Canvas& canvas) {
  Grid* to_fill = nullptr;
  if (settings.whole("fill_pockets") == 1 && !settings.fraction("walls").is_zero()) {
    to_fill = &canvas.whole_grid(
        "scatter cannot be made in parts while it fills pockets, which depend on the whole grid; "
        "set fill_pockets=0 or walls=0");
  }
  paint_walls(settings, canvas);
  paint_dense_sources(settings, canvas);
  std::optional<Point> first;
  if (settings.whole("sources") > 0) {
    first = clear_first_source(settings, canvas);
    place_other_sources(settings, *first, canvas);
  }
  if (to_fill != nullptr) return fill_pockets(*to_fill, first);
  if (first) canvas.put(*first, kRipe);
}

void validate(const Settings& settings) {
  if (settings.whole("sources") > settings.shape.cells()) {
    throw InputError("a " + to_string(settings.shape) + " grid has no room for " +
                     std::to_string(settings.whole("sources")) + " sources");
  }
}

}  // namespace

Generator tomato_scatter() {
  return {{Kernel::tomato,
           "scatter",
           "walls scattered at random; the open cells fall apart above 0.407",
           {fraction_parameter("walls", 0.25, 1, "the chance that a cell is a wall"),
            whole_parameter("sources", 1, 0, 1'000'000, "ripe tomatoes; the first lies near the middle"),
            fraction_parameter("source_density", 0, 1, "the chance that an open cell is ripe as well"),
            whole_parameter("grain", 1, 1, 1'000'000, "the side of a block of wall, in cells"),
            whole_parameter("fill_pockets", 1, 0, 1, "1 turns what no source reaches into walls")}},
          paint,
          validate};
}

}  // namespace gridfront::generators

// A depth-first maze: long corridors one cell wide, and so a front of a few cells for very many days.
#include <array>

#include "gridfront/generator.hpp"

namespace gridfront::generators {
namespace {

using tomato::kWall;

enum Draw { kTurns, kLoops };

constexpr std::array<Point, 4> kDirections{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

Point step(Point from, int direction, int length) {
  return {from.row + length * kDirections[direction].row, from.col + length * kDirections[direction].col};
}

// Junctions are the cells whose row and column are both even. Each holds the direction that it was entered
// in until the walk backs out of it, so the walk needs no stack.
void carve(Grid& grid, Random random) {
  Point here;
  grid[here] = tomato::kRipe;
  for (std::int64_t turn = 0;; ++turn) {
    std::array<int, 4> ways{};
    int way_count = 0;
    for (int direction = 0; direction < 4; ++direction) {
      const Point next = step(here, direction, 2);
      ways[way_count] = direction;
      way_count += grid.shape().contains(next) && grid[next] == kWall ? 1 : 0;
    }
    if (way_count > 0) {
      const int direction = ways[random[turn].below(way_count)];
      grid[step(here, direction, 1)] = tomato::kUnripe;
      here = step(here, direction, 2);
      grid[here] = static_cast<std::uint8_t>(direction);
    } else if (here == Point{}) {
      return;
    } else {
      here = step(here, std::exchange(grid[here], tomato::kUnripe), -2);
    }
  }
}

void open_loops(Grid& grid, Random random, Fraction loops) {
  for (std::int64_t r = 0; r < grid.rows(); ++r) {
    for (std::int64_t c = 1 - r % 2; c < grid.cols(); c += 2) {  // the cells beside a junction
      if (random[r][c].happens(loops)) grid(r, c) = tomato::kUnripe;
    }
  }
}

void paint(const Settings& settings, Canvas& canvas) {
  Grid& grid = canvas.whole_grid("maze cannot be made in parts: one walk over the whole grid carves it");
  canvas.fill(kWall);
  carve(grid, settings.random[kTurns]);
  const Fraction loops = settings.fraction("loops");
  if (!loops.is_zero()) open_loops(grid, settings.random[kLoops], loops);
}

}  // namespace

Generator tomato_maze() {
  return {{Kernel::tomato,
           "maze",
           "a depth-first maze from the top left corner: a thin front for very many days",
           {fraction_parameter("loops", 0, 1, "the chance that a wall between two corridors is opened")}},
          paint};
}

}  // namespace gridfront::generators

// One corridor that winds from the rim to the centre: a front of one cell, for half as many days as cells.
#include "gridfront/generator.hpp"

namespace gridfront::generators {
namespace {

// Rings of corridor and wall alternate. Flipping the cell below each ring's top left corner (*) joins them:
//
//   . . . . . . .
//   * # # # # # .
//   . * . . . # .
//   . # * # . # .
bool is_wall(Shape shape, Point p) {
  const std::int64_t ring = std::min({p.row, p.col, shape.rows - 1 - p.row, shape.cols - 1 - p.col});
  const bool is_one_column = shape.cols == 2 * ring + 1;  // such a ring is a corridor as it stands
  const bool flipped = p == Point{ring + 1, ring} && !is_one_column;
  return (ring % 2 == 1) != flipped;
}

// The seed mirrors the spiral and moves the source along its first leg.
void paint(const Settings& settings, Canvas& canvas) {
  const Shape shape = settings.shape;
  const bool upside_down = settings.random[0].below(2) == 1;
  const bool right_to_left = settings.random[1].below(2) == 1;
  const auto mirror = [&](Point p) {
    return Point{upside_down ? shape.rows - 1 - p.row : p.row,
                 right_to_left ? shape.cols - 1 - p.col : p.col};
  };
  canvas.paint([&](Point p) { return is_wall(shape, mirror(p)) ? tomato::kWall : tomato::kUnripe; });
  canvas.put(mirror({0, settings.random[2].below((shape.cols + 1) / 2)}), tomato::kRipe);
}

}  // namespace

Generator tomato_spiral() {
  return {{Kernel::tomato, "spiral", "one corridor from the rim to the centre: the longest path", {}}, paint};
}

}  // namespace gridfront::generators

// One corridor that runs to and fro across the grid: a front too thin for tiles, in a room too open for a
// maze.
#include "gridfront/generator.hpp"

namespace gridfront::generators {
namespace {

// Each wall has a door as wide as the corridor, at alternate ends. The seed picks the first door's end, and
// moves the source along the first row.
void paint(const Settings& settings, Canvas& canvas) {
  const std::int64_t cols = settings.shape.cols;
  const std::int64_t width = settings.whole("width");
  const std::int64_t first_door = settings.random[0].below(2);
  canvas.fill(tomato::kUnripe);
  for (std::int64_t row = canvas.rows().begin; row < canvas.rows().end; ++row) {
    if (row % (width + 1) != width) continue;
    const bool door_is_left = (row / (width + 1) + first_door) % 2 == 0;
    canvas.fill({row, row + 1}, door_is_left ? Interval{width, cols} : Interval{0, cols - width},
                tomato::kWall);
  }
  canvas.put({0, settings.random[1].below(cols)}, tomato::kRipe);
}

}  // namespace

Generator tomato_corridor() {
  return {{Kernel::tomato,
           "corridor",
           "one corridor that runs to and fro: a short front for very many days",
           {whole_parameter("width", 8, 1, 1 << 20, "the width of the corridor")}},
          paint};
}

}  // namespace gridfront::generators

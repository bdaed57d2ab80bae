// Square rooms joined by doors: a front that narrows to one cell and widens again.
#include "gridfront/generator.hpp"

namespace gridfront::generators {
namespace {

enum Draw { kDoors, kSource };

// Every room but the first has a door up or a door left, so all lead to the first.
void open_doors(const Settings& settings, Point corner, std::int64_t side, Fraction extra, Canvas& canvas) {
  const Random random = settings.random[kDoors][corner.row][corner.col];
  const bool prefers_up = random[0].below(2) == 0;
  const bool both = random[1].happens(extra);
  if (corner.row > 0 && (prefers_up || both || corner.col == 0)) {
    const std::int64_t width = std::min(side, settings.shape.cols - corner.col);
    canvas.put({corner.row - 1, corner.col + random[2].below(width)}, tomato::kUnripe);
  }
  if (corner.col > 0 && (!prefers_up || both || corner.row == 0)) {
    const std::int64_t height = std::min(side, settings.shape.rows - corner.row);
    canvas.put({corner.row + random[3].below(height), corner.col - 1}, tomato::kUnripe);
  }
}

void paint(const Settings& settings, Canvas& canvas) {
  const Shape shape = settings.shape;
  const std::int64_t side = settings.whole("room");
  const std::int64_t pitch = side + 1;
  const Fraction extra = settings.fraction("doors");
  canvas.fill(tomato::kWall);
  // The row just below the band counts too: its rooms' doors lie in the band's last row.
  const std::int64_t last_top = std::min(canvas.rows().end, shape.rows - 1);
  for (std::int64_t top = canvas.rows().begin / pitch * pitch; top <= last_top; top += pitch) {
    for (std::int64_t left = 0; left < shape.cols; left += pitch) {
      canvas.fill({top, top + side}, {left, left + side}, tomato::kUnripe);
      open_doors(settings, {top, left}, side, extra, canvas);
    }
  }
  const auto off_the_wall = [&](std::int64_t i) { return i % pitch == side ? i - 1 : i; };
  const Random random = settings.random[kSource];
  canvas.put({off_the_wall(random[0].below(shape.rows)), off_the_wall(random[1].below(shape.cols))},
             tomato::kRipe);
}

}  // namespace

Generator tomato_rooms() {
  return {{Kernel::tomato,
           "rooms",
           "square rooms joined by doors one cell wide, all within reach of one source",
           {whole_parameter("room", 15, 1, 1'000'000, "the side of a room, in cells"),
            fraction_parameter("doors", 0.5, 1, "the chance of a door that is not needed to reach a room")}},
          paint};
}

}  // namespace gridfront::generators

// Two overlapping diamonds side by side. The neck between them melts through after many years.
#include <cstdlib>

#include "common/berg.hpp"

namespace gridfront::generators {
namespace {

// Shapes are laid out on a square of this side, which is then stretched over the grid.
constexpr std::int64_t kSide = std::int64_t{1} << 30;

void paint_diamond(const Settings& settings, Point centre, std::int64_t radius, Canvas& canvas) {
  const Shape shape = settings.shape;
  const auto height = static_cast<std::uint8_t>(settings.whole("height"));
  const Interval rows = inside_rim(shape.rows).within(canvas.rows());
  for (std::int64_t r = rows.begin; r < rows.end; ++r) {
    const std::int64_t y = (2 * r + 1) * (kSide / 2) / shape.rows;
    const std::int64_t reach = radius - std::abs(y - centre.row);
    if (reach < 0) continue;
    const Interval across{(centre.col - reach) * shape.cols / kSide,
                          (centre.col + reach) * shape.cols / kSide + 1};
    canvas.fill({r, r + 1}, across.within(inside_rim(shape.cols)), height);
  }
}

// Diamonds of radius kSide / 4 would just touch. The seed takes up to a fifth off each one's overlap, and
// moves the pair up or down.
void paint(const Settings& settings, Canvas& canvas) {
  const std::int64_t overlap = settings.fraction("neck").of(kSide / 2);
  const std::int64_t middle = kSide / 2 + settings.random[0].between(-kSide / 32, kSide / 32);
  canvas.fill(iceberg::kSea);
  for (const std::int64_t quarter : {1, 3}) {
    const std::int64_t radius = kSide / 4 + overlap - settings.random[quarter].between(0, overlap / 5);
    paint_diamond(settings, {middle, quarter * kSide / 4}, radius, canvas);
  }
}

}  // namespace

Generator iceberg_dumbbell() {
  return {{Kernel::iceberg,
           "dumbbell",
           "two diamonds joined by a neck, which splits late",
           {height_parameter(6, "the height of the ice"),
            fraction_parameter("neck", 0.25, 0.5, "the most that the neck spans, as a share of the rows")}},
          paint};
}

}  // namespace gridfront::generators

// Smooth hills with lakes between them, which widen, merge and open to the sea.
#include <vector>

#include "common/berg.hpp"

namespace gridfront::generators {
namespace {

enum Draw { kHills, kLakes };

constexpr std::int64_t kOne = 1 << 16;

// The S-curve 3t^2 - 2t^3, in units of 1 / kOne, at each of `steps` places from 0 towards 1.
std::vector<std::int64_t> easing_curve(std::int64_t steps) {
  std::vector<std::int64_t> curve(steps);
  for (std::int64_t i = 0; i < steps; ++i) {
    const std::int64_t t = i * kOne / steps;
    curve[i] = t * t * (3 * kOne - 2 * t) / (kOne * kOne);
  }
  return curve;
}

std::int64_t blend(std::int64_t from, std::int64_t to, std::int64_t weight) {
  return (from * (kOne - weight) + to * weight) / kOne;
}

// Value noise: a random level at every `scale`-th row and column, blended in between.
void paint_hills(const Settings& settings, Canvas& canvas) {
  const std::int64_t scale = settings.whole("scale");
  const std::int64_t height = settings.whole("height");
  const std::vector<std::int64_t> curve = easing_curve(scale);
  const Interval rows = inside_rim(settings.shape.rows).within(canvas.rows());
  for (std::int64_t r = rows.begin; r < rows.end; ++r) {
    const Random above = settings.random[kHills][r / scale];
    const Random below = settings.random[kHills][r / scale + 1];
    const auto level = [&](std::int64_t knot) {
      return blend(above[knot].below(kOne), below[knot].below(kOne), curve[r % scale]);
    };
    const std::span<std::uint8_t> cells = canvas.row(r);
    for (std::int64_t knot = 0, left = 0; left < settings.shape.cols; ++knot, left += scale) {
      const std::int64_t from = level(knot);
      const std::int64_t to = level(knot + 1);
      const Interval ice = inside_rim(settings.shape.cols).within({left, left + scale});
      for (std::int64_t c = ice.begin; c < ice.end; ++c) {
        cells[c] = static_cast<std::uint8_t>(1 + blend(from, to, curve[c - left]) * height / kOne);
      }
    }
  }
}

// A random stretch of a plot's side that leaves ice at both ends.
Interval lake_extent(Interval plot, Random random) {
  const std::int64_t room = plot.size() - 2;
  const std::int64_t size = random[0].between((room + 5) / 6, (2 * room + 2) / 3);
  const std::int64_t begin = plot.begin + 1 + random[1].between(0, room - size);
  return {begin, begin + size};
}

// A lake is an ellipse inside its own plot. None touches another or the sea, so the ice starts as one piece.
void paint_lakes(const Settings& settings, Canvas& canvas) {
  const std::int64_t scale = settings.whole("scale");
  const Fraction lakes = settings.fraction("lakes");
  for (std::int64_t top = canvas.rows().begin / scale * scale; top < canvas.rows().end; top += scale) {
    for (std::int64_t left = 0; left < settings.shape.cols; left += scale) {
      const Random random = settings.random[kLakes][top][left];
      const Interval plot_rows = inside_rim(settings.shape.rows).within({top, top + scale});
      const Interval plot_cols = inside_rim(settings.shape.cols).within({left, left + scale});
      if (plot_rows.size() < 3 || plot_cols.size() < 3 || !random[0].happens(lakes)) continue;
      const Interval down = lake_extent(plot_rows, random[1]);
      const Interval across = lake_extent(plot_cols, random[2]);
      for (std::int64_t r = down.begin; r < down.end; ++r) {
        canvas.fill({r, r + 1}, ellipse_row(down, across, r), iceberg::kSea);
      }
    }
  }
}

void paint(const Settings& settings, Canvas& canvas) {
  canvas.fill(iceberg::kSea);
  paint_hills(settings, canvas);
  paint_lakes(settings, canvas);
}

}  // namespace

Generator iceberg_terrain() {
  return {{Kernel::iceberg,
           "terrain",
           "one piece of smooth hills, with lakes that merge and open to the sea",
           {height_parameter(10, "the greatest height"),
            whole_parameter("scale", 24, 3, 65'536, "the side of a plot, which holds one hill, in cells"),
            fraction_parameter("lakes", 0.3, 1, "the chance that a plot holds a lake")}},
          paint};
}

}  // namespace gridfront::generators

// A slab with pairs of lakes that run together in many different years. Each such year looks like a split
// until the ice is examined, which is the worst case for a solver that then counts the pieces.
#include "common/berg.hpp"

namespace gridfront::generators {
namespace {

Interval plot_of(Interval side, std::int64_t index, std::int64_t plots) {
  return {side.begin + side.size() * index / plots, side.begin + side.size() * (index + 1) / plots};
}

// Two cells of sea, up to a third of the plot apart. A low cell between them brings their meeting forward.
void paint_pair(std::int64_t row, Interval across, std::int64_t height, Random random, Canvas& canvas) {
  const std::int64_t gap = 2 + random[0].below(std::max<std::int64_t>(1, across.size() / 3 - 1));
  const std::int64_t left = across.begin + (across.size() - gap) / 2;
  canvas.put({row, left}, iceberg::kSea);
  canvas.put({row, left + gap}, iceberg::kSea);
  canvas.put({row, left + gap / 2}, static_cast<std::uint8_t>(random[1].between(1, height)));
}

void paint(const Settings& settings, Canvas& canvas) {
  constexpr std::int64_t kSmallestPlot = 6;
  const Interval down = inside_rim(settings.shape.rows);
  const Interval across = inside_rim(settings.shape.cols);
  const std::int64_t height = settings.whole("height");
  canvas.fill(iceberg::kSea);
  canvas.fill(down, across, static_cast<std::uint8_t>(height));
  if (std::min(down.size(), across.size()) < kSmallestPlot) return;
  const std::int64_t plot_rows = std::max<std::int64_t>(1, down.size() / settings.whole("scale"));
  const std::int64_t plot_cols = std::max<std::int64_t>(1, across.size() / settings.whole("scale"));
  for (std::int64_t i = 0; i < plot_rows; ++i) {
    const Interval rows = plot_of(down, i, plot_rows);
    const std::int64_t row = rows.begin + rows.size() / 2;
    for (std::int64_t j = 0; canvas.rows().contains(row) && j < plot_cols; ++j) {
      paint_pair(row, plot_of(across, j, plot_cols), height, settings.random[i][j], canvas);
    }
  }
}

}  // namespace

Generator iceberg_lakes() {
  return {{Kernel::iceberg,
           "lakes",
           "a slab with pairs of lakes that merge in many different years",
           {height_parameter(10, "the height of the ice"),
            whole_parameter("scale", 128, 8, 1 << 20, "the side of a plot, which holds one pair")}},
          paint};
}

}  // namespace gridfront::generators

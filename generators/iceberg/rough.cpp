// A disc of random heights. Its coast frays at once, so the answer comes early and the field does not.
#include "common/berg.hpp"

namespace gridfront::generators {
namespace {

Interval diameter(std::int64_t side) { return inside_rim(side).within({side / 40, side - side / 40}); }

void paint(const Settings& settings, Canvas& canvas) {
  const std::int64_t height = settings.whole("height");
  const Interval down = diameter(settings.shape.rows);
  const Interval rows = down.within(canvas.rows());
  canvas.fill(iceberg::kSea);
  for (std::int64_t r = rows.begin; r < rows.end; ++r) {
    const Interval ice = ellipse_row(down, diameter(settings.shape.cols), r);
    const Random random = settings.random[r];
    const std::span<std::uint8_t> cells = canvas.row(r);
    for (std::int64_t c = ice.begin; c < ice.end; ++c) {
      cells[c] = static_cast<std::uint8_t>(random[c].between(1, height));
    }
  }
}

}  // namespace

Generator iceberg_rough() {
  return {{Kernel::iceberg,
           "rough",
           "a disc of random heights, which splits early",
           {height_parameter(10, "the greatest height")}},
          paint};
}

}  // namespace gridfront::generators

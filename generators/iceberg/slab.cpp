// A rectangle of even height. It stays one piece to the end, so no solver can stop early.
#include "common/berg.hpp"

namespace gridfront::generators {
namespace {

// Each edge stands back by up to a fortieth of the side; on a small grid by more, so that seeds still differ.
Interval extent(std::int64_t side, Random random) {
  const std::int64_t most = std::max(side / 40, std::min<std::int64_t>(side / 8, 4));
  const Interval room = inside_rim(side);
  return {room.begin + random[0].between(0, most), room.end - random[1].between(0, most)};
}

void paint(const Settings& settings, Canvas& canvas) {
  canvas.fill(iceberg::kSea);
  canvas.fill(extent(settings.shape.rows, settings.random[0]),
              extent(settings.shape.cols, settings.random[1]),
              static_cast<std::uint8_t>(settings.whole("height")));
}

}  // namespace

Generator iceberg_slab() {
  return {{Kernel::iceberg,
           "slab",
           "a rectangle of even height, which melts away whole",
           {height_parameter(10, "the height of the ice")}},
          paint};
}

}  // namespace gridfront::generators

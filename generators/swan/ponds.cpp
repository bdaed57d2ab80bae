// Single cells of water scattered through the ice, so that very many fronts start at once.
#include "common/lake.hpp"

namespace gridfront::generators {
namespace {

enum Draw { kPonds, kSwans };

void paint(const Settings& settings, Canvas& canvas) {
  const Fraction water = settings.fraction("water");
  const Random random = settings.random[kPonds];
  canvas.paint([&](Point p) { return random[p.row][p.col].happens(water) ? swan::kWater : swan::kIce; });
  place_swans(settings, settings.random[kSwans], canvas);
}

}  // namespace

Generator swan_ponds() {
  return {{Kernel::swan,
           "ponds",
           "ice with single cells of water scattered through it",
           {fraction_parameter("water", 0.005, 1, "the chance that a cell is water"), inset_parameter()}},
          paint};
}

}  // namespace gridfront::generators

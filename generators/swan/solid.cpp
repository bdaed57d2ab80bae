// Ice everywhere but under the swans: the most days that a lake of its size can take.
#include "common/lake.hpp"

namespace gridfront::generators {
namespace {

void paint(const Settings& settings, Canvas& canvas) {
  canvas.fill(swan::kIce);
  place_swans(settings, settings.random, canvas);
}

}  // namespace

Generator swan_solid() {
  return {{Kernel::swan, "solid", "solid ice, with the swans near opposite corners", {inset_parameter()}},
          paint};
}

}  // namespace gridfront::generators

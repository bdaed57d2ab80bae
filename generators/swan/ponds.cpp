// Single cells of water scattered through the ice, so that very many fronts start at once.
#include "common/lake.hpp"

namespace gridfront::generators {
namespace {

enum Draw { kPonds, kSwans };

void paint(const Settings& settings, Canvas& canvas) {
  const Fraction water = settings.fraction("water");
  for (std::int64_t r = canvas.rows().begin; r < canvas.rows().end; ++r) {
    const Random random = settings.random[kPonds][r];
    const std::span<std::uint8_t> cells = canvas.row(r);
    for (std::int64_t c = 0; c < std::ssize(cells); ++c) {
      cells[c] = random[c].happens(water) ? swan::kWater : swan::kIce;
    }
  }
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

// What the swan families share: two swans near opposite corners.
#pragma once

#include <algorithm>
#include <cstdint>

#include "gridfront/generator.hpp"

namespace gridfront::generators {

inline Parameter inset_parameter() {
  return fraction_parameter("inset", 0.0625, 0.5,
                            "how far a swan may stray from its corner, as a share of the side");
}

// Each swan stays in its own half of either side, so the two never share a cell.
inline void place_swans(const Settings& settings, Random random, Canvas& canvas) {
  const auto stray = [&](std::int64_t side, std::int64_t draw) {
    const std::int64_t half = std::max<std::int64_t>(side / 2, 1);
    return random[draw].below(std::min(settings.fraction("inset").of(side) + 1, half));
  };
  const Shape shape = settings.shape;
  canvas.put({stray(shape.rows, 0), stray(shape.cols, 1)}, swan::kSwan);
  canvas.put({shape.rows - 1 - stray(shape.rows, 2), shape.cols - 1 - stray(shape.cols, 3)}, swan::kSwan);
}

}  // namespace gridfront::generators

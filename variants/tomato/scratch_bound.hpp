// How much scratch a method may take for the sake of speed.
#pragma once

#include "gridfront/grid.hpp"

namespace gridfront::tomato {

inline bool is_within_scratch_bound(double bytes, Shape shape) {
  constexpr double kMostBytesPerCell = 4;
  constexpr double kTooFewBytesToMatter = 1 << 20;
  return bytes <= kMostBytesPerCell * static_cast<double>(shape.cells()) + kTooFewBytesToMatter;
}

}  // namespace gridfront::tomato

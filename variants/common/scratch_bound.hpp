// How much scratch a method may take for the sake of speed.
#pragma once

#include "gridfront/grid.hpp"

namespace gridfront {

// From so many cells, every method takes the least scratch that it can.
inline constexpr std::int64_t kHugeGrid = std::int64_t{1} << 29;

inline bool is_within_scratch_bound(double bytes, Shape shape) {
  constexpr double kMostBytesPerCell = 4;
  constexpr double kTooFewBytesToMatter = 1 << 20;
  return bytes <= kMostBytesPerCell * static_cast<double>(shape.cells()) + kTooFewBytesToMatter;
}

}  // namespace gridfront

// What the size of a grid rules out.
#pragma once

#include "gridfront/error.hpp"
#include "gridfront/grid.hpp"
#include "wording/text.hpp"

namespace gridfront {

// --- The bit-parallel solvers index cells with 64 bits, but keep columns, labels and distances in 32.

inline void require_sides_fit(Shape shape) {
  constexpr std::int64_t kTooLong = 1 << 29;
  if (shape.rows + shape.cols < kTooLong) return;
  throw Unsupported("the bit-parallel variants need rows + columns below 2^29, but this grid is " +
                    to_string(shape));
}

// --- How much scratch a method may take for the sake of speed.

// From so many cells, every method takes the least scratch that it can.
inline constexpr std::int64_t kHugeGrid = std::int64_t{1} << 29;

inline bool is_within_scratch_bound(double bytes, Shape shape) {
  constexpr double kMostBytesPerCell = 4;
  constexpr double kTooFewBytesToMatter = 1 << 20;
  return bytes <= kMostBytesPerCell * static_cast<double>(shape.cells()) + kTooFewBytesToMatter;
}

}  // namespace gridfront

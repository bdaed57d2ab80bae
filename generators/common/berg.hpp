// What the iceberg families share: a rim of sea, the height parameter, and round outlines.
#pragma once

#include <cstdint>

#include "gridfront/generator.hpp"

namespace gridfront::generators {

// Where ice may stand along a side: inside a rim of sea, unless the side is too short to have one.
inline Interval inside_rim(std::int64_t side) { return side < 3 ? Interval{0, side} : Interval{1, side - 1}; }

inline Parameter height_parameter(double value, const char* summary) {
  return whole_parameter("height", value, 1, 255, summary);
}

// The square root, rounded down, of a number under 2^62.
inline std::int64_t integer_sqrt(std::int64_t square) {
  std::int64_t root = 0;
  for (std::int64_t bit = std::int64_t{1} << 30; bit != 0; bit >>= 1) {
    if ((root + bit) * (root + bit) <= square) root += bit;
  }
  return root;
}

// The columns that the ellipse filling a box covers in `row`, which is one of the box's. Never empty.
inline Interval ellipse_row(Interval down, Interval across, std::int64_t row) {
  const std::int64_t height = down.size();
  const std::int64_t offset = 2 * (row - down.begin) + 1 - height;  // from the centre, in half cells
  const std::int64_t chord = integer_sqrt(height * height - offset * offset);
  const std::int64_t gap = across.size() * (height - chord) / (2 * height);
  return {across.begin + gap, across.end - gap};
}

}  // namespace gridfront::generators

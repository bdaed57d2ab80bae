// The few helpers that the checkers share. No variant may include this file.
#pragma once

#include <cstdint>
#include <span>

#include "gridfront/grid.hpp"

namespace gridfront::check {

using Times = std::span<const std::int32_t>;

inline Point point_at(Shape shape, std::int64_t index) { return {index / shape.cols, index % shape.cols}; }

// Calls visit(index) for each neighbour of `p` inside the grid.
template <class Visit>
void for_neighbours(Shape shape, Point p, const Visit& visit) {
  const std::int64_t index = p.row * shape.cols + p.col;
  if (p.row > 0) visit(index - shape.cols);
  if (p.col > 0) visit(index - 1);
  if (p.col + 1 < shape.cols) visit(index + 1);
  if (p.row + 1 < shape.rows) visit(index + shape.cols);
}

// Ice is at most 255 high, so the times of two neighbours differ by less than this, and a priority queue of
// times needs only a ring of this many buckets.
inline constexpr std::int64_t kTimeWindow = 256;

}  // namespace gridfront::check

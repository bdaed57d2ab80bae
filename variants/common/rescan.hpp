// What the naive variants share: bounds-checked neighbours and a flood fill, written to be plainly right.
#pragma once

#include <array>
#include <deque>

#include "gridfront/grid.hpp"

namespace gridfront {

inline std::array<Point, 4> neighbours_of(Point p) {
  return {{{p.row - 1, p.col}, {p.row + 1, p.col}, {p.row, p.col - 1}, {p.row, p.col + 1}}};
}

// Calls visit(point, index) for every cell, row after row.
template <class Visit>
void for_each_point(Shape shape, const Visit& visit) {
  for (std::int64_t row = 0; row < shape.rows; ++row) {
    for (std::int64_t col = 0; col < shape.cols; ++col) visit(Point{row, col}, row * shape.cols + col);
  }
}

// How many of the four neighbours of `p` are inside the grid and satisfy `wanted`.
template <class Wanted>
int count_neighbours(const Grid& grid, Point p, const Wanted& wanted) {
  int count = 0;
  for (const Point next : neighbours_of(p)) count += grid.shape().contains(next) && wanted(grid[next]);
  return count;
}

// Sets `start`, and every cell joined to it by cells other than `barrier`, to `barrier`.
inline void erase_region(Grid& grid, Point start, std::uint8_t barrier) {
  grid[start] = barrier;
  for (std::deque<Point> queue{start}; !queue.empty(); queue.pop_front()) {
    for (const Point next : neighbours_of(queue.front())) {
      if (!grid.shape().contains(next) || grid[next] == barrier) continue;
      grid[next] = barrier;
      queue.push_back(next);
    }
  }
}

}  // namespace gridfront

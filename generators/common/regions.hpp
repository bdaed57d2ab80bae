// Connected regions of a grid, marked in place so that they need no second array.
#pragma once

#include <cstdint>

#include "gridfront/grid.hpp"

namespace gridfront::generators {

// Cells 0 and 1 are open. Marking adds kMark to them; every other value is a barrier.
inline constexpr std::uint8_t kMark = 2;

inline bool is_open(std::uint8_t cell) { return cell < kMark; }
inline bool is_marked(std::uint8_t cell) { return (cell | 1) == (kMark | 1); }

// Marks the open cells that `start` reaches, and counts them.
std::int64_t mark_region(Grid& grid, Point start);

// Leaves just the largest region marked. `guess` is tried first and wins a tie.
void mark_largest_region(Grid& grid, Point guess);

}  // namespace gridfront::generators

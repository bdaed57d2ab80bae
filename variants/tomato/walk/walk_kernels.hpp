// The SIMD loops of `walk`.
#pragma once

#include "tomato/walk/steps.hpp"

namespace gridfront::tomato {

// How far each neighbour's byte lies from a cell's own. One that is beyond the grid is at distance 0.
struct NeighbourDistances {
  std::int64_t up;
  std::int64_t down;
  std::int64_t left;
  std::int64_t right;
};

void mark_ways(std::span<const std::uint8_t> cells, NeighbourDistances to, std::uint8_t* ways);

// Stores a band's rows column by column, and marks its top and bottom.
void weave_band(std::span<const std::uint8_t> rows, std::uint8_t* woven);

// The waiting steps of a list.
struct Waiting {
  Step* next;
  Step* end;
};

// Takes steps until none waits or `last` is near. The list needs room for four more with each.
Waiting take_steps(Waiting waiting, const Step* last, const Onward& onward, const Ground& ground);

}  // namespace gridfront::tomato

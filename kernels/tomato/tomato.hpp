// Tomato (Baekjoon 7576): ripeness spreads to the four neighbours, a cell a day, round the walls.
#pragma once

#include "gridfront/rule.hpp"

namespace gridfront::tomato {

inline constexpr auto ripening_day = []<class T>(T cell, Neighbours<4, T> around) -> T {
  return cell == kRipe ? 0 : around.earliest() + 1;
};

KernelDescription description();
TestCases test_cases();

// The cells that a walk from the ripe tomatoes of `box` cannot reach become `barrier` in `grid`.
void fill_unreachable(Grid& grid, const Grid& box, std::uint8_t barrier);

}  // namespace gridfront::tomato

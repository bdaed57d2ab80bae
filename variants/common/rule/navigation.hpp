// Shortest paths over a map of costs, as two rule kernels. Python's `navigate` calls them.
//
// A step away from a goal costs the cell that it enters. With diagonals, a straight step counts 29 times and
// a diagonal one 41 times, which is within 0.03% of the square root of 2, and no step cuts a wall's corner.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "gridfront/registry.hpp"

namespace gridfront::navigation {

inline constexpr std::uint8_t kGoal = 0;
inline constexpr std::uint8_t kWall = 255;  // the bytes between these two are costs
inline constexpr int kStraight = 29;
inline constexpr int kDiagonal = 41;

// These add the kernels `navigate4` and `navigate8`, with their variants.
Kernel add_straight_kernel(Registry& registry);
Kernel add_diagonal_kernel(Registry& registry);

// The field of one of those kernels, by its `auto`. A cell whose distance is over `limit` is left unreached.
Field solve(const Grid& map, bool diagonal, std::optional<double> limit, int threads);

// The ways from every cell to its nearest goal, as a field implies them.
struct Routes {
  Field field;
  std::vector<std::int64_t> goals;  // the indices of the cells at time 0
  bool diagonal = false;
  Grid map{};  // needed only with diagonals

  // Infinite where there is no way.
  void write_distances(std::span<float> distances) const;

  // The first place in `goals` of the cell at which each cell's path ends, or -1.
  Field nearest_goals() const;

  // The cells from `start` to its nearest goal. Empty where there is no way.
  std::vector<Point> path_from(Point start) const;
};

}  // namespace gridfront::navigation

// Ripening by a queue that knows each cell's ways on: the method for mazes. walk.cpp explains it.
#pragma once

#include <limits>
#include <optional>

#include "parallel/team.hpp"

namespace gridfront::tomato {

// Where another method would do better.
struct WalkLimits {
  std::int64_t widest_front = std::numeric_limits<std::int64_t>::max();
  double most_repeats = 1;  // the share of steps that lead to a ripe tomato
};

// Empty where it gave up at one of the limits.
std::optional<Result> ripen_by_walking(const Grid& grid, const RunContext& context, Team& team,
                                       WalkLimits limits = {});

}  // namespace gridfront::tomato

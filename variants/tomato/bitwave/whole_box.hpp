// Solves a whole grid by tiles, for as long as they pay.
#pragma once

#include <optional>

#include "parallel/team.hpp"

namespace gridfront::tomato {

// Where another method would do better.
struct TileLimits {
  double least_front = 0;        // words with some front, on average for each tile that has been advanced
  bool minds_corridors = false;  // whether to give up early where many fronts seem to run along corridors
};

// Empty where it gave up at one of the limits.
std::optional<Result> ripen_whole_box(const Grid& grid, const RunContext& context, Team& team,
                                      TileLimits limits = {});

}  // namespace gridfront::tomato

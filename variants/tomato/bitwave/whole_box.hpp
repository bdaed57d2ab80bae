// Solves a whole grid by tiles, for as long as they pay.
#pragma once

#include <optional>

#include "parallel/team.hpp"

namespace gridfront::tomato {

// Gives up, and returns nothing, once the tiles that it has advanced have on average had under `least_front`
// words with some front each, or early on where many fronts run along corridors. With 0 it never does.
std::optional<Result> ripen_whole_box(const Grid& grid, const RunContext& context, Team& team,
                                      double least_front = 0);

}  // namespace gridfront::tomato

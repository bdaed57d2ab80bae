// Ripening by tiles, eight days a round: the method for wide fronts. bitwave.cpp explains it.
#pragma once

#include <optional>

#include "common/band.hpp"
#include "parallel/team.hpp"

namespace gridfront::tomato {

// With `more`, a field's days wait in planes of bits, which is much faster than writing them round by round.
enum class Scratch { least, more };

// `processes` on this machine are about to take as much each.
Scratch affordable_scratch(Shape shape, int processes = 1);

inline Scratch scratch_for(const Grid& grid, const RunContext& context) {
  return context.wants_field() ? affordable_scratch(grid.shape()) : Scratch::least;
}

// Solves a band by tiles alone.
Result ripen_by_tiles(const Band& band, const RunContext& context, Team& team, Scratch scratch);

// Where another method would do better.
struct TileLimits {
  double least_front = 0;        // cells, on average for each tile that has been advanced
  bool minds_corridors = false;  // whether to give up early where many fronts seem to run along corridors
};

// Solves a whole grid by tiles, for as long as they pay. Empty where it gave up at one of the limits.
std::optional<Result> ripen_whole_box(const Grid& grid, const RunContext& context, Team& team,
                                      Scratch scratch, TileLimits limits = {});

}  // namespace gridfront::tomato

// Melts an iceberg by rounds of sweeps over its tiles.
#pragma once

#include <vector>

#include "parallel/team.hpp"

namespace gridfront::iceberg {

// The bytes a cell that are enough where memory is short.
inline constexpr double kLeastSweepScratch = 2.8;

// What melt_by_sweeps reads from its context.
std::vector<Parameter> sweep_parameters();

// Hands over to `bitcoast` where the ice is so intricate that the sweep runs out of its scratch.
Result melt_by_sweeps(const Grid& grid, const RunContext& context, Team& team);

// A guess that a strip would outgrow the scratch, since all its tiles are live at once.
bool is_too_narrow_to_sweep(Shape shape);

}  // namespace gridfront::iceberg

// Melts an iceberg by rounds of sweeps over its tiles.
#pragma once

#include <vector>

#include "parallel/team.hpp"

namespace gridfront::iceberg {

// The bytes a cell that are enough where memory is short.
inline constexpr double kLeastSweepScratch = 2.8;

// What melt_by_sweeps reads from its context.
std::vector<Parameter> sweep_parameters();

// Hands over to `bitcoast` where the sweep runs out of its scratch, or of memory.
Result melt_by_sweeps(const Grid& grid, const RunContext& context, Team& team);

// Whether this is a long strip, whose tiles are part empty and all live at once.
bool is_too_narrow_to_sweep(Shape shape);

}  // namespace gridfront::iceberg

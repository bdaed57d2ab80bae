// Solves a whole lake with leaps and floods.
#pragma once

#include "common/team.hpp"

namespace gridfront::swan {

Result solve_by_leaps(const Grid& grid, const RunContext& context, Team& team);

}  // namespace gridfront::swan

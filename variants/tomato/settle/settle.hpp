// Ripening by settling whole tiles: the method for most maps. settle.cpp explains it.
#pragma once

#include "parallel/team.hpp"

namespace gridfront::tomato {

Result ripen_by_settling(const Grid& grid, const RunContext& context, Team& team);

// What it allocates.
double bytes_for_settling(Shape shape, Task task);

}  // namespace gridfront::tomato

// Ripening in a box with no walls, where a tomato's day is its L1 distance to the nearest ripe one.
#pragma once

#include "parallel/team.hpp"

namespace gridfront::tomato {

// Whether it has a source and no wall.
bool is_open_box(const Grid& grid, Team& team);

Result ripen_open_box(const Grid& grid, const RunContext& context, Team& team);

}  // namespace gridfront::tomato

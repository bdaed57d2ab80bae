// Passes over a whole grid with which several methods begin.
#pragma once

#include <span>

#include "parallel/team.hpp"

namespace gridfront {

// Writes what a tomato's field holds before the first day, which is final for all but those that will ripen.
void start_field(const Grid& grid, Share rows, std::span<std::int32_t> field, Team& team);

// Gives every cell of an iceberg's field the year of the sea, which is 0.
void clear_field(const RunContext& context, Team& team);

// The bit planes that an iceberg's heights need: 3, 4 or 8.
int planes_for(const Grid& grid, Team& team);

}  // namespace gridfront

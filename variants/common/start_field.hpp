// The pass with which several of tomato's methods begin a field.
#pragma once

#include <span>

#include "parallel/team.hpp"

namespace gridfront {

// Writes what a tomato's field holds before the first day, which is final for all but those that will ripen.
void start_field(const Grid& grid, Share rows, std::span<std::int32_t> field, Team& team);

}  // namespace gridfront

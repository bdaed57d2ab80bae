// Melts an iceberg a year at a time, in only those blocks of 16 x 16 cells that have a coast.
#pragma once

#include <cstdint>
#include <optional>

#include "parallel/team.hpp"

namespace gridfront::iceberg {

// The team shares only the passes over the whole grid: a year is too short to be worth a meeting.
Result melt_by_blocks(const Grid& grid, const RunContext& context, Team& team);

// The same, but it gives up after `last_year`, and may leave a field half written.
std::optional<Result> melt_by_blocks_until(std::int64_t last_year, const Grid& grid,
                                           const RunContext& context, Team& team);

}  // namespace gridfront::iceberg

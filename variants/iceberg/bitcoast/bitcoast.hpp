// Melts an iceberg a year at a time, in only those blocks of 16 x 16 cells that have a coast.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>

#include "common/bits/bit_strips.hpp"
#include "common/bits/components.hpp"
#include "parallel/team.hpp"

namespace gridfront::iceberg {

// The team shares only the passes over the whole grid: a year is too short to be worth a meeting.
Result melt_by_blocks(const Grid& grid, const RunContext& context, Team& team);

// Where a sweep would do better.
struct BlockLimits {
  std::int64_t last_year = std::numeric_limits<std::int64_t>::max();
  std::int64_t labellings = std::numeric_limits<std::int64_t>::max();  // one for each year that opens a lake
};

// As melt_by_blocks, but it gives up at either limit, and may leave a field half written.
std::optional<Result> melt_by_blocks_until(BlockLimits limits, const Grid& grid, const RunContext& context,
                                           Team& team);

// --- The sea as bits in strips, inside a rim of sea.

BitRows ice_of(const Grid& grid, Team& team);

inline BitStrips sea_around(const BitRows& ice, Team& team) {
  return {ice, BitStrips::Background::ones, team};
}

// The pieces of ice, and the lakes as their holes. Rows are quicker to count than strips.
Components count_pieces(const BitRows& ice, Team& team);
Components count_pieces(const BitStrips& sea, Team& team);

}  // namespace gridfront::iceberg

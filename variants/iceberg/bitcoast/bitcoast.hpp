// Melts an iceberg a year at a time, in only those blocks of 16 x 16 cells that have a coast.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>

#include "common/band.hpp"
#include "parallel/team.hpp"

namespace gridfront::iceberg {

// A field of more cells is written past the cache.
inline constexpr std::int64_t kLargestCachedField = 1 << 19;

// Where a sweep would do better.
struct BlockLimits {
  std::int64_t last_year = std::numeric_limits<std::int64_t>::max();
  std::int64_t labellings = std::numeric_limits<std::int64_t>::max();  // one for each year that opens a lake
};

// Empty only where it gives up at a limit. A field is then left half written.
std::optional<Result> melt_by_blocks(const Band& band, const RunContext& context, Team& team,
                                     BlockLimits limits = {});

}  // namespace gridfront::iceberg

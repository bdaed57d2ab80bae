// Melts an iceberg by tiles, up to seven years a round, and watches for the year in which it splits.
#pragma once

#include "common/band.hpp"
#include "common/team.hpp"

namespace gridfront::iceberg {

Result melt_by_tiles(const Band& band, const RunContext& context, Team& team);

}  // namespace gridfront::iceberg

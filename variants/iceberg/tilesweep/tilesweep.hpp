// Melts an iceberg by rounds of sweeps over its tiles.
#pragma once

#include <cstdint>

#include "common/band.hpp"
#include "parallel/team.hpp"

namespace gridfront::iceberg {

// The bytes a cell that are enough where memory is short.
inline constexpr double kLeastSweepScratch = 2.8;

struct SweepSettings {
  std::int64_t round = 8;  // the cells that a coast retreats between meetings of the threads
  double scratch = 64;     // the most bytes a cell
};
Parameter scratch_parameter();

// Hands over to `bitcoast` where the sweep runs out of its scratch, or of memory. A band with neighbours can
// be asked only for its field.
Result melt_by_sweeps(const Band& band, const RunContext& context, Team& team, SweepSettings settings);

}  // namespace gridfront::iceberg

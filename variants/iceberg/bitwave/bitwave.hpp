// Melts an iceberg by tiles, up to seven years a round, and watches for the year in which it splits.
#pragma once

#include <array>

#include "common/band.hpp"
#include "common/bits/components.hpp"
#include "common/tiles/field_target.hpp"
#include "common/tiles/tile_wave.hpp"
#include "parallel/team.hpp"

namespace gridfront::iceberg {

Result melt_by_tiles(const Band& band, const RunContext& context, Team& team);

// One less than the halo, because a tile's coast and Euler number also depend on the cells around it.
inline constexpr int kYearsPerRound = kHalo - 1;

// By how much the Euler number of the own tiles has changed after each year of a round, from year 1.
using EulerChanges = std::array<std::int64_t, kYearsPerRound>;

struct RoundPlan {
  int years = kYearsPerRound;  // always the full round where a field is recorded
  FieldTarget field;           // without one, the round follows the Euler number
};

// The SIMD loops. The state layer holds the heights (common/bits/digits-inl.hpp).
struct MeltingOps {
  // Packs one row of tiles, and wakes those that may be near a coast.
  void (*pack_tile_row)(const Grid& grid, std::int64_t tile_row, TileLayer& heights, TileSet& woken);

  EulerChanges (*melt_tiles)(const TileShare& share, TileWave& wave, const RoundPlan& plan);

  // Writes one bit per cell of ice in a row of tiles: 48 rows of one word a tile, from bit 0.
  void (*extract_ice)(const TileLayer& heights, std::int64_t tile_row, Word* rows);
};

// For the best instruction set.
const MeltingOps& melting_ops();

}  // namespace gridfront::iceberg

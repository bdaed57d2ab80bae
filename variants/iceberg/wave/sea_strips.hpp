// The sea as bits in strips, inside a rim of sea.
#pragma once

#include "common/bits/bit_strips.hpp"
#include "common/bits/components.hpp"

namespace gridfront::iceberg {

BitStrips sea_of(const Grid& grid, Team& team);

// The pieces of ice, and the lakes as their holes.
Components count_pieces(const BitStrips& sea, Team& team);

}  // namespace gridfront::iceberg

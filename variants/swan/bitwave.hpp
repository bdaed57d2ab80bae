// Solves a whole lake with leaps and swims.
#pragma once

#include <array>
#include <cstdlib>

#include "common/bits/bit_rows.hpp"
#include "common/bits/components.hpp"

namespace gridfront::swan {

using Swans = std::array<Point, 2>;

inline std::int64_t distance(Point a, Point b) { return std::abs(a.row - b.row) + std::abs(a.col - b.col); }

// At the latest, each swan's own water melts half the way to the other.
inline std::int64_t latest_day(const Swans& swans) { return distance(swans[0], swans[1]) / 2; }

// Packs the water, and returns the swans that lie in `grid`.
std::vector<Point> pack_water(const Grid& grid, Team& team, BitRows& water);

// The bodies of water, with the swans as their marks.
Components label_water(const BitRows& water, const Swans& swans, Team& team);

Result solve_by_leaps(const Grid& grid, const RunContext& context, Team& team);

}  // namespace gridfront::swan

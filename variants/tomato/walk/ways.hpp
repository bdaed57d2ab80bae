// A byte for each cell that says where a walk can go from it.
#pragma once

#include <vector>

#include "gridfront/parallel.hpp"
#include "tomato/walk/way_layout.hpp"

namespace gridfront::tomato {

// A way leads to a neighbour that is unripe at the start. A wall's byte is 0.
enum Way : std::uint8_t { kWayUp = 1, kWayDown = 2, kWayLeft = 4, kWayRight = 8 };
inline constexpr std::uint8_t kAllWays = 15;
// Where rows are woven, a way up from a band's top, or down from its bottom, leads into another band.
inline constexpr std::uint8_t kBandTop = 16;
inline constexpr std::uint8_t kBandBottom = 32;
// Set for every tomato. The bits below it say where to go.
inline constexpr std::uint8_t kUnwalked = 64;

// Writes the bytes of these bands, and lists the places of their sources. Returns false, and stops, once
// there are over `max_sources`.
bool find_ways(const Grid& grid, const WayLayout& layout, Share bands, std::uint8_t* ways,
               std::vector<std::uint64_t>& sources, std::int64_t max_sources);

}  // namespace gridfront::tomato

// The swan's field: each cell's L1 distance to the nearest water.
//
// The distance splits by axis: first to the nearest water in the cell's own column, then the least of that
// plus the way along the row. Rows are finished in short stripes that stay in the cache, so the field goes
// to memory once. A first pass over the grid notes, for each stripe, the nearest water below it.
#pragma once

#include <functional>
#include <vector>

#include "common/team.hpp"

namespace gridfront::swan {

inline constexpr std::int32_t kFar = 1 << 30;  // stands for no water at all

// For each column of some rows: the distances from the first row up, and from the last row down, to the
// nearest water outside those rows; or, looking inwards, from just outside them to the nearest water inside.
struct Gaps {
  std::vector<std::int32_t> top;
  std::vector<std::int32_t> bottom;
};

// Turns the gaps looking into a band of the lake into the gaps looking out of it.
using LookOutside = std::function<Gaps(const Gaps& inwards)>;

// Carries gaps across `rows` rows whose own gaps, seen from the far side, are `inside`.
void carry_gaps(std::vector<std::int32_t>& gaps, std::int64_t rows, const std::vector<std::int32_t>& inside);

// `look_outside` is empty where `grid` is the whole lake.
void write_distances(const Grid& grid, std::span<std::int32_t> field, Team& team,
                     const LookOutside& look_outside = {});

}  // namespace gridfront::swan

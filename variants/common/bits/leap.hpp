// Moves a front with no obstacles on by many days in one pass, and finds a day in few such passes.
//
// After k days the cells reached are a union of diamonds of radius k. Four copies of a diamond, moved by j
// cells up, down, left and right, cover the diamond of radius k + j with it, as long as j <= k / 2 + 1.
// Within that limit each copy comes from between a cell and its source, so the grid's edge does no harm.
#pragma once

#include <functional>

#include "common/bits/bit_rows.hpp"

namespace gridfront {

// Row `row` of the cells reached, which lies outside the rows at hand; null beyond the grid's edge.
using OutsideRows = std::function<const Word*(std::int64_t row)>;

// Writes to `later` the cells reached `days` days after `reached`. `outside` is empty for a whole grid.
void leap(const BitRows& reached, std::int64_t days, Team& team, BitRows& later,
          const OutsideRows& outside = {});

// Tells whether a condition holds `days` days after the last day on which it was found not to.
using HoldsAfter = std::function<bool(std::int64_t days)>;

// The first day of a condition that stays true, and is sure to be by day `latest`. Leaps as far as the limit
// allows until it holds, then bisects the last leap.
std::int64_t first_day_by_leaps(const HoldsAfter& holds_after, std::int64_t latest);

}  // namespace gridfront

// Melts a lake by many days in one pass, and finds the swans' day in few such passes.
//
// After k days the water is a union of diamonds of radius k. Four copies of a diamond, moved by j cells up,
// down, left and right, cover the diamond of radius k + j with it, as long as j <= k / 2 + 1. Within that
// limit each copy comes from between a cell and its nearest water, so the grid's edge does no harm either.
#pragma once

#include <functional>

#include "common/bits/bit_rows.hpp"

namespace gridfront::swan {

// Row `row` of the water, which lies outside the rows at hand; null beyond the lake's edge.
using OutsideRows = std::function<const Word*(std::int64_t row)>;

// Writes to `later` the water `days` days after `water`.
void leap(const BitRows& water, std::int64_t days, const OutsideRows& outside, Team& team, BitRows& later);

// A lake whose water stands at the last day known to keep the swans apart.
class Lake {
 public:
  virtual ~Lake() = default;

  // Whether the swans are joined `days` days on. If not, the lake moves on to that day.
  virtual bool joins_after(std::int64_t days) = 0;
};

// Leaps as far as the limit allows until the swans are joined, then bisects the last leap.
std::int64_t first_day_joined(Lake& lake, Point swan, Point other_swan);

}  // namespace gridfront::swan

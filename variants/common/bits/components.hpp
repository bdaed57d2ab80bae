// Counts the 4-connected components of a bitmap from its horizontal runs.
//
// A stretch of rows is summed up by its counts and by the labelled runs of its first and last row, and two
// stretches join by merging only those labels. So memory stays at a few rows, and threads and MPI ranks
// split the work in the same way.
//
//     top     aaa..bb..aaa
//             ###..##....#      count 2, holes 0
//             #..........#
//     bottom  aaaaaaaaaaaa
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "common/bits/word.hpp"
#include "parallel/team.hpp"

namespace gridfront {

struct Run {
  std::int32_t begin = 0;  // columns begin to end - 1
  std::int32_t end = 0;
  std::int32_t label = 0;
};

inline constexpr std::int32_t kNoLabel = -1;

struct Components {
  std::int64_t rows = 0;
  std::int64_t count = 0;
  std::int64_t holes = 0;   // the 8-connected regions of background that the components enclose
  std::int32_t labels = 0;  // in use below; only the components that touch a border or a mark have one
  std::array<std::int32_t, 2> marks{kNoLabel, kNoLabel};
  std::vector<Run> top;
  std::vector<Run> bottom;

  bool joins_marks() const { return marks[0] != kNoLabel && marks[0] == marks[1]; }
};

// Gives the words of a row of the bitmap. It is called on the rows in order.
using RowSource = std::function<std::span<const Word>(std::int64_t row)>;

// The components of `rows`. Up to two `marks` have their labels kept, where they lie in these rows.
Components label_rows(Share rows, const RowSource& source, std::span<const Point> marks = {});

// Splits `count` items of `cells_each` cells among the team, and joins what `label` finds in each share.
Components label_in_shares(Team& team, std::int64_t count, std::int64_t cells_each,
                           const std::function<Components(Share)>& label);

// The components of `upper`'s rows followed by `lower`'s.
Components join_components(const Components& upper, const Components& lower);

}  // namespace gridfront

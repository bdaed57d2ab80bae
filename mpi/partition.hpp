// Cuts a grid into bands of rows, one for each rank from the top down.
//
// A rank solves its own rows. It also keeps a copy of the nearest kGhostRows rows of each neighbouring band,
// its ghost rows, so that it can take many steps between two messages.
#pragma once

#include <algorithm>

#include "common/band.hpp"
#include "common/bits/word.hpp"
#include "gridfront/parallel.hpp"
#include "gridfront/problem.hpp"

namespace gridfront::mpi {

class Partition {
 public:
  Partition(Shape shape, int ranks)
      : shape_(shape), ranks_with_rows_(static_cast<int>(std::min<std::int64_t>(ranks, row_groups()))) {}

  Shape shape() const { return shape_; }

  // A short grid has fewer bands than there are ranks. The higher ranks then only wait.
  int ranks_with_rows() const { return ranks_with_rows_; }

  Share own_rows(int rank) const {
    if (rank >= ranks_with_rows_) return {};
    const Share groups = share_of(row_groups(), rank, ranks_with_rows_);
    return {groups.begin * kGhostRows, std::min(groups.end * kGhostRows, shape_.rows)};
  }

  // A lake has no ghost rows: before each leap, a rank fetches as many rows as the leap has days.
  Share own_and_ghost_rows(int rank, Kernel kernel) const {
    const Share own = own_rows(rank);
    if (rank >= ranks_with_rows_ || kernel == Kernel::swan) return own;
    return {std::max<std::int64_t>(0, own.begin - kGhostRows), std::min(own.end + kGhostRows, shape_.rows)};
  }

 private:
  // Rows are handed out in groups of kGhostRows, so that one neighbour owns all the ghost rows of a side.
  std::int64_t row_groups() const { return divide_up(shape_.rows, kGhostRows); }

  Shape shape_;
  int ranks_with_rows_;
};

}  // namespace gridfront::mpi

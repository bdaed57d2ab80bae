// Deals a grid to the ranks in bands of a multiple of kGhostRows rows.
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
      : shape_(shape),
        tile_rows_(divide_up(shape.rows, kGhostRows)),
        bands_(static_cast<int>(std::min<std::int64_t>(ranks, tile_rows_))) {}

  Shape shape() const { return shape_; }

  // The ranks from this one on have no rows, and only wait.
  int bands() const { return bands_; }

  Share own_rows(int rank) const {
    if (rank >= bands_) return {};
    const Share tiles = share_of(tile_rows_, rank, bands_);
    return {tiles.begin * kGhostRows, std::min(tiles.end * kGhostRows, shape_.rows)};
  }

  // With the ghost rows. A lake has none: its halo is as deep as each leap.
  Share held_rows(int rank, Kernel kernel) const {
    const Share own = own_rows(rank);
    if (rank >= bands_ || kernel == Kernel::swan) return own;
    return {std::max<std::int64_t>(0, own.begin - kGhostRows), std::min(own.end + kGhostRows, shape_.rows)};
  }

 private:
  Shape shape_;
  std::int64_t tile_rows_;
  int bands_;
};

}  // namespace gridfront::mpi

// Finds the year of the split from the critical cells, without ever labelling the ice again.
//
// Let the cells melt one at a time: by year, and within a year in reading order. The ice left round a cell
// then forms some arcs, and the Euler number, pieces - lakes, changes by one less than their number.
//
//     . . .                   # # .                    # # .
//     . x .   a peak: -1      # x .   a slope: 0       . x .   a saddle: +1
//     . . .                   # # .                    . # #
//
// A saddle either joins two lakes or cuts the ice. So one piece stays one in a year when the number does not
// rise, and otherwise only if that year's saddles join as many lakes as it rose by.
//
// It resembles the join tree of H. Carr, J. Snoeyink and U. Axen, "Computing contour trees in all
// dimensions", Computational Geometry 24(2), 2003, but only the saddles are sorted and merged.
#pragma once

#include <span>
#include <vector>

#include "gridfront/problem.hpp"
#include "iceberg/tilesweep/lakes.hpp"

namespace gridfront::iceberg::tilesweep {

class SplitFinder {
 public:
  // The ice must start as one piece.
  SplitFinder(const TiledIce& ice, Arena& arena)
      : recycler_(arena), lakes_(ice, arena), lakes_left_(ice.pieces.holes), saddles_(&recycler_) {}

  bool has_lakes() const { return lakes_left_ > 0; }
  std::int64_t shore_steps() const { return lakes_.shore_steps(); }

  // Goes through the years before `end` that it has not seen yet, and takes their cells out of `lists`, which
  // must hold them all.
  Answer look_before(Year end, std::span<CriticalCells* const> lists);

 private:
  std::int64_t merge_lakes_at(const CriticalCell& saddle);

  Recycler recycler_;
  Lakes lakes_;
  std::int64_t lakes_left_;
  Year next_year_ = 1;
  std::vector<std::int64_t> rises_;  // of the Euler number, from next_year_ on
  CriticalCells saddles_;
};

}  // namespace gridfront::iceberg::tilesweep

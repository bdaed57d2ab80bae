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

#include <memory_resource>
#include <span>
#include <unordered_map>
#include <vector>

#include "gridfront/problem.hpp"
#include "iceberg/tilesweep/tiled_ice.hpp"

namespace gridfront::iceberg::tilesweep {

// Which of the first year's lakes, counting the open sea as one, have run together.
//
// Nothing is labelled beforehand. Every melted cell has a neighbour that melted earlier, so a walk downhill
// ends at a shore. While the ice is one piece each lake has exactly one shore, which is followed once round,
// leaving a marker now and then for later walks to find.
class Lakes {
 public:
  Lakes(const TiledIce& ice, Arena& arena) : ice_(ice), memory_(&arena) {}

  // The lake that reaches the cell beside `ice` in this direction, an even index of kClockwise. That cell's
  // year must be final, and `ice` must have been ice at first.
  std::int64_t reaching(Point ice, int direction);

  // Returns whether they were apart.
  bool merge(std::int64_t a, std::int64_t b);

  std::int64_t shore_steps() const { return shore_steps_; }

 private:
  // The side of a cell of ice that faces a cell of the first year's sea.
  struct Shore {
    Point ice;
    int direction;

    bool operator==(const Shore&) const = default;
  };

  bool was_sea(Point cell) const;
  const ShortYear* year_of(Point cell) const;
  int downhill_from(Point cell) const;
  Shore next_along(Shore shore) const;
  std::int64_t lake_at(Shore shore);
  std::int64_t root_of(std::int64_t lake);

  const TiledIce& ice_;
  std::pmr::monotonic_buffer_resource memory_;
  std::pmr::unordered_map<std::int64_t, std::int64_t> markers_{&memory_};
  std::pmr::vector<std::int64_t> parents_{&memory_};
  std::int64_t shore_steps_ = 0;
};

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

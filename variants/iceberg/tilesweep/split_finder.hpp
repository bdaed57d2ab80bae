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

#include <algorithm>
#include <bit>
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
  std::int64_t reaching(Point ice, int direction) {
    for (;;) {
      const Point cell = stepped(ice, direction);
      const ShortYear* year = year_of(cell);
      // Only a year that is 0 modulo 2^16 can be the sea's, which spares most looks at the grid.
      if ((year == nullptr || *year == 0) && was_sea(cell)) return lake_at({ice, direction});
      ice = cell;
      direction = downhill_from(cell);
    }
  }

  // Returns whether they were apart.
  bool merge(std::int64_t a, std::int64_t b) {
    a = root_of(a);
    b = root_of(b);
    parents_[std::max(a, b)] = std::min(a, b);
    return a != b;
  }

  std::int64_t shore_steps() const { return shore_steps_; }

 private:
  // The side of a cell of ice that faces a cell of the first year's sea.
  struct Shore {
    Point ice;
    int direction;

    bool operator==(const Shore&) const = default;
  };

  static Point stepped(Point cell, int direction) {
    const Point step = kClockwise[direction % 8];
    return {cell.row + step.row, cell.col + step.col};
  }

  // One place in 16, by a hash. Any regular pattern, such as every 16th row, would miss some long shores.
  static bool takes_a_marker(std::int64_t key) {
    constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;
    const std::uint64_t mixed = static_cast<std::uint64_t>(key) * kGoldenRatio;
    return (mixed ^ mixed >> 32) * kGoldenRatio >> 60 == 0;
  }

  bool was_sea(Point cell) const {
    return !ice_.grid.shape().contains(cell) || ice_.grid(cell.row, cell.col) == kSea;
  }

  // Null where the cell's tile was never visited: it is all sea, or all of it melts later than any final
  // year.
  const ShortYear* year_of(Point cell) const {
    const TileYears* years = ice_.traces.at(cell.row >> 4, cell.col >> 4).years;
    static_assert(kSide == 1 << 4);
    return years == nullptr ? nullptr : &years->rows[cell.row & (kSide - 1)][cell.col & (kSide - 1)];
  }

  int downhill_from(Point cell) const {
    const ShortYear year = *year_of(cell);
    int steepest = 0;
    int greatest_fall = 0;
    for (int direction = 0; direction < 8; direction += 2) {
      const Point there = stepped(cell, direction);
      const ShortYear* year_there = year_of(there);
      if (year_there == nullptr && was_sea(there)) return direction;
      const int fall = year_there == nullptr ? 0 : static_cast<std::int16_t>(year - *year_there);
      if (fall <= greatest_fall) continue;
      steepest = direction;
      greatest_fall = fall;
    }
    return steepest;
  }

  // Goes on with the sea on the left. Ice that meets only at a corner is apart.
  Shore next_along(Shore shore) const {
    const Point ahead = stepped(shore.ice, shore.direction + 2);
    if (was_sea(ahead)) return {shore.ice, (shore.direction + 2) % 8};
    const Point round_the_bend = stepped(ahead, shore.direction);
    if (was_sea(round_the_bend)) return {ahead, shore.direction};
    return {round_the_bend, (shore.direction + 6) % 8};
  }

  // A shore so short that no place of it takes a marker gets one at its first place.
  std::int64_t lake_at(Shore shore) {
    const auto key_of = [&](Shore place) {
      return (place.ice.row * ice_.grid.cols() + place.ice.col) * 8 + place.direction;
    };
    const std::int64_t fresh = std::ssize(parents_);
    const std::size_t markers_before = markers_.size();
    std::int64_t least_key = key_of(shore);
    Shore place = shore;
    do {
      ++shore_steps_;
      const std::int64_t key = key_of(place);
      least_key = std::min(least_key, key);
      if (takes_a_marker(key)) {
        const auto [marker, is_new] = markers_.try_emplace(key, fresh);
        if (!is_new) return marker->second;
      }
      place = next_along(place);
    } while (place != shore);
    const std::int64_t lake =
        markers_.size() > markers_before ? fresh : markers_.try_emplace(least_key, fresh).first->second;
    if (lake == fresh) parents_.push_back(fresh);
    return lake;
  }

  std::int64_t root_of(std::int64_t lake) {
    while (parents_[lake] != lake) lake = parents_[lake] = parents_[parents_[lake]];
    return lake;
  }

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
  Answer look_before(Year end, std::span<CriticalCells* const> lists) {
    if (end <= next_year_) return std::nullopt;
    const Year begin = next_year_;
    next_year_ = end;
    rises_.clear();
    for (const CriticalCells* cells : lists) {
      for (const CriticalCell& cell : *cells) {
        if (cell.year >= end) continue;
        if (cell.year - begin >= std::ssize(rises_)) rises_.resize(cell.year - begin + 1);
        rises_[cell.year - begin] += std::popcount(arc_ends(cell)) - 1;
      }
    }
    saddles_.clear();
    for (CriticalCells* cells : lists) {
      std::erase_if(*cells, [&](const CriticalCell& cell) {
        if (cell.year >= end) return false;
        const std::int64_t rise = rises_[cell.year - begin];
        if (rise > 0 && rise <= lakes_left_ && arc_ends(cell) != 0) saddles_.push_back(cell);
        return true;
      });
    }
    std::sort(saddles_.begin(), saddles_.end(), [](const auto& a, const auto& b) { return a.year < b.year; });

    auto saddle = saddles_.begin();
    for (Year year = begin; year - begin < std::ssize(rises_); ++year) {
      std::int64_t unexplained = rises_[year - begin];
      if (unexplained <= 0) continue;
      if (unexplained > lakes_left_) return year;
      lakes_left_ -= unexplained;
      for (; saddle != saddles_.end() && saddle->year == year; ++saddle) {
        if (unexplained > 0) unexplained -= merge_lakes_at(*saddle);
      }
      if (unexplained > 0) return year;
    }
    return std::nullopt;
  }

 private:
  // A bit for each side of the cell at which an arc of ice ends, going clockwise. A lone corner is no arc.
  static unsigned arc_ends(const CriticalCell& cell) {
    const unsigned twice_round = cell.later * 0x101U;
    return cell.later & 0x55U & ~(twice_round >> 1 & twice_round >> 2);
  }

  // Returns how many lakes the fewer there are.
  std::int64_t merge_lakes_at(const CriticalCell& saddle) {
    std::int64_t merges = 0;
    std::int64_t previous = -1;
    for_each_bit(arc_ends(saddle), [&](int side) {
      // The gap after an arc takes in the next side, or else it is only the corner between the two.
      const int next_side = (side + 2) % 8;
      const Point from = (saddle.later >> next_side & 1) != 0 ? kClockwise[side] : Point{0, 0};
      const std::int64_t lake = lakes_.reaching({saddle.row + from.row, saddle.col + from.col}, next_side);
      if (previous >= 0 && lakes_.merge(previous, lake)) ++merges;
      previous = lake;
    });
    return merges;
  }

  Recycler recycler_;
  Lakes lakes_;
  std::int64_t lakes_left_;
  Year next_year_ = 1;
  std::vector<std::int64_t> rises_;  // of the Euler number, from next_year_ on
  CriticalCells saddles_;
};

}  // namespace gridfront::iceberg::tilesweep

// One visit to as many tiles as a vector has lanes: into the lanes, some sweeps, and out again.
// Highway includes this file once for each instruction set.
#if defined(GRIDFRONT_TILESWEEP_VISIT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFRONT_TILESWEEP_VISIT_INL
#undef GRIDFRONT_TILESWEEP_VISIT_INL
#else
#define GRIDFRONT_TILESWEEP_VISIT_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <span>
#include <type_traits>

#include "iceberg/tilesweep/tiles.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::iceberg::tilesweep::HWY_NAMESPACE {

// --- Moves the years of several tiles into the lanes of vectors, a tile to each lane, and back.

namespace hn = hwy::HWY_NAMESPACE;

using YearTag = hn::CappedTag<ShortYear, kSide>;
using SignedTag = hn::RebindToSigned<YearTag>;
using Years = hn::Vec<YearTag>;
using SignedYears = hn::Vec<SignedTag>;
inline constexpr int kLanes = hn::MaxLanes(YearTag());

HWY_INLINE Years all(int value) { return hn::Set(YearTag(), static_cast<ShortYear>(value)); }
HWY_INLINE Years load(const ShortYear* years) { return hn::LoadU(YearTag(), years); }
HWY_INLINE void store(Years years, ShortYear* to) { hn::StoreU(years, YearTag(), to); }
HWY_INLINE SignedYears as_signed(Years years) { return hn::BitCast(SignedTag(), years); }

// All ones where a > b, as signed numbers: most instruction sets have no other comparison.
HWY_INLINE Years is_later(Years a, Years b) {
  return hn::BitCast(YearTag(), hn::VecFromMask(SignedTag(), hn::Gt(as_signed(a), as_signed(b))));
}

HWY_INLINE bool is_zero(Years years) { return hn::AllTrue(YearTag(), hn::Eq(years, all(0))); }

// Where each lane's tile keeps something.
template <class T>
using PerLane = std::array<T*, kLanes>;

#if HWY_TARGET == HWY_SCALAR

template <class T>
HWY_INLINE void gather_eight(const PerLane<T>& from, int offset, Years* to) {
  std::memcpy(static_cast<void*>(to), from[0] + offset, 8 * sizeof(ShortYear));
}

HWY_INLINE void scatter_eight(Years* from, const PerLane<ShortYear>& to, int offset) {
  std::memcpy(to[0] + offset, from, 8 * sizeof(ShortYear));
}

#else

// Interleaves vectors i and i + 4 in units of a year. Three such shuffles transpose 8 x 8 years in each 128
// bits.
HWY_INLINE void riffle(const Years* from, Years* to) {
  for (int i = 0; i < 4; ++i) {
    to[2 * i] = hn::InterleaveLower(YearTag(), from[i], from[i + 4]);
    to[2 * i + 1] = hn::InterleaveUpper(YearTag(), from[i], from[i + 4]);
  }
}

HWY_INLINE void transpose(const Years* from, Years* to) {
  Years once[8];
  Years twice[8];
  riffle(from, once);
  riffle(once, twice);
  riffle(twice, to);
}

// Vector i of `to` gets the i-th 16 bits from `offset` on, of every lane.
template <class T>
HWY_INLINE void gather_eight(const PerLane<T>& from, int offset, Years* to) {
  const hn::Repartition<std::remove_const_t<T>, YearTag> d;
  Years lines[8];
  for (int i = 0; i < 8; ++i) {
    if constexpr (kLanes == 8) {
      lines[i] = hn::BitCast(YearTag(), hn::LoadU(d, from[i] + offset));
    } else {
      const hn::Half<decltype(d)> half;
      lines[i] = hn::BitCast(YearTag(), hn::Combine(d, hn::LoadU(half, from[i + kLanes / 2] + offset),
                                                    hn::LoadU(half, from[i] + offset)));
    }
  }
  transpose(lines, to);
}

HWY_INLINE void scatter_eight(const Years* from, const PerLane<ShortYear>& to, int offset) {
  const hn::Half<YearTag> half;
  Years lines[8];
  transpose(from, lines);
  for (int i = 0; i < 8; ++i) {
    if constexpr (kLanes == 8) {
      store(lines[i], to[i] + offset);
    } else {
      hn::StoreU(hn::LowerHalf(half, lines[i]), half, to[i] + offset);
      hn::StoreU(hn::UpperHalf(half, lines[i]), half, to[i + kLanes / 2] + offset);
    }
  }
}

#endif

// --- Sweeps the melting rule over one tile in each lane.

inline constexpr int kPitch = kSide + 2;

// Rows and columns run from -1 to kSide.
constexpr int place_of(int row, int col) { return (row + 1) * kPitch + col + 1; }

// For each direction, the cells past its first row and column, diagonal by diagonal. The cells of a diagonal
// do not depend on each other, so the processor overlaps them.
inline constexpr auto kInnerCells = [] {
  std::array<std::array<std::uint16_t, (kSide - 1) * (kSide - 1)>, kDirections> places{};
  for (int direction = 0; direction < kDirections; ++direction) {
    int count = 0;
    for (int diagonal = 2; diagonal < 2 * kSide - 1; ++diagonal) {
      for (int row = std::max(1, diagonal - kSide + 1); row < std::min(kSide, diagonal); ++row) {
        const int col = diagonal - row;
        places[direction][count++] = place_of((direction & kUpwards) != 0 ? kSide - 1 - row : row,
                                              (direction & kLeftwards) != 0 ? kSide - 1 - col : col) *
                                     sizeof(Years);
      }
    }
  }
  return places;
}();

// A tile and its halo. Years count from the tile's `first` and stop at its span, so three of them and a
// height stay below 2^15.
//
// A sweep returns what it leaves unsettled in each lane: the complement of the first year that fell after a
// later cell beside it had been passed, or 0 where there is none.
struct SweepWindow {
  // A tile without sea or years needs only the two cells behind each cell, if its years then rise both ways.
  HWY_NOINLINE Years first_sweep(int direction, Years span, Prefetches& prefetches) {
    const Steps steps(direction);
    Years unsettled = all(0);
    for_each_cell(direction, prefetches,
                  [&](Years* cell, Years behind_x, Years behind_y, Years passed) HWY_ATTR {
                    const Years height = cell[kToHeight];
                    const Years by_one = hn::Add(hn::Min(behind_x, behind_y), height);
                    const Years by_two = hn::AverageRound(hn::Add(behind_x, behind_y), height);
                    *cell = hn::Min(hn::Min(by_one, span), by_two);
                    unsettled = note(unsettled, *cell, year_before(passed));
                  });
    const Years* last = years + steps.start + (kSide - 1) * (steps.x + steps.y);
    for (int i = 0; i < kSide; ++i) {
      unsettled = note(unsettled, last[steps.y - i * steps.x], year_before(last[-i * steps.x]));
      unsettled = note(unsettled, last[steps.x - i * steps.y], year_before(last[-i * steps.y]));
    }
    return unsettled;
  }

  HWY_NOINLINE Years sweep(int direction, Prefetches& prefetches) {
    const Steps steps(direction);
    Years unsettled = all(0);
    for_each_cell(
        direction, prefetches, [&](Years* cell, Years behind_x, Years behind_y, Years passed) HWY_ATTR {
          const Years before = *cell;
          *cell = hn::Min(before,
                          melting_year(cell[kToHeight], behind_x, behind_y, cell[steps.x], cell[steps.y]));
          unsettled = note(unsettled, *cell, hn::Min(before, year_before(passed)));
        });
    return unsettled;
  }

  static constexpr int kToHeight = kPitch * kPitch;
  Years* heights() { return years + kToHeight; }

  Years years[2 * kPitch * kPitch];  // and then the heights

 private:
  struct Steps {
    explicit Steps(int direction)
        : x((direction & kLeftwards) != 0 ? -1 : 1),
          y((direction & kUpwards) != 0 ? -kPitch : kPitch),
          start(place_of(y < 0 ? kSide - 1 : 0, x < 0 ? kSide - 1 : 0)) {}
    std::ptrdiff_t x, y, start;
  };

  // Calls lower(cell, the two years behind it, the later of those that lie in the tile).
  template <class Lower>
  HWY_INLINE void for_each_cell(int direction, Prefetches& prefetches, const Lower& lower) {
    const Steps steps(direction);
    Years* along_x = years + steps.start;
    Years* along_y = along_x;
    lower(along_x, along_x[-steps.x], along_x[-steps.y], all(0));
    for (int i = 1; i < kSide; ++i) {
      along_x += steps.x;
      along_y += steps.y;
      lower(along_x, along_x[-steps.x], along_x[-steps.y], along_x[-steps.x]);
      lower(along_y, along_y[-steps.x], along_y[-steps.y], along_y[-steps.y]);
    }
    const auto& cells = kInnerCells[direction];
    const std::span<const void* const> lines = prefetches.take(cells.size() / 2);
    const auto lower_inner = [&](std::size_t i) HWY_ATTR {
      auto* cell = reinterpret_cast<Years*>(reinterpret_cast<char*>(years) + cells[i]);
      lower(cell, cell[-steps.x], cell[-steps.y], hn::Max(cell[-steps.x], cell[-steps.y]));
    };
    std::size_t i = 0;
    for (const void* line : lines) {
      Prefetches::prefetch(line);
      lower_inner(i++);
      lower_inner(i++);
    }
    for (; i < cells.size(); ++i) lower_inner(i);
  }

  // To melt a cell sooner, a neighbour must melt before this year.
  static HWY_INLINE Years year_before(Years year) { return hn::SaturatedSub(year, all(1)); }

  static HWY_INLINE Years note(Years unsettled, Years year, Years matters_before) {
    return hn::Max(unsettled, hn::AndNot(year, is_later(matters_before, year)));
  }

  static HWY_INLINE Years melting_year(Years height, Years p, Years q, Years r, Years s) {
    constexpr int kThird = 21846;  // of 2^16; exact below 2^15
    const Years middle_low = hn::Max(hn::Min(p, q), hn::Min(r, s));
    const Years middle_high = hn::Min(hn::Max(p, q), hn::Max(r, s));
    const Years latest = hn::Max(hn::Max(p, q), hn::Max(r, s));
    const Years by_one = hn::Add(hn::Min(hn::Min(p, q), hn::Min(r, s)), height);
    const Years by_two = hn::AverageRound(by_one, hn::Min(middle_low, middle_high));
    const Years of_three = hn::Add(by_one, hn::Add(middle_low, middle_high));
    const Years by_three = hn::MulHigh(hn::Add(of_three, all(2)), all(kThird));
    const Years by_four = hn::AverageRound(hn::AverageRound(of_three, latest), all(0));
    return hn::Min(hn::Min(by_one, by_two), hn::Min(by_three, by_four));
  }
};

class Visit {
 public:
  // Spare lanes repeat the first tile.
  HWY_INLINE Visit(std::span<LiveTile* const> tiles, const VisitPlan& plan)
      : plan_(plan), count_(std::ssize(tiles)), span_(all(plan.span)) {
    std::array<ShortYear, kLanes> firsts;
    for (int lane = 0; lane < kLanes; ++lane) {
      tiles_[lane] = tiles[lane < count_ ? lane : 0];
      firsts[lane] = static_cast<ShortYear>(tiles_[lane]->first);
      cells_[lane] = tiles_[lane]->years->rows[0].data();
      edges_[lane] = tiles_[lane]->seams[0].edge.data();
      halos_[lane] = tiles_[lane]->seams[0].halo.data();
    }
    firsts_ = load(firsts.data());
  }

  // Returns the number of sweeps. A tile that is still unsettled when most are done waits for another visit.
  HWY_INLINE int run(int direction, bool is_untouched) {
    constexpr int kBack = kLeftwards | kUpwards;
    constexpr std::array kTurns{kLeftwards, kUpwards, kBack, 0, kLeftwards, kUpwards, kBack};
    if (!read_level_heights()) read_heights(plan_.grid);
    read_halos();
    if (!is_untouched) read_years();
    Years unsettled = is_untouched ? window_.first_sweep(direction, span_, plan_.prefetches)
                                   : window_.sweep(direction, plan_.prefetches);
    int turns = 0;
    for (; turns < std::ssize(kTurns) && are_many(unsettled); ++turns) {
      unsettled = window_.sweep(direction ^ kTurns[turns], plan_.prefetches);
    }
    write_back(unsettled);
    return 1 + turns;
  }

 private:
  static constexpr int kToNextSeam = sizeof(Seam) / sizeof(ShortYear);
  using TileHeights = std::array<std::uint8_t, kSide * kSide>;

  HWY_INLINE bool are_many(Years unsettled) const {
    const auto lanes = hn::AndNot(hn::Eq(unsettled, all(0)), hn::FirstN(YearTag(), count_));
    return 8 * static_cast<std::int64_t>(hn::CountTrue(YearTag(), lanes)) >= count_;
  }

  static void copy_with_sea_around(const Grid& grid, Point origin, TileHeights& heights) {
    heights.fill(kSea);
    for (std::int64_t row = 0; row < std::min<std::int64_t>(kSide, grid.rows() - origin.row); ++row) {
      std::copy_n(grid.row(origin.row + row).data() + origin.col,
                  std::min<std::int64_t>(kSide, grid.cols() - origin.col), &heights[row * kSide]);
    }
  }

  // The survey knows the heights of a level tile, which saves going back to the grid for them. Returns
  // whether all the tiles are level.
  HWY_NOINLINE bool read_level_heights() {
    std::array<ShortYear, kLanes> levels;
    for (int lane = 0; lane < kLanes; ++lane) {
      if (tiles_[lane]->lowest != tiles_[lane]->highest) return false;
      levels[lane] = tiles_[lane]->lowest;
    }
    for (int row = 0; row < kSide; ++row)
      std::fill_n(window_.heights() + place_of(row, 0), kSide, load(levels.data()));
    return true;
  }

  HWY_NOINLINE void read_heights(const Grid& grid) {
    std::array<TileHeights, kLanes> copies;
    PerLane<const std::uint8_t> rows;
    std::array<std::int64_t, kLanes> strides;
    for (int lane = 0; lane < kLanes; ++lane) {
      const LiveTile& tile = *tiles_[lane];
      const Point origin = tile.origin();
      rows[lane] = copies[lane].data();
      if (tile.lowest == tile.highest) {
        std::fill_n(copies[lane].data(), kSide, tile.lowest);
        strides[lane] = 0;
      } else if (origin.row + kSide <= grid.rows() && origin.col + kSide <= grid.cols()) {
        rows[lane] = grid.row(origin.row).data() + origin.col;
        strides[lane] = grid.cols();
      } else {
        copy_with_sea_around(grid, origin, copies[lane]);
        strides[lane] = kSide;
      }
    }
    for (int row = 0; row < kSide; ++row) {
      for (int lane = 0; row > 0 && lane < kLanes; ++lane) rows[lane] += strides[lane];
      Years pairs[8];
      gather_eight(rows, 0, pairs);
      Years* heights = window_.heights() + place_of(row, 0);
      for (int i = 0; i < 8; ++i) {
        heights[2 * i] = hn::And(pairs[i], all(0xff));
        heights[2 * i + 1] = hn::ShiftRight<8>(pairs[i]);
      }
    }
  }

  HWY_NOINLINE void read_halos() {
    constexpr std::array kStarts{place_of(-1, 0), place_of(kSide, 0), place_of(0, -1), place_of(0, kSide)};
    const Years firsts = firsts_;
    const Years span = span_;
    for (int first = 0; first < kSides * kSide; first += 8) {
      const int step = first / kSide < kLeft ? 1 : kPitch;
      Years* to = window_.years + kStarts[first / kSide] + first % kSide * step;
      Years years[8];
      gather_eight(halos_, first / kSide * kToNextSeam + first % kSide, years);
      for (int i = 0; i < 8; ++i) to[i * step] = hn::Min(hn::Sub(years[i], firsts), span);
    }
  }

  HWY_NOINLINE void read_years() {
    const Years firsts = firsts_;
    const Years span = span_;
    for (int first = 0; first < kSide * kSide; first += 8) {
      Years* to = window_.years + place_of(first / kSide, first % kSide);
      Years years[8];
      gather_eight(cells_, first, years);
      for (int i = 0; i < 8; ++i) {
        const Years latest = hn::And(is_later(to[i + SweepWindow::kToHeight], all(kSea)), span);
        to[i] = hn::Min(hn::Sub(years[i], firsts), latest);
      }
    }
  }

  HWY_NOINLINE void write_back(Years unsettled) {
    const Years firsts = firsts_;
    Years latest = all(0);
    Years years[8];
    for (int first = 0; first < kSide * kSide; first += 8) {
      const Years* from = window_.years + place_of(first / kSide, first % kSide);
      for (int i = 0; i < 8; ++i) {
        latest = hn::Max(latest, from[i]);
        years[i] = hn::Add(from[i], firsts);
      }
      scatter_eight(years, cells_, first);
    }
    for (int first = 0; first < 2 * kSide; first += 8) {
      const Years* from = window_.years + place_of(first % kSide, first < kSide ? 0 : kSide - 1);
      for (int i = 0; i < 8; ++i) years[i] = hn::Add(from[i * kPitch], firsts);
      scatter_eight(years, edges_, (kLeft + first / kSide) * kToNextSeam + first % kSide);
    }
    std::array<ShortYear, kLanes> lasts;
    std::array<ShortYear, kLanes> fallen;
    store(latest, lasts.data());
    store(hn::Not(unsettled), fallen.data());
    for (int lane = 0; lane < count_; ++lane) {
      LiveTile& tile = *tiles_[lane];
      tile.seams[kTop].edge = tile.years->rows.front();
      tile.seams[kBottom].edge = tile.years->rows.back();
      tile.last = tile.first + lasts[lane];
      tile.due = fallen[lane] == 0xffff ? kNever : tile.first + fallen[lane] + 1;
    }
  }

  const VisitPlan& plan_;
  std::int64_t count_;
  Years span_;
  Years firsts_;
  PerLane<LiveTile> tiles_;
  PerLane<ShortYear> cells_;
  PerLane<ShortYear> edges_;
  PerLane<ShortYear> halos_;
  SweepWindow window_;
};

}  // namespace gridfront::iceberg::tilesweep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

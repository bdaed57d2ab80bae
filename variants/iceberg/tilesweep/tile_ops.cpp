// What a sweep does with vectors, around the visits of visit-inl.hpp.

// Beyond the project's own list, AVX-512 is left out: with vectors of 256 bits it would only add build time.
#undef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS \
  (HWY_AVX3 | HWY_AVX3_DL | HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

#include <hwy/cache_control.h>

#include <algorithm>

#include "gridfront/problem.hpp"
#include "iceberg/bitcoast/bitcoast.hpp"
#include "iceberg/tilesweep/tiles.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "iceberg/tilesweep/tile_ops.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set

#include "iceberg/tilesweep/visit-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::iceberg::tilesweep::HWY_NAMESPACE {

// --- One read of a row of tiles.

using HeightTag = hn::CappedTag<std::uint8_t, 32>;
using Heights = hn::Vec<HeightTag>;
using ColumnHeights = std::array<std::uint8_t, kWordBits>;
inline constexpr int kHeightsPerVector = hn::MaxLanes(HeightTag());

// Leaves the least of each 16 heights in the first of them.
HWY_INLINE void fold_to_least(ColumnHeights& heights) {
#if HWY_TARGET == HWY_SCALAR
  for (int i = 0; i < kWordBits; i += kSide) heights[i] = *std::min_element(&heights[i], &heights[i] + kSide);
#else
  const HeightTag d;
  for (int i = 0; i < kWordBits; i += kHeightsPerVector) {
    Heights least = hn::LoadU(d, &heights[i]);
    least = hn::Min(least, hn::ShiftRightBytes<8>(d, least));
    least = hn::Min(least, hn::ShiftRightBytes<4>(d, least));
    least = hn::Min(least, hn::ShiftRightBytes<2>(d, least));
    hn::StoreU(hn::Min(least, hn::ShiftRightBytes<1>(d, least)), d, &heights[i]);
  }
#endif
}

// 16 rows of 64 cells: the first `count` of their four tiles, and a word of ice for each row.
HWY_INLINE void survey_block(const std::uint8_t* cells, std::int64_t stride, Tile* tiles, std::int64_t count,
                             Word* ice, std::int64_t ice_stride) {
  const HeightTag d;
  ColumnHeights lowest;
  ColumnHeights not_highest;
  for (int col = 0; col < kWordBits; col += kHeightsPerVector) {
    Heights low = hn::Set(d, 0xff);
    Heights high = hn::Zero(d);
    for (int row = 0; row < kSide; ++row) {
      const Heights heights = hn::LoadU(d, cells + row * stride + col);
      low = hn::Min(low, heights);
      high = hn::Max(high, heights);
      if (ice == nullptr) continue;
      Word sea = 0;
      hn::StoreMaskBits(d, hn::Eq(heights, hn::Set(d, kSea)), reinterpret_cast<std::uint8_t*>(&sea));
      ice[row * ice_stride] = (col == 0 ? ~Word{0} : ice[row * ice_stride]) ^ sea << col;
    }
    hn::StoreU(low, d, &lowest[col]);
    hn::StoreU(hn::Not(high), d, &not_highest[col]);
  }
  fold_to_least(lowest);
  fold_to_least(not_highest);
  for (std::int64_t i = 0; i < count; ++i) {
    tiles[i].lowest = lowest[i * kSide];
    tiles[i].highest = static_cast<std::uint8_t>(~not_highest[i * kSide]);
  }
}

inline void survey(const Grid& grid, std::int64_t tile_row, Tile* tiles, Word* ice) {
  constexpr int kBlockCells = kSide * kWordBits;
  const std::int64_t cols = grid.cols();
  const std::int64_t words = divide_up(cols, kWordBits);
  const std::int64_t rows = std::min<std::int64_t>(kSide, grid.rows() - tile_row * kSide);
  const std::uint8_t* const cells = grid.row(tile_row * kSide).data();
  const bool has_more_below = (tile_row + 2) * kSide <= grid.rows();
  for (std::int64_t word = 0; word < words; ++word) {
    const std::int64_t width = std::min<std::int64_t>(kWordBits, cols - word * kWordBits);
    const std::uint8_t* block = cells + word * kWordBits;
    std::int64_t stride = cols;
    std::array<std::uint8_t, kBlockCells> padded;
    if (width < kWordBits || rows < kSide) {
      padded.fill(kSea);
      for (std::int64_t row = 0; row < rows; ++row)
        std::copy_n(block + row * cols, width, &padded[row * kWordBits]);
      block = padded.data();
      stride = kWordBits;
    } else if (has_more_below) {  // memory is quickest when read in order
      for (int i = 0; i < kBlockCells; i += kWordBits)
        __builtin_prefetch(cells + kSide * cols + word * kBlockCells + i, 0, 2);
    }
    survey_block(block, stride, tiles + word * (kWordBits / kSide), divide_up(width, kSide),
                 ice == nullptr ? nullptr : ice + word, words);
  }
}

// --- Finds a tile's critical cells, a row in each vector.

// Whether some steps from year to year all go strictly the way of a first one.
class Slope {
 public:
  HWY_INLINE Slope(ShortYear from, ShortYear to) : sign_(static_cast<std::int16_t>(to - from) < 0 ? -1 : 1) {}

  HWY_INLINE void step(Year from, Year to) { holds_ &= static_cast<std::int16_t>(to - from) * sign_ > 0; }

  HWY_INLINE void across(const Line& from, const Line& to) {
    for (int i = 0; i < kSide; i += kLanes) least_ = hn::Min(least_, rise(&from[i], &to[i]));
  }

  // Reads one year past the line, and ignores it.
  HWY_INLINE void along(const Line& line) {
    for (int i = 0; i < kSide; i += kLanes) {
      const auto in_line = hn::FirstN(SignedTag(), kSide - 1 - i);
      least_ = hn::Min(least_, hn::IfThenElse(in_line, rise(&line[i], &line[i] + 1), least_));
    }
  }

  HWY_INLINE bool holds() const {
    return holds_ && hn::AllTrue(SignedTag(), hn::Gt(least_, as_signed(all(0))));
  }

 private:
  HWY_INLINE SignedYears rise(const ShortYear* from, const ShortYear* to) const {
    return as_signed(hn::Mul(hn::Sub(load(to), load(from)), all(sign_)));
  }

  int sign_;
  bool holds_ = true;
  SignedYears least_ = as_signed(all(1));
};

// The steps into and out of the tile, and those of the halo on both flanks. `before` is kTop or kLeft.
HWY_INLINE Slope slope_around(const LiveTile& tile, const Corners& corners, int before) {
  Slope slope(tile.seams[before].halo[0], tile.seams[before].edge[0]);
  slope.across(tile.seams[before].halo, tile.seams[before].edge);
  slope.across(tile.seams[before + 1].edge, tile.seams[before + 1].halo);
  for (int flank = 0; flank < 2; ++flank) {
    const Line& line = tile.seams[kLeft - before + flank].halo;
    slope.along(line);
    slope.step(corners[before == kTop ? flank : 2 * flank], line.front());
    slope.step(line.back(), corners[before == kTop ? 2 + flank : 2 * flank + 1]);
  }
  return slope;
}

inline bool is_slope(const LiveTile& tile, const Corners& corners) {
  const std::array<Line, kSide>& rows = tile.years->rows;
  if (Slope slope = slope_around(tile, corners, kTop); slope.holds()) {
    for (int row = 1; row < kSide; ++row) slope.across(rows[row - 1], rows[row]);
    if (slope.holds()) return true;
  }
  Slope slope = slope_around(tile, corners, kLeft);
  if (!slope.holds()) return false;
  for (int row = 0; row < kSide - 1; ++row) slope.along(rows[row]);
  slope.along(tile.seams[kBottom].edge);  // the last row, where a read past it does no harm
  return slope.holds();
}

// The years of a tile and of the ring round it, as signed numbers from the tile's `first`.
class RingedYears {
 public:
  static constexpr int kLatest = 0x7fff;

  HWY_INLINE RingedYears(const LiveTile& tile, const Corners& corners) : first_(tile.first) {
    Line left;
    Line right;
    copy(tile.seams[kLeft].halo, left.data());
    copy(tile.seams[kRight].halo, right.data());
    copy(tile.seams[kTop].halo, row(-1));
    copy(tile.seams[kBottom].halo, row(kSide));
    for (int r = 0; r < kSide; ++r) {
      copy(tile.years->rows[r], row(r));
      row(r)[-1] = left[r];
      row(r)[kSide] = right[r];
    }
    for (int i = 0; i < 4; ++i) row(i < 2 ? -1 : kSide)[i % 2 == 0 ? -1 : kSide] = relative(corners[i]);
  }

  ShortYear* row(int r) { return &years_[(r + 1) * kStride + kSide / 2]; }
  ShortYear relative(Year year) const {
    return static_cast<ShortYear>(std::clamp(year - first_, -1, kLatest));
  }

  // A bit for each of the eight cells round, where it melts later. Of equals, that is the later in reading
  // order.
  static HWY_INLINE Years later_around(const ShortYear* cells) {
    const Years year = load(cells);
    const Years year_before = hn::Sub(year, all(1));
    Years later = all(0);
    for (int i = 0; i < 8; ++i) {
      const std::int64_t step = kClockwise[i].row * kStride + kClockwise[i].col;
      later =
          hn::Or(later, hn::And(is_later(load(cells + step), step < 0 ? year : year_before), all(1 << i)));
    }
    return later;
  }

 private:
  static constexpr int kStride = 2 * kSide;

  HWY_INLINE void copy(const Line& line, ShortYear* to) const {
    for (int i = 0; i < kSide; i += kLanes)
      store(hn::Min(hn::Sub(load(&line[i]), all(first_)), all(kLatest)), to + i);
  }

  Year first_;
  alignas(64) std::array<ShortYear, (kSide + 2) * kStride> years_;
};

// All ones where the ice left round a cell is not exactly one arc; arc_ends() in split_finder.hpp has the
// rule.
HWY_INLINE Years is_critical(Years later) {
  const Years two_on = hn::ShiftRight<2>(hn::Or(later, hn::ShiftLeft<8>(later)));
  const Years ends = hn::AndNot(hn::And(hn::ShiftRight<1>(later), two_on), hn::And(later, all(0x55)));
  const Years but_lowest = hn::And(ends, hn::Sub(ends, all(1)));
  return hn::Or(is_later(but_lowest, all(0)), is_later(all(1), ends));
}

inline void list_critical(const LiveTile& tile, const Corners& corners, YearRange range,
                          CriticalCells& cells) {
  RingedYears years(tile, corners);
  const Years before = all(years.relative(range.begin - 1));
  const Years end = all(years.relative(range.end));
  for (int row = 0; row < kSide; ++row) {
    for (int col = 0; col < kSide; col += kLanes) {
      const ShortYear* here = years.row(row) + col;
      const Years later = RingedYears::later_around(here);
      const Years in_range = hn::And(is_later(load(here), before), is_later(end, load(here)));
      const Years wanted = hn::And(is_critical(later), in_range);
      if (is_zero(wanted)) continue;
      std::array<ShortYear, kLanes> rings;
      store(later, rings.data());
      Word lanes = 0;
      hn::StoreMaskBits(YearTag(), hn::MaskFromVec(wanted), reinterpret_cast<std::uint8_t*>(&lanes));
      for_each_bit(lanes, [&](int lane) {
        cells.push_back({tile.first + here[lane], tile.row * kSide + row, tile.col * kSide + col + lane,
                         static_cast<std::uint8_t>(rings[lane])});
      });
    }
  }
}

int visit(const Batch& batch, const VisitPlan& plan) {
  int sweeps = 0;
  for (int first = 0; first < batch.size; first += kLanes) {
    const auto tiles = std::span(batch.tiles).subspan(first, std::min(kLanes, batch.size - first));
    sweeps += static_cast<int>(tiles.size()) * Visit(tiles, plan).run(batch.direction, batch.is_untouched);
  }
  return sweeps;
}

Year lower_halo(LiveTile& tile, int side, const Line& edge, Year now) {
  constexpr int kNone = 0x7fff;
  SignedYears first = as_signed(all(kNone));
  for (int i = 0; i < kSide; i += kLanes) {
    const auto from_now = [&](const Line& line)
                              HWY_ATTR { return as_signed(hn::Sub(load(&line[i]), all(now))); };
    const SignedYears sent = from_now(edge);
    const SignedYears known = from_now(tile.seams[side].halo);
    const SignedYears before_own = hn::Sub(from_now(tile.seams[side].edge), as_signed(all(1)));
    const auto matters = hn::Lt(sent, hn::Min(known, before_own));
    first = hn::IfThenElse(matters, hn::Min(first, sent), first);
    store(hn::Add(hn::BitCast(YearTag(), hn::Min(sent, known)), all(now)), &tile.seams[side].halo[i]);
  }
  if (hn::AllTrue(SignedTag(), hn::Eq(first, as_signed(all(kNone))))) return kNever;
  return now + hn::GetLane(hn::MinOfLanes(SignedTag(), first));
}

// A row of a tile is one cache line of the field, if the grid's width allows. A large field then bypasses the
// cache, which saves reading each line before it is written.
void write(const TileYears& years, Year first, Point origin, Shape shape, std::int32_t* field) {
  const hn::CappedTag<std::int32_t, 8> d;
  const hn::Rebind<ShortYear, decltype(d)> narrow;
  const auto widened = [&](const ShortYear* line) HWY_ATTR {
    const auto after_first = hn::Sub(hn::LoadU(narrow, line), hn::Set(narrow, static_cast<ShortYear>(first)));
    return hn::Add(hn::PromoteTo(d, after_first), hn::Set(d, first));
  };
  const std::int64_t rows = std::min<std::int64_t>(kSide, shape.rows - origin.row);
  const std::int64_t cols = std::min<std::int64_t>(kSide, shape.cols - origin.col);
  const bool is_large = shape.cells() > kLargestCachedField;
  for (std::int64_t row = 0; row < rows; ++row) {
    const ShortYear* line = years.rows[row].data();
    std::int32_t* to = field + (origin.row + row) * shape.cols + origin.col;
    if (cols < kSide) {
      for (std::int64_t i = 0; i < cols; ++i) to[i] = first + static_cast<ShortYear>(line[i] - first);
    } else if (is_large && reinterpret_cast<std::uintptr_t>(to) % (kSide * sizeof *to) == 0) {
      for (std::size_t i = 0; i < kSide; i += hn::MaxLanes(d)) hn::Stream(widened(line + i), d, to + i);
    } else {
      for (std::size_t i = 0; i < kSide; i += hn::MaxLanes(d)) hn::StoreU(widened(line + i), d, to + i);
    }
  }
}

const TileOps* target_ops() {
  static constexpr TileOps kOps{survey, visit, lower_halo, is_slope, list_critical, write};
  return &kOps;
}

}  // namespace gridfront::iceberg::tilesweep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridfront::iceberg::tilesweep {

HWY_EXPORT(target_ops);

const TileOps& tile_ops() { return *HWY_DYNAMIC_DISPATCH(target_ops)(); }

void flush_field() { hwy::FlushStream(); }

}  // namespace gridfront::iceberg::tilesweep
#endif

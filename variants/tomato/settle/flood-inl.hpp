// Floods one tile in a vector, and tells on which step each cell was reached.
//
// The steps are kept as eight planes of bits, in Gray code. Only one digit of that changes from a step to the
// next, so one XOR of all ripe cells into that digit's plane records a step:
//
//     after step    0  1  2  3  4  5  6  7        A cell that is ripe from step d of S ends up with
//     plane         0  1  0  2  0  1  0  3        gray(d) ^ gray(S), and one that never is with 0.
// Highway includes this file once for each instruction set.
#if defined(GRIDFRONT_SETTLE_FLOOD_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFRONT_SETTLE_FLOOD_INL
#undef GRIDFRONT_SETTLE_FLOOD_INL
#else
#define GRIDFRONT_SETTLE_FLOOD_INL
#endif

#include <hwy/cache_control.h>

#include <cstring>
#include <vector>

#include "common/bits/rows-inl.hpp"
#include "tomato/settle/board.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::tomato::settle::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Sixteen words, one for each column of a tile.
using LaneTag = gridfront::HWY_NAMESPACE::RowsTag;
using Lanes = hn::Vec<LaneTag>;
inline constexpr int kLanes = hn::MaxLanes(LaneTag());
inline constexpr int kVectors = kSide / kLanes;

HWY_INLINE Lanes each_lane(int word) { return hn::Set(LaneTag(), static_cast<std::uint16_t>(word)); }
HWY_INLINE Lanes load_lanes(const Columns& columns, int vector) {
  return hn::Load(LaneTag(), &columns.words[vector * kLanes]);
}
HWY_INLINE void store_lanes(Lanes lanes, Columns& columns, int vector) {
  hn::Store(lanes, LaneTag(), &columns.words[vector * kLanes]);
}

// Exchanges the bits of `high` that are in `mask` with those of `low` that are kShift places higher.
template <int kShift>
HWY_INLINE void swap_bits(Lanes& low, Lanes& high, int mask) {
  const Lanes differ = hn::And(hn::Xor(hn::ShiftRight<kShift>(low), high), each_lane(mask));
  high = hn::Xor(high, differ);
  low = hn::Xor(low, hn::ShiftLeft<kShift>(differ));
}

class Flood {
 public:
  // A shortest path has at most three cells of any square of four, so 192 of a tile. With entrances up to
  // this much later than the first, the steps still fit in a byte.
  static constexpr int kLatestEntrance = 52;

  explicit Flood(Arrivals& arrivals) : arrivals_(arrivals) {}

  // Makes the cells ripe on the next flood's step 0.
  HWY_INLINE void add_sources(const Columns& sources) { arrivals_[0] = sources; }

  // Adds to the next flood, which starts on `first_day`, those of the `entrances` that are not too late for
  // it. Leaves the others in the set, and returns their earliest day.
  HWY_INLINE Day add_entrances(const DoorDays& doors, Day first_day, Word& entrances) {
    Day next_day = kNotYet;
    int last_arrival = 0;
    for (Word left = std::exchange(entrances, 0); left != 0; left &= left - 1) {
      const int place = std::countr_zero(left);
      const int step = doors.days[place] - first_day;
      if (HWY_UNLIKELY(step > kLatestEntrance)) {
        entrances |= Word{1} << place;
        next_day = std::min(next_day, first_day + step);
        continue;
      }
      arrivals_[step].words[kCellAt[place].column] |= kCellAt[place].bit;
      last_arrival = std::max(last_arrival, step);
    }
    last_arrival_ = last_arrival;
    return next_day;
  }

  HWY_INLINE void run(const Columns& tomatoes) {
    Cells room;
    Cells ripe;
    Cells planes[2];  // the two that change most stay in registers
    for (int i = 0; i < kVectors; ++i) {
      room[i] = load_lanes(tomatoes, i);
      ripe[i] = take_arrivals(0, i);
      planes[0][i] = planes[1][i] = each_lane(0);
      for (int plane = 2; plane < kPlanes; ++plane) store_lanes(each_lane(0), planes_[plane], i);
    }
    int step = 0;
    for (bool moved = true; moved || step <= last_arrival_;) {
#pragma GCC unroll 3
      for (int quarter = 0; quarter < 3; ++quarter) {
        for (int i = 0; i < kVectors; ++i) planes[quarter % 2][i] = hn::Xor(planes[quarter % 2][i], ripe[i]);
        spread(ripe, room, ++step);
      }
      Columns& plane = planes_[std::countr_zero(static_cast<unsigned>(++step))];
      for (int i = 0; i < kVectors; ++i) store_lanes(hn::Xor(load_lanes(plane, i), ripe[i]), plane, i);
      moved = !hn::AllTrue(LaneTag(), hn::Eq(spread(ripe, room, step), each_lane(0)));
    }
    steps_ = step;
    for (int i = 0; i < kVectors; ++i) {
      store_lanes(ripe[i], ripe_, i);
      store_lanes(planes[0][i], planes_[0], i);
      store_lanes(planes[1][i], planes_[1], i);
    }
  }

  // The rest describe the last run. Every cell that it reached has a lower step than this.
  int steps() const { return steps_; }
  const Columns& ripe() const { return ripe_; }

  // Turns the planes into a byte for each cell: steps() XOR its step, or 0 if it was not reached.
  HWY_INLINE void decode(CellBytes& codes) const {
    for (int i = 0; i < kVectors; ++i) {
      Lanes rows[kPlanes];
      Lanes digit = each_lane(0);
#pragma GCC unroll 8
      for (int plane = kPlanes - 1; plane >= 0; --plane) {
        rows[plane] = digit = hn::Xor(digit, load_lanes(planes_[plane], i));
      }
      for (const int row : {0, 1, 2, 3}) swap_bits<4>(rows[row], rows[row + 4], 0x0f0f);
      for (const int row : {0, 1, 4, 5}) swap_bits<2>(rows[row], rows[row + 2], 0x3333);
      for (const int row : {0, 2, 4, 6}) swap_bits<1>(rows[row], rows[row + 1], 0x5555);
      for (int row = 0; row < kPlanes; ++row) store_lanes(rows[row], codes[row], i);
    }
  }

 private:
  static constexpr int kPlanes = 8;
  using Cells = Lanes[kVectors];

  struct Cell {
    std::uint16_t column;
    std::uint16_t bit;
  };
  static constexpr std::array<Cell, kPlaces> kCellAt = [] {
    std::array<Cell, kPlaces> cells{};
    for (std::uint16_t i = 0; i < kSide; ++i) {
      const auto bit = static_cast<std::uint16_t>(1U << i);
      cells[kTop * kSide + i] = {i, 1};
      cells[kBottom * kSide + i] = {i, 1U << (kSide - 1)};
      cells[kLeft * kSide + i] = {0, bit};
      cells[kRight * kSide + i] = {kSide - 1, bit};
    }
    return cells;
  }();

  HWY_INLINE Lanes take_arrivals(int step, int vector) {
    const Lanes arrived = load_lanes(arrivals_[step], vector);
    store_lanes(each_lane(0), arrivals_[step], vector);
    return arrived;
  }

  // Runs a step, and returns something other than zero if a cell ripened.
  HWY_INLINE Lanes spread(Cells& ripe, const Cells& room, int step) {
    using gridfront::HWY_NAMESPACE::rows_above;
    using gridfront::HWY_NAMESPACE::rows_below;
    Lanes before = each_lane(0);
    Lanes fresh = each_lane(0);
    for (int i = 0; i < kVectors; ++i) {
      const Lanes here = ripe[i];
      const Lanes after = i + 1 < kVectors ? ripe[(i + 1) % kVectors] : each_lane(0);
      const Lanes upright =
          hn::Or3(hn::Add(here, here), hn::ShiftRight<1>(here), hn::Or(here, take_arrivals(step, i)));
      ripe[i] = hn::And(hn::Or3(upright, rows_above(before, here), rows_below(here, after)), room[i]);
      fresh = hn::Or(fresh, hn::Xor(ripe[i], here));
      before = here;
    }
    return fresh;
  }

  Arrivals& arrivals_;
  std::array<Columns, kPlanes> planes_;
  Columns ripe_;
  int last_arrival_ = 0;
  int steps_ = 0;
};

HWY_INLINE void start_record(TileRecord& record, const Columns& tomatoes, Day first_day) {
  record.first_day = first_day;
  for (int i = 0; i < kVectors; ++i) {
    Lanes bits = load_lanes(tomatoes, i);
    for (Columns& rows : record.bytes) {
      store_lanes(hn::Or(bits, each_lane(TileRecord::kWallByte * 0x0101)), rows, i);
      bits = hn::ShiftRight<1>(bits);
    }
  }
}

// Lowers the record's days to those of a flood that began on `day`. Returns false where they do not fit.
HWY_INLINE bool add_to_record(TileRecord& record, const CellBytes& codes, int steps, Day day) {
  const int delay = day - record.first_day;
  if (delay < 0 || delay + steps > TileRecord::kWallByte) return false;
  const hn::CappedTag<std::uint8_t, sizeof(Columns)> tag;
  const auto* const from = reinterpret_cast<const std::uint8_t*>(&codes);
  auto* const bytes = reinterpret_cast<std::uint8_t*>(&record.bytes);
  for (std::size_t i = 0; i < sizeof codes; i += hn::Lanes(tag)) {
    const auto code = hn::Load(tag, from + i);
    const auto later = hn::Add(hn::Xor(code, hn::Set(tag, steps)), hn::Set(tag, delay));
    const auto missed = hn::VecFromMask(tag, hn::Eq(code, hn::Zero(tag)));
    hn::Store(hn::Min(hn::Or(later, missed), hn::Load(tag, bytes + i)), tag, bytes + i);
  }
  return true;
}

// --- Turns the grid's bytes into tiles.

// Bit i is lane i.
template <class Tag>
HWY_INLINE Word bits_of(Tag tag, hn::Mask<Tag> mask) {
  std::array<std::uint8_t, sizeof(Word)> bytes{};
  hn::StoreMaskBits(tag, mask, bytes.data());
  return hn::MaxLanes(tag) > 8 ? bytes[0] | bytes[1] << 8 : bytes[0];
}

// A tile's bytes, with the rows above and below it. Beyond the grid there is wall.
class Patch {
 public:
  HWY_INLINE Patch(const Grid& grid, Point origin) {
    if (origin.row > 0 && origin.row + kSide < grid.rows() && origin.col + kSide <= grid.cols()) {
      pitch_ = grid.cols();
      first_ = grid.data() + origin.row * pitch_ + origin.col;
    } else {
      copy_with_walls(grid, origin);
    }
  }

  HWY_INLINE void read(Columns& tomatoes, Columns& sources) const {
    for (int i = 0; i < kVectors; ++i) {
      const Lanes upper = read_eight_rows(0, i);
      const Lanes lower = read_eight_rows(8, i);
      const Lanes walls = hn::OrAnd(hn::ShiftRight<8>(upper), lower, each_lane(0xff00));
      const Lanes not_unripe = hn::OrAnd(hn::ShiftLeft<8>(lower), upper, each_lane(0x00ff));
      store_lanes(hn::Not(walls), tomatoes, i);
      store_lanes(hn::AndNot(walls, not_unripe), sources, i);
    }
  }

  // The columns with a tomato both in `row` and in the row below.
  HWY_INLINE Word doors_below(int row) const {
    Word doors = 0;
    for (int i = 0; i < kVectors; ++i) {
      const Lanes either = hn::Or(load(row, i), load(row + 1, i));
      doors |= bits_of(LaneTag(), hn::Ne(either, each_lane(-1))) << (i * kLanes);
    }
    return doors;
  }

 private:
  // A wall is 0xffff, a source 1 and an unripe tomato 0.
  HWY_INLINE Lanes load(int row, int vector) const {
    static_assert(kWall == 0xff && kRipe == 1 && kUnripe == 0);
    const auto* cells = reinterpret_cast<const std::int8_t*>(first_ + row * pitch_ + vector * kLanes);
    const auto bytes = hn::LoadU(hn::Rebind<std::int8_t, LaneTag>(), cells);
    return hn::BitCast(LaneTag(), hn::PromoteTo(hn::RebindToSigned<LaneTag>(), bytes));
  }

  // The high byte gets the walls, and the low one both walls and sources.
  HWY_INLINE Lanes read_eight_rows(int first_row, int vector) const {
    Lanes bits = each_lane(0);
    for (int row = first_row + 7; row >= first_row; --row) {
      bits = hn::OrAnd(hn::Add(bits, bits), load(row, vector), each_lane(0x0101));
    }
    return bits;
  }

  HWY_NOINLINE void copy_with_walls(const Grid& grid, Point origin) {
    copy_.fill(kWall);
    first_ = &copy_[kSide];
    pitch_ = kSide;
    const std::int64_t width = std::min<std::int64_t>(kSide, grid.cols() - origin.col);
    for (int row = -1; row <= kSide; ++row) {
      if (!grid.shape().contains({origin.row + row, origin.col})) continue;
      std::memcpy(&copy_[(row + 1) * kSide], &grid.row(origin.row + row)[origin.col], width);
    }
  }

  const std::uint8_t* first_;
  std::int64_t pitch_;
  std::array<std::uint8_t, (kSide + 2) * kSide> copy_;
};

HWY_INLINE bool is_all(const Columns& cells, int word) {
  Lanes differ = each_lane(0);
  for (int i = 0; i < kVectors; ++i) differ = hn::Or(differ, hn::Xor(load_lanes(cells, i), each_lane(word)));
  return hn::AllTrue(LaneTag(), hn::Eq(differ, each_lane(0)));
}

// Sources are too rare to keep, so they are read again.
HWY_NOINLINE Columns sources_of(const Board& board, std::int64_t tile) {
  Columns tomatoes;
  Columns sources;
  Patch(board.grid, board.origin(tile)).read(tomatoes, sources);
  return sources;
}

void pack_tile_row(Board& board, std::int64_t tile_row, CheckedList<Visit>& first_visits) {
  const std::int64_t first = tile_row * board.cols;
  const std::span<const std::uint8_t> cells = board.grid.cells();
  for (std::int64_t col = 0; col < board.cols; ++col) {
    // Sixteen rows at once are too many for the hardware's prefetcher, so fetch the next sixteen in order.
    const std::int64_t ahead = (tile_row + 1) * kSide * board.grid.cols() + col * kCells;
    if (ahead + kCells <= std::ssize(cells)) {
      for (int line = 0; line < kCells; line += 64) __builtin_prefetch(&cells[ahead + line], 0, 2);
    }
    const Patch patch(board.grid, {tile_row * kSide, col * kSide});
    TileState& tile = board.tiles[first + col];
    Columns sources;
    patch.read(tile.tomatoes, sources);
    tile.doors = on_side(patch.doors_below(-1), kTop) | on_side(patch.doors_below(kSide - 1), kBottom);
    tile.entrances = tile.waiting = 0;
    tile.has_sources = !is_all(sources, 0);
    tile.due = tile.has_sources ? 0 : kNotYet;
    tile.is_clear = false;
    tile.stage = TileStage::untouched;
    if (tile.has_sources) first_visits.push_back({first + col, 0});
    if (board.progress.size() > 0) board.progress[first + col] = {tile.tomatoes, 0};
    if (col == 0) continue;
    TileState& left = board.tiles[first + col - 1];
    const Word between = left.tomatoes.words.back() & tile.tomatoes.words.front();
    tile.doors |= on_side(between, kLeft);
    left.doors |= on_side(between, kRight);
    left.is_clear = (left.doors == ~Word{0}) & !left.has_sources & is_all(left.tomatoes, 0xffff);
  }
}

}  // namespace gridfront::tomato::settle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

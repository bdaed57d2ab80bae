// The visits to tiles, and the days that they leave inside them.
#include "common/tiles/field_target.hpp"
#include "tomato/settle/board.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tomato/settle/tile_ops.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set

#include "tomato/settle/flood-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::tomato::settle::HWY_NAMESPACE {

// --- The days at a tile's doors, as vectors, and how they are offered to the next tile.

using DayTag = hn::CappedTag<Day, 8>;
using Days = hn::Vec<DayTag>;
inline constexpr int kDayLanes = hn::MaxLanes(DayTag());

HWY_INLINE Days each_day(Day day) { return hn::Set(DayTag(), day); }
HWY_INLINE Days load_days(const Day* days) { return hn::Load(DayTag(), days); }
HWY_INLINE Days widened(const Columns& columns, int col) {
  return hn::PromoteTo(DayTag(), hn::Load(hn::Rebind<std::uint16_t, DayTag>(), &columns.words[col]));
}

// In a clear tile, the days of some cells of a row: each is reached in a straight line from one of the sides.
// That holds because days that lie side by side along a clear tile's edge never differ by more than one.
HWY_INLINE Days straight_days(const DoorDays& doors, int row, int col, int top = kTop, int left = kLeft) {
  const Days cols = hn::Iota(DayTag(), col);
  const Days upright =
      hn::Min(hn::Add(load_days(doors.side(top) + col), each_day(row)),
              hn::Add(load_days(doors.side(opposite(top)) + col), each_day(kSide - 1 - row)));
  const Days level = hn::Min(hn::Add(each_day(doors.side(left)[row]), cols),
                             hn::Sub(each_day(doors.side(opposite(left))[row] + kSide - 1), cols));
  return hn::Min(upright, level);
}

// Lowers the days of a side to those `found`, and returns the positions that gained.
HWY_INLINE Word lower(Day* HWY_RESTRICT days, const Day* HWY_RESTRICT found) {
  Word gained = 0;
  for (int i = 0; i < kSide; i += kDayLanes) {
    gained |= bits_of(DayTag(), hn::Lt(load_days(found + i), load_days(days + i))) << i;
    hn::Store(hn::Min(load_days(found + i), load_days(days + i)), DayTag(), days + i);
  }
  return gained;
}

HWY_INLINE void set_up(TileState& tile, DoorDays& doors) {
  alignas(32) static constexpr std::array<Day, 8> kBits{1, 2, 4, 8, 16, 32, 64, 128};
  const Word all_doors = tile.doors;
  for (int place = 0; place < kPlaces; place += kDayLanes) {
    const auto is_door = hn::TestBit(each_day(static_cast<Day>(all_doors >> place)), load_days(kBits.data()));
    hn::Store(hn::IfThenElse(is_door, each_day(kNotYet), each_day(kNoDoor)), DayTag(), &doors.days[place]);
  }
  tile.stage = TileStage::called;
}

// The doors that a flood from the next door reaches just as soon, so that they need be no entrances.
HWY_INLINE Word reached_along_the_side(const Day* facing, Word doors) {
  Word rising = 0;
  Word falling = 0;
  for (int i = 0; i < kSide; i += kDayLanes) {
    const Days next = hn::LoadU(DayTag(), facing + i + 1);
    rising |= bits_of(DayTag(), hn::Lt(load_days(facing + i), next)) << i;
    falling |= bits_of(DayTag(), hn::Lt(next, load_days(facing + i))) << i;
  }
  const Word pairs = doors & doors >> 1;
  return (rising & pairs) << 1 | (falling & pairs);
}

// Tells a tile the days of the cells that face one of its sides. Returns the day for which that calls a
// visit, or kNotYet if it calls none.
HWY_INLINE Day make_offer(Board& board, std::int64_t index, int side, const Day* HWY_RESTRICT facing) {
  TileState& tile = board.tiles[index];
  if (tile.stage == TileStage::untouched) set_up(tile, board.days[index]);
  Day* const days = board.days[index].side(side);
  Word gained = 0;
  Days earliest = each_day(kNotYet);
  for (int i = 0; i < kSide; i += kDayLanes) {
    const Days offered = hn::Add(load_days(facing + i), each_day(1));
    const auto gains = hn::Lt(offered, load_days(days + i));
    gained |= bits_of(DayTag(), gains) << i;
    earliest = hn::Min(earliest, hn::IfThenElse(gains, offered, earliest));
    hn::Store(hn::Min(offered, load_days(days + i)), DayTag(), days + i);
  }
  if (gained == 0) return kNotYet;
  if (!tile.is_clear) gained &= ~reached_along_the_side(facing, positions_on(side, tile.doors));
  tile.entrances |= on_side(gained, side);
  tile.waiting |= on_side(gained, side);
  const Day due = hn::GetLane(hn::MinOfLanes(DayTag(), earliest));
  if (due >= tile.due) return kNotYet;
  return tile.due = due;
}

void take_offers(Board& board, std::span<const Offer> offers, ThreadWork& work) {
  for (const Offer& offer : offers) {
    if (offer.tile < work.territory.begin || offer.tile >= work.territory.end) continue;
    const Day due = make_offer(board, offer.tile, offer.side, offer.days.data());
    if (due != kNotYet) work.queue.add({offer.tile, due});
  }
}

// --- A visit: floods a tile from its waiting entrances, and offers the days at its doors to the tiles
// beyond.

// The bytes of the first column or the last, from the top, each in a word.
template <bool kLast>
HWY_INLINE void store_column(const CellBytes& bytes, Columns& column) {
#if HWY_TARGET == HWY_SCALAR
  for (int row = 0; row < 8; ++row) {
    column.words[row] = bytes[row].words[kLast ? kSide - 1 : 0] & 0xff;
    column.words[row + 8] = bytes[row].words[kLast ? kSide - 1 : 0] >> 8;
  }
#else
  const auto zip = [](auto tag, auto a, auto b) HWY_ATTR {
    return kLast ? hn::InterleaveUpper(tag, hn::BitCast(tag, a), hn::BitCast(tag, b))
                 : hn::InterleaveLower(tag, hn::BitCast(tag, a), hn::BitCast(tag, b));
  };
  const auto two = [&](int row) HWY_ATTR {
    const int vector = kLast ? kVectors - 1 : 0;
    return zip(LaneTag(), load_lanes(bytes[row], vector), load_lanes(bytes[row + 1], vector));
  };
  const hn::Repartition<std::uint32_t, LaneTag> twos;
  const hn::Repartition<std::uint64_t, LaneTag> fours;
  const Lanes eight =
      hn::BitCast(LaneTag(), zip(fours, zip(twos, two(0), two(2)), zip(twos, two(4), two(6))));
  Lanes low = hn::And(eight, each_lane(0xff));
  const Lanes high = hn::ShiftRight<8>(eight);
  if (kVectors == 1) {
    low = kLast ? hn::ConcatUpperUpper(LaneTag(), high, low) : hn::ConcatLowerLower(LaneTag(), high, low);
  } else {
    store_lanes(high, column, kVectors - 1);
  }
  store_lanes(low, column, 0);
#endif
}

class Visitor {
 public:
  Visitor(Board& board, ThreadWork& work) : board_(board), work_(work), flood_(work.arrivals) {}

  // Fetches what a visit to the tile will read, and where it may make offers.
  HWY_INLINE void prefetch(std::int64_t tile) const {
    const auto last = static_cast<std::uint64_t>(board_.size() - 1);
    for (int side = 0; side < kSides; ++side) {
      const auto beside = static_cast<std::int64_t>(std::min<std::uint64_t>(tile + board_.steps[side], last));
      hwy::Prefetch(&board_.tiles[beside]);
      for (int line = 0; line < kSides; ++line) hwy::Prefetch(board_.days[beside].side(line));
    }
    if (board_.progress.size() > 0) hwy::Prefetch(&board_.progress[tile]);
    if (board_.records.size() == 0 || board_.tiles[tile].is_clear) return;
    for (int row = 0; row < kSide / 2; row += 2) hwy::Prefetch(&board_.records[tile].bytes[row]);
    hwy::Prefetch(&board_.records[tile].first_day);
  }

  HWY_INLINE void visit(Visit visit) {
    TileState& tile = board_.tiles[visit.tile];
    DoorDays& doors = board_.days[visit.tile];
    if (tile.due != visit.day) return;  // it has been called again for an earlier day
    ++work_.visits;
    if (tile.is_clear) {
      cross(visit, tile, doors);
    } else {
      flood(visit, tile, doors);
    }
    Word improved = 0;
    for (int side = 0; side < kSides; ++side)
      improved |= on_side(lower(doors.side(side), found_.side(side)), side);
    tile.entrances &= ~improved;
    tile.waiting &= ~improved;
    while (improved != 0) {
      const int side = std::countr_zero(improved) / kSide;
      improved &= ~on_side(low_bits(kSide), side);
      pass_on(visit.tile + board_.steps[side], side);
    }
  }

 private:
  HWY_INLINE void pass_on(std::int64_t beyond, int side) {
    if (HWY_LIKELY(beyond >= work_.territory.begin && beyond < work_.territory.end)) {
      const Day due = make_offer(board_, beyond, opposite(side), found_.side(side));
      if (due != kNotYet) work_.queue.add({beyond, due});
      return;
    }
    work_.offers.push_back({.days = {}, .side = opposite(side), .tile = beyond});
    std::copy_n(found_.side(side), kSide, work_.offers.back().days.begin());
  }

  // A clear tile's sides follow from each other. Its left and right are top and bottom, transposed.
  HWY_INLINE void cross(Visit visit, TileState& tile, const DoorDays& doors) {
    for (int i = 0; i < kSide; i += kDayLanes) {
      hn::Store(straight_days(doors, 0, i), DayTag(), found_.side(kTop) + i);
      hn::Store(straight_days(doors, kSide - 1, i), DayTag(), found_.side(kBottom) + i);
      hn::Store(straight_days(doors, 0, i, kLeft, kTop), DayTag(), found_.side(kLeft) + i);
      hn::Store(straight_days(doors, kSide - 1, i, kLeft, kTop), DayTag(), found_.side(kRight) + i);
    }
    tile.waiting = 0;
    tile.due = kNotYet;
    if (board_.progress.size() > 0) board_.progress[visit.tile] = {{}, visit.day + 2 * (kSide - 1)};
  }

  HWY_INLINE void flood(Visit visit, TileState& tile, DoorDays& doors) {
    if (HWY_UNLIKELY(visit.day == 0)) {
      if (tile.stage == TileStage::untouched) set_up(tile, doors);
      flood_.add_sources(sources_of(board_, visit.tile));
    }
    tile.due = flood_.add_entrances(doors, visit.day, tile.waiting);
    if (HWY_UNLIKELY(tile.due != kNotYet)) work_.queue.add({visit.tile, tile.due});
    flood_.run(tile.tomatoes);
    CellBytes codes;
    flood_.decode(codes);
    read_sides(codes, visit.day);
    if (board_.records.size() > 0) {
      record(visit, tile, codes);
    } else if (board_.progress.size() > 0) {
      note_progress(visit);
    }
  }

  HWY_INLINE void record(Visit visit, TileState& tile, const CellBytes& codes) {
    constexpr Day kRoomForEarlierDays = 48;  // a visit that corrects this one may well begin before it
    if (tile.stage == TileStage::scattered) return;
    TileRecord& record = board_.records[visit.tile];
    if (tile.stage == TileStage::called) start_record(record, tile.tomatoes, visit.day - kRoomForEarlierDays);
    tile.stage =
        add_to_record(record, codes, flood_.steps(), visit.day) ? TileStage::recorded : TileStage::scattered;
  }

  HWY_INLINE void note_progress(Visit visit) {
    TileProgress& progress = board_.progress[visit.tile];
    progress.ripe_by = std::max(progress.ripe_by, visit.day + flood_.steps());
    for (int i = 0; i < kVectors; ++i) {
      store_lanes(hn::AndNot(load_lanes(flood_.ripe(), i), load_lanes(progress.unripe, i)), progress.unripe,
                  i);
    }
  }

  HWY_INLINE void read_sides(const CellBytes& codes, Day first_day) {
    std::array<Columns, kSides> sides;
    for (int i = 0; i < kVectors; ++i) {
      store_lanes(hn::And(load_lanes(codes.front(), i), each_lane(0xff)), sides[kTop], i);
      store_lanes(hn::ShiftRight<8>(load_lanes(codes.back(), i)), sides[kBottom], i);
    }
    store_column<false>(codes, sides[kLeft]);
    store_column<true>(codes, sides[kRight]);
    for (int place = 0; place < kPlaces; place += kDayLanes) {
      const Days code = widened(sides[place / kSide], place % kSide);
      const Days day = hn::Add(hn::Xor(code, each_day(flood_.steps())), each_day(first_day));
      hn::Store(hn::IfThenElse(hn::Eq(code, each_day(0)), each_day(kNotYet), day), DayTag(),
                &found_.days[place]);
    }
  }

  Board& board_;
  ThreadWork& work_;
  Flood flood_;
  // By the last visit, at every place whether door or not. The days after them are read, but never used.
  struct : DoorDays {
    std::array<Day, kDayLanes> beyond{};
  } found_;
};

void make_visits(Board& board, ThreadWork& work, const std::atomic<bool>& is_over) {
  Visitor visitor(board, work);
  while (work.visits < work.most_visits && work.queue.has_next()) {
    if (work.visits >= work.least_visits && is_over.load(std::memory_order_relaxed)) return;
    const Visit visit = work.queue.take();
    visitor.prefetch(work.queue.upcoming());
    visitor.visit(visit);
    work.today = visit.day;
  }
}

// --- Once the doors have their final days: the days inside the tiles.

template <class Visit>
HWY_INLINE void for_each_vector(const Visit& visit) {
#if HWY_TARGET != HWY_SCALAR
#pragma GCC unroll 16
#endif
  for (int row = 0; row < kSide; ++row) {
    for (int col = 0; col < kSide; col += kDayLanes) visit(row, col);
  }
}

// Works out one tile's part of the field.
class Finisher {
 public:
  explicit Finisher(const Board& board) : board_(board) {}

  // Calls take(row, column, days) for each vector of the tile's cells.
  template <class Take>
  HWY_INLINE void finish(std::int64_t index, const Take& take) {
    const TileState& tile = board_.tiles[index];
    if (tile.stage == TileStage::recorded) return read_record(board_.records[index], take);
    if (tile.is_clear && tile.stage == TileStage::called) {
      const DoorDays doors = board_.days[index];  // a copy, which no store to the field can alias
      for_each_vector([&](int row, int col) HWY_ATTR { take(row, col, straight_days(doors, row, col)); });
      return;
    }
    flood_again(index);
    for_each_vector([&](int row, int col) HWY_ATTR { take(row, col, load_days(&days_[row * kSide + col])); });
  }

 private:
  using UnsignedTag = hn::RebindToUnsigned<DayTag>;

  // A negative value counts as later than any day.
  static HWY_INLINE Days earlier_of(Days a, Days b) {
    return hn::BitCast(DayTag(), hn::Min(hn::BitCast(UnsignedTag(), a), hn::BitCast(UnsignedTag(), b)));
  }

  template <class Take>
  static HWY_INLINE void read_record(const TileRecord& record, const Take& take) {
    static_assert(TileRecord::kWallByte - 256 == kFieldWall && TileRecord::kUnripeByte - 256 == kFieldNever);
    const Days first_day = each_day(record.first_day);
    for_each_vector([&](int row, int col) HWY_ATTR {
      const Days pair = widened(record.bytes[row % 8], col);
      const Days byte = row < 8 ? hn::And(pair, each_day(0xff)) : hn::ShiftRight<8>(pair);
      const auto is_no_day = hn::Gt(byte, each_day(TileRecord::kWallByte - 1));
      take(row, col, hn::Add(byte, hn::IfThenElse(is_no_day, each_day(-256), first_day)));
    });
  }

  // From all the tile's entrances, in as many floods as their days call for.
  HWY_NOINLINE void flood_again(std::int64_t index) {
    const TileState& tile = board_.tiles[index];
    std::fill(days_.begin(), days_.end(), kFieldNever);
    if (tile.has_sources) flood_.add_sources(sources_of(board_, index));
    Word entrances = tile.entrances;
    Day day = tile.has_sources ? 0 : kNotYet;
    for_each_bit(entrances, [&](int place) { day = std::min(day, board_.days[index].days[place]); });
    do {
      TileRecord record;
      start_record(record, tile.tomatoes, day);
      if (day != kNotYet) {
        day = flood_.add_entrances(board_.days[index], day, entrances);
        flood_.run(tile.tomatoes);
        CellBytes codes;
        flood_.decode(codes);
        add_to_record(record, codes, flood_.steps(), record.first_day);
      }
      read_record(record, [&](int row, int col, Days days) HWY_ATTR {
        Day* const known = &days_[row * kSide + col];
        hn::Store(earlier_of(days, load_days(known)), DayTag(), known);
      });
    } while (day != kNotYet);
  }

  const Board& board_;
  Arrivals arrivals_{};
  Flood flood_{arrivals_};
  alignas(64) std::array<Day, kCells> days_;
};

HWY_NOINLINE void finish_into(Finisher& finisher, std::int64_t tile, std::int32_t* out, std::int64_t pitch) {
  finisher.finish(tile, [=](int row, int col, Days days)
                            HWY_ATTR { hn::StoreU(days, DayTag(), out + row * pitch + col); });
}

// Memory takes streamed pieces of rows faster than single lines, so some tiles side by side go together.
inline constexpr std::int64_t kStreamedTiles = 8;

// Writes the top left `part` of the tiles from `first` on, by way of a buffer.
HWY_NOINLINE void write_in_rows(Finisher& finisher, std::int64_t first, Shape part, std::int32_t* out,
                                std::int64_t pitch, bool streams) {
  constexpr std::int64_t kWidth = kStreamedTiles * kSide;
  alignas(64) std::array<Day, kSide * kWidth> days;
  for (std::int64_t col = 0; col < part.cols; col += kSide)
    finish_into(finisher, first + col / kSide, &days[col], kWidth);
  for (std::int64_t row = 0; row < part.rows; ++row, out += pitch) {
    if (streams) {
      for (std::int64_t col = 0; col < part.cols; col += kDayLanes)
        hn::Stream(load_days(&days[row * kWidth + col]), DayTag(), out + col);
    } else {
      std::copy_n(&days[row * kWidth], part.cols, out);
    }
  }
}

void write_tiles(const Board& board, Share tiles, std::span<std::int32_t> field) {
  const Shape shape = board.grid.shape();
  const std::int64_t pitch = shape.cols;
  const bool streams = is_worth_streaming(field.data(), shape);
  Finisher finisher(board);
  Point origin = board.origin(tiles.begin);
  for (std::int64_t tile = tiles.begin; tile < tiles.end;) {
    std::int32_t* const out = &field[origin.row * pitch + origin.col];
    const std::int64_t width = streams ? std::min(kStreamedTiles, tiles.end - tile) * kSide : kSide;
    const Shape part{std::min<std::int64_t>(kSide, shape.rows - origin.row),
                     std::min(width, shape.cols - origin.col)};
    if (streams || part.cells() < kCells) {
      write_in_rows(finisher, tile, part, out, pitch, streams);
    } else {
      const std::int64_t ahead = std::min<std::int64_t>(2 * kSide, shape.cols - 1 - origin.col);
      for (int row = 0; row < kSide; ++row) __builtin_prefetch(out + row * pitch + ahead, 0, 2);
      finish_into(finisher, tile, out, pitch);
    }
    tile += divide_up(part.cols, kSide);
    origin.col += part.cols;
    if (origin.col == shape.cols) origin = {origin.row + kSide, 0};
  }
  if (streams) hwy::FlushStream();
}

Answer last_day_of(const Board& board, Share tiles) {
  std::int64_t likeliest = tiles.begin;
  for (std::int64_t tile = tiles.begin; tile < tiles.end; ++tile) {
    if (!is_all(board.progress[tile].unripe, 0)) return std::nullopt;
    if (board.progress[tile].ripe_by > board.progress[likeliest].ripe_by) likeliest = tile;
  }
  Finisher finisher(board);
  Day last_day = 0;
  const auto look_into = [&](std::int64_t tile) HWY_ATTR {
    if (board.progress[tile].ripe_by <= last_day) return;
    std::array<Day, kCells> days;
    finish_into(finisher, tile, days.data(), kSide);
    for (const Day day : days) last_day = std::max(last_day, day);
  };
  look_into(likeliest);
  for (std::int64_t tile = tiles.begin; tile < tiles.end; ++tile) look_into(tile);
  return last_day;
}

const SettleOps* target_settle_ops() {
  static constexpr SettleOps kOps{pack_tile_row, make_visits, take_offers, write_tiles, last_day_of};
  return &kOps;
}

}  // namespace gridfront::tomato::settle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridfront::tomato::settle {

HWY_EXPORT(target_settle_ops);

const SettleOps& settle_ops() { return *HWY_DYNAMIC_DISPATCH(target_settle_ops)(); }

}  // namespace gridfront::tomato::settle
#endif

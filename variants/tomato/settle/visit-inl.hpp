// A visit: floods a tile from its waiting entrances, and offers the days at its doors to the tiles beyond.
// Highway includes this file once for each instruction set.
#if defined(GRIDFRONT_SETTLE_VISIT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFRONT_SETTLE_VISIT_INL
#undef GRIDFRONT_SETTLE_VISIT_INL
#else
#define GRIDFRONT_SETTLE_VISIT_INL
#endif

#include "tomato/settle/doors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::tomato::settle::HWY_NAMESPACE {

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
  Visitor(Board& board, Shift& shift) : board_(board), shift_(shift) {}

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
    ++shift_.visits;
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
    if (HWY_LIKELY(beyond >= shift_.territory.begin && beyond < shift_.territory.end)) {
      const Day due = make_offer(board_, beyond, opposite(side), found_.side(side));
      if (due != kNotYet) shift_.agenda.add({beyond, due});
      return;
    }
    shift_.offers.push_back({.days = {}, .side = opposite(side), .tile = beyond});
    std::copy_n(found_.side(side), kSide, shift_.offers.back().days.begin());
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
      if (tile.stage == Stage::untouched) set_up(tile, doors);
      flood_.add_sources(sources_of(board_, visit.tile));
    }
    tile.due = flood_.add_entrances(doors, visit.day, tile.waiting);
    if (HWY_UNLIKELY(tile.due != kNotYet)) shift_.agenda.add({visit.tile, tile.due});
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
    if (tile.stage == Stage::scattered) return;
    TileRecord& record = board_.records[visit.tile];
    if (tile.stage == Stage::called) start_record(record, tile.tomatoes, visit.day - kRoomForEarlierDays);
    tile.stage = add_to_record(record, codes, flood_.steps(), visit.day) ? Stage::recorded : Stage::scattered;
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
  Shift& shift_;
  Flood flood_;
  // By the last visit, at every place whether door or not. The days after them are read, but never used.
  struct : DoorDays {
    std::array<Day, kDayLanes> beyond{};
  } found_;
};

void work_shift(Board& board, Shift& shift, const std::atomic<bool>& is_over) {
  Visitor visitor(board, shift);
  while (shift.visits < shift.most_visits && shift.agenda.has_next()) {
    if (shift.visits >= shift.least_visits && is_over.load(std::memory_order_relaxed)) return;
    const Visit visit = shift.agenda.take();
    visitor.prefetch(shift.agenda.upcoming());
    visitor.visit(visit);
    shift.today = visit.day;
  }
}

}  // namespace gridfront::tomato::settle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

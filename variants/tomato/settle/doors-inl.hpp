// The days at a tile's doors, as vectors, and how they are offered to the next tile. Highway includes this
// file once for each instruction set.
#if defined(GRIDFRONT_SETTLE_DOORS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFRONT_SETTLE_DOORS_INL
#undef GRIDFRONT_SETTLE_DOORS_INL
#else
#define GRIDFRONT_SETTLE_DOORS_INL
#endif

#include "tomato/settle/pack-inl.hpp"
#include "tomato/settle/tile_kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::tomato::settle::HWY_NAMESPACE {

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
  tile.stage = Stage::called;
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
  if (tile.stage == Stage::untouched) set_up(tile, board.days[index]);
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

void deliver_offers(Board& board, std::span<const Offer> offers, CheckedList<Visit>& visits) {
  for (const Offer& offer : offers) {
    const Day due = make_offer(board, offer.tile, offer.side, offer.days.data());
    if (due != kNotYet) visits.push_back({offer.tile, due});
  }
}

}  // namespace gridfront::tomato::settle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

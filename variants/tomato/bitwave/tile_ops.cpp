// A round of the tomato's tiles.
#include "tomato/bitwave/tile_ops.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tomato/bitwave/tile_ops.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set

#include "tomato/bitwave/field-inl.hpp"
#include "tomato/bitwave/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::tomato::bitwave::HWY_NAMESPACE {

// What a wave holds on each day of a round: the cells that it has just reached, and all that it reached an
// even number of days before. Day 0 is the last of the round before.
using WaveDays = std::array<HalfWindow, kDaysPerRound + 1>;

// Storing a day costs a third as much as running it, so only those are kept that will be read.
enum class Kept { last_three_days, even_days_too, all_days };

template <int kColour>
HWY_INLINE void run_wave(const TileLayer& unripe, Tile tile, const Window& tomatoes, Kept kept,
                         WaveDays& days) {
  Cells ripe = ripe_in_window(unripe, tile, kColour, tomatoes);
#pragma GCC unroll 4
  for (int day = 0; day < kDaysPerRound; day += 2) {
    const bool is_last = day + 2 == kDaysPerRound;
    if (is_last || kept >= Kept::even_days_too) store_cells(ripe, days[day]);
    HWY_FENCE;  // or else the compiler would copy the tomatoes to the stack
    ripe = beside<1 - kColour>(ripe, tomatoes[1 - kColour]);
    if (is_last || kept == Kept::all_days) store_cells(ripe, days[day + 1]);
    ripe = beside<kColour>(ripe, tomatoes[kColour]);
  }
  store_cells(ripe, days[kDaysPerRound]);
}

// --- Records a tile's round in its planes.

inline constexpr unsigned kStepsPerRound = kDaysPerRound / 2;

HWY_INLINE void flip(HalfWindow& plane, int i, Rows rows) {
  set_vector(plane, i, hn::Xor(vector_of(plane, i), rows));
}

// Records the steps before `step` in which the tile did not change. The halo may have: a cell of it that is
// `ripe` beside an unripe one of the tile has only just ripened, and the days of its others do not matter.
template <int kColour>
HWY_NOINLINE void catch_up(const Round& round, Tile tile, const HalfWindow& ripe, unsigned step) {
  const Cells fresh = beside<kColour>(cells_in_tile(round.wave.state().block(tile), 1 - kColour), ripe);
  const unsigned differing = round.planes->span(tile).steps ^ step;
  for_each_bit(differing ^ differing >> 1, [&](int digit) HWY_ATTR {
    HalfWindow& plane = round.planes->plane(tile, kColour, digit);
    for_each_vector([&](int i) HWY_ATTR { flip(plane, i, hn::Xor(vector_of(ripe, i), fresh.vectors[i])); });
  });
}

template <int kColour>
HWY_INLINE void record_wave(const Round& round, Tile tile, const WaveDays& days, unsigned first_step) {
  GrayPlanes& planes = *round.planes;
  const unsigned recorded = planes.span(tile).steps;
  const unsigned end = first_step + kStepsPerRound;
  for (int digit = std::bit_width(recorded); end >> digit != 0; ++digit) {
    HalfWindow& plane = planes.plane(tile, kColour, digit);
    for_each_vector([&](int i) HWY_ATTR { set_vector(plane, i, no_rows()); });
  }
  if (recorded < first_step) catch_up<kColour>(round, tile, days[0], first_step);
  HalfWindow& ones = planes.plane(tile, kColour, 0);
  HalfWindow& twos = planes.plane(tile, kColour, 1);
  HalfWindow& carry = planes.plane(tile, kColour, std::countr_zero(end));
  for_each_vector([&](int i) HWY_ATTR {
    flip(ones, i, hn::Xor(vector_of(days[0], i), vector_of(days[4], i)));
    flip(twos, i, vector_of(days[2], i));
    flip(carry, i, vector_of(days[6], i));
  });
}

// --- Advances a thread's tiles by a round.

// Which of the tiles at three columns a front can reach within a round.
constexpr Neighbourhood columns_reached(HalfRow front) {
  constexpr HalfRow kLeftEdge = low_bits(kHalfHalo) << kHalfHalo;
  constexpr HalfRow kRightEdge = low_bits(kHalfHalo) << kHalfTile;
  return ((front & kLeftEdge) != 0 ? 1 : 0) | (front != 0 ? 2 : 0) | ((front & kRightEdge) != 0 ? 4 : 0);
}

template <Colours kSources>
class Ripener {
 public:
  Ripener(const Round& round, TileSet& woken) : round_(round), unripe_(round.wave.state()), woken_(woken) {}

  HWY_INLINE void prefetch(Tile tile) const {
    if (unripe_.is_empty(tile)) return;
    prefetch_lines(&round_.tomatoes[tile], sizeof(Window));
    const std::int64_t stride = unripe_.map().stride();
    for (int colour = 0; colour < kColours; ++colour) {
      if (!is_kept(colour)) continue;
      prefetch_lines(half_rows(unripe_.block(tile), colour), kTileSide * sizeof(HalfRow));
      if (!has_wave(kSources, colour)) continue;
      prefetch_lines(half_rows(unripe_.block(tile + 1), colour), kTileSide * sizeof(HalfRow));
      prefetch_lines(half_rows(unripe_.block(tile - 1), colour), kTileSide * sizeof(HalfRow));
      for (int col = -1; col <= 1; ++col) {
        hwy::Prefetch(half_rows(unripe_.block(tile - stride + col), colour) + kTileSide - kHalo);
        hwy::Prefetch(half_rows(unripe_.block(tile + stride + col), colour));
      }
      if (round_.planes == nullptr) continue;
      for (const int digit : {0, 1, std::countr_zero(first_step(tile) + kStepsPerRound)}) {
        prefetch_lines(&round_.planes->plane(tile, colour, digit), sizeof(HalfWindow));
      }
    }
  }

  HWY_INLINE void advance(Tile tile) {
    run_waves(tile, round_.planes != nullptr ? Kept::even_days_too : Kept::last_three_days);
    Rows changed = no_rows();
    const auto unripe_of = [&](int colour) HWY_ATTR {
      return is_kept(colour) ? store_unripe(tile, colour, changed) : find_unripe(tile, colour);
    };
    const bool all_ripe = !has_bits(hn::Or(unripe_of(0), unripe_of(1)));
    const Neighbourhood in_reach = follow_front();
    // `changed` misses a colour that is not kept, whose last cells may be what empties the tile.
    stage_tile(unripe_, tile, has_bits(changed) || all_ripe, all_ripe, in_reach, woken_);
    if (!round_.wave.owns(tile)) return;
    if (round_.planes != nullptr) {
      if (has_bits(changed) || round_.field.steps_before == 0) record_in_planes(tile);
    } else if (round_.field.own_rows != nullptr) {
      if (has_bits(changed)) record_in_field(tile);
    } else if ((in_reach & kCentreTile) != 0) {  // the tile has cells of the round's last day
      tally_.last_day = kDaysPerRound;
    } else if (all_ripe && tally_.last_day < kDaysPerRound) {
      note_last_day(tile);
    }
  }

  RoundTally tally() const { return tally_; }

 private:
  HWY_INLINE bool is_kept(int colour) const {
    return has_wave(kSources, colour) || round_.keeps_both_colours;
  }

  HWY_INLINE void run_waves(Tile tile, Kept kept) {
    if (has_wave(kSources, 0)) run_wave<0>(unripe_, tile, round_.tomatoes[tile], kept, waves_[0]);
    if (has_wave(kSources, 1)) run_wave<1>(unripe_, tile, round_.tomatoes[tile], kept, waves_[1]);
  }

  // The cells of a colour that are held on a day, by whichever wave has that colour then.
  HWY_INLINE Rows reached(int day, int colour, int i) const {
    const int wave = (colour + day) % 2;
    return has_wave(kSources, wave) ? vector_of(waves_[wave][day], i) : no_rows();
  }

  // Returns the union of the rows that it stored.
  HWY_INLINE Rows store_unripe(Tile tile, int colour, Rows& changed) {
    Cells ripe;
    for_each_vector([&](int i) HWY_ATTR {
      ripe.vectors[i] = hn::Or(reached(kDaysPerRound - 1, colour, i), reached(kDaysPerRound, colour, i));
    });
    ripe = transposed_cells(ripe);
    const HalfRow* const before = half_rows(unripe_.block(tile), colour);
    HalfRow* const after = half_rows(unripe_.spare(tile), colour);
    Rows left = no_rows();
#pragma GCC unroll 12
    for (int row = 0; row < kTileSide; row += kLanes) {
      const Rows ripe_here = ripe.vectors[(kHalo + row) / kLanes];
      const Rows unripe = hn::AndNot(ripe_here, load_rows(before + row));
      changed = hn::OrAnd(changed, ripe_here, load_rows(before + row));
      left = hn::Or(left, unripe);
      store_rows(unripe, after + row);
    }
    return left;
  }

  // As store_unripe(), for a colour that is not kept: the wave's last day on it holds all that are ripe.
  HWY_INLINE Rows find_unripe(Tile tile, int colour) const {
    const Cells tomatoes = within_tile(round_.tomatoes[tile][colour]);
    Rows left = no_rows();
    for_each_vector([&](int i) HWY_ATTR {
      left = hn::Or(left, hn::AndNot(reached(kDaysPerRound - 1, colour, i), tomatoes.vectors[i]));
    });
    return left;
  }

  // Counts the cells of the round's last day, and returns the tiles within the next round's reach.
  HWY_INLINE Neighbourhood follow_front() {
    alignas(32) std::array<HalfRow, 8> bands;  // each is eight rows laid over one another
    for (int part = 0; part < kVectorsOfEight; ++part) {
      Rows front = no_rows();
#pragma GCC unroll 16
      for (int n = 0; n < 8 * kColours; ++n) {
        const auto on = [&](int day) HWY_ATTR { return reached(day, n / 8, n % 8 * kVectorsOfEight + part); };
        front = hn::Or(front,
                       hn::AndNot(hn::Or(on(kDaysPerRound - 2), on(kDaysPerRound - 1)), on(kDaysPerRound)));
      }
      store_rows(hn::And(front, hn::Set(RowTag(), kHalfTileBits)), &bands[part * kLanes]);
    }
    HalfRow all = 0;
    for (int band = 1; band <= 6; ++band) {
      all |= bands[band];
      tally_.front += std::popcount(bands[band]);
    }
    return columns_reached(bands[1]) | columns_reached(all) << 3 | columns_reached(bands[6]) << 6;
  }

  HWY_INLINE unsigned first_step(Tile tile) const {
    const GrayPlanes::Span span = round_.planes->span(tile);
    return span.steps == 0 ? 0 : static_cast<unsigned>(round_.field.steps_before - span.first_day) / 2;
  }

  HWY_INLINE void record_in_planes(Tile tile) {
    const unsigned step = first_step(tile);
    if (has_wave(kSources, 0)) record_wave<0>(round_, tile, waves_[0], step);
    if (has_wave(kSources, 1)) record_wave<1>(round_, tile, waves_[1], step);
    round_.planes->span(tile) = {
        static_cast<std::int32_t>(round_.field.steps_before - 2 * std::int64_t{step}), step + kStepsPerRound};
  }

  // Calls take(day, colour, cells) for each day on which cells of the tile ripened.
  template <class Take>
  HWY_INLINE void for_each_day(Tile tile, const Take& take) {
    run_waves(tile, Kept::all_days);
    for (int colour = 0; colour < kColours; ++colour) {
      // The ripe cells of a colour that is not kept pass for those of day 1, which is never later than the
      // last.
      Cells unripe = is_kept(colour) ? cells_in_tile(unripe_.block(tile), colour)
                                     : within_tile(round_.tomatoes[tile][colour]);
      for (int day = 1; day <= kDaysPerRound; ++day) {
        if (!has_wave(kSources, (colour + day) % 2)) continue;
        Cells fresh;
        Rows any = no_rows();
        for_each_vector([&](int i) HWY_ATTR {
          fresh.vectors[i] = hn::And(unripe.vectors[i], reached(day, colour, i));
          unripe.vectors[i] = hn::Xor(unripe.vectors[i], fresh.vectors[i]);
          any = hn::Or(any, fresh.vectors[i]);
        });
        if (has_bits(any)) take(day, colour, fresh);
      }
    }
  }

  HWY_NOINLINE void note_last_day(Tile tile) {
    for_each_day(tile, [&](int day, int /*colour*/, const Cells& /*fresh*/)
                           HWY_ATTR { tally_.last_day = std::max(tally_.last_day, day); });
  }

  // Writes the round's days into the field at once, which takes no memory, but touches a line many times.
  HWY_NOINLINE void record_in_field(Tile tile) {
    const FieldTarget field = round_.field;
    const std::int64_t cols = unripe_.map().shape().cols;
    const Point origin = unripe_.map().origin(tile);
    const std::int64_t corner = (origin.row - kHalo - field.first_own_row) * cols + origin.col - kHalo;
    for_each_day(tile, [&](int day, int colour, const Cells& cells) HWY_ATTR {
      HalfWindow fresh;
      store_cells(cells, fresh);
      Word places = 0;
      for_each_vector([&](int i) HWY_ATTR {
        places |= Word{bits_of(RowTag(), hn::Ne(cells.vectors[i], no_rows()))} << (i * kLanes);
      });
      for_each_bit(places, [&](int place) {
        const int row = transposed(place);
        const std::int64_t first = corner + row * cols + (row + colour) % 2;
        for_each_bit(fresh.rows[place], [&](std::int64_t bit) {
          field.own_rows[first + 2 * bit] = static_cast<std::int32_t>(field.steps_before + day);
        });
      });
    });
  }

  std::array<WaveDays, kColours> waves_;
  RoundTally tally_;
  const Round& round_;
  TileLayer& unripe_;
  TileSet& woken_;
};

template <Colours kSources>
RoundTally ripen_tiles(const TileShare& share, const Round& round) {
  Ripener<kSources> ripener(round, share.woken);
  TileLayer& unripe = round.wave.state();
  const std::int64_t count = std::ssize(share.tiles);
  const auto tile_at = [&](std::int64_t i) { return share.tiles[share.backwards ? count - 1 - i : i]; };
  for (std::int64_t i = 0; i < count; ++i) {
    const Tile tile = tile_at(i);
    ripener.prefetch(tile_at(std::min(i + 1, count - 1)));
    if (unripe.is_empty(tile)) {
      unripe.stage(tile, kEmptyBlock.data());
    } else {
      ripener.advance(tile);
    }
  }
  return ripener.tally();
}

const TileOps* target_tile_ops() {
  static constexpr TileOps kOps{pack_tile_row,
                                {ripen_tiles<1>, ripen_tiles<1>, ripen_tiles<2>, ripen_tiles<3>},
                                {write_tiles<1>, write_tiles<1>, write_tiles<2>, write_tiles<3>}};
  return &kOps;
}

}  // namespace gridfront::tomato::bitwave::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridfront::tomato::bitwave {

HWY_EXPORT(target_tile_ops);

const TileOps& tile_ops() { return *HWY_DYNAMIC_DISPATCH(target_tile_ops)(); }

}  // namespace gridfront::tomato::bitwave
#endif

// A round of the tomato's tiles, and the field that the rounds leave.
#include "tomato/bitwave/tile_ops.hpp"

#include <hwy/cache_control.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tomato/bitwave/tile_ops.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set

#include "common/bits/steps-inl.hpp"
#include "tomato/bitwave/waves-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::tomato::HWY_NAMESPACE {

// --- Records a tile's round for a field.

HWY_INLINE void flip_words(Words bits, Word* words) { store_words(hn::Xor(load_words(words), bits), words); }

// Brings the planes to `step`, over the rounds that left the tile out, and clears those that `end` adds.
HWY_INLINE void catch_up(GrayPlanes& planes, Tile tile, const Word* unripe, unsigned step, unsigned end) {
  const unsigned recorded = planes.span(tile).steps;
  for (int digit = std::bit_width(recorded); end >> digit != 0; ++digit) {
    Word* const plane = planes.plane(tile, digit);
    for (int word = 0; word < kTileSide; word += kLanes) store_words(no_bits(), plane + word);
  }
  const unsigned differing = recorded ^ step;
  for_each_bit(differing ^ differing >> 1, [&](int digit) HWY_ATTR {
    Word* const plane = planes.plane(tile, digit);
    for (int word = 0; word < kTileSide; word += kLanes) flip_words(load_words(unripe + word), plane + word);
  });
}

template <int kWaves>
HWY_INLINE void prefetch_planes(const RipeningRound& round, Tile tile) {
  constexpr int kDaysPerStep = kColours / kWaves;
  const GrayPlanes::Span span = round.planes->span(tile);
  const auto days = static_cast<unsigned>(span.steps == 0 ? 0 : round.field.steps_before - span.first_day);
  const int carry = std::countr_zero((days + kDaysPerRound) / kDaysPerStep);
  for (int word = 0; word < kTileSide; word += 8)
    __builtin_prefetch(round.planes->plane(tile, carry) + word, 1);
}

template <int kWaves>
HWY_NOINLINE void record_in_planes(const Waves<kWaves>& waves, const RipeningRound& round, Tile tile) {
  constexpr int kDaysPerStep = kColours / kWaves;
  constexpr unsigned kSteps = kDaysPerRound / kDaysPerStep;
  GrayPlanes& planes = *round.planes;
  GrayPlanes::Span& span = planes.span(tile);
  const auto today = static_cast<std::int32_t>(round.field.steps_before);
  if (span.steps == 0) span.first_day = today;
  const unsigned first = (today - span.first_day) / kDaysPerStep;
  catch_up(planes, tile, round.wave.state().block(tile), first, first + kSteps);
  span.steps = first + kSteps;
  Word* const low = planes.plane(tile, 0);
  Word* const carry = planes.plane(tile, std::countr_zero(span.steps));
#pragma GCC unroll 2
  for (int half = 0; half < kColours; ++half) {
    for (int word = 0; word < kFoldedTileWords; word += kLanes) {
      const int place = waves.place_of(half, word);
      Words flips[4] = {no_bits(), no_bits(), no_bits(), no_bits()};
#pragma GCC unroll 8
      for (unsigned step = 0; step < kSteps; ++step) {
        Words& flip = flips[std::countr_zero(step + 1)];
        flip = hn::Xor(flip, waves.unripe_after(static_cast<int>(step) * kDaysPerStep, half, word));
      }
      constexpr int kLowDigits = std::countr_zero(kSteps);
      for (int digit = 0; digit < kLowDigits; ++digit)
        flip_words(flips[digit], low + digit * kTileSide + place);
      flip_words(flips[kLowDigits], carry + place);
    }
  }
}

// Writes the round's days into the field at once, which takes no memory, but touches a line many times.
HWY_NOINLINE void record_in_field(const Waves<kColours>& waves, const RipeningRound& round, Tile tile) {
  alignas(64) Word planes[4][kTileSide];  // as EightSteps has them; the 24 upper rows, then the lower
  for (int word = 0; word < kFoldedTileWords; word += kLanes) {
    Words halves[kColours][4];
    for (int half = 0; half < kColours; ++half) {
      for (Words& plane : halves[half]) plane = no_bits();
#pragma GCC unroll 8
      for (int day = 1; day <= kDaysPerRound; ++day) {
        const Words fresh = waves.fresh_on(day, half, word);
        const int bits = (day - 1) << 1 | 1;
        for (int i = 0; i < 4; ++i)
          halves[half][i] = (bits >> i & 1) != 0 ? hn::Or(halves[half][i], fresh) : halves[half][i];
      }
    }
    for (int i = 0; i < 4; ++i) {
      store_words(mixed(upper_lanes(word, 0), halves[0][i], halves[1][i]), &planes[i][word]);
      store_words(mixed(upper_lanes(word, 1), halves[0][i], halves[1][i]),
                  &planes[i][kFoldedTileWords + word]);
    }
  }
  const Point origin = round.wave.map().origin(tile);
  const auto cell_at = [&](unsigned byte) {
    const auto row = row_of_unfolded(static_cast<int>(byte / sizeof(Word)));
    return Point{origin.row + row, origin.col - kHalo + static_cast<std::int64_t>(byte % sizeof(Word) * 8)};
  };
  gridfront::HWY_NAMESPACE::write_steps({reinterpret_cast<const std::uint8_t*>(planes), sizeof planes},
                                        cell_at, round.wave.map().shape().cols, round.field);
}

// --- Advances a thread's tiles by a round.

// Which of the tiles at three columns a front can reach within a round, from its cells in a band of rows.
HWY_INLINE Neighbourhood columns_reached(Words band) {
  constexpr Word kLeftEdge = low_bits(kHalo) << kHalo;
  constexpr Word kRightEdge = low_bits(kHalo) << kTileSide;
  return (has_bits(hn::And(band, each_word(kLeftEdge))) ? 1 : 0) | (has_bits(band) ? 2 : 0) |
         (has_bits(hn::And(band, each_word(kRightEdge))) ? 4 : 0);
}

template <int kWaves>
class Ripener {
 public:
  Ripener(const RipeningRound& round, TileSet& woken)
      : waves_(round.sources == 2 ? 1 : 0), round_(round), unripe_(round.wave.state()), woken_(woken) {}

  HWY_INLINE void prefetch(Tile tile) const {
    if (unripe_.is_empty(tile)) return;
    for (const auto& words : round_.tomatoes[tile]) {
      for (int word = 0; word < kFoldedWords; word += 8) hwy::Prefetch(&words[word]);
    }
    for (int word = 0; word < kTileSide; word += 8) hwy::Prefetch(unripe_.block(tile) + word);
    for (int wave = 0; wave < kWaves; ++wave) prefetch_halo(unripe_, tile, waves_.colour_of(wave));
    if (round_.planes != nullptr) prefetch_planes<kWaves>(round_, tile);
  }

  HWY_INLINE void advance(Tile tile) {
    waves_.run(unripe_, tile, round_.tomatoes[tile]);
    Words changed = no_bits();
    const bool all_ripe = !has_bits(store_unripe(tile, changed));
    stage_tile(unripe_, tile, has_bits(changed), all_ripe, follow_front(), woken_);
    if (!round_.wave.owns(tile)) return;
    if (round_.planes != nullptr) {
      record_in_planes(waves_, round_, tile);
    } else if (round_.field.own_rows == nullptr) {
      if (all_ripe) note_last_day();
    } else if constexpr (kWaves == kColours) {
      record_in_field(waves_, round_, tile);
    }
  }

  RoundTally tally() const { return tally_; }

 private:
  // Returns the union of the words that it stored.
  HWY_INLINE Words store_unripe(Tile tile, Words& changed) {
    Word* const block = unripe_.spare(tile);
    Words left = no_bits();
#pragma GCC unroll 2
    for (int half = 0; half < kColours; ++half) {
#pragma GCC unroll 6
      for (int word = 0; word < kFoldedTileWords; word += kLanes) {
        const Words unripe = waves_.unripe_after(kDaysPerRound, half, word);
        changed = hn::Or(changed, hn::Xor(unripe, waves_.unripe_after(0, half, word)));
        left = hn::Or(left, unripe);
        store_words(unripe, block + waves_.place_of(half, word));
      }
    }
    return left;
  }

  // Counts the words that gained on the round's last day, and returns the tiles within the next round's
  // reach.
  HWY_INLINE Neighbourhood follow_front() {
    Words top = no_bits();
    Words bottom = no_bits();
    Words all = no_bits();
#pragma GCC unroll 2
    for (int half = 0; half < kWaves; ++half) {
#pragma GCC unroll 24
      for (int word = 0; word < kFoldedTileWords; word += kLanes) {
        const Words front = waves_.fresh_on(kDaysPerRound, half, word);
        tally_.front_words += hn::CountTrue(WordTag(), hn::Ne(front, no_bits()));
        all = hn::Or(all, front);
        if (word >= kHalo) continue;
        top = hn::OrAnd(top, front, upper_lanes(word, waves_.colour_of(half)));
        bottom = hn::OrAnd(bottom, front, upper_lanes(word + 1, waves_.colour_of(half)));
      }
    }
    return columns_reached(top) | columns_reached(all) << 3 | columns_reached(bottom) << 6;
  }

  HWY_NOINLINE void note_last_day() {
    for (int day = kDaysPerRound; day > tally_.last_day; --day) {
      Words fresh = no_bits();
      for (int word = 0; word < kFoldedTileWords; word += kLanes) {
        fresh = hn::Or3(fresh, waves_.fresh_on(day, 0, word), waves_.fresh_on(day, 1, word));
      }
      if (has_bits(fresh)) tally_.last_day = day;
    }
  }

  Waves<kWaves> waves_;
  RoundTally tally_;
  const RipeningRound& round_;
  TileLayer& unripe_;
  TileSet& woken_;
};

template <int kWaves>
HWY_NOINLINE RoundTally ripen_by_waves(const TileShare& share, const RipeningRound& round) {
  Ripener<kWaves> ripener(round, share.woken);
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

RoundTally ripen_tiles(const TileShare& share, const RipeningRound& round) {
  return round.sources == kBothColours ? ripen_by_waves<2>(share, round) : ripen_by_waves<1>(share, round);
}

// --- Turns the planes of days into the field.

using DayTag = hn::CappedTag<std::int32_t, 16>;
using Days = hn::Vec<DayTag>;
inline constexpr int kDayLanes = hn::MaxLanes(DayTag());

// A tile's steps as numbers of type Step, whose last two values mean a wall and never.
template <class Step>
class TileSteps {
 public:
  static constexpr int kDigits = 8 * sizeof(Step);
  static constexpr int kWallStep = (1 << kDigits) - 2;

  HWY_INLINE TileSteps(const RipeningRound& round, Tile tile)
      : round_(round), span_(round.planes->span(tile)) {
    for (int word = 0; word < kFoldedTileWords; word += kLanes) decode(tile, word);
    // With one wave, a step is two days, and the colour without sources has the first of them.
    for (int parity = 0; parity < 2; ++parity) {
      for (int lane = 0; lane < kDayLanes; ++lane) {
        const bool has_sources = (round.sources >> ((parity + lane) & 1) & 1) != 0;
        days_of_step_0_[parity][lane] = span_.first_day - (has_sources ? 0 : 1);
      }
    }
  }

  // Calls take(column, days) for each vector of a row.
  template <class Take>
  HWY_INLINE void read_row(int row, const Take& take) const {
    static_assert(kFieldWall == -2 && kFieldNever == -1);
    alignas(64) std::array<Step, kWordBits> steps;
    gather_digits(row_of_unfolded(row), steps);
    const Days if_one_wave = hn::Set(DayTag(), round_.sources == kBothColours ? 0 : -1);
    for (int col = 0; col < kTileSide; col += kDayLanes) {
      const Days step = hn::PromoteTo(DayTag(), hn::Load(hn::Rebind<Step, DayTag>(), &steps[col]));
      const Days day_of_step_0 = hn::Load(DayTag(), days_of_step_0_[(row + col) & 1].data());
      const Days day = hn::Add(hn::Add(day_of_step_0, step), hn::And(step, if_one_wave));
      take(col, hn::IfThenElse(hn::Gt(step, hn::Set(DayTag(), kWallStep - 1)),
                               hn::Sub(step, hn::Set(DayTag(), 1 << kDigits)), day));
    }
  }

 private:
  // From Gray code to binary, and from colours to rows that start at bit 0.
  HWY_INLINE void decode(Tile tile, int word) {
    const int used_digits = std::bit_width(span_.steps);
    Words unripe[kColours];
    Words no_day[kColours];
    Words binary[kColours];
    for (int colour = 0; colour < kColours; ++colour) {
      unripe[colour] = load_words(round_.wave.state().block(tile) + colour * kFoldedTileWords + word);
      no_day[colour] =
          hn::Or(unripe[colour], hn::Not(load_words(&round_.tomatoes[tile][colour][kHalo + word])));
      binary[colour] = no_bits();
    }
#pragma GCC unroll 16
    for (int digit = kDigits - 1; digit >= 0; --digit) {
      const Word* const plane = digit < used_digits ? round_.planes->plane(tile, digit) : kEmptyBlock.data();
      Words bits[kColours];
      for (int colour = 0; colour < kColours; ++colour) {
        binary[colour] = hn::Xor(binary[colour], load_words(plane + colour * kFoldedTileWords + word));
        bits[colour] = hn::Or(binary[colour], digit > 0 ? no_day[colour] : unripe[colour]);
      }
      for (int lower = 0; lower < 2; ++lower) {
        store_words(hn::ShiftRight<kHalo>(mixed(upper_lanes(word, lower), bits[0], bits[1])),
                    &digits_[digit][lower * kFoldedTileWords + word]);
      }
    }
  }

  HWY_INLINE void gather_digits(int word, std::array<Step, kWordBits>& steps) const {
    const hn::CappedTag<Step, kWordBits> tag;
    for (int col = 0; col < kTileSide; col += hn::MaxLanes(tag)) {
      auto step = hn::Zero(tag);
#pragma GCC unroll 16
      for (int digit = 0; digit < kDigits; ++digit) {
        const Word bits = digits_[digit][word] >> col;
        const auto has_digit = hn::LoadMaskBits(tag, reinterpret_cast<const std::uint8_t*>(&bits));
        step = hn::Or(step, hn::IfThenElseZero(has_digit, hn::Set(tag, static_cast<Step>(1 << digit))));
      }
      hn::Store(step, tag, &steps[col]);
    }
  }

  alignas(64) Word digits_[kDigits][kTileSide];
  alignas(64) std::array<std::array<std::int32_t, kDayLanes>, 2> days_of_step_0_;  // by (row + column) % 2
  const RipeningRound round_;  // copies, which no store to the field can alias
  const GrayPlanes::Span span_;
};

template <class Step>
HWY_NOINLINE void write_tile(const RipeningRound& round, Tile tile, bool streams) {
  const TileSteps<Step> steps(round, tile);
  const Shape shape = round.wave.map().shape();
  const Point origin = round.wave.map().origin(tile);
  const std::int64_t rows = std::min<std::int64_t>(kTileSide, shape.rows - origin.row);
  const std::int64_t cols = std::min<std::int64_t>(kTileSide, shape.cols - origin.col);
  std::int32_t* out =
      round.field.own_rows + (origin.row - round.field.first_own_row) * shape.cols + origin.col;
  const auto* const ahead = reinterpret_cast<const char*>(round.planes->plane(tile, 0) + 8 * kTileSide);
  for (int row = 0; row < rows; ++row, out += shape.cols) {
    hwy::Prefetch(ahead + 64 * row);
    if (cols < kTileSide) {
      alignas(64) std::array<std::int32_t, kTileSide> days;
      steps.read_row(row, [&](int col, Days day) HWY_ATTR { hn::Store(day, DayTag(), &days[col]); });
      std::copy_n(days.begin(), cols, out);
    } else if (streams) {
      steps.read_row(row, [=](int col, Days day) HWY_ATTR { hn::Stream(day, DayTag(), out + col); });
    } else {
      for (int col = 0; col < kTileSide; col += 16) __builtin_prefetch(out + kTileSide + 15 + col, 0, 2);
      steps.read_row(row, [=](int col, Days day) HWY_ATTR { hn::StoreU(day, DayTag(), out + col); });
    }
  }
}

void write_tile_rows(const RipeningRound& round, Share tile_rows) {
  const TileMap& map = round.wave.map();
  const bool streams = is_worth_streaming(round.field.own_rows, map.shape());
  for (std::int64_t row = tile_rows.begin; row < tile_rows.end; ++row) {
    for (Tile tile = map.at(row, 0); tile < map.at(row, map.cols()); ++tile) {
      if (round.planes->span(tile).steps < TileSteps<std::uint8_t>::kWallStep) {
        write_tile<std::uint8_t>(round, tile, streams);
      } else {
        write_tile<std::uint16_t>(round, tile, streams);
      }
    }
  }
  if (streams) hwy::FlushStream();
}

const RipeningOps* target_ripening_ops() {
  static constexpr RipeningOps kOps{kLanes == kHalo, fold_tile_row, widen_tile_row, ripen_tiles,
                                    write_tile_rows};
  return &kOps;
}

}  // namespace gridfront::tomato::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridfront::tomato {

HWY_EXPORT(target_ripening_ops);

const RipeningOps& ripening_ops() { return *HWY_DYNAMIC_DISPATCH(target_ripening_ops)(); }

}  // namespace gridfront::tomato
#endif

// Advances a thread's tiles by a round. Highway includes this file once for each instruction set.
#if defined(GRIDFRONT_RIPENING_ROUND_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFRONT_RIPENING_ROUND_INL
#undef GRIDFRONT_RIPENING_ROUND_INL
#else
#define GRIDFRONT_RIPENING_ROUND_INL
#endif

#include <hwy/cache_control.h>

#include "tomato/bitwave/record-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::tomato::HWY_NAMESPACE {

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
  Ripener(const Round& round, TileSet& woken)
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
  const Round& round_;
  TileLayer& unripe_;
  TileSet& woken_;
};

template <int kWaves>
HWY_NOINLINE RoundTally ripen_by_waves(const Stint& stint, const Round& round) {
  Ripener<kWaves> ripener(round, stint.woken);
  TileLayer& unripe = round.wave.state();
  const std::int64_t count = std::ssize(stint.tiles);
  const auto tile_at = [&](std::int64_t i) { return stint.tiles[stint.backwards ? count - 1 - i : i]; };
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

RoundTally ripen_tiles(const Stint& stint, const Round& round) {
  return round.sources == kBothColours ? ripen_by_waves<2>(stint, round) : ripen_by_waves<1>(stint, round);
}

}  // namespace gridfront::tomato::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

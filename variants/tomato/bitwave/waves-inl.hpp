// The eight days of a round in one tile. Highway includes this file once for each instruction set.
#if defined(GRIDFRONT_WAVES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFRONT_WAVES_INL
#undef GRIDFRONT_WAVES_INL
#else
#define GRIDFRONT_WAVES_INL
#endif

#include "tomato/bitwave/tile_kernels.hpp"
#include "tomato/bitwave/words-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::tomato::HWY_NAMESPACE {

// One day of a wave. What lies beyond the window is wrong, but needs over a round to reach the tile.
HWY_INLINE void spread(Words* HWY_RESTRICT ripe, const Word* HWY_RESTRICT tomatoes) {
  Words before = ripe[0];
#pragma GCC unroll 32
  for (int i = 0; i < kWindowVectors; ++i) {
    const Words here = ripe[i];
    const Words after =
        i + 1 < kWindowVectors ? ripe[(i + 1) % kWindowVectors] : hn::Reverse(WordTag(), here);
    const Words three = hn::Or3(hn::ShiftRight<1>(here), hn::Add(here, here), words_before(before, here));
    ripe[i] = hn::And(hn::Or(three, words_after(here, after)), load_words(tomatoes + i * kLanes));
    before = here;
  }
}

// Runs the wave from the ripe tomatoes of one colour, or the waves from both, and keeps each day's cells.
// A tile's `half` is 0 for the first wave's colour, and 1 for the other.
template <int kWaves>
class Waves {
 public:
  explicit Waves(int first_colour) : first_colour_(kWaves == 1 ? first_colour : 0) {}

  HWY_INLINE void run(const TileLayer& unripe, Tile tile, const FoldedWindow& tomatoes) {
    was_unripe_ = unripe.block(tile);
    for (int wave = 0; wave < kWaves; ++wave) {
      const Word* const even_tomatoes = tomatoes[colour_of(wave)].data();
      const Word* const odd_tomatoes = tomatoes[colour_of(1 - wave)].data();
      Words ripe[kWindowVectors];
      load_window(unripe, tile, colour_of(wave), ripe);
#pragma GCC unroll 32
      for (int i = 0; i < kWindowVectors; ++i)
        ripe[i] = hn::AndNot(ripe[i], load_words(even_tomatoes + i * kLanes));
#pragma GCC unroll 1
      for (int day = 1; day <= kDaysPerRound; day += 2) {
        spread(ripe, odd_tomatoes);
        keep(ripe, reached_[day - 1][1 - wave]);
        spread(ripe, even_tomatoes);
        keep(ripe, reached_[day][wave]);
      }
    }
  }

  HWY_INLINE int colour_of(int half) const { return first_colour_ ^ half; }
  HWY_INLINE int place_of(int half, int word) const { return colour_of(half) * kFoldedTileWords + word; }

  // Day 0 is the last of the round before.
  HWY_INLINE Words unripe_after(int day, int half, int word) const {
    const Words was_unripe = load_words(was_unripe_ + place_of(half, word));
    return but_reached(day, half, word, but_reached(day - 1, half, word, was_unripe));
  }
  HWY_INLINE Words fresh_on(int day, int half, int word) const {
    if (!has_wave(day, half)) return no_bits();
    return hn::And(unripe_after(day - 1, half, word), load_words(&reached_[day - 1][half][word]));
  }

 private:
  using Half = std::array<Word, kFoldedTileWords>;

  static constexpr bool has_wave(int day, int half) { return day > 0 && (day + half) % 2 < kWaves; }

  static HWY_INLINE void keep(const Words* window, Half& half) {
#pragma GCC unroll 24
    for (int i = kHaloVectors; i < kWindowVectors; ++i)
      store_words(window[i], &half[(i - kHaloVectors) * kLanes]);
  }

  HWY_INLINE Words but_reached(int day, int half, int word, Words cells) const {
    return has_wave(day, half) ? hn::AndNot(load_words(&reached_[day - 1][half][word]), cells) : cells;
  }

  // A wave holds all that it has reached an even number of days before, too.
  alignas(64) std::array<std::array<Half, kColours>, kDaysPerRound> reached_;
  const Word* was_unripe_ = nullptr;
  int first_colour_;
};

}  // namespace gridfront::tomato::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

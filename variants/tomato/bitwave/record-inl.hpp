// Records a tile's round for a field. Highway includes this file once for each instruction set.
#if defined(GRIDFRONT_RECORD_DAYS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFRONT_RECORD_DAYS_INL
#undef GRIDFRONT_RECORD_DAYS_INL
#else
#define GRIDFRONT_RECORD_DAYS_INL
#endif

#include "common/bits/steps-inl.hpp"
#include "tomato/bitwave/waves-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::tomato::HWY_NAMESPACE {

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
HWY_INLINE void prefetch_planes(const Round& round, Tile tile) {
  constexpr int kDaysPerStep = kColours / kWaves;
  const GrayPlanes::Span span = round.planes->span(tile);
  const auto days = static_cast<unsigned>(span.steps == 0 ? 0 : round.field.steps_before - span.first_day);
  const int carry = std::countr_zero((days + kDaysPerRound) / kDaysPerStep);
  for (int word = 0; word < kTileSide; word += 8)
    __builtin_prefetch(round.planes->plane(tile, carry) + word, 1);
}

template <int kWaves>
HWY_NOINLINE void record_in_planes(const Waves<kWaves>& waves, const Round& round, Tile tile) {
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
HWY_NOINLINE void record_in_field(const Waves<kColours>& waves, const Round& round, Tile tile) {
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

}  // namespace gridfront::tomato::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

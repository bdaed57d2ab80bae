// Vectors of a folded tile's words, in their order. Highway includes this file once for each instruction set.
#if defined(GRIDFRONT_FOLDED_WORDS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFRONT_FOLDED_WORDS_INL
#undef GRIDFRONT_FOLDED_WORDS_INL
#else
#define GRIDFRONT_FOLDED_WORDS_INL
#endif

#include <hwy/cache_control.h>

#include "common/bits/pack-inl.hpp"
#include "common/tiles/tile_layer.hpp"
#include "tomato/bitwave/folded_tile.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::tomato::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using gridfront::HWY_NAMESPACE::CellRun;

using WordTag = hn::CappedTag<Word, kHalo>;
using Words = hn::Vec<WordTag>;
inline constexpr int kLanes = hn::MaxLanes(WordTag());
inline constexpr int kHaloVectors = kHalo / kLanes;
inline constexpr int kWindowVectors = kFoldedWords / kLanes;

HWY_INLINE Words each_word(Word word) { return hn::Set(WordTag(), word); }
HWY_INLINE Words no_bits() { return hn::Zero(WordTag()); }
HWY_INLINE Words load_words(const Word* words) { return hn::Load(WordTag(), words); }
HWY_INLINE void store_words(Words words, Word* to) { hn::Store(words, WordTag(), to); }
HWY_INLINE bool has_bits(Words words) { return !hn::AllTrue(WordTag(), hn::Eq(words, no_bits())); }

// upper_bits() of each lane, in the vector that starts at `word`.
HWY_INLINE Words upper_lanes(int word, int colour) {
  static constexpr std::array<Word, kLanes + 1> kAlternating = [] {
    std::array<Word, kLanes + 1> bits{};
    for (int i = 0; i <= kLanes; ++i) bits[i] = upper_bits(i, 0);
    return bits;
  }();
  return hn::LoadU(WordTag(), &kAlternating[(word + colour) & 1]);
}

// The bits of `first` that are in `mask`, and the other bits of `second`.
HWY_INLINE Words mixed(Words mask, Words first, Words second) {
  return hn::Xor(second, hn::And(hn::Xor(first, second), mask));
}

// Each lane gets the word before its own, or the word after; the first or last comes from the next vector.
#if HWY_TARGET == HWY_SCALAR
HWY_INLINE Words words_before(Words before, Words /*words*/) { return before; }
HWY_INLINE Words words_after(Words /*words*/, Words after) { return after; }
#elif HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
// Highway 1.0.3 shifts lanes only within blocks of 128 bits.
HWY_INLINE Words words_before(Words before, Words words) {
  return Words{_mm512_maskz_alignr_epi64(0xff, words.raw, before.raw, kLanes - 1)};
}
HWY_INLINE Words words_after(Words words, Words after) {
  return Words{_mm512_maskz_alignr_epi64(0xff, after.raw, words.raw, 1)};
}
#else
HWY_INLINE Words words_before(Words before, Words words) {
  if (kLanes > 2) before = hn::ConcatLowerUpper(WordTag(), words, before);
  return hn::CombineShiftRightLanes<1>(WordTag(), words, before);
}
HWY_INLINE Words words_after(Words words, Words after) {
  if (kLanes > 2) after = hn::ConcatLowerUpper(WordTag(), after, words);
  return hn::CombineShiftRightLanes<1>(WordTag(), after, words);
}
#endif

// A vector of a tile's block, with 8 columns of the tiles on its left and right.
HWY_INLINE Words widened(const TileLayer& layer, Tile tile, int word) {
  return hn::Or3(hn::ShiftRight<kTileSide>(load_words(layer.block(tile - 1) + word)),
                 load_words(layer.block(tile) + word),
                 hn::ShiftLeft<kTileSide>(load_words(layer.block(tile + 1) + word)));
}

// One colour of a tile's window. The rows nearest to it are in the first words of the tiles above and below.
HWY_INLINE void load_window(const TileLayer& layer, Tile tile, int colour, Words* HWY_RESTRICT window) {
  const std::int64_t stride = layer.map().stride();
  const int first = colour * kFoldedTileWords;
#pragma GCC unroll 8
  for (int word = 0; word < kHalo; word += kLanes) {
    const Words halo = mixed(upper_lanes(word, colour), widened(layer, tile + stride, first + word),
                             widened(layer, tile - stride, first + word));
    window[kHaloVectors - 1 - word / kLanes] = hn::Reverse(WordTag(), halo);
  }
#pragma GCC unroll 24
  for (int word = 0; word < kFoldedTileWords; word += kLanes) {
    window[kHaloVectors + word / kLanes] = widened(layer, tile, first + word);
  }
}

// What load_window() reads of the eight tiles around.
HWY_INLINE void prefetch_halo(const TileLayer& layer, Tile tile, int colour) {
  const std::int64_t stride = layer.map().stride();
  const int first = colour * kFoldedTileWords;
  for (const Tile side : {tile - 1, tile + 1}) {
    for (int word = 0; word < kFoldedTileWords; word += 8) hwy::Prefetch(layer.block(side) + first + word);
  }
  for (const Tile middle : {tile - stride, tile + stride}) {
    for (int col = -1; col <= 1; ++col) hwy::Prefetch(layer.block(middle + col) + first);
  }
}

}  // namespace gridfront::tomato::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

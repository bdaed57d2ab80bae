// Folded tiles in vectors: how cells get into them, and how a wave runs through one.
// Highway includes this file once for each instruction set.
#if defined(GRIDFRONT_BITWAVE_WAVES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFRONT_BITWAVE_WAVES_INL
#undef GRIDFRONT_BITWAVE_WAVES_INL
#else
#define GRIDFRONT_BITWAVE_WAVES_INL
#endif

#include <hwy/cache_control.h>

#include "common/bits/pack-inl.hpp"
#include "common/tiles/tile_wave.hpp"
#include "tomato/bitwave/tile_ops.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::tomato::HWY_NAMESPACE {

// --- Vectors of a folded tile's words, in their order.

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

// --- Folds a grid's cells into tiles.

// The windows of some tiles side by side, as plain rows of bits that stay in the level 1 cache.
class PackedRows {
 public:
  static constexpr std::int64_t kMostTiles = 32;

  HWY_INLINE PackedRows(const Grid& grid, Point first_tile, std::int64_t tiles) {
    const std::int64_t first_col = first_tile.col - kWordBits;
    const std::int64_t words = 1 + divide_up(tiles * kTileSide + kHalo, kWordBits);
    const std::int64_t end = std::min(words, divide_up(grid.cols() - first_col, kWordBits));
    for (int row = 0; row < kWindowSide; ++row) {
      tomatoes_[row] = ripe_[row] = {};
      const std::int64_t grid_row = first_tile.row - kHalo + row;
      if (grid_row < 0 || grid_row >= grid.rows()) continue;
      Word ripe = 0;
      for (std::int64_t word = first_col < 0 ? 1 : 0; word < end; ++word) {
        const std::int64_t first = grid_row * grid.cols() + first_col + word * kWordBits;
        hwy::Prefetch(grid.data() + std::min(first + kRowsAhead * grid.cols(), grid.size() - 1));
        const CellRun cells(grid.cells(), first);
        tomatoes_[row][word] = ~cells.equal_to(kWall);
        ripe |= ripe_[row][word] = cells.equal_to(kRipe);
      }
      tomatoes_[row][end - 1] &= low_bits(grid.cols() - first_col - (end - 1) * kWordBits);
      rows_with_ripe_ |= Word{ripe != 0} << row;
    }
  }

  HWY_INLINE Word tomatoes(std::int64_t tile, int row) const { return window_row(tomatoes_[row], tile); }
  HWY_INLINE Word ripe(std::int64_t tile, int row) const {
    return window_row(ripe_[row], tile) & tomatoes(tile, row) & kTileBits;
  }
  Word rows_with_ripe() const { return rows_with_ripe_; }

 private:
  static constexpr int kRowsAhead = 2;  // a piece of a row is too short for the processor to fetch ahead

  using Row = std::array<Word, kMostTiles * kTileSide / kWordBits + 3>;

  static HWY_INLINE Word window_row(const Row& row, std::int64_t tile) {
    Word bits = 0;
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(row.data());
    std::memcpy(&bits, bytes + (kWordBits + tile * kTileSide - kHalo) / 8, sizeof bits);
    return bits;
  }

  std::array<Row, kWindowSide> tomatoes_;
  std::array<Row, kWindowSide> ripe_;
  Word rows_with_ripe_ = 0;
};

// Returns the colours of the tile's sources.
HWY_INLINE Colours fold_tile(const PackedRows& rows, std::int64_t tile, FoldedWindow& HWY_RESTRICT tomatoes,
                             Word* HWY_RESTRICT unripe) {
#pragma GCC unroll 32
  for (int word = 0; word < kFoldedWords; ++word) {
    Word upper = rows.tomatoes(tile, word);
    Word lower = rows.tomatoes(tile, kWindowSide - 1 - word);
    fold(upper, lower, word);
    tomatoes[0][word] = upper;
    tomatoes[1][word] = lower;
  }
  for (int colour = 0; colour < kColours; ++colour) {
    for (int word = 0; word < kFoldedTileWords; word += kLanes) {
      store_words(hn::And(load_words(&tomatoes[colour][kHalo + word]), each_word(kTileBits)),
                  unripe + colour * kFoldedTileWords + word);
    }
  }
  std::array<Word, kColours> sources{};
  for_each_bit(rows.rows_with_ripe() >> kHalo & low_bits(kTileSide), [&](int row) HWY_ATTR {
    const Word ripe = rows.ripe(tile, kHalo + row);
    for (int colour = 0; colour < kColours; ++colour) {
      const Word of_colour = ripe & upper_bits(row, colour);
      unripe[colour * kFoldedTileWords + std::min(row, kTileSide - 1 - row)] ^= of_colour;
      sources[colour] |= of_colour;
    }
  });
  return (sources[0] != 0 ? 1 : 0) | (sources[1] != 0 ? 2 : 0);
}

Colours fold_tile_row(const Grid& grid, std::int64_t tile_row, TileLayer& unripe, FoldedWindow* tomatoes,
                      TileSet& woken) {
  const TileMap& map = unripe.map();
  Colours all_colours = 0;
  for (std::int64_t first = 0; first < map.cols(); first += PackedRows::kMostTiles) {
    const std::int64_t tiles = std::min(PackedRows::kMostTiles, map.cols() - first);
    const PackedRows rows(grid, {tile_row * kTileSide, first * kTileSide}, tiles);
    for (std::int64_t i = 0; i < tiles; ++i) {
      const Tile tile = map.at(tile_row, first + i);
      const Colours colours = fold_tile(rows, i, tomatoes[tile], unripe.spare(tile));
      unripe.show_unless_empty(tile, unripe.spare(tile));
      if (colours != 0) woken.insert(tile, kAllNineTiles);
      all_colours |= colours;
    }
  }
  return all_colours;
}

void widen_tile_row(const TileLayer& layer, std::int64_t tile_row, FoldedWindow* windows) {
  const Tile first = layer.map().at(tile_row, 0);
  for (Tile tile = first; tile < first + layer.map().cols(); ++tile) {
    for (int colour = 0; colour < kColours; ++colour) {
      Words window[kWindowVectors];
      load_window(layer, tile, colour, window);
      for (int i = 0; i < kWindowVectors; ++i) store_words(window[i], &windows[tile][colour][i * kLanes]);
    }
  }
}

// --- The eight days of a round in one tile.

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

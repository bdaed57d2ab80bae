// Folds a grid's cells into tiles. Highway includes this file once for each instruction set.
#if defined(GRIDFRONT_FOLD_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFRONT_FOLD_INL
#undef GRIDFRONT_FOLD_INL
#else
#define GRIDFRONT_FOLD_INL
#endif

#include <hwy/cache_control.h>

#include "tomato/bitwave/tile_kernels.hpp"
#include "tomato/bitwave/words-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::tomato::HWY_NAMESPACE {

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

}  // namespace gridfront::tomato::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// Packs a grid's cells into tiles.
// Highway includes this file once for each instruction set.
#if defined(GRIDFRONT_TOMATO_PACK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFRONT_TOMATO_PACK_INL
#undef GRIDFRONT_TOMATO_PACK_INL
#else
#define GRIDFRONT_TOMATO_PACK_INL
#endif

#include "tomato/bitwave/window-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::tomato::bitwave::HWY_NAMESPACE {

// The windows of some tiles side by side, as long half rows that stay in the level 1 cache.
class PackedRows {
 public:
  static constexpr std::int64_t kMostTiles = 32;

  HWY_INLINE PackedRows(const Grid& grid, Point first_tile, std::int64_t tiles) {
    const std::int64_t first_col = first_tile.col - kHalo;
    const std::int64_t runs = divide_up(tiles * kTileSide + 2 * kHalo, kRun);
    for (int row = 0; row < kWindowSide; ++row) {
      const std::int64_t grid_row = first_tile.row - kHalo + row;
      if (grid_row < 0 || grid_row >= grid.rows()) continue;
      for (std::int64_t run = 0; run < runs; ++run) {
        const std::int64_t col = first_col + run * kRun;
        const std::int64_t first = grid_row * grid.cols() + col;
        hwy::Prefetch(grid.data() + std::min(first + kRowsAhead * grid.cols(), grid.size() - 1));
        if (HWY_LIKELY(col >= 0 && col + kRun <= grid.cols())) {
          pack_run(grid.data() + first, row, run);
          continue;
        }
        std::array<std::uint8_t, kRun> cells;
        cells.fill(kWall);
        const std::int64_t begin = std::max<std::int64_t>(0, -col);
        const std::int64_t end = std::min<std::int64_t>(kRun, grid.cols() - col);
        if (begin < end) std::copy_n(grid.data() + (first + begin), end - begin, &cells[begin]);
        pack_run(cells.data(), row, run);
      }
    }
  }

  // These leave the rows in their plain order.
  HWY_INLINE HalfWindow tomatoes(std::int64_t tile, int colour) const { return cut(tomatoes_[colour], tile); }
  HWY_INLINE HalfWindow ripe(std::int64_t tile, int colour) const {
    return any_ripe_ != 0 ? cut(ripe_[colour], tile) : HalfWindow{};
  }

 private:
  static constexpr int kRun = 64;       // cells, which make a HalfRow of each colour
  static constexpr int kRowsAhead = 2;  // a piece of a row is too short for the processor to fetch ahead

  using LongRows = std::array<std::array<HalfRow, kMostTiles * kTileSide / kRun + 1>, kWindowSide>;

  HWY_INLINE void pack_run(const std::uint8_t* cells, int row, std::int64_t run) {
    static_assert(static_cast<std::int8_t>(kWall) < 0 && kUnripe == 0 && kRipe > 0);
    const hn::CappedTag<std::int8_t, kRun / 2> tag;
    std::array<HalfRow, 2> walls{};  // at even columns, and at odd ones
    std::array<HalfRow, 2> ripe{};
    for (std::size_t bit = 0; bit < kRun / 2; bit += hn::Lanes(tag)) {
      hn::Vec<decltype(tag)> pair[2];
      hn::LoadInterleaved2(tag, reinterpret_cast<const std::int8_t*>(cells) + 2 * bit, pair[0], pair[1]);
      for (int odd = 0; odd < 2; ++odd) {
        walls[odd] |= bits_of(tag, hn::Lt(pair[odd], hn::Zero(tag))) << bit;
        ripe[odd] |= bits_of(tag, hn::Gt(pair[odd], hn::Zero(tag))) << bit;
      }
    }
    for (int odd = 0; odd < 2; ++odd) {
      tomatoes_[(row + odd) % 2][row][run] = ~walls[odd];
      ripe_[(row + odd) % 2][row][run] = ripe[odd];
    }
    any_ripe_ |= ripe[0] | ripe[1];
  }

  static HWY_INLINE HalfWindow cut(const LongRows& rows, std::int64_t tile) {
    HalfWindow window;
#pragma GCC unroll 16
    for (int row = 0; row < kWindowSide; ++row) {
      const auto* const bytes = reinterpret_cast<const std::uint8_t*>(rows[row].data());
      std::memcpy(&window.rows[row], bytes + tile * (kHalfTile / 8), sizeof(HalfRow));
    }
    return window;
  }

  std::array<LongRows, kColours> tomatoes_{};
  std::array<LongRows, kColours> ripe_{};
  HalfRow any_ripe_ = 0;
};

// Returns the colours of the tile's sources.
HWY_INLINE Colours pack_tile(const PackedRows& packed, std::int64_t tile, Window& tomatoes, Word* unripe) {
  Colours colours = 0;
  for (int colour = 0; colour < kColours; ++colour) {
    const HalfWindow all = packed.tomatoes(tile, colour);
    const HalfWindow ripe = packed.ripe(tile, colour);
    store_cells(transposed_cells(cells_of(all)), tomatoes[colour]);
    const Rows in_tile = hn::Set(RowTag(), kHalfTileBits);
    Rows sources = no_rows();
    for (int row = 0; row < kTileSide; row += kLanes) {
      const Rows here = hn::And(load_rows(&all.rows[kHalo + row]), in_tile);
      const Rows ripe_here = load_rows(&ripe.rows[kHalo + row]);
      store_rows(hn::AndNot(ripe_here, here), half_rows(unripe, colour) + row);
      sources = hn::OrAnd(sources, ripe_here, here);
    }
    colours |= has_bits(sources) ? 1 << colour : 0;
  }
  return colours;
}

Colours pack_tile_row(const Grid& grid, std::int64_t tile_row, TileLayer& unripe, Window* tomatoes,
                      TileSet& woken) {
  const TileMap& map = unripe.map();
  Colours all_colours = 0;
  for (std::int64_t first = 0; first < map.cols(); first += PackedRows::kMostTiles) {
    const std::int64_t tiles = std::min(PackedRows::kMostTiles, map.cols() - first);
    const PackedRows rows(grid, {tile_row * kTileSide, first * kTileSide}, tiles);
    for (std::int64_t i = 0; i < tiles; ++i) {
      const Tile tile = map.at(tile_row, first + i);
      const Colours colours = pack_tile(rows, i, tomatoes[tile], unripe.spare(tile));
      unripe.show_unless_empty(tile, unripe.spare(tile));
      if (colours != 0) woken.insert(tile, kAllNineTiles);
      all_colours |= colours;
    }
  }
  return all_colours;
}

}  // namespace gridfront::tomato::bitwave::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

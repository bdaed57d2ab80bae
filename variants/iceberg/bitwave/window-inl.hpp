// Windows of several tiles at once, one tile to each vector lane. Highway includes this file once for each
// instruction set.
//
//                lane 0    lane 1    lane 2    lane 3
//     row 0    | tile A  | tile B  | tile C  | tile D  |     A cell's neighbours are the vectors above and
//     row 1    | tile A  | tile B  | tile C  | tile D  |     below, and shifts by one bit, so a step never
//      ...                                                   moves data across lanes. Only loading and
//     row 63   | tile A  | tile B  | tile C  | tile D  |     storing transpose.
#if defined(GRIDFRONT_WINDOW_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFRONT_WINDOW_INL
#undef GRIDFRONT_WINDOW_INL
#else
#define GRIDFRONT_WINDOW_INL
#endif

#include <hwy/highway.h>

#include <array>
#include <cstring>

#include "common/bits/pack-inl.hpp"
#include "common/tiles/tile_wave.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// With more lanes than four, a round's windows would outgrow the level 1 cache.
using WordTag = hn::CappedTag<Word, 4>;
using Words = hn::Vec<WordTag>;
inline constexpr int kLanes = hn::MaxLanes(WordTag());

// The rows of a window that belong to its tile.
inline constexpr int kFirstRow = kHalo;
inline constexpr int kEndRow = kHalo + kTileSide;

struct Window {
  HWY_INLINE Window() {}  // g++ gives an implicit one no SIMD target, and NEON's vectors need it
  HWY_INLINE Words& operator[](int row) { return rows[row]; }
  HWY_INLINE Words operator[](int row) const { return rows[row]; }

  Words rows[kWindowSide];
};

// The tiles in the lanes. Lanes from `size` on repeat the first tile.
struct Batch {
  std::array<Tile, kLanes> tiles{};
  int size = 0;
};

HWY_INLINE Words no_bits() { return hn::Zero(WordTag()); }
HWY_INLINE Words tile_bits() { return hn::Set(WordTag(), kTileBits); }
HWY_INLINE Words moved_right(Words cells) { return hn::Add(cells, cells); }  // more ports add than shift
HWY_INLINE Words moved_left(Words cells) { return hn::ShiftRight<1>(cells); }

HWY_INLINE Word lane_of(const Words& words, int lane) {
  Word word = 0;
  std::memcpy(&word, reinterpret_cast<const char*>(&words) + lane * sizeof word, sizeof word);
  return word;
}

// The cells with a neighbour among `cells`.
HWY_INLINE Words beside(const Window& cells, int row) {
  return hn::Or3(cells[row - 1], cells[row + 1], hn::Or(moved_left(cells[row]), moved_right(cells[row])));
}

HWY_INLINE void transpose([[maybe_unused]] Words* square) {
#if HWY_TARGET != HWY_SCALAR
  const WordTag d;
  for (int row = 0; row < kLanes; row += 2) {
    const Words lower = hn::InterleaveLower(d, square[row], square[row + 1]);
    square[row + 1] = hn::InterleaveUpper(d, square[row], square[row + 1]);
    square[row] = lower;
  }
  for (int row = 0; row + 2 < kLanes; ++row) {
    const Words lower = hn::ConcatLowerLower(d, square[row + 2], square[row]);
    square[row + 2] = hn::ConcatUpperUpper(d, square[row + 2], square[row]);
    square[row] = lower;
  }
#endif
}

// Calls pack(cells, wanted bits, tile's column, row in the tile) for each word of a row of tiles. It reads
// the grid in order, for the prefetcher's sake. Beyond the grid's edge no bit is wanted.
template <class Pack>
HWY_INLINE void for_each_tile_word(const Grid& grid, std::int64_t tile_row, const Pack& pack) {
  const Shape shape = grid.shape();
  const std::span<const std::uint8_t> cells = grid.cells();
  const std::int64_t last_tile = (shape.cols - 1) / kTileSide;
  for (int row = 0; row < kTileSide; ++row) {
    const std::int64_t grid_row = tile_row * kTileSide + row;
    const std::int64_t first = std::min(grid_row, shape.rows - 1) * shape.cols;
    const Word wanted = grid_row < shape.rows ? low_bits(kTileSide) : 0;
    for (std::int64_t tile = 0; tile < last_tile; ++tile) {
      pack(CellRun(cells, first + tile * kTileSide), wanted, tile, row);
    }
    pack(CellRun(cells, first + last_tile * kTileSide), wanted & low_bits(shape.cols - last_tile * kTileSide),
         last_tile, row);
  }
}

// Calls advance(batch) on the tiles that are not empty.
template <class Advance>
HWY_INLINE void for_each_batch(const Stint& stint, TileLayer& state, Advance& advance) {
  Batch batch;
  for (std::size_t i = 0; i < stint.tiles.size(); ++i) {
    const Tile tile = stint.tiles[stint.backwards ? stint.tiles.size() - 1 - i : i];
    if (state.is_empty(tile)) {
      state.stage(tile, kEmptyBlock.data());
      continue;
    }
    batch.tiles[batch.size++] = tile;
    if (batch.size < kLanes) continue;
    advance(batch);
    batch.size = 0;
  }
  if (batch.size == 0) return;
  for (int lane = batch.size; lane < kLanes; ++lane) batch.tiles[lane] = batch.tiles[0];
  advance(batch);
}

// Loads `kRows` rows, from word `first_word` of the blocks `offset` tiles on from the batch's.
template <int kRows>
HWY_INLINE void load_rows(const TileLayer& layer, const Batch& batch, std::int64_t offset, int first_word,
                          Words* HWY_RESTRICT out) {
  const Word* blocks[kLanes][3];
  for (int lane = 0; lane < kLanes; ++lane) {
    for (int col = 0; col < 3; ++col) blocks[lane][col] = layer.block(batch.tiles[lane] + offset + col - 1);
  }
  for (int row = 0; row < kRows; row += kLanes) {
    Words square[kLanes];
    for (int lane = 0; lane < kLanes; ++lane) {
      square[lane] =
          hn::Or3(hn::ShiftRight<kTileSide>(hn::Load(WordTag(), blocks[lane][0] + first_word + row)),
                  hn::Load(WordTag(), blocks[lane][1] + first_word + row),
                  hn::ShiftLeft<kTileSide>(hn::Load(WordTag(), blocks[lane][2] + first_word + row)));
    }
    transpose(square);
    for (int i = 0; i < kLanes; ++i) out[row + i] = square[i];
  }
}

HWY_INLINE void load_window(const TileLayer& layer, const Batch& batch, int plane, Window& window) {
  const std::int64_t stride = layer.map().stride();
  const int first_word = plane * kTileSide;
  load_rows<kHalo>(layer, batch, -stride, first_word + kTileSide - kHalo, &window[0]);
  load_rows<kTileSide>(layer, batch, 0, first_word, &window[kFirstRow]);
  load_rows<kHalo>(layer, batch, stride, first_word, &window[kEndRow]);
}

// Writes `cells` less `gone` to one plane of the tiles' spare blocks, and returns the union of its rows.
HWY_INLINE Words store_tiles(const Window& cells, const Window& gone, const Batch& batch, int plane,
                             TileLayer& layer) {
  Word* blocks[kLanes];
  for (int lane = 0; lane < kLanes; ++lane) blocks[lane] = layer.spare(batch.tiles[lane]) + plane * kTileSide;
  Words left = no_bits();
  for (int row = 0; row < kTileSide; row += kLanes) {
    Words square[kLanes];
    for (int i = 0; i < kLanes; ++i) {
      square[i] = hn::And(hn::AndNot(gone[kFirstRow + row + i], cells[kFirstRow + row + i]), tile_bits());
      left = hn::Or(left, square[i]);
    }
    transpose(square);
    for (int lane = 0; lane < kLanes; ++lane) hn::Store(square[lane], WordTag(), blocks[lane] + row);
  }
  return left;
}

// Which tiles a front can reach within a round, from the rows of it that lie in each lane's tile.
class Reach {
 public:
  HWY_INLINE Reach() : bands_{no_bits(), no_bits(), no_bits()} {}

  HWY_INLINE void add(int row, Words front) {
    if (row < kFirstRow + kHalo) bands_[0] = hn::Or(bands_[0], front);
    bands_[1] = hn::Or(bands_[1], front);
    if (row >= kEndRow - kHalo) bands_[2] = hn::Or(bands_[2], front);
  }

  // A Neighbourhood in each lane.
  HWY_INLINE Words tiles() const {
    constexpr std::array<Word, 3> kColumns{low_bits(kHalo) << kHalo, kTileBits, low_bits(kHalo) << kTileSide};
    Words tiles = no_bits();
    for (int i = 0; i < 9; ++i) {
      const auto missed = hn::Eq(hn::And(bands_[i / 3], hn::Set(WordTag(), kColumns[i % 3])), no_bits());
      tiles = hn::Or(tiles, hn::IfThenZeroElse(missed, hn::Set(WordTag(), Word{1} << i)));
    }
    return tiles;
  }

 private:
  Words bands_[3];
};

}  // namespace gridfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

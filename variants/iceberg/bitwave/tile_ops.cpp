// Windows of several tiles at once, one tile to each vector lane.
//
//                lane 0    lane 1    lane 2    lane 3
//     row 0    | tile A  | tile B  | tile C  | tile D  |     A cell's neighbours are the vectors above and
//     row 1    | tile A  | tile B  | tile C  | tile D  |     below, and shifts by one bit, so a step never
//      ...                                                   moves data across lanes. Only loading and
//     row 63   | tile A  | tile B  | tile C  | tile D  |     storing transpose.
#include <array>
#include <cstring>

#include "common/tiles/field_target.hpp"
#include "common/tiles/tile_wave.hpp"
#include "iceberg/bitwave/bitwave.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "iceberg/bitwave/tile_ops.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set

#include "common/bits/digits-inl.hpp"
#include "common/bits/pack-inl.hpp"
#include "common/bits/steps-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::iceberg::HWY_NAMESPACE {

using namespace gridfront::HWY_NAMESPACE;

// With more lanes than four, a round's windows would outgrow the level 1 cache.
using WordTag = hn::CappedTag<Word, 4>;
using Words = hn::Vec<WordTag>;
inline constexpr int kLanes = hn::MaxLanes(WordTag());

// The rows of a window that belong to its tile.
inline constexpr int kFirstRow = kHalo;
inline constexpr int kEndRow = kHalo + kTileSide;

struct LaneWindow {
  HWY_INLINE LaneWindow() {}  // g++ gives an implicit one no SIMD target, and NEON's vectors need it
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
HWY_INLINE Words beside(const LaneWindow& cells, int row) {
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
HWY_INLINE void for_each_batch(const TileShare& share, TileLayer& state, Advance& advance) {
  Batch batch;
  for (std::size_t i = 0; i < share.tiles.size(); ++i) {
    const Tile tile = share.tiles[share.backwards ? share.tiles.size() - 1 - i : i];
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

HWY_INLINE void load_window(const TileLayer& layer, const Batch& batch, int plane, LaneWindow& window) {
  const std::int64_t stride = layer.map().stride();
  const int first_word = plane * kTileSide;
  load_rows<kHalo>(layer, batch, -stride, first_word + kTileSide - kHalo, &window[0]);
  load_rows<kTileSide>(layer, batch, 0, first_word, &window[kFirstRow]);
  load_rows<kHalo>(layer, batch, stride, first_word, &window[kEndRow]);
}

// Writes `cells` less `gone` to one plane of the tiles' spare blocks, and returns the union of its rows.
HWY_INLINE Words store_tiles(const LaneWindow& cells, const LaneWindow& gone, const Batch& batch, int plane,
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

// --- A tile's share of the ice's Euler number: pieces less lakes.
//
// The Euler number is the number of horizontal runs of ice less the number of places where a run touches
// one in the row above. That cancels everywhere but at two patterns, counted at their bottom right cell:
//
//       ? .                    . #
//       . #   counts +1        # #   counts -1          # ice, . sea, ? either

// Counts the bits of rows in which no two bits are adjacent, for less than a general population count costs.
class SparseBitCount {
 public:
  static constexpr int kRowsPerFold = 3;  // as many as a field of two bits can count

  HWY_INLINE SparseBitCount() : pairs_(no_bits()), bytes_(no_bits()) {}

  HWY_INLINE void add(Words row) {
    pairs_ = hn::Add(pairs_, hn::And(hn::Or(row, moved_left(row)), every_byte(0x55)));
  }

  HWY_INLINE void fold() {
    const Words nibbles =
        hn::Add(hn::And(pairs_, every_byte(0x33)), hn::And(hn::ShiftRight<2>(pairs_), every_byte(0x33)));
    bytes_ = hn::Add(bytes_, hn::And(hn::Add(nibbles, hn::ShiftRight<4>(nibbles)), every_byte(0x0f)));
    pairs_ = no_bits();
  }

  // The count within the tile's columns.
  HWY_INLINE Words total() const {
    const Words even_bytes = hn::Set(WordTag(), 0x00ff00ff00ff00ff);
    const Words bytes = hn::And(bytes_, tile_bits());
    Words sums = hn::Add(hn::And(bytes, even_bytes), hn::And(hn::ShiftRight<8>(bytes), even_bytes));
    sums = hn::Add(sums, hn::ShiftLeft<16>(sums));
    return hn::ShiftRight<48>(hn::Add(sums, hn::ShiftLeft<32>(sums)));
  }

 private:
  static HWY_INLINE Words every_byte(Word byte) { return hn::Set(WordTag(), byte * 0x0101010101010101); }

  Words pairs_;
  Words bytes_;
};

// In two's complement.
HWY_INLINE Words euler_numbers(const LaneWindow& sea) {
  SparseBitCount convex;
  SparseBitCount concave;
  for (int first = kFirstRow; first < kEndRow; first += SparseBitCount::kRowsPerFold) {
    for (int row = first; row < first + SparseBitCount::kRowsPerFold; ++row) {
      const Words here = sea[row];
      const Words above = sea[row - 1];
      convex.add(hn::AndNot(here, hn::And(moved_right(here), above)));
      concave.add(hn::AndNot(hn::Or3(here, above, moved_right(here)), moved_right(above)));
    }
    convex.fold();
    concave.fold();
  }
  return hn::Sub(convex.total(), concave.total());
}

// Whether any cell that the patterns cover has melted, in any lane. In most years of thick ice none has.
HWY_INLINE bool euler_numbers_may_differ(const LaneWindow& before, const LaneWindow& after) {
  Words melted = no_bits();
#pragma GCC unroll 7
  for (int row = kFirstRow - 1; row < kEndRow; ++row)
    melted = hn::Or(melted, hn::Xor(before[row], after[row]));
  const Words covered = hn::Set(WordTag(), kTileBits | kTileBits >> 1);
  return !hn::AllTrue(WordTag(), hn::Eq(hn::And(melted, covered), no_bits()));
}

// --- Records in the field the steps at which a batch's cells changed.

// Plane 0 gets the `wanted` cells that changed, and planes 1 to 3 the binary digits of their steps, less one.
template <int kSteps>
HWY_INLINE void encode_steps(const LaneWindow* history, Words wanted, Words (*planes)[kTileSide]) {
  for (int row = kFirstRow; row < kEndRow; ++row) {
    Words digits[3] = {no_bits(), no_bits(), no_bits()};
    for (int step = 0; step < kSteps; ++step) {
      const Words fresh = hn::Xor(history[step + 1][row], history[step][row]);
      for (int i = 0; i < 3; ++i) digits[i] = (step >> i & 1) != 0 ? hn::Or(digits[i], fresh) : digits[i];
    }
    planes[0][row - kFirstRow] = hn::And(hn::Xor(history[kSteps][row], history[0][row]), wanted);
    for (int i = 0; i < 3; ++i) planes[i + 1][row - kFirstRow] = digits[i];
  }
}

// history[s] holds the cells that have changed by step s.
template <int kSteps>
HWY_INLINE void record_steps(const LaneWindow* history, const Batch& batch, const TileWave& wave,
                             const FieldTarget& field) {
  std::array<Word, kLanes> wanted{};
  std::array<Point, kLanes> origins{};
  for (int lane = 0; lane < batch.size; ++lane) {
    wanted[lane] = wave.owns(batch.tiles[lane]) ? kTileBits : 0;
    origins[lane] = wave.map().origin(batch.tiles[lane]);
  }
  Words planes[4][kTileSide];
  encode_steps<kSteps>(history, hn::LoadU(WordTag(), wanted.data()), planes);
  const auto cell_at = [&](unsigned byte) {
    const Point origin = origins[byte / sizeof(Word) % kLanes];
    return Point{origin.row + static_cast<std::int64_t>(byte / sizeof(Words)),
                 origin.col - kHalo + static_cast<std::int64_t>(byte % sizeof(Word) * 8)};
  };
  write_steps({reinterpret_cast<const std::uint8_t*>(planes), sizeof planes}, cell_at,
              wave.map().shape().cols, field);
}

template <int kPlanes>
class MeltingRound {
 public:
  MeltingRound(TileWave& wave, TileSet& woken, const RoundPlan& plan)
      : wave_(wave), woken_(woken), plan_(plan) {}

  HWY_NOINLINE void operator()(const Batch& batch) {
    load(batch);
    for (int year = 1; year <= plan_.years; ++year) melt(year);
    store(batch);
    if (plan_.field.own_rows != nullptr) {
      record_steps<kYearsPerRound>(sea_, batch, wave_, plan_.field);
    } else {
      follow_euler_number(batch);
    }
  }

  EulerChanges changes() const { return changes_; }

 private:
  HWY_INLINE void load(const Batch& batch) {
    for (int plane = 0; plane < kPlanes; ++plane) load_window(wave_.state(), batch, plane, digits_[plane]);
    for (int row = 0; row < kWindowSide; ++row) {
      Words ice = digits_[0][row];
      for (int plane = 1; plane < kPlanes; ++plane) ice = hn::Or(ice, digits_[plane][row]);
      sea_[0][row] = hn::Not(ice);
    }
  }

  HWY_INLINE void melt(int year) {
    const LaneWindow& before = sea_[year - 1];
    Words above = before[year - 1];
    Words here = before[year];
#pragma GCC unroll 2
    for (int row = year; row < kWindowSide - year; ++row) {
      const Words below = before[row + 1];
      Words digits[kPlanes];
      for (int plane = 0; plane < kPlanes; ++plane) digits[plane] = digits_[plane][row];
      sea_[year][row] =
          hn::Or(here, melt_a_year<kPlanes>(digits, above, below, moved_right(here), moved_left(here)));
      for (int plane = 0; plane < kPlanes; ++plane) digits_[plane][row] = digits[plane];
      above = here;
      here = below;
    }
  }

  HWY_INLINE void store(const Batch& batch) {
    const LaneWindow& sea = sea_[plan_.years];
    Words ice = no_bits();
    for (int plane = 0; plane < kPlanes; ++plane) {
      ice = hn::Or(ice, store_tiles(digits_[plane], sea, batch, plane, wave_.state()));
    }
    Reach reach;
#pragma GCC unroll 48
    for (int row = kFirstRow; row < kEndRow; ++row) reach.add(row, hn::AndNot(sea[row], beside(sea, row)));
    const Words reached = reach.tiles();
    for (int lane = 0; lane < batch.size; ++lane) {
      const bool melted_away = lane_of(ice, lane) == 0;
      const bool has_coast = (lane_of(reached, lane) & kCentreTile) != 0;
      stage_tile(wave_.state(), batch.tiles[lane], melted_away || has_coast, melted_away,
                 lane_of(reached, lane), woken_);
    }
  }

  HWY_INLINE void follow_euler_number(const Batch& batch) {
    bool started = false;
    Words at_start = no_bits();
    Words change = no_bits();
    for (int year = 1; year <= plan_.years; ++year) {
      if (euler_numbers_may_differ(sea_[year - 1], sea_[year])) {
        if (!std::exchange(started, true)) at_start = euler_numbers(sea_[0]);
        change = hn::Sub(euler_numbers(sea_[year]), at_start);
      }
      for (int lane = 0; lane < batch.size; ++lane) {
        if (wave_.owns(batch.tiles[lane]))
          changes_[year - 1] += static_cast<std::int64_t>(lane_of(change, lane));
      }
    }
  }

  LaneWindow digits_[kPlanes];
  LaneWindow sea_[kYearsPerRound + 1];  // by the end of each year
  EulerChanges changes_{};
  TileWave& wave_;
  TileSet& woken_;
  const RoundPlan& plan_;
};

EulerChanges melt_tiles(const TileShare& share, TileWave& wave, const RoundPlan& plan) {
  return with_planes(wave.state().planes(), [&](auto planes) HWY_ATTR {
    MeltingRound<planes()> round(wave, share.woken, plan);
    for_each_batch(share, wave.state(), round);
    return round.changes();
  });
}

HWY_INLINE void ice_of_block(const Word* block, int planes, Word* HWY_RESTRICT ice) {
  for (int row = 0; row < kTileSide; row += kLanes) {
    Words cells = no_bits();
    for (int plane = 0; plane < planes; ++plane) {
      cells = hn::Or(cells, hn::Load(WordTag(), block + plane * kTileSide + row));
    }
    hn::StoreU(hn::ShiftRight<kHalo>(cells), WordTag(), ice + row);
  }
}

template <int kPlanes>
HWY_INLINE void pack_planes(const Grid& grid, std::int64_t tile_row, Word* blocks) {
  for_each_tile_word(grid, tile_row, [&](CellRun cells, Word wanted, std::int64_t tile, int row) HWY_ATTR {
    cells.negate();
    for (int plane = 0; plane < kPlanes; ++plane) {
      blocks[(tile * kPlanes + plane) * kTileSide + row] = (cells.with_bit(plane) & wanted) << kHalo;
    }
  });
}

void pack_tile_row(const Grid& grid, std::int64_t tile_row, TileLayer& heights, TileSet& woken) {
  const TileMap& map = heights.map();
  Word* blocks = heights.spare(map.at(tile_row, 0));
  with_planes(heights.planes(), [&](auto planes) HWY_ATTR { pack_planes<planes()>(grid, tile_row, blocks); });
  for (std::int64_t col = 0; col < map.cols(); ++col) {
    const Tile tile = map.at(tile_row, col);
    heights.show_unless_empty(tile, heights.spare(tile));
    std::array<Word, kTileSide> ice;
    ice_of_block(heights.block(tile), heights.planes(), ice.data());
    Word solid = low_bits(kTileSide);
    for (const Word row : ice) solid &= row;
    const bool on_edge = tile_row == 0 || tile_row == map.rows() - 1 || col == 0 || col == map.cols() - 1;
    if (on_edge || solid != low_bits(kTileSide)) woken.insert(tile, kAllNineTiles);
  }
}

void extract_ice(const TileLayer& heights, std::int64_t tile_row, Word* rows) {
  const std::int64_t cols = heights.map().cols();
  for (std::int64_t col = 0; col < cols; ++col) {
    std::array<Word, kTileSide> ice;
    ice_of_block(heights.block(heights.map().at(tile_row, col)), heights.planes(), ice.data());
    for (int row = 0; row < kTileSide; ++row) rows[row * cols + col] = ice[row];
  }
}

const MeltingOps* target_melting_ops() {
  static constexpr MeltingOps kOps{pack_tile_row, melt_tiles, extract_ice};
  return &kOps;
}

}  // namespace gridfront::iceberg::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridfront::iceberg {

HWY_EXPORT(target_melting_ops);

const MeltingOps& melting_ops() { return *HWY_DYNAMIC_DISPATCH(target_melting_ops)(); }

}  // namespace gridfront::iceberg
#endif

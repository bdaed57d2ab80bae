// Turns the grid's bytes into tiles. Highway includes this file once for each instruction set.
#if defined(GRIDFRONT_SETTLE_PACK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFRONT_SETTLE_PACK_INL
#undef GRIDFRONT_SETTLE_PACK_INL
#else
#define GRIDFRONT_SETTLE_PACK_INL
#endif

#include <hwy/cache_control.h>

#include <cstring>
#include <vector>

#include "tomato/settle/flood-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::tomato::settle::HWY_NAMESPACE {

// Bit i is lane i.
template <class Tag>
HWY_INLINE Word bits_of(Tag tag, hn::Mask<Tag> mask) {
  std::array<std::uint8_t, sizeof(Word)> bytes{};
  hn::StoreMaskBits(tag, mask, bytes.data());
  return hn::MaxLanes(tag) > 8 ? bytes[0] | bytes[1] << 8 : bytes[0];
}

// A tile's bytes, with the rows above and below it. Beyond the grid there is wall.
class Patch {
 public:
  HWY_INLINE Patch(const Grid& grid, Point origin) {
    if (origin.row > 0 && origin.row + kSide < grid.rows() && origin.col + kSide <= grid.cols()) {
      pitch_ = grid.cols();
      first_ = grid.data() + origin.row * pitch_ + origin.col;
    } else {
      copy_with_walls(grid, origin);
    }
  }

  HWY_INLINE void read(Columns& tomatoes, Columns& sources) const {
    for (int i = 0; i < kVectors; ++i) {
      const Lanes upper = read_eight_rows(0, i);
      const Lanes lower = read_eight_rows(8, i);
      const Lanes walls = hn::OrAnd(hn::ShiftRight<8>(upper), lower, each_lane(0xff00));
      const Lanes not_unripe = hn::OrAnd(hn::ShiftLeft<8>(lower), upper, each_lane(0x00ff));
      store_lanes(hn::Not(walls), tomatoes, i);
      store_lanes(hn::AndNot(walls, not_unripe), sources, i);
    }
  }

  // The columns with a tomato both in `row` and in the row below.
  HWY_INLINE Word doors_below(int row) const {
    Word doors = 0;
    for (int i = 0; i < kVectors; ++i) {
      const Lanes either = hn::Or(load(row, i), load(row + 1, i));
      doors |= bits_of(LaneTag(), hn::Ne(either, each_lane(-1))) << (i * kLanes);
    }
    return doors;
  }

 private:
  // A wall is 0xffff, a source 1 and an unripe tomato 0.
  HWY_INLINE Lanes load(int row, int vector) const {
    static_assert(kWall == 0xff && kRipe == 1 && kUnripe == 0);
    const auto* cells = reinterpret_cast<const std::int8_t*>(first_ + row * pitch_ + vector * kLanes);
    const auto bytes = hn::LoadU(hn::Rebind<std::int8_t, LaneTag>(), cells);
    return hn::BitCast(LaneTag(), hn::PromoteTo(hn::RebindToSigned<LaneTag>(), bytes));
  }

  // The high byte gets the walls, and the low one both walls and sources.
  HWY_INLINE Lanes read_eight_rows(int first_row, int vector) const {
    Lanes bits = each_lane(0);
    for (int row = first_row + 7; row >= first_row; --row) {
      bits = hn::OrAnd(hn::Add(bits, bits), load(row, vector), each_lane(0x0101));
    }
    return bits;
  }

  HWY_NOINLINE void copy_with_walls(const Grid& grid, Point origin) {
    copy_.fill(kWall);
    first_ = &copy_[kSide];
    pitch_ = kSide;
    const std::int64_t width = std::min<std::int64_t>(kSide, grid.cols() - origin.col);
    for (int row = -1; row <= kSide; ++row) {
      if (!grid.shape().contains({origin.row + row, origin.col})) continue;
      std::memcpy(&copy_[(row + 1) * kSide], &grid.row(origin.row + row)[origin.col], width);
    }
  }

  const std::uint8_t* first_;
  std::int64_t pitch_;
  std::array<std::uint8_t, (kSide + 2) * kSide> copy_;
};

HWY_INLINE bool is_all(const Columns& cells, int word) {
  Lanes differ = each_lane(0);
  for (int i = 0; i < kVectors; ++i) differ = hn::Or(differ, hn::Xor(load_lanes(cells, i), each_lane(word)));
  return hn::AllTrue(LaneTag(), hn::Eq(differ, each_lane(0)));
}

// Sources are too rare to keep, so they are read again.
HWY_NOINLINE Columns sources_of(const Board& board, std::int64_t tile) {
  Columns tomatoes;
  Columns sources;
  Patch(board.grid, board.origin(tile)).read(tomatoes, sources);
  return sources;
}

void pack_tile_row(Board& board, std::int64_t tile_row, CheckedList<Visit>& first_visits) {
  const std::int64_t first = tile_row * board.cols;
  const std::span<const std::uint8_t> cells = board.grid.cells();
  for (std::int64_t col = 0; col < board.cols; ++col) {
    // Sixteen rows at once are too many for the hardware's prefetcher, so fetch the next sixteen in order.
    const std::int64_t ahead = (tile_row + 1) * kSide * board.grid.cols() + col * kCells;
    if (ahead + kCells <= std::ssize(cells)) {
      for (int line = 0; line < kCells; line += 64) __builtin_prefetch(&cells[ahead + line], 0, 2);
    }
    const Patch patch(board.grid, {tile_row * kSide, col * kSide});
    TileState& tile = board.tiles[first + col];
    Columns sources;
    patch.read(tile.tomatoes, sources);
    tile.doors = on_side(patch.doors_below(-1), kTop) | on_side(patch.doors_below(kSide - 1), kBottom);
    tile.entrances = tile.waiting = 0;
    tile.has_sources = !is_all(sources, 0);
    tile.due = tile.has_sources ? 0 : kNotYet;
    tile.is_clear = false;
    tile.stage = Stage::untouched;
    if (tile.has_sources) first_visits.push_back({first + col, 0});
    if (board.progress.size() > 0) board.progress[first + col] = {tile.tomatoes, 0};
    if (col == 0) continue;
    TileState& left = board.tiles[first + col - 1];
    const Word between = left.tomatoes.words.back() & tile.tomatoes.words.front();
    tile.doors |= on_side(between, kLeft);
    left.doors |= on_side(between, kRight);
    left.is_clear = (left.doors == ~Word{0}) & !left.has_sources & is_all(left.tomatoes, 0xffff);
  }
}

}  // namespace gridfront::tomato::settle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

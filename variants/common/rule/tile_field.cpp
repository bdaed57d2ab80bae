// The pass that writes the tiles into the field, and checks each time by the rule. tiles.cpp has the method.
#include <bit>

#include "common/rule/tile_board.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "common/rule/tile_field.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridfront::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::int32_t, 8> kInts;
constexpr hn::RebindToUnsigned<decltype(kInts)> kUnsigned;
constexpr TileCheck::Lane kUnreached = kLaneNever<TileCheck::Lane>;

// Turns a tile's times into those of the field. A time that is too late for lanes becomes "never", which
// fails the check unless it is also past the job's limit.
template <class Lane>
class FieldTimes {
 public:
  FieldTimes(const TileSlot<Lane>& slot, Time limit)
      : base_(static_cast<std::int32_t>(slot.base)),
        last_(static_cast<std::int32_t>(
            std::min(std::min<Time>(limit, kLatestInLanes) - base_, Time{kLaneNever<Lane>} - 1))) {}

  HWY_INLINE auto operator()(const Lane* from) const {
    static_assert(kFieldWall == kFieldNever - 1);
    const auto times = load(from);
    const auto is_wall = hn::VecFromMask(kInts, times == hn::Set(kInts, kLaneWall<Lane>));
    return hn::IfThenElse(times > hn::Set(kInts, last_), hn::Set(kInts, kFieldNever) + is_wall,
                          times + hn::Set(kInts, base_));
  }

  TileCheck::Lane for_check(Lane time) const {
    return static_cast<std::int32_t>(time) > last_ ? kUnreached : time + base_;
  }

 private:
  static HWY_INLINE auto load(const std::uint16_t* from) {
    return hn::PromoteTo(kInts, hn::LoadU(hn::Rebind<std::uint16_t, decltype(kInts)>(), from));
  }
  static HWY_INLINE auto load(const std::uint32_t* from) {
    return hn::BitCast(kInts, hn::LoadU(kUnsigned, from));
  }

  std::int32_t base_;
  std::int32_t last_;
};

// Walls and unreached cells are negative in a field, and late for the check.
HWY_INLINE void store_for_check(hn::Vec<decltype(kInts)> times, TileCheck::Lane* to) {
  hn::StoreU(hn::Min(hn::BitCast(kUnsigned, times), hn::Set(kUnsigned, kUnreached)), kUnsigned, to);
}

template <class Lane>
class TileWriter {
 public:
  explicit TileWriter(const TileBoard<Lane>& board) : board_(board), job_(board.job) {}

  bool write_and_check(TileId id, const RuleTile<Lane>& tile) {
    load_ring(id);
    std::ranges::copy(tile.cells, cells_.begin());
    const unsigned rows_with_unreached = write(id, tile);
    const auto [rows, cols] = board_.shape_of(id);
    const RuleLoops& loops = job_.rule.loops;
    if (!job_.rule.is_exact_in_32_bits) return loops.check_exactly(window(0, rows, cols), 0, job_.limit);
    const bool has_avx2 = HWY_TARGET <= HWY_AVX2 && loops.avx2.check != nullptr;
    if (!(has_avx2 ? loops.avx2 : loops.baseline).check(window(0, rows, cols))) return false;
    // Lanes cannot tell "never" from a very long step, so the unreached cells are checked in 64 bits.
    for (unsigned left = job_.limit < kUnreached ? 0 : rows_with_unreached; left != 0; left &= left - 1) {
      if (!loops.check_exactly(window(std::countr_zero(left), 1, cols), kUnreached, job_.limit)) return false;
    }
    return true;
  }

 private:
  TileCheck window(std::ptrdiff_t first_row, int rows, int cols) const {
    return {&times_[first_row * kWindowSide],
            &cells_[first_row * kWindowSide],
            static_cast<TileCheck::Lane>(wall_byte(job_.rule.cells)),
            static_cast<TileCheck::Lane>(std::min<Time>(job_.limit, kUnreached - 1)),
            rows,
            cols};
  }

  void load_ring(TileId id) {
#pragma GCC unroll 8
    for (std::size_t k = 0; k < 8; ++k) {
      const TileSlot<Lane>& other = board_.slots[board_.beside(id, k)];
      const FieldTimes<Lane> in_field(other, job_.limit);
      const Lane* const beyond = facing(*other.edges, k);
      std::array<TileCheck::Lane, kTileSide> side;
      if (k >= 4) side[0] = in_field.for_check(*beyond);
      for (std::size_t i = 0; k < 4 && i < kTileSide; i += hn::Lanes(kInts)) {
        store_for_check(in_field(beyond + i), &side[i]);
      }
      for (int i = 0; i < length_of(k); ++i) times_[on_side(k, i) + window_step(k)] = side[i];
    }
  }

  // Returns a bit for each row that has an unreached cell.
  unsigned write(TileId id, const RuleTile<Lane>& tile) {
    const FieldTimes<Lane> in_field(board_.slots[id], job_.limit);
    const auto [rows, cols] = board_.shape_of(id);
    const std::int64_t stride = job_.grid.cols();
    const Point corner = board_.first_cell(id);
    std::int32_t* const first = &job_.field[corner.row * stride + corner.col];
    unsigned rows_with_unreached = 0;
    for (int row = 0; row < kTileSide; ++row) {
      auto is_unreached = hn::FirstN(kInts, 0);
      const bool is_whole = row < rows && cols == kTileSide;
      std::array<std::int32_t, kTileSide> cut_row;
      std::int32_t* const to = is_whole ? first + row * stride : cut_row.data();
      for (std::size_t col = 0; col < kTileSide; col += hn::Lanes(kInts)) {
        const auto times = in_field(&tile.times[row * kTileSide + col]);
        hn::StoreU(times, kInts, to + col);
        store_for_check(times, &times_[in_window(row, 0) + col]);
        is_unreached = hn::Or(is_unreached, times == hn::Set(kInts, kFieldNever));
      }
      if (is_whole) __builtin_prefetch(to + 2 * kTileSide - 1, 1);
      if (!is_whole && row < rows) std::copy_n(to, cols, first + row * stride);
      rows_with_unreached |= (hn::AllFalse(kInts, is_unreached) ? 0U : 1U) << row;
    }
    return rows_with_unreached & ((1U << rows) - 1);
  }

  const TileBoard<Lane>& board_;
  const RuleJob& job_;
  alignas(64) std::array<TileCheck::Lane, kWindowCells> times_;
  alignas(64) std::array<TileCheck::Lane, RuleTile<Lane>::kCellBytes> cells_;
};

template <class Lane>
bool is_beside_an_opened_tile(const TileBoard<Lane>& board, TileId id) {
  for (std::size_t k = 0; k < 8; ++k) {
    if (board.slots[board.beside(id, k)].tile != nullptr) return true;
  }
  return false;
}

// With a limit, the tiles that the front never came near are filled and not checked. One beside the front is
// checked, since a step into it may have been too late for the lanes.
template <class Lane>
bool write_row(const TileBoard<Lane>& board, std::int64_t tile_row) {
  constexpr TileId kAhead = 3;
  const RuleJob& job = board.job;
  if (job.limit != kNoLimit) {
    const std::int64_t first = tile_row * kTileSide * job.grid.cols();
    const std::int64_t end = std::min(first + kTileSide * job.grid.cols(), job.grid.size());
    std::transform(
        job.grid.data() + first, job.grid.data() + end, &job.field[first],
        [wall = wall_byte(job.rule.cells)](int cell) { return cell == wall ? kFieldWall : kFieldNever; });
  }
  TileWriter<Lane> writer(board);
  RuleTile<Lane> unreached;
  const TileId end = board.id(tile_row, board.across);
  for (TileId id = board.id(tile_row, 0); id < end; ++id) {
    const RuleTile<Lane>* tile = board.slots[id].tile;
    if (tile == nullptr && job.limit != kNoLimit && !is_beside_an_opened_tile(board, id)) continue;
    const TileId ahead = std::min(id + kAhead, end);
    if (const RuleTile<Lane>* next = board.slots[ahead].tile) prefetch(*next);
    prefetch(board.slots[board.beside(ahead, 3)].edges->front());
    if (tile == nullptr) board.open(id, unreached);
    if (!writer.write_and_check(id, tile == nullptr ? unreached : *tile)) return false;
  }
  return true;
}

bool write_16_bits(const TileBoard<std::uint16_t>& board, std::int64_t row) { return write_row(board, row); }
bool write_32_bits(const TileBoard<std::uint32_t>& board, std::int64_t row) { return write_row(board, row); }

}  // namespace gridfront::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridfront::detail {

HWY_EXPORT(write_16_bits);
HWY_EXPORT(write_32_bits);

bool write_and_check(const TileBoard<std::uint16_t>& board, std::int64_t tile_row) {
  return HWY_DYNAMIC_DISPATCH(write_16_bits)(board, tile_row);
}

bool write_and_check(const TileBoard<std::uint32_t>& board, std::int64_t tile_row) {
  return HWY_DYNAMIC_DISPATCH(write_32_bits)(board, tile_row);
}

}  // namespace gridfront::detail
#endif

// A visit to a batch of tiles. tiles.cpp has the method.
#include <bit>

#include "common/rule/tile_board.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "common/rule/tile_visit.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridfront::detail::HWY_NAMESPACE {

HWY_INLINE void prefetch_cells(const Grid& grid, Point first) {
  for (std::int64_t row = first.row; row < std::min(first.row + kTileSide, grid.rows()); ++row) {
    __builtin_prefetch(&grid.row(row)[first.col]);
  }
}

// Moves numbers between tiles and the lanes of vectors, 16 bytes of each tile at a time.
template <class Lane, std::size_t Bytes>
struct Transposer {
  using V = Vector<Lane, Bytes>;
  using Piece = Vector<Lane, 16>;
  static constexpr int kLanes = Bytes / sizeof(Lane);
  static constexpr int kRun = 16 / sizeof(Lane);  // the numbers in a piece
  using Block = std::array<V, kRun>;

  // Interleaves the lower or upper halves of each 16 bytes.
  template <int Upper, int... I>
  static HWY_INLINE V zip(V a, V b, std::integer_sequence<int, I...> /*lanes*/) {
    return __builtin_shufflevector(a, b,
                                   (I / kRun * kRun + Upper * kRun / 2 + I % kRun / 2 + I % 2 * kLanes)...);
  }

  template <int First, class Source, int... I>
  static HWY_INLINE auto take(Source a, Source b, std::integer_sequence<int, I...> /*lanes*/) {
    return __builtin_shufflevector(a, b, (First + I)...);
  }

  static HWY_INLINE void transpose(Block& block) {
    constexpr auto kAll = std::make_integer_sequence<int, kLanes>();
    for (int width = 1; width < kRun; width *= 2) {
      const Block old = block;
      for (int i = 0; i < kRun / 2; ++i) {
        block[2 * i] = zip<0>(old[i], old[i + kRun / 2], kAll);
        block[2 * i + 1] = zip<1>(old[i], old[i + kRun / 2], kAll);
      }
    }
  }

  // Vector i holds number i from each piece_of(lane).
  template <class PieceOf>
  static HWY_INLINE Block gather(PieceOf piece_of) {
    Block block;
    for (int lane = 0; lane < kRun; ++lane) {
      Piece low;
      Piece high;
      std::memcpy(&low, piece_of(lane), 16);
      std::memcpy(&high, piece_of(lane + kLanes - kRun), 16);
      block[lane] = take<0>(low, high, std::make_integer_sequence<int, kLanes>());
    }
    transpose(block);
    return block;
  }

  template <class PieceOf>
  static HWY_INLINE void scatter(const V* first, int step, PieceOf piece_of) {
    constexpr auto kPiece = std::make_integer_sequence<int, kRun>();
    Block block;
    for (int i = 0; i < kRun; ++i) block[i] = first[i * step];
    transpose(block);
    for (int lane = 0; lane < kRun; ++lane) {
      const Piece low = take<0>(block[lane], block[lane], kPiece);
      const Piece high = take<kLanes - kRun>(block[lane], block[lane], kPiece);
      std::memcpy(piece_of(lane), &low, 16);
      if (kLanes > kRun) std::memcpy(piece_of(lane + kLanes - kRun), &high, 16);
    }
  }
};

// A batch of tiles, each in one lane. Spare lanes repeat the first tile.
template <class Lane, std::size_t Bytes>
class Batch {
 public:
  Batch(const TileBoard<Lane>& board, std::span<const TileId> ids)
      : board_(board), neighbours_(board.job.rule.loops.neighbours), count_(static_cast<int>(ids.size())) {
    for (int lane = 0; lane < kLanes; ++lane) {
      ids_[lane] = ids[lane < count_ ? lane : 0];
      const TileSlot<Lane>& slot = board.slots[ids_[lane]];
      tiles_[lane] = slot.tile;
      prefetch(*slot.tile);
      if (!slot.was_visited()) prefetch_cells(board.job.grid, board.first_cell(ids_[lane]));
    }
    for (const TileId id : ids) {
      if (!board.slots[id].was_visited()) board.open(id, *board.slots[id].tile);
    }
  }

  int visit(std::vector<TileNews>& news) {
    load_tiles();
    for (std::size_t k = 0; k < neighbours_; ++k) load_side(k);
    const int sweeps = sweep(news);
    store_tiles();
    for (std::size_t k = 0; k < neighbours_; ++k) tell_side(k, news);
    return sweeps;
  }

 private:
  using Mover = Transposer<Lane, Bytes>;
  using V = typename Mover::V;
  static constexpr int kLanes = Mover::kLanes;
  static constexpr int kRun = Mover::kRun;
  static constexpr Lane kLate = kLaneNever<Lane>;

  static HWY_INLINE V min(V a, V b) { return a < b ? a : b; }
  static HWY_INLINE V max(V a, V b) { return a > b ? a : b; }
  static int step_along(std::size_t k) { return on_side(k, 1) - on_side(k, 0); }

  // A bit for each tile whose lane is not 0.
  unsigned tiles_where(V values) const {
    unsigned bits = 0;
    for (int lane = 0; lane < kLanes; ++lane) bits |= (values[lane] != 0 ? 1U : 0U) << lane;
    return bits & ((1U << count_) - 1);
  }

  void load_tiles() {
    for (int i = 0; i < kTileCells; i += kRun) {
      const auto block = Mover::gather([&](int lane) { return &tiles_[lane]->times[i]; });
      V* const to = &times_[in_window(i / kTileSide, i % kTileSide)];
      for (int j = 0; j < kRun; ++j) to[j] = block[j];
    }
    for (int i = 0; i < RuleTile<Lane>::kCellBytes; i += 16) {
      const auto block = Mover::gather([&](int lane) { return &tiles_[lane]->cells[i]; });
      constexpr int kBytesInLane = sizeof(Lane);
      for (int j = 0; j < 16; ++j) cells_[i + j] = block[j / kBytesInLane] >> (j % kBytesInLane * 8) & 0xff;
    }
  }

  // Fetches the times beyond side `k`, and counts them from each tile's own base.
  void load_side(std::size_t k) {
    std::array<const Lane*, kLanes> beyond;
    std::array<Lane, kLanes> shifts;
    for (int lane = 0; lane < kLanes; ++lane) {
      const TileSlot<Lane>& other = board_.slots[board_.beside(ids_[lane], k)];
      const Time shift = Time{other.base} - board_.slots[ids_[lane]].base;
      beyond[lane] = facing(*other.edges, k);
      shifts[lane] = static_cast<Lane>(kLate + std::clamp<Time>(shift, -Time{kLate}, kLate));
    }
    V shift;
    std::memcpy(&shift, shifts.data(), sizeof(V));
    const V late = V{} + kLate;
    V* const side = &times_[on_side(k, 0)];
    const int step = step_along(k);
    const int outwards = window_step(k);
    std::array<V, kTileSide> times;
    if (k < 4) {
      for (int i = 0; i < kTileSide; i += kRun) {
        const auto block = Mover::gather([&](int lane) { return beyond[lane] + i; });
        for (int j = 0; j < kRun; ++j) times[i + j] = block[j];
      }
    } else {
      for (int lane = 0; lane < kLanes; ++lane) times[0][lane] = *beyond[lane];
    }
    for (int i = 0; i < length_of(k); ++i) {
      before_[k][i] = side[i * step];
      side[i * step + outwards] = times[i] >= late ? times[i] : min(max(times[i] + shift, late) - late, late);
    }
  }

  // Sweeps from each corner in turn. The last few tiles that still change wait for another visit.
  int sweep(std::vector<TileNews>& news) {
    constexpr int kMostSweeps = 16;
    const LaneLoops& loops = Bytes == 32 ? board_.job.rule.loops.avx2 : board_.job.rule.loops.baseline;
    const auto sweep_once = sizeof(Lane) == 2 ? loops.sweep_16_bits : loops.sweep_32_bits;
    int sweeps = 0;
    unsigned changing = 0;
    do {
      V changed;
      sweep_once({times_.data(), cells_.data(), &changed, wall_byte(board_.job.rule.cells), sweeps++ % 4});
      changing = tiles_where(changed);
    } while (4 * std::popcount(changing) > count_ && sweeps < kMostSweeps);
    for (; changing != 0; changing &= changing - 1) {
      const TileId id = ids_[std::countr_zero(changing)];
      news.push_back({id, board_.slots[id].due});
    }
    return sweeps;
  }

  void store_tiles() {
    for (int i = 0; i < kTileCells; i += kRun) {
      Mover::scatter(&times_[in_window(i / kTileSide, i % kTileSide)], 1,
                     [&](int lane) { return &tiles_[lane]->times[i]; });
    }
    std::array<TileEdges<Lane>*, kLanes> edges;
    for (int lane = 0; lane < kLanes; ++lane) edges[lane] = &board_.slots[ids_[lane]].next_edges();
    for (std::size_t k = 0; k < 4; ++k) {
      for (int i = 0; i < kTileSide; i += kRun) {
        Mover::scatter(&times_[on_side(k, i)], step_along(k),
                       [&](int lane) { return &(*edges[lane])[k][i]; });
      }
    }
  }

  // A time that fell is news for the tile beyond if it is early enough to matter to a cell there.
  void tell_side(std::size_t k, std::vector<TileNews>& news) const {
    const CompiledRule& rule = board_.job.rule;
    const int step = step_along(k);
    const int length = length_of(k);
    const V late = V{} + kLate;
    std::array<V, kTileSide + 2> fallen;  // `late` for a time that did not fall, and at both ends
    fallen[0] = fallen[length + 1] = late;
    for (int i = 0, place = on_side(k, 0); i < length; ++i, place += step) {
      fallen[i + 1] = times_[place] == before_[k][i] ? late : times_[place];
    }
    V earliest = late;
    for (int i = 0, place = on_side(k, 0) + window_step(k); i < length; ++i, place += step) {
      const V time = neighbours_ == 8 ? min(fallen[i + 1], min(fallen[i], fallen[i + 2])) : fallen[i + 1];
      const V least_step = cells_[place] * static_cast<Lane>(rule.least_step.per_byte) +
                           static_cast<Lane>(rule.least_step.fixed);
      const auto is_idle = (time + least_step >= times_[place]) | (times_[place] == kLaneWall<Lane>);
      earliest = min(earliest, time | reinterpret_cast<V>(is_idle));
    }
    for (unsigned told = tiles_where(earliest ^ kLate); told != 0; told &= told - 1) {
      const int lane = std::countr_zero(told);
      news.push_back({board_.beside(ids_[lane], k), board_.slots[ids_[lane]].base + earliest[lane]});
    }
  }

  const TileBoard<Lane>& board_;
  std::size_t neighbours_;
  int count_;
  std::array<TileId, kLanes> ids_;
  std::array<RuleTile<Lane>*, kLanes> tiles_;
  alignas(64) std::array<V, kWindowCells> times_;
  alignas(64) std::array<V, RuleTile<Lane>::kCellBytes> cells_;
  alignas(64) std::array<std::array<V, kTileSide>, 8> before_;  // each side as it was loaded
};

template <class Lane, std::size_t Bytes>
int visit(const TileBoard<Lane>& board, std::span<const TileId> batch, std::vector<TileNews>& news) {
  return Batch<Lane, Bytes>(board, batch).visit(news);
}

template <class Lane>
TileVisitor<Lane> visitor_for([[maybe_unused]] const RuleLoops& loops) {
#if HWY_TARGET <= HWY_AVX2  // the better targets have the lower numbers
  if (loops.avx2.check != nullptr) return {32 / sizeof(Lane), visit<Lane, 32>};
#endif
  return {16 / sizeof(Lane), visit<Lane, 16>};
}

TileVisitor<std::uint16_t> visitor_in_16_bits(const RuleLoops& loops) {
  return visitor_for<std::uint16_t>(loops);
}
TileVisitor<std::uint32_t> visitor_in_32_bits(const RuleLoops& loops) {
  return visitor_for<std::uint32_t>(loops);
}

}  // namespace gridfront::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridfront::detail {

HWY_EXPORT(visitor_in_16_bits);
HWY_EXPORT(visitor_in_32_bits);

template <>
TileVisitor<std::uint16_t> tile_visitor(const RuleLoops& loops) {
  return HWY_DYNAMIC_DISPATCH(visitor_in_16_bits)(loops);
}

template <>
TileVisitor<std::uint32_t> tile_visitor(const RuleLoops& loops) {
  return HWY_DYNAMIC_DISPATCH(visitor_in_32_bits)(loops);
}

}  // namespace gridfront::detail
#endif

// A visit to a batch of tiles, and the pass that writes the field. tiles.cpp has the method.
#include <bit>

#include "common/rule/tile_board.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "common/rule/tile_work.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridfront::detail::HWY_NAMESPACE {

constexpr int kLast = kTileSide - 1;

// The place in a window of cell `i` along side `k` of the tile. A corner is a side with one cell.
constexpr int on_side(std::size_t k, int i) {
  const Point way = kNeighbourOffsets[k];
  return in_window(way.row == 0 ? i : way.row < 0 ? 0 : kLast, way.col == 0 ? i : way.col < 0 ? 0 : kLast);
}

constexpr int length_of(std::size_t k) { return k < 4 ? kTileSide : 1; }

// The times that face side `k`, among the edges of the tile beyond it.
template <class Lane>
const Lane* facing(const TileEdges<Lane>& edges, std::size_t k) {
  if (k < 4) return edges[3 - k].data();
  return &edges[kNeighbourOffsets[k].row < 0 ? 3 : 0][kNeighbourOffsets[k].col < 0 ? kLast : 0];
}

template <std::size_t Bytes>
const LaneLoops& lane_loops(const RuleJob& job) {
  return Bytes == 32 ? job.rule.loops.avx2 : job.rule.loops.baseline;
}

HWY_INLINE void prefetch(const auto& object) {
  for (std::size_t byte = 0; byte < sizeof(object); byte += 64) {
    __builtin_prefetch(reinterpret_cast<const char*>(&object) + byte);
  }
}

HWY_INLINE void prefetch_cells(const Grid& grid, Point first) {
  for (std::int64_t row = first.row; row < std::min(first.row + kTileSide, grid.rows()); ++row) {
    __builtin_prefetch(&grid.row(row)[first.col]);
  }
}

// Fills a tile from the grid, with no cell reached.
template <class Lane>
void open_tile(const TileBoard<Lane>& board, TileId id, RuleTile<Lane>& HWY_RESTRICT tile) {
  const Grid& grid = board.job.grid;
  const Point first = board.first_cell(id);
  const bool is_inside = grid.shape().contains({first.row - 1, first.col - 1}) &&
                         grid.shape().contains({first.row + kTileSide, first.col + kTileSide});
  const auto wall = static_cast<Lane>(wall_byte(board.job.rule.cells));
  const auto first_time = [wall](Lane cell) { return cell == wall ? kLaneWall<Lane> : kLaneNever<Lane>; };
  if (is_inside) {
    const std::int64_t stride = grid.cols();
    const std::uint8_t* const from = &grid.row(first.row)[first.col];
    for (int row = -1; row <= kTileSide; ++row) {
      std::memcpy(&tile.cells[in_window(row, -1)], from + row * stride - 1, kWindowSide);
    }
    for (int row = 0; row < kTileSide; ++row) {
#pragma GCC unroll 1
      for (int col = 0; col < kTileSide; ++col)
        tile.times[row * kTileSide + col] = first_time(from[row * stride + col]);
    }
    return;
  }
  for (int row = -1; row <= kTileSide; ++row) {
    for (int col = -1; col <= kTileSide; ++col) {
      const Point p{first.row + row, first.col + col};
      const bool is_on_grid = grid.shape().contains(p);
      tile.cells[in_window(row, col)] = is_on_grid ? grid[p] : byte_past_the_edge(board.job.rule.cells);
      if (!Shape{kTileSide, kTileSide}.contains({row, col})) continue;
      tile.times[row * kTileSide + col] = is_on_grid ? first_time(grid[p]) : board.time_past_the_edge();
    }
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
      if (!board.slots[id].was_visited()) open_tile(board, id, *board.slots[id].tile);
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
    const LaneLoops& loops = lane_loops<Bytes>(board_.job);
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

// A tile's time, counted from 0. One that is too late for lanes becomes wrong, so that the check fails.
template <class Lane>
HWY_INLINE std::int32_t from_zero(std::int32_t time, std::int32_t base, std::int32_t limit) {
  constexpr std::int32_t kLate = kLaneNever<std::uint32_t>;
  const std::int32_t reached =
      time + base > limit ? kLate : std::min<std::int32_t>(time + base, kLatestInLanes);
  return time < std::int32_t{kLaneNever<Lane>} ? reached : time + (kLate - std::int32_t{kLaneNever<Lane>});
}

HWY_INLINE std::int32_t to_field(std::int32_t time) {
  constexpr std::int32_t kLate = kLaneNever<std::uint32_t>;
  static_assert(kLate - 1 - kLate == kFieldNever && kLate - 1 - (kLate + 1) == kFieldWall);
  return time < kLate ? time : kLate - 1 - time;
}

// Lanes cannot tell "never" from a very long step, so the cells that are left unreached are checked in 64
// bits.
template <std::size_t Bytes>
HWY_INLINE bool follows_rule(const RuleJob& job, const TileCheck& tile) {
  constexpr TileCheck::Lane kLate = kLaneNever<TileCheck::Lane>;
  if (!job.rule.is_exact_in_32_bits) return job.rule.loops.check_exactly(tile, 0, job.limit);
  if (!lane_loops<Bytes>(job).check(tile)) return false;
  for (int row = 0; row < tile.rows && job.limit >= kLate; ++row) {
    const int first = row * kWindowSide;
    int unreached = 0;
#pragma GCC unroll 1
    for (int col = 0; col < kTileSide; ++col)
      unreached += tile.times[first + in_window(0, col)] == kLate ? 1 : 0;
    if (unreached == 0) continue;
    const TileCheck one_row{tile.times + first, tile.cells + first, tile.wall, tile.limit, 1, tile.cols};
    if (!job.rule.loops.check_exactly(one_row, kLate, job.limit)) return false;
  }
  return true;
}

template <class Lane, std::size_t Bytes>
bool write_and_check_tile(const TileBoard<Lane>& board, TileId id, const RuleTile<Lane>& tile) {
  const RuleJob& job = board.job;
  const auto limit = static_cast<std::int32_t>(std::min<Time>(job.limit, kLaneNever<std::uint32_t> - 1));
  alignas(64) std::array<std::int32_t, kWindowCells> times;
  alignas(64) std::array<std::uint32_t, RuleTile<Lane>::kCellBytes> cells;
  const auto widen_run = [&](const Lane* HWY_RESTRICT from, std::int32_t base,
                             std::int32_t* HWY_RESTRICT to) {
#pragma GCC unroll 1
    for (int i = 0; i < kTileSide; ++i) to[i] = from_zero<Lane>(from[i], base, limit);
  };
#pragma GCC unroll 8
  for (std::size_t k = 0; k < 8; ++k) {
    const TileSlot<Lane>& other = board.slots[board.beside(id, k)];
    std::array<std::int32_t, kTileSide> side;
    if (k < 4) widen_run(facing(*other.edges, k), other.base, side.data());
    if (k >= 4) side[0] = from_zero<Lane>(*facing(*other.edges, k), other.base, limit);
    for (int i = 0; i < length_of(k); ++i) times[on_side(k, i) + window_step(k)] = side[i];
  }
  for (int row = 0; row < kTileSide; ++row) {
    widen_run(&tile.times[row * kTileSide], board.slots[id].base, &times[in_window(row, 0)]);
  }
  std::ranges::copy(tile.cells, cells.begin());

  const Point first = board.first_cell(id);
  const auto rows = static_cast<int>(std::min<std::int64_t>(kTileSide, job.grid.rows() - first.row));
  const auto cols = static_cast<int>(std::min<std::int64_t>(kTileSide, job.grid.cols() - first.col));
  for (int row = 0; row < rows; ++row) {
    std::int32_t* HWY_RESTRICT const to = &job.field[(first.row + row) * job.grid.cols() + first.col];
    const auto write = [&](int count) {
#pragma GCC unroll 1
      for (int col = 0; col < count; ++col) to[col] = to_field(times[in_window(row, col)]);
    };
    cols == kTileSide ? write(kTileSide) : write(cols);
    __builtin_prefetch(to + cols + kTileSide - 1, 1);
  }
  return follows_rule<Bytes>(job, {reinterpret_cast<const std::uint32_t*>(times.data()), cells.data(),
                                   static_cast<std::uint32_t>(wall_byte(job.rule.cells)),
                                   static_cast<std::uint32_t>(limit), rows, cols});
}

template <class Lane>
bool is_beside_an_opened_tile(const TileBoard<Lane>& board, TileId id) {
  for (std::size_t k = 0; k < 8; ++k) {
    if (board.slots[board.beside(id, k)].tile != nullptr) return true;
  }
  return false;
}

// With a limit, the tiles that the front never came near are filled and not checked. One beside the front is
// checked, since a step into it may have been too late for the lanes.
template <class Lane, std::size_t Bytes>
bool write_and_check(const TileBoard<Lane>& board, std::int64_t tile_row) {
  const RuleJob& job = board.job;
  if (job.limit != kNoLimit) {
    const std::int64_t first = tile_row * kTileSide * job.grid.cols();
    const std::int64_t end = std::min(first + kTileSide * job.grid.cols(), job.grid.size());
    std::transform(
        job.grid.data() + first, job.grid.data() + end, &job.field[first],
        [wall = wall_byte(job.rule.cells)](int cell) { return cell == wall ? kFieldWall : kFieldNever; });
  }
  RuleTile<Lane> unreached;
  for (TileId id = board.id(tile_row, 0); id < board.id(tile_row, board.across); ++id) {
    const RuleTile<Lane>* tile = board.slots[id].tile;
    if (const RuleTile<Lane>* next = board.slots[id + 1].tile) prefetch(*next);
    prefetch(board.slots[board.beside(id + 1, 3)].edges->front());
    if (tile == nullptr && job.limit != kNoLimit && !is_beside_an_opened_tile(board, id)) continue;
    if (tile == nullptr) open_tile(board, id, unreached);
    if (!write_and_check_tile<Lane, Bytes>(board, id, tile == nullptr ? unreached : *tile)) return false;
  }
  return true;
}

template <class Lane>
TileWork<Lane> work_for([[maybe_unused]] const RuleLoops& loops) {
#if HWY_TARGET <= HWY_AVX2  // the better targets have the lower numbers
  if (loops.avx2.check != nullptr) return {32 / sizeof(Lane), visit<Lane, 32>, write_and_check<Lane, 32>};
#endif
  return {16 / sizeof(Lane), visit<Lane, 16>, write_and_check<Lane, 16>};
}

TileWork<std::uint16_t> work_in_16_bits(const RuleLoops& loops) { return work_for<std::uint16_t>(loops); }
TileWork<std::uint32_t> work_in_32_bits(const RuleLoops& loops) { return work_for<std::uint32_t>(loops); }

}  // namespace gridfront::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridfront::detail {

HWY_EXPORT(work_in_16_bits);
HWY_EXPORT(work_in_32_bits);

template <>
TileWork<std::uint16_t> tile_work(const RuleLoops& loops) {
  return HWY_DYNAMIC_DISPATCH(work_in_16_bits)(loops);
}

template <>
TileWork<std::uint32_t> tile_work(const RuleLoops& loops) {
  return HWY_DYNAMIC_DISPATCH(work_in_32_bits)(loops);
}

}  // namespace gridfront::detail
#endif

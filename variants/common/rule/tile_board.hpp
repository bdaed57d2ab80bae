// A grid as tiles of 16 x 16 cells, and the SIMD work on them. tiles.cpp has the method.
#pragma once

#include <vector>

#include "common/rule/solvers.hpp"

namespace gridfront::detail {

using TileId = std::uint32_t;

// A tile's outermost times again: its first row, first column, last column and last row. That is the order of
// kNeighbourOffsets, so side k faces side 3 - k of the tile beyond it.
template <class Lane>
using TileEdges = std::array<std::array<Lane, kTileSide>, 4>;

inline constexpr int kLastInTile = kTileSide - 1;

// The place in a window of cell `i` along side `k` of the tile. A corner is a side with one cell.
constexpr int on_side(std::size_t k, int i) {
  const auto place = [i](std::int64_t way) { return way == 0 ? i : way < 0 ? 0 : kLastInTile; };
  return in_window(place(kNeighbourOffsets[k].row), place(kNeighbourOffsets[k].col));
}

constexpr int length_of(std::size_t k) { return k < 4 ? kTileSide : 1; }

// The times that face side `k`, among the edges of the tile beyond it.
template <class Lane>
const Lane* facing(const TileEdges<Lane>& edges, std::size_t k) {
  if (k < 4) return edges[3 - k].data();
  return &edges[kNeighbourOffsets[k].row < 0 ? 3 : 0][kNeighbourOffsets[k].col < 0 ? kLastInTile : 0];
}

[[gnu::always_inline]] inline void prefetch(const auto& object) {
  for (std::size_t byte = 0; byte < sizeof(object); byte += 64) {
    __builtin_prefetch(reinterpret_cast<const char*>(&object) + byte);
  }
}

template <class Lane>
struct alignas(16) RuleTile {
  static constexpr int kCellBytes = (kWindowCells + 15) / 16 * 16;

  std::array<Lane, kTileCells> times;
  std::array<std::uint8_t, kCellBytes> cells;  // the whole window's
  std::array<TileEdges<Lane>, 2> edges;        // a visit writes one while other threads read the other
};

// What any thread may read of a tile. It changes only between visits.
template <class Lane>
struct TileSlot {
  RuleTile<Lane>* tile = nullptr;          // null until the front comes
  const TileEdges<Lane>* edges = nullptr;  // as of its last visit
  std::uint32_t base = 0;                  // its times count from this
  std::uint32_t due = 0;                   // the time of the earliest news that it waits with

  bool was_visited() const { return edges == tile->edges.data() || edges == tile->edges.data() + 1; }
  TileEdges<Lane>& next_edges() const { return tile->edges[edges == tile->edges.data() ? 1 : 0]; }
};

// A tile that should be visited, since a cell beside it now has this time.
struct TileNews {
  TileId tile = 0;
  std::uint32_t time = 0;
};

// The tiles, row after row, within a rim of slots that stand for all that lies past the edge.
template <class Lane>
struct TileBoard {
  explicit TileBoard(const RuleJob& solved)
      : job(solved),
        down((job.grid.rows() + kTileSide - 1) / kTileSide),
        across((job.grid.cols() + kTileSide - 1) / kTileSide) {}

  const RuleJob& job;
  std::int64_t down;  // without the rim
  std::int64_t across;
  std::vector<TileSlot<Lane>> slots;

  TileId id(std::int64_t row, std::int64_t col) const {
    return static_cast<TileId>((row + 1) * (across + 2) + col + 1);
  }
  TileId beside(TileId tile, std::size_t k) const {
    return static_cast<TileId>(tile + kNeighbourOffsets[k].row * (across + 2) + kNeighbourOffsets[k].col);
  }
  Point first_cell(TileId tile) const {
    return {(tile / (across + 2) - 1) * kTileSide, (tile % (across + 2) - 1) * kTileSide};
  }
  // The rows and columns of a tile that lie within the grid.
  std::pair<int, int> shape_of(TileId tile) const {
    const Point first = first_cell(tile);
    return {std::min<std::int64_t>(kTileSide, job.grid.rows() - first.row),
            std::min<std::int64_t>(kTileSide, job.grid.cols() - first.col)};
  }
  Lane time_past_the_edge() const { return job.rule.beyond == Beyond::reached ? 0 : kLaneWall<Lane>; }

  // Fills a tile from the grid, with no cell reached.
  void open(TileId id, RuleTile<Lane>& tile) const;
};

template <class Lane>
[[gnu::always_inline]] inline void TileBoard<Lane>::open(TileId id, RuleTile<Lane>& __restrict tile) const {
  const Point first = first_cell(id);
  const std::int64_t stride = job.grid.cols();
  const std::uint8_t* const from = &job.grid.row(first.row)[first.col];
  const auto copy_cells = [&](int top, int bottom, int left, int right) {
    for (int row = top; row < bottom; ++row) {
      std::memcpy(&tile.cells[in_window(row, left)], from + row * stride + left, right - left);
    }
  };
  const auto start_times = [&, wall = static_cast<Lane>(wall_byte(job.rule.cells))](int rows, int cols) {
    for (int row = 0; row < rows; ++row) {
#pragma GCC unroll 1
      for (int col = 0; col < cols; ++col) {
        const Lane cell = from[row * stride + col];
        tile.times[row * kTileSide + col] = cell == wall ? kLaneWall<Lane> : kLaneNever<Lane>;
      }
    }
  };
  const auto [rows, cols] = shape_of(id);
  const bool has_row_below = first.row + rows < job.grid.rows();
  const bool has_col_right = first.col + cols < stride;
  if (first.row > 0 && first.col > 0 && has_row_below && has_col_right) {  // with constant sizes, for speed
    copy_cells(-1, kTileSide + 1, -1, kTileSide + 1);
    return start_times(kTileSide, kTileSide);
  }
  tile.cells.fill(byte_past_the_edge(job.rule.cells));
  tile.times.fill(time_past_the_edge());
  copy_cells(first.row > 0 ? -1 : 0, rows + (has_row_below ? 1 : 0), first.col > 0 ? -1 : 0,
             cols + (has_col_right ? 1 : 0));
  start_times(rows, cols);
}

// The visit for the instruction set that this processor has.
template <class Lane>
struct TileVisitor {
  std::int64_t lanes = 0;

  // Sweeps up to `lanes` tiles, and adds to `news`. Returns the number of sweeps.
  int (*visit)(const TileBoard<Lane>&, std::span<const TileId> batch, std::vector<TileNews>& news) = nullptr;
};

template <class Lane>
TileVisitor<Lane> tile_visitor(const RuleLoops& loops);

// Writes a row of tiles into the field. False where a time there is not what the rule gives.
bool write_and_check(const TileBoard<std::uint16_t>& board, std::int64_t tile_row);
bool write_and_check(const TileBoard<std::uint32_t>& board, std::int64_t tile_row);

}  // namespace gridfront::detail

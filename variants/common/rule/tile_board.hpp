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
  Lane time_past_the_edge() const { return job.rule.beyond == Beyond::reached ? 0 : kLaneWall<Lane>; }
};

// The work on tiles, for one instruction set.
template <class Lane>
struct TileWork {
  std::int64_t lanes = 0;

  // Sweeps up to `lanes` tiles, and adds to `news`. Returns the number of sweeps.
  int (*visit)(const TileBoard<Lane>&, std::span<const TileId> batch, std::vector<TileNews>& news) = nullptr;

  // Writes a row of tiles into the field. False where a time there is not what the rule gives.
  bool (*write_and_check)(const TileBoard<Lane>&, std::int64_t tile_row) = nullptr;
};

template <class Lane>
TileWork<Lane> tile_work(const RuleLoops& loops);

}  // namespace gridfront::detail

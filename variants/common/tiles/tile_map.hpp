// How a grid is cut into tiles.
//
// A tile is 48 x 48 cells. To be advanced it is widened by 8 cells of each neighbour, to a window of 64 x 64.
// A front moves at most a cell a step, so whatever the window lacks needs over 8 steps to reach the tile.
// tomato/bitwave/tile_ops.hpp draws how the bits lie.
#pragma once

#include <cstdint>

#include "common/bits/word.hpp"
#include "gridfront/grid.hpp"

namespace gridfront {

inline constexpr int kWindowSide = kWordBits;
inline constexpr int kHalo = 8;
inline constexpr int kTileSide = kWindowSide - 2 * kHalo;
inline constexpr int kTileCells = kTileSide * kTileSide;

// Tiles are numbered in reading order inside a rim of empty ones; one rim column serves both sides.
using Tile = std::int64_t;

class TileMap {
 public:
  explicit TileMap(Shape shape)
      : shape_(shape), rows_(divide_up(shape.rows, kTileSide)), cols_(divide_up(shape.cols, kTileSide)) {}

  Shape shape() const { return shape_; }
  std::int64_t rows() const { return rows_; }
  std::int64_t cols() const { return cols_; }
  std::int64_t stride() const { return cols_ + 1; }
  std::int64_t count_with_rim() const { return (rows_ + 2) * stride() + 1; }

  Tile at(std::int64_t row, std::int64_t col) const { return (row + 1) * stride() + col + 1; }

  bool is_rim(Tile tile) const { return tile < at(0, 0) || tile >= at(rows_, 0) || tile % stride() == 0; }

  // A tile's top left cell.
  Point origin(Tile tile) const {
    return {(tile / stride() - 1) * kTileSide, (tile % stride() - 1) * kTileSide};
  }

 private:
  Shape shape_;
  std::int64_t rows_;
  std::int64_t cols_;
};

// Some of the 3 x 3 tiles around one: bit 3 * row + col, counted from the top left.
using Neighbourhood = unsigned;
inline constexpr Neighbourhood kCentreTile = 1U << 4;
inline constexpr Neighbourhood kAllNineTiles = 0x1ff;

}  // namespace gridfront

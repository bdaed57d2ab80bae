// An iceberg cut into tiles, as all the threads of a sweep see it.
#pragma once

#include "common/bits/components.hpp"
#include "iceberg/tilesweep/arena.hpp"
#include "iceberg/tilesweep/tiles.hpp"

namespace gridfront::iceberg::tilesweep {

// Threads own slanted stripes in turn, which shares out level, upright and diagonal coasts alike. A step down
// or to the right leads to the same owner or the next.
struct Stripes {
  std::int64_t owners = 1;
  std::int64_t width = 2;  // in tiles; at least 2
};

struct TiledIce {
  // Reads the grid once. A field gets the tiles that are all sea.
  TiledIce(const Grid& heights, const RunContext& context, Stripes stripes, Arena& arena, Team& team);

  bool wants_field() const { return field != nullptr; }
  Year span() const { return kSpanInHeights * highest; }

  const Grid& grid;
  std::int32_t* field;
  const TileOps& ops = tile_ops();
  PerTile<Tile> tiles;
  PerTile<Trace> traces;  // task `answer` only
  Components pieces;      // likewise; the lakes are their holes
  Year highest = 1;
  Year pace = 1;             // a typical height, and so the years in which a straight coast moves by a cell
  std::vector<Point> coast;  // the tiles with ice that hold sea or lie beside a tile of it
};

}  // namespace gridfront::iceberg::tilesweep

// An iceberg cut into tiles, as all the threads of a sweep see it.
#pragma once

#include "common/band.hpp"
#include "iceberg/tilesweep/arena.hpp"
#include "iceberg/tilesweep/tiles.hpp"

namespace gridfront::iceberg::tilesweep {

// Threads own square patches of tiles. A step to the right leads to the next owner, and a step down skips
// about a third of them, so that a coast in any direction is shared out evenly:
//
//     0 1 2 3 4 5 6 7
//     3 4 5 6 7 0 1 2
//     6 7 0 1 2 3 4 5
struct Patches {
  std::int64_t owners = 1;
  std::int64_t side = 1;  // in tiles
  std::int64_t skip = 1;

  // The owner of the patches beyond that side of `owner`'s.
  std::int64_t beyond(std::int64_t owner, int tile_side) const {
    return (owner + 2 * owners + kBeyondSide[tile_side].row * skip + kBeyondSide[tile_side].col) % owners;
  }
};

inline constexpr std::uint16_t kAnotherBand = 0xffff;  // the owner of a ghost tile

struct TiledIce {
  // Reads the grid once. A field gets the tiles that are all sea.
  TiledIce(const Band& band, const RunContext& context, Patches patches, Arena& arena, Team& team);

  bool wants_field() const { return field != nullptr; }
  Year span() const { return kSpanInHeights * highest; }

  // Writes the years of the tile at `place` into the field.
  void write(const TileYears& years, Year first, Point place) const {
    ops.write(years, first, {place.row * kSide - own_rows.begin, place.col * kSide},
              {own_rows.end - own_rows.begin, grid.cols()}, field);
  }

  Share own_tile_rows() const { return {own_rows.begin / kSide, divide_up(own_rows.end, kSide)}; }

  const Grid& grid;
  Share own_rows;
  Patches patches;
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

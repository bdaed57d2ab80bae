#include "iceberg/tilesweep/tiled_ice.hpp"

#include <algorithm>
#include <numeric>

namespace gridfront::iceberg::tilesweep {
namespace {

constexpr Tile kSeaTile{nullptr, 0, 0, 0, true};
constexpr Trace kSeaTrace{{0, 0, 0, 0}, nullptr};
constexpr Trace kIceTrace{{kNever, kNever, kNever, kNever}, nullptr};

// What one thread finds in its rows of tiles.
struct alignas(64) Findings {
  Components pieces;
  std::int64_t ice_tiles = 0;
  std::int64_t twice_the_heights = 0;
  Year highest = 1;
  std::vector<Point> coast;
};

void survey_tile_row(TiledIce& ice, std::int64_t row, Word* bits, Findings& found) {
  static constexpr TileYears kZeros{};
  Tile* const tiles = &ice.tiles.at(row, 0);
  ice.ops.survey(ice.grid, row, tiles, bits);
  const Patches patches = ice.patches;
  const bool is_own = row >= ice.own_tile_rows().begin && row < ice.own_tile_rows().end;
  std::int64_t owner = row / patches.side * patches.skip % patches.owners;
  std::int64_t into_patch = 0;
  for (std::int64_t col = 0; col < ice.tiles.cols(); ++col) {
    Tile& tile = tiles[col];
    tile.live = nullptr;
    tile.owner = is_own ? static_cast<std::uint16_t>(owner) : kAnotherBand;
    tile.finished = tile.is_sea();
    found.ice_tiles += tile.is_sea() ? 0 : 1;
    found.twice_the_heights += tile.lowest + tile.highest;
    found.highest = std::max<Year>(found.highest, tile.highest);
    if (!ice.wants_field()) {
      ice.traces.at(row, col) = tile.is_sea() ? kSeaTrace : kIceTrace;
    } else if (tile.is_sea() && is_own) {
      ice.write(kZeros, 0, {row, col});
    }
    if (++into_patch < patches.side) continue;
    into_patch = 0;
    owner = owner + 1 == patches.owners ? 0 : owner + 1;
  }
}

void survey_tile_rows(TiledIce& ice, Share rows, Findings& found) {
  if (ice.wants_field()) {
    for (std::int64_t row = rows.begin; row < rows.end; ++row) survey_tile_row(ice, row, nullptr, found);
    return flush_field();
  }
  const std::int64_t words = divide_up(ice.grid.cols(), kWordBits);
  Buffer<Word> bits(kSide * words);
  const auto ice_in_row = [&](std::int64_t row) {
    if (row % kSide == 0) survey_tile_row(ice, row / kSide, bits.data(), found);
    return std::span(&bits[row % kSide * words], words);
  };
  found.pieces = label_rows({rows.begin * kSide, std::min(rows.end * kSide, ice.grid.rows())}, ice_in_row);
}

void list_coast(const PerTile<Tile>& tiles, Share rows, std::vector<Point>& coast) {
  for (std::int64_t row = rows.begin; row < rows.end; ++row) {
    const Tile* above = &tiles.at(row - 1, 0);
    const Tile* here = &tiles.at(row, 0);
    const Tile* below = &tiles.at(row + 1, 0);
    for (std::int64_t col = 0; col < tiles.cols(); ++col) {
      if (here[col].is_sea()) continue;
      if (here[col].lowest == 0 || above[col].is_sea() || below[col].is_sea() || here[col - 1].is_sea() ||
          here[col + 1].is_sea()) {
        coast.push_back({row, col});
      }
    }
  }
}

}  // namespace

TiledIce::TiledIce(const Band& band, const RunContext& context, Patches owned, Arena& arena, Team& team)
    : grid(band.grid),
      own_rows(band.own_rows),
      patches(owned),
      field(context.wants_field() ? context.field.data() : nullptr),
      tiles(grid.shape(), kSeaTile, arena) {
  if (!wants_field()) traces = PerTile<Trace>(grid.shape(), kSeaTrace, arena);
  std::vector<Findings> findings(team.max_parts());
  team.split_pass(tiles.rows(), kSide * grid.cols(),
                  [&](Share rows, std::int64_t part) { survey_tile_rows(*this, rows, findings[part]); });
  team.split_pass(tiles.rows(), kSide * grid.cols(),
                  [&](Share rows, std::int64_t part) { list_coast(tiles, rows, findings[part].coast); });
  std::int64_t ice_tiles = 0;
  std::int64_t twice_the_heights = 0;
  for (const Findings& found : findings) {
    pieces = join_components(pieces, found.pieces);
    highest = std::max(highest, found.highest);
    coast.insert(coast.end(), found.coast.begin(), found.coast.end());
    ice_tiles += found.ice_tiles;
    twice_the_heights += found.twice_the_heights;
  }
  if (ice_tiles > 0) pace = static_cast<Year>(divide_up(twice_the_heights, 2 * ice_tiles));
}

}  // namespace gridfront::iceberg::tilesweep

// Some bit planes of every tile. A tile's block is its planes one after another, 48 words each.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "common/buffer.hpp"
#include "common/tiles/tile_map.hpp"

namespace gridfront {

inline constexpr int kMaxPlanes = 8;

// The one block that all empty tiles share, the rim included.
alignas(64) inline constexpr std::array<Word, kMaxPlanes * kTileSide> kEmptyBlock{};

// A layer has two blocks for each tile and two tables that point to them. A round reads through
// one table and stages its results in the other, so threads need no locks and nothing is copied back.
// A tile staged in one round must be staged in the next as well, which brings the two tables level again.
class TileLayer {
 public:
  TileLayer(const TileMap& map, int planes);

  const TileMap& map() const { return map_; }
  int planes() const { return planes_; }

  const Word* block(Tile tile) const { return shown_[tile]; }
  bool is_empty(Tile tile) const { return block(tile) == kEmptyBlock.data(); }

  Neighbourhood not_empty_around(Tile centre) const {
    Neighbourhood tiles = 0;
    for (int i = 0; i < 9; ++i) {
      tiles |= static_cast<unsigned>(!is_empty(centre + (i / 3 - 1) * map_.stride() + i % 3 - 1)) << i;
    }
    return tiles;
  }

  // Room for a tile's next block.
  Word* spare(Tile tile) {
    Word* first = storage_.data() + (tile - map_.at(0, 0)) * planes_ * kTileSide;
    return block(tile) == first ? first + words_per_copy_ : first;
  }

  // Shows a block at once. Not during a round.
  void show(Tile tile, const Word* block) { shown_[tile] = staged_[tile] = block; }
  void show_unless_empty(Tile tile, const Word* block) {
    show(tile,
         std::equal(block, block + planes_ * kTileSide, kEmptyBlock.data()) ? kEmptyBlock.data() : block);
  }

  void stage(Tile tile, const Word* block) { staged_[tile] = block; }
  void show_staged() { shown_.swap(staged_); }

 private:
  TileMap map_;
  int planes_;
  std::int64_t words_per_copy_;
  Buffer<Word> storage_;
  std::vector<const Word*> shown_;
  std::vector<const Word*> staged_;
};

}  // namespace gridfront

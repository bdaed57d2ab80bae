#include "common/tiles/tile_layer.hpp"

#include "wording/text.hpp"

namespace gridfront {

TileLayer::TileLayer(const TileMap& map, int planes)
    : map_(map), planes_(planes), words_per_copy_(map.rows() * map.stride() * planes * kTileSide) {
  const std::int64_t words = 2 * words_per_copy_;
  require_memory(static_cast<double>(words) * sizeof(Word), "tiling a " + to_string(map.shape()) + " grid");
  storage_ = Buffer<Word>(words);
  shown_.assign(map.count_with_rim(), kEmptyBlock.data());
  staged_ = shown_;
}

}  // namespace gridfront

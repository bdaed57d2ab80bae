#include "common/tiles/tile_wave.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "wording/text.hpp"

namespace gridfront {

TileLayer::TileLayer(const TileMap& map) : map_(map), words_per_copy_(map.rows() * map.stride() * kTileSide) {
  const std::int64_t words = 2 * words_per_copy_;
  require_memory(static_cast<double>(words) * sizeof(Word), "tiling a " + to_string(map.shape()) + " grid");
  storage_ = Buffer<Word>(words);
  shown_.assign(map.count_with_rim(), kEmptyBlock.data());
  staged_ = shown_;
}

void Balance::plan(std::int64_t count, std::int64_t parts) {
  const double total = std::accumulate(speeds_.begin(), speeds_.begin() + parts, 0.0);
  double so_far = 0;
  std::int64_t begin = 0;
  for (std::int64_t part = 0; part < parts; ++part) {
    so_far += speeds_[part];
    const std::int64_t end =
        part + 1 == parts ? count : std::llround(static_cast<double>(count) * so_far / total);
    timings_[part].share = {begin, end};
    begin = end;
  }
}

void Balance::learn(std::int64_t parts) {
  // Small steps, since every tile that changes hands has to cross between two caches.
  constexpr double kGain = 0.05;
  constexpr double kLeastSpeed = 0.4;
  constexpr double kMostSpeed = 2.5;
  double mean = 0;
  for (const Timing& timing : std::span(timings_).first(parts))
    mean += timing.seconds / static_cast<double>(parts);
  if (mean <= 0) return;
  for (std::int64_t part = 0; part < parts; ++part) {
    const double early = std::clamp(1 - timings_[part].seconds / mean, -0.5, 0.5);
    speeds_[part] = std::clamp(speeds_[part] * (1 + kGain * early), kLeastSpeed, kMostSpeed);
  }
}

TileWave::TileWave(Shape shape, Share own_rows, Team& team)
    : team_(team),
      state_(TileMap(shape)),
      own_tile_rows_{own_rows.begin / kTileSide, divide_up(own_rows.end, kTileSide)},
      own_tiles_{map().at(own_tile_rows_.begin, 0), map().at(own_tile_rows_.end, 0)},
      balance_(team.max_parts()) {
  for (std::int64_t part = 0; part < team.max_parts(); ++part) woken_.emplace_back(map());
}

bool TileWave::own_tiles_are_empty() const {
  for (Tile tile = own_tiles_.begin; tile < own_tiles_.end; ++tile) {
    if (!state_.is_empty(tile)) return false;
  }
  return true;
}

void TileWave::end_round() {
  state_.show_staged();
  backwards_ = !backwards_;
  list_woken_tiles();
}

void TileWave::wake_around(std::span<const Tile> tiles) {
  for (const Tile tile : active_) woken_.front().insert(tile, kCentreTile);
  for (const Tile tile : tiles) woken_.front().insert(tile, state_.not_empty_around(tile) | kCentreTile);
  list_woken_tiles();
}

void TileWave::refresh_ghosts(OtherBands& others) {
  static_assert(kGhostRows == kTileSide);
  const auto [first, end] = own_tile_rows_;
  Borders<Word> sent;
  if (first > 0) sent[0] = export_row(first);
  if (end < map().rows()) sent[1] = export_row(end - 1);
  Borders<Word> received = sent;
  others.exchange(sent, received);
  if (first > 0) import_row(first - 1, received[0]);
  if (end < map().rows()) import_row(end, received[1]);
}

std::vector<Word> TileWave::export_row(std::int64_t tile_row) const {
  std::vector<Word> blocks;
  blocks.reserve(map().cols() * kTileSide);
  for (std::int64_t col = 0; col < map().cols(); ++col) {
    const Word* block = state_.block(map().at(tile_row, col));
    blocks.insert(blocks.end(), block, block + kTileSide);
  }
  return blocks;
}

void TileWave::import_row(std::int64_t tile_row, std::span<const Word> blocks) {
  std::vector<Tile> changed;
  for (std::int64_t col = 0; col < map().cols(); ++col) {
    const Tile tile = map().at(tile_row, col);
    const std::span<const Word> block = blocks.subspan(col * kTileSide, kTileSide);
    if (std::equal(block.begin(), block.end(), state_.block(tile))) continue;
    Word* copy = state_.spare(tile);
    std::copy(block.begin(), block.end(), copy);
    state_.show_unless_empty(tile, copy);
    changed.push_back(tile);
  }
  wake_around(changed);
}

void TileWave::list_woken_tiles() {
  for (; parts_used_ > 1; --parts_used_) woken_.front().take(woken_[parts_used_ - 1]);
  active_.clear();
  woken_.front().drain([&](Tile tile) { active_.push_back(tile); });
}

}  // namespace gridfront

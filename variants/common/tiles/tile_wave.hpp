// Runs a front over tiles in rounds of several steps, advancing only the tiles that the front can reach.
//
// The state is a layer whose bits only ever go out (unripe tomatoes, ice), so an empty tile is done for good.
// In a round each thread takes a run of the active tiles, stages their new blocks and notes in a set
// of its own which tiles to wake. All that is left for one thread to do between rounds is to merge the sets.
#pragma once

#include <span>
#include <vector>

#include "common/tiles/balance.hpp"
#include "common/tiles/tile_layer.hpp"
#include "common/tiles/tile_set.hpp"
#include "parallel/team.hpp"

namespace gridfront {

// One thread's part of a round.
struct Stint {
  std::span<const Tile> tiles;
  bool backwards;  // every other round, so that it starts on the tiles that are still in the cache
  TileSet& woken;
};

// Stages what a round wrote to a tile's spare block, and wakes the tiles that its front reaches.
inline void stage_tile(TileLayer& state, Tile tile, bool changed, bool emptied, Word reached,
                       TileSet& woken) {
  const Word* changed_block = emptied ? kEmptyBlock.data() : state.spare(tile);
  state.stage(tile, changed ? changed_block : state.block(tile));
  woken.insert(tile, (reached & state.not_empty_around(tile)) | (changed ? kCentreTile : 0));
}

class TileWave {
 public:
  // `own_rows` are rows of cells; the tiles outside them are ghosts of a neighbouring band's.
  TileWave(Shape shape, Share own_rows, int planes, Team& team);

  const TileMap& map() const { return state_.map(); }
  TileLayer& state() { return state_; }
  const TileLayer& state() const { return state_; }

  Share own_tile_rows() const { return own_tile_rows_; }
  bool owns(Tile tile) const { return tile >= own_tiles_.begin && tile < own_tiles_.end; }
  bool own_tiles_are_empty() const;

  // The tiles that the next round advances, in order.
  std::span<const Tile> active() const { return active_; }

  // Calls fill_row(tile row, tiles to wake) for each row of tiles, to show their first blocks.
  template <class FillRow>
  void fill(const FillRow& fill_row) {
    parts_used_ =
        team_.split_pass(map().rows(), map().cols() * kTileCells, [&](Share rows, std::int64_t part) {
          for (std::int64_t row = rows.begin; row < rows.end; ++row) fill_row(row, woken_[part]);
        });
    list_woken_tiles();
  }

  // Calls advance(stint, part) on shares of the active tiles, and returns the number of parts.
  // Nothing shows until end_round(), so a round may be run again with fewer steps.
  template <class Advance>
  std::int64_t run_round(std::int64_t grain, const Advance& advance) {
    const std::int64_t parts = team_.parts_for(std::ssize(active_), grain);
    const auto advance_share = [&](Share share, std::int64_t part) {
      const std::span<const Tile> tiles = active().subspan(share.begin, share.end - share.begin);
      advance(Stint{tiles, backwards_, woken_[part]}, part);
    };
    if (parts == 1) {
      advance_share({0, std::ssize(active_)}, 0);
      return parts;
    }
    balance_.plan(std::ssize(active_), parts);
    team_.for_each(parts, [&](std::int64_t part) {
      balance_.run(part, [&](Share share) { advance_share(share, part); });
    });
    balance_.learn(parts);
    parts_used_ = std::max(parts_used_, parts);
    return parts;
  }
  void end_round();

  // Between rounds: makes a tile and its neighbours active.
  void wake_around(std::span<const Tile> tiles);

  // Between rounds: a row of tiles' blocks, for a neighbouring band, and the same from one.
  std::vector<Word> export_row(std::int64_t tile_row) const;
  void import_row(std::int64_t tile_row, std::span<const Word> blocks);

 private:
  void list_woken_tiles();

  Team& team_;
  TileLayer state_;
  Share own_tile_rows_;
  Share own_tiles_;
  std::vector<TileSet> woken_;
  std::int64_t parts_used_ = 1;
  std::vector<Tile> active_;
  Balance balance_;
  bool backwards_ = false;
};

}  // namespace gridfront

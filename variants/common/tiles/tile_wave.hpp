// Runs a front over tiles in rounds of several steps, advancing only the tiles that the front can reach.
//
// The state is a layer whose bits only ever go out (unripe tomatoes), so an empty tile is done for good.
// In a round each thread takes a run of the active tiles, stages their new blocks and notes in a set
// of its own which tiles to wake. All that is left for one thread to do between rounds is to merge the sets.
#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <span>
#include <utility>
#include <vector>

#include "common/band.hpp"
#include "common/buffer.hpp"
#include "common/tiles/tile_map.hpp"
#include "gridfront/parallel.hpp"
#include "parallel/team.hpp"

namespace gridfront {

// The one block that all empty tiles share, the rim included.
alignas(64) inline constexpr std::array<Word, kTileSide> kEmptyBlock{};

// A bit for each cell. A tile's block is 48 words.
//
// A layer has two blocks for each tile and two tables that point to them. A round reads through
// one table and stages its results in the other, so threads need no locks and nothing is copied back.
// A tile staged in one round must be staged in the next as well, which brings the two tables level again.
class TileLayer {
 public:
  explicit TileLayer(const TileMap& map);

  const TileMap& map() const { return map_; }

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
    Word* first = storage_.data() + (tile - map_.at(0, 0)) * kTileSide;
    return block(tile) == first ? first + words_per_copy_ : first;
  }

  // Shows a block at once. Not during a round.
  void show(Tile tile, const Word* block) { shown_[tile] = staged_[tile] = block; }
  void show_unless_empty(Tile tile, const Word* block) {
    show(tile, std::equal(block, block + kTileSide, kEmptyBlock.data()) ? kEmptyBlock.data() : block);
  }

  void stage(Tile tile, const Word* block) { staged_[tile] = block; }
  void show_staged() { shown_.swap(staged_); }

 private:
  TileMap map_;
  std::int64_t words_per_copy_;
  Buffer<Word> storage_;
  std::vector<const Word*> shown_;
  std::vector<const Word*> staged_;
};

// A set of tiles as a bitmap, with a second one over its words so that listing few tiles of many is quick.
class TileSet {
 public:
  explicit TileSet(const TileMap& map)
      : stride_(map.stride()),
        words_(whole_cache_lines(map.count_with_rim() + kWordBits), 0),
        used_words_(whole_cache_lines(words_.size() + kWordBits), 0) {}

  void insert(Tile centre, Neighbourhood tiles) {
    for (int row = 0; row < 3; ++row) {
      const Tile first = centre + (row - 1) * stride_ - 1;
      const Word three = tiles >> (3 * row) & 0b111;
      const int shift = static_cast<int>(first & 63);
      add_word(first >> 6, three << shift);
      if (shift > kWordBits - 3) [[unlikely]]
        add_word((first >> 6) + 1, three >> (kWordBits - shift));
    }
  }

  // Moves the tiles of `other` into this set.
  void take(TileSet& other) {
    other.drain_words([&](std::int64_t index, Word tiles) { add_word(index, tiles); });
  }

  // Empties the set, visiting its tiles in order.
  template <class Visit>
  void drain(const Visit& visit) {
    drain_words([&](std::int64_t index, Word tiles) {
      for_each_bit(tiles, [&](int bit) { visit(index * kWordBits + bit); });
    });
  }

 private:
  // The words for so many bits, rounded up so that two threads' sets never share a line.
  static std::int64_t whole_cache_lines(std::int64_t bits) { return divide_up(bits, 8 * kWordBits) * 8; }

  void add_word(std::int64_t index, Word tiles) {
    words_[index] |= tiles;
    used_words_[index >> 6] |= Word{1} << (index & 63);
  }

  template <class Visit>
  void drain_words(const Visit& visit) {
    for (std::int64_t group = 0; group < used_words_.size(); ++group) {
      if (used_words_[group] == 0) continue;
      for_each_bit(std::exchange(used_words_[group], 0), [&](int bit) {
        const std::int64_t index = group * kWordBits + bit;
        visit(index, std::exchange(words_[index], 0));
      });
    }
  }

  std::int64_t stride_;
  Buffer<Word> words_;
  Buffer<Word> used_words_;
};

// Shares of a loop that follow each thread's speed.
//
// Cores differ: one has a busy sibling, another is a slower kind. Stealing work would even that out, but at
// the price of a contended cache line for every few tiles. Speeds change slowly, so the last rounds' times
// predict the next one's well enough.
class Balance {
 public:
  explicit Balance(std::int64_t max_parts) : speeds_(max_parts, 1.0), timings_(max_parts) {}

  // Cuts 0..count into `parts` shares.
  void plan(std::int64_t count, std::int64_t parts);

  // Calls body(share) on the part's share, and times it.
  template <class Body>
  void run(std::int64_t part, const Body& body) {
    const auto start = std::chrono::steady_clock::now();
    body(timings_[part].share);
    timings_[part].seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  }

  // Once all of the planned parts have run.
  void learn(std::int64_t parts);

 private:
  struct alignas(64) Timing {
    Share share;
    double seconds = 0;
  };

  std::vector<double> speeds_;  // relative; about 1
  std::vector<Timing> timings_;
};

// One thread's part of a round.
struct TileShare {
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
  TileWave(Shape shape, Share own_rows, Team& team);

  const TileMap& map() const { return state_.map(); }
  TileLayer& state() { return state_; }
  const TileLayer& state() const { return state_; }

  Share own_tile_rows() const { return own_tile_rows_; }
  bool owns(Tile tile) const { return tile >= own_tiles_.begin && tile < own_tiles_.end; }
  bool has_ghosts() const { return own_tile_rows_.end - own_tile_rows_.begin < map().rows(); }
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

  // Calls advance(share, part) on shares of the active tiles, and returns the number of parts.
  // Nothing shows until end_round().
  template <class Advance>
  std::int64_t run_round(std::int64_t grain, const Advance& advance) {
    const std::int64_t parts = team_.parts_for(std::ssize(active_), grain);
    const auto advance_share = [&](Share share, std::int64_t part) {
      const std::span<const Tile> tiles = active().subspan(share.begin, share.end - share.begin);
      advance(TileShare{tiles, backwards_, woken_[part]}, part);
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

  // Between rounds: replaces the ghost tiles with their owners' copies.
  void refresh_ghosts(OtherBands& others);

 private:
  void wake_around(std::span<const Tile> tiles);
  std::vector<Word> export_row(std::int64_t tile_row) const;
  void import_row(std::int64_t tile_row, std::span<const Word> blocks);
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

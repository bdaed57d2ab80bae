// What `settle` keeps of each tile of 16 x 16 cells: its walls, and the days at its doors.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <limits>
#include <span>

#include "common/bits/bit_strips.hpp"
#include "gridfront/parallel.hpp"
#include "tomato/make_room.hpp"

namespace gridfront::tomato::settle {

inline constexpr int kSide = kBlockSide;
inline constexpr int kCells = kSide * kSide;

// A tile's cells as bits. A word is a column, and its lowest bit the top row.
struct alignas(32) Columns {
  std::array<std::uint16_t, kSide> words;
};

// The 64 places along a tile's sides are numbered 16 * side + position, from the left or from the top, and a
// Word is a set of them. A door is a place with a tomato that faces another in the next tile.
enum Side { kTop, kBottom, kLeft, kRight };
inline constexpr int kSides = 4;
inline constexpr int kPlaces = kSides * kSide;

constexpr int opposite(int side) { return side ^ 1; }
constexpr Word on_side(Word positions, int side) { return positions << (side * kSide); }
constexpr Word positions_on(int side, Word places) { return places >> (side * kSide) & low_bits(kSide); }

using Day = std::int32_t;
inline constexpr Day kNotYet = std::numeric_limits<Day>::max() - 1024;  // with room to add a tile's days
inline constexpr Day kNoDoor = -1;                                      // so that no day improves on it

// The earliest day known for each place.
struct alignas(64) DoorDays {
  Day* side(int which) { return &days[which * kSide]; }
  const Day* side(int which) const { return &days[which * kSide]; }

  std::array<Day, kPlaces> days;
};

// What a tile has so far.
enum class TileStage : std::uint8_t {
  untouched,
  called,     // its DoorDays are set up
  recorded,   // and a TileRecord holds all its floods
  scattered,  // its floods lie too many days apart for a record
};

struct alignas(64) TileState {
  Columns tomatoes;
  Word doors;
  Word entrances;  // the doors that a flood must start from, since their day came from outside
  Word waiting;    // those of them from which the tile has not been flooded yet
  Day due;         // the earliest day of these; 0 while the tile's own sources wait, and else kNotYet
  bool has_sources;
  bool is_clear;  // no wall, no source, and a door in every place
  TileStage stage;
};

// For task `answer`, what spares most tiles a last flood.
struct TileProgress {
  Columns unripe;
  Day ripe_by;  // no cell that has ripened is later
};

// A byte for each cell. Word c of rows[r] has column c of row r in its low byte, and of row r + 8 in its
// high.
using CellBytes = std::array<Columns, kSide / 2>;

// For task `field`, the days of a tile's cells, counted from `first_day`.
struct TileRecord {
  static constexpr int kWallByte = 254;
  static constexpr int kUnripeByte = 255;

  CellBytes bytes;
  Day first_day;
};

// A tile to flood, and the day on which it was due.
struct Visit {
  std::int64_t tile = 0;
  Day day = 0;
};

// Tiles are numbered in reading order. Nothing is initialised until they are packed.
struct Board {
  Board(const Grid& cells, Task task);

  static double bytes_for(Shape shape, Task task);

  std::int64_t size() const { return rows * cols; }
  Point origin(std::int64_t tile) const { return {tile / cols * kSide, tile % cols * kSide}; }

  const Grid& grid;
  std::int64_t rows;
  std::int64_t cols;
  std::array<std::int64_t, kSides> steps;  // from a tile to the one beyond each side
  Buffer<TileState> tiles;
  Buffer<DoorDays> days;
  Buffer<TileProgress> progress;  // empty for task `field`
  Buffer<TileRecord> records;     // empty for task `answer`, and in a narrow strip
};

// One thread's tiles to visit, roughly in the order of their days.
//
// There are only two lists: the visits of the next few days, which are made first come, first served, and all
// later ones. A flood calls its neighbours at most some 250 days ahead, so few visits are passed over often.
class VisitQueue {
 public:
  // Starts again with those of the `visits` that go to these `tiles`, to be made in buckets of so many days,
  // as far as day `horizon`.
  void reset(std::span<const Visit> visits, Share tiles, Day bucket_days, Day horizon) {
    later_.clear();
    for (const Visit& visit : visits) {
      if (visit.tile >= tiles.begin && visit.tile < tiles.end) later_.push_back(visit);
    }
    soon_.clear();
    next_ = 0;
    bucket_days_ = bucket_days;
    horizon_ = horizon;
  }

  void add(Visit visit) { (visit.day < bucket_end_ ? soon_ : later_).push_back(visit); }

  // Whether a visit is left before the horizon.
  bool has_next() { return next_ < soon_.size() || open_next_bucket(); }
  Visit take() { return soon_[next_++]; }

  // Right after take(): the tile that will come next, or else the one just taken.
  std::int64_t upcoming() const { return soon_[std::min(next_, soon_.size() - 1)].tile; }

  void return_the_rest(CheckedList<Visit>& pile) const {
    pile.insert(pile.end(), soon_.begin() + static_cast<std::ptrdiff_t>(next_), soon_.end());
    pile.insert(pile.end(), later_.begin(), later_.end());
  }

 private:
  bool open_next_bucket();

  CheckedList<Visit> soon_;
  CheckedList<Visit> later_;
  std::size_t next_ = 0;
  Day bucket_days_ = 1;
  Day bucket_end_ = 0;
  Day horizon_ = 0;
};

inline Day first_day_of(std::span<const Visit> visits) {
  Day first = kNotYet;
  for (const Visit& visit : visits) first = std::min(first, visit.day);
  return first;
}

// The days of the cells that face a side of a tile.
struct Offer {
  alignas(32) std::array<Day, kSide + 1> days;  // the last is read, but never used
  int side;
  std::int64_t tile;
};

// The cells that join a flood on each of its steps. A flood leaves it empty.
using Arrivals = std::array<Columns, 256>;

// One thread's part of a round.
struct alignas(128) ThreadWork {
  VisitQueue queue;
  Share territory;                // the tiles that it may touch
  std::int64_t least_visits = 0;  // before it heeds the end of the round
  std::int64_t most_visits = 0;
  Arrivals arrivals{};
  // What it has done.
  std::int64_t visits = 0;
  Day today = 0;
  CheckedList<Offer> offers;  // to tiles beyond its territory
};

// The SIMD loops.
struct SettleOps {
  // Packs a row of tiles, and lists those with a source.
  void (*pack_tile_row)(Board& board, std::int64_t tile_row, CheckedList<Visit>& first_visits);

  // Makes the visits of the thread's queue, and those that they lead to.
  void (*make_visits)(Board& board, ThreadWork& work, const std::atomic<bool>& is_over);

  // Takes those of the offers that go to the thread's territory, and queues the visits that they call for.
  void (*take_offers)(Board& board, std::span<const Offer> offers, ThreadWork& work);

  // The rest need a board on which no visit is left.
  void (*write_tiles)(const Board& board, Share tiles, std::span<std::int32_t> field);

  // The last day of these tiles. Empty where a tomato stays unripe.
  Answer (*last_day_of)(const Board& board, Share tiles);
};

// For the best instruction set.
const SettleOps& settle_ops();

}  // namespace gridfront::tomato::settle

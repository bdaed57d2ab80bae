// What `settle` keeps of each tile of 16 x 16 cells: its walls, and the days at its doors.
#pragma once

#include <array>
#include <limits>

#include "common/bits/bit_strips.hpp"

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
enum class Stage : std::uint8_t {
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
  Stage stage;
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

}  // namespace gridfront::tomato::settle

// What a sweep knows of each tile.
//
// Years are stored modulo 2^16. Neighbours differ by at most the greatest height, so all the years in and
// round a tile lie within kSpanInHeights heights of each other, and any one of them tells what the others
// stand for.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <limits>
#include <memory_resource>
#include <span>

#include "common/bits/word.hpp"
#include "gridfront/grid.hpp"

namespace gridfront::iceberg::tilesweep {

using Year = std::int32_t;
using ShortYear = std::uint16_t;
inline constexpr Year kNever = std::numeric_limits<Year>::max();

inline constexpr int kSide = 16;
inline constexpr int kSpanInHeights = 2 * kSide + 2;

// Opposite sides differ in the lowest bit.
enum Side { kTop, kBottom, kLeft, kRight };
inline constexpr int kSides = 4;

using Line = std::array<ShortYear, kSide>;  // from the left, or from the top

struct alignas(64) TileYears {
  std::array<Line, kSide> rows;
};

// One side of a tile, in one cache line.
struct Seam {
  Line edge;  // the tile's own outermost years
  Line halo;  // those just beyond, as the neighbour last sent them
};

// A tile from the time that the sea comes near until its years are final. Until then they are upper bounds.
struct alignas(64) LiveTile {
  std::array<Seam, kSides> seams;
  TileYears* years;  // null before the first visit
  LiveTile* next;    // in the queue
  LiveTile** link;   // what points to it there; null where it is not queued
  std::int32_t row;  // in tiles
  std::int32_t col;
  Year first;                     // no year in the tile or its halo is earlier
  Year last;                      // no year in the tile is later
  Year due;                       // the first year that a visit could change
  std::array<Year, kSides> news;  // the first year that has fallen beyond each side since the last visit
  std::uint8_t lowest;            // height
  std::uint8_t highest;
  bool in_batch;

  Point origin() const { return {std::int64_t{row} * kSide, std::int64_t{col} * kSide}; }
};

struct Tile {
  LiveTile* live;
  std::uint16_t owner;  // the only thread that may touch `live` and `finished`
  std::uint8_t lowest;  // height; what lies beyond the grid is sea
  std::uint8_t highest;
  bool finished;

  bool is_sea() const { return highest == 0; }
};

// What task `answer` needs of other tiles than the one at hand.
struct Trace {
  std::array<Year, 4> corners;  // in reading order; any thread may read them, through std::atomic_ref
  const TileYears* years;  // null before the first visit; they outlast the tile only while there are lakes
};

// A cell whose melting changes the Euler number.
struct CriticalCell {
  Year year;
  std::int32_t row;
  std::int32_t col;
  std::uint8_t later;  // which of the eight cells round it melt after it; bit 0 is north, then clockwise
};

inline constexpr std::array<Point, 8> kClockwise{
    {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};

// One item for each tile, inside a rim of one tile.
template <class T>
class PerTile {
 public:
  PerTile() = default;
  PerTile(Shape cells, const T& rim, std::pmr::memory_resource& arena)
      : rows_(divide_up(cells.rows, kSide)),
        cols_(divide_up(cells.cols, kSide)),
        items_(static_cast<T*>(arena.allocate(((rows_ + 2) * (cols_ + 1) + 1) * sizeof(T)))) {
    std::fill_n(&at(-1, -1), cols_ + 2, rim);
    std::fill_n(&at(rows_, 0), cols_ + 1, rim);
    for (std::int64_t row = 0; row < rows_; ++row) at(row, cols_) = rim;
  }

  std::int64_t rows() const { return rows_; }
  std::int64_t cols() const { return cols_; }
  T& at(std::int64_t row, std::int64_t col) { return items_[(row + 1) * (cols_ + 1) + col + 1]; }
  const T& at(std::int64_t row, std::int64_t col) const { return items_[(row + 1) * (cols_ + 1) + col + 1]; }

  // From an item to the one beyond each of its sides.
  std::array<std::int64_t, kSides> steps() const { return {-cols_ - 1, cols_ + 1, -1, 1}; }

 private:
  std::int64_t rows_ = 0;
  std::int64_t cols_ = 0;
  T* items_ = nullptr;  // one column serves as the rim on the right and on the left
};

inline constexpr std::array<Point, kSides> kBeyondSide{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

// Memory that will soon be needed. A burst of prefetches would stall, so a sweep spreads them out.
class Prefetches {
 public:
  static constexpr std::size_t kCapacity = 1024;  // a batch adds at most 40 lines for each of its 16 tiles

  void add(const void* line) { lines_[size_++] = line; }

  template <class T>
  void add_whole(const T& item) {
    constexpr std::size_t kCacheLine = 64;
    for (std::size_t byte = 0; byte < sizeof item; byte += kCacheLine)
      add(reinterpret_cast<const char*>(&item) + byte);
  }

  // Up to `count` lines that have not been taken yet.
  std::span<const void* const> take(std::size_t count) {
    count = std::min(count, size_ - taken_);
    taken_ += count;
    return {lines_.data() + taken_ - count, count};
  }

  // Issues what is left.
  void flush() {
    for (const void* line : take(kCapacity)) prefetch(line);
    size_ = taken_ = 0;
  }

  // GCC drops a call to a function that only prefetches, unless it is inlined first.
  [[gnu::always_inline]] static void prefetch(const void* line) { __builtin_prefetch(line, 0, 2); }

 private:
  std::array<const void*, kCapacity> lines_;
  std::size_t size_ = 0;
  std::size_t taken_ = 0;
};

// --- All that a sweep does with vectors.

// The way that a sweep runs, as bits; with neither, it runs down and to the right.
inline constexpr int kLeftwards = 1;
inline constexpr int kUpwards = 2;
inline constexpr int kDirections = 4;

// Tiles to be swept together.
struct Batch {
  static constexpr int kMostTiles = 16;

  std::array<LiveTile*, kMostTiles> tiles{};
  int size = 0;
  int direction = 0;
  bool is_untouched = false;  // whether the tiles are all ice, and their years have not been written yet
};

struct VisitPlan {
  const Grid& grid;
  Year span;  // no true year is so long after a tile's `first`
  Prefetches& prefetches;
};

struct YearRange {
  Year begin = 0;
  Year end = 0;
};

using Corners = std::array<Year, 4>;  // the years diagonally beyond a tile's corners, in reading order
using CriticalCells = std::pmr::deque<CriticalCell>;  // a vector would leave its old copies in the arena

struct TileOps {
  // Sets the lowest and highest heights of a row of tiles. Unless `ice` is null, it gets the rows as bits.
  void (*survey)(const Grid& grid, std::int64_t tile_row, Tile* tiles, Word* ice);

  // Lowers the tiles' years, and sets their edges, `last` and `due`. Returns the number of sweeps.
  int (*visit)(const Batch& batch, const VisitPlan& plan);

  // Takes a neighbour's edge into the halo. Returns the first year that fell and could melt the cell beside
  // it sooner, or kNever. All these years lie within 2^15 of `now`.
  Year (*lower_halo)(LiveTile& tile, int side, const Line& edge, Year now);

  // Whether the years rise or fall strictly along one axis, so that no cell is critical. They must be final,
  // and so must those round the tile.
  bool (*is_slope)(const LiveTile& tile, const Corners& corners);

  // Appends the critical cells of these years, which must be final.
  void (*list_critical)(const LiveTile& tile, const Corners& corners, YearRange years, CriticalCells& cells);

  // Writes the years of the tile whose first cell is `origin`, none of which is before `first`.
  void (*write)(const TileYears& years, Year first, Point origin, Shape shape, std::int32_t* field);
};

// For the best instruction set.
const TileOps& tile_ops();

// A thread calls this after `write`, before another may read the field.
void flush_field();

}  // namespace gridfront::iceberg::tilesweep

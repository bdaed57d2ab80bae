// The loops of a rule's `tiles` that have the rule inlined. common/rule/tiles.cpp has the method.
//
// They use the compilers' vector extensions and not Highway, since `?:` works on those, and since a rule that
// is written once in a user's file cannot be compiled again for each of Highway's targets.
#pragma once

#include <array>
#include <cstring>

#include "gridfront/rule.hpp"

namespace gridfront::detail {

template <class Lane, std::size_t Bytes>
struct VectorOf {
  using Type [[gnu::vector_size(Bytes)]] = Lane;
};
template <class Lane, std::size_t Bytes>
using Vector = typename VectorOf<Lane, Bytes>::Type;

template <class V>
[[gnu::always_inline]] inline V load_vector(const void* from) {
  V vector;
  std::memcpy(&vector, from, sizeof(V));
  return vector;
}

// A window is a tile with the ring of cells around it, row after row.
inline constexpr int kTileSide = 16;
inline constexpr int kTileCells = kTileSide * kTileSide;
inline constexpr int kWindowSide = kTileSide + 2;
inline constexpr int kWindowCells = kWindowSide * kWindowSide;

constexpr int in_window(int row, int col) { return (row + 1) * kWindowSide + col + 1; }
constexpr int window_step(std::size_t k) {
  return static_cast<int>(kNeighbourOffsets[k].row * kWindowSide + kNeighbourOffsets[k].col);
}

// "Never" in a lane. Only earlier neighbours count, so any late time will do, and a rule can add up four.
template <class Lane>
inline constexpr Lane kLaneNever = static_cast<Lane>(sizeof(Lane) == 2 ? 16'000 : 1'000'000'000);
template <class Lane>
inline constexpr Lane kLaneWall = kLaneNever<Lane> + 1;

// Tiles leave later times to the queue. Then no step of a rule reaches "never" by accident.
inline constexpr std::uint32_t kLatestInLanes = 1 << 29;

// The order of a sweep from each of the four corners. It goes in slanted waves, in which no cell is the
// neighbour of the one before it, so the processor can work on several at once.
template <int Neighbourhood>
inline constexpr auto kSweepOrders = [] {
  std::array<std::array<std::uint16_t, kTileCells>, 4> orders{};
  for (int wave = 0, done = 0; done < kTileCells; ++wave) {
    for (int row = 0, col = wave; row < kTileSide; ++row, col -= Neighbourhood / 4) {
      if (col < 0 || col >= kTileSide) continue;
      constexpr int kLast = kTileSide - 1;
      const std::array places{in_window(row, col), in_window(kLast - row, kLast - col),
                              in_window(row, kLast - col), in_window(kLast - row, col)};
      for (std::size_t corner = 0; corner < 4; ++corner) {
        orders[corner][done] = static_cast<std::uint16_t>(places[corner] * 4);
      }
      ++done;
    }
  }
  return orders;
}();

// Several tiles' windows, one in each lane of a vector.
struct Sweep {
  void* times = nullptr;
  const void* cells = nullptr;
  void* changed = nullptr;  // one vector, set to 0 in the lanes where no time fell
  int wall = 0;
  int corner = 0;
};

// Lowers each time to what the rule gives.
template <auto Rule, class Lane, std::size_t Bytes>
GRIDFRONT_INLINE_RULE void sweep_tiles(const Sweep& sweep) {
  using V = Vector<Lane, Bytes>;
  const V wall = V{} + static_cast<Lane>(sweep.wall);
  auto* const times = static_cast<char*>(sweep.times);
  const auto* const cells = static_cast<const char*>(sweep.cells);
  V changed{};
#pragma GCC unroll 2
  for (const std::size_t place : kSweepOrders<kNeighboursOf<Rule>>[sweep.corner]) {
    V* const time = reinterpret_cast<V*>(times + place * (Bytes / 4));
    const V* const cell = reinterpret_cast<const V*>(cells + place * (Bytes / 4));
    const V given = ask<Rule, V>(
        *cell, wall, V{} + kLaneNever<Lane>, [&](std::size_t k) { return time[window_step(k)]; },
        [&](std::size_t k) { return cell[window_step(k)]; });
    const V held = *time;
    *time = earlier(held, given | reinterpret_cast<V>(held == kLaneWall<Lane>));
    changed |= *time ^ held;
  }
  std::memcpy(sweep.changed, &changed, sizeof(V));
}

// One tile's window, with times that count from 0. A wall's is "never".
struct TileCheck {
  using Lane = std::uint32_t;

  const Lane* times = nullptr;
  const Lane* cells = nullptr;
  Lane wall = 0;
  Lane limit = 0;  // any later time is "never"
  int rows = 0;    // those within the grid
  int cols = 0;
  int first_col = 0;
};

// Whether each time is what the rule gives from the cell's earlier neighbours alone.
template <auto Rule, std::size_t Bytes>
GRIDFRONT_INLINE_RULE bool check_tile(const TileCheck& tile) {
  using Lane = TileCheck::Lane;
  using V = Vector<Lane, Bytes>;
  using Signed = Vector<std::int32_t, Bytes>;  // which x86 compares in one instruction
  constexpr int kLanes = Bytes / sizeof(Lane);
  constexpr std::array<int, 8> kLaneNumbers{0, 1, 2, 3, 4, 5, 6, 7};
  const V never = V{} + kLaneNever<Lane>;
  const V wall = V{} + tile.wall;
  const V limit = V{} + tile.limit;
  Signed wrong{};
  for (int col = 0; col < tile.cols; col += kLanes) {
    const Signed columns = load_vector<Signed>(kLaneNumbers.data()) + col;
    const Signed is_inside = (columns >= tile.first_col) & (columns < tile.cols);
    Signed right = is_inside;
    for (std::ptrdiff_t place = in_window(0, col); place < in_window(tile.rows, col); place += kWindowSide) {
      const V held = load_vector<V>(tile.times + place);
      const auto time_of = [&](std::size_t k) {
        const V other = load_vector<V>(tile.times + place + window_step(k));
        return reinterpret_cast<Signed>(other) < reinterpret_cast<Signed>(held) ? other : never;
      };
      const auto cell_of = [&](std::size_t k) { return load_vector<V>(tile.cells + place + window_step(k)); };
      const V cell = load_vector<V>(tile.cells + place);
      const V given = ask<Rule, V>(cell, wall, never, time_of, cell_of);
      right &= ((given <= limit ? given : never) == held) | (cell == wall);
    }
    wrong |= right ^ is_inside;
  }
  std::int32_t any = 0;
  for (int lane = 0; lane < kLanes; ++lane) any |= wrong[lane];
  return any == 0;
}

// The same test in 64 bits, of the cells whose time is `from` or later.
template <auto Rule>
[[gnu::flatten]] bool check_tile_exactly(const TileCheck& tile, TileCheck::Lane from, Time limit) {
  using Lane = TileCheck::Lane;
  const auto widened = [](Lane time, Lane below) { return time < below ? Time{time} : kNever; };
  for (int row = 0; row < tile.rows; ++row) {
    for (int place = in_window(row, 0); place < in_window(row, tile.cols); ++place) {
      const Lane held = tile.times[place];
      if (held < from || tile.cells[place] == tile.wall) continue;
      const auto time_of = [&](std::size_t k) { return widened(tile.times[place + window_step(k)], held); };
      const auto cell_of = [&](std::size_t k) { return tile.cells[place + window_step(k)]; };
      const Time given = ask<Rule, Time>(tile.cells[place], tile.wall, kNever, time_of, cell_of);
      if ((given <= limit ? given : kNever) != widened(held, kLaneNever<Lane>)) return false;
    }
  }
  return true;
}

// The loops for one width of vector.
struct LaneLoops {
  void (*sweep_16_bits)(const Sweep&) = nullptr;
  void (*sweep_32_bits)(const Sweep&) = nullptr;
  bool (*check)(const TileCheck&) = nullptr;
};

template <auto Rule>
struct BaselineLoops {
  template <class Lane>
  [[gnu::flatten]] static void sweep(const Sweep& work) {
    sweep_tiles<Rule, Lane, 16>(work);
  }
  [[gnu::flatten]] static bool check(const TileCheck& tile) { return check_tile<Rule, 16>(tile); }

  static constexpr LaneLoops kLoops{sweep<std::uint16_t>, sweep<std::uint32_t>, check};
};

// A build with no optimiser does not inline the rule, so it has no AVX2 loops.
template <auto Rule>
struct Avx2Loops {
#if defined(__x86_64__) && defined(__OPTIMIZE__) && !defined(__NO_INLINE__)
  template <class Lane>
  [[gnu::flatten, gnu::target("avx2")]] static void sweep(const Sweep& work) {
    sweep_tiles<Rule, Lane, 32>(work);
  }
  [[gnu::flatten, gnu::target("avx2")]] static bool check(const TileCheck& tile) {
    return check_tile<Rule, 32>(tile);
  }

  static constexpr LaneLoops kLoops{sweep<std::uint16_t>, sweep<std::uint32_t>, check};
#else
  static constexpr LaneLoops kLoops{};
#endif
};

}  // namespace gridfront::detail

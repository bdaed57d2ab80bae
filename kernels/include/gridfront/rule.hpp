// A local rule, and the checker and the reference that follow from it.
//
// A rule gives a cell's time, from 0 up, from its byte and its N neighbours, where N is 4 or 8. It is either
//
//   constexpr auto rule = []<class T>(T cell, Neighbours<N, T> around) -> T { ... };
//
// where T is Time, a vector with a cell in each lane, or the Bounds of such a lane. Or it is a plain
// function, which gets no SIMD solver:
//
//   Time rule(std::uint8_t cell, const Neighbours<N>& around);
//
// It must keep two promises:
//
//   1. Only earlier neighbours count. One whose time is the cell's own or later makes no difference.
//   2. A neighbour that comes earlier never makes the cell later.
//
// Then just one field satisfies the rule at every cell: of two that did, the earliest cell to differ would
// have the same earlier neighbours in both. So testing each cell checks a field, and visiting cells in order
// of time finds it.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <type_traits>

#include "gridfront/kernel.hpp"

// A rule takes AVX2 vectors by value, though it is not compiled for AVX2 itself. It is inlined into functions
// that are, so no such call is made. This also covers the rules of the file that includes this one.
#pragma GCC diagnostic ignored "-Wpsabi"

// Inlines a rule with all its helpers. clang's `flatten` goes only one call deep, and g++'s stops at a
// function that is `always_inline`.
#ifdef __clang__
#define GRIDFRONT_INLINE_RULE [[gnu::always_inline, gnu::flatten]] inline
#else
#define GRIDFRONT_INLINE_RULE [[gnu::flatten]] inline
#endif

namespace gridfront {

using Time = std::int64_t;

/// The time of a wall, and of a cell that is not reached yet. A rule may add to it, or divide it by up to a
/// few hundred, and the result still means "never".
inline constexpr Time kNever = Time{1} << 52;

/// Where each neighbour lies: up, left, right, down, and then the corners in reading order.
inline constexpr std::array<Point, 8> kNeighbourOffsets{
    {{-1, 0}, {0, -1}, {0, 1}, {1, 0}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};

/// std::min and std::max, for numbers and for vectors of them.
template <class T>
constexpr T earlier(T a, T b) {
  return a < b ? a : b;
}
template <class T>
constexpr T later(T a, T b) {
  return a > b ? a : b;
}

/// The times around a cell, in the order of kNeighbourOffsets.
template <std::size_t N, class T = Time>
struct Neighbours : std::array<T, N> {
  static_assert(N == 4 || N == 8, "a cell has 4 or 8 neighbours");

  std::array<T, N> cells{};  ///< The neighbours' bytes. Past the edge they are the wall, or 0 without one.
  T wall{};                  ///< The wall's byte, or 256 for a kernel without one.
  T never{};                 ///< kNever as a T, for a rule to give.

  [[gnu::always_inline]] auto is_wall(std::size_t k) const { return cells[k] == wall; }

  [[gnu::always_inline]] T earliest() const {
    const std::array<T, N>& t = *this;
    const T beside = earlier(earlier(t[0], t[1]), earlier(t[2], t[3]));
    if constexpr (N == 8) return earlier(beside, earlier(earlier(t[4], t[5]), earlier(t[6], t[7])));
    return beside;
  }
};

namespace detail {

template <auto Rule>
inline constexpr std::size_t kNeighboursOf =
    std::is_invocable_v<decltype(Rule), Time, const Neighbours<8>&> ? 8 : 4;

// Whether the rule is written over its number type.
template <auto Rule>
inline constexpr bool kIsGeneric =
    std::is_invocable_v<decltype(Rule), Time, const Neighbours<kNeighboursOf<Rule>>&>&&
        std::is_invocable_v<decltype(Rule), int, const Neighbours<kNeighboursOf<Rule>, int>&>;

constexpr Point neighbour(Point p, std::size_t k) {
  return {p.row + kNeighbourOffsets[k].row, p.col + kNeighbourOffsets[k].col};
}

inline int wall_byte(const CellValues& cells) {
  return cells.wall ? static_cast<std::uint8_t>(*cells.wall) : 256;
}
inline std::uint8_t byte_past_the_edge(const CellValues& cells) {
  return static_cast<std::uint8_t>(cells.wall.value_or(0));
}

// The one place that calls a rule. Once it is inlined, nothing is loaded that the rule does not read.
template <auto Rule, class T, class TimeOf, class CellOf>
GRIDFRONT_INLINE_RULE T ask(T cell, T wall, T never, TimeOf time_of, CellOf cell_of) {
  Neighbours<kNeighboursOf<Rule>, T> around;
#pragma GCC unroll 8
  for (std::size_t k = 0; k < kNeighboursOf<Rule>; ++k) {
    around[k] = time_of(k);
    around.cells[k] = cell_of(k);
  }
  around.wall = wall;
  around.never = never;
  if constexpr (kIsGeneric<Rule>) {
    return Rule(cell, around);
  } else {
    return Rule(static_cast<std::uint8_t>(cell), around);
  }
}

constexpr bool means_never(Time time) { return time >= Time{1} << 40; }

// Throws InputError for a rule that gave `given` at `cell`, where it had given `before` with only the
// neighbours earlier than `now`.
[[noreturn]] void report_breach(Point cell, Time before, Time given, Time now);

std::string wrong_cell(Point cell, std::int64_t held, std::int64_t implied);

// The cells' times in order of time, with the rule behind a pointer. Throws InputError for a breach.
using ErasedRule = Time (*)(std::uint8_t cell, const Neighbours<8>& around);
Field march(const Grid& grid, const CellValues& cells, Beyond beyond, std::size_t neighbours,
            ErasedRule rule);

template <auto Rule>
Time call_rule(std::uint8_t cell, const Neighbours<8>& around) {
  return ask<Rule, Time>(
      cell, around.wall, kNever, [&](std::size_t k) { return around[k]; },
      [&](std::size_t k) { return around.cells[k]; });
}

template <auto Rule>
Complaint first_broken_cell(const Grid& grid, Times field, const CellValues& cells, Beyond beyond) {
  const Time outside = beyond == Beyond::reached ? 0 : kNever;
  const Shape shape = grid.shape();
  const auto implied_at = [&](Point p) -> Time {
    if (cells.is_wall(grid[p])) return kFieldWall;
    const auto time_of = [&](std::size_t k) {
      const Point next = neighbour(p, k);
      const Time time = shape.contains(next) ? field[next.row * shape.cols + next.col] : outside;
      return time < 0 ? kNever : time;
    };
    const auto cell_of = [&](std::size_t k) {
      return shape.contains(neighbour(p, k)) ? grid[neighbour(p, k)] : byte_past_the_edge(cells);
    };
    const Time time = ask<Rule, Time>(grid[p], wall_byte(cells), kNever, time_of, cell_of);
    return means_never(time) ? kFieldNever : time;
  };
  for (std::int64_t row = 0; row < shape.rows; ++row) {
    for (std::int64_t col = 0; col < shape.cols; ++col) {
      const std::int64_t held = field[row * shape.cols + col];
      if (const Time implied = implied_at({row, col}); held != implied) {
        return wrong_cell({row, col}, held, implied);
      }
    }
  }
  return std::nullopt;
}

}  // namespace detail

/// `description` with the checker that `Rule` implies, and with a reference unless it has its own.
/// add_kernel<Rule>() in rule_kernel.hpp calls this, and adds variants too.
template <auto Rule>
KernelDescription with_rule(KernelDescription description) {
  const CellValues cells = description.cells;
  const Beyond beyond = description.beyond;
  description.check_field = [cells, beyond](const Grid& grid, Times field) {
    return detail::first_broken_cell<Rule>(grid, field, cells, beyond);
  };
  if (description.reference) return description;
  description.reference = [cells, beyond](const Grid& grid) {
    return detail::march(grid, cells, beyond, detail::kNeighboursOf<Rule>, detail::call_rule<Rule>);
  };
  return description;
}

}  // namespace gridfront

// Tomato by leaps of many days, where the box has no walls; any other box goes to `bitwave`.
//
// With nothing in its way a front need not be followed. The ripe cells after k days, or-ed with four copies
// of themselves moved by up to k / 2 + 1 cells, are the ripe cells that many days later
// (common/bits/leap.hpp). So the answer takes about 2 log(days) passes over one bit per cell, and the field
// is a distance transform (A. Rosenfeld and J. L. Pfaltz, "Sequential operations in digital picture
// processing", J. ACM 13(4), 1966).
#include "tomato/leap.hpp"

#include <atomic>
#include <cstring>

#include "common/bits/distance.hpp"
#include "common/bits/leap.hpp"
#include "gridfront/registry.hpp"
#include "tomato/bitwave/bitwave.hpp"

namespace gridfront::tomato {
namespace {

bool holds(const Grid& grid, std::uint8_t value, Team& team) {
  constexpr std::int64_t kFirstCells = 1 << 14;  // settles most grids before a thread has woken
  if (std::memchr(grid.data(), value, std::min(kFirstCells, grid.size())) != nullptr) return true;
  std::atomic<bool> found = false;
  team.split_pass(grid.size(), 1, [&](Share cells, std::int64_t /*part*/) {
    if (std::memchr(grid.data() + cells.begin, value, cells.end - cells.begin) != nullptr) found = true;
  });
  return found;
}

bool is_full(const BitRows& bits) {
  const std::int64_t last = bits.words_per_row() - 1;
  for (std::int64_t row = 0; row < bits.shape().rows; ++row) {
    Word all = bits.row(row)[last] | ~low_bits(bits.shape().cols - last * kWordBits);
    for (std::int64_t word = 0; word < last; ++word) all &= bits.row(row)[word];
    if (all != ~Word{0}) return false;
  }
  return true;
}

}  // namespace

bool is_open_box(const Grid& grid, Team& team) {
  return !holds(grid, kWall, team) && holds(grid, kRipe, team);
}

Result ripen_open_box(const Grid& grid, const RunContext& context, Team& team) {
  context.phase(context.wants_field() ? "writing" : "packing");
  context.count(0, grid.size());
  if (context.wants_field()) {
    write_distances(grid, kUnripe, context.field, team);
    return Result{};
  }
  BitRows ripe(grid.shape());
  BitRows later(grid.shape());
  pack_cells(grid, {.clear = kUnripe}, team, ripe);
  context.phase("spreading");
  const auto all_ripe_after = [&](std::int64_t days) {
    if (days == 0) return is_full(ripe);
    leap(ripe, days, team, later);
    const bool all_ripe = is_full(later);
    if (!all_ripe) std::swap(ripe, later);
    context.count(all_ripe ? 0 : days, grid.size());
    return all_ripe;
  };
  return Result{first_day_by_leaps(all_ripe_after, grid.rows() + grid.cols() - 2)};
}

namespace {

Result solve(const Problem& problem, const RunContext& context) {
  Team alone;
  if (is_open_box(problem.grid(), alone)) return ripen_open_box(problem.grid(), context, alone);
  context.note_method("bitwave");
  return *ripen_whole_box(problem.grid(), context, alone, scratch_for(problem.grid(), context));
}

}  // namespace

void add_leap(Registry& registry) {
  registry.add({.kernel = Kernel::tomato,
                .name = "leap",
                .summary = "Leaps of many days in a box with no walls; otherwise bitwave",
                .solve = solve,
                .scratch_bytes_per_cell = 0.6});
}

}  // namespace gridfront::tomato

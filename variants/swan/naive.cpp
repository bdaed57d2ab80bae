// Swan, by the letter of the rules: each day, flood the water from one swan, then melt all ice beside
// yesterday's water. It costs days x cells, and is the oracle that the other variants are tested against.
#include "common/rescan.hpp"
#include "gridfront/registry.hpp"

namespace gridfront::swan {
namespace {

bool swans_meet(Grid lake) {
  const std::uint8_t* begin = lake.data();
  const std::uint8_t* end = begin + lake.size();
  const std::int64_t first = std::find(begin, end, kSwan) - begin;
  erase_region(lake, {first / lake.cols(), first % lake.cols()}, kIce);
  return std::find(begin, end, kSwan) == end;
}

// Returns whether any ice melted.
bool melt(Grid& lake, std::int64_t day, const RunContext& context) {
  const Grid yesterday = lake;
  bool changed = false;
  for_each_point(lake.shape(), [&](Point p, std::int64_t index) {
    if (yesterday[p] != kIce) return;
    if (count_neighbours(yesterday, p, [](std::uint8_t cell) { return cell != kIce; }) == 0) return;
    lake[p] = kWater;
    changed = true;
    if (context.wants_field()) context.field[index] = static_cast<std::int32_t>(day);
  });
  context.count(changed ? 1 : 0, lake.size());
  return changed;
}

Result solve(const Problem& problem, const RunContext& context) {
  Grid lake = problem.grid();
  std::fill(context.field.begin(), context.field.end(), 0);
  for (std::int64_t day = 0;; ++day) {
    if (!context.wants_field() && swans_meet(lake)) return {day};
    if (!melt(lake, day + 1, context)) return {};
  }
}

}  // namespace

void add_naive(Registry& registry) {
  registry.add({.kernel = Kernel::swan,
                .name = "naive",
                .summary = "Rescans the whole lake and floods it from one swan each day",
                .solve = solve,
                .scratch_bytes_per_cell = 2});
}

}  // namespace gridfront::swan

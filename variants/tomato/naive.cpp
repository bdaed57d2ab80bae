// Tomato, by the letter of the rules: each day, look at every cell of yesterday's box and write today's.
// It costs days x cells, and is the oracle that the other variants are tested against.
#include "common/rescan.hpp"
#include "gridfront/registry.hpp"

namespace gridfront::tomato {
namespace {

// Returns whether any tomato ripened.
bool ripen(Grid& box, std::int64_t day, const RunContext& context) {
  const Grid yesterday = box;
  bool changed = false;
  for_each_point(box.shape(), [&](Point p, std::int64_t index) {
    if (yesterday[p] != kUnripe) return;
    if (count_neighbours(yesterday, p, [](std::uint8_t cell) { return cell == kRipe; }) == 0) return;
    box[p] = kRipe;
    changed = true;
    if (context.wants_field()) context.field[index] = static_cast<std::int32_t>(day);
  });
  context.count(changed ? 1 : 0, box.size());
  return changed;
}

Result solve(const Problem& problem, const RunContext& context) {
  Grid box = problem.grid();
  for (std::int64_t index = 0; index < std::ssize(context.field); ++index) {
    context.field[index] = box[index] == kRipe ? 0 : box[index] == kWall ? kFieldWall : kFieldNever;
  }
  std::int64_t days = 0;
  while (ripen(box, days + 1, context)) ++days;
  const bool all_ripe = std::count(box.data(), box.data() + box.size(), kUnripe) == 0;
  return {all_ripe ? Answer(days) : std::nullopt};
}

}  // namespace

void add_naive(Registry& registry) {
  registry.add({.kernel = Kernel::tomato,
                .name = "naive",
                .summary = "Rescans the whole box each day",
                .solve = solve,
                .scratch_bytes_per_cell = 2});
}

}  // namespace gridfront::tomato

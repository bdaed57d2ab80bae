// Tomato by a queue over a bitmap.
//
// In a maze the front is a handful of cells, and a plain queue spends its time on mispredicted branches and
// on cache misses. Here the only state is one bit per unripe tomato, an eighth of the grid's size, and the
// queue holds only every seventh day's front: each of its cells spreads for seven days within one vector.
// tomato/bitqueue/hop.hpp draws such a hop, and common/bits/bit_strips.hpp the layout of the bits.
//
// It is the wave of C. Y. Lee, "An algorithm for path connections and its applications", IRE Trans.
// Electronic Computers 10(3), 1961, several days at a time.
#include "tomato/bitqueue/bitqueue.hpp"

#include "common/start_field.hpp"
#include "common/tiles/field_target.hpp"
#include "gridfront/registry.hpp"
#include "tomato/bitqueue/hop.hpp"

namespace gridfront::tomato {
namespace {

bool has_unripe_neighbour(const Grid& grid, Point cell) {
  const auto is_unripe = [&](std::int64_t down, std::int64_t right) {
    const Point beside{cell.row + down, cell.col + right};
    return grid.shape().contains(beside) && grid[beside] == kUnripe;
  };
  return is_unripe(-1, 0) || is_unripe(1, 0) || is_unripe(0, -1) || is_unripe(0, 1);
}

// Empty where the grid has over `max_sources` ripe tomatoes.
std::optional<HopState> start_hops(const Grid& grid, std::int64_t max_sources, Team& team) {
  BitRows unripe(grid.shape());
  const auto sources = pack_cells(
      grid, {.clear = kWall, .listed = kRipe, .clear_listed = true, .max_listed = max_sources}, team, unripe);
  if (!sources) return std::nullopt;
  HopState state{.unripe = BitStrips(unripe, BitStrips::Background::zeros, team)};
  for (const Point source : *sources) {
    if (!has_unripe_neighbour(grid, source)) continue;
    make_room(state.front, state.size + 1);
    state.front[state.size++] = state.number_of(source);
  }
  return state;
}

bool any_unripe(const BitStrips& unripe) {
  StripRow any = 0;
  for (const StripRow word : std::span(unripe.words(), unripe.size())) any |= word;
  return any != 0;
}

}  // namespace

std::optional<Result> ripen_by_hops(const Grid& grid, const RunContext& context, Team& team,
                                    std::int64_t widest_front) {
  constexpr std::int64_t kWindowsBetweenCounts = 1 << 17;
  context.phase("packing");
  // A hop multiplies lone sources the most, by up to 28, so they get only a part of the room.
  std::optional<HopState> state = start_hops(grid, 1 + widest_front / 4, team);
  if (!state) return std::nullopt;
  if (context.wants_field()) start_field(grid, {0, grid.rows()}, context.field, team);
  context.phase("spreading");
  while (state->size > 0) {
    if (state->size > widest_front) return std::nullopt;
    const std::int64_t first_day = state->today;
    const std::int64_t opened = run_hops(*state, kWindowsBetweenCounts, widest_front, context.field);
    if (context.wants_field()) require_step_fits_field(state->today);
    context.count(state->today - first_day, opened * kBlockSide * kBlockSide);
  }
  if (state->lone_cells > 0) context.tally("lone cells", state->lone_cells);
  return Result{any_unripe(state->unripe) ? std::nullopt : Answer(state->today)};
}

void add_bitqueue(Registry& registry) {
  const auto solve = [](const Problem& problem, const RunContext& context) {
    Team alone;
    return *ripen_by_hops(problem.grid(), context, alone);
  };
  registry.add({.kernel = Kernel::tomato,
                .name = "bitqueue",
                .summary = "A queue over a bitmap that advances seven days at a time, for thin fronts",
                .solve = solve,
                .scratch_bytes_per_cell = 0.3});  // two bitmaps; the queue checks for room as it grows
}

}  // namespace gridfront::tomato

// Tomato by whichever method suits the grid.
//
//     many sources, and no wall?                leap
//     no room between the walls?                walk      -- its front is wide, or meets itself --+
//     many sources, or walls all over?          bitwave   -- its front stays thin ----------------+
//     otherwise                                 settle    <---------------------------------------+
//
// A survey of some patches answers the questions, and may be wrong. So `walk` and `bitwave` keep count of
// their work, and give up early where it does not pay; `settle`, which is never slow, then starts again.
//
// Where the grid is huge or memory is short, only bits are kept. The front then leaps through a box with no
// wall, or moves between `bitwave` and `bitqueue` as it widens and thins (tomato/auto/switching.hpp).
// A strip would leave their tiles nearly empty, so it is walked, or settled if the walk gives up.
#include "common/auto_variant.hpp"
#include "common/scratch_bound.hpp"
#include "tomato/auto/survey.hpp"
#include "tomato/auto/switching.hpp"
#include "tomato/bitwave/ripening_tiles.hpp"
#include "tomato/bitwave/whole_box.hpp"
#include "tomato/leap/open_box.hpp"
#include "tomato/settle/settle.hpp"
#include "tomato/walk/walk.hpp"

namespace gridfront::tomato {
namespace {

std::vector<Parameter> parameters_of_auto() {
  constexpr double kNever = 1e6;
  const bool is_wide = has_wide_vectors();  // which only `bitwave` gains from
  std::vector<Parameter> all{
      {"lean_cells", kHugeGrid, 0, 1e15, true, "From so many cells, only bits are kept, to spare memory"},
      {"maze_room", 0.06, 0, 2, false,
       "A grid with fewer squares of four tomatoes, for each tomato, is a maze"},
      {"walk_front", 2048, 0, 1e15, true, "The widest front that a walk follows; more on a large grid"},
      {"walk_repeats", 0.1, 0, 1, false, "The share of steps into ripe tomatoes at which a walk gives up"},
      {"clutter", is_wide ? 0.1 : 0.45, 0, kNever, false,
       "From so many corners of walls, for each tomato, bitwave finds the answer"},
      {"field_clutter", is_wide ? 0.1 : kNever, 0, kNever, false, "The same for the field"},
      {"walled", is_wide ? 0.7 : 2, 0, 2, false,
       "From this share of patches with walls, bitwave finds the answer"},
      {"least_front", 2.5, 0, 1e6, false,
       "The words with some front, for each tile, below which bitwave gives up"},
      woven_cells_parameter(),
      tile_grain_parameter()};
  for (const std::vector<Parameter>& more : {settling_parameters(), switching_parameters()}) {
    all.insert(all.end(), more.begin(), more.end());
  }
  return all;
}

// Across a strip, the words and tiles of the bit methods would be half empty.
bool is_a_strip(const Grid& grid) { return std::min(grid.rows(), grid.cols()) <= kWindowSide; }

bool may_take(double bytes, const Grid& grid, const RunContext& context) {
  constexpr double kWithLists = 1.25;  // of tiles to visit, which grow as the front does
  return static_cast<double>(grid.size()) < context.parameter("lean_cells") &&
         is_within_scratch_bound(bytes, grid.shape()) && fits_in_memory(kWithLists * bytes);
}

// Walls slow `settle` down but not `bitwave`, which has more to lose by recording a field.
bool suits_bits(const Survey& survey, const RunContext& context) {
  constexpr double kCornersOfCorridors = 0.004;  // with so few, the front has no way to branch
  if (survey.has_many_sources) return true;
  if (context.wants_field()) return survey.clutter >= context.parameter("field_clutter");
  return survey.clutter >= context.parameter("clutter") ||
         (survey.walled >= context.parameter("walled") && survey.clutter > kCornersOfCorridors);
}

// Among scattered walls, fronts at their widest would pass for those of corridors.
TileLimits limits_for_bits(const Survey& survey, const RunContext& context) {
  constexpr double kLoopsOfScatteredWalls = 0.015;
  const double least_front = context.parameter("least_front");
  return {least_front, least_front > 0 && survey.loops < kLoopsOfScatteredWalls};
}

// A large grid can have a long front that still leaves each tile nearly idle. But the tiles use all the
// threads.
double widest_walk(const Grid& grid, const RunContext& context, const Team& team) {
  constexpr double kCellsPerThread = 1 << 18;
  const auto threads = static_cast<double>(std::max<std::int64_t>(2, team.max_parts()));
  const double scale = static_cast<double>(grid.size()) / (kCellsPerThread * threads);
  return context.parameter("walk_front") * std::clamp(scale, 1.0, 1024.0);
}

std::optional<Result> try_walking(const Grid& grid, const RunContext& context, Team& team,
                                  double widest_front, double most_repeats) {
  context.note_method("walk");
  return ripen_by_walking(grid, context, team, {static_cast<std::int64_t>(widest_front), most_repeats});
}

Result settle_all(const Grid& grid, const RunContext& context, Team& team) {
  context.note_method("settle");
  return ripen_by_settling(grid, context, team);
}

Result ripen_leanly(const Grid& grid, const RunContext& context, Team& team, bool is_a_maze) {
  if (is_a_strip(grid) && fits_in_memory(static_cast<double>(grid.size()))) {
    const std::optional<Result> result = try_walking(grid, context, team, context.parameter("walk_front"), 1);
    if (result) return *result;
    // The smaller tiles waste less across a narrow strip.
    const double to_settle = bytes_for_settling(grid.shape(), context.task);
    if (to_settle < RipeningTiles::bytes_for(grid.shape(), Task::answer) && fits_in_memory(to_settle)) {
      return settle_all(grid, context, team);
    }
  }
  return ripen_switching(grid, context, team, is_a_maze ? Method::queue : Method::tiles);
}

Result choose_and_ripen(const Grid& grid, const RunContext& context, Team& team) {
  context.phase("choosing");
  const Survey survey = survey_of(grid);
  const bool is_lean = !may_take(bytes_for_settling(grid.shape(), context.task), grid, context);
  if ((is_lean || survey.has_many_sources) && !is_a_strip(grid) && is_open_box(grid, team)) {
    context.note_method("leap");
    return ripen_open_box(grid, context, team);
  }
  const bool is_a_maze = survey.room < context.parameter("maze_room");
  if (is_lean) return ripen_leanly(grid, context, team, is_a_maze);
  std::optional<Result> result;
  if (is_a_maze) {
    result =
        try_walking(grid, context, team, widest_walk(grid, context, team), context.parameter("walk_repeats"));
  }
  if (!result && suits_bits(survey, context) && !is_a_strip(grid) &&
      may_take(RipeningTiles::bytes_for(grid.shape(), context.task), grid, context)) {
    context.note_method("bitwave");
    result = ripen_whole_box(grid, context, team, limits_for_bits(survey, context));
  }
  return result ? *result : settle_all(grid, context, team);
}

}  // namespace

void add_frontier(Registry& registry);

void add_auto(Registry& registry) {
  constexpr int kWidestRibbon = 4;
  Registry with_usual_thresholds;
  add_auto_variant(with_usual_thresholds,
                   {.kernel = Kernel::tomato,
                    .summary = "Settles tiles, walks a maze, or runs bits through clutter",
                    .solve = choose_and_ripen,
                    .scratch_bytes_per_cell = 0.9,  // the least that it can do with
                    .parameters = parameters_of_auto()},
                   add_frontier, kWidestRibbon);
  // These methods meet less often than rounds of tiles do, so threads pay on smaller grids.
  Variant variant = with_usual_thresholds.variants().front();
  for (Parameter& parameter : variant.parameters) {
    if (parameter.name == thresholds().min_cells.name) parameter.default_value = 400 * 400;
  }
  registry.add(std::move(variant));
}

}  // namespace gridfront::tomato

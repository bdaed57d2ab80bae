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
// wall, or moves between `bitwave` and `bitqueue` as it widens and thins.
// A strip would leave their tiles nearly empty, so it is walked, or settled if the walk gives up.
#include <array>
#include <numeric>
#include <vector>

#include "common/registration.hpp"
#include "common/size_limits.hpp"
#include "gridfront/problem.hpp"
#include "parallel/team.hpp"
#include "tomato/bitwave/bitwave.hpp"
#include "tomato/leap.hpp"
#include "tomato/settle/settle.hpp"
#include "tomato/survey.hpp"
#include "tomato/walk/walk.hpp"

namespace gridfront::tomato {
namespace {

// --- The survey.

constexpr std::int64_t kPatchSide = 17;

struct PatchCounts {
  int tomatoes = 0;
  int squares = 0;
  int corners = 0;
  int pairs = 0;  // of tomatoes, side by side
  int sources = 0;
};

// 1 or 0. With a comparison instead, g++ branches and leaves the loop below scalar.
constexpr int walls(std::uint8_t cell) { return cell >> 7; }
static_assert(walls(kWall) == 1 && walls(kRipe | kUnripe) == 0);

// The last row and column only complete the squares. Each column counts in a byte, so a row is one vector.
PatchCounts count_patch(const Grid& grid, Point first, Shape patch) {
  using Columns = std::array<std::uint8_t, kPatchSide - 1>;
  Columns tomatoes{};
  Columns squares{};
  Columns corners{};
  Columns pairs{};
  Columns sources{};
  const std::int64_t cols = std::min(patch.cols, kPatchSide) - 1;
  for (std::int64_t row = first.row; row + 1 < first.row + patch.rows; ++row) {
    const std::uint8_t* const upper = &grid.row(row)[first.col];
    const std::uint8_t* const lower = upper + grid.cols();
#pragma omp simd
    for (std::int64_t col = 0; col < cols; ++col) {
      tomatoes[col] += 1 - walls(upper[col]);
      sources[col] += upper[col] == kRipe ? 1 : 0;
      corners[col] += walls(upper[col] ^ upper[col + 1] ^ lower[col] ^ lower[col + 1]);  // one or three
      pairs[col] += 2 - walls(upper[col] | upper[col + 1]) - walls(upper[col] | lower[col]);
      squares[col] += 1 - walls(upper[col] | upper[col + 1] | lower[col] | lower[col + 1]);
    }
  }
  const auto total = [](const Columns& counts) { return std::accumulate(counts.begin(), counts.end(), 0); };
  return {total(tomatoes), total(squares), total(corners), total(pairs), total(sources)};
}

}  // namespace

// The patches step down and across by irrational fractions of the grid (the plastic number's), so no regular
// walls line up with them.
Survey survey_of(const Grid& grid) {
  constexpr std::int64_t kCellsPerPatch = 1 << 13;
  const std::int64_t patches = std::clamp<std::int64_t>(grid.size() / kCellsPerPatch, 2, 64);
  const Shape patch{std::min(kPatchSide, grid.rows()), std::min(kPatchSide, grid.cols())};
  double tomatoes = 0;
  double squares = 0;
  double corners = 0;
  double loops = 0;
  double with_walls = 0;
  int with_sources = 0;
  for (std::uint32_t i = 1; i <= patches; ++i) {
    const auto along = [&](std::int64_t room, std::uint32_t step) {
      const std::uint32_t fraction = i * step;  // wraps round at 2^32
      return static_cast<std::int64_t>(static_cast<double>(room + 1) * fraction * 0x1p-32);
    };
    const Point first{along(grid.rows() - patch.rows, 0xc13fa9a9),
                      along(grid.cols() - patch.cols, 0x91e10da5)};
    const PatchCounts counts = count_patch(grid, first, patch);
    tomatoes += counts.tomatoes;
    squares += counts.squares;
    corners += counts.corners;
    loops += counts.pairs - counts.tomatoes - counts.squares;  // by Euler's formula
    with_walls += counts.tomatoes < (patch.rows - 1) * (patch.cols - 1) && counts.tomatoes > 0 ? 1 : 0;
    with_sources += counts.sources > 0 ? 1 : 0;
  }
  return {.room = squares / std::max(1.0, tomatoes),
          .clutter = corners / std::max(1.0, tomatoes),
          .loops = loops / std::max(1.0, tomatoes),
          .walled = with_walls / static_cast<double>(patches),
          .has_many_sources = with_sources > 1};
}

namespace {

// --- Moves a front between tiles and a queue as it widens and thins, in under a byte a cell.
//
// `bitwave` pays by the tile and `bitqueue` by the cell. Each keeps count of what the other would have cost,
// and hands over once it has lost as much as a handover takes. A front that has outgrown a small queue always
// goes to the tiles.

enum class Method { tiles, queue };

// What the two methods cost, in units of one window: a cell of the queue's front, for one hop. Recording
// a field slows both alike.
struct Costs {
  double tile;
  double round;
  double switch_per_tile;
  std::int64_t grain;
};

// Adds up what the method in use has lately lost to the other. Switching once that exceeds the cost of a
// switch bounds the waste, however the front behaves: the rule for renting or buying skis.
class LostTime {
 public:
  LostTime(const Costs& costs, const TileMap& map, const Team& team)
      : costs_(costs),
        team_(team),
        limit_(costs.switch_per_tile * static_cast<double>(kTilesOfASwitch + map.rows() * map.cols())) {}

  double cost_of_round(std::int64_t tiles) const {
    const auto threads = static_cast<double>(team_.parts_for(tiles, costs_.grain));
    return costs_.round + costs_.tile * static_cast<double>(tiles) / threads;
  }

  void add(double spent, double alternative) { lost_ = std::max(0.0, lost_ + spent - alternative); }
  bool calls_for_a_switch() const { return lost_ >= limit_; }

 private:
  static constexpr std::int64_t kTilesOfASwitch = 16;  // its fixed part

  const Costs& costs_;
  const Team& team_;
  double limit_;
  double lost_ = 0;
};

// Returns whether the front is still moving.
bool run_while_it_pays(RipeningTiles& tiles, LostTime lost) {
  while (tiles.is_moving()) {
    const double spent = lost.cost_of_round(std::ssize(tiles.wave().active()));
    const auto front_cells = static_cast<double>(tiles.advance());
    lost.add(spent, front_cells * kDaysPerRound / kDaysPerHop);
    if (lost.calls_for_a_switch()) break;
  }
  return tiles.is_moving();
}

// About how many tiles a round would advance: those under the front, and half as many again beside them.
std::int64_t tiles_to_advance(const ThinFront& thin, const TileMap& map, TileSet& scratch) {
  thin.for_each_front_cell(
      [&](Point cell) { scratch.insert(map.at(cell.row / kTileSide, cell.col / kTileSide), kCentreTile); });
  std::int64_t under_front = 0;
  scratch.drain([&](Tile /*tile*/) { ++under_front; });
  return under_front * 3 / 2;
}

bool run_while_it_pays(ThinFront& thin, LostTime lost, std::int64_t max_size) {
  constexpr std::int64_t kHopsBetweenLooks = 12;  // a look costs about as much as half a hop
  constexpr std::int64_t kWindowsBetweenLooks = 128;
  const TileMap map(thin.shape());
  TileSet scratch(map);
  while (thin.is_moving()) {
    const std::int64_t first_day = thin.calendar().today;
    const std::int64_t windows =
        thin.advance(kWindowsBetweenLooks + kHopsBetweenLooks * thin.size(), max_size);
    if (thin.size() > max_size) break;
    const double rounds = static_cast<double>(thin.calendar().today - first_day) / kDaysPerRound;
    lost.add(static_cast<double>(windows), rounds * lost.cost_of_round(tiles_to_advance(thin, map, scratch)));
    if (lost.calls_for_a_switch()) break;
  }
  return thin.is_moving();
}

// What ripen_switching() reads from its context.
std::vector<Parameter> switching_parameters() {
  return {
      {"tile_cost", 4, 0, 1e9, false, "Advancing a tile by a round, in hops of one cell of a queue"},
      {"round_cost", 12, 0, 1e9, false, "A round's bookkeeping and idle lanes, in the same unit"},
      {"switch_cost", 5, 0, 1e9, false, "Changing between tiles and queue, for each tile, in the same unit"},
      {"small_queue", 1 << 15, 1, 1e15, true, "A queue of so many cells takes too little memory to matter"}};
}

Result ripen_switching(const Grid& grid, const RunContext& context, Team& team, Method first) {
  const Costs costs{context.parameter("tile_cost"), context.parameter("round_cost"),
                    context.parameter("switch_cost"), tile_grain(context)};
  const auto small_queue = static_cast<std::int64_t>(context.parameter("small_queue"));
  constexpr std::int64_t kCellsPerQueuedSource = 512;  // any denser, and the fronts are wide from the start
  constexpr std::int64_t kCellsPerQueuedCell = 2048;   // leaves room for a hop that multiplies the front
  const std::int64_t max_size = std::max(small_queue, grid.size() / kCellsPerQueuedCell);
  // Lone sources multiply the most, by up to 28, so they get only a part of that room.
  const std::int64_t max_sources = 1 + std::min(max_size / 4, grid.size() / kCellsPerQueuedSource);
  const LostTime nothing_lost(costs, TileMap(grid.shape()), team);
  std::optional<ThinFront> thin;
  std::optional<RipeningTiles> tiles;
  if (first == Method::queue) thin = ThinFront::from_grid(grid, max_sources, context, team);
  if (!thin) tiles.emplace(whole_grid(grid), context, team, Scratch::least);
  for (;; context.tally("switches")) {
    context.note_method(tiles ? "bitwave" : "bitqueue");
    if (tiles) {
      while (!thin) {
        if (!run_while_it_pays(*tiles, nothing_lost)) return {tiles->finish()};
        thin = tiles->to_thin_front(max_size);
      }
      tiles.reset();
    } else {
      if (!run_while_it_pays(*thin, nothing_lost, max_size)) return {thin->answer()};
      tiles.emplace(*thin, context, team);
      thin->give_back_pages();
      thin.reset();
    }
  }
}

// --- The choice of a method.

std::vector<Parameter> parameters_of_auto() {
  constexpr double kNever = 1e6;
  const bool is_wide = ripening_ops().has_wide_vectors;  // which only `bitwave` gains from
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
      interleaving_parameter(),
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

Variant frontier_variant();

void add_auto(Registry& registry) {
  constexpr int kWidestRibbon = 4;
  const Variant description{.kernel = Kernel::tomato,
                            .name = "auto",
                            .summary = "Settles tiles, walks a maze, or runs bits through clutter",
                            .scratch_bytes_per_cell = 0.9,  // the least that it can do with
                            .parameters = parameters_of_auto()};
  Variant variant = auto_variant(description, choose_and_ripen, frontier_variant(), kWidestRibbon);
  // These methods meet less often than rounds of tiles do, so threads pay on smaller grids.
  for (Parameter& parameter : variant.parameters) {
    if (parameter.name == thresholds().min_cells.name) parameter.default_value = 400 * 400;
  }
  registry.add(std::move(variant));
}

}  // namespace gridfront::tomato

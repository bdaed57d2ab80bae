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
// For the answer in long straight corridors, `bitqueue` is quicker than `walk`.
//
// Where the grid is huge or memory is short, `bitqueue` takes the place of `walk`, and `bitwave` that of
// `settle`, since they keep only bits.
#include <array>
#include <numeric>
#include <vector>

#include "common/registration.hpp"
#include "common/size_limits.hpp"
#include "common/tiles/tile_map.hpp"
#include "gridfront/problem.hpp"
#include "parallel/team.hpp"
#include "system/machine.hpp"
#include "tomato/bitqueue/bitqueue.hpp"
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
  double without_room = 0;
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
    without_room += counts.tomatoes > 0 && counts.squares == 0 ? 1 : 0;
    with_sources += counts.sources > 0 ? 1 : 0;
  }
  return {.room = squares / std::max(1.0, tomatoes),
          .clutter = corners / std::max(1.0, tomatoes),
          .loops = loops / std::max(1.0, tomatoes),
          .cramped = without_room / static_cast<double>(patches),
          .has_many_sources = with_sources > 1};
}

namespace {

// --- The choice of a method.

// The thresholds of the choice. The first four name the studies under results/ in which they decide.
constexpr struct {
  double maze_room = 0.06;  // choice and real-maps: `walk` wins on mazes, and loses wherever there is room
  double clutter = 0.1;     // density: `bitwave` wins among scattered walls, and `settle` in the open
  double island = 50;       // choice, rooms: for the answer, an island of wall counts as so many corners
  double straight = 0.1;    // choice, spiral against maze: the clutter below which a maze has few bends
  std::int64_t min_cells = 400 * 400;  // these methods meet seldom, so threads pay on small grids

  // Where a method gives up. These only bound what a wrong guess costs.
  std::int64_t thin_front = 2048;  // cells, for `walk` and `bitqueue`
  double most_repeats = 0.1;       // see WalkLimits
  double least_front = 2.5;        // see TileLimits

  // Signs of grids on which the usual method would be many times slower.
  double part_maze = 0.1;         // the share of cramped patches
  double corridor_loops = 0.015;  // with fewer loops, many fronts may be running along corridors
} kChoice;

std::vector<Parameter> knobs_of_auto() {
  return {
      {"maze_room", kChoice.maze_room, 0, 2, false,
       "A grid is a maze if a smaller share of its tomatoes is the top left of a 2 x 2 block of tomatoes"},
      {"clutter", kChoice.clutter, 0, 1e6, false,
       "Bitwave is tried from so many corners of walls for each tomato"},
      {"lean_cells", kHugeGrid, 0, 1e15, true,
       "From so many cells, it prefers the methods that keep only bits"}};
}

// Across a strip, the words and tiles of the bit methods would be half empty.
bool is_a_strip(const Grid& grid) { return std::min(grid.rows(), grid.cols()) <= kWindowSide; }

class Chooser {
 public:
  Chooser(const Grid& grid, const RunContext& context, Team& team)
      : grid_(grid), context_(context), team_(team), survey_(survey_of(grid)) {}

  Result ripen() {
    const bool is_lean =
        static_cast<double>(grid_.size()) >= context_.parameter("lean_cells") || !can_settle();
    if ((is_lean || survey_.has_many_sources) && !is_a_strip(grid_) && is_open_box(grid_, team_)) {
      context_.note_method("leap");
      return ripen_open_box(grid_, context_, team_);
    }
    if (is_lean) return is_a_strip(grid_) ? ripen_strip_leanly() : ripen_leanly();
    std::optional<Result> result;
    if (is_a_maze()) {
      const std::int64_t widest = widest_thin_front();
      result = suits_hops() ? bitqueue(widest) : walk({widest, kChoice.most_repeats});
    }
    if (!result && suits_bitwave()) {
      // Without its planes, `bitwave` is slow to write a field.
      const Scratch scratch = scratch_for(grid_, context_);
      if (!context_.wants_field() || scratch == Scratch::more) result = bitwave(scratch, while_wide());
    }
    return result ? *result : settle();
  }

 private:
  Result ripen_leanly() {
    // Both methods that keep only bits would be slow on one of the parts.
    if (is_part_maze() && can_settle()) return settle();
    std::optional<Result> result;
    if (is_a_maze()) result = bitqueue(std::max(kChoice.thin_front, (grid_.rows() + grid_.cols()) / 8));
    if (!result) result = bitwave(Scratch::least, while_wide());
    if (!result) result = bitqueue(longest_lean_queue());
    return result ? *result : *bitwave(Scratch::least, {});
  }

  Result ripen_strip_leanly() {
    constexpr std::int64_t kWidestForSmallTiles = 16;  // up to here, they take less memory than bitwave's
    if (fits_in_memory(static_cast<double>(grid_.size()))) {
      if (const std::optional<Result> result = walk({kChoice.thin_front})) return *result;
    }
    const bool is_narrow = std::min(grid_.rows(), grid_.cols()) <= kWidestForSmallTiles;
    if (is_narrow && fits_in_memory(bytes_for_settling(grid_.shape(), context_.task))) return settle();
    return ripen_leanly();
  }

  bool is_a_maze() const { return survey_.room < context_.parameter("maze_room"); }
  bool is_part_maze() const { return !is_a_maze() && survey_.cramped > kChoice.part_maze; }

  bool can_settle() const {
    constexpr double kWithLists = 1.25;  // of tiles to visit, which grow as the front does
    const double bytes = bytes_for_settling(grid_.shape(), context_.task);
    return is_within_scratch_bound(bytes, grid_.shape()) && fits_in_memory(kWithLists * bytes);
  }

  bool suits_hops() const {
    return !context_.wants_field() && !is_a_strip(grid_) && !survey_.has_many_sources &&
           survey_.clutter < kChoice.straight;
  }

  // Walls slow `settle` down, but not `bitwave`, which has the more to gain where it writes no field.
  bool suits_bitwave() const {
    const double clutter =
        std::max(survey_.clutter, context_.wants_field() ? 0 : kChoice.island * survey_.loops);
    return !is_a_strip(grid_) && (survey_.has_many_sources || clutter >= context_.parameter("clutter"));
  }

  // Among scattered walls, fronts at their widest would pass for those of corridors.
  TileLimits while_wide() const { return {kChoice.least_front, survey_.loops < kChoice.corridor_loops}; }

  // A large grid can have a long front that still leaves each tile nearly idle. But the tiles use all the
  // threads.
  std::int64_t widest_thin_front() const {
    constexpr std::int64_t kCellsPerFrontCell = 128;
    const std::int64_t threads = std::max<std::int64_t>(2, team_.max_parts());
    return std::max(kChoice.thin_front, grid_.size() / (kCellsPerFrontCell * threads));
  }

  // It leaves room for a hop that multiplies the front.
  std::int64_t longest_lean_queue() const { return std::max<std::int64_t>(1 << 15, grid_.size() / 2048); }

  std::optional<Result> walk(WalkLimits limits) {
    context_.note_method("walk");
    return ripen_by_walking(grid_, context_, team_, limits);
  }
  std::optional<Result> bitqueue(std::int64_t widest_front) {
    context_.note_method("bitqueue");
    return ripen_by_hops(grid_, context_, team_, widest_front);
  }
  std::optional<Result> bitwave(Scratch scratch, TileLimits limits) {
    context_.note_method("bitwave");
    return ripen_whole_box(grid_, context_, team_, scratch, limits);
  }
  Result settle() {
    context_.note_method("settle");
    return ripen_by_settling(grid_, context_, team_);
  }

  const Grid& grid_;
  const RunContext& context_;
  Team& team_;
  Survey survey_;
};

Result choose_and_ripen(const Grid& grid, const RunContext& context, Team& team) {
  context.phase("choosing");
  return Chooser(grid, context, team).ripen();
}

}  // namespace

Variant frontier_variant();

void add_auto(Registry& registry) {
  constexpr int kWidestRibbon = 4;
  const Variant description{.kernel = Kernel::tomato,
                            .name = "auto",
                            .summary = "Looks at the grid, and picks the method that suits it",
                            .scratch_bytes_per_cell = 0.9,  // the least that it can do with
                            .parameters = knobs_of_auto()};
  Variant variant = auto_variant(description, choose_and_ripen, frontier_variant(), kWidestRibbon);
  for (Parameter& parameter : variant.parameters) {
    if (parameter.name == thresholds().min_cells.name) parameter.default_value = kChoice.min_cells;
  }
  registry.add(std::move(variant));
}

}  // namespace gridfront::tomato

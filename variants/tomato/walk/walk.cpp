// Tomato by a queue that never looks at a neighbour.
//
// In a maze nearly every cell has one way in and one way on, and `frontier` spends most of its time on the
// other three neighbours. Here one pass first gives each cell a byte with its ways. A step takes the byte,
// less the way back, and a table turns that into the next steps, which are queued with one store and no
// branch:
//
//     # # # # #       ways of b     left, right, down
//     a > b . .       came from     left
//     # # . # #       queued        right of b, and below b
//
// A step zeroes the byte, so a second step into the same cell leads nowhere. Such repeats are rare in a maze,
// and double the work in the open. The steps that have been taken are also a list of cells and days, from
// which the field is written after each stretch. A second thread would not help with that: where two cores
// share no cache, handing the list over takes longer than the writing.
//
// It is the queue of C. Y. Lee, "An algorithm for path connections and its applications", IRE Trans.
// Electronic Computers 10(3), 1961, with the test for a visited cell moved from entering the queue to leaving
// it.
#include "tomato/walk/walk.hpp"

#include <atomic>

#include "common/bitwave_family.hpp"
#include "common/tiles/field_target.hpp"
#include "tomato/bitwave/tile_kernels.hpp"
#include "tomato/walk/steps.hpp"
#include "tomato/walk/ways.hpp"
#include "wording/text.hpp"

namespace gridfront::tomato {
namespace {

// Any fewer, and fetching them back from a helper's cache costs the walk more than the helper saved.
constexpr std::int64_t kWaysPerPart = 1 << 19;

// Keeps count of the walk, and judges it from the last steps of each stretch.
class WalkLog {
 public:
  void add(Stretch stretch, const RunContext& context) {
    constexpr std::size_t kSampledSteps = 64;
    const std::span<const Step> steps = stretch.steps;
    const auto last = std::find_if_not(steps.rbegin(), steps.rend(), is_repeat);
    const std::int64_t day = last == steps.rend() ? last_day_ : stretch.first_day + day_of(*last);
    context.count(day - std::exchange(last_day_, day), std::ssize(steps));
    if (context.wants_field()) require_step_fits_field(day);
    const std::span<const Step> sample = steps.last(std::min(kSampledSteps, steps.size()));
    steps_ += std::ssize(steps);
    repeats_ +=
        std::count_if(sample.begin(), sample.end(), is_repeat) * std::ssize(steps) / std::ssize(sample);
  }

  // Only early on: later it would be a pity to start again.
  bool repeats_too_often(double most_repeats, std::int64_t cells) const {
    return steps_ > cells / 128 && steps_ < cells / 4 &&
           static_cast<double>(repeats_) > most_repeats * static_cast<double>(steps_);
  }

  std::int64_t last_day() const { return last_day_; }

 private:
  std::int64_t last_day_ = 0;
  std::int64_t steps_ = 0;
  std::int64_t repeats_ = 0;
};

// A small grid or a strip stays in the cache as it is. For a field, turning each place back into a cell costs
// more than weaving saves.
bool pays_to_weave(Shape shape, const RunContext& context) {
  return !context.wants_field() && std::min(shape.rows, shape.cols) >= kLeastWovenSide &&
         static_cast<double>(shape.cells()) >= context.parameter("woven_cells");
}

std::optional<StepQueue> start_walk(const Grid& grid, const Ground& ground, std::int64_t max_sources,
                                    Team& team) {
  std::vector<std::vector<std::uint64_t>> sources(team.max_parts());
  std::atomic<bool> are_too_many = false;
  const std::int64_t bands_per_part = std::max<std::int64_t>(1, kWaysPerPart / ground.layout.band_size());
  team.split(ground.layout.bands(), bands_per_part, [&](Share bands, std::int64_t part) {
    if (!find_ways(grid, ground.layout, bands, ground.ways, sources[part], max_sources)) are_too_many = true;
  });
  if (are_too_many) return std::nullopt;
  return StepQueue(ground, sources);
}

bool any_unwalked(const Buffer<std::uint8_t>& ways, Team& team) {
  std::atomic<bool> found = false;
  team.split(ways.size(), kWaysPerPart, [&](Share cells, std::int64_t /*part*/) {
    std::uint8_t any = 0;
    for (const std::uint8_t byte : std::span(ways.data() + cells.begin, ways.data() + cells.end)) any |= byte;
    if (any != 0) found = true;
  });
  return found;
}

}  // namespace

Parameter woven_cells_parameter() {
  return {"woven_cells", 1 << 21, 0, 1e15, true, "From so many cells, a walk for the answer weaves its rows"};
}

std::optional<Result> ripen_by_walking(const Grid& grid, const RunContext& context, Team& team,
                                       WalkLimits limits) {
  context.phase("packing");
  const WayLayout layout(grid.shape(), pays_to_weave(grid.shape(), context));
  if (layout.is_woven()) context.tally("woven bands", layout.bands());
  require_memory(static_cast<double>(layout.places()), "walking a " + to_string(grid.shape()) + " grid");
  Buffer<std::uint8_t> ways(layout.places());
  std::optional<StepQueue> queue =
      start_walk(grid, {layout, ways.data(), context.field}, limits.widest_front, team);
  if (!queue) return std::nullopt;
  if (context.wants_field()) {
    context.phase("writing");
    start_field(grid, {0, grid.rows()}, context.field, team);
  }
  context.phase("spreading");
  WalkLog log;
  while (queue->waiting() > 0) {
    if (queue->waiting() > limits.widest_front || log.repeats_too_often(limits.most_repeats, grid.size())) {
      return std::nullopt;
    }
    const Stretch stretch = queue->walk_on();
    log.add(stretch, context);
    if (context.wants_field()) write_stretch(stretch, context.field);
  }
  if (context.wants_field()) return Result{};
  return Result{any_unwalked(ways, team) ? std::nullopt : Answer(log.last_day())};
}

void add_walk(Registry& registry) {
  const auto solve = [](const Grid& grid, const RunContext& context, Team& team) {
    return *ripen_by_walking(grid, context, team);
  };
  add_bitwave_family(registry, {.kernel = Kernel::tomato,
                                .name = "walk",
                                .summary = "A queue with a table of each cell's ways on, for mazes",
                                .solve = solve,
                                .scratch_bytes_per_cell = 1,  // the queue checks for room as it grows
                                .parameters = {woven_cells_parameter()}});
}

}  // namespace gridfront::tomato

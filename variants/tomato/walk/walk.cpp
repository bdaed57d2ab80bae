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
// which the field is written: on a large grid by a second thread, while the first walks on.
//
// It is the queue of C. Y. Lee, "An algorithm for path connections and its applications", IRE Trans.
// Electronic Computers 10(3), 1961, with the test for a visited cell moved from entering the queue to leaving
// it.
#include "tomato/walk/walk.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <utility>

#include "common/buffer.hpp"
#include "common/registration.hpp"
#include "common/start_field.hpp"
#include "common/tiles/field_target.hpp"
#include "tomato/make_room.hpp"
#include "tomato/walk/ways.hpp"
#include "wording/text.hpp"

namespace gridfront::tomato {
namespace {

// The grid counts as one long row, so that a narrow one is as quick as any. Its sides are shut afterwards.
void mark_run(const Grid& grid, Share run, std::uint8_t* marks) {
  const std::int64_t cols = grid.cols();
  for (std::int64_t first = run.begin, end = 0; first < run.end; first = end) {
    end = run.end;
    for (const std::int64_t edge : {std::int64_t{1}, cols, grid.size() - cols, grid.size() - 1}) {
      if (edge > first) end = std::min(end, edge);
    }
    const NeighbourDistances to{.up = first >= cols ? cols : 0,
                                .down = end + cols <= grid.size() ? cols : 0,
                                .left = first > 0 ? 1 : 0,
                                .right = end < grid.size() ? 1 : 0};
    walk_ops().mark_ways(grid.cells().subspan(first, end - first), to, marks + (first - run.begin));
  }
  for (std::int64_t row_start = run.begin / cols * cols; row_start < run.end; row_start += cols) {
    if (row_start >= run.begin) marks[row_start - run.begin] &= ~kWayLeft;
    if (row_start + cols <= run.end) marks[row_start + cols - 1 - run.begin] &= ~kWayRight;
  }
}

// Writes the bytes of these bands, and lists the places of their sources. Returns false, and stops, once
// there are over `max_sources`.
bool find_ways(const Grid& grid, const WayLayout& layout, Share bands, std::uint8_t* ways,
               std::vector<std::uint64_t>& sources, std::int64_t max_sources) {
  constexpr std::int64_t kCellsInCache = 1 << 13;
  std::vector<std::uint8_t> plain_rows(layout.is_interleaved() ? layout.band_size() : 0);
  const std::int64_t run_size = layout.is_interleaved() ? layout.band_size() : kCellsInCache;
  const std::int64_t last = std::min(bands.end * layout.band_size(), grid.size());
  std::int64_t listed = 0;
  for (std::int64_t first = bands.begin * layout.band_size(); first < last; first += run_size) {
    const std::int64_t end = std::min(first + run_size, last);
    std::uint8_t* const marks = layout.is_interleaved() ? plain_rows.data() : ways + first;
    mark_run(grid, {first, end}, marks);
    for (std::int64_t cell = first; cell < end; ++cell) {
      const void* const found = std::memchr(grid.data() + cell, kRipe, end - cell);
      if (found == nullptr) break;
      cell = static_cast<const std::uint8_t*>(found) - grid.data();
      if ((marks[cell - first] & kAllWays) == 0) {
        marks[cell - first] = 0;  // it has nothing to ripen
        continue;
      }
      if (listed == max_sources) return false;
      make_room(sources, listed + 1);
      sources[listed++] = layout.place_of(cell);
    }
    if (layout.is_interleaved()) {
      std::fill(plain_rows.begin() + (end - first), plain_rows.end(), 0);  // the last band may lack rows
      walk_ops().interleave_band(plain_rows, ways + first);
    }
  }
  sources.resize(listed);
  return true;
}

constexpr std::int64_t kStepsPerStretch = 1 << 12;
constexpr Step kOneDay = Step{1} << kStepDayShift;
constexpr Step kEveryBit = kUnwalked - 1;

}  // namespace

StepQueue::StepQueue(const Ground& ground, std::span<const std::vector<std::uint64_t>> sources)
    : ground_(ground) {
  const Step last_set = ground.layout.is_interleaved() ? kEveryBit : kAllWays;
  for (Step set = 0; set <= last_set; ++set) {
    const auto distances = ground.layout.distances((set & kBandTop) != 0, (set & kBandBottom) != 0);
    for (int way = 0, listed = 0; way < 4; ++way) {
      if ((set >> way & 1) == 0) continue;
      const Step all_but_back = kEveryBit ^ (1U << (way ^ 1));
      onward_[set][listed++] =
          (static_cast<Step>(distances[way]) << kStepPlaceShift) + kOneDay + all_but_back;
    }
  }
  for (const std::vector<std::uint64_t>& places : sources) {
    make_room(list_, end_ + std::ssize(places));
    for (const std::uint64_t place : places) list_[end_++] = place << kStepPlaceShift | kEveryBit;
  }
}

// Also counts the days from the first waiting step's, so that they stay within their bits.
void StepQueue::move_to_front() {
  const int days = day_of(list_[next_]);
  for (std::int64_t i = next_; i < end_; ++i) list_[i - next_] = list_[i] - days * kOneDay;
  end_ -= std::exchange(next_, 0);
  first_day_ += days;
}

Stretch StepQueue::walk_on() {
  move_to_front();
  const std::int64_t length = std::max(waiting(), kStepsPerStretch);
  make_room(list_, waiting() + 4 * length);
  Step* const first = list_.data();
  const Waiting left = walk_ops().take_steps({first, first + end_}, first + length, onward_, ground_);
  next_ = left.next - first;
  end_ = left.end - first;
  return {{first, left.next}, first_day_};
}

namespace {

// Gives each cell of the field the day of the first step into it.
void write_stretch(Stretch stretch, std::span<std::int32_t> field) {
#pragma GCC unroll 4
  for (const Step step : stretch.steps) {
    if (is_repeat(step)) [[unlikely]]
      continue;
    field[place_of(step)] = static_cast<std::int32_t>(stretch.first_day + day_of(step));
  }
}

// The same from interleaved ways. The walk has not fetched the field's lines, so this does.
void write_stretch(Stretch stretch, const WayLayout layout, std::span<std::int32_t> field) {
  constexpr std::int64_t kChunk = 128;       // steps between fetching a line and writing to it
  constexpr std::int64_t kStepsAhead = 256;  // they come from another core's cache
  const std::int64_t size = std::ssize(stretch.steps);
  std::array<std::int32_t*, kChunk> cells{};
  std::array<std::int32_t, kChunk> days{};
  std::int32_t nowhere = 0;
  cells.fill(&nowhere);
  for (std::int64_t first = 0; first < size; first += kChunk) {
    for (std::int64_t i = 0; i < kChunk; i += 8)
      __builtin_prefetch(&stretch.steps[std::min(first + i + kStepsAhead, size - 1)]);
    for (std::int64_t i = 0; i < std::min(kChunk, size - first); ++i) {
      *cells[i] = days[i];
      const Step step = stretch.steps[first + i];
      cells[i] = is_repeat(step) ? &nowhere : &field[layout.cell_at(place_of(step))];
      days[i] = static_cast<std::int32_t>(stretch.first_day + day_of(step));
      __builtin_prefetch(cells[i], 1);
    }
  }
  for (std::int64_t i = 0; i < kChunk; ++i) *cells[i] = days[i];
}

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

Parameter interleaving_parameter() {
  return {"woven_cells",
          1 << 21,
          0,
          1e15,
          true,
          "From so many cells, four rows share each cache line, and a second thread writes the field"};
}

// A small grid or a strip stays in the cache as it is. For a field, turning each place back into a cell costs
// more than interleaving saves, unless another thread does it.
bool pays_to_interleave(Shape shape, const RunContext& context, const Team& team) {
  return (!context.wants_field() || team.max_parts() > 1) &&
         std::min(shape.rows, shape.cols) >= kLeastInterleavedSide &&
         static_cast<double>(shape.cells()) * static_cast<double>(shape.cols) < 0x1p64 &&  // for cell_at()
         static_cast<double>(shape.cells()) >= value_or_default(context, interleaving_parameter());
}

// Has a second thread write the field, a few stretches behind the walk.
//
// It gets a copy of the steps. If it read the queue's own list, the walk would wait at every line of that to
// get it back.
class FieldWriter {
 public:
  FieldWriter(const Ground& ground, Team& team) : ground_(ground), team_(team) {}

  // Walks on, and meanwhile writes the steps that the last call returned.
  Stretch walk_on(StepQueue& queue) {
    const Stretch unwritten = copied_;
    copy_.swap(last_copy_);
    team_.for_each(2, [&](std::int64_t part) {
      if (part == 1) return write_stretch(unwritten, ground_.layout, ground_.field);
      copied_ = copy_stretches(queue);
    });
    if (queue.waiting() == 0) write_stretch(copied_, ground_.layout, ground_.field);
    return copied_;
  }

 private:
  Stretch copy_stretches(StepQueue& queue) {
    constexpr std::int64_t kStepsPerMeeting = 4 * kStepsPerStretch;  // whose days still fit in a Step
    std::int64_t size = 0;
    std::int64_t first_day = 0;
    while (queue.waiting() > 0 && size < kStepsPerMeeting) {
      const Stretch stretch = queue.walk_on();
      if (size == 0) first_day = stretch.first_day;
      const Step later = (stretch.first_day - first_day) * kOneDay;
      make_room(copy_, size + std::ssize(stretch.steps));
      std::ranges::transform(stretch.steps, copy_.begin() + size,
                             [later](Step step) { return step + later; });
      size += std::ssize(stretch.steps);
    }
    return {std::span(copy_).first(size), first_day};
  }

  const Ground& ground_;
  Team& team_;
  std::vector<Step> copy_;
  std::vector<Step> last_copy_;
  Stretch copied_;
};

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

std::optional<Result> ripen_by_walking(const Grid& grid, const RunContext& context, Team& team,
                                       WalkLimits limits) {
  context.phase("packing");
  const WayLayout layout(grid.shape(), pays_to_interleave(grid.shape(), context, team));
  if (layout.is_interleaved()) context.tally("woven bands", layout.bands());
  require_memory(static_cast<double>(layout.places()), "walking a " + to_string(grid.shape()) + " grid");
  Buffer<std::uint8_t> ways(layout.places());
  const Ground ground{layout, ways.data(), context.field};
  std::optional<StepQueue> queue = start_walk(grid, ground, limits.widest_front, team);
  if (!queue) return std::nullopt;
  if (context.wants_field()) {
    context.phase("writing");
    start_field(grid, {0, grid.rows()}, context.field, team);
  }
  context.phase("spreading");
  const bool has_writer = context.wants_field() && layout.is_interleaved();
  WalkLog log;
  FieldWriter writer(ground, team);
  while (queue->waiting() > 0) {
    if (queue->waiting() > limits.widest_front || log.repeats_too_often(limits.most_repeats, grid.size())) {
      return std::nullopt;
    }
    const Stretch stretch = has_writer ? writer.walk_on(*queue) : queue->walk_on();
    log.add(stretch, context);
    if (context.wants_field() && !has_writer) write_stretch(stretch, context.field);
  }
  if (context.wants_field()) return Result{};
  return Result{any_unwalked(ways, team) ? std::nullopt : Answer(log.last_day())};
}

void add_walk(Registry& registry) {
  const auto solve = [](const Grid& grid, const RunContext& context, Team& team) {
    return *ripen_by_walking(grid, context, team);
  };
  const Variant variant{.kernel = Kernel::tomato,
                        .name = "walk",
                        .summary = "A compact queue that knows where each cell leads, for mazes",
                        .scratch_bytes_per_cell = 1,  // the queue checks for room as it grows
                        .parameters = {interleaving_parameter()}};
  add_on_each_runtime(registry, variant, solve);
}

}  // namespace gridfront::tomato

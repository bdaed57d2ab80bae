// Swan by leaps over rows of bits.
//
// Melting has no obstacles, so the water need not be followed day by day. With one bit per cell,
//
//     water(k + j) = water(k) | the same j rows up | j rows down | << j | >> j        for j <= k / 2 + 1
//
// and d days take about log(d) passes over an eighth of the grid's size (common/bits/leap.hpp). The field is
// a distance transform (common/bits/distance.hpp).
//
// After each pass the swans swim straight at each other. Where ice is in a swan's way it follows the shore,
// both ways at once, to the first cell that is nearer its goal. If the two ways meet first, or both come to
// the lake's edge, that shore parts the swans. This test has work for two threads only, but it costs the
// length of some shores, where a flood fill would cost an area. Where the shores are too long, all threads
// label the bodies of water instead.
//
// The leaps resemble the logarithmic decomposition of R. van den Boomgaard and R. van Balen, "Methods for
// fast morphological image transforms using bitmapped binary images", CVGIP: Graphical Models and Image
// Processing 54(3), 1992. The swim is the greedy-face-greedy routing of P. Bose, P. Morin, I. Stojmenovic and
// J. Urrutia, "Routing with guaranteed delivery in ad hoc wireless networks", Wireless Networks 7(6), 2001.
#include "swan/bitwave.hpp"

#include <algorithm>
#include <utility>

#include "common/bits/distance.hpp"
#include "common/bits/leap.hpp"
#include "common/registration.hpp"
#include "common/size_limits.hpp"

namespace gridfront::swan {
namespace {

// A shift rounds down, so column -1 lies in the rim.
bool has_cell(const Word* row, std::int64_t col) { return (row[col >> 6] >> (col & 63) & 1) != 0; }

// The first column from `col` on, going `way` (1 or -1), that is not both water in `wet` and ice in `dry`.
std::int64_t end_of_shore(const Word* wet, const Word* dry, std::int64_t col, int way) {
  for (;; col = way > 0 ? (col | 63) + 1 : (col & ~63) - 1) {
    const Word ends = ~wet[col >> 6] | dry[col >> 6];
    const Word ahead = way > 0 ? ends >> (col & 63) : ends << (~col & 63);
    if (ahead != 0) return way > 0 ? col + std::countr_zero(ahead) : col - std::countl_zero(ahead);
  }
}

// Each row is a cache miss, so whoever moves up or down asks for the rows to come.
void prefetch_ahead(const BitRows& water, Point cell, int heading) {
  constexpr std::int64_t kRowsAhead = 8;
  const std::int64_t row = std::clamp<std::int64_t>(cell.row + kRowsAhead * heading, 0, water.shape().rows);
  __builtin_prefetch(water.row(row) + (cell.col >> 6));
}

// Follows a shore, from the end of one run of water to the end of the next.
struct Tracer {
  Point cell;
  int side = 1;     // the ice is to the right of the cell (1) or to the left (-1)
  int heading = 1;  // down (1) or up (-1)
  bool touched_edge = false;

  // Whether two tracers that set out in opposite directions have between them cut the lake in two.
  bool meets(const Tracer& other) const {
    return (cell == other.cell && side == other.side) || (touched_edge && other.touched_edge);
  }

  // Passes one level stretch of shore, and returns its cell that is nearest to `goal`.
  [[gnu::always_inline]] Point advance(const BitRows& water, Point goal) {
    prefetch_ahead(water, cell, heading);
    const Point from = cell;
    const std::int64_t next_row = from.row + heading;
    const Word* here = water.row(from.row);
    const Word* ahead = water.row(next_row);
    const bool widens = has_cell(ahead, from.col);
    if (widens) {
      const std::int64_t end = end_of_shore(ahead, here, from.col + side, side);
      has_cell(ahead, end) ? turn_back_at(end) : go_on_to(end - side);
    } else {
      const std::int64_t end = end_of_shore(here, ahead, from.col, -side);
      has_cell(here, end) ? go_on_to(end) : turn_back_at(end + side);
    }
    touched_edge |= !water.shape().contains({next_row, cell.col + side});
    const auto [left, right] = std::minmax(from.col, cell.col);
    return {widens ? next_row : from.row, std::clamp(goal.col, left, right)};
  }

  void go_on_to(std::int64_t col) { cell = {cell.row + heading, col}; }
  void turn_back_at(std::int64_t col) { *this = {{cell.row, col}, -side, -heading, touched_edge}; }
};

// One swan's way to the other. Aligned so that two threads' swimmers never share a cache line.
class alignas(64) Swimmer {
 public:
  enum class Progress { swimming, enclosed, arrived };

  Swimmer(const BitRows& water, Point start) : water_(water), place_(start) {}

  Point place() const { return place_; }

  // Goes on for about `steps` rows. A shore is followed to its end with the goal that it began with.
  Progress swim(Point goal, std::int64_t steps) {
    for (; steps > 0; --steps) {
      if (is_on_shore_) {
        if (is_cut_off(steps)) return Progress::enclosed;
      } else if (place_ == goal) {
        return Progress::arrived;
      } else {
        step_towards(goal);
      }
    }
    return Progress::swimming;
  }

 private:
  // Stays near the diagonal, where two directions lead nearer.
  void step_towards(Point goal) {
    const std::int64_t rows = std::abs(goal.row - place_.row);
    const std::int64_t cols = std::abs(goal.col - place_.col);
    const int down = goal.row > place_.row ? 1 : -1;
    const int right = goal.col > place_.col ? 1 : -1;
    prefetch_ahead(water_, place_, down);
    const bool can_descend = rows > 0 && has_cell(water_.row(place_.row + down), place_.col);
    const Word* here = water_.row(place_.row);
    if (can_descend && rows >= cols) {
      place_.row += down;
    } else if (cols > 0 && has_cell(here, place_.col + right)) {
      const Word* no_water = water_.row(-1);  // the rim
      const std::int64_t ice = end_of_shore(here, no_water, place_.col, right);
      place_.col +=
          right * std::min({std::abs(ice - place_.col) - 1, cols, std::max(cols - rows, kLeastSlide)});
    } else if (can_descend) {
      place_.row += down;
    } else {  // the ice is beside the swan, or else straight above or below it
      tracers_ = {Tracer{place_, right, down},
                  cols > 0 ? Tracer{place_, right, -down} : Tracer{place_, -right, down}};
      shore_goal_ = goal;
      is_on_shore_ = !finds_way(tracers_[0]);
    }
  }

  // Follows the shore until `steps` are spent, a tracer finds a way on, or it is clear that there is none.
  bool is_cut_off(std::int64_t& steps) {
    auto [one, other] = tracers_;  // copies stay in registers
    for (; steps > 0 && is_on_shore_; steps -= 2) {
      is_on_shore_ = !finds_way(other);
      if (!is_on_shore_) break;
      if (one.meets(other)) return true;
      is_on_shore_ = !finds_way(one);
      if (is_on_shore_ && one.meets(other)) return true;
    }
    tracers_ = {one, other};
    return false;
  }

  // Any way round the ice ends at least two cells nearer the goal, so a tracer may cut corners by one cell.
  [[gnu::always_inline]] bool finds_way(Tracer& tracer) {
    const Point nearest = tracer.advance(water_, shore_goal_);
    if (distance(nearest, shore_goal_) >= distance(place_, shore_goal_)) return false;
    place_ = nearest;
    return true;
  }

  static constexpr std::int64_t kLeastSlide = 16;

  const BitRows& water_;
  Point place_;
  bool is_on_shore_ = false;
  Point shore_goal_;
  std::array<Tracer, 2> tracers_;
};

// About how many of a swimmer's steps take as long as labelling the lake, judged from a few of its words.
std::int64_t steps_to_label(const BitRows& water) {
  constexpr std::int64_t kSamples = 64;
  constexpr std::int64_t kShuffle = 25;  // takes the samples' columns in another order than their rows
  constexpr std::int64_t kWordsPerStep = 8;
  std::int64_t runs = 0;
  for (std::int64_t sample = 0; sample < kSamples; ++sample) {
    const Word* row = water.row(water.shape().rows * sample / kSamples);
    const Word word = row[water.words_per_row() * (sample * kShuffle % kSamples) / kSamples];
    runs += std::popcount(word & ~(word << 1 | 1));
  }
  const std::int64_t words = water.shape().rows * water.words_per_row();
  return words * runs / kSamples + words / kWordsPerStep;
}

class Lake {
 public:
  Lake(BitRows water, const Swans& swans, const RunContext& context, Team& team)
      : context_(context), team_(team), swans_(swans), water_(std::move(water)), later_(water_.shape()) {}

  bool joins_after(std::int64_t days) {
    if (days == 0) return joins_swans(water_);
    context_.phase("spreading");
    leap(water_, days, team_, later_);
    const bool joined = joins_swans(later_);
    if (!joined) std::swap(water_, later_);
    context_.count(joined ? 0 : days, water_.shape().cells());
    return joined;
  }

 private:
  // After a failure the swans stay where they have swum to, since every later test has at least this water.
  bool joins_swans(const BitRows& water) {
    Swans swum = swans_;
    const bool joined = swim_together(water, swum);
    if (!joined) swans_ = swum;
    return joined;
  }

  // The swans swim in turns, each towards where the other began its turn. So they meet halfway, and a failure
  // costs about twice the shorter of their shores.
  bool swim_together(const BitRows& water, Swans& swans) {
    context_.phase("swimming");
    std::array swimmers{Swimmer(water, swans[0]), Swimmer(water, swans[1])};
    const std::int64_t parts = std::min<std::int64_t>(2, team_.max_parts());
    for (std::int64_t steps = 0; !has_swum_too_far(water, steps);) {
      const std::int64_t turn = 128 + steps / 8;  // turns grow, so a long swim needs few meetings
      std::array<Swimmer::Progress, 2> progress{};
      team_.for_each(parts, [&](std::int64_t part) {
        for (std::int64_t i = part; i < 2; i += parts) progress[i] = swimmers[i].swim(swans[1 - i], turn);
      });
      swans = {swimmers[0].place(), swimmers[1].place()};
      for (const Swimmer::Progress end : progress) {
        if (end != Swimmer::Progress::swimming) return end == Swimmer::Progress::arrived;
      }
      steps += turn;
    }
    context_.phase("labelling");
    return label_water(water, swans, team_).joins_marks();
  }

  // Whether labelling on all threads would have been done by now. Crossing the lake is never too far.
  bool has_swum_too_far(const BitRows& water, std::int64_t steps) const {
    constexpr std::int64_t kMostGain = 16;  // since one thread joins the labels of all
    const std::int64_t gain = std::clamp<std::int64_t>(team_.max_parts(), 2, kMostGain);
    const std::int64_t detours = steps - 2 * water.shape().rows;
    return detours > 0 && detours * gain > steps_to_label(water);
  }

  const RunContext& context_;
  Team& team_;
  Swans swans_;
  BitRows water_;
  BitRows later_;
};

constexpr Packing kWaterAndSwans{.clear = kIce, .listed = kSwan};

}  // namespace

std::vector<Point> pack_water(const Grid& grid, Team& team, BitRows& water) {
  return *pack_cells(grid, kWaterAndSwans, team, water);
}

Components label_water(const BitRows& water, const Swans& swans, Team& team) {
  const RowSource source = [&](std::int64_t row) { return std::span(water.row(row), water.words_per_row()); };
  return label_in_shares(team, water.shape().rows, water.stride() * 8,
                         [&](Share rows) { return label_rows(rows, source, swans); });
}

Result solve_by_leaps(const Grid& grid, const RunContext& context, Team& team) {
  require_sides_fit(grid.shape());
  context.count(0, grid.size());
  if (context.wants_field()) {
    context.phase("writing");
    write_distances(grid, kIce, context.field, team);
    return {};
  }
  // The day is the same for a lake on its side, where a narrow one fills its words.
  context.phase("packing");
  const bool on_its_side = is_smaller_transposed(grid.shape());
  if (on_its_side) context.tally("transposed");
  BitRows water(on_its_side ? Shape{grid.cols(), grid.rows()} : grid.shape());
  const std::vector<Point> found =
      on_its_side ? pack_transposed(grid, kWaterAndSwans, team, water) : pack_water(grid, team, water);
  const Swans swans{found[0], found[1]};
  Lake lake(std::move(water), swans, context, team);
  return {first_day_by_leaps([&](std::int64_t days) { return lake.joins_after(days); }, latest_day(swans))};
}

void add_bitwave(Registry& registry) {
  const Variant variant{.kernel = Kernel::swan,
                        .name = "bitwave",
                        .summary = "One bit for each cell; melts many days at a time",
                        .scratch_bytes_per_cell = 0.5};
  add_on_each_runtime(registry, variant, solve_by_leaps);
}

}  // namespace gridfront::swan

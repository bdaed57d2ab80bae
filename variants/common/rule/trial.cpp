// Tries a rule out, once, on neighbourhoods that are made up.
//
// Tiles never show the rule its neighbours one by one as the queue does, so they would miss some broken
// promises. The trial looks for those, and for a body that means something else in lanes, with each of the
// kernel's bytes and with times of every size. A rule that fails it is left to the queue, which reports any
// breach that it meets.
#include <random>

#include "common/rule/tile_board.hpp"

namespace gridfront::detail {
namespace {

class Trial {
 public:
  Trial(const CompiledRule& rule, const LaneLoops& lanes)
      : rule_(rule), lanes_(lanes), values_(rule.cells.highest - rule.cells.lowest + 1) {}

  bool is_passed() {
    const LeastStep step = rule_.least_step;
    constexpr int kNeighbourhoods = 8192;
    for (int number = 0; number < kNeighbourhoods; ++number) {
      const std::uint8_t cell = byte_of(number);
      if (rule_.cells.is_wall(cell)) continue;
      // Every byte meets the latest times, from which a long step could pass for "never".
      const bool is_late = number / values_ % 4 == 0;
      const Neighbours<8> around = drawn_neighbours(kLatestInLanes >> (is_late ? 0 : below(32)));
      const Time time = given(cell, around);
      if (!lanes_agree(cell, around, time)) return false;
      Neighbours<8> deciding = around;
      for (Time& other : deciding) other = other + step.fixed + step.per_byte * cell <= time ? other : kNever;
      if (given(cell, deciding) != time) return false;
      Neighbours<8> delayed = around;
      Time& one = delayed[below(rule_.loops.neighbours)];
      one = below(2) == 0 ? kNever : std::min(one + 1, kNever);
      if (given(cell, delayed) < time) return false;
    }
    return true;
  }

 private:
  Time below(std::uint64_t bound) { return static_cast<Time>(random_() % bound); }
  std::uint8_t byte_of(Time number) const {
    return static_cast<std::uint8_t>(rule_.cells.lowest + number % values_);
  }

  Time given(std::uint8_t cell, const Neighbours<8>& around) const {
    const Time time = rule_.loops.rule(cell, around);
    return means_never(time) ? kNever : time;
  }

  Neighbours<8> drawn_neighbours(Time first) {
    const Time spread = Time{1} << below(16);
    const Time unreached_in_8 = below(9);
    Neighbours<8> around{};
    around.wall = wall_byte(rule_.cells);
    for (std::size_t k = 0; k < 8; ++k) {
      const bool is_unreached = below(8) < unreached_in_8;
      const std::uint8_t cell =
          is_unreached && below(2) == 0 ? byte_past_the_edge(rule_.cells) : byte_of(below(values_));
      around.cells[k] = cell;
      around[k] = is_unreached || rule_.cells.is_wall(cell) ? kNever : first + below(spread);
    }
    return around;
  }

  bool lanes_agree(std::uint8_t cell, const Neighbours<8>& around, Time time) {
    using Lane = TileCheck::Lane;
    if (time < 0 || (time != kNever && time >= kLaneNever<Lane>)) return false;
    const auto put = [&](int place, Time its_time, Time its_cell) {
      times_[place] = static_cast<Lane>(std::min<Time>(its_time, kLaneNever<Lane>));
      cells_[place] = static_cast<Lane>(its_cell);
    };
    cells_.fill(cell);
    constexpr int kColumn = 5;  // in the upper half of an AVX2 vector
    put(in_window(0, kColumn), time, cell);
    for (std::size_t k = 0; k < 8; ++k)
      put(in_window(0, kColumn) + window_step(k), around[k], around.cells[k]);
    return lanes_.check({times_.data(), cells_.data(), static_cast<Lane>(around.wall), kLaneNever<Lane> - 1,
                         1, kColumn + 1, kColumn});
  }

  const CompiledRule& rule_;
  const LaneLoops& lanes_;
  int values_;
  std::minstd_rand random_;
  std::array<TileCheck::Lane, 3 * kWindowSide> times_{};
  std::array<TileCheck::Lane, 3 * kWindowSide> cells_{};
};

bool runs_avx2(const RuleLoops& loops) { return tile_visitor<std::uint32_t>(loops).lanes == 8; }

Time time_among(const CompiledRule& rule, std::uint8_t cell, std::uint8_t other_cells, Time above) {
  Neighbours<8> around{};
  around.fill(kNever);
  around[0] = above;
  around.cells.fill(other_cells);
  around.wall = wall_byte(rule.cells);
  return rule.loops.rule(cell, around);
}

// The steepest line that lies under the rule's steps. It holds for rules that are shortest paths.
LeastStep line_under(const std::array<Time, 256>& steps) {
  LeastStep line{.fixed = kLaneNever<std::uint16_t>, .per_byte = 64};
  for (Time cell = 1; cell < 256; ++cell) {
    if (steps[cell] > 0) line.per_byte = std::min(line.per_byte, steps[cell] / cell);
  }
  for (Time cell = 0; cell < 256; ++cell) {
    if (steps[cell] > 0) line.fixed = std::min(line.fixed, steps[cell] - line.per_byte * cell);
  }
  return line;
}

// Finds the rule's sources and steps, by asking it about each byte.
void survey_bytes(CompiledRule& rule) {
  int first = 0;
  for (int value = rule.cells.lowest; value <= rule.cells.highest; ++value) {
    const auto cell = static_cast<std::uint8_t>(value);
    if (rule.cells.is_wall(cell)) continue;
    const Time unaided = std::min(time_among(rule, cell, cell, kNever),
                                  time_among(rule, cell, byte_past_the_edge(rule.cells), kNever));
    if (!means_never(unaided)) {
      if (rule.source_bytes == 0) first = value;
      rule.source_bytes = value - first + 1;
    }
    if (const Time step = time_among(rule, cell, cell, 0); !means_never(step)) rule.steps[cell] = step;
  }
  rule.first_source = static_cast<std::uint8_t>(first);
}

// Leaves the rule with the longest least step under which it passes.
bool passes_trial(CompiledRule& rule, const LaneLoops& lanes) {
  rule.least_step = line_under(rule.steps);
  if (Trial(rule, lanes).is_passed()) return true;
  rule.least_step = {};
  return Trial(rule, lanes).is_passed();
}

// Returns why the rule cannot have tiles, or nothing.
std::string prepare_for_tiles(CompiledRule& rule) {
  RuleLoops& loops = rule.loops;
  if (loops.baseline.check == nullptr) return "the rule is a plain function";
  const LaneRisks narrow = risks_in_lanes(loops.with_bounds, 16, kLaneNever<std::uint16_t>);
  const LaneRisks wide = risks_in_lanes(loops.with_bounds, 32, kLaneNever<std::uint32_t>);
  // Lanes work out both sides of a `?:`, so `cell == 0 ? 0 : 60 / cell` would crash in them.
  if (narrow.may_divide_by_zero || wide.may_divide_by_zero) return "the rule may divide by zero in a lane";
  rule.is_exact_in_32_bits = !wide.may_differ;
  survey_bytes(rule);
  // clang may leave a rule's own helper as a call, and then passes it an AVX2 vector wrongly.
  if (runs_avx2(loops) && passes_trial(rule, loops.avx2)) return "";
  loops.avx2 = {};
  return passes_trial(rule, loops.baseline) ? "" : "the rule failed its trial";
}

}  // namespace

CompiledRule::CompiledRule(const RuleLoops& rule_loops, const CellValues& cell_values, Beyond past_the_edge)
    : loops(rule_loops), cells(cell_values), beyond(past_the_edge) {
  why_no_tiles = prepare_for_tiles(*this);
}

}  // namespace gridfront::detail

// Splits a loop among threads where it is long enough to repay handing it out.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <functional>
#include <vector>

#include "gridfront/parallel.hpp"
#include "parallel/thresholds.hpp"

namespace gridfront {

class Team {
 public:
  // The caller alone.
  Team() = default;

  // For a parallel variant to declare. gather() takes the default of any that a context lacks.
  static std::vector<Parameter> parameters();

  // Calls solve(team) on the caller's thread, with those of the runtime's threads that the grid can use.
  using Solve = std::function<Result(Team&)>;
  static Result gather(Runtime runtime, const RunContext& context, Shape shape, const Solve& solve);

  std::int64_t max_parts() const { return max_parts_; }

  // Calls body(share, part) on consecutive shares of 0..count, of at least `grain` items each.
  // Every grain grows and shrinks with `part_cells`. Returns the number of parts.
  template <class Body>
  std::int64_t split(std::int64_t count, std::int64_t grain, const Body& body) {
    const std::int64_t parts = parts_for(count, grain);
    for_each(parts, [&](std::int64_t part) { body(share_of(count, part, parts), part); });
    return parts;
  }

  // As split(), for a pass that streams through `count` items of `cells_each` cells.
  template <class Body>
  std::int64_t split_pass(std::int64_t count, std::int64_t cells_each, const Body& body) {
    return split(count, pass_grain(cells_each), body);
  }

  // As split_pass(), for items or threads that differ in speed: calls body(share) on a few items at a time.
  template <class Body>
  void take_turns(std::int64_t count, std::int64_t cells_each, const Body& body) {
    constexpr std::int64_t kCellsPerTurn = 1 << 15;
    const std::int64_t turn = std::max<std::int64_t>(1, kCellsPerTurn / cells_each);
    std::atomic<std::int64_t> taken = 0;
    for_each_in_steps(parts_for(count, pass_grain(cells_each)), [&](std::int64_t /*part*/) {
      const std::int64_t first = taken.fetch_add(turn);
      if (first < count) body(Share{first, std::min(first + turn, count)});
      return first + turn < count;
    });
  }

  // The two halves of split(), for a caller who cuts the shares itself. `parts` is from parts_for().
  template <class Body>
  void for_each(std::int64_t parts, const Body& body) {
    if (parts > 1) return executor_->for_each(parts, body);
    body(0);
  }
  std::int64_t parts_for(std::int64_t count, std::int64_t grain) const {
    const std::int64_t tuned_grain = std::max<std::int64_t>(1, grain * part_cells_ / kDefaultPartCells);
    return std::clamp<std::int64_t>(count / tuned_grain, 1, max_parts());
  }

  // See Executor::for_each_in_steps.
  template <class Body>
  void for_each_in_steps(std::int64_t parts, const Body& step) {
    if (parts > 1) return executor_->for_each_in_steps(parts, step);
    while (step(0)) {
    }
  }

 private:
  Team(Executor& executor, std::int64_t part_cells)
      : executor_(&executor), max_parts_(executor.threads()), part_cells_(part_cells) {}

  static std::int64_t pass_grain(std::int64_t cells_each) {
    return std::max<std::int64_t>(1, kDefaultPartCells / cells_each);
  }

  Executor* executor_ = nullptr;
  std::int64_t max_parts_ = 1;
  std::int64_t part_cells_ = kDefaultPartCells;
};

}  // namespace gridfront

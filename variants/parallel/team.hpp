// Splits a loop among threads where it is long enough to repay handing it out.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <functional>
#include <vector>

#include "gridfront/parallel.hpp"
#include "parallel/crew.hpp"
#include "parallel/thresholds.hpp"

namespace gridfront {

// The values of Team::parameters(), which thresholds.cpp explains.
struct Splitting {
  std::int64_t min_cells = 0;
  std::int64_t part_cells = kDefaultPartCells;
  bool oversubscribe = false;

  // Splits even the shortest loop, so that tests reach every seam on small grids.
  static const Splitting eager;
};
inline const Splitting Splitting::eager{.min_cells = 0, .part_cells = 1, .oversubscribe = true};

class Team {
 public:
  // The caller alone.
  Team() : Team(1, {}, nullptr) {}

  // For a parallel variant to declare. gather() takes the default of any that a context lacks.
  static std::vector<Parameter> parameters();

  // Calls solve(team) on the caller's thread, with those of the runtime's threads that the grid can use.
  using Solve = std::function<Result(Team&)>;
  static Result gather(Runtime runtime, const RunContext& context, Shape shape, const Solve& solve);
  static Result gather(Runtime runtime, const RunContext& context, Shape shape, const Solve& solve,
                       Splitting splitting);

  std::int64_t max_parts() const { return crew_.size(); }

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
    return split(count, std::max<std::int64_t>(1, kDefaultPartCells / cells_each), body);
  }

  // As split_pass(), for items or threads that differ in speed: calls body(share) on a few items at a time.
  template <class Body>
  void take_turns(std::int64_t count, std::int64_t cells_each, const Body& body) {
    constexpr std::int64_t kCellsPerTurn = 1 << 15;
    const std::int64_t turn = std::max<std::int64_t>(1, kCellsPerTurn / cells_each);
    std::atomic<std::int64_t> taken = 0;
    split_pass(count, cells_each, [&](Share /*share*/, std::int64_t /*part*/) {
      for (std::int64_t first = 0; (first = taken.fetch_add(turn)) < count;) {
        body(Share{first, std::min(first + turn, count)});
      }
    });
  }

  // The two halves of split(), for a caller who cuts the shares itself. `parts` is from parts_for().
  template <class Body>
  void for_each(std::int64_t parts, const Body& body) {
    if (parts > 1) return crew_.share(parts, std::cref(body));
    body(0);
  }
  std::int64_t parts_for(std::int64_t count, std::int64_t grain) const {
    const std::int64_t tuned_grain = std::max<std::int64_t>(1, grain * part_cells_ / kDefaultPartCells);
    return std::clamp<std::int64_t>(count / tuned_grain, 1, max_parts());
  }

 private:
  Team(std::int64_t threads, Splitting splitting, Counters* counters)
      : part_cells_(splitting.part_cells), crew_(threads, counters) {}

  std::int64_t part_cells_;
  Crew crew_;
};

}  // namespace gridfront

// Swan with two fronts: one melts the ice, and the other walks one swan as far as the water goes.
//
// The melting front is a breadth-first search from all the water, one step a day. The walk is a flood fill
// that never starts again: ice that stops it today is beside water, so it is water tomorrow, and the walk
// resumes from exactly those cells. Each front sees a cell once, so the run is linear, and it ends on the
// day that the walk reaches the other swan.
//
// The parallel forms divide each wide step of either front among the threads. As in common/frontier/wave.hpp,
// two threads may list the same cell, and no harm comes of it.
#include "gridfront/parallel.hpp"
#include "swan/thaw.hpp"

namespace gridfront::swan {
namespace {

using frontier::Cell;
using frontier::CellList;

class Walk {
 public:
  Walk(frontier::Stepper& stepper, frontier::Flags& lake, Cell start) : stepper_(stepper), lake_(lake) {
    lake[start] |= kWalked;
    blocked_.push(start);
  }

  // Goes on through today's water, and stops early at `goal`.
  bool reaches(Cell goal, const RunContext& context) {
    const auto visit = [lake = lake_.data(), layout = lake_.layout()](Cell cell, auto& lists) {
      layout.for_neighbours(cell, [&](Cell neighbour) {
        const std::uint8_t before = frontier::load_shared(lake[neighbour]);
        frontier::store_shared(lake[neighbour], before | kWalked);
        lists[0].push_if((before & (kWalked | kIce)) == 0, neighbour);
        lists[1].push_if((before & (kWalked | kIce)) == kIce, neighbour);
      });
    };
    context.phase("walking");
    std::swap(front_, blocked_);
    while (!front_.empty()) {
      context.count(0, front_.size());
      stepper_.expand<2>(front_, {&next_, &blocked_}, visit);
      if ((lake_[goal] & kWalked) != 0) return true;
      std::swap(front_, next_);
      next_.clear();
    }
    return false;
  }

 private:
  CellList front_;
  CellList next_;
  CellList blocked_;  // ice that the walk has run into
  frontier::Stepper& stepper_;
  frontier::Flags& lake_;
};

Result solve(const Problem& problem, const RunContext& context, Executor& executor) {
  frontier::Stepper stepper(executor, context);
  Thaw thaw(problem.grid(), context, stepper);
  if (context.wants_field()) {
    thaw.melt_all();
    return {};
  }
  const auto [first, second] = thaw.find_swans();
  Walk walk(stepper, thaw.lake(), first);
  while (!walk.reaches(second, context)) thaw.next_day();
  return {thaw.day()};
}

}  // namespace

void add_frontier(Registry& registry) {
  constexpr double kScratch = 1 + sizeof(Cell);  // the lake, and a front that may hold every cell
  frontier::add_variants(registry, Kernel::swan, "One queue melts the ice, and another follows a swan",
                         kScratch, solve);
}

}  // namespace gridfront::swan

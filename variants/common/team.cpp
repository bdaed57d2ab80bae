#include "common/team.hpp"

#include "support/machine.hpp"

namespace gridfront {

Team::Team(Runtime runtime, const RunContext& context, Shape shape, Splitting splitting)
    : splitting_(splitting) {
  // Below this size, waking threads and moving cells between their caches cost more than they save.
  constexpr std::int64_t kSmallestSharedGrid = 700 * 700;
  RunContext team = context;
  if (splitting == Splitting::where_it_pays) {
    // Threads meet every few microseconds, and one without a core would hold up all the others each time.
    team.threads = shape.cells() < kSmallestSharedGrid ? 1 : std::min(context.threads, available_cores());
  }
  executor_ = make_executor(runtime, team);
  max_parts_ = executor_->threads();
}

}  // namespace gridfront

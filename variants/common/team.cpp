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
  part_times_.resize(max_parts_);
}

void Team::share_unless_stalled(std::int64_t parts, const std::function<void(std::int64_t)>& body) {
  using Clock = StallGuard::Clock;
  const Clock::time_point start = Clock::now();
  if (splitting_ == Splitting::where_it_pays && guard_.says_work_alone(start)) {
    for (std::int64_t part = 0; part < parts; ++part) body(part);
    return;
  }
  executor_->for_each(parts, [&](std::int64_t part) {
    const Clock::time_point part_start = Clock::now();
    body(part);
    part_times_[part].spent = Clock::now() - part_start;
  });
  const Clock::time_point end = Clock::now();
  // A short loop counts as a gain, which spares fetching the times from the other cores.
  if (end - start < StallGuard::kShortestStall) return guard_.note(start - end, end);
  StallGuard::Duration lost = end - start;
  for (std::int64_t part = 0; part < parts; ++part) lost -= part_times_[part].spent;
  guard_.note(lost, end);
}

}  // namespace gridfront

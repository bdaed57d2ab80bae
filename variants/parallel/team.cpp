#include "parallel/team.hpp"

#include <optional>

#include "parallel/executor_runtimes.hpp"
#include "parallel/thread_pool.hpp"

namespace gridfront {
namespace {

int threads_that_pay(const RunContext& context, Shape shape) {
  if (context.threads <= 1) return 1;
  if (context.share_every_loop) return context.threads;
  if (static_cast<double>(shape.cells()) < value_or_default(context, thresholds().min_cells)) return 1;
  const bool oversubscribes = value_or_default(context, thresholds().oversubscribe) != 0;
  return oversubscribes ? context.threads : std::min(context.threads, cores_for(context));
}

std::int64_t part_cells_for(const RunContext& context) {
  if (context.threads == 1 || context.share_every_loop) return 1;
  return static_cast<std::int64_t>(value_or_default(context, thresholds().part_cells));
}

// Borrows the runtime's threads until `use` returns, and seats them in a pool.
void with_pool(Runtime runtime, const RunContext& context, const std::function<void(Executor&)>& use) {
  // To the executor, standing by looks like work. So the pool keeps the hours, and the executor only counts
  // who came. Where every loop is shared, only those who worked count.
  std::optional<Counters> attendance;
  if (context.counters != nullptr && !context.share_every_loop) attendance.emplace();
  const std::unique_ptr<Executor> executor =
      make_executor(runtime, {.threads = context.threads, .counters = attendance ? &*attendance : nullptr});
  ThreadPool pool(executor->threads(), context.counters, context.share_every_loop);
  executor->for_each(pool.threads(), [&](std::int64_t seat) {
    if (seat > 0) return pool.stand_by(seat);
    try {
      use(pool);
    } catch (...) {
      pool.dismiss();
      throw;
    }
    pool.dismiss();
  });
  if (attendance && attendance->threads_used > context.counters->threads_used) {
    context.counters->threads_used = attendance->threads_used.load();
  }
}

}  // namespace

std::vector<Parameter> Team::parameters() {
  return {thresholds().min_cells, thresholds().part_cells, thresholds().oversubscribe};
}

Result Team::gather(Runtime runtime, const RunContext& context, Shape shape, const Solve& solve) {
  RunContext paying = context;
  paying.threads = threads_that_pay(context, shape);
  Result result;
  const auto solve_on = [&](Executor& executor) {
    Team team(executor, part_cells_for(paying));
    result = solve(team);
  };
  if (runtime != Runtime::serial && is_forecast(context)) {
    solve_on(*make_virtual_executor(paying, std::bind_front(with_pool, runtime)));
  } else if (needs_sanitizer_executor()) {
    solve_on(*make_executor(runtime, paying));  // it cannot see how a pool hands out parts
  } else {
    with_pool(runtime, paying, solve_on);
  }
  return result;
}

}  // namespace gridfront

#include "parallel/team.hpp"

#include <optional>

#include "parallel/executor_runtimes.hpp"
#include "parallel/thread_pool.hpp"

namespace gridfront {
namespace {

Splitting splitting_in(const RunContext& context) {
  if (context.share_every_loop) return Splitting::eager;
  const Thresholds& all = thresholds();
  return {.min_cells = static_cast<std::int64_t>(value_or_default(context, all.min_cells)),
          .part_cells = static_cast<std::int64_t>(value_or_default(context, all.part_cells)),
          .oversubscribe = value_or_default(context, all.oversubscribe) != 0};
}

int threads_that_pay(const RunContext& context, Shape shape, Splitting splitting) {
  if (context.threads <= 1 || shape.cells() < splitting.min_cells) return 1;
  return splitting.oversubscribe ? context.threads : std::min(context.threads, cores_for(context));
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
  return gather(runtime, context, shape, solve, context.threads > 1 ? splitting_in(context) : Splitting{});
}

Result Team::gather(Runtime runtime, const RunContext& context, Shape shape, const Solve& solve,
                    Splitting splitting) {
  RunContext paying = context;
  paying.threads = threads_that_pay(context, shape, splitting);
  Result result;
  const auto solve_on = [&](Executor& executor) {
    Team team(executor, splitting);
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

// Fork and join on oneTBB, in an arena that outlives the solve as OpenMP's pool of threads does.
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <optional>
#include <utility>

#include "parallel/executor_runtimes.hpp"
#include "parallel/timesheet.hpp"
#include "system/cores.hpp"

#ifdef GRIDFRONT_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
#endif

namespace gridfront {
namespace {

// ThreadSanitizer cannot see into the TBB library, so these two scopes tell it of the fork and of the join.
// They are separate edges: a single one would also order the parts among themselves, and hide their races.
#ifdef GRIDFRONT_THREAD_SANITIZER
char fork_edge;
char join_edge;
struct ForkScope {
  ForkScope() { __tsan_release(&fork_edge); }
  ~ForkScope() { __tsan_acquire(&join_edge); }
};
struct PartScope {
  PartScope() { __tsan_acquire(&fork_edge); }
  ~PartScope() { __tsan_release(&join_edge); }
};
#else
struct ForkScope {};
struct PartScope {};
#endif

class Arena {
 public:
  explicit Arena(int threads) : threads_(threads), arena_(threads) {
    // An arena alone gets no more workers than the machine has cores.
    if (threads > tbb::info::default_concurrency()) {
      raised_limit_.emplace(tbb::global_control::max_allowed_parallelism, threads);
    }
  }

  // The calling thread's arena of this size.
  static tbb::task_arena& of_size(int threads) {
    thread_local std::optional<Arena> kept;
    if (!kept || kept->threads_ != threads) kept.emplace(threads);
    return kept->arena_;
  }

 private:
  int threads_;
  std::optional<tbb::global_control> raised_limit_;
  tbb::task_arena arena_;
};

// In a host program whose first thread OpenMP has bound, the workers inherit that one core.
void unbind_worker_once() {
  thread_local bool done = false;
  if (!std::exchange(done, true)) unbind_from_openmp_place();
}

class TbbExecutor final : public Executor {
 public:
  explicit TbbExecutor(const RunContext& context)
      : Executor(context.threads, context.share_every_loop), timesheet_(context.counters, context.threads) {}

 private:
  void run_parts(std::int64_t parts, const Part& body) override {
    const auto run_part = [&](std::int64_t part) {
      [[maybe_unused]] const PartScope scope;
      const int slot = tbb::this_task_arena::current_thread_index();
      if (slot != 0) unbind_worker_once();
      timesheet_.run(slot, body, part);
    };
    Arena::of_size(threads()).execute([&] {
      [[maybe_unused]] const ForkScope scope;
      if (parts <= threads()) {
        tbb::parallel_for(std::int64_t{0}, parts, run_part, tbb::static_partitioner());  // part p to slot p
      } else {
        tbb::parallel_for(std::int64_t{0}, parts, run_part, tbb::simple_partitioner());
      }
    });
    timesheet_.end_loop();
  }

  Timesheet timesheet_;
};

}  // namespace

std::unique_ptr<Executor> make_tbb_executor(const RunContext& context) {
  return std::make_unique<TbbExecutor>(context);
}

}  // namespace gridfront

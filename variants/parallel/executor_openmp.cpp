// Fork and join on OpenMP. Thread t always starts with part t, so a part's data stays in one core's cache.
#include <omp.h>

#include <atomic>
#include <exception>

#include "parallel/executor_runtimes.hpp"
#include "parallel/timesheet.hpp"

namespace gridfront {
namespace {

class OpenMpExecutor final : public Executor {
 public:
  explicit OpenMpExecutor(const RunContext& context)
      : Executor(context.threads, context.share_every_loop), timesheet_(context.counters, context.threads) {}

 private:
  void run_parts(std::int64_t parts, const Part& body) override {
    std::atomic<std::int64_t> handed_out = 0;
    std::atomic<bool> failed = false;
    std::exception_ptr failure;  // an exception must not leave a parallel region

    // Always the full team, even for fewer parts: libgomp ends the threads that a smaller team leaves over.
#pragma omp parallel num_threads(threads())
    {
      const int team = omp_get_num_threads();  // OMP_THREAD_LIMIT and OMP_DYNAMIC shrink it in silence
      const int thread = omp_get_thread_num();
      try {
        for (std::int64_t part = thread; part < parts;) {
          timesheet_.run(thread, body, part);
          part = parts <= team ? parts : team + handed_out.fetch_add(1, std::memory_order_relaxed);
        }
      } catch (...) {
        if (!failed.exchange(true)) failure = std::current_exception();
      }
    }
    timesheet_.end_loop();
    if (failure) std::rethrow_exception(failure);
  }

  Timesheet timesheet_;
};

}  // namespace

std::unique_ptr<Executor> make_openmp_executor(const RunContext& context) {
  return std::make_unique<OpenMpExecutor>(context);
}

}  // namespace gridfront

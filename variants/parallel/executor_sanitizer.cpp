// Fork and join that ThreadSanitizer understands, for a user's program that is built with it.
//
// The sanitizer cannot see how OpenMP, oneTBB or this library's atomics order their threads, and would report
// a race at every loop. It does see a thread start and end, so here each loop starts threads of its own.
#include <algorithm>
#include <exception>
#include <thread>
#include <vector>

#include "parallel/executor_runtimes.hpp"
#include "parallel/timesheet.hpp"

// Weak, so that its address is null in a program without the sanitizer.
extern "C" [[gnu::weak]] void
__tsan_init();  // NOLINT(bugprone-reserved-identifier,readability-identifier-naming)

namespace gridfront {
namespace {

class SanitizerExecutor final : public Executor {
 public:
  explicit SanitizerExecutor(const RunContext& context)
      : Executor(context.threads, context.share_every_loop), timesheet_(context.counters, context.threads) {}

 private:
  void run_parts(std::int64_t parts, const Part& body) override {
    const std::int64_t team = std::min<std::int64_t>(parts, threads());
    std::vector<std::exception_ptr> failures(team);
    // Neighbouring parts are the likeliest to race, so they always go to different threads.
    const auto run_parts_of = [&](std::int64_t thread) {
      try {
        for (std::int64_t part = thread; part < parts; part += team) timesheet_.run(thread, body, part);
      } catch (...) {
        failures[thread] = std::current_exception();
      }
    };
    std::vector<std::jthread> helpers;
    for (std::int64_t thread = 1; thread < team; ++thread) helpers.emplace_back(run_parts_of, thread);
    run_parts_of(0);
    helpers.clear();  // joins them
    timesheet_.end_loop();
    for (const std::exception_ptr& failure : failures) {
      if (failure) std::rethrow_exception(failure);
    }
  }

  Timesheet timesheet_;
};

}  // namespace

bool needs_sanitizer_executor() {
#ifdef GRIDFRONT_THREAD_SANITIZER
  return false;  // this library's own build tests the real runtimes
#else
  return __tsan_init != nullptr;
#endif
}

std::unique_ptr<Executor> make_sanitizer_executor(const RunContext& context) {
  return std::make_unique<SanitizerExecutor>(context);
}

}  // namespace gridfront

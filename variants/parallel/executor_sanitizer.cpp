// Fork and join that ThreadSanitizer understands, for a user's program that is built with it.
//
// The sanitizer cannot see how OpenMP, oneTBB or this library's atomics order their threads, and would report
// a race at every loop. It does see POSIX semaphores. Each helper has its own two: a shared one would also
// order the parts among themselves, and hide their races.
#include <semaphore.h>

#include <algorithm>
#include <atomic>
#include <deque>
#include <exception>
#include <functional>
#include <thread>
#include <utility>
#include <vector>

#include "parallel/executor_runtimes.hpp"
#include "parallel/timesheet.hpp"

// Weak, so that its address is null in a program without the sanitizer.
extern "C" [[gnu::weak]] void
__tsan_init();  // NOLINT(bugprone-reserved-identifier,readability-identifier-naming)

namespace gridfront {
namespace {

class Semaphore {
 public:
  Semaphore() { sem_init(&semaphore_, 0, 0); }
  Semaphore(const Semaphore&) = delete;
  ~Semaphore() { sem_destroy(&semaphore_); }

  void post() { sem_post(&semaphore_); }
  void wait() {
    while (sem_wait(&semaphore_) != 0) {  // a signal came
    }
  }

 private:
  sem_t semaphore_{};
};

class SanitizerThread {
 public:
  ~SanitizerThread() { start({}); }

  // An empty job ends the thread.
  void start(std::function<void()> job) {
    job_ = std::move(job);
    started_.post();
  }
  void wait() { done_.wait(); }

 private:
  void work() {
    for (started_.wait(); job_; started_.wait()) {
      job_();
      done_.post();
    }
  }

  std::function<void()> job_;
  Semaphore started_;
  Semaphore done_;
  std::jthread thread_{[this] { work(); }};
};

class SanitizerExecutor final : public Executor {
 public:
  explicit SanitizerExecutor(const RunContext& context)
      : Executor(context.threads, context.share_every_loop), timesheet_(context.counters, context.threads) {}

 private:
  void run_parts(std::int64_t parts, const Part& body) override {
    if (is_in_loop_.load(std::memory_order_relaxed)) {
      for (std::int64_t part = 0; part < parts; ++part) body(part);
      return;
    }
    const std::int64_t team = std::min<std::int64_t>(parts, threads());
    while (std::ssize(helpers_) + 1 < team) helpers_.emplace_back();
    std::vector<std::exception_ptr> failures(team);
    // Neighbouring parts are the likeliest to race, so they always go to different threads.
    const auto run_parts_of = [&](std::int64_t thread) {
      try {
        for (std::int64_t part = thread; part < parts; part += team) timesheet_.run(thread, body, part);
      } catch (...) {
        failures[thread] = std::current_exception();
      }
    };
    is_in_loop_.store(true, std::memory_order_relaxed);
    for (std::int64_t thread = 1; thread < team; ++thread)
      helpers_[thread - 1].start([&, thread] { run_parts_of(thread); });
    run_parts_of(0);
    for (std::int64_t thread = 1; thread < team; ++thread) helpers_[thread - 1].wait();
    is_in_loop_.store(false, std::memory_order_relaxed);
    timesheet_.end_loop();
    for (const std::exception_ptr& failure : failures) {
      if (failure) std::rethrow_exception(failure);
    }
  }

  Timesheet timesheet_;
  std::deque<SanitizerThread> helpers_;
  std::atomic<bool> is_in_loop_ = false;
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

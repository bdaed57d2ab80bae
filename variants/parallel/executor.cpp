// What all executors have in common, the choice among them, and the two that need no runtime.
#include <pthread.h>

#include <atomic>
#include <chrono>
#include <thread>
#include <vector>

#include "parallel/executor_runtimes.hpp"
#include "parallel/thread_pool.hpp"
#include "system/cores.hpp"
#include "system/machine.hpp"

namespace gridfront {
namespace {

class SerialExecutor final : public Executor {
 public:
  SerialExecutor() : Executor(1) {}

 private:
  void run_parts(std::int64_t parts, const Part& body) override {
    for (std::int64_t part = 0; part < parts; ++part) body(part);
  }
};

// Fork and join on threads of its own, which last as long as the executor. It serves a forked child.
class PlainExecutor final : public Executor {
 public:
  explicit PlainExecutor(const RunContext& context)
      : Executor(context.threads, context.share_every_loop), pool_(context.threads, context.counters) {}

  ~PlainExecutor() override {
    pool_.dismiss();
    for (std::thread& helper : helpers_) helper.join();
  }

 private:
  void run_parts(std::int64_t parts, const Part& body) override {
    const std::int64_t team = std::min<std::int64_t>(parts, threads());
    while (std::ssize(helpers_) + 1 < team) {
      helpers_.emplace_back([this, seat = std::ssize(helpers_) + 1] {
        unbind_from_openmp_place();
        pool_.stand_by(seat);
      });
    }
    std::atomic<std::int64_t> next = team;
    pool_.for_each(team, [&](std::int64_t part) {
      for (; part < parts; part = next.fetch_add(1, std::memory_order_relaxed)) body(part);
    });
  }

  ThreadPool pool_;
  std::vector<std::thread> helpers_;
};

// Holds the first parts of a loop until all have come, so that they run at once and a race between them
// shows. Its atomics are relaxed, because any order that they made would hide races from ThreadSanitizer.
class StartingGate {
 public:
  using Clock = std::chrono::steady_clock;

  StartingGate(std::int64_t threads, Clock::duration patience)
      : missing_(threads),
        patience_(patience),
        spinning_(threads <= available_cores() ? std::chrono::microseconds(200) : Clock::duration::zero()) {}

  // Returns how long it waited. No runtime promises its threads, so after `patience` the gate opens anyway.
  Clock::duration pass() {
    const Clock::time_point start = Clock::now();
    Clock::duration waited{0};
    missing_.fetch_sub(1, std::memory_order_relaxed);
    while (!opens_soon()) {
      waited = Clock::now() - start;
      if (waited > patience_) missing_.store(0, std::memory_order_relaxed);
      if (waited > spinning_) std::this_thread::yield();
    }
    return waited;
  }

 private:
  // Reading the clock after every look would hold this thread back by longer than a short part takes.
  bool opens_soon() const {
    for (int look = 0; look < 1000; ++look) {
      if (missing_.load(std::memory_order_relaxed) <= 0) return true;
    }
    return false;
  }

  std::atomic<std::int64_t> missing_;
  Clock::duration patience_;
  Clock::duration spinning_;
};

// A forked child has none of its parent's threads: OpenMP would wait for them for ever, and oneTBB run alone.
bool is_forked_child = false;
[[maybe_unused]] const int fork_watch = pthread_atfork(nullptr, nullptr, [] { is_forked_child = true; });

}  // namespace

void Executor::share(std::int64_t parts, const Part& body) {
  if (!shares_every_loop_) return run_parts(parts, body);
  // On a busy machine each wait may take milliseconds, so all the loops of a solve draw on one allowance.
  constexpr std::chrono::nanoseconds kAllowance = std::chrono::milliseconds(10);
  constexpr std::chrono::nanoseconds kLeastPatience = std::chrono::microseconds(5);
  const std::atomic_ref waited(waited_nanoseconds_);
  const std::chrono::nanoseconds left =
      kAllowance - std::chrono::nanoseconds(waited.load(std::memory_order_relaxed));
  StartingGate gate(std::min<std::int64_t>(parts, threads_), std::max(left, kLeastPatience));
  run_parts(parts, [&](std::int64_t part) {
    const std::chrono::nanoseconds wait = gate.pass();
    body(part);
    if (wait > kLeastPatience) waited.fetch_add(wait.count(), std::memory_order_relaxed);
  });
}

void Executor::run_steps(std::int64_t parts, const Step& step) {
  for_each(parts, [&](std::int64_t part) {
    while (step(part)) {
    }
  });
}

std::unique_ptr<Executor> make_executor(Runtime runtime, const RunContext& context) {
  if (runtime != Runtime::serial && is_forecast(context)) {
    return make_virtual_executor(
        context, [runtime](const RunContext& real, const auto& use) { use(*make_executor(runtime, real)); });
  }
  if (runtime == Runtime::serial || context.threads <= 1) return std::make_unique<SerialExecutor>();
  if (needs_sanitizer_executor()) return make_sanitizer_executor(context);
  if (is_forked_child) return std::make_unique<PlainExecutor>(context);
  return runtime == Runtime::openmp ? make_openmp_executor(context) : make_tbb_executor(context);
}

void add_on_each_runtime(Registry& registry, const Variant& variant, const ParallelSolve& solve,
                         const std::vector<Parameter>& thread_parameters) {
  const auto add = [&](const char* suffix, const char* note, Runtime runtime) {
    Variant added = variant;
    added.name += suffix;
    added.summary += note;
    added.parallel = runtime != Runtime::serial;
    if (added.parallel) {
      added.parameters.insert(added.parameters.end(), thread_parameters.begin(), thread_parameters.end());
    }
    added.solve = [solve, runtime](const Problem& problem, const RunContext& context) {
      return solve(problem, context, *make_executor(runtime, context));
    };
    registry.add(std::move(added));
  };
  add("", "", Runtime::serial);
  add("-omp", ", on OpenMP", Runtime::openmp);
  add("-tbb", ", on oneTBB", Runtime::tbb);
}

}  // namespace gridfront

// Hands a solve's loops to the virtual cores of a forecast, and measures what a loop costs on real ones.
#include <algorithm>
#include <chrono>

#include "parallel/executor_runtimes.hpp"
#include "virtual_cores.hpp"

namespace gridfront {
namespace {

class VirtualExecutor final : public Executor {
 public:
  VirtualExecutor(int threads, VirtualCores& cores) : Executor(threads), cores_(cores) {}

 private:
  void run_parts(std::int64_t parts, const Part& body) override {
    run_steps(parts, [&](std::int64_t part) {
      body(part);
      return false;
    });
  }
  void run_steps(std::int64_t parts, const Step& step) override { cores_.run_loop(threads(), parts, step); }

  VirtualCores& cores_;
};

// The time of an empty loop on all threads. The best batch counts, since in others a thread may lack a core.
double seconds_per_meeting(Executor& executor) {
  using Clock = std::chrono::steady_clock;
  constexpr int kBatches = 200;
  constexpr int kLoopsPerBatch = 16;
  const Clock::time_point deadline = Clock::now() + std::chrono::milliseconds(250);
  Clock::duration least = Clock::duration::max();
  for (int batch = 0; batch < kBatches; ++batch) {
    const Clock::time_point start = Clock::now();
    for (int loop = 0; loop < kLoopsPerBatch; ++loop)
      executor.for_each(executor.threads(), [](std::int64_t /*part*/) {});
    least = std::min(least, Clock::now() - start);
    if (start > deadline) break;
  }
  return std::chrono::duration<double>(least).count() / kLoopsPerBatch;
}

}  // namespace

std::unique_ptr<Executor> make_virtual_executor(const RunContext& context, const LendExecutor& lend_real) {
  VirtualCores& cores = *context.counters->virtual_cores;
  cores.stand_in_for([lend_real](int threads) {
    double seconds = 0;
    // With every loop shared, the caller cannot run the empty parts by itself.
    lend_real({.threads = threads, .share_every_loop = true},
              [&](Executor& real) { seconds = seconds_per_meeting(real); });
    return seconds;
  });
  return std::make_unique<VirtualExecutor>(context.threads, cores);
}

}  // namespace gridfront

// Hands a solve's loops to the virtual cores of a forecast, and measures what a loop costs on real ones.
#include <atomic>
#include <chrono>
#include <optional>
#include <vector>

#include "math/median.hpp"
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

// The time of an empty loop in which every thread takes part. A loop that takes long has waited for a thread
// to get a core, and does not count: the result is empty where all do.
std::optional<double> seconds_per_meeting(Executor& executor) {
  using Clock = std::chrono::steady_clock;
  constexpr std::size_t kEnoughMeetings = 2000;
  constexpr std::size_t kFewestMeetings = 100;  // a few may all be from threads that have just woken
  constexpr Clock::duration kLongestMeeting = std::chrono::microseconds(100);
  const Clock::time_point deadline = Clock::now() + std::chrono::milliseconds(500);
  std::vector<double> seconds;
  while (seconds.size() < kEnoughMeetings && Clock::now() < deadline) {
    const Clock::time_point start = Clock::now();
    std::atomic<int> missing = executor.threads() - 1;
    // The caller waits in its part, or it would run the others by itself.
    executor.for_each(executor.threads(), [&](std::int64_t part) {
      if (part > 0) --missing;
      while (part == 0 && missing > 0 && Clock::now() - start < kLongestMeeting) {
      }
    });
    const Clock::duration taken = Clock::now() - start;
    if (taken < kLongestMeeting) seconds.push_back(std::chrono::duration<double>(taken).count());
  }
  return seconds.size() < kFewestMeetings ? std::nullopt : std::optional(median(seconds));
}

}  // namespace

std::unique_ptr<Executor> make_virtual_executor(const RunContext& context, const LendExecutor& lend_real) {
  VirtualCores& cores = *context.counters->virtual_cores;
  cores.stand_in_for([lend_real](int threads) {
    std::optional<double> seconds;
    lend_real({.threads = threads}, [&](Executor& real) { seconds = seconds_per_meeting(real); });
    return seconds;
  });
  return std::make_unique<VirtualExecutor>(context.threads, cores);
}

}  // namespace gridfront

#include "virtual_cores.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <compare>
#include <ctime>
#include <queue>
#include <utility>
#include <vector>

namespace gridfront {
namespace {

struct VirtualCore {
  double seconds = 0;
  std::int64_t part = 0;

  auto operator<=>(const VirtualCore&) const = default;
};

// Sets a flag for as long as it lives.
class Raised {
 public:
  explicit Raised(bool& flag) : flag_(flag) { flag_ = true; }
  ~Raised() { flag_ = false; }

 private:
  bool& flag_;
};

}  // namespace

Stopwatch::Usage Stopwatch::Usage::now() {
  timespec cpu{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &cpu);
  rusage usage{};
  getrusage(RUSAGE_THREAD, &usage);
  return {static_cast<double>(cpu.tv_sec) + 1e-9 * static_cast<double>(cpu.tv_nsec), usage.ru_nvcsw};
}

double Stopwatch::lap() {
  constexpr double kTooShortToBeInterrupted = 30e-6;
  const Clock::time_point end = Clock::now();
  double seconds = std::chrono::duration<double>(end - std::exchange(lap_began_, end)).count();
  if (seconds < kTooShortToBeInterrupted) return seconds;

  const Usage usage = Usage::now();
  const double off_core =
      std::chrono::duration<double>(end - usage_read_).count() - (usage.cpu_seconds - usage_.cpu_seconds);
  // A thread that went to sleep would have done so on a core of its own too.
  if (usage.sleeps == usage_.sleeps) seconds -= std::clamp(off_core, 0.0, seconds);
  usage_ = Usage::now();
  lap_began_ = usage_read_ = Clock::now();
  return seconds;
}

void VirtualCores::stand_in_for(MeetingCost cost) {
  if (is_on_own_thread()) meeting_cost_ = std::move(cost);
}

void VirtualCores::run_loop(int threads, std::int64_t parts, const std::function<bool(std::int64_t)>& step) {
  if (parts <= 1 || threads <= 1 || !is_on_own_thread() || is_in_loop_) {  // its time is its caller's
    for (std::int64_t part = 0; part < parts;) part += step(part) ? 0 : 1;
    return;
  }
  PhaseTimes& times = *phase_;
  times.serial += stopwatch_.lap();
  const Raised in_loop(is_in_loop_);
  std::priority_queue<VirtualCore, std::vector<VirtualCore>, std::greater<>> busy;
  std::int64_t dealt = 0;
  while (dealt < std::min<std::int64_t>(parts, threads)) busy.push({0, dealt++});
  double span = 0;
  while (!busy.empty()) {
    VirtualCore core = busy.top();
    busy.pop();
    stopwatch_.lap();  // leaves out this function's own time
    const bool goes_on = step(core.part);
    const double seconds = stopwatch_.lap();
    times.loop_work += seconds;
    core.seconds += seconds;
    span = std::max(span, core.seconds);
    if (!goes_on) core.part = dealt++;
    if (core.part < parts) busy.push(core);
  }
  times.loop_span += span;
  ++times.loops;
}

void VirtualCores::begin_phase(std::string_view name) {
  if (!is_on_own_thread()) return;
  if (!is_in_loop_) phase_->serial += stopwatch_.lap();
  phase_ = &times_[std::string(name)];
}

}  // namespace gridfront

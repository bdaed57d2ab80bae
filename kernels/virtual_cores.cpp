#include "virtual_cores.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <compare>
#include <ctime>
#include <limits>
#include <queue>
#include <tuple>
#include <utility>
#include <vector>

namespace gridfront {
namespace {

struct VirtualCore {
  static constexpr std::int64_t kFree = std::numeric_limits<std::int64_t>::max();

  double seconds = 0;
  std::int64_t part = kFree;

  bool operator>(const VirtualCore& other) const {
    return std::tie(seconds, part) > std::tie(other.seconds, other.part);
  }
};

// Sets a flag for as long as it lives.
class Raised {
 public:
  explicit Raised(bool& flag) : flag_(flag) { flag_ = true; }
  ~Raised() { flag_ = false; }

 private:
  bool& flag_;
};

// With few parts, that may well be a true imbalance.
bool are_empty_but_the_first(std::int64_t parts, double first_seconds, double others_seconds) {
  const double each_other = others_seconds / static_cast<double>(parts - 1);
  return parts >= 8 && each_other < 1e-6 && first_seconds > 100 * each_other;
}

}  // namespace

Stopwatch::Usage Stopwatch::Usage::now() {
  timespec cpu{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &cpu);
  rusage usage{};
  getrusage(RUSAGE_THREAD, &usage);
  return {static_cast<double>(cpu.tv_sec) + 1e-9 * static_cast<double>(cpu.tv_nsec), usage.ru_nvcsw};
}

double Stopwatch::operator()() {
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
  times.serial += lap_();
  const Raised in_loop(is_in_loop_);
  std::priority_queue<VirtualCore, std::vector<VirtualCore>, std::greater<>> cores;
  std::int64_t dealt = 0;
  while (dealt < std::min<std::int64_t>(parts, threads)) cores.push({0, dealt++});
  double span = 0;
  double first_part = 0;
  double other_parts = 0;
  while (!cores.empty()) {
    VirtualCore core = cores.top();
    cores.pop();
    if (core.part == VirtualCore::kFree) core.part = dealt++;
    if (core.part >= parts) continue;
    lap_();  // leaves out this function's own time
    const bool goes_on = step(core.part);
    const double seconds = lap_();
    (core.part == 0 ? first_part : other_parts) += seconds;
    core.seconds += seconds;
    span = std::max(span, core.seconds);
    if (!goes_on) core.part = VirtualCore::kFree;
    cores.push(core);
  }
  times.loop_span += span;
  times.loop_work += first_part + other_parts;
  ++times.loops;
  if (are_empty_but_the_first(parts, first_part, other_parts)) times.first_part_only += first_part;
}

void VirtualCores::begin_phase(std::string_view name) {
  if (!is_on_own_thread()) return;
  if (!is_in_loop_) phase_->serial += lap_();
  phase_ = &times_[std::string(name)];
}

}  // namespace gridfront

// A forecast is the time outside the shared loops, plus each loop's busiest virtual core, plus a meeting for
// each loop. Anything else that the machine does can only add time, so the quickest of several solves counts.
#include "gridfront/forecast.hpp"

#include <algorithm>
#include <chrono>
#include <ctime>
#include <limits>
#include <map>
#include <optional>
#include <set>
#include <thread>
#include <utility>

#include "system/machine.hpp"
#include "virtual_cores.hpp"

namespace gridfront {
namespace {

// The seconds of all cores together that do not go into one thread's work.
struct Losses {
  double serial = 0;
  double imbalance = 0;
  double meetings = 0;
  double extra_work = 0;

  double total() const { return serial + imbalance + meetings + extra_work; }

  std::string largest() const {
    const double most = std::max({serial, imbalance, meetings, extra_work});
    if (most == serial) return "serial work";
    if (most == imbalance) return "imbalance";
    return most == meetings ? "meetings" : "extra work";
  }
};

Losses losses_of(const PhaseTimes& times, int cores, double one_thread_seconds, double meeting_seconds) {
  return {.serial = times.serial * (cores - 1),
          .imbalance = times.loop_span * cores - times.loop_work,
          .meetings = static_cast<double>(times.loops) * meeting_seconds * cores,
          .extra_work = times.serial + times.loop_work - one_thread_seconds};
}

PhaseTimes all_phases(const TimesByPhase& phases) {
  PhaseTimes sum;
  for (const auto& [name, times] : phases) {
    sum.serial += times.serial;
    sum.loop_work += times.loop_work;
    sum.loop_span += times.loop_span;
    sum.loops += times.loops;
    sum.first_part_only += times.first_part_only;
  }
  return sum;
}

double seconds_without_meetings(const TimesByPhase& phases) {
  const PhaseTimes sum = all_phases(phases);
  return sum.serial + sum.loop_span;
}

// The CPU time of all the process's threads but the caller, past and present.
double other_threads_seconds() {
  const auto seconds_on = [](clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
  };
  const double own = seconds_on(CLOCK_THREAD_CPUTIME_ID);
  return seconds_on(CLOCK_PROCESS_CPUTIME_ID) - own;
}

// The same once they have stopped, or after half a second: a runtime's threads spin for a while after a loop,
// and the time of a running thread is booked only at the kernel's next tick.
double settled_other_threads_seconds() {
  double before = other_threads_seconds();
  for (int look = 0; look < 40; ++look) {
    std::this_thread::sleep_for(std::chrono::milliseconds(12));
    const double now = other_threads_seconds();
    if (now - std::exchange(before, now) < 20e-6) break;
  }
  return before;
}

// The checked solves behind one forecast.
class VirtualSolves {
 public:
  VirtualSolves(const Variant& variant, const Problem& problem, Task task, const CheckSolve& check)
      : variant_(variant),
        problem_(problem),
        task_(task),
        check_(check),
        field_(task == Task::field ? problem.grid().size() : 0) {}

  void solve_on(int cores) {
    // So that what one solve wrote cannot pass for the next one's.
    std::fill(field_.begin(), field_.end(), std::numeric_limits<std::int32_t>::min());
    Counters counters;
    VirtualCores virtual_cores;
    counters.virtual_cores = &virtual_cores;
    const Result result =
        solve_counted(variant_, problem_, {.task = task_, .threads = cores, .field = field_}, counters);
    check_(result, field_);

    if (virtual_cores.meeting_cost()) meeting_cost_ = virtual_cores.meeting_cost();
    TimesByPhase& best = quickest_[cores];
    if (best.empty() || seconds_without_meetings(virtual_cores.times()) < seconds_without_meetings(best)) {
      best = virtual_cores.times();
    }
  }

  void solve_in_rounds(const std::set<int>& counts) {
    constexpr int kFewestRounds = 3;
    constexpr int kMostRounds = 9;
    const auto enough = std::chrono::steady_clock::now() + std::chrono::seconds(2);
    for (int round = 0; round < kMostRounds; ++round) {
      if (round >= kFewestRounds && std::chrono::steady_clock::now() > enough) break;
      for (const int cores : counts) solve_on(cores);
    }
  }

  // Whether threads other than the caller work on a solve. Three tries, since a host program's threads may
  // wake now and then for reasons of their own.
  bool starts_own_threads(int cores) {
    for (int attempt = 0; attempt < 3; ++attempt) {
      const double before = settled_other_threads_seconds();
      solve_on(cores);
      if (settled_other_threads_seconds() - before <
          20e-6 + 0.01 * seconds_without_meetings(quickest_[cores]))
        return false;
    }
    return true;
  }

  bool used_an_executor() const { return static_cast<bool>(meeting_cost_); }

  // Whether parts seem to draw their work from one counter. Run in turn, they leave it all to the first.
  bool first_parts_take_all(int cores) {
    return all_phases(quickest_[cores]).first_part_only > 0.25 * seconds_without_meetings(quickest_[1]);
  }

  // Measures the cost of a meeting on real threads, so it comes after the last solve.
  Forecast forecast(const std::vector<int>& counts) {
    constexpr double kUsualMeetingSeconds = 1e-6;
    Forecast result;
    std::map<int, std::optional<double>> meeting_seconds;  // by real threads
    for (const int cores : counts) {
      const int threads = std::min(cores, available_cores());
      if (threads > 1 && !meeting_seconds.contains(threads))
        meeting_seconds[threads] = meeting_cost_(threads);
      const std::optional<double> measured = meeting_seconds[threads];
      if (cores > 1 && !measured)
        result.warning =
            "This machine is busy or has one core, so a meeting was not measured, and counts as 1 µs.";
      result.points.push_back(
          forecast_point(quickest_[cores], quickest_[1], cores, measured.value_or(kUsualMeetingSeconds)));
    }
    return result;
  }

 private:
  const Variant& variant_;
  const Problem& problem_;
  Task task_;
  const CheckSolve& check_;
  std::vector<std::int32_t> field_;
  std::map<int, TimesByPhase> quickest_;  // by cores
  VirtualCores::MeetingCost meeting_cost_;
};

}  // namespace

ForecastPoint forecast_point(const TimesByPhase& shared, const TimesByPhase& alone, int cores,
                             double meeting_seconds) {
  const double one_thread_seconds = all_phases(alone).serial;
  const Losses lost = losses_of(all_phases(shared), cores, one_thread_seconds, meeting_seconds);
  const double core_seconds = one_thread_seconds + lost.total();
  ForecastPoint point{.cores = cores,
                      .speedup = cores * one_thread_seconds / core_seconds,
                      .serial = lost.serial / core_seconds,
                      .imbalance = lost.imbalance / core_seconds,
                      .meetings = lost.meetings / core_seconds,
                      .extra_work = lost.extra_work / core_seconds};
  double most_lost = 0;
  for (const auto& [name, times] : shared) {
    const auto same_phase = alone.find(name);
    const Losses in_phase =
        losses_of(times, cores, same_phase == alone.end() ? 0 : same_phase->second.serial, meeting_seconds);
    if (in_phase.total() <= most_lost) continue;
    most_lost = in_phase.total();
    point.limiting_phase = name;
    point.limiting_cause = in_phase.largest();
  }
  return point;
}

Forecast make_forecast(const Variant& variant, const Problem& problem, Task task,
                       const std::vector<int>& cores, const CheckSolve& check) {
  for (const int count : cores) {
    if (count >= 1 && count <= kMostForecastCores) continue;
    throw InputError("a forecast is for 1 to " + std::to_string(kMostForecastCores) + " cores, not " +
                     std::to_string(count));
  }
  if (!variant.parallel) return {.reason = "it is not a parallel variant"};
  if (cores.empty()) return {.reason = "no count of cores was asked for"};
  require_solvable(variant, problem.grid().shape(), task);

  VirtualSolves solves(variant, problem, task, check);
  if (solves.starts_own_threads(2))
    return {.reason = "it starts its own threads, and only loops on an Executor can be forecast"};
  if (!solves.used_an_executor()) return {.reason = "on this grid it runs none of its loops on an Executor"};

  std::set<int> counts(cores.begin(), cores.end());
  const int most = std::max(16, *counts.rbegin());  // enough to tell whether the first parts take all
  counts.insert({1, most});
  solves.solve_in_rounds(counts);
  if (solves.first_parts_take_all(most)) {
    return {.reason =
                "the first part of a loop does all its work; parts that draw work from one counter need "
                "Executor::for_each_in_steps"};
  }
  return solves.forecast(cores);
}

}  // namespace gridfront

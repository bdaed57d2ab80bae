// Runs the shared loops of one solve on the calling thread, and works out what real cores would take.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <utility>

#include "gridfront/forecast.hpp"

namespace gridfront {

// Times the calling thread, less the time in which another program had its core.
class Stopwatch {
 public:
  // Ends a lap: the seconds since the last call, or since construction.
  double operator()();

 private:
  // What only the kernel knows, and takes some ten times as long to read as the wall clock.
  struct Usage {
    double cpu_seconds = 0;
    long sleeps = 0;
    static Usage now();
  };
  using Clock = std::chrono::steady_clock;

  Usage usage_ = Usage::now();
  Clock::time_point usage_read_ = Clock::now();
  Clock::time_point lap_began_ = usage_read_;
};

// Where the time of a phase went.
struct PhaseTimes {
  double serial = 0;     // outside the shared loops
  double loop_work = 0;  // of all their parts together
  double loop_span = 0;  // from the start of each loop to the end of its last core
  std::int64_t loops = 0;
  double first_part_only = 0;  // the work of loops with many parts, all empty but the first
};
using TimesByPhase = std::map<std::string, PhaseTimes, std::less<>>;

class VirtualCores {
 public:
  // Measures the seconds that an empty loop takes on so many real threads, if they can all get a core.
  using MeetingCost = std::function<std::optional<double>(int threads)>;

  // `lap` returns the seconds since its last call.
  explicit VirtualCores(std::function<double()> lap = Stopwatch()) : lap_(std::move(lap)) {}
  VirtualCores(const VirtualCores&) = delete;
  VirtualCores& operator=(const VirtualCores&) = delete;

  // Called by each executor that hands its loops here. meeting_cost() is empty until then.
  void stand_in_for(MeetingCost cost);
  const MeetingCost& meeting_cost() const { return meeting_cost_; }

  // For each part, calls step(part) until it returns false. The core that is behind takes the next step, and
  // a core whose part has ended takes the next part.
  void run_loop(int threads, std::int64_t parts, const std::function<bool(std::int64_t)>& step);

  // solve_counted() ends the last phase, after which times() is complete.
  void begin_phase(std::string_view name);
  const TimesByPhase& times() const { return times_; }

 private:
  bool is_on_own_thread() const { return std::this_thread::get_id() == thread_; }

  TimesByPhase times_;
  PhaseTimes* phase_ = &times_[""];
  MeetingCost meeting_cost_;
  std::thread::id thread_ = std::this_thread::get_id();
  bool is_in_loop_ = false;
  std::function<double()> lap_;
};

// The forecast for `cores`, from the times of a solve on that many and of one on a single core.
ForecastPoint forecast_point(const TimesByPhase& shared, const TimesByPhase& alone, int cores,
                             double meeting_seconds);

}  // namespace gridfront

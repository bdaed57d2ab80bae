#include "measure/turns.hpp"

#include <algorithm>
#include <cmath>

namespace gridfront::bench {
namespace {

// A turn times a 25th of min_time_s, but enough that the clock and the request do not count.
constexpr double kTurnsInMinTime = 25;
constexpr double kShortestTurnSeconds = 0.5e-3;
constexpr double kWallTimeInMinTimes = 1.8;

constexpr double kLeadInShare = 0.3;
constexpr double kWakeUpSeconds = 1e-3;
constexpr double kColdCacheMattersSeconds = 3e-3;
constexpr double kLikeSpeed = 1.5;

std::int64_t passes_in(double seconds, double pass_seconds) {
  constexpr double kQuickestPassSeconds = 1e-9;
  return std::max<std::int64_t>(1, std::llround(seconds / std::max(pass_seconds, kQuickestPassSeconds)));
}

// The machine's own changes of speed stay below this factor.
constexpr double kSpike = 2;

double seconds_at(double pace, const Lap& lap) { return pace * static_cast<double>(lap.passes); }

double spike_in(const Lap& lap, double pace) {
  return lap.seconds > kSpike * seconds_at(pace, lap) ? lap.seconds - seconds_at(pace, lap) : 0;
}

}  // namespace

double lead_in_limit(std::vector<double> pass_seconds, double min_time_s) {
  std::sort(pass_seconds.begin(), pass_seconds.end());
  const double longest = std::max(kColdCacheMattersSeconds, min_time_s);
  double limit = std::max(kColdCacheMattersSeconds, min_time_s / kTurnsInMinTime);
  double previous = 0;
  for (const double seconds : pass_seconds) {
    if (seconds > limit && seconds > std::min(longest, kLikeSpeed * previous)) break;
    limit = std::max(limit, seconds);
    previous = seconds;
  }
  return limit;
}

TurnLength length_of_turn(double pass_seconds, bool has_threads, double lead_in_limit_s, double min_time_s) {
  const double timed = std::max(min_time_s / kTurnsInMinTime, std::min(min_time_s, kShortestTurnSeconds));
  const double lead_in = std::max(kLeadInShare * timed, has_threads ? kWakeUpSeconds : 0);
  return {pass_seconds <= lead_in_limit_s ? passes_in(lead_in, pass_seconds) : 0,
          passes_in(timed, pass_seconds)};
}

// A stall must not use up the round, or its turn would be the only one.
void TurnsTaken::add(double timed, double wall, double quickest) {
  constexpr double kMostDawdling = 3;
  const double stall = std::max(0.0, timed - kMostDawdling * quickest);
  ++count;
  timed_seconds += timed - stall;
  wall_seconds += wall - stall;
}

// Turns with no lead-in are few, so they may use its time.
bool TurnsTaken::are_enough(double min_time_s) const {
  if (count == 0 || timed_seconds < min_time_s) return false;
  const double next_turn = wall_seconds / count;
  return next_turn >= min_time_s || wall_seconds + next_turn / 2 > kWallTimeInMinTimes * min_time_s;
}

double usual_pace(std::span<const Lap> laps) {
  std::vector<double> paces;
  for (const Lap& lap : laps) paces.push_back(lap.seconds / static_cast<double>(lap.passes));
  std::sort(paces.begin(), paces.end());
  return paces.at(paces.size() / 4);
}

bool has_spikes(std::span<const Lap> laps, double pace) {
  constexpr double kMaterialShare = 0.1;
  double spikes = 0;
  double all = 0;
  for (const Lap& lap : laps) {
    spikes += spike_in(lap, pace);
    all += lap.seconds;
  }
  return spikes > kMaterialShare * (all - spikes);
}

// It counts whole periods, from the end of the first spike to the end of the last.
std::optional<RareCost> find_rare_cost(std::span<const Lap> laps) {
  constexpr std::size_t kFewestSpikes = 4;
  constexpr double kLeastOfLargest = 0.25;  // smaller spikes are the machine's
  const double pace = usual_pace(laps);
  double largest = 0;
  for (const Lap& lap : laps) largest = std::max(largest, spike_in(lap, pace));
  std::vector<std::size_t> spikes;
  for (std::size_t i = 0; i < laps.size(); ++i) {
    if (spike_in(laps[i], pace) > kLeastOfLargest * largest) spikes.push_back(i);
  }
  if (spikes.size() < kFewestSpikes) return std::nullopt;

  RareCost cost{.pace = pace};
  const auto periods = static_cast<double>(spikes.size() - 1);
  for (const Lap& lap : laps.subspan(spikes.front() + 1, spikes.back() - spikes.front())) {
    cost.seconds += spike_in(lap, pace) / periods;
    cost.period += static_cast<double>(lap.passes) / periods;
  }
  return cost;
}

}  // namespace gridfront::bench

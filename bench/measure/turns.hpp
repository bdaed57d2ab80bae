// How long a turn is, how many a contender gets, and what their median can hide. docs/measuring.md gives the
// reasons.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace gridfront::bench {

// In passes over the input's grids.
struct TurnLength {
  std::int64_t lead_in = 0;  // untimed, to refill the caches and wake the threads
  std::int64_t passes = 1;
};

// Passes of up to this many seconds get a lead-in. It never falls between two contenders of like speed, since
// the one that went without would seem slower.
double lead_in_limit(std::vector<double> pass_seconds, double min_time_s);

TurnLength length_of_turn(double pass_seconds, bool has_threads, double lead_in_limit_s, double min_time_s);

// A contender's turns within one group.
struct TurnsTaken {
  int count = 0;
  double timed_seconds = 0;
  double wall_seconds = 0;

  // A turn that timed `timed` of its `wall` seconds, and at the contender's best would have timed `quickest`.
  void add(double timed, double wall, double quickest);
  bool are_enough(double min_time_s) const;
};

// Some passes in a row, timed or not. Their seconds leave out any wait for a core.
struct Lap {
  std::int64_t passes = 0;
  double seconds = 0;
};

// A quarter of the laps are quicker than this, in seconds a pass.
double usual_pace(std::span<const Lap> laps);

// Whether laps that took over twice their time at `pace` add a tenth or more to the whole.
bool has_spikes(std::span<const Lap> laps, double pace);

// Work that only some passes do.
struct RareCost {
  double seconds = 0;  // each time
  double period = 0;   // in passes
  double pace = 0;     // of the other passes
};

// From laps that followed one another with nothing between. Empty until the cost has come often enough.
std::optional<RareCost> find_rare_cost(std::span<const Lap> laps);

}  // namespace gridfront::bench

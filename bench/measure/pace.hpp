// How long a turn is, and how many a contender gets. docs/measuring.md gives the reasons.
#pragma once

#include <cstdint>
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

}  // namespace gridfront::bench

#include "common/tiles/balance.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gridfront {

void Balance::plan(std::int64_t count, std::int64_t parts) {
  const double total = std::accumulate(speeds_.begin(), speeds_.begin() + parts, 0.0);
  double so_far = 0;
  std::int64_t begin = 0;
  for (std::int64_t part = 0; part < parts; ++part) {
    so_far += speeds_[part];
    const std::int64_t end =
        part + 1 == parts ? count : std::llround(static_cast<double>(count) * so_far / total);
    timings_[part].share = {begin, end};
    begin = end;
  }
}

void Balance::learn(std::int64_t parts) {
  // Small steps, since every tile that changes hands has to cross between two caches.
  constexpr double kGain = 0.05;
  constexpr double kLeastSpeed = 0.4;
  constexpr double kMostSpeed = 2.5;
  double mean = 0;
  for (const Timing& timing : std::span(timings_).first(parts))
    mean += timing.seconds / static_cast<double>(parts);
  if (mean <= 0) return;
  for (std::int64_t part = 0; part < parts; ++part) {
    const double early = std::clamp(1 - timings_[part].seconds / mean, -0.5, 0.5);
    speeds_[part] = std::clamp(speeds_[part] * (1 + kGain * early), kLeastSpeed, kMostSpeed);
  }
}

}  // namespace gridfront

// How a variant would scale on cores that this machine does not have. docs/parallel.md has the method.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridfront/variant.hpp"

namespace gridfront {

/// To be shown with every forecast.
inline constexpr std::string_view kForecastCaveat =
    "A forecast is an upper bound, not a measurement: it ignores memory bandwidth and moves between caches.";

inline constexpr int kMostForecastCores = 1024;

/// The forecast for one count of cores.
struct ForecastPoint {
  int cores = 1;
  double speedup = 1;  ///< Over the same variant on one thread.

  /// Where the rest went, as shares of all the cores' time. With speedup / cores they add up to 1.
  double serial = 0;      ///< Cores idle outside the shared loops.
  double imbalance = 0;   ///< Cores idle in a loop, until its last part ends.
  double meetings = 0;    ///< The start and end of each loop, at this machine's measured cost.
  double extra_work = 0;  ///< Work that one thread does not do. Negative where there is less.

  std::string limiting_phase{};  ///< The RunContext::phase that loses most; empty outside any phase.
  std::string
      limiting_cause{};  ///< Its largest loss: "serial work", "imbalance", "meetings" or "extra work".

  bool operator==(const ForecastPoint&) const = default;
};

struct Forecast {
  std::vector<ForecastPoint> points{};  ///< One for each count of cores, or none.
  std::string reason{};                 ///< Why there are none, to follow "no forecast: ".
  std::string warning{};                ///< A sentence, where the cost of a meeting could not be measured.

  bool operator==(const Forecast&) const = default;
};

/// Is shown the outcome of a solve, and throws where it is wrong. `field` is empty for task `answer`.
using CheckSolve = std::function<void(const Result& result, std::span<const std::int32_t> field)>;

/// Solves on the calling thread, three to nine times for one core and for each count of `cores`, and calls
/// `check` after each solve. The program's other threads must be idle meanwhile. Throws InputError for a
/// count outside 1 to kMostForecastCores.
Forecast make_forecast(const Variant& variant, const Problem& problem, Task task,
                       const std::vector<int>& cores, const CheckSolve& check);

}  // namespace gridfront

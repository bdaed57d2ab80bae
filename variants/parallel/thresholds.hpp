// The sizes at which work starts to be shared among threads. Their defaults suit two cores, so each is a
// variant parameter that a study can tune again.
#pragma once

#include <cstdint>

#include "gridfront/variant.hpp"

namespace gridfront {

inline constexpr std::int64_t kDefaultPartCells = 1 << 16;

struct Thresholds {
  // Of a frontier::Stepper.
  Parameter grain;
  Parameter oversubscribed_width;
  // Of a Team.
  Parameter min_cells;
  Parameter part_cells;
  Parameter oversubscribe;
};
const Thresholds& thresholds();

// For code that also runs in variants which do not declare `parameter`.
double value_or_default(const RunContext& context, const Parameter& parameter);

// The cores that a solve may count on: the machine's, or in a forecast one for each thread.
int cores_for(const RunContext& context);

}  // namespace gridfront

// The figures that `solve` prints in the same way in gridfront and in gridfront-mpi.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "gridfront/problem.hpp"

namespace gridfront::cli {

inline constexpr std::int64_t kMaxRepeat = 1'000'000;

inline double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

// The judge prints 0 both for an iceberg that starts split and for one that never splits.
inline std::string_view outcome_of(Answer answer) {
  return !answer ? "never" : *answer == 0 ? "already" : "reached";
}

}  // namespace gridfront::cli

// The figures that `solve` prints in the same way in gridfront and in gridfront-mpi.
#pragma once

#include <cstdint>
#include <string_view>

#include "gridfront/problem.hpp"
#include "math/median.hpp"

namespace gridfront::cli {

inline constexpr std::int64_t kMaxRepeat = 1'000'000;

using gridfront::median;

// The judge prints 0 both for an iceberg that starts split and for one that never splits.
inline std::string_view outcome_of(Answer answer) {
  return !answer ? "never" : *answer == 0 ? "already" : "reached";
}

}  // namespace gridfront::cli

// Makes a failing input as small and as plain as it can be while it still fails.
#pragma once

#include <functional>

#include "gridfront/problem.hpp"

namespace gridfront::bench {

struct Shrunk {
  Problem problem;
  bool minimal = false;  // no row or column can go and no cell can be plainer; false where time ran out first
};

// `still_fails` is given only problems that are valid for their kernel.
Shrunk shrink(Problem problem, const std::function<bool(const Problem&)>& still_fails, double seconds);

}  // namespace gridfront::bench

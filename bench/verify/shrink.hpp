// Makes a failing input as small and as plain as it can be while it still fails.
#pragma once

#include <functional>
#include <vector>

#include "gridfront/problem.hpp"

namespace gridfront::bench {

struct Shrunk {
  Problem problem;
  bool minimal = false;  // no row or column can go and no cell can be plainer; false where time ran out first
};

// `still_fails` is given only problems that are valid for their kernel.
Shrunk shrink(Problem problem, const std::function<bool(const Problem&)>& still_fails, double seconds);

// What is left without the bottom half of the rows, and without the right half of the columns, where valid.
std::vector<Problem> halves_of(const Problem& problem);

}  // namespace gridfront::bench

// Tells a subject that has hung from one that was late or is slow.
#pragma once

#include <functional>

#include "verify/cases.hpp"
#include "verify/subject.hpp"

namespace gridfront::bench {

struct SecondLook {
  Problem problem;  // the grid, or the part of it on which the look ended
  Attempt attempt;
  bool too_slow = false;      // it was not worth waiting for `problem`, so there is no attempt
  bool ever_replied = false;  // on any part
};

// Follows up a silence on `grid`. It times the subject on ever larger parts of the grid, and gives each part
// several times what a method that rescans the grid would need, judging by the part before. So a slow method
// gets more and more time, until that is too long to wait, and one that was quick and then falls silent twice
// has hung.
SecondLook look_again(const SolvedGrid& grid, bool judge_limits,
                      const std::function<Attempt(const SolvedGrid&, double limit_s)>& attempt);

}  // namespace gridfront::bench

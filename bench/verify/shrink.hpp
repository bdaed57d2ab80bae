// Makes a failing input as small and as plain as it can be while it still fails, even where the failure comes
// and goes.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "verify/subject.hpp"

namespace gridfront::bench {

struct Shrunk {
  Problem problem;
  bool minimal = false;  // no row or column can go and no cell can be plainer; false where time ran out first
};

// `still_fails` is given only problems that are valid for their kernel.
Shrunk shrink(Problem problem, const std::function<bool(const Problem&)>& still_fails, double seconds);

// What is left without the bottom half of the rows, and without the right half of the columns, where valid.
std::vector<Problem> halves_of(const Problem& problem);

struct FailureRate {
  std::int64_t failures = 1;
  std::int64_t tries = 1;

  bool is_steady() const { return failures == tries; }
};

struct Finding {
  std::string case_name;
  Shape case_shape;
  VariantSetup setup;
  Shrunk input;
  Attempt attempt;   // on `input`
  FailureRate rate;  // likewise
};

// Shrinks the finding's input for about `seconds`. No right solve so far took more than `slowest_pass_s`.
Finding shrink_finding(Finding finding, Subject& subject, bool judge_limits, double seconds,
                       double slowest_pass_s);

}  // namespace gridfront::bench

// From a failure to a small input that shows it, even where it comes and goes.
#pragma once

#include <cstdint>
#include <string>

#include "verify/shrink.hpp"
#include "verify/subject.hpp"

namespace gridfront::bench {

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

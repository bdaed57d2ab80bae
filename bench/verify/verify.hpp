// Tries a subject on case after case, and shrinks the first one that it fails.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "verify/cases.hpp"
#include "verify/shrink.hpp"

namespace gridfront::bench {

inline constexpr std::int64_t kMostCellsShown = 20'000;

struct VerifySettings {
  Kernel kernel = Kernel::tomato;
  std::int64_t random_cases = 0;
  std::uint64_t seed = 1;
  bool judge_limits = false;
  std::optional<double> timeout_s;  // empty judges each silence by the subject's pace on smaller grids
  double shrink_seconds = 0;
  std::optional<TestCase> only_case;     // in place of all the others
  std::vector<VariantSetup> setups{{}};  // the first is the subject as it stands

  // Each wide-front case, or the only case, is tried so often and then until the time is up.
  std::int64_t repeats = 1;
  double repeat_seconds = 0;

  bool skips_longest_cases = false;                                          // for a subject known to be slow
  std::function<void(const std::string&)> note = [](const std::string&) {};  // for the user, on the way
};

// A case that the subject was too slow for.
struct Unanswered {
  std::string case_name;
  VariantSetup setup;
  double cell_steps = 0;  // from so much work up, no grid is tried in this setup
};

struct VerifyOutcome {
  std::int64_t passed = 0;
  std::int64_t passed_on_threads = 0;  // of those, the cases in which several threads were seen to work
  std::int64_t skipped = 0;            // declined by the variant, or left out for their length
  std::int64_t tries = 0;
  std::vector<Unanswered> unanswered;
  std::optional<Finding> finding;
};

// Throws InputError, with a shrunk grid in its message, where the kernel's own rule or reference fails.
VerifyOutcome verify(Subject& subject, const VerifySettings& settings);

}  // namespace gridfront::bench

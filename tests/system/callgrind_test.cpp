// Callgrind's count of a solve.
#include <gtest/gtest.h>

#include "helpers/command.hpp"
#include "measure/event_counters.hpp"

namespace gridfront::testing {
namespace {

double instructions_for(std::int64_t side) {
  Grid box({side, side}, tomato::kUnripe);
  box[0] = tomato::kRipe;
  return bench::simulate_instructions({.variant = {"frontier"}}, {{Kernel::tomato, box}}, 10,
                                      program_path("gridfront"));
}

TEST(Callgrind, CountsOneSolveAndNothingAroundIt) {
#ifdef GRIDFRONT_SANITIZED
  GTEST_SKIP() << "valgrind cannot run a program with a sanitizer";
#endif
  if (!bench::has_callgrind()) GTEST_SKIP() << "valgrind is not installed";
  // Starting the program takes millions of instructions, and would hide that the search is linear.
  const double small = instructions_for(50);
  EXPECT_GT(small, 50 * 50 * 10);
  EXPECT_NEAR(instructions_for(200) / small, 15, 4);
}

}  // namespace
}  // namespace gridfront::testing

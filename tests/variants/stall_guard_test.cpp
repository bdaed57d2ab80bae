#include "common/stall_guard.hpp"

#include <gtest/gtest.h>

namespace gridfront {
namespace {

using namespace std::chrono_literals;

constexpr StallGuard::Clock::time_point kStart{1h};

TEST(StallGuard, IgnoresPausesThatGainsMakeUpFor) {
  StallGuard guard;
  for (int pause = 0; pause < 10; ++pause) {
    guard.note(1s, kStart);
    EXPECT_FALSE(guard.says_work_alone(kStart));
    guard.note(-5ms, kStart);
  }
}

TEST(StallGuard, WorksAloneAfterRepeatedStallsAndThenTriesAgain) {
  StallGuard guard;
  guard.note(-10s, kStart);  // old gains must not hide new stalls
  for (int stall = 0; stall < 3; ++stall) guard.note(4ms, kStart);
  EXPECT_TRUE(guard.says_work_alone(kStart + 50ms));
  EXPECT_FALSE(guard.says_work_alone(kStart + 1s));
  guard.note(4ms, kStart + 1s);
  EXPECT_TRUE(guard.says_work_alone(kStart + 1s));
}

}  // namespace
}  // namespace gridfront

// Tells when threads hinder each other, and the caller had better work alone for a while.
//
// Threads spin while they wait. Where another program takes a core, two of them may share the one that is
// left, and then each meeting costs a whole time slice: a solve of a thousand meetings takes seconds.
#pragma once

#include <algorithm>
#include <chrono>

namespace gridfront {

class StallGuard {
 public:
  using Clock = std::chrono::steady_clock;
  using Duration = Clock::duration;

  // A loop that ends sooner has lost no time slice.
  static constexpr Duration kShortestStall = std::chrono::milliseconds(1);

  bool says_work_alone(Clock::time_point now) const { return now < alone_until_; }

  // Notes a shared loop, which took `lost` longer than one thread would have; a gain is negative.
  void note(Duration lost, Clock::time_point now) {
    debt_ = std::clamp(debt_ + std::min(lost, kLongestStall), Duration::zero(), kDebtLimit);
    if (debt_ == kDebtLimit) alone_until_ = now + kTimeAlone;
  }

 private:
  // One long pause proves nothing, so it takes three stalls. After that, one more is enough.
  static constexpr Duration kLongestStall = std::chrono::milliseconds(3);
  static constexpr Duration kDebtLimit = 3 * kLongestStall;
  static constexpr Duration kTimeAlone = std::chrono::milliseconds(100);

  Duration debt_{};
  Clock::time_point alone_until_;
};

}  // namespace gridfront

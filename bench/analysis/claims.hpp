// What a folder showed, and whether a later run of its study shows the same. Every claim is a ratio within
// one run, so a machine that is slower throughout changes none.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/analysis.hpp"

namespace gridfront::bench::analysis {

inline constexpr double kDefaultTolerancePercent = 25;

// That one is the fastest of a case, its speed-up over the baseline, or its place in an overall ranking.
enum class ClaimKind { order, speed_up, overall };

enum class ClaimOutcome { held, shifted, reversed, not_testable };

std::string_view name_of(ClaimKind kind);
std::string_view name_of(ClaimOutcome outcome);

// That `subject` runs at `before` times the speed of `other`.
struct Claim {
  ClaimKind kind = ClaimKind::order;
  WorkloadId workload;         // of an overall ranking, only the kernel and task
  std::optional<Shape> shape;  // empty for an overall ranking
  ContenderId subject;
  ContenderId other;
  SpeedUp before;
  std::optional<SpeedUp> now;
  ClaimOutcome outcome = ClaimOutcome::not_testable;
  std::string reason;  // why it is not testable, or has shifted though within the tolerance
};

struct Claims {
  std::vector<Claim> all;
  double tolerance_percent = 0;
  std::vector<std::string> warnings;

  std::int64_t count(ClaimOutcome outcome) const;
  bool any_reversed() const { return count(ClaimOutcome::reversed) > 0; }
};

// A claim is reversed where an order was significant and its opposite now is, and has shifted where its ratio
// moved by more than the tolerance or its order turned.
Claims judge_claims(const Analysis& before, const Analysis& now, double tolerance_percent);

}  // namespace gridfront::bench::analysis

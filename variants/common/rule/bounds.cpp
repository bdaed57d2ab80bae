// gridfront/detail/rule_bounds.hpp has the method.
#include <cmath>
#include <random>

#include "gridfront/detail/rule_bounds.hpp"

namespace gridfront::detail {
namespace {

using Kind = Bounds::Kind;

// The call of risks_in_lanes() that is under way. A rule's operators have no other way to reach it.
struct Inspection {
  static constexpr int kMostChoices = 12;

  double largest = 0;  // that a lane holds
  LaneRisks risks{};
  unsigned way = 0;  // a bit for each `?:`
  int choices = 0;
  std::minstd_rand coin{};  // for the `?:` beyond the first kMostChoices
};
thread_local Inspection inspection;

// Notes that a lane may hold another value than 64 bits would, and returns all that it could be.
Bounds give_up() {
  inspection.risks.may_differ = true;
  const Bounds anything(0, inspection.largest);
  return anything;
}

bool are_numbers(Bounds a, Bounds b) { return a.kind == Kind::number && b.kind == Kind::number; }

// For an operation that never falls as an operand rises, and so keeps a "never" late.
Bounds rising(Bounds a, Bounds b, double low, double high) {
  const bool has_truth = a.kind == Kind::truth || b.kind == Kind::truth;
  return has_truth ? give_up() : Bounds(low, high, are_numbers(a, b) ? Kind::number : Kind::never);
}

Bounds bitwise(Bounds a, Bounds b, double low, double high) {
  if (a.kind == Kind::truth && b.kind == Kind::truth) return a;
  return are_numbers(a, b) ? Bounds(low, high) : give_up();
}

bool can_divide(Bounds a, Bounds b) {
  if (b.low == 0) inspection.risks.may_divide_by_zero = true;
  return b.low > 0 && are_numbers(a, b);
}

bool can_shift(Bounds a, Bounds b) { return are_numbers(a, b) && std::exp2(b.high) < inspection.largest; }

}  // namespace

Bounds::Bounds(Time constant) : Bounds(static_cast<double>(constant), static_cast<double>(constant)) {}

Bounds::Bounds(double least, double most, Kind its_kind) : low(least), high(most), kind(its_kind) {
  if (low < 0 || high > inspection.largest) *this = give_up();
}

Bounds::operator bool() const {
  const int choice = inspection.choices++;
  const bool is_listed = choice < Inspection::kMostChoices;
  if (kind == Kind::never || !is_listed) inspection.risks.may_differ = true;
  return (is_listed ? inspection.way >> choice : inspection.coin()) % 2 != 0;
}

Bounds operator+(Bounds a, Bounds b) { return rising(a, b, a.low + b.low, a.high + b.high); }
Bounds operator*(Bounds a, Bounds b) { return rising(a, b, a.low * b.low, a.high * b.high); }

Bounds operator-(Bounds a, Bounds b) {
  return are_numbers(a, b) ? Bounds(a.low - b.high, a.high - b.low) : give_up();
}

Bounds operator/(Bounds a, Bounds b) {
  return can_divide(a, b) ? Bounds(std::floor(a.low / b.high), std::floor(a.high / b.low)) : give_up();
}

Bounds operator%(Bounds a, Bounds b) { return can_divide(a, b) ? Bounds(0, b.high - 1) : give_up(); }

Bounds operator<<(Bounds a, Bounds b) {
  return can_shift(a, b) ? a * Bounds(std::exp2(b.low), std::exp2(b.high)) : give_up();
}

Bounds operator>>(Bounds a, Bounds b) {
  return can_shift(a, b) ? a / Bounds(std::exp2(b.low), std::exp2(b.high)) : give_up();
}

Bounds operator&(Bounds a, Bounds b) { return bitwise(a, b, 0, std::min(a.high, b.high)); }
Bounds operator|(Bounds a, Bounds b) { return bitwise(a, b, std::max(a.low, b.low), a.high + b.high); }
Bounds operator^(Bounds a, Bounds b) { return bitwise(a, b, 0, a.high + b.high); }

Bounds operator<(Bounds a, Bounds b) { return are_numbers(a, b) ? Bounds(0, 1, Kind::truth) : give_up(); }

Bounds Bounds::logic(Bounds a, Bounds b) {
  return a.kind != Kind::never && b.kind != Kind::never ? Bounds(0, 1, Kind::truth) : give_up();
}

LaneRisks risks_in_lanes(BoundedRule rule, int bits, Time never) {
  inspection = {.largest = std::exp2(bits) - 1};
  const auto late = static_cast<double>(never + 1);  // a wall's time
  const Bounds byte(0, 256);                         // 256 is the wall of a kernel that has none
  // A neighbour that is not reached counts as a plain number: by a rule's first promise, any late time will
  // do.
  const Bounds time(0, late);
  const Bounds no_time(late - 1, late, Kind::never);
  for (int most_choices = 0; inspection.way < 1U << most_choices; ++inspection.way) {
    inspection.choices = 0;
    if (rule(byte, time, no_time).kind == Kind::truth) inspection.risks.may_differ = true;
    most_choices = std::clamp(inspection.choices, most_choices, Inspection::kMostChoices);
  }
  return inspection.risks;
}

}  // namespace gridfront::detail

namespace gridfront {

template <>
detail::Bounds earlier(detail::Bounds a, detail::Bounds b) {
  return detail::rising(a, b, std::min(a.low, b.low), std::min(a.high, b.high));
}

template <>
detail::Bounds later(detail::Bounds a, detail::Bounds b) {
  return detail::rising(a, b, std::max(a.low, b.low), std::max(a.high, b.high));
}

}  // namespace gridfront

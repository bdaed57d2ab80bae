// Interval arithmetic on a rule, which shows whether it means the same in a lane as in 64 bits.
//
// The rule is called with Bounds for its number type, once for each way through its `?:`.
#pragma once

#include <initializer_list>
#include <limits>

#include "gridfront/rule.hpp"

namespace gridfront::detail {

// All that a number in a lane may be.
struct Bounds {
  enum class Kind {
    number,
    truth,  // from a comparison: 1 in 64 bits, but all ones in a lane
    never,  // made from Neighbours::never, which is smaller in a lane
  };

  Bounds() = default;
  Bounds(Time constant);  // NOLINT(google-explicit-constructor): a rule mixes constants with its numbers
  Bounds(double least, double most, Kind its_kind = Kind::number);
  Bounds(std::initializer_list<Time>) = delete;  // T{5} sets only one lane of a vector: write T{} + 5

  explicit operator bool() const;  // whichever side of the `?:` is to be tried

  friend Bounds operator+(Bounds a, Bounds b);
  friend Bounds operator-(Bounds a, Bounds b);
  friend Bounds operator*(Bounds a, Bounds b);
  friend Bounds operator/(Bounds a, Bounds b);
  friend Bounds operator%(Bounds a, Bounds b);
  friend Bounds operator<<(Bounds a, Bounds b);
  friend Bounds operator>>(Bounds a, Bounds b);
  friend Bounds operator&(Bounds a, Bounds b);
  friend Bounds operator|(Bounds a, Bounds b);
  friend Bounds operator^(Bounds a, Bounds b);
  friend Bounds operator<(Bounds a, Bounds b);
  static Bounds logic(Bounds a, Bounds b);

  // These have the same bounds as one above.
  friend Bounds operator>(Bounds a, Bounds b) { return a < b; }
  friend Bounds operator<=(Bounds a, Bounds b) { return a < b; }
  friend Bounds operator>=(Bounds a, Bounds b) { return a < b; }
  friend Bounds operator==(Bounds a, Bounds b) { return a < b; }
  friend Bounds operator!=(Bounds a, Bounds b) { return a < b; }
  Bounds operator!() const { return logic(*this, 1); }
  Bounds operator+() const { return *this; }
  Bounds operator-() const { return 0 - *this; }
  Bounds operator~() const { return -1 - *this; }

  Bounds& operator+=(Bounds b) { return *this = *this + b; }
  Bounds& operator-=(Bounds b) { return *this = *this - b; }
  Bounds& operator*=(Bounds b) { return *this = *this * b; }
  Bounds& operator/=(Bounds b) { return *this = *this / b; }
  Bounds& operator%=(Bounds b) { return *this = *this % b; }
  Bounds& operator<<=(Bounds b) { return *this = *this << b; }
  Bounds& operator>>=(Bounds b) { return *this = *this >> b; }
  Bounds& operator&=(Bounds b) { return *this = *this & b; }
  Bounds& operator|=(Bounds b) { return *this = *this | b; }
  Bounds& operator^=(Bounds b) { return *this = *this ^ b; }

  double low = 0;
  double high = 0;
  Kind kind = Kind::number;
};

// Templates, since with a constant on one side the built-in operators would match as well as plain ones.
template <class A, class B>
concept EitherIsBounds = std::is_same_v<A, Bounds> || std::is_same_v<B, Bounds>;
template <class A, EitherIsBounds<A> B>
Bounds operator&&(A a, B b) {
  return Bounds::logic(a, b);
}
template <class A, EitherIsBounds<A> B>
Bounds operator||(A a, B b) {
  return Bounds::logic(a, b);
}

using BoundedRule = Bounds (*)(Bounds byte, Bounds time, Bounds never);

template <auto Rule>
Bounds call_with_bounds(Bounds byte, Bounds time, Bounds never) {
  return ask<Rule, Bounds>(
      byte, byte, never, [&](std::size_t) { return time; }, [&](std::size_t) { return byte; });
}

struct LaneRisks {
  bool may_differ = false;  // from what the rule gives in 64 bits
  bool may_divide_by_zero = false;
};

// What may go wrong in lanes of `bits` bits, where `never` is the latest time.
LaneRisks risks_in_lanes(BoundedRule rule, int bits, Time never);

}  // namespace gridfront::detail

namespace gridfront {

// As a `?:`, each of these would double the ways through a rule.
template <>
detail::Bounds earlier(detail::Bounds a, detail::Bounds b);
template <>
detail::Bounds later(detail::Bounds a, detail::Bounds b);

}  // namespace gridfront

// Left undefined, since a vector's limits are all 0: write around.never.
template <>
struct std::numeric_limits<gridfront::detail::Bounds>;

// Swan (Baekjoon 3197): ice beside water melts each day, until water joins the two swans.
#pragma once

#include "gridfront/rule.hpp"

namespace gridfront::swan {

inline constexpr auto melting_day = []<class T>(T cell, Neighbours<4, T> around) -> T {
  return cell == kIce ? around.earliest() + 1 : 0;
};

KernelDescription description();
TestCases test_cases();

}  // namespace gridfront::swan

// Iceberg (Baekjoon 2573): each year a cell loses 1 for each neighbour that is sea, until the ice splits.
#pragma once

#include "gridfront/rule.hpp"

namespace gridfront::iceberg {

inline constexpr std::int64_t kMaxIce = 10'000;  // cells, for the judge

// By year t a cell has lost max(0, t - T) to each neighbour that melted in year T. The k earliest neighbours
// alone melt it in year ceil((height + their sum) / k); the true year is the least of these.
inline constexpr auto melting_year = []<class T>(T height, Neighbours<4, T> years) -> T {
  const auto order = [&](std::size_t a, std::size_t b) {
    const T low = earlier(years[a], years[b]);
    years[b] = later(years[a], years[b]);
    years[a] = low;
  };
  order(0, 1), order(2, 3), order(0, 2), order(1, 3), order(1, 2);  // a sorting network
  const T one = height + years[0];
  const T two = one + years[1];
  const T three = two + years[2];
  const T four = three + years[3];
  return height == kSea ? 0 : earlier(earlier(one, (two + 1) / 2), earlier((three + 2) / 3, (four + 3) / 4));
};

KernelDescription description();
TestCases test_cases();

}  // namespace gridfront::iceberg

// The inputs that `verify` tries: known traps first, then random grids from tiny upwards, then large ones.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gridfront/problem.hpp"

namespace gridfront::bench {

struct TestCase {
  std::string name;  // completes "fails on ..."
  Problem problem;
};

// Small grids that solutions are known to get wrong. Some are outside the judge's limits.
std::vector<TestCase> small_edge_cases(Kernel kernel);

// Grids at the judge's largest sides, and with times that overflow 8 and 16 bits.
std::vector<TestCase> large_edge_cases(Kernel kernel);

// Random case number `index`, from 0. It does not depend on how many cases are asked for.
TestCase random_case(Kernel kernel, std::uint64_t seed, std::int64_t index, bool judge_limits);

}  // namespace gridfront::bench

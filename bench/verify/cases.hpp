// The inputs that `verify` tries: known traps first, then random grids from tiny upwards, then wide fronts
// for threads to race on, then large grids.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "measure/instance.hpp"

namespace gridfront::bench {

struct TestCase {
  std::string name;  // completes "fails on ..."
  Problem problem;
};

// A grid with its right results.
struct SolvedGrid {
  Instance instance;
  double steps = 1;  // until the front stops, and at least 1

  const Problem& problem() const { return instance.problem; }
  double cells() const { return static_cast<double>(problem().grid().size()); }

  // What the slowest sensible method does, which rescans the grid at every step.
  double cell_steps() const { return cells() * steps; }
};

// A script that rescans the grid needs some ten seconds for a case of this length.
inline constexpr double kLongCaseCellSteps = 1e7;

// Throws InputError where the kernel's reference refuses the grid.
SolvedGrid solve_by_reference(const Problem& problem);

// Small grids that solutions are known to get wrong. Some are outside the judge's limits.
std::vector<TestCase> small_edge_cases(Kernel kernel);

// Grids at the judge's largest sides, and with times that overflow 8 and 16 bits.
std::vector<TestCase> large_edge_cases(Kernel kernel);

// Random case number `index`, from 0. It does not depend on how many cases are asked for.
TestCase random_case(Kernel kernel, std::uint64_t seed, std::int64_t index, bool judge_limits);

// Random grids whose fronts stay wide for several steps, so that threads have cells to contend for.
std::vector<TestCase> wide_front_cases(Kernel kernel, std::uint64_t seed, bool judge_limits);

}  // namespace gridfront::bench

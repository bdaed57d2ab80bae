// What `verify` tries. The grids are known traps, random ones from tiny upwards, wide fronts for threads to
// race on, and large ones. A variant gets them in several setups.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gridfront/variant.hpp"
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

  // Time to start, and for a script to visit each cell a few times.
  double prompt_seconds() const { return 2 + 5e-6 * cells(); }
};

// A script that rescans the grid needs some ten seconds for a case of this length.
inline constexpr double kLongCaseCellSteps = 1e7;

// Throws InputError where the kernel's reference refuses the grid.
SolvedGrid solve_by_reference(const Problem& problem);

// Empty where the reference refuses the grid, or it breaks the judge's limits and those apply.
std::optional<SolvedGrid> solve_if_allowed(const Problem& problem, bool judge_limits);

// Small grids that solutions are known to get wrong. Some are outside the judge's limits.
std::vector<TestCase> small_edge_cases(Kernel kernel);

// Grids at the judge's largest sides, and with times that overflow 8 and 16 bits.
std::vector<TestCase> large_edge_cases(Kernel kernel);

// Random case number `index`, from 0. It does not depend on how many cases are asked for.
TestCase random_case(Kernel kernel, std::uint64_t seed, std::int64_t index, bool judge_limits);

// Random grids whose fronts stay wide for several steps, so that threads have cells to contend for.
std::vector<TestCase> wide_front_cases(Kernel kernel, std::uint64_t seed, bool judge_limits);

// How a variant is run. A program has only the default.
struct VariantSetup {
  ParameterValues knobs;  // beside those that the user has set
  bool stress = false;    // see RunContext::share_every_loop

  bool operator==(const VariantSetup&) const = default;
};

// The first is the variant as it stands, and all others are under stress if it has threads. They try the ends
// of every knob that the variant's name does not set, and so reach code that a default keeps from small
// grids.
std::vector<VariantSetup> setups_of(const Variant& variant, int threads);

}  // namespace gridfront::bench

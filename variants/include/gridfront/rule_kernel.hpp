// A kernel and its variants from one local rule. rule.hpp says what a rule must satisfy.
#pragma once

#include "gridfront/detail/rule_bounds.hpp"
#include "gridfront/detail/rule_lanes.hpp"
#include "gridfront/detail/rule_queue.hpp"
#include "gridfront/parallel.hpp"
#include "gridfront/rule.hpp"

namespace gridfront {
namespace detail {

// All the code that has a rule inlined. The rest of its solvers is compiled once, in the library.
struct RuleLoops {
  std::size_t neighbours = 0;
  ErasedRule rule = nullptr;
  QueueLoops queue{};
  LaneLoops baseline{};  // these four are empty for a plain rule
  LaneLoops avx2{};
  bool (*check_exactly)(const TileCheck&, TileCheck::Lane from, Time limit) = nullptr;
  BoundedRule with_bounds = nullptr;
};

template <auto Rule>
RuleLoops loops_of() {
  RuleLoops loops{kNeighboursOf<Rule>, call_rule<Rule>, kQueueLoops<Rule>};
  if constexpr (kIsGeneric<Rule>) {
    loops.baseline = BaselineLoops<Rule>::kLoops;
    loops.avx2 = Avx2Loops<Rule>::kLoops;
    loops.check_exactly = check_tile_exactly<Rule>;
    loops.with_bounds = call_with_bounds<Rule>;
  }
  return loops;
}

void add_rule_variants(Registry& registry, Kernel kernel, const RuleLoops& loops);

}  // namespace detail

/// Adds the kernel whose times follow `Rule`, with the variants `naive`, `frontier`, `frontier-omp` and
/// `frontier-tbb`. A rule that is written over its number type also gets `tiles`, `tiles-omp`, `tiles-tbb`
/// and `auto`. Where the rule breaks a promise on a grid, solving that grid throws InputError.
template <auto Rule>
Kernel add_kernel(Registry& registry, KernelDescription description) {
  const Kernel kernel = add_kernel(with_rule<Rule>(std::move(description)));
  detail::add_rule_variants(registry, kernel, detail::loops_of<Rule>());
  return kernel;
}

}  // namespace gridfront

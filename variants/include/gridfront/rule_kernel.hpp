// A kernel and its variants from one local rule. rule.hpp says what a rule must satisfy.
#pragma once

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
  LaneLoops baseline{};  // these two are empty for a plain rule
  LaneLoops avx2{};
};

template <auto Rule>
RuleLoops loops_of() {
  RuleLoops loops{kNeighboursOf<Rule>, call_rule<Rule>, kQueueLoops<Rule>};
  if constexpr (kIsGeneric<Rule>) {
    loops.baseline = BaselineLoops<Rule>::kLoops;
    loops.avx2 = Avx2Loops<Rule>::kLoops;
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

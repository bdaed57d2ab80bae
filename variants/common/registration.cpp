#include "common/registration.hpp"

#include <algorithm>
#include <utility>

namespace gridfront {
namespace {

Variant on_team(Variant variant, TeamSolve solve, Runtime runtime) {
  variant.solve = [solve, runtime](const Problem& problem, const RunContext& context) {
    return Team::gather(runtime, context, problem.grid().shape(),
                        [&](Team& team) { return solve(problem.grid(), context, team); });
  };
  variant.parallel = runtime != Runtime::serial;
  if (variant.parallel) {
    for (const Parameter& threshold : Team::parameters()) variant.parameters.push_back(threshold);
  }
  return variant;
}

bool can_solve(const Variant& variant, Shape shape) {
  try {
    require_solvable(variant, shape, Task::answer);  // any field is there already
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

void add_on_each_runtime(Registry& registry, const Variant& variant, TeamSolve solve) {
  const auto add_threaded = [&](Runtime runtime, const char* suffix, const char* runtime_name) {
    Variant threaded = on_team(variant, solve, runtime);
    threaded.name += suffix;
    threaded.summary = variant.name + " on " + runtime_name + " threads";
    registry.add(std::move(threaded));
  };
  registry.add(on_team(variant, solve, Runtime::serial));
  add_threaded(Runtime::openmp, "-omp", "OpenMP");
  add_threaded(Runtime::tbb, "-tbb", "oneTBB");
}

Variant auto_variant(Variant variant, TeamSolve solve, const Variant& for_ribbons, int widest_ribbon) {
  // Unlike OpenMP, oneTBB neither starts nor ends by waiting for a thread that has no core.
  variant = on_team(std::move(variant), solve, Runtime::tbb);
  variant.parameters.push_back({"ribbon", static_cast<double>(widest_ribbon), 0, 1 << 16, true,
                                "The widest grid that goes to a plain list of cells"});
  variant.solve = [by_method = variant.solve, for_ribbons](const Problem& problem,
                                                           const RunContext& context) {
    const Shape shape = problem.grid().shape();
    const bool is_ribbon =
        static_cast<double>(std::min(shape.rows, shape.cols)) <= context.parameter("ribbon");
    if (!is_ribbon || !can_solve(for_ribbons, shape)) return by_method(problem, context);
    context.note_method(for_ribbons.name);
    return for_ribbons.solve(problem, context);
  };
  return variant;
}

}  // namespace gridfront

// Registers a rule's solvers as variants.
#include "common/rule/solvers.hpp"
#include "parallel/team.hpp"

namespace gridfront::detail {
namespace {

// Runs solve(job) for either task.
template <class Solve>
Result solve_task(const CompiledRule& rule, const Problem& problem, const RunContext& context,
                  const Solve& solve) {
  const Grid& grid = problem.grid();
  if (context.wants_field()) {
    solve(RuleJob{rule, grid, context.field, context});
    return {};
  }
  Field field = Field::for_overwrite(grid.shape());
  solve(RuleJob{rule, grid, field.cells(), context});
  context.phase("answering");
  return {describe(problem.kernel()).answer(grid, field.cells())};
}

void add_queue_variants(Registry& registry, Variant variant, const CompiledRule& rule) {
  variant.name = "naive";
  variant.summary = "Asks the rule about every cell at every step";
  variant.solve = [rule](const Problem& problem, const RunContext& context) {
    return solve_task(rule, problem, context, solve_by_rescanning);
  };
  registry.add(variant);

  variant.name = "frontier";
  variant.summary = "Asks the rule about the cells around the front, in order of time";
  const Parameter grain{"grain", static_cast<double>(QueueSettings{}.grain),  1, 1 << 30,
                        true,    "The fewest cells of a front for one thread"};
  const auto solve = [rule, grain](const Problem& problem, const RunContext& context, Executor& executor) {
    const auto cells = static_cast<std::int64_t>(value_or_default(context, grain));
    return solve_task(rule, problem, context,
                      [&](const RuleJob& job) { solve_by_queue(job, executor, {cells}); });
  };
  add_on_each_runtime(registry, variant, solve, {grain});
}

void add_tile_variants(Registry& registry, Variant variant, const CompiledRule& rule) {
  const auto add = [&](const char* name, const char* summary, Runtime runtime, std::int64_t queue_cells) {
    variant.name = name;
    variant.summary = summary;
    variant.parallel = runtime != Runtime::serial;
    variant.parameters = variant.parallel ? Team::parameters() : std::vector<Parameter>{};
    variant.parameters.push_back({"narrow", 1, 0, 1, true, "Whether to try 16-bit lanes before 32-bit ones"});
    variant.parameters.push_back(
        {"patience", 1, 0, 1000, false, "Multiplies the work that tiles may do before the queue takes over"});
    variant.solve = [rule, runtime, queue_cells](const Problem& problem, const RunContext& context) {
      const TileSettings settings{runtime, queue_cells, context.parameter("narrow") != 0,
                                  context.parameter("patience")};
      return solve_task(rule, problem, context, [&](const RuleJob& job) { solve_by_tiles(job, settings); });
    };
    registry.add(variant);
  };
  add("tiles", "Sweeps tiles with the rule, one in each SIMD lane", Runtime::serial, 0);
  add("tiles-omp", "tiles on OpenMP threads", Runtime::openmp, 0);
  add("tiles-tbb", "tiles on oneTBB threads", Runtime::tbb, 0);
  add("auto", "tiles-tbb, or the queue on a small grid", Runtime::tbb, TileSettings{}.queue_cells);
}

}  // namespace

void add_rule_variants(Registry& registry, Kernel kernel, const RuleLoops& loops) {
  const CompiledRule rule(loops, describe(kernel).cells, describe(kernel).beyond);
  const Variant variant{
      .kernel = kernel,
      .max_cells = kMostQueueCells,
      .scratch_bytes_per_cell = kRuleBytesPerCell + sizeof(std::int32_t)};  // an answer's field
  add_queue_variants(registry, variant, rule);
  if (loops.baseline.check != nullptr) add_tile_variants(registry, variant, rule);
}

}  // namespace gridfront::detail

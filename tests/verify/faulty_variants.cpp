// The whole command line, over tomato variants that each go wrong in one way on boxes of three rows or more.
#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>

#include "gridfront/check.hpp"
#include "gridfront/cli.hpp"
#include "gridfront/parallel.hpp"

namespace {

using gridfront::Problem;
using gridfront::Result;
using gridfront::RunContext;

Result solve(const std::string& fault, const Problem& problem, const RunContext& context) {
  const gridfront::Field field = gridfront::reference_field(problem);
  const auto strikes = [&](const char* name) { return fault == name && field.rows() >= 3; };
  if (strikes("crash")) std::abort();
  if (strikes("quit")) std::exit(0);
  if (strikes("throw")) throw std::runtime_error("planted");
  if (strikes("decline")) throw gridfront::Unsupported("too many rows");
  if (strikes("chatter")) std::puts("7");
  while (strikes("hang")) pause();
  for (std::int64_t cell = 0; cell < std::ssize(context.field); ++cell) {
    if (field[cell] != 0 || !strikes("unwritten")) context.field[cell] = field[cell];
  }
  if (strikes("field") && context.wants_field()) ++context.field.back();
  if (strikes("answer")) return {12345};
  return {gridfront::answer_from_field(problem, field.cells())};
}

// Each is wrong only where its knobs are far from their defaults, but for `lonely`, which ignores its
// threads.
void add_variants_with_knobs(gridfront::Registry& registry) {
  const auto wrong_when_shared = [](const Problem& problem, const RunContext& context,
                                    gridfront::Executor& executor) {
    std::atomic<int> shares = 0;
    if (static_cast<double>(problem.grid().size()) >= context.parameter("cutoff")) {
      executor.for_range(problem.grid().size(), 1 << 30, [&](std::int64_t, std::int64_t) { ++shares; });
    }
    return solve(shares > 1 ? "answer" : "none", problem, context);
  };
  add_on_each_runtime(registry, {.name = "cutoff", .parameters = {{"cutoff", 1e7, 0, 1e9, true, ""}}},
                      wrong_when_shared);

  const auto wrong_if_dynamic = [](const Problem& problem, const RunContext& context) {
    return solve(context.choice("schedule") == "dynamic" ? "answer" : "none", problem, context);
  };
  registry.add(
      {.name = "named",
       .solve = wrong_if_dynamic,
       .parameters = {gridfront::Parameter::one_of("schedule", {"static", "dynamic", "guided"}, "")}});

  const auto right = [](const Problem& problem, const RunContext& context) {
    return solve("none", problem, context);
  };
  registry.add({.name = "lonely", .solve = right, .parallel = true});
}

}  // namespace

int main(int argc, char** argv) {
  gridfront::Registry registry;
  for (const std::string fault :
       {"answer", "field", "unwritten", "crash", "quit", "throw", "hang", "decline", "chatter"}) {
    registry.add({.name = fault, .solve = [fault](const Problem& problem, const RunContext& context) {
                    return solve(fault, problem, context);
                  }});
  }
  add_variants_with_knobs(registry);
  // Like a relaxation that forgets to start from infinity, it lowers whatever the buffer holds.
  const auto stale = [](const Problem& problem, const RunContext& context) {
    const gridfront::Field field = gridfront::reference_field(problem);
    for (std::int64_t cell = 0; cell < field.size(); ++cell) {
      const bool is_lower =
          static_cast<std::uint32_t>(field[cell]) < static_cast<std::uint32_t>(context.field[cell]);
      if (field[cell] <= 0 || is_lower) context.field[cell] = field[cell];
    }
    return Result{};
  };
  registry.add({.name = "stale", .solve = stale, .tasks = {gridfront::Task::field}});
  return gridfront::cli_main(argc, argv, registry);
}

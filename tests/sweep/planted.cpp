// gridfront with extra tomato variants that misbehave, each in one way.
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>

#include "gridfront/builtin_variants.hpp"
#include "gridfront/check.hpp"
#include "gridfront/cli.hpp"

namespace gridfront {
namespace {

int calls = 0;

Result right(const Problem& problem, const RunContext& context) {
  const Field field = reference_field(problem);
  std::copy_n(field.data(), context.field.size(), context.field.begin());
  return {answer_from_field(problem, field.cells())};
}

Result wrong(const Problem& problem, const RunContext& context) {
  const Result result = right(problem, context);
  if (context.wants_field()) ++context.field.back();
  return {result.answer.value_or(0) + 1};
}

Result wrong_later(const Problem& problem, const RunContext& context) {
  return ++calls == 1 ? right(problem, context) : wrong(problem, context);
}

Result idle_later(const Problem& problem, const RunContext& context) {
  return ++calls == 1 ? right(problem, context) : Result{};
}

Result crashes(const Problem& /*problem*/, const RunContext& /*context*/) {
  const rlimit no_core{};
  setrlimit(RLIMIT_CORE, &no_core);
  std::raise(SIGSEGV);
  return {};
}

// Where PLANTED_PID_FILE is set, it writes its process id there and hangs, from 400 cells up.
Result hangs_when_large(const Problem& problem, const RunContext& context) {
  const char* pid_file = std::getenv("PLANTED_PID_FILE");
  if (pid_file == nullptr || problem.grid().size() < 400) return right(problem, context);
  std::ofstream(pid_file) << getpid() << '\n';
  pause();
  return {};
}

Result chatty(const Problem& problem, const RunContext& context) {
  std::puts("hello from a variant");
  return right(problem, context);
}

Result hoards(const Problem& problem, const RunContext& context) {
  const Grid hoard({4096, 8192}, 1);
  context.count(1, hoard[problem.grid().size()] * 42);
  return right(problem, context);
}

Result counts_cores(const Problem& problem, const RunContext& context) {
  cpu_set_t mask;
  sched_getaffinity(0, sizeof mask, &mask);
  context.count(1, CPU_COUNT(&mask));
  return right(problem, context);
}

Registry planted_variants() {
  Registry registry = builtin_variants();
  const auto add = [&](const char* name, decltype(Variant::solve) solve) {
    registry.add({.kernel = Kernel::tomato, .name = name, .solve = std::move(solve)});
  };
  add("wrong", wrong);
  add("wrong-later", wrong_later);
  add("idle-later", idle_later);
  add("crashes", crashes);
  add("throws", [](const Problem&, const RunContext&) -> Result { throw std::logic_error("planted"); });
  add("exits", [](const Problem&, const RunContext&) -> Result { _exit(0); });
  add("refuses", [](const Problem&, const RunContext&) -> Result { throw Unsupported("not my kind"); });
  add("hangs-when-large", hangs_when_large);
  add("chatty", chatty);
  add("hoards", hoards);
  add("counts-cores", counts_cores);
  registry.add({.name = "answer-only", .solve = right, .tasks = {Task::answer}});
  registry.add({.name = "limit", .solve = wrong, .reference = true});
  return registry;
}

}  // namespace
}  // namespace gridfront

int main(int argc, char** argv) { return gridfront::cli_main(argc, argv, gridfront::planted_variants()); }

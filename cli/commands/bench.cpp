// gridfront bench: runs a study as an ordinary Google Benchmark suite.
#include <memory>

#include "build_facts.hpp"
#include "command.hpp"
#include "measure/suite.hpp"
#include "study_options.hpp"

namespace gridfront::cli {
namespace {

struct BenchArguments {
  StudyOptions study;
  std::vector<std::string> benchmark_flags;
};

int run_bench(const BenchArguments& arguments, const Registry& registry) {
  const bench::Study study = arguments.study.load();
  const bench::Plan plan = bench::make_plan(study, registry, {});
  return bench::run_suite(plan, arguments.benchmark_flags, build_facts()) ? kDone : kFinding;
}

}  // namespace

Command bench_command(const Registry& registry) {
  const auto arguments = std::make_shared<BenchArguments>();
  return {.name = "bench",
          .summary = "Run a study as a Google Benchmark suite; any --benchmark_ flag is passed on",
          .example = "gridfront bench study.toml --benchmark_filter=frontier --benchmark_format=json",
          .options = arguments->study.options(),
          .run = [arguments, &registry] { return run_bench(*arguments, registry); },
          .unknown_arguments = &arguments->benchmark_flags};
}

}  // namespace gridfront::cli

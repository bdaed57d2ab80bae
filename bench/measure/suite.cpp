#include "measure/suite.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <chrono>
#include <deque>
#include <functional>
#include <iostream>
#include <map>
#include <optional>

#include "measure/instance.hpp"
#include "measure/solve_loop.hpp"
#include "process/deadline.hpp"
#include "process/process.hpp"
#include "system/machine.hpp"
#include "wording/text.hpp"

// Weak, because a program need not hold any OpenMP variant.
extern "C" [[gnu::weak]] int omp_pause_resource_all(int kind);

namespace gridfront::bench {
namespace {

// OpenMP's idle threads spin for a while after a region, and slow whatever is timed next.
void rest_openmp_threads() {
  constexpr int kSoftPause = 1;
  if (omp_pause_resource_all != nullptr) omp_pause_resource_all(kSoftPause);
}

// One contender on one input. Google Benchmark aborts where only some repetitions are skipped with an error,
// so whether a timing is refused is settled once, by its warm-up.
struct Timing {
  const Input& input;
  Contender contender;
  bool warmed_up = false;
  std::string refusal;
  std::string late_mistake;

  // "tomato/answer/scatter/walls=0.1/256x256/seed:1/frontier/threads:1"
  std::string name() const {
    std::vector<std::string> parts{std::string(name_of(input.kernel)), std::string(name_of(contender.task)),
                                   input.workload};
    if (!input.params.empty()) parts.push_back(input.params);
    parts.push_back(to_string(input.shape));
    if (input.seed) parts.push_back(fmt::format("seed:{}", *input.seed));
    parts.push_back(fmt::format("{}/threads:{}", contender.name, contender.threads));
    return join(parts, "/");
  }
};

class Suite {
 public:
  explicit Suite(const Plan& plan) : timeout_s_(plan.study.timeout_s) {
    for (const Input& input : plan.inputs) {
      for (const Contender& contender : plan.contenders_for(input)) {
        if (contender.takes_turns() && contender.build == nullptr)
          add(timings_.emplace_back(Timing{input, contender}));
      }
    }
  }

  bool all_right() const { return all_right_; }

 private:
  void add(Timing& added) {
    benchmark::RegisterBenchmark(added.name().c_str(),
                                 [this, &added](benchmark::State& state) { run(added, state); })
        ->UseRealTime()
        ->MeasureProcessCPUTime()
        ->Unit(benchmark::kMicrosecond);
  }

  void run(Timing& current, benchmark::State& state) {
    if (!current.warmed_up) current.refusal = warm_up(current);
    current.warmed_up = true;
    if (!current.refusal.empty()) return state.SkipWithError(current.refusal.c_str());

    // One iteration is one solve.
    const auto mistake = run_checked(current, [&](SolveLoop& loop, GridRange all) {
      while (state.KeepRunningBatch(std::ssize(prepared_.instances))) loop.pass(all);
    });
    if (mistake && current.late_mistake.empty())
      current.late_mistake = report_finding(current, Status::wrong, mistake->what);
    if (!current.late_mistake.empty()) state.SetLabel(current.late_mistake);
    state.SetItemsProcessed(state.iterations() * current.input.shape.cells());
  }

  // Why it cannot be timed; empty where it can.
  std::string warm_up(const Timing& current) {
    const std::string series = current.input.series() + '\n' + current.contender.label();
    const auto slow = too_slow_at_.find(series);
    if (slow != too_slow_at_.end() && current.input.shape.cells() >= slow->second.cells()) {
      return "skipped: over timeout_s at " + to_string(slow->second);
    }
    prepare(current.input);
    try {
      double seconds = 0;
      const auto mistake = run_checked(current, [&](SolveLoop& loop, GridRange all) {
        const auto start = std::chrono::steady_clock::now();
        loop.pass(all);
        seconds = seconds_since(start);
      });
      if (mistake) return report_finding(current, Status::wrong, mistake->what);
      if (seconds <= timeout_s_ * static_cast<double>(prepared_.instances.size())) return "";
      too_slow_at_[series] = current.input.shape;
      return fmt::format("timeout: a solve took over {} s", timeout_s_);
    } catch (const InputError& refusal) {
      return std::string("skipped: ") + refusal.what();
    } catch (const std::exception& error) {
      return report_finding(current, Status::crashed, error.what());
    }
  }

  // Only the input in use is kept, so that a large study needs the memory of its largest grid alone.
  void prepare(const Input& input) {
    if (prepared_input_ == &input) return;
    loop_timing_ = nullptr;
    loop_.reset();
    prepared_ = {};
    prepared_ = prepare_input(input);
    prepared_input_ = &input;
  }

  SolveLoop& loop_for(const Timing& current) {
    if (loop_timing_ == &current) return *loop_;
    prepare(current.input);
    rest_openmp_threads();
    const Contender& contender = current.contender;
    std::vector<const Problem*> problems;
    for (const Instance& instance : prepared_.instances) problems.push_back(&instance.problem);
    loop_timing_ = nullptr;
    loop_.emplace(*contender.variant, RunContext{.task = contender.task, .threads = contender.threads},
                  problems);
    loop_timing_ = &current;
    return *loop_;
  }

  // Checks every answer that `solve` gets, and the last field of each grid.
  std::optional<Mistake> run_checked(const Timing& current,
                                     const std::function<void(SolveLoop&, GridRange)>& solve) {
    SolveLoop& loop = loop_for(current);
    const GridRange all{0, loop.size()};
    loop.forget_results(all);
    solve(loop, all);
    for (std::size_t i = 0; i < all.count && current.contender.kind != Kind::reference; ++i) {
      const Instance& instance = prepared_.instances[i];
      auto mistake = loop.task() == Task::answer ? mistake_in_answers(instance, loop.answers(i))
                                                 : mistake_in_field(instance, loop.last_field(i));
      if (mistake) return mistake;
    }
    return std::nullopt;
  }

  std::string report_finding(const Timing& current, Status status, const std::string& what) {
    all_right_ = false;
    std::cerr << fmt::format("{}: {}: {}\n", name_of(status), current.name(), what);
    return fmt::format("{}: {}", name_of(status), what);
  }

  double timeout_s_;
  std::deque<Timing> timings_;
  std::map<std::string, Shape> too_slow_at_;
  const Input* prepared_input_ = nullptr;
  PreparedInput prepared_;
  const Timing* loop_timing_ = nullptr;
  std::optional<SolveLoop> loop_;
  bool all_right_ = true;
};

// Google Benchmark's own answer to a bad value is to print its help and exit with status 0.
void refuse_flag_value() {
  benchmark::PrintDefaultHelp();
  throw InputError(
      "a --benchmark_ flag or BENCHMARK_ variable has a value that Google Benchmark does not take");
}

}  // namespace

bool run_suite(const Plan& plan, std::vector<std::string> flags, const MachineFacts& build_facts) {
  std::string program = std::filesystem::read_symlink(kThisProgram).filename();
  std::vector<char*> argv{program.data()};
  for (std::string& flag : flags) argv.push_back(flag.data());
  int argc = static_cast<int>(argv.size());
  argv.push_back(nullptr);
  benchmark::Initialize(&argc, argv.data(), refuse_flag_value);
  if (argc > 1) {
    throw InputError(fmt::format(
        "Google Benchmark does not take '{}'; write its flags as --benchmark_NAME=VALUE", argv[1]));
  }
  for (const auto& [name, value] : build_facts) benchmark::AddCustomContext(name, value);
  const Study& study = plan.study;
  if (!study.externals.empty() || !study.ranks.empty() || !study.builds.empty()) {
    std::cerr << "external programs, builds and ranks are left out: only a sweep runs other processes\n";
  }
  if (!study.counters.empty() || study.precision)
    std::cerr << "only a sweep reads 'counters' and 'precision'\n";

  keep_freed_memory();
  Suite suite(plan);
  const std::size_t matched = benchmark::RunSpecifiedBenchmarks();
  benchmark::ClearRegisteredBenchmarks();
  benchmark::Shutdown();
  if (matched == 0) throw InputError("no benchmark was chosen; --benchmark_list_tests prints their names");
  return suite.all_right();
}

}  // namespace gridfront::bench

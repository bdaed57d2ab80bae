#include "sweep/sweep.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <csignal>
#include <iostream>
#include <vector>

#include "measure/worker.hpp"
#include "report/conclude.hpp"
#include "results/machine_facts.hpp"
#include "sweep/measure_plan.hpp"
#include "wording/text.hpp"

namespace gridfront::bench {
namespace {

constexpr std::string_view kResumeAdvice =
    "finished rows are kept; run the same command with --resume to go on";

void advise_and_die(int signal) {
  for (const std::string_view part : {{"\nstopped: "}, kResumeAdvice, {"\n"}}) write_all(STDERR_FILENO, part);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void handle_signals() {
  for (const int signal : {SIGINT, SIGTERM}) {
    if (std::signal(signal, advise_and_die) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
  std::signal(SIGXFSZ, SIG_IGN);  // so that a file-size limit is an error with a message, as a full disk is
}

void print_totals(const SweepLog& log, const Folder& folder) {
  std::vector<std::string> totals;
  for (const Status status : {Status::ok, Status::wrong, Status::crashed, Status::timeout, Status::skipped}) {
    if (const std::int64_t count = log.count(status))
      totals.push_back(fmt::format("{} {}", count, name_of(status)));
  }
  std::cerr << fmt::format("{} rows in {}{}{}\n", log.count(), folder.samples().string(),
                           totals.empty() ? "" : ": ", join(totals, ", "));
}

}  // namespace

bool run_sweep(const Plan& plan, const SweepOptions& options) {
  drop_benchmark_variables();
  handle_signals();
  const CounterPlan counters = plan_counters(plan.study.counters);
  if (!counters.notice.empty()) std::cerr << counters.notice + '\n';
  Provenance provenance = provenance_of(plan);
  provenance.builds = plan.build_facts;
  const MachineFacts facts = describe_machine(options.build_facts);
  provenance.machines[machine_id(facts)] = facts;

  SweepLog log(options.folder, options.if_present, plan.study, provenance);
  if (log.count() > 0) {
    // A precision adds rows to the plan's, and so does a later run, which measures the baseline again.
    const bool may_grow = plan.study.precision || log.run() > 1;
    const std::string total = may_grow ? "" : fmt::format(" of {}", plan.row_count());
    std::cerr << fmt::format("resuming after {}{} rows\n", log.count(), total);
  }
  try {
    measure_plan(plan, options, counters, machine_id(facts), log);
  } catch (const EnvironmentError& error) {
    throw EnvironmentError(fmt::format("{}; {}", error.what(), kResumeAdvice));
  }
  log.finish();
  conclude(options.folder, options.baseline, std::cout, std::cerr, options.registry);
  print_totals(log, options.folder);
  return log.count(Status::wrong) + log.count(Status::crashed) == 0;
}

}  // namespace gridfront::bench

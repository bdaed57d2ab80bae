#include "sweep/sweep.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <csignal>
#include <iostream>
#include <sstream>
#include <vector>

#include "measure/worker.hpp"
#include "report/conclude.hpp"
#include "sweep/continuation.hpp"
#include "sweep/measure_plan.hpp"
#include "sweep/provenance.hpp"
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

void dry_run(const Plan& plan, const SweepOptions& options) {
  const CodeWatch code(plan);  // throws, as the sweep would, where a program is missing
  const Study& study = plan.study;
  // Whether a build still has the folder's variants is not known without running it.
  if (options.if_present == IfPresent::extend && study.builds.empty()) {
    require_extensible(options.folder, plan, describe_sweep(plan, code, options.build_facts));
  }
  list_cases(plan, std::cout);
  for (const std::string& command : commands_of(study)) std::cerr << "would run: " + command + '\n';
  std::cerr << fmt::format("inputs: {}, rounds: {}, rows: {}{}, folder: {}\n", plan.inputs.size(),
                           study.repetitions, study.builds.empty() ? "" : "at least ", plan.row_count(),
                           options.folder.root.string());
}

bool run_sweep(const Plan& plan, const SweepOptions& options) {
  drop_benchmark_variables();
  handle_signals();
  const CounterPlan counters = plan_counters(plan.study.counters);
  if (!counters.notice.empty()) std::cerr << counters.notice + '\n';
  CodeWatch code(plan);
  RecordedEnvironment environment = describe_sweep(plan, code, options.build_facts);
  // Git obeys a repository's own settings, and a folder that is repeated may be a stranger's.
  if (!options.is_repeat && !plan.study.file.empty())
    environment.study_commit = commit_at(plan.study.directory());

  SweepLog log(options.folder, options.if_present, plan, environment);
  if (log.count() > 0) {
    // A precision adds rows to the plan's, and so does a later run, which measures the baseline again.
    const bool may_grow = plan.study.precision || log.run() > 1;
    const std::string total = may_grow ? "" : fmt::format(" of {}", plan.row_count());
    std::cerr << fmt::format("resuming after {}{} rows\n", log.count(), total);
  }
  try {
    measure_plan(plan, options, counters, environment.machines.begin()->first, code, log);
  } catch (const EnvironmentError& error) {
    throw EnvironmentError(fmt::format("{}; {}", error.what(), kResumeAdvice));
  }
  log.finish();
  std::ostringstream unseen;
  conclude(options.folder, analysis::kDefaultBaseline, options.is_repeat ? unseen : std::cout, std::cerr);
  print_totals(log, options.folder);
  return log.count(Status::wrong) + log.count(Status::crashed) == 0;
}

}  // namespace gridfront::bench

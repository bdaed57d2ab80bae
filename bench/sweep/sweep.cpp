#include "sweep/sweep.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <iostream>
#include <map>
#include <optional>
#include <random>
#include <set>
#include <sstream>
#include <utility>
#include <vector>

#include "gridfront/write.hpp"
#include "image/picture.hpp"
#include "io/atomic_file.hpp"
#include "measure/round.hpp"
#include "measure/worker.hpp"
#include "report/conclude.hpp"
#include "results/hash.hpp"
#include "sweep/continuation.hpp"
#include "sweep/progress.hpp"
#include "sweep/provenance.hpp"
#include "wording/text.hpp"

namespace gridfront::bench {
namespace {

// The ratio of two unlike methods drifts with the machine's state over seconds, and taking turns does not
// cancel that. So a case's units are spread over this many passes through the study, and its interval sees
// the drift.
constexpr int kPasses = 5;

// For each series, the smallest input that fills a picture, or else the largest.
std::map<std::string, const Input*> choose_pictured(const std::vector<Input>& inputs) {
  std::map<std::string, const Input*> pictured;
  for (const Input& input : inputs) {
    const Input*& chosen = pictured.emplace(input.series(), &input).first->second;
    const std::int64_t cells = chosen->shape.cells();
    if (cells < kPictureSide * kPictureSide && input.shape.cells() > cells) chosen = &input;
  }
  return pictured;
}

// Who has yet to run in one round of one task.
struct DueRound {
  int number = 1;
  std::vector<const Contender*> contenders;
};

// Rounds on one input that are measured back to back: all of a seed's, or a single one of a lone input's.
struct Unit {
  const Input* input = nullptr;
  std::vector<DueRound> rounds;
};

// An input while its rounds run.
struct LoadedInput {
  Input input;
  PreparedInput prepared;
  Assignment assignment;
  ProgramRunner programs;
  std::string hash = hash_grid(prepared.instances.front().problem.grid());

  LoadedInput(Input loaded, PreparedInput grids, const Study& study, const CounterPlan& counters,
              const Folder& folder)
      : input(std::move(loaded)),
        prepared(std::move(grids)),
        assignment{study, prepared.instances, counters},
        programs(study, prepared.instances.front(), folder.root / ".gridfront-scratch") {}
};

// Appends to the log every row that it lacks, and with a study's `precision` those that are needed beyond
// them.
class PlanMeasurer {
 public:
  PlanMeasurer(const Plan& plan, const Folder& folder, const CounterPlan& counters, std::string machine,
               CodeWatch& code, SweepLog& log)
      : plan_(plan),
        folder_(folder),
        counters_(counters),
        machine_(std::move(machine)),
        code_(code),
        log_(log),
        pictured_(choose_pictured(plan.inputs)) {}

  void run() {
    code_.add_recorded(log_.program_hashes());
    log_.record_code(code_);
    std::vector<CaseExtent> cases = planned_cases(plan_);
    for (CaseExtent& extent : cases) {
      if (plan_.study.precision) extent.cover(extent.rows_among(log_.rows()));
    }
    // No case grows before all are measured. Else its added rows would hide from `compare` that a stopped
    // sweep lacks whole cases.
    while (!cases.empty()) {
      measure_in_passes(cases);
      if (!plan_.study.precision) return;
      std::vector<CaseExtent> grown;
      for (CaseExtent& extent : cases) {
        if (extent.grow(extent.rows_among(log_.rows()), plan_.study, analysis::kDefaultBaseline))
          grown.push_back(std::move(extent));
      }
      cases = std::move(grown);
    }
  }

 private:
  std::vector<Unit> due_units(const CaseExtent& extent) const {
    std::map<Task, std::vector<const Contender*>> by_task;
    for (const Contender& contender : plan_.contenders) {
      if (contender.runs_on(extent.inputs.front())) by_task[contender.task].push_back(&contender);
    }
    std::vector<Unit> units;
    for (const Input& input : extent.inputs) {
      for (int round = 1; round <= extent.rounds; ++round) {
        if (round == 1 || extent.inputs.size() == 1) units.push_back({&input});
        for (const auto& entry : by_task) {
          DueRound due{round, log_.agenda().due(input, round, entry.second)};
          if (!due.contenders.empty()) units.back().rounds.push_back(std::move(due));
        }
      }
    }
    std::erase_if(units, [](const Unit& unit) { return unit.rounds.empty(); });
    return units;
  }

  void measure_in_passes(const std::vector<CaseExtent>& cases) {
    std::vector<std::vector<Unit>> passes(kPasses);
    for (const CaseExtent& extent : cases) {
      const std::vector<Unit> units = due_units(extent);
      for (std::size_t i = 0; i < units.size(); ++i) {
        passes[i * kPasses / units.size()].push_back(units[i]);
        for (const DueRound& round : units[i].rounds)
          progress_.expect_rows(units[i].input->shape, round.contenders.size());
      }
    }
    for (const std::vector<Unit>& pass : passes) {
      for (const Unit& unit : pass) {
        load(*unit.input);
        for (const DueRound& round : unit.rounds) run_round(*current_, round);
      }
    }
  }

  void load(const Input& input) {
    if (current_ && current_->input.label() == input.label()) return;
    current_.reset();  // two large grids might not fit
    progress_.start_row(input.label());
    const auto show = [&](const Field& field) {
      if (pictured_.at(input.series())->label() != input.label()) return;
      const Sample row = blank_row(input, {}, 1);
      write_picture(folder_.picture(row), field, kPictureSide);
      write_file_atomically(folder_.front(row), front_width_csv(field));
    };
    current_.emplace(input, prepare_input(input, show), plan_.study, counters_, folder_);
  }

  void run_round(LoadedInput& current, const DueRound& round) {
    const Input& input = current.input;
    progress_.start_row(fmt::format("{}: round {}", input.label(), round.number));
    const OutcomeSink sink = [&](std::vector<Outcome> outcomes) {
      log(current, round.number, std::move(outcomes));
    };
    // Seeded by the input and the round alone, so that a resumed sweep or a shard keeps the order.
    RoundOrder order{
        .seed = hash_bytes(input.label(), round.number),
        .first_turn = log_.agenda().first_free_turn(input, round.number, *round.contenders.front()),
        .number = round.number};
    for (const Contender* contender : round.contenders) {
      if (const auto reason = log_.agenda().reason_to_skip(input, *contender)) {
        sink({{contender, failed(Status::skipped, *reason)}});
      } else {
        order.contenders.push_back(contender);
      }
    }
    std::shuffle(order.contenders.begin(), order.contenders.end(), std::mt19937_64(scramble(order.seed)));
    measure_round(current.assignment, current.programs, order, sink);
  }

  void log(const LoadedInput& current, int round, std::vector<Outcome> outcomes) {
    for (const Outcome& outcome : outcomes)
      code_.add_loaded(outcome.contender->build, outcome.measurement.code);
    code_.require_unchanged();
    log_.record_code(code_);
    const double spent = seconds_since(std::exchange(last_logged_, std::chrono::steady_clock::now()));
    const PreparedInput& prepared = current.prepared;
    for (Outcome& outcome : outcomes) {
      const Contender& contender = *outcome.contender;
      const Instance& at_fault = prepared.instances.at(outcome.measurement.wrong_instance);
      const Work& work = contender.task == Task::answer ? prepared.for_answer : prepared.for_field;
      Sample row = blank_row(current.input, contender, round, std::move(outcome.measurement.sample));
      row.steps = work.steps;
      row.cells_reached = work.cells_reached;
      row.grids = contender.takes_turns() ? static_cast<int>(prepared.instances.size()) : 1;
      row.input_hash = current.hash;
      row.machine = machine_;
      row.run = log_.agenda().run();
      row.spent_seconds = spent / static_cast<double>(outcomes.size());
      if (row.status == Status::wrong) row.note += "; input saved as " + save(current.input, at_fault);
      log_.append(row);
      announce_failure(current.input, contender, row);
      progress_.finish_row(current.input.shape);
    }
  }

  // Returns the file's name within the folder.
  std::string save(const Input& input, const Instance& instance) const {
    const std::filesystem::path file =
        folder_.wrong() / fmt::format("{}-{}-{}-{}.in", name_of(input.kernel), file_name_part(input.workload),
                                      to_string(input.shape), hash_grid(instance.problem.grid()));
    std::filesystem::create_directories(folder_.wrong());
    if (!std::filesystem::exists(file)) write_problem(file, instance.problem);
    return folder_.wrong().filename() / file.filename();
  }

  // Once for each contender and series: samples.csv has every case.
  void announce_failure(const Input& input, const Contender& contender, const Sample& row) {
    if (row.status == Status::ok || row.status == Status::skipped) return;
    const std::string subject = fmt::format("{}: {}", name_of(row.status), contender.label());
    if (!announced_.insert(subject + input.series()).second) return;
    progress_.say(fmt::format("{} on {}: {}", subject, input.label(), row.note));
  }

  const Plan& plan_;
  const Folder& folder_;
  const CounterPlan& counters_;
  std::string machine_;
  CodeWatch& code_;
  SweepLog& log_;
  std::map<std::string, const Input*> pictured_;
  std::optional<LoadedInput> current_;
  Progress progress_;
  std::set<std::string> announced_;
  std::chrono::steady_clock::time_point last_logged_ = std::chrono::steady_clock::now();
};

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
  std::cerr << fmt::format("{} rows in {}{}{}\n", log.rows().size(), folder.samples().string(),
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
  if (!options.is_repeat && !plan.study.file.empty()) environment.study_commit = commit_at(plan.study.home);

  SweepLog log(options.folder, options.if_present, plan, environment);
  if (!log.rows().empty()) {
    // A precision adds rows to the plan's, and so does a later run, which measures the baseline again.
    const bool may_grow = plan.study.precision || log.agenda().run() > 1;
    const std::string total = may_grow ? "" : fmt::format(" of {}", plan.row_count());
    std::cerr << fmt::format("resuming after {}{} rows\n", log.rows().size(), total);
  }
  try {
    PlanMeasurer(plan, options.folder, counters, environment.machines.begin()->first, code, log).run();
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

#include "sweep/measure_plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <map>
#include <optional>
#include <random>
#include <set>
#include <utility>
#include <vector>

#include "analysis/analysis.hpp"
#include "gridfront/write.hpp"
#include "image/picture.hpp"
#include "io/atomic_file.hpp"
#include "measure/round.hpp"
#include "results/hash.hpp"
#include "sweep/agenda.hpp"
#include "sweep/progress.hpp"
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
  RoundRunner runner;
  std::string hash = hash_grid(prepared.instances.front().problem.grid());

  LoadedInput(Input loaded, PreparedInput grids, const Study& study, const CounterPlan& counters,
              const Folder& folder)
      : input(std::move(loaded)),
        prepared(std::move(grids)),
        runner(study, prepared, counters, folder.root / ".gridfront-scratch") {}
};

class PlanMeasurer {
 public:
  PlanMeasurer(const Plan& plan, const SweepOptions& options, const CounterPlan& counters,
               std::string machine, CodeWatch& code, SweepLog& log)
      : plan_(plan),
        folder_(options.folder),
        counters_(counters),
        machine_(std::move(machine)),
        code_(code),
        log_(log),
        agenda_(log.rows(), log.run(), baseline_),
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
      std::vector<CaseExtent> grown;
      for (CaseExtent& extent : cases) {
        if (plan_.study.precision && extent.grow(extent.rows_among(log_.rows()), plan_.study, baseline_)) {
          grown.push_back(std::move(extent));
        }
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
          DueRound due{round, agenda_.due(input, round, entry.second)};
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
    RoundOrder order{.baseline = baseline_,
                     .seed = hash_bytes(input.label(), round.number),
                     .first_turn = agenda_.first_free_turn(input, round.number, *round.contenders.front()),
                     .number = round.number};
    for (const Contender* contender : round.contenders) {
      if (const auto reason = agenda_.reason_to_skip(input, *contender)) {
        sink({{contender, failed(Status::skipped, *reason)}});
      } else {
        order.contenders.push_back(contender);
      }
    }
    std::shuffle(order.contenders.begin(), order.contenders.end(), std::mt19937_64(scramble(order.seed)));
    current.runner.measure_round(order, sink);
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
      row.run = log_.run();
      row.spent_seconds = spent / static_cast<double>(outcomes.size());
      if (row.status == Status::wrong) row.note += "; input saved as " + save(current.input, at_fault);
      log_.append(row);
      agenda_.add(row);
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
  std::string baseline_ = analysis::kDefaultBaseline;
  const CounterPlan& counters_;
  std::string machine_;
  CodeWatch& code_;
  SweepLog& log_;
  Agenda agenda_;
  std::map<std::string, const Input*> pictured_;
  std::optional<LoadedInput> current_;
  Progress progress_;
  std::set<std::string> announced_;
  std::chrono::steady_clock::time_point last_logged_ = std::chrono::steady_clock::now();
};

}  // namespace

std::string front_width_csv(const Field& field) {
  constexpr std::int64_t kMaxRows = 200;
  const std::int64_t steps = std::max(0, *std::max_element(field.cells().begin(), field.cells().end()));
  const std::int64_t steps_per_row = std::max<std::int64_t>(1, (steps + kMaxRows - 1) / kMaxRows);
  std::vector<std::int64_t> cells((steps + steps_per_row - 1) / steps_per_row);
  for (const std::int32_t step : field.cells()) {
    if (step > 0) ++cells[(step - 1) / steps_per_row];
  }
  std::string csv = "step,cells\n";
  for (std::int64_t row = 0; row < std::ssize(cells); ++row) {
    const std::int64_t before = row * steps_per_row;
    const auto covered = static_cast<double>(std::min(steps_per_row, steps - before));
    csv += fmt::format("{},{:.9g}\n", before + 1, static_cast<double>(cells[row]) / covered);
  }
  return csv;
}

void measure_plan(const Plan& plan, const SweepOptions& options, const CounterPlan& counters,
                  const std::string& machine, CodeWatch& code, SweepLog& log) {
  PlanMeasurer(plan, options, counters, machine, code, log).run();
}

}  // namespace gridfront::bench

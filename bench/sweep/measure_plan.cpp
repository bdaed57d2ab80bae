#include "sweep/measure_plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <map>
#include <random>
#include <set>
#include <utility>
#include <vector>

#include "gridfront/write.hpp"
#include "image/picture.hpp"
#include "io/atomic_file.hpp"
#include "measure/builds.hpp"
#include "measure/round.hpp"
#include "results/hash.hpp"
#include "sweep/agenda.hpp"
#include "sweep/case_extent.hpp"
#include "sweep/front_width.hpp"
#include "sweep/progress.hpp"
#include "wording/text.hpp"

namespace gridfront::bench {
namespace {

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

// An input while its rounds run.
struct InputOnStage {
  const Input& input;
  PreparedInput prepared;
  std::string hash = hash_grid(prepared.instances.front().problem.grid());
};

class PlanMeasurer {
 public:
  PlanMeasurer(const Plan& plan, const SweepOptions& options, const CounterPlan& counters,
               std::string machine, SweepLog& log)
      : plan_(plan),
        folder_(options.folder),
        baseline_(options.baseline),
        counters_(counters),
        machine_(std::move(machine)),
        log_(log),
        agenda_(log.rows(), log.run(), options.baseline),
        builds_(plan.study),
        pictured_(choose_pictured(plan.inputs)) {}

  void run() {
    std::vector<CaseExtent> cases = planned_cases(plan_);
    for (CaseExtent& extent : cases) {
      if (plan_.study.precision) extent.cover(extent.rows_among(log_.rows()));
      expect(extent);
    }
    // No case grows before all are measured. Else its added rows would hide from `compare` that a stopped
    // sweep lacks whole cases.
    for (const CaseExtent& extent : cases) measure(extent);
    for (CaseExtent& extent : cases) {
      while (plan_.study.precision && extent.grow(extent.rows_among(log_.rows()), plan_.study, baseline_)) {
        expect(extent);
        measure(extent);
      }
    }
  }

 private:
  std::vector<DueRound> due_rounds(const Input& input, int rounds,
                                   const std::vector<Contender>& contenders) const {
    std::map<Task, std::vector<const Contender*>> by_task;
    for (const Contender& contender : contenders) by_task[contender.task].push_back(&contender);
    std::vector<DueRound> due;
    for (int round = 1; round <= rounds; ++round) {
      for (const auto& entry : by_task) due.push_back({round, agenda_.due(input, round, entry.second)});
    }
    std::erase_if(due, [](const DueRound& round) { return round.contenders.empty(); });
    return due;
  }

  void expect(const CaseExtent& extent) {
    for (const Input& input : extent.inputs) {
      const std::vector<Contender> contenders = plan_.contenders_for(input);
      for (const DueRound& round : due_rounds(input, extent.rounds, contenders)) {
        for (std::size_t i = 0; i < round.contenders.size(); ++i) progress_.expect_row(input.shape);
      }
    }
  }

  void measure(const CaseExtent& extent) {
    for (const Input& input : extent.inputs) measure(input, extent.rounds);
  }

  void measure(const Input& input, int rounds) {
    const std::vector<Contender> contenders = plan_.contenders_for(input);
    const std::vector<DueRound> due = due_rounds(input, rounds, contenders);
    if (due.empty()) return;
    progress_.start_row(input.label());
    const auto show = [&](const Field& field) {
      if (pictured_.at(input.series())->label() != input.label()) return;
      const Sample row = blank_row(input, contenders.front(), 1);
      write_picture(folder_.picture(row), field, kPictureSide);
      write_file_atomically(folder_.front(row), front_width_csv(field));
    };
    const InputOnStage current{input, prepare_input(input, show)};
    RoundRunner runner(plan_.study, current.prepared, counters_, folder_.root / ".gridfront-scratch");
    for (const DueRound& round : due) run_round(current, round, runner);
  }

  void run_round(const InputOnStage& current, const DueRound& round, RoundRunner& runner) {
    const Input& input = current.input;
    progress_.start_row(fmt::format("{}: round {}", input.label(), round.number));
    const OutcomeSink sink = [&](std::vector<Outcome> outcomes) {
      log(current, round.number, std::move(outcomes));
    };
    // Seeded by the input and the round alone, so that a resumed sweep or a shard keeps the order.
    RoundOrder order{.baseline = baseline_,
                     .seed = hash_bytes(input.label(), round.number),
                     .first_turn = agenda_.first_free_turn(input, round.number, *round.contenders.front())};
    for (const Contender* contender : round.contenders) {
      if (const auto reason = agenda_.reason_to_skip(input, *contender)) {
        sink({{contender, failed(Status::skipped, *reason)}});
      } else {
        order.contenders.push_back(contender);
      }
    }
    std::shuffle(order.contenders.begin(), order.contenders.end(), std::mt19937_64(scramble(order.seed)));
    runner.measure_round(order, sink);
  }

  void log(const InputOnStage& current, int round, std::vector<Outcome> outcomes) {
    builds_.require_unchanged();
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
  const std::string& baseline_;
  const CounterPlan& counters_;
  std::string machine_;
  SweepLog& log_;
  Agenda agenda_;
  BuildWatch builds_;
  std::map<std::string, const Input*> pictured_;
  Progress progress_;
  std::set<std::string> announced_;
  std::chrono::steady_clock::time_point last_logged_ = std::chrono::steady_clock::now();
};

}  // namespace

void measure_plan(const Plan& plan, const SweepOptions& options, const CounterPlan& counters,
                  const std::string& machine, SweepLog& log) {
  PlanMeasurer(plan, options, counters, machine, log).run();
}

}  // namespace gridfront::bench

#include "measure/round.hpp"

#include <algorithm>
#include <chrono>
#include <list>
#include <random>
#include <thread>
#include <utility>

#include "system/machine.hpp"

namespace gridfront::bench {
namespace {

// Each worker takes four of the 1024 descriptors that a process commonly has.
constexpr std::size_t kMaxGroupSize = 100;
constexpr double kUsableMemory = 0.8;
constexpr double kProgramBytes = 8 << 20;

// A scheduler signals a job's processes one by one. This is time for the sweep's own signal to arrive.
constexpr std::chrono::milliseconds kSignalsApart(500);

// The workers of one round. Those of a group are alive together and take short turns, so that whatever slows
// the machine, even for a few milliseconds, falls on all of them alike.
class Round {
 public:
  Round(Assignment& assignment, const RoundOrder& order, OutcomeSink sink);

  // All form one group where they fit in memory. Otherwise `baseline`, which is among them, is in each group.
  void play(std::vector<const Contender*> contenders, const Contender& baseline);

  void play_alone(const Contender& contender);

 private:
  void play_in_groups(const std::vector<const Contender*>& contenders, const Contender& baseline);
  void admit(const Contender& contender);
  void take_turns(const WorkerRun* pacemaker);
  void dismiss_all_but(const WorkerRun* kept);

  double bytes_for(const Contender& contender) const;
  bool has_room_for(const Contender& contender) const;

  Assignment& assignment_;
  std::mt19937_64 random_;
  int next_turn_;
  OutcomeSink sink_;
  double room_bytes_ = kUsableMemory * available_memory();
  Cores cores_;
  std::list<WorkerRun> waiting_;  // started, but with no grid yet
  std::list<WorkerRun> group_;
};

Round::Round(Assignment& assignment, const RoundOrder& order, OutcomeSink sink)
    : assignment_(assignment), random_(order.seed), next_turn_(order.first_turn), sink_(std::move(sink)) {
  int threads = 1;
  for (const Contender* contender : order.contenders) threads = std::max(threads, contender->threads);
  cores_ = free_cores(threads);
}

void Round::play(std::vector<const Contender*> contenders, const Contender& baseline) {
  double bytes = 0;
  for (const Contender* contender : contenders) bytes += bytes_for(*contender);
  constexpr double kUndeclaredAppetite = 4;
  if (kUndeclaredAppetite * bytes <= room_bytes_ && contenders.size() <= kMaxGroupSize) {
    for (const Contender* contender : contenders) {  // so that they start side by side
      waiting_.emplace_back(*contender, assignment_, cores_);
    }
  } else {
    std::stable_partition(contenders.begin(), contenders.end(),
                          [&](const Contender* contender) { return contender == &baseline; });
  }
  play_in_groups(contenders, baseline);
}

void Round::play_alone(const Contender& contender) {
  admit(contender);
  take_turns(nullptr);
  dismiss_all_but(nullptr);
}

// A variant may need more than it declares, so a group is formed one warm worker at a time.
void Round::play_in_groups(const std::vector<const Contender*>& contenders, const Contender& baseline) {
  const WorkerRun* pacemaker = nullptr;
  std::vector<const Contender*> too_large;
  for (const Contender* contender : contenders) {
    if (pacemaker != nullptr && bytes_for(baseline) + bytes_for(*contender) > room_bytes_) {
      too_large.push_back(contender);
      continue;
    }
    if (!group_.empty() && !has_room_for(*contender)) {
      waiting_.clear();
      take_turns(pacemaker);
      dismiss_all_but(pacemaker);
    }
    admit(*contender);
    if (contender == &baseline && !group_.back().has_failed()) pacemaker = &group_.back();
  }
  waiting_.clear();
  take_turns(nullptr);
  dismiss_all_but(nullptr);
  for (const Contender* contender : too_large) play_alone(*contender);
}

void Round::admit(const Contender& contender) {
  const auto started = std::find_if(waiting_.begin(), waiting_.end(),
                                    [&](const WorkerRun& run) { return &run.contender() == &contender; });
  if (started == waiting_.end()) {
    group_.emplace_back(contender, assignment_, cores_);
  } else {
    group_.splice(group_.end(), waiting_, started);
  }
  group_.back().warm_up();
}

// A pacemaker stays on for the next group. Its turns are numbered without a gap, so this group ends with
// them.
void Round::take_turns(const WorkerRun* pacemaker) {
  std::vector<WorkerRun*> playing;
  std::vector<double> pass_seconds;
  for (WorkerRun& run : group_) {
    run.join_group(next_turn_);
    playing.push_back(&run);
  }
  while (pacemaker == nullptr || pacemaker->has_failed() || pacemaker->wants_turn()) {
    std::erase_if(playing, [](const WorkerRun* run) { return !run->wants_turn(); });
    if (playing.empty()) break;
    pass_seconds.clear();
    for (const WorkerRun& run : group_) {
      if (!run.has_failed()) pass_seconds.push_back(*run.history().pass_seconds);
    }
    const double limit = lead_in_limit(pass_seconds, assignment_.study.min_time_s);
    std::shuffle(playing.begin(), playing.end(), random_);
    for (WorkerRun* run : playing) run->take_turn(limit);
    ++next_turn_;
  }
}

void Round::dismiss_all_but(const WorkerRun* kept) {
  std::vector<WorkerRun*> leaving;
  for (WorkerRun& run : group_) {
    if (&run != kept) leaving.push_back(&run);
  }
  for (WorkerRun* run : leaving) run->examine();
  for (WorkerRun* run : leaving) run->hang_up();
  std::vector<Outcome> outcomes;
  for (WorkerRun* run : leaving) outcomes.push_back({&run->contender(), run->finish()});
  group_.remove_if([&](const WorkerRun& run) { return &run != kept; });
  sink_(std::move(outcomes));
}

// Until a contender has shown its appetite, it is taken to be as hungry as any.
double Round::bytes_for(const Contender& contender) const {
  const auto known = assignment_.histories.find(contender.label());
  std::int64_t seen = known == assignment_.histories.end() ? 0 : known->second.peak_rss_bytes;
  if (seen == 0) {
    for (const auto& entry : assignment_.histories) seen = std::max(seen, entry.second.peak_rss_bytes);
  }
  const double per_cell = 1 + (contender.task == Task::field ? sizeof(std::int32_t) : 0) +
                          contender.variant->scratch_bytes_per_cell;
  const auto cells = static_cast<double>(assignment_.instances.front().problem.grid().size());
  return std::max(static_cast<double>(seen), kProgramBytes + per_cell * cells);
}

bool Round::has_room_for(const Contender& contender) const {
  double bytes = bytes_for(contender);
  for (const WorkerRun& run : group_) bytes += run.has_failed() ? 0 : bytes_for(run.contender());
  return bytes <= room_bytes_ && group_.size() < kMaxGroupSize;
}

// A variant's forecast goes into its first round's row with the fewest threads.
bool carries_forecast(const Contender& contender, const RoundOrder& order) {
  const auto comes_before = [&](const Contender* other) {
    return other->name == contender.name && other->threads < contender.threads;
  };
  return contender.kind == Kind::parallel && order.number == 1 &&
         std::ranges::none_of(order.contenders, comes_before);
}

// It takes a worker of its own, which is not confined: the cost of a meeting is measured on all the cores.
void add_forecast(Outcome& outcome, const Study& study, std::span<const Instance> first) {
  constexpr double kSolvesForEachCount = 4;
  const Contender& contender = *outcome.contender;
  const double limit_s =
      kStartSeconds + kSolvesForEachCount * static_cast<double>(study.forecast.size() + 1) * study.timeout_s;
  try {
    WorkerLink link(worker_process(contender.build, study.home));
    link.load(job_of(contender), first, study.timeout_s);
    std::optional<Mistake> mistake = link.find_mistake(link.solve({}, {}, limit_s), {}, first);
    if (!mistake) {
      const Solved solved = link.forecast(study.forecast, limit_s);
      mistake = link.find_mistake(solved, {}, first);
      outcome.measurement.sample.forecast = solved.sample.forecast;
    }
    if (mistake) outcome.measurement = failed({mistake->answer, mistake->what + " (in the forecast)"});
  } catch (const WorkerFailure& failure) {
    outcome.measurement.sample.forecast = {.reason = failure.note};
  }
}

}  // namespace

void measure_round(Assignment& assignment, ProgramRunner& programs, const RoundOrder& order,
                   const OutcomeSink& sink) {
  // One that was killed may have been the victim of a scheduler, or of its group's want of memory.
  std::vector<const Contender*> killed;
  bool gives_second_chances = true;
  const OutcomeSink screen = [&](std::vector<Outcome> outcomes) {
    std::erase_if(outcomes, [&](const Outcome& outcome) {
      const bool runs_again = gives_second_chances && outcome.measurement.was_killed;
      if (runs_again) killed.push_back(outcome.contender);
      return runs_again;
    });
    for (Outcome& outcome : outcomes) {
      if (!assignment.study.forecast.empty() && outcome.measurement.sample.status == Status::ok &&
          carries_forecast(*outcome.contender, order)) {
        add_forecast(outcome, assignment.study, assignment.instances.first(1));
      }
    }
    if (!outcomes.empty()) sink(std::move(outcomes));
  };
  Round round(assignment, order, screen);
  const auto run_alone = [&](const Contender& contender) {
    if (contender.takes_turns()) return round.play_alone(contender);
    screen({{&contender, programs.measure(contender)}});
  };

  std::vector<const Contender*> variants = order.contenders;
  std::erase_if(variants, [](const Contender* contender) { return !contender->takes_turns(); });
  if (!variants.empty()) round.play(variants, choose_baseline(variants));
  for (const Contender* contender : order.contenders) {
    if (!contender->takes_turns()) run_alone(*contender);
  }
  if (!killed.empty()) std::this_thread::sleep_for(kSignalsApart);
  gives_second_chances = false;
  for (const Contender* contender : killed) run_alone(*contender);
}

}  // namespace gridfront::bench

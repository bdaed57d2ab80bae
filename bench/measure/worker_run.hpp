// One contender's worker through one round: warmed up, given turns, and checked after each.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "measure/event_counters.hpp"
#include "measure/measurement.hpp"
#include "measure/timed_worker.hpp"

namespace gridfront::bench {

// What the rounds so far have shown of a contender on this input.
struct History {
  std::optional<double> pass_seconds;  // the quickest
  std::int64_t peak_rss_bytes = 0;
  bool is_new = true;  // it has not yet finished a round
  bool has_rare_cost = false;
  std::optional<std::string> memoised;  // the evidence that it keeps its results
  Sample simulated;                     // Callgrind's `counters`, or a `note` on why there are none
};

// What the workers on one input share.
struct Assignment {
  const Study& study;
  std::span<const Instance> instances;
  const CounterPlan& counters;
  std::map<std::string, History> histories;  // by the contender's label
};

// A failure is never thrown. It ends the worker, and every later step does nothing.
class WorkerRun {
 public:
  // The worker starts in the background, and is to run on the first of `cores`. The other arguments must
  // outlive the run.
  WorkerRun(const Contender& contender, Assignment& assignment, const Cores& cores);

  // Solves each grid once.
  void warm_up();

  // Turns that follow have the numbers from `first_turn` up, unless there were earlier ones, and a new
  // budget.
  void join_group(int first_turn);

  bool wants_turn() const;
  void take_turn(double lead_in_limit_s);

  // These three come after the group's last turn, each for all of its workers before the next.
  void examine();
  void hang_up();
  Measurement finish();

  const Contender& contender() const { return contender_; }
  const History& history() const { return history_; }
  bool has_failed() const { return !worker_; }

 private:
  template <class Step>
  void attempt(const Step& step);

  Timed play(TurnLength length);
  Timed play_undisturbed(TurnLength length);
  void look_for_rare_cost();
  void explain();
  void examine_in_other_workers();

  // Returns the seconds of a pass.
  double accept(const Solved& solved, GridRange grids, std::int64_t passes, std::string_view when);
  void check(const Solved& solved, GridRange grids, std::string_view when);
  double limit_for(double expected_seconds) const;

  const Contender& contender_;
  const Assignment& assignment_;
  History& history_;
  Cores cores_;
  std::optional<TimedWorker> worker_;
  Measurement result_;
  double first_solve_seconds_ = 0;
  std::int64_t peak_rss_bytes_ = 0;  // this worker's, so far
  bool has_timed_account_ = false;
  std::vector<Timed> turns_;  // those that count
  std::vector<Lap> laps_;     // all that it has solved since the warm-up
  std::int64_t passes_made_ = 1;
  int replays_left_ = kMostReplays;
  TurnsTaken taken_;
  std::optional<RareCost> rare_cost_;
  std::set<std::string> right_digests_;
};

}  // namespace gridfront::bench

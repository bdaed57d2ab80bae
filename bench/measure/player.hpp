// One contender's worker through one round: warmed up, given turns, and checked after each.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "measure/measurement.hpp"
#include "measure/worker_link.hpp"

namespace gridfront::bench {

// What every worker on one input is given.
struct Assignment {
  const Study& study;
  std::span<const Instance> instances;
  std::vector<std::string> events;  // the hardware's counters to read
};

// What the rounds so far have shown of a contender on this input.
struct Form {
  std::optional<double> pass_seconds;  // the quickest
  std::int64_t peak_rss_bytes = 0;
  bool is_explained = false;
};

// A failure is never thrown. It ends the worker, and every later step does nothing.
class Player {
 public:
  // The worker starts in the background. The arguments must outlive the player.
  Player(const Contender& contender, const Assignment& assignment, Form& form);

  // Solves each grid once.
  void warm_up();

  // Turns that follow have the numbers from `first_turn` up, unless there were earlier ones, and a new
  // budget.
  void join_group(int first_turn);

  // A worker of one thread moves to `core`, or where that is empty offers the one that it is on.
  void share_core(std::optional<int>& core);

  bool wants_turn() const;
  void take_turn(double lead_in_limit_s);

  // These two come after the group's last turn.
  void explain();
  void hang_up();

  Measurement finish();

  const Contender& contender() const { return contender_; }
  const Form& form() const { return form_; }
  bool has_failed() const { return !link_; }
  bool has_played() const { return !readings_.turn_seconds.empty(); }

 private:
  template <class Step>
  void attempt(const Step& step);

  Solved solve_turn(GridRange grids, TurnLength length);

  // Returns the seconds of a pass.
  double accept(const Solved& solved, GridRange grids, std::int64_t passes, std::string_view when);
  void check(const Solved& solved, GridRange grids, std::string_view when);
  void learn_pace(double pass_seconds);
  double limit_for(double expected_seconds) const;

  const Contender& contender_;
  const Assignment& assignment_;
  Form& form_;
  std::optional<WorkerLink> link_;
  Measurement failure_;
  Readings readings_;
  std::int64_t peak_rss_bytes_ = 0;  // this worker's, so far
  bool has_timed_account_ = false;
  std::vector<double> turn_cpu_seconds_;
  TurnsTaken taken_;
  std::set<std::string> right_digests_;
};

}  // namespace gridfront::bench

// A worker whose times can be trusted: it is confined to its cores, and its waits for them are known.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "measure/worker_link.hpp"
#include "process/scheduling.hpp"

namespace gridfront::bench {

WorkerJob job_of(const Contender& contender);

// A reply to `solve`, and what the system saw meanwhile.
struct Timed {
  Solved solved;
  TurnLength length;
  double waited_seconds = 0;   // for a core, within the timed passes
  double worked_seconds = 0;   // those passes, less the waits and what a virtual machine's host took
  double untimed_seconds = 0;  // the rest of the request, less its waits

  double seconds() const { return *solved.sample.seconds; }
  double preempted_share() const { return waited_seconds / seconds(); }
};

class TimedWorker {
 public:
  // It takes one of the first `cores` for each of its threads. `contender` must outlive it.
  TimedWorker(const Contender& contender, const Study& study, Cores cores);

  // Returns the seconds that the load took.
  double load(std::span<const Instance> instances);

  // For a worker that has solved once, and so has started its threads.
  void settle();

  Timed solve(GridRange grids, TurnLength length, double limit_s);

  WorkerLink& link() { return link_; }

 private:
  const Contender& contender_;
  double timeout_s_;
  Cores cores_;
  WorkerLink link_;
  ProcessGroup group_;
};

// Times a fresh worker on near copies of a grid, each when it is new and when it has just been solved. Says
// what it found if every copy was many times slower when new. `solve_seconds` is the contender's time so far.
std::optional<std::string> find_memoising(const Contender& contender, const Study& study, const Cores& cores,
                                          const Instance& instance, double solve_seconds);

}  // namespace gridfront::bench

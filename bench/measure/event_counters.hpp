// The hardware's counts of what a solve does, through Linux's perf_event_open. Where the real processor will
// not tell, Valgrind's simulated one counts instructions.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "gridfront/explanation.hpp"
#include "measure/worker_link.hpp"

namespace gridfront::bench {

inline constexpr const char* kSimulatedInstructions = "instructions-simulated";

// How this machine can meet a study's `counters`.
struct CounterPlan {
  std::vector<std::string> events;      // for count_events()
  bool simulates_instructions = false;  // with simulate_instructions(), for serial variants
  std::string notice;                   // for the user, before anything is measured; may be empty
};

// Throws InputError for an unknown name, and EnvironmentError naming each counter that cannot be had.
CounterPlan plan_counters(const std::vector<std::string>& counters);

// What one event came to in one solve.
struct EventCount {
  double count = 0;          // scaled to the whole solve
  double share_counted = 0;  // of the solve's time: events that outnumber the registers take turns
};

using CountOneSolve = std::function<std::vector<EventCount>(const std::vector<std::string>& events)>;

// The events in user space while `solve` runs, summed over this process's threads and those that it starts.
std::vector<EventCount> count_together(const std::vector<std::string>& events,
                                       const std::function<void()>& solve);

// Counts all the events in one solve, and then in a solve of its own each that missed part of that. One that
// is never counted is left out.
NamedNumbers count_events(const std::vector<std::string>& events, const CountOneSolve& count);

bool has_callgrind();

// The instructions of one warm solve, in a worker of `program`; by default this program. `timeout_s` is what
// a real solve may take. Throws EnvironmentError.
double simulate_instructions(const WorkerJob& job, const Instance& instance, double timeout_s,
                             std::filesystem::path program = {});

}  // namespace gridfront::bench

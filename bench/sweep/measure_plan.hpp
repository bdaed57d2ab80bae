// The loop of a sweep: over passes, cases, their inputs and their rounds.
#pragma once

#include <string>

#include "measure/event_counters.hpp"
#include "sweep/sweep.hpp"

namespace gridfront::bench {

// A CSV of `step`, from 1, and the `cells` that change in it. Past 200 steps, a row stands for the steps from
// its own to the next row's, and has their mean.
std::string front_width_csv(const Field& field);

// Appends to `log` every row that it lacks, and with a study's `precision` those that are needed beyond them.
// `machine` goes into each.
void measure_plan(const Plan& plan, const SweepOptions& options, const CounterPlan& counters,
                  const std::string& machine, CodeWatch& code, SweepLog& log);

}  // namespace gridfront::bench

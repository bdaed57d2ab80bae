// The rounds on one input. A round gives each contender of one task a row.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "measure/programs.hpp"
#include "measure/worker_run.hpp"

namespace gridfront::bench {

struct RoundOrder {
  std::vector<const Contender*> contenders;  // all of one task, in the order in which they start
  std::uint64_t seed = 0;                    // of the order of turns
  int first_turn = 0;
  int number = 1;
};

struct Outcome {
  const Contender* contender = nullptr;
  Measurement measurement;
};

// Gets the outcomes of each group of workers as soon as it is over.
using OutcomeSink = std::function<void(std::vector<Outcome>)>;

// Gives `sink` one checked outcome for each contender. Variants take turns; then each program runs once.
void measure_round(Assignment& assignment, ProgramRunner& programs, const RoundOrder& order,
                   const OutcomeSink& sink);

}  // namespace gridfront::bench

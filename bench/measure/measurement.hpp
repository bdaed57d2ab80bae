// What one contender's round on one input comes to.
#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "gridfront/error.hpp"
#include "measure/instance.hpp"
#include "results/sample.hpp"

namespace gridfront::bench {

struct Measurement {
  Sample sample;                            // only what was measured: the sweep adds who ran, and on what
  std::size_t wrong_instance = 0;           // the grid that a `wrong` row failed on
  std::vector<std::filesystem::path> code;  // what its worker loaded only as it solved
  bool was_killed = false;                  // from outside, and so perhaps through no fault of its own
};

inline Measurement failed(Status status, std::string note) {
  return {{.status = status, .note = std::move(note)}};
}

inline Measurement failed(const Mistake& mistake) {
  return {{.status = Status::wrong, .answer = mistake.answer, .note = mistake.what}, mistake.instance};
}

// A serial turn or run that spent more than this share of its time waiting for a core is played again, at
// most so many times in a row.
inline constexpr double kPreempted = 0.02;
inline constexpr int kMostReplays = 3;

// A process that is paused this many times in a row, each time while it is timed, cannot be measured.
inline constexpr int kMaxPauses = 10;

inline EnvironmentError paused_too_often() {
  return EnvironmentError("the sweep is stopped and continued too often to time anything");
}

}  // namespace gridfront::bench

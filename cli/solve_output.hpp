// What `solve` has found, and how it prints that.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "gridfront/explanation.hpp"
#include "gridfront/forecast.hpp"
#include "gridfront/problem.hpp"

namespace gridfront::cli {

struct Solution {
  Kernel kernel = Kernel::tomato;
  std::string variant;
  Shape shape;
  Task task = Task::answer;
  int threads = 1;
  std::int64_t repeat = 1;
  Answer answer;
  double seconds = 0;           // of the timed runs
  std::int64_t peak_bytes = 0;  // before the untimed ones

  // From one more run, which is not timed.
  std::int64_t steps = 0;
  std::int64_t cells_touched = 0;
  Explanation explanation;

  std::optional<std::string> limit;  // with --explain: the reference variant that bounds this task
  double limit_seconds = 0;
  std::optional<Forecast> forecast;
};

std::string as_text(const Solution& solution);
std::string as_json(const Solution& solution);

}  // namespace gridfront::cli

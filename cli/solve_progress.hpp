// A line on the terminal that shows how far a long solve has come.
#pragma once

#include <mutex>
#include <string>
#include <thread>

#include "gridfront/variant.hpp"

namespace gridfront::cli {

// Does nothing unless standard error is a terminal. The line appears after a second, and goes with this
// object.
class SolveProgress {
 public:
  SolveProgress();

  // Names what is going on, and starts the counters again.
  void begin(const std::string& activity);

  // Null where nothing is shown, so that the variant does not count. Not for a timed solve.
  Counters* counters() { return display_.joinable() ? &counters_ : nullptr; }

 private:
  void display(const std::stop_token& done);

  Counters counters_;
  std::mutex mutex_;
  std::string activity_;
  std::jthread display_;  // last, so that it ends before what it reads
};

}  // namespace gridfront::cli

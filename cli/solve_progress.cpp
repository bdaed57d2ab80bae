#include "solve_progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <chrono>
#include <condition_variable>
#include <cstdio>

namespace gridfront::cli {

SolveProgress::SolveProgress() {
  if (isatty(STDERR_FILENO) != 0)
    display_ = std::jthread([this](const std::stop_token& done) { display(done); });
}

void SolveProgress::begin(const std::string& activity) {
  const std::lock_guard lock(mutex_);
  activity_ = activity;
  counters_.steps = 0;
  counters_.cells_touched = 0;
}

void SolveProgress::display(const std::stop_token& done) {
  using namespace std::chrono_literals;
  constexpr const char* kClearLine = "\r\x1b[K";
  const auto start = std::chrono::steady_clock::now();
  std::unique_lock lock(mutex_);
  std::condition_variable_any sleeper;
  const auto ends_within = [&](std::chrono::milliseconds wait) {
    return sleeper.wait_for(lock, done, wait, [&] { return done.stop_requested(); });
  };
  if (ends_within(1s)) return;
  do {
    if (activity_.empty()) continue;
    std::string line = fmt::format("{}: {} s", activity_, (std::chrono::steady_clock::now() - start) / 1s);
    if (counters_.steps > 0 || counters_.cells_touched > 0) {
      line += fmt::format(", step {}, {:.1f} million cells visited", counters_.steps.load(),
                          static_cast<double>(counters_.cells_touched) / 1e6);
    }
    std::fputs((kClearLine + line).c_str(), stderr);
  } while (!ends_within(200ms));
  if (!activity_.empty()) std::fputs(kClearLine, stderr);
}

}  // namespace gridfront::cli

#include "sweep/progress.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cmath>
#include <iostream>

namespace gridfront::bench {
namespace {

constexpr std::int64_t kBarWidth = 20;
constexpr std::string_view kClearLine = "\r\x1b[K";

// A row costs a fixed part, which is about what a solve of this many cells does, and a part by size.
constexpr double kCellsPerFixedCost = 2e6;

double cost_of(Shape shape) { return 1 + static_cast<double>(shape.cells()) / kCellsPerFixedCost; }

std::size_t terminal_width() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

Progress::Progress() : on_terminal_(isatty(STDERR_FILENO) == 1) {}

Progress::~Progress() {
  if (on_terminal_) std::cerr << kClearLine;
}

void Progress::expect_rows(Shape shape, std::size_t count) {
  rows_ += static_cast<std::int64_t>(count);
  cost_ += static_cast<double>(count) * cost_of(shape);
}

void Progress::start_row(const std::string& label) {
  if (!on_terminal_) return;
  const std::string bar(kBarWidth * rows_done_ / rows_, '#');
  const std::string line =
      fmt::format("[{:.<{}}] {}/{}, {}  {}", bar, kBarWidth, rows_done_, rows_, time_left(), label);
  std::cerr << std::string(kClearLine) + line.substr(0, terminal_width() - 1);
}

void Progress::finish_row(Shape shape) {
  const std::int64_t tenths_before = 10 * rows_done_ / rows_;
  ++rows_done_;
  cost_done_ += cost_of(shape);
  const bool has_waited = std::chrono::steady_clock::now() - start_ > std::chrono::seconds(2);
  if (!on_terminal_ && has_waited && rows_done_ < rows_ && 10 * rows_done_ / rows_ > tenths_before) {
    say(fmt::format("{}/{} rows, {}", rows_done_, rows_, time_left()));
  }
}

void Progress::say(const std::string& line) const {
  std::cerr << std::string(on_terminal_ ? kClearLine : "") + line + '\n';
}

std::string Progress::time_left() const {
  if (rows_done_ == 0) return "starting";
  const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start_;
  const std::int64_t seconds = std::llround(std::ceil(spent.count() * (cost_ - cost_done_) / cost_done_));
  if (seconds < 60) return fmt::format("{} s left", seconds);
  if (seconds < 3600) return fmt::format("{} min {:02} s left", seconds / 60, seconds % 60);
  return fmt::format("{} h {:02} min left", seconds / 3600, seconds / 60 % 60);
}

}  // namespace gridfront::bench

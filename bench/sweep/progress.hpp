// How far a sweep has come, on standard error: a bar with the time left on a terminal, else a line a tenth.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include "gridfront/grid.hpp"

namespace gridfront::bench {

class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  // Call it for all the rows that are still to be measured, before the first one starts.
  void expect_rows(Shape shape, std::size_t count);

  void start_row(const std::string& label);
  void finish_row(Shape shape);

  // Prints a line that stays, above the bar.
  void say(const std::string& line) const;

 private:
  std::string time_left() const;

  bool on_terminal_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::int64_t rows_ = 0;
  std::int64_t rows_done_ = 0;
  double cost_ = 0;
  double cost_done_ = 0;
};

}  // namespace gridfront::bench

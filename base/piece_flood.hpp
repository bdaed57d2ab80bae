// Finds connected pieces of a grid, a run of a row at a time and with one bit a cell.
#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <vector>

#include "gridfront/grid.hpp"
#include "system/machine.hpp"

namespace gridfront {

// A piece is made of cells other than `barrier`, joined by their edges.
class PieceFlood {
 public:
  PieceFlood(Grid& grid, std::uint8_t barrier) : grid_(grid), barrier_(barrier) {
    require_memory(static_cast<double>(grid.size()) / 8, "finding the pieces of the grid");
    reached_.resize(grid.size());
  }

  bool reached(std::int64_t index) const { return reached_[index]; }

  // Reaches the largest piece, and must be the first call. A tie goes to the piece of the cell `guess`, and
  // otherwise to the first in reading order.
  void reach_largest(std::int64_t guess = 0) {
    std::int64_t largest = reach_from(guess);
    std::int64_t unreached = grid_.size() - std::ranges::count(grid_.cells(), barrier_) - largest;
    if (unreached <= largest) return;
    std::int64_t cell_of_largest = guess;
    for (std::int64_t index = 0; unreached > largest; ++index) {
      const std::int64_t size = reach_from(index);
      unreached -= size;
      if (size > largest) {
        largest = size;
        cell_of_largest = index;
      }
    }
    reached_.assign(grid_.size(), false);
    reach_from(cell_of_largest);
  }

  // Reaches every piece that holds this value.
  void reach_from_each(std::uint8_t value) {
    for (std::int64_t index = 0; index < grid_.size(); ++index) {
      if (grid_[index] == value) reach_from(index);
    }
  }

  // Turns the cells that were not reached into barriers.
  void block_the_rest() {
    for (std::int64_t index = 0; index < grid_.size(); ++index) {
      grid_[index] = reached_[index] ? grid_[index] : barrier_;
    }
  }

 private:
  struct Run {
    std::int64_t begin;
    std::int64_t end;
  };

  // Reaches the piece that holds this cell, and returns its size; 0 if it is a barrier or reached already.
  std::int64_t reach_from(std::int64_t start) {
    if (!is_new(start)) return 0;
    std::int64_t size = 0;
    for (claim_run(start); !runs_.empty(); runs_.pop_front()) {
      const Run run = runs_.front();
      size += run.end - run.begin;
      if (run.begin >= grid_.cols()) claim_runs(run.begin - grid_.cols(), run.end - grid_.cols());
      if (run.end + grid_.cols() <= grid_.size())
        claim_runs(run.begin + grid_.cols(), run.end + grid_.cols());
    }
    return size;
  }

  bool is_new(std::int64_t index) const { return grid_[index] != barrier_ && !reached_[index]; }

  std::int64_t claim_run(std::int64_t index) {
    const std::int64_t row_begin = index - index % grid_.cols();
    Run run{index, index + 1};
    while (run.begin > row_begin && grid_[run.begin - 1] != barrier_) --run.begin;
    while (run.end < row_begin + grid_.cols() && grid_[run.end] != barrier_) ++run.end;
    std::fill(reached_.begin() + run.begin, reached_.begin() + run.end, true);
    runs_.push_back(run);
    return run.end;
  }

  void claim_runs(std::int64_t begin, std::int64_t end) {
    for (std::int64_t index = begin; index < end; ++index) {
      if (is_new(index)) index = claim_run(index);
    }
  }

  Grid& grid_;
  std::uint8_t barrier_;
  std::vector<bool> reached_;
  std::deque<Run> runs_;
};

}  // namespace gridfront

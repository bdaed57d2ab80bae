// A growing list of cells that can be appended to without a branch.
#pragma once

#include <span>

#include "common/frontier/padded_grid.hpp"

namespace gridfront::frontier {

// Whether a neighbour joins the front is a coin toss on a rough grid, so the cell is written either way and
// only the end of the list depends on the toss.
struct Appender {
  Cell* end = nullptr;

  void push_if(bool wanted, Cell cell) {
    *end = cell;
    end += wanted ? 1 : 0;
  }
};

// Aligned so that two threads' lists never share a cache line.
class alignas(64) CellList {
 public:
  std::int64_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  std::span<Cell> cells() { return {cells_.data(), static_cast<std::size_t>(size_)}; }
  std::span<const Cell> cells() const { return {cells_.data(), static_cast<std::size_t>(size_)}; }
  void clear() { size_ = 0; }

  // Makes room for `most` calls of push_if(). Those count once the appender is handed to finish().
  Appender start(std::int64_t most) {
    if (size_ + most > cells_.size()) [[unlikely]]
      grow(2 * size_ + most);
    return {cells_.data() + size_};
  }
  void finish(Appender appender) { size_ = appender.end - cells_.data(); }

  void append(std::span<const Cell> more) {
    finish({std::copy(more.begin(), more.end(), start(std::ssize(more)).end)});
  }

 private:
  void grow(std::int64_t capacity) {
    Buffer<Cell> larger(std::max(capacity, 2 * cells_.size()));
    std::copy_n(cells_.data(), size_, larger.data());
    cells_ = std::move(larger);
  }

  Buffer<Cell> cells_;
  std::int64_t size_ = 0;
};

}  // namespace gridfront::frontier

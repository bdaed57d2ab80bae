// A growing list of cells that several threads can append to, each without a branch.
#pragma once

#include <span>
#include <vector>

#include "common/frontier/padded_grid.hpp"
#include "gridfront/parallel.hpp"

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

// One thread's part of a list. Aligned so that two of them never share a cache line.
class alignas(64) Stretch {
 public:
  std::int64_t size() const { return size_; }
  std::span<Cell> cells() { return {cells_.data(), static_cast<std::size_t>(size_)}; }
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

// The stretches stay apart until someone asks for the whole list. Joining them after each pass would be work
// for one thread, and would move every cell to that thread's cache and back.
class CellList {
 public:
  std::int64_t size() const {
    std::int64_t size = first_.size();
    for (std::int64_t part = 1; part < parts_; ++part) size += others_[part - 1].size();
    return size;
  }
  bool empty() const { return size() == 0; }

  void clear() {
    first_.clear();
    parts_ = 1;
  }

  // The whole list as one stretch.
  Stretch& joined() {
    for (std::int64_t part = 1; part < parts_; ++part) [[unlikely]] first_.append(stretch(part).cells());
    parts_ = 1;
    return first_;
  }
  std::span<Cell> cells() { return joined().cells(); }
  void push(Cell cell) { joined().append({&cell, 1}); }

  // Gives each of `parts` threads a stretch to append to.
  void divide(std::int64_t parts) {
    if (std::ssize(others_) < parts - 1) others_.resize(parts - 1);
    for (; parts_ < parts; ++parts_) stretch(parts_).clear();
  }
  Stretch& stretch(std::int64_t part) { return part == 0 ? first_ : others_[part - 1]; }

  // Calls body(cells) on the pieces of a share of the list.
  template <class Body>
  void for_pieces(Share share, const Body& body) {
    for (std::int64_t part = 0; part < parts_ && share.end > 0; ++part) {
      const std::span<Cell> cells = stretch(part).cells();
      const std::int64_t size = std::ssize(cells);
      const std::int64_t begin = std::max<std::int64_t>(share.begin, 0);
      if (begin < size) body(cells.subspan(begin, std::min(share.end, size) - begin));
      share = {share.begin - size, share.end - size};
    }
  }

 private:
  Stretch first_;
  std::vector<Stretch> others_;
  std::int64_t parts_ = 1;  // the stretches in use
};

}  // namespace gridfront::frontier

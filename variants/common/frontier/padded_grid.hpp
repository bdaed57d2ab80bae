// A working copy of a grid with a rim of one cell, so that no neighbour needs a bounds check.
//
//   r r r r r      A cell is its index in this array, and its neighbours are
//   r a b c r      cell - 1, cell + 1, cell - stride and cell + stride.
//   r d e f r
//   r r r r r
#pragma once

#include <cstdint>
#include <limits>

#include "common/buffer.hpp"

namespace gridfront::frontier {

// Narrow indices halve the size of every list. The top bit is left free for a mark.
using Cell = std::uint32_t;
inline constexpr std::int64_t kMaxCells = std::numeric_limits<std::int32_t>::max();

class Layout {
 public:
  explicit Layout(Shape shape)
      : rows_(static_cast<Cell>(shape.rows)), stride_(static_cast<Cell>(shape.cols + 2)) {}

  std::int64_t rows() const { return rows_; }
  std::int64_t cols() const { return stride_ - 2; }
  std::int64_t stride() const { return stride_; }
  std::int64_t size() const { return (rows() + 2) * stride(); }

  Cell cell_at(std::int64_t row, std::int64_t col) const {
    return static_cast<Cell>((row + 1) * stride_ + col + 1);
  }

  // The cell's index in the grid or field, which have no rim.
  std::int64_t unpadded(Cell cell) const { return cell - stride_ + 1 - 2 * (cell / stride_); }

  template <class Visit>
  void for_neighbours(Cell cell, const Visit& visit) const {
    visit(cell - stride_);
    visit(cell - 1);
    visit(cell + 1);
    visit(cell + stride_);
  }

 private:
  Cell rows_;
  Cell stride_;
};

template <class T>
class PaddedGrid {
 public:
  // Writes only the rim.
  PaddedGrid(Layout layout, T rim) : layout_(layout), cells_(layout.size()) {
    std::fill_n(data(), layout.stride(), rim);
    std::fill_n(data() + layout.size() - layout.stride(), layout.stride(), rim);
    for (std::int64_t r = 0; r < layout.rows(); ++r) row(r)[-1] = row(r)[layout.cols()] = rim;
  }

  Layout layout() const { return layout_; }
  T* data() { return cells_.data(); }
  const T* data() const { return cells_.data(); }
  T* row(std::int64_t r) { return data() + layout_.cell_at(r, 0); }
  const T* row(std::int64_t r) const { return data() + layout_.cell_at(r, 0); }
  T& operator[](Cell cell) { return cells_[cell]; }

 private:
  Layout layout_;
  Buffer<T> cells_;
};

}  // namespace gridfront::frontier

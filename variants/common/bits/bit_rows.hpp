// A grid as one bit per cell, row after row, inside a rim of zeros that spares walks any bounds check.
#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "common/bits/word.hpp"
#include "common/buffer.hpp"
#include "parallel/team.hpp"

namespace gridfront {

class BitRows {
 public:
  // Only the rim is zeroed. Whoever fills a row writes all stride() words of it, zeros after the last cell.
  explicit BitRows(Shape shape);
  static std::int64_t words_for(Shape shape);  // with the rim

  Shape shape() const { return shape_; }
  std::int64_t words_per_row() const { return divide_up(shape_.cols, kWordBits); }
  std::int64_t stride() const { return stride_; }

  // Rows -1 and shape().rows, and words -1 and words_per_row() of any row, are the rim.
  Word* row(std::int64_t r) { return words_.data() + (r + kRimRows) * stride_; }
  const Word* row(std::int64_t r) const { return words_.data() + (r + kRimRows) * stride_; }

  static constexpr std::int64_t kStrideUnit = 4;  // the widest vector that runs along a row, in words

 private:
  static constexpr std::int64_t kRimRows = 2;  // on each side; the second is for reads that run off the first

  Shape shape_;
  std::int64_t stride_;
  Buffer<Word> words_;
};

struct Packing {
  std::uint8_t clear = 0;  // cells equal to this become 0, and all others 1
  std::optional<std::uint8_t> listed;
  bool clear_listed = false;
  std::int64_t max_listed = std::numeric_limits<std::int64_t>::max();
};

// Returns where the `listed` cells lie, in reading order, or nothing if there are too many.
std::optional<std::vector<Point>> pack_cells(const Grid& grid, const Packing& packing, Team& team,
                                             BitRows& bits);

// Whether the rows are so short that their padding is worth avoiding.
bool is_smaller_transposed(Shape shape);

// Packs each column of the grid as a row of `bits`. Returns where all the `listed` cells lie in `bits`.
std::vector<Point> pack_transposed(const Grid& grid, const Packing& packing, Team& team, BitRows& bits);

}  // namespace gridfront

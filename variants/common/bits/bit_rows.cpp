#include "common/bits/bit_rows.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "common/bits/bit_rows.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set

#include "common/bits/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::HWY_NAMESPACE {

void pack_even_row(const Grid& grid, std::int64_t row, std::uint8_t marked, BitRows& bits,
                   std::vector<Point>& marks) {
  const std::int64_t cols = grid.cols();
  const std::span<const std::uint8_t> all_cells = grid.cells();
  Word* out = bits.row(row);
  for (std::int64_t col = 0; col < cols; col += kWordBits) {
    const CellRun cells(all_cells, row * cols + col);
    const Word in_row = low_bits(cols - col);
    *out++ = ~cells.with_bit(0) & in_row;
    for (Word found = cells.equal_to(marked) & in_row; HWY_UNLIKELY(found != 0); found &= found - 1) {
      marks.push_back({row, col + std::countr_zero(found)});
    }
  }
  std::fill(out, bits.row(row + 1), 0);
}

}  // namespace gridfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridfront {
namespace {

HWY_EXPORT(pack_even_row);

// An odd number of units, or a column of words would crowd into a few sets of the cache.
std::int64_t stride_for(Shape shape) {
  return (divide_up(divide_up(shape.cols, kWordBits) + 1, BitRows::kStrideUnit) | 1) * BitRows::kStrideUnit;
}

Buffer<Word> allocate_rows(Shape shape, std::int64_t words) {
  require_memory(static_cast<double>(words) * sizeof(Word),
                 "a bit plane of " + std::to_string(shape.rows) + " rows");
  return Buffer<Word>(words);
}

}  // namespace

BitRows::BitRows(Shape shape)
    : shape_(shape),
      stride_(stride_for(shape)),
      words_(allocate_rows(shape, (kRowsBefore + shape.rows + 1) * stride_)) {
  std::fill(words_.data(), row(0), 0);
  std::fill_n(row(shape.rows), stride_, 0);
}

BitRows BitRows::zeroed(Shape shape) {
  BitRows bits(shape);
  std::fill(bits.row(0), bits.row(shape.rows), 0);
  return bits;
}

std::optional<std::vector<Point>> pack_even_cells(const Grid& grid, std::uint8_t marked,
                                                  std::int64_t max_marks, Team& team, BitRows& bits) {
  const auto pack_row = HWY_DYNAMIC_DISPATCH(pack_even_row);
  std::vector<std::vector<Point>> found(team.max_parts());
  team.split_pass(grid.rows(), grid.cols(), [&](Share rows, std::int64_t part) {
    for (std::int64_t row = rows.begin; row < rows.end && std::ssize(found[part]) <= max_marks; ++row) {
      pack_row(grid, row, marked, bits, found[part]);
    }
  });
  std::vector<Point> marks = std::move(found.front());
  for (std::size_t part = 1; part < found.size(); ++part) {
    marks.insert(marks.end(), found[part].begin(), found[part].end());
  }
  if (std::ssize(marks) > max_marks) return std::nullopt;
  return marks;
}

}  // namespace gridfront
#endif

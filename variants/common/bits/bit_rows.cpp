#include "common/bits/bit_rows.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "common/bits/bit_rows.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set

#include "common/bits/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::HWY_NAMESPACE {

void pack_row(const Grid& grid, std::int64_t row, const Packing& packing, BitRows& bits,
              std::vector<Point>& marks) {
  const std::int64_t cols = grid.cols();
  const std::span<const std::uint8_t> all_cells = grid.cells();
  const std::uint8_t clear = packing.clear;
  const std::uint8_t listed = packing.listed.value_or(0);
  const Word lists = packing.listed ? ~Word{0} : 0;
  const Word clears_listed = packing.clear_listed ? ~Word{0} : 0;
  Word* out = bits.row(row);
  for (std::int64_t col = 0; col < cols; col += kWordBits) {
    const CellRun cells(all_cells, row * cols + col);
    const Word in_row = low_bits(cols - col);
    Word found = cells.equal_to(listed) & in_row & lists;
    *out++ = ~(cells.equal_to(clear) | (found & clears_listed)) & in_row;
    for (; HWY_UNLIKELY(found != 0); found &= found - 1)
      marks.push_back({row, col + std::countr_zero(found)});
  }
  std::fill(out, bits.row(row + 1), 0);
}

}  // namespace gridfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridfront {
namespace {

HWY_EXPORT(pack_row);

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
      words_(allocate_rows(shape, (shape.rows + 2 * kRimRows) * stride_)) {
  std::fill(words_.data(), row(0), 0);
  std::fill_n(row(shape.rows), kRimRows * stride_, 0);
}

BitRows BitRows::zeroed(Shape shape) {
  BitRows bits(shape);
  std::fill(bits.row(0), bits.row(shape.rows), 0);
  return bits;
}

std::optional<std::vector<Point>> pack_cells(const Grid& grid, const Packing& packing, Team& team,
                                             BitRows& bits) {
  std::vector<std::vector<Point>> found(team.max_parts());
  team.split_pass(grid.rows(), grid.cols(), [&](Share rows, std::int64_t part) {
    for (std::int64_t row = rows.begin; row < rows.end && std::ssize(found[part]) <= packing.max_listed;
         ++row) {
      HWY_DYNAMIC_DISPATCH(pack_row)(grid, row, packing, bits, found[part]);
    }
  });
  std::vector<Point> marks = std::move(found.front());
  for (std::size_t part = 1; part < found.size(); ++part) {
    marks.insert(marks.end(), found[part].begin(), found[part].end());
  }
  if (std::ssize(marks) > packing.max_listed) return std::nullopt;
  return marks;
}

}  // namespace gridfront
#endif

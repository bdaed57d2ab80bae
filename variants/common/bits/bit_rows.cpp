#include "common/bits/bit_rows.hpp"

#include <algorithm>
#include <array>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "common/bits/bit_rows.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set

#include "common/bits/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::HWY_NAMESPACE {

void pack_row(const Grid& grid, std::int64_t row, const Packing& packing, Word* out,
              std::vector<Point>& marks) {
  const std::int64_t cols = grid.cols();
  const std::span<const std::uint8_t> all_cells = grid.cells();
  const std::uint8_t clear = packing.clear;
  const std::uint8_t listed = packing.listed.value_or(0);
  const Word lists = packing.listed ? ~Word{0} : 0;
  const Word clears_listed = packing.clear_listed ? ~Word{0} : 0;
  for (std::int64_t col = 0; col < cols; col += kWordBits) {
    const CellRun cells(all_cells, row * cols + col);
    const Word in_row = low_bits(cols - col);
    Word found = cells.equal_to(listed) & in_row & lists;
    *out++ = ~(cells.equal_to(clear) | (found & clears_listed)) & in_row;
    for (; HWY_UNLIKELY(found != 0); found &= found - 1)
      marks.push_back({row, col + std::countr_zero(found)});
  }
}

}  // namespace gridfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridfront {
namespace {

HWY_EXPORT(pack_row);

// Long rows get an odd number of units, or a column of words would crowd into a few sets of the cache.
std::int64_t stride_for(Shape shape) {
  const std::int64_t units = divide_up(divide_up(shape.cols, kWordBits) + 1, BitRows::kStrideUnit);
  return (units <= 2 ? units : units | 1) * BitRows::kStrideUnit;
}

// Swaps the off-diagonal halves of the square, then those of each quarter, and so on.
void transpose(std::array<Word, kWordBits>& square) {
  Word left_halves = low_bits(kWordBits / 2);
#pragma GCC unroll 6
  for (int half = kWordBits / 2; half > 0; half /= 2, left_halves ^= left_halves << half) {
    for (int first = 0; first < kWordBits; first += 2 * half) {
      for (int row = first; row < first + half; ++row) {
        const Word differences = (square[row] >> half ^ square[row + half]) & left_halves;
        square[row] ^= differences << half;
        square[row + half] ^= differences;
      }
    }
  }
}

// Makes word `word` of every row of `bits` from 64 rows of the grid. `scratch` has room for those.
void pack_word_of_columns(const Grid& grid, std::int64_t word, const Packing& packing, Word* scratch,
                          BitRows& bits, std::vector<Point>& marks) {
  const std::int64_t words = divide_up(grid.cols(), kWordBits);
  const std::int64_t rows = std::min<std::int64_t>(kWordBits, grid.rows() - word * kWordBits);
  for (std::int64_t row = 0; row < rows; ++row) {
    HWY_DYNAMIC_DISPATCH(pack_row)(grid, word * kWordBits + row, packing, scratch + row * words, marks);
  }
  for (std::int64_t col = 0; col < grid.cols(); col += kWordBits) {
    std::array<Word, kWordBits> square{};
    for (std::int64_t row = 0; row < rows; ++row) square[row] = scratch[row * words + col / kWordBits];
    transpose(square);
    for (std::int64_t i = 0; i < std::min<std::int64_t>(kWordBits, grid.cols() - col); ++i) {
      bits.row(col + i)[word] = square[i];
    }
  }
}

std::vector<Point> in_order(std::vector<std::vector<Point>> parts) {
  std::vector<Point> all = std::move(parts.front());
  for (std::size_t part = 1; part < parts.size(); ++part)
    all.insert(all.end(), parts[part].begin(), parts[part].end());
  return all;
}

Buffer<Word> allocate_rows(Shape shape, std::int64_t words) {
  require_memory(static_cast<double>(words) * sizeof(Word),
                 "a bit plane of " + std::to_string(shape.rows) + " rows");
  return Buffer<Word>(words);
}

}  // namespace

BitRows::BitRows(Shape shape)
    : shape_(shape), stride_(stride_for(shape)), words_(allocate_rows(shape, words_for(shape))) {
  std::fill(words_.data(), row(0), 0);
  std::fill_n(row(shape.rows), kRimRows * stride_, 0);
}

std::int64_t BitRows::words_for(Shape shape) { return (shape.rows + 2 * kRimRows) * stride_for(shape); }

std::optional<std::vector<Point>> pack_cells(const Grid& grid, const Packing& packing, Team& team,
                                             BitRows& bits) {
  std::vector<std::vector<Point>> found(team.max_parts());
  team.split_pass(grid.rows(), grid.cols(), [&](Share rows, std::int64_t part) {
    for (std::int64_t row = rows.begin; row < rows.end && std::ssize(found[part]) <= packing.max_listed;
         ++row) {
      HWY_DYNAMIC_DISPATCH(pack_row)(grid, row, packing, bits.row(row), found[part]);
      std::fill(bits.row(row) + bits.words_per_row(), bits.row(row + 1), 0);
    }
  });
  std::vector<Point> marks = in_order(std::move(found));
  if (std::ssize(marks) > packing.max_listed) return std::nullopt;
  return marks;
}

bool is_smaller_transposed(Shape shape) {
  return 3 * BitRows::words_for({shape.cols, shape.rows}) < 2 * BitRows::words_for(shape);
}

std::vector<Point> pack_transposed(const Grid& grid, const Packing& packing, Team& team, BitRows& bits) {
  std::vector<std::vector<Point>> found(team.max_parts());
  team.split_pass(bits.stride(), kWordBits * grid.cols(), [&](Share words, std::int64_t part) {
    Buffer<Word> scratch(kWordBits * divide_up(grid.cols(), kWordBits));
    for (std::int64_t word = words.begin; word < words.end; ++word) {
      pack_word_of_columns(grid, word, packing, scratch.data(), bits, found[part]);
    }
  });
  std::vector<Point> marks = in_order(std::move(found));
  for (Point& mark : marks) std::swap(mark.row, mark.col);
  return marks;
}

}  // namespace gridfront
#endif

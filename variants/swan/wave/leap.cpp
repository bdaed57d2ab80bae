#include "swan/wave/leap.hpp"

#include <cstdlib>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "swan/wave/leap.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridfront::swan::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using WordTag = hn::CappedTag<Word, BitRows::kStrideUnit>;

// One vector's worth of a row's bits, from bit `shift` of `words`.
HWY_INLINE hn::Vec<WordTag> load_shifted(const Word* words, int shift) {
  const auto high =
      hn::ShiftLeftSame(hn::ShiftLeft<1>(hn::LoadU(WordTag(), words + 1)), kWordBits - 1 - shift);
  return hn::Or(hn::ShiftRightSame(hn::LoadU(WordTag(), words), shift), high);
}

void leap_rows(const BitRows& water, std::int64_t days, const OutsideRows& outside, Share rows,
               BitRows& later) {
  const WordTag d;
  const Shape shape = water.shape();
  const std::int64_t stride = water.stride();
  const std::int64_t sideways = std::min(days, shape.cols);
  // Each row is copied between two rows of zeros, so that moving it sideways needs no bounds check.
  Buffer<Word> scratch(5 * stride, 0);
  Word* const padded = &scratch[stride];
  Word* const in_grid = &scratch[4 * stride];
  for (std::int64_t word = 0; word < stride; ++word) in_grid[word] = low_bits(shape.cols - word * kWordBits);
  const auto row_or_zeros = [&](std::int64_t row) -> const Word* {
    const Word* words = row >= 0 && row < shape.rows ? water.row(row) : outside(row);
    return words != nullptr ? words : water.row(-1);
  };
  for (std::int64_t row = rows.begin; row < rows.end; ++row) {
    const Word* above = row_or_zeros(row - days);
    const Word* below = row_or_zeros(row + days);
    Word* out = later.row(row);
    std::copy_n(water.row(row), stride, padded);
    for (std::int64_t word = 0; word < stride; word += hn::MaxLanes(d)) {
      const auto upright =
          hn::Or3(hn::LoadU(d, above + word), hn::Load(d, padded + word), hn::LoadU(d, below + word));
      const auto all = hn::Or3(upright, load_shifted(padded + word + (sideways >> 6), sideways & 63),
                               load_shifted(padded + word + (-sideways >> 6), -sideways & 63));
      hn::Store(hn::And(all, hn::Load(d, in_grid + word)), d, out + word);
    }
  }
}

}  // namespace gridfront::swan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridfront::swan {

HWY_EXPORT(leap_rows);

void leap(const BitRows& water, std::int64_t days, const OutsideRows& outside, Team& team, BitRows& later) {
  team.split_pass(water.shape().rows, water.stride() * sizeof(Word), [&](Share rows, std::int64_t /*part*/) {
    HWY_DYNAMIC_DISPATCH(leap_rows)(water, days, outside, rows, later);
  });
}

std::int64_t first_day_joined(Lake& lake, Point swan, Point other_swan) {
  if (lake.joins_after(0)) return 0;
  std::int64_t apart = 0;
  // At the latest, each swan's own water melts half the way to the other.
  std::int64_t joined = (std::abs(swan.row - other_swan.row) + std::abs(swan.col - other_swan.col)) / 2;
  for (bool bisecting = false; joined - apart > 1;) {
    const std::int64_t days = bisecting ? (joined - apart) / 2 : std::min(apart / 2 + 1, joined - 1 - apart);
    if (lake.joins_after(days)) {
      joined = apart + days;
      bisecting = true;
    } else {
      apart += days;
    }
  }
  return joined;
}

}  // namespace gridfront::swan
#endif

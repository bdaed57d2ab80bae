#include "common/bits/leap.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "common/bits/leap.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridfront::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using RowTag = hn::CappedTag<Word, BitRows::kStrideUnit>;

// A row as seen from `offset` columns further on. What that draws in from the rows around it is masked off.
class Sideways {
 public:
  Sideways(const BitRows& bits, std::int64_t offset)
      : words_(offset >> 6), shift_(static_cast<int>(offset & 63)), wanted_(bits.stride()) {
    const std::int64_t end = bits.shape().cols - std::max<std::int64_t>(offset, 0);
    for (std::int64_t word = 0; word < bits.stride(); ++word) {
      wanted_[word] = low_bits(end - word * kWordBits) & ~low_bits(-offset - word * kWordBits);
    }
  }

  HWY_INLINE hn::Vec<RowTag> load(const Word* row, std::int64_t word) const {
    const RowTag d;
    const Word* from = row + word + words_;
    const auto low = hn::ShiftRightSame(hn::LoadU(d, from), shift_);
    const auto high = hn::ShiftLeftSame(hn::ShiftLeft<1>(hn::LoadU(d, from + 1)), kWordBits - 1 - shift_);
    return hn::And(hn::Or(low, high), hn::Load(d, &wanted_[word]));
  }

 private:
  std::int64_t words_;
  int shift_;
  Buffer<Word> wanted_;
};

void leap_rows(const BitRows& reached, std::int64_t days, const OutsideRows& outside, Share rows,
               BitRows& later) {
  const RowTag d;
  const Shape shape = reached.shape();
  const std::int64_t stride = reached.stride();
  const Sideways right(reached, std::min(days, shape.cols));
  const Sideways left(reached, -std::min(days, shape.cols));
  const auto row_or_zeros = [&](std::int64_t row) {
    if (row >= 0 && row < shape.rows) return reached.row(row);
    const Word* words = outside ? outside(row) : nullptr;
    return words != nullptr ? words : reached.row(-1);
  };
  for (std::int64_t row = rows.begin; row < rows.end; ++row) {
    const Word* above = row_or_zeros(row - days);
    const Word* here = reached.row(row);
    const Word* below = row_or_zeros(row + days);
    Word* HWY_RESTRICT out = later.row(row);
    for (std::int64_t word = 0; word < stride; word += hn::MaxLanes(d)) {
      const auto upright =
          hn::Or3(hn::LoadU(d, above + word), hn::Load(d, here + word), hn::LoadU(d, below + word));
      hn::Store(hn::Or3(upright, left.load(here, word), right.load(here, word)), d, out + word);
    }
  }
}

}  // namespace gridfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridfront {

HWY_EXPORT(leap_rows);

void leap(const BitRows& reached, std::int64_t days, Team& team, BitRows& later, const OutsideRows& outside) {
  team.split_pass(reached.shape().rows, reached.stride() * 8, [&](Share rows, std::int64_t /*part*/) {
    HWY_DYNAMIC_DISPATCH(leap_rows)(reached, days, outside, rows, later);
  });
}

std::int64_t first_day_by_leaps(const HoldsAfter& holds_after, std::int64_t latest) {
  if (holds_after(0)) return 0;
  std::int64_t not_yet = 0;
  for (bool bisecting = false; latest - not_yet > 1;) {
    const std::int64_t days =
        bisecting ? (latest - not_yet) / 2 : std::min(not_yet / 2 + 1, latest - 1 - not_yet);
    if (holds_after(days)) {
      latest = not_yet + days;
      bisecting = true;
    } else {
      not_yet += days;
    }
  }
  return latest;
}

}  // namespace gridfront
#endif

// Rows of a strip as a vector, one in each lane. Highway includes this file once for each instruction set.
#if defined(GRIDFRONT_ROWS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFRONT_ROWS_INL
#undef GRIDFRONT_ROWS_INL
#else
#define GRIDFRONT_ROWS_INL
#endif

#include <hwy/highway.h>

#include "common/bits/bit_strips.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using RowsTag = hn::CappedTag<StripRow, kBlockSide>;
using Rows = hn::Vec<RowsTag>;
inline constexpr int kRowsPerVector = hn::MaxLanes(RowsTag());

// Each lane gets the row above its own, or the row below; the first or last comes from the next vector.
// Lanes move only within 128 bits, so a wider vector first has its halves moved.
#if HWY_TARGET == HWY_SCALAR
HWY_INLINE Rows rows_above(Rows before, Rows /*rows*/) { return before; }
HWY_INLINE Rows rows_below(Rows /*rows*/, Rows after) { return after; }
#else
HWY_INLINE Rows rows_above(Rows before, Rows rows) {
  if (kRowsPerVector == kBlockSide) before = hn::ConcatLowerUpper(RowsTag(), rows, before);
  return hn::CombineShiftRightLanes<7>(RowsTag(), rows, before);
}
HWY_INLINE Rows rows_below(Rows rows, Rows after) {
  if (kRowsPerVector == kBlockSide) after = hn::ConcatLowerUpper(RowsTag(), after, rows);
  return hn::CombineShiftRightLanes<1>(RowsTag(), after, rows);
}
#endif

}  // namespace gridfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

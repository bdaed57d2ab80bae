// Writes steps into a field, eight cells of a row at a time. Highway includes this file once for each
// instruction set.
#if defined(GRIDFRONT_STEPS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFRONT_STEPS_INL
#undef GRIDFRONT_STEPS_INL
#else
#define GRIDFRONT_STEPS_INL
#endif

#include <hwy/highway.h>

#include "common/bits/word.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Byte 0 of `planes` says which of the eight cells to write. Bytes 1 to 3 are the binary digits of what each
// adds to `first_step`. Only `room` cells lie in the row, and those beyond may be another thread's.
HWY_INLINE void write_eight_steps(std::int32_t* cells, std::int64_t room, std::uint32_t planes,
                                  std::uint32_t first_step) {
  constexpr std::uint32_t kOneCell = 0x01010101;
  constexpr std::uint32_t kDigitsToTopByte = 1U << 16 | 1U << 9 | 1U << 2;  // bits 8, 16, 24 to 24, 25, 26
  auto* const steps = reinterpret_cast<std::uint32_t*>(cells);
  if (HWY_UNLIKELY(room < 8)) {
    for_each_bit(planes & 0xff, [&](int cell) {
      steps[cell] = first_step + ((planes >> cell & kOneCell) * kDigitsToTopByte >> 24);
    });
    return;
  }
  const hn::CappedTag<std::uint32_t, 8> d;
  for (std::uint32_t first = 0; first < 8; first += hn::MaxLanes(d)) {
    const auto bits = hn::And(hn::Shr(hn::Set(d, planes), hn::Iota(d, first)), hn::Set(d, kOneCell));
    const auto step =
        hn::Add(hn::ShiftRight<24>(hn::Mul(bits, hn::Set(d, kDigitsToTopByte))), hn::Set(d, first_step));
    hn::StoreU(hn::IfThenElse(hn::TestBit(bits, hn::Set(d, 1)), step, hn::LoadU(d, steps + first)), d,
               steps + first);
  }
}

}  // namespace gridfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

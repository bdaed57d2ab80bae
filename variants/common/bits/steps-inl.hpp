// Writes steps into a field, eight cells of a row at a time. Highway includes this file once for each
// instruction set.
#if defined(GRIDFRONT_STEPS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFRONT_STEPS_INL
#undef GRIDFRONT_STEPS_INL
#else
#define GRIDFRONT_STEPS_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <span>

#include "common/bits/word.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Byte 0 of `planes` says which of eight cells have a step. Bytes 1 to 3 are the binary digits of what each
// adds to `first_step`.
struct EightSteps {
  using Tag = hn::CappedTag<std::uint32_t, 8>;
  static constexpr std::uint32_t kOneCell = 0x01010101;
  static constexpr std::uint32_t kDigitsToTopByte = 1U << 16 | 1U << 9 | 1U << 2;  // bits 8, 16, 24 to 24-26

  std::uint32_t of(int cell) const {
    return first_step + ((planes >> cell & kOneCell) * kDigitsToTopByte >> 24);
  }

  // Sets each cell that has a step to combine(its step, its value).
  template <class Combine>
  HWY_INLINE void combine_into(std::int32_t* cells, const Combine& combine) const {
    const Tag d;
    auto* const values = reinterpret_cast<std::uint32_t*>(cells);
    for (std::uint32_t first = 0; first < 8; first += hn::MaxLanes(d)) {
      const auto bits = hn::And(hn::Shr(hn::Set(d, planes), hn::Iota(d, first)), hn::Set(d, kOneCell));
      const auto step =
          hn::Add(hn::ShiftRight<24>(hn::Mul(bits, hn::Set(d, kDigitsToTopByte))), hn::Set(d, first_step));
      const auto old = hn::LoadU(d, values + first);
      hn::StoreU(hn::IfThenElse(hn::TestBit(bits, hn::Set(d, 1)), combine(step, old), old), d,
                 values + first);
    }
  }

  std::uint32_t planes;
  std::uint32_t first_step;
};

// Only `room` cells lie in the row, and those beyond may be another thread's.
HWY_INLINE void write_eight_steps(std::int32_t* cells, std::int64_t room, EightSteps steps) {
  if (HWY_UNLIKELY(room < 8)) {
    for_each_bit(steps.planes & 0xff,
                 [&](int cell) { cells[cell] = static_cast<std::int32_t>(steps.of(cell)); });
    return;
  }
  steps.combine_into(cells, [](auto step, auto /*old*/) HWY_ATTR { return step; });
}

// Keeps the earlier of a cell's new and old step; without its sign, "never" is the latest of all. The cells
// with no step may lie outside the field. For one thread only.
HWY_INLINE void lower_eight_steps(std::span<std::int32_t> field, std::int64_t first, EightSteps steps) {
  if (HWY_UNLIKELY(first < 0 || first + 8 > std::ssize(field))) {
    for_each_bit(steps.planes & 0xff, [&](int cell) {
      std::int32_t& value = field[first + cell];
      value = static_cast<std::int32_t>(std::min(steps.of(cell), static_cast<std::uint32_t>(value)));
    });
    return;
  }
  steps.combine_into(&field[first], [](auto step, auto old) HWY_ATTR { return hn::Min(step, old); });
}

}  // namespace gridfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

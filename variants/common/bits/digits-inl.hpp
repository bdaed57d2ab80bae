// The iceberg's heights as bit planes. With P planes a cell holds 2^P - height, and the sea 0.
// Highway includes this file once for each instruction set.
#if defined(GRIDFRONT_BITS_DIGITS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFRONT_BITS_DIGITS_INL
#undef GRIDFRONT_BITS_DIGITS_INL
#else
#define GRIDFRONT_BITS_DIGITS_INL
#endif

#include <hwy/highway.h>

#include <type_traits>

HWY_BEFORE_NAMESPACE();
namespace gridfront::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Calls body(planes as a constant). Only three widths are compiled, to keep the build short.
template <class Body>
HWY_INLINE auto with_planes(int planes, const Body& body) {
  if (planes == 3) return body(std::integral_constant<int, 3>());
  if (planes == 4) return body(std::integral_constant<int, 4>());
  return body(std::integral_constant<int, 8>());
}

// Adds two bits to `digit` and returns the carry.
template <class Bits>
HWY_INLINE Bits add_bits(Bits& digit, Bits a, Bits b) {
  const Bits one = hn::Xor(a, b);
  const Bits carry = hn::Or(hn::And(a, b), hn::And(one, digit));
  digit = hn::Xor(digit, one);
  return carry;
}

// Adds each cell's number of sea neighbours to it, and returns the carry out of the top digit: the cells that
// melt. The digits of sea count on too, and mean nothing.
template <int kPlanes, class Bits>
HWY_INLINE Bits melt_a_year(Bits* digits, Bits above, Bits below, Bits left, Bits right) {
  Bits ones = above;
  const Bits twos = add_bits(ones, left, right);
  Bits carry = add_bits(digits[1], twos, add_bits(digits[0], ones, below));
  for (int plane = 2; plane < kPlanes; ++plane) {
    const Bits digit = digits[plane];
    digits[plane] = hn::Xor(digit, carry);
    carry = hn::And(digit, carry);
  }
  return carry;
}

}  // namespace gridfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// Cells as bits. Within a word the lowest bit is the leftmost cell, so `<< 1` moves every cell right.
#pragma once

#include <bit>
#include <cstdint>

namespace gridfront {

using Word = std::uint64_t;
inline constexpr int kWordBits = 64;
static_assert(std::endian::native == std::endian::little, "vector masks are read as little-endian words");

// The lowest `count` bits; `count` may lie outside 0..64.
constexpr Word low_bits(std::int64_t count) {
  if (count <= 0) return 0;
  return count >= kWordBits ? ~Word{0} : (Word{1} << count) - 1;
}

constexpr std::int64_t divide_up(std::int64_t count, std::int64_t unit) { return (count + unit - 1) / unit; }

template <class Visit>
inline void for_each_bit(Word bits, const Visit& visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

}  // namespace gridfront

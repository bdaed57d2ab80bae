// Turns 64 one-byte cells into words of bits. Highway includes this file once for each instruction set.
#if defined(GRIDFRONT_PACK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFRONT_PACK_INL
#undef GRIDFRONT_PACK_INL
#else
#define GRIDFRONT_PACK_INL
#endif

#include <hwy/highway.h>

#include <array>
#include <cstring>
#include <span>

#include "common/bits/word.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using ByteTag = hn::CappedTag<std::uint8_t, kWordBits>;
using Bytes = hn::Vec<ByteTag>;

// Up to 64 cells of a grid, from any position. Past the end of a row they run on into the next, so callers
// mask what they do not want; past the end of the grid they are zero.
class CellRun {
 public:
  HWY_INLINE CellRun(std::span<const std::uint8_t> grid, std::int64_t first) {
    const std::uint8_t* cells = grid.data() + first;
    std::array<std::uint8_t, kWordBits> padded;
    if (HWY_UNLIKELY(std::ssize(grid) - first < kWordBits)) {
      padded.fill(0);
      std::memcpy(padded.data(), cells, std::ssize(grid) - first);
      cells = padded.data();
    }
    for (int i = 0; i < kVectors; ++i) vectors_[i] = hn::LoadU(ByteTag(), cells + i * kCellsPerVector);
  }

  HWY_INLINE Word equal_to(std::uint8_t value) const {
    Word bits = 0;
    for (int i = 0; i < kVectors; ++i) bits |= bits_of(hn::Eq(vectors_[i], hn::Set(ByteTag(), value)), i);
    return bits;
  }

  HWY_INLINE Word with_bit(int bit) const {
    const Bytes wanted = hn::Set(ByteTag(), static_cast<std::uint8_t>(1U << bit));
    Word bits = 0;
    for (int i = 0; i < kVectors; ++i) bits |= bits_of(hn::TestBit(vectors_[i], wanted), i);
    return bits;
  }

  HWY_INLINE void negate() {
    for (Bytes& vector : vectors_) vector = hn::Sub(hn::Zero(ByteTag()), vector);
  }

 private:
  static constexpr int kCellsPerVector = hn::MaxLanes(ByteTag());
  static constexpr int kVectors = kWordBits / kCellsPerVector;

  static HWY_INLINE Word bits_of(hn::Mask<ByteTag> mask, int vector) {
    Word bits = 0;
    hn::StoreMaskBits(ByteTag(), mask, reinterpret_cast<std::uint8_t*>(&bits));
    return bits << (vector * kCellsPerVector);
  }

  Bytes vectors_[kVectors];
};

}  // namespace gridfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

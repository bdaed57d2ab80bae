// A tile's share of the ice's Euler number: pieces less lakes. Highway includes this file once for each
// instruction set.
//
// The Euler number is the number of horizontal runs of ice less the number of places where a run touches
// one in the row above. That cancels everywhere but at two patterns, counted at their bottom right cell:
//
//       ? .                    . #
//       . #   counts +1        # #   counts -1          # ice, . sea, ? either
#if defined(GRIDFRONT_EULER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFRONT_EULER_INL
#undef GRIDFRONT_EULER_INL
#else
#define GRIDFRONT_EULER_INL
#endif

#include "iceberg/bitwave/window-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::HWY_NAMESPACE {

// Counts the bits of rows in which no two bits are adjacent, for less than a general population count costs.
class SparseBitCount {
 public:
  static constexpr int kRowsPerFold = 3;  // as many as a field of two bits can count

  HWY_INLINE SparseBitCount() : pairs_(no_bits()), bytes_(no_bits()) {}

  HWY_INLINE void add(Words row) {
    pairs_ = hn::Add(pairs_, hn::And(hn::Or(row, moved_left(row)), every_byte(0x55)));
  }

  HWY_INLINE void fold() {
    const Words nibbles =
        hn::Add(hn::And(pairs_, every_byte(0x33)), hn::And(hn::ShiftRight<2>(pairs_), every_byte(0x33)));
    bytes_ = hn::Add(bytes_, hn::And(hn::Add(nibbles, hn::ShiftRight<4>(nibbles)), every_byte(0x0f)));
    pairs_ = no_bits();
  }

  // The count within the tile's columns.
  HWY_INLINE Words total() const {
    const Words even_bytes = hn::Set(WordTag(), 0x00ff00ff00ff00ff);
    const Words bytes = hn::And(bytes_, tile_bits());
    Words sums = hn::Add(hn::And(bytes, even_bytes), hn::And(hn::ShiftRight<8>(bytes), even_bytes));
    sums = hn::Add(sums, hn::ShiftLeft<16>(sums));
    return hn::ShiftRight<48>(hn::Add(sums, hn::ShiftLeft<32>(sums)));
  }

 private:
  static HWY_INLINE Words every_byte(Word byte) { return hn::Set(WordTag(), byte * 0x0101010101010101); }

  Words pairs_;
  Words bytes_;
};

// In two's complement.
HWY_INLINE Words euler_numbers(const Window& sea) {
  SparseBitCount convex;
  SparseBitCount concave;
  for (int first = kFirstRow; first < kEndRow; first += SparseBitCount::kRowsPerFold) {
    for (int row = first; row < first + SparseBitCount::kRowsPerFold; ++row) {
      const Words here = sea[row];
      const Words above = sea[row - 1];
      convex.add(hn::AndNot(here, hn::And(moved_right(here), above)));
      concave.add(hn::AndNot(hn::Or3(here, above, moved_right(here)), moved_right(above)));
    }
    convex.fold();
    concave.fold();
  }
  return hn::Sub(convex.total(), concave.total());
}

// Whether any cell that the patterns cover has melted, in any lane. In most years of thick ice none has.
HWY_INLINE bool euler_numbers_may_differ(const Window& before, const Window& after) {
  Words melted = no_bits();
#pragma GCC unroll 7
  for (int row = kFirstRow - 1; row < kEndRow; ++row)
    melted = hn::Or(melted, hn::Xor(before[row], after[row]));
  const Words covered = hn::Set(WordTag(), kTileBits | kTileBits >> 1);
  return !hn::AllTrue(WordTag(), hn::Eq(hn::And(melted, covered), no_bits()));
}

}  // namespace gridfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// Records in the field the steps at which a batch's cells changed. Highway includes this file once for each
// instruction set.
#if defined(GRIDFRONT_RECORD_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFRONT_RECORD_INL
#undef GRIDFRONT_RECORD_INL
#else
#define GRIDFRONT_RECORD_INL
#endif

#include "common/bits/steps-inl.hpp"
#include "common/tiles/field_target.hpp"
#include "common/tiles/window-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::HWY_NAMESPACE {

// Plane 0 gets the `wanted` cells that changed, and planes 1 to 3 the binary digits of their steps, less one.
template <int kSteps>
HWY_INLINE void encode_steps(const Window* history, Words wanted, Window* planes) {
  for (int row = kFirstRow; row < kEndRow; ++row) {
    Words digits[3] = {no_bits(), no_bits(), no_bits()};
    for (int step = 0; step < kSteps; ++step) {
      const Words fresh = hn::Xor(history[step + 1][row], history[step][row]);
      for (int i = 0; i < 3; ++i) digits[i] = (step >> i & 1) != 0 ? hn::Or(digits[i], fresh) : digits[i];
    }
    planes[0][row] = hn::And(hn::Xor(history[kSteps][row], history[0][row]), wanted);
    for (int i = 0; i < 3; ++i) planes[i + 1][row] = digits[i];
  }
}

// history[s] holds the cells that have changed by step s. A byte of a window is eight cells of one row, and
// only the bytes with a change are visited.
template <int kSteps>
HWY_INLINE void record_steps(const Window* history, const Batch& batch, const TileWave& wave,
                             const FieldTarget& field) {
  const std::int64_t cols = wave.map().shape().cols;
  std::array<Word, kLanes> wanted{};
  std::array<Point, kLanes> corners{};  // of the windows, within the field
  for (int lane = 0; lane < batch.size; ++lane) {
    const Point origin = wave.map().origin(batch.tiles[lane]);
    wanted[lane] = wave.owns(batch.tiles[lane]) ? kTileBits : 0;
    corners[lane] = {origin.row - kHalo - field.first_own_row, origin.col - kHalo};
  }
  Window planes[4];
  encode_steps<kSteps>(history, hn::LoadU(WordTag(), wanted.data()), planes);

  const std::span<const std::uint8_t> bytes(reinterpret_cast<const std::uint8_t*>(planes), sizeof planes);
  const auto first_step = static_cast<std::uint32_t>(field.steps_before + 1);
  std::int32_t* const cells = field.own_rows;
  constexpr unsigned kRowBytes = sizeof(Words);
  for (unsigned first = kFirstRow * kRowBytes; first < kEndRow * kRowBytes; first += kWordBits) {
    for (Word changed = ~CellRun(bytes, first).equal_to(0); changed != 0; changed &= changed - 1) {
      const unsigned byte = first + std::countr_zero(changed);
      const Point corner = corners[byte / sizeof(Word) % kLanes];
      const auto col = static_cast<std::int64_t>(corner.col + byte % sizeof(Word) * 8);
      std::uint32_t digits = 0;
      for (unsigned plane = 0; plane < 4; ++plane)
        digits |= bytes[plane * sizeof(Window) + byte] << (8 * plane);
      write_eight_steps(cells + (corner.row + byte / kRowBytes) * cols + col, cols - col,
                        {digits, first_step});
    }
  }
}

}  // namespace gridfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

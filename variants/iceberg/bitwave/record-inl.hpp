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
#include "iceberg/bitwave/window-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::HWY_NAMESPACE {

// Plane 0 gets the `wanted` cells that changed, and planes 1 to 3 the binary digits of their steps, less one.
template <int kSteps>
HWY_INLINE void encode_steps(const Window* history, Words wanted, Words (*planes)[kTileSide]) {
  for (int row = kFirstRow; row < kEndRow; ++row) {
    Words digits[3] = {no_bits(), no_bits(), no_bits()};
    for (int step = 0; step < kSteps; ++step) {
      const Words fresh = hn::Xor(history[step + 1][row], history[step][row]);
      for (int i = 0; i < 3; ++i) digits[i] = (step >> i & 1) != 0 ? hn::Or(digits[i], fresh) : digits[i];
    }
    planes[0][row - kFirstRow] = hn::And(hn::Xor(history[kSteps][row], history[0][row]), wanted);
    for (int i = 0; i < 3; ++i) planes[i + 1][row - kFirstRow] = digits[i];
  }
}

// history[s] holds the cells that have changed by step s.
template <int kSteps>
HWY_INLINE void record_steps(const Window* history, const Batch& batch, const TileWave& wave,
                             const FieldTarget& field) {
  std::array<Word, kLanes> wanted{};
  std::array<Point, kLanes> origins{};
  for (int lane = 0; lane < batch.size; ++lane) {
    wanted[lane] = wave.owns(batch.tiles[lane]) ? kTileBits : 0;
    origins[lane] = wave.map().origin(batch.tiles[lane]);
  }
  Words planes[4][kTileSide];
  encode_steps<kSteps>(history, hn::LoadU(WordTag(), wanted.data()), planes);
  const auto cell_at = [&](unsigned byte) {
    const Point origin = origins[byte / sizeof(Word) % kLanes];
    return Point{origin.row + static_cast<std::int64_t>(byte / sizeof(Words)),
                 origin.col - kHalo + static_cast<std::int64_t>(byte % sizeof(Word) * 8)};
  };
  write_steps({reinterpret_cast<const std::uint8_t*>(planes), sizeof planes}, cell_at,
              wave.map().shape().cols, field);
}

}  // namespace gridfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

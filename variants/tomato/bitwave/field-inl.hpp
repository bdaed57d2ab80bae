// Turns the tiles' planes of days into the field.
// Highway includes this file once for each instruction set.
#if defined(GRIDFRONT_TOMATO_FIELD_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFRONT_TOMATO_FIELD_INL
#undef GRIDFRONT_TOMATO_FIELD_INL
#else
#define GRIDFRONT_TOMATO_FIELD_INL
#endif

#include <limits>

#include "tomato/bitwave/window-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::tomato::bitwave::HWY_NAMESPACE {

inline constexpr int kHalfWindowCols = kWindowSide / 2;

// Exchanges the bits of `high` that are in `mask` with those of `low` that are kShift places higher.
template <int kShift>
HWY_INLINE void swap_bits(Rows& low, Rows& high, HalfRow mask) {
  const Rows differ = hn::And(hn::Xor(hn::ShiftRight<kShift>(low), high), hn::Set(RowTag(), mask));
  high = hn::Xor(high, differ);
  low = hn::Xor(low, hn::ShiftLeft<kShift>(differ));
}

// Turns eight planes of some rows into a byte for each of their cells.
HWY_INLINE void store_bytes(Rows* planes, std::uint8_t* HWY_RESTRICT bytes) {
  for (const int i : {0, 1, 2, 3}) swap_bits<4>(planes[i], planes[i + 4], 0x0f0f0f0f);
  for (const int i : {0, 1, 4, 5}) swap_bits<2>(planes[i], planes[i + 2], 0x33333333);
  for (const int i : {0, 2, 4, 6}) swap_bits<1>(planes[i], planes[i + 1], 0x55555555);
#if HWY_TARGET == HWY_SCALAR
  for (int cell = 0; cell < kHalfWindowCols; ++cell)
    bytes[cell] = hn::GetLane(planes[cell % 8]) >> (cell / 8 * 8);
#else
  const hn::Repartition<std::uint8_t, RowTag> tag;
  const auto zip = [&](Rows& first, Rows& second) HWY_ATTR {
    const auto lower = hn::InterleaveLower(hn::BitCast(tag, first), hn::BitCast(tag, second));
    second =
        hn::BitCast(RowTag(), hn::InterleaveUpper(tag, hn::BitCast(tag, first), hn::BitCast(tag, second)));
    first = hn::BitCast(RowTag(), lower);
  };
  for (const int i : {0, 1, 2, 3}) zip(planes[i], planes[i + 4]);
  for (const int i : {0, 1, 4, 5}) zip(planes[i], planes[i + 2]);
  for (const int i : {0, 2, 4, 6}) zip(planes[i], planes[i + 1]);
  const hn::Full128<std::uint8_t> block;
#pragma GCC unroll 8
  for (int i = 0; i < 8; ++i) {
    alignas(32) std::array<std::uint8_t, sizeof(Rows)> both;
    hn::Store(hn::BitCast(tag, planes[i]), tag, both.data());
    for (int half = 0; half < kLanes / 4; ++half) {
      hn::Store(hn::Load(block, &both[16 * half]), block, bytes + 16 * (8 * half + i));
    }
  }
#endif
}

// A tile's days as delays since its first, whose last two values mean a wall and never.
template <Colours kSources, class Delay>
class TileDelays {
 public:
  HWY_INLINE TileDelays(const Round& round, Tile tile)
      : tomatoes_(round.tomatoes[tile]), span_(round.planes->span(tile)) {
    if (has_wave(kSources, 0)) decode<0>(round, tile);
    if (has_wave(kSources, 1)) decode<1>(round, tile);
  }

  // Calls take(column, tag, days) for each vector of a row of the tile.
  template <class Take>
  HWY_INLINE void read_row(int row, const Take& take) const {
    static_assert(kFieldWall == -2 && kFieldNever == -1);
    alignas(64) std::array<Delay, kWindowSide> delays;
    for (int bit = 0; bit < kHalfWindowCols; bit += hn::MaxLanes(Tag())) {
      const auto at_even_cols = delays_of(row % 2, kHalo + row, bit);
      hn::StoreInterleaved2(at_even_cols, delays_of(1 - row % 2, kHalo + row, bit), Tag(), &delays[2 * bit]);
    }
    const hn::CappedTag<std::int32_t, 8> tag;
    const hn::Rebind<Delay, decltype(tag)> narrow;
    for (int col = 0; col < kTileSide; col += hn::MaxLanes(tag)) {
      const auto delay = hn::PromoteTo(tag, hn::Load(narrow, &delays[kHalo + col]));
      const auto is_no_day = hn::Gt(delay, hn::Set(tag, kWallDelay - 1));
      take(col, tag,
           hn::Add(delay,
                   hn::IfThenElse(is_no_day, hn::Set(tag, -1 - kNever), hn::Set(tag, span_.first_day))));
    }
  }

 private:
  using Tag = hn::CappedTag<Delay, 32 / sizeof(Delay)>;
  static constexpr Delay kNever = std::numeric_limits<Delay>::max();
  static constexpr Delay kWallDelay = kNever - 1;
  static constexpr int kCells = kWindowSide * kHalfWindowCols;

  // The even days on which the wave from kColour first held the cells of that colour.
  template <int kColour>
  HWY_INLINE void decode(const Round& round, Tile tile) {
    const Cells ripe = ripe_in_window(round.wave.state(), tile, kColour, tomatoes_);
    // A wave drops a source that has no neighbour, so the planes are wrong there.
    const Cells joined = beside<kColour>(cells_of(tomatoes_[1 - kColour]), tomatoes_[kColour]);
    for (int i = 0; i < kVectors; ++i) {
      Rows planes[8 * sizeof(Delay)];
      planes[0] = hn::Not(ripe.vectors[i]);
      Rows binary = no_rows();
#pragma GCC unroll 16
      for (int digit = 8 * sizeof(Delay) - 2; digit >= 0; --digit) {
        if (span_.steps >> digit != 0)
          binary = hn::Xor(binary, vector_of(round.planes->plane(tile, kColour, digit), i));
        const Rows of_step = hn::Xor(binary, hn::Set(RowTag(), 0 - (span_.steps >> digit & 1)));
        planes[digit + 1] = hn::OrAnd(planes[0], of_step, joined.vectors[i]);
      }
      store_delays(planes, &even_[kColour][i * kLanes * kHalfWindowCols]);
    }
  }

  static HWY_INLINE void store_delays(Rows* planes, std::uint8_t* delays) { store_bytes(planes, delays); }
  static HWY_INLINE void store_delays(Rows* planes, std::uint16_t* delays) {
    alignas(64) std::array<std::array<std::uint8_t, kLanes * kHalfWindowCols>, 2> bytes;
    store_bytes(planes, bytes[0].data());
    store_bytes(planes + 8, bytes[1].data());
    for (std::size_t cell = 0; cell < bytes[0].size(); ++cell)
      delays[cell] = bytes[0][cell] | bytes[1][cell] << 8;
  }

  HWY_INLINE hn::Vec<Tag> delays_of(int colour, int row, int bit) const {
    const auto even = [&](int wave, int down, int right) HWY_ATTR {
      return hn::LoadU(Tag(), &even_[wave][transposed(row + down) * kHalfWindowCols + bit + right]);
    };
    auto delays = has_wave(kSources, colour) ? even(colour, 0, 0) : hn::Set(Tag(), kNever);
    if (const int other = 1 - colour; has_wave(kSources, other)) {
      const auto level = hn::Min(even(other, 0, 0), even(other, 0, (row + colour) % 2 * 2 - 1));
      const auto upright = hn::Min(even(other, -1, 0), even(other, 1, 0));
      delays = hn::Min(delays, hn::SaturatedAdd(hn::Min(level, upright), hn::Set(Tag(), 1)));
    }
    const Word bits = tomatoes_[colour].rows[transposed(row)] >> bit;
    const auto is_tomato = hn::LoadMaskBits(Tag(), reinterpret_cast<const std::uint8_t*>(&bits));
    return hn::IfThenElse(is_tomato, delays, hn::Set(Tag(), kWallDelay));
  }

  alignas(64) std::array<std::array<Delay, kCells>, kColours> even_;
  const Window& tomatoes_;
  const GrayPlanes::Span span_;
};

template <Colours kSources, class Delay>
HWY_NOINLINE void write_tile(const Round& round, Tile tile, bool streams) {
  const TileDelays<kSources, Delay> delays(round, tile);
  const Shape shape = round.wave.map().shape();
  const Point origin = round.wave.map().origin(tile);
  const std::int64_t rows = std::min<std::int64_t>(kTileSide, shape.rows - origin.row);
  const std::int64_t cols = std::min<std::int64_t>(kTileSide, shape.cols - origin.col);
  std::int32_t* out =
      round.field.own_rows + (origin.row - round.field.first_own_row) * shape.cols + origin.col;
  // The next tile's planes, fetched a line with each row.
  const auto* const planes_ahead = reinterpret_cast<const char*>(&round.planes->plane(tile + 1, 0, 0));
  prefetch_lines(&round.tomatoes[tile + 1], sizeof(Window));
  for (int row = 0; row < rows; ++row, out += shape.cols) {
    constexpr int kLinesOfOneColour = kTileSide / 2;
    if (row < kLinesOfOneColour || kSources == kBothColours) hwy::Prefetch(planes_ahead + 64 * row);
    if (cols < kTileSide) {
      std::array<std::int32_t, kTileSide> days;
      delays.read_row(row, [&](int col, auto tag, auto day) HWY_ATTR { hn::StoreU(day, tag, &days[col]); });
      std::copy_n(days.begin(), cols, out);
    } else if (streams) {
      delays.read_row(row, [=](int col, auto tag, auto day) HWY_ATTR { hn::Stream(day, tag, out + col); });
    } else {
      for (int col = 0; col < kTileSide; col += 16) __builtin_prefetch(out + kTileSide + 15 + col, 0, 2);
      delays.read_row(row, [=](int col, auto tag, auto day) HWY_ATTR { hn::StoreU(day, tag, out + col); });
    }
  }
}

template <Colours kSources>
void write_tiles(const Round& round, Share tiles) {
  const bool streams = is_worth_streaming(round.field.own_rows, round.wave.map().shape());
  for (Tile tile = tiles.begin; tile < tiles.end; ++tile) {
    if (round.wave.map().is_rim(tile)) continue;
    if (2 * round.planes->span(tile).steps + 1 < 0xfe) {
      write_tile<kSources, std::uint8_t>(round, tile, streams);
    } else {
      write_tile<kSources, std::uint16_t>(round, tile, streams);
    }
  }
  if (streams) hwy::FlushStream();
}

}  // namespace gridfront::tomato::bitwave::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

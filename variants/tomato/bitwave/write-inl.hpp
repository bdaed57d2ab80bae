// Turns the planes of days into the field. Highway includes this file once for each instruction set.
#if defined(GRIDFRONT_WRITE_DAYS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFRONT_WRITE_DAYS_INL
#undef GRIDFRONT_WRITE_DAYS_INL
#else
#define GRIDFRONT_WRITE_DAYS_INL
#endif

#include <hwy/cache_control.h>

#include "tomato/bitwave/tile_kernels.hpp"
#include "tomato/bitwave/words-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::tomato::HWY_NAMESPACE {

using DayTag = hn::CappedTag<std::int32_t, 16>;
using Days = hn::Vec<DayTag>;
inline constexpr int kDayLanes = hn::MaxLanes(DayTag());

// A tile's steps as numbers of type Step, whose last two values mean a wall and never.
template <class Step>
class TileSteps {
 public:
  static constexpr int kDigits = 8 * sizeof(Step);
  static constexpr int kWallStep = (1 << kDigits) - 2;

  HWY_INLINE TileSteps(const Round& round, Tile tile) : round_(round), span_(round.planes->span(tile)) {
    for (int word = 0; word < kFoldedTileWords; word += kLanes) decode(tile, word);
    // With one wave, a step is two days, and the colour without sources has the first of them.
    for (int parity = 0; parity < 2; ++parity) {
      for (int lane = 0; lane < kDayLanes; ++lane) {
        const bool has_sources = (round.sources >> ((parity + lane) & 1) & 1) != 0;
        days_of_step_0_[parity][lane] = span_.first_day - (has_sources ? 0 : 1);
      }
    }
  }

  // Calls take(column, days) for each vector of a row.
  template <class Take>
  HWY_INLINE void read_row(int row, const Take& take) const {
    static_assert(kFieldWall == -2 && kFieldNever == -1);
    alignas(64) std::array<Step, kWordBits> steps;
    gather_digits(row_of_unfolded(row), steps);
    const Days if_one_wave = hn::Set(DayTag(), round_.sources == kBothColours ? 0 : -1);
    for (int col = 0; col < kTileSide; col += kDayLanes) {
      const Days step = hn::PromoteTo(DayTag(), hn::Load(hn::Rebind<Step, DayTag>(), &steps[col]));
      const Days day_of_step_0 = hn::Load(DayTag(), days_of_step_0_[(row + col) & 1].data());
      const Days day = hn::Add(hn::Add(day_of_step_0, step), hn::And(step, if_one_wave));
      take(col, hn::IfThenElse(hn::Gt(step, hn::Set(DayTag(), kWallStep - 1)),
                               hn::Sub(step, hn::Set(DayTag(), 1 << kDigits)), day));
    }
  }

 private:
  // From Gray code to binary, and from colours to rows that start at bit 0.
  HWY_INLINE void decode(Tile tile, int word) {
    const int used_digits = std::bit_width(span_.steps);
    Words unripe[kColours];
    Words no_day[kColours];
    Words binary[kColours];
    for (int colour = 0; colour < kColours; ++colour) {
      unripe[colour] = load_words(round_.wave.state().block(tile) + colour * kFoldedTileWords + word);
      no_day[colour] =
          hn::Or(unripe[colour], hn::Not(load_words(&round_.tomatoes[tile][colour][kHalo + word])));
      binary[colour] = no_bits();
    }
#pragma GCC unroll 16
    for (int digit = kDigits - 1; digit >= 0; --digit) {
      const Word* const plane = digit < used_digits ? round_.planes->plane(tile, digit) : kEmptyBlock.data();
      Words bits[kColours];
      for (int colour = 0; colour < kColours; ++colour) {
        binary[colour] = hn::Xor(binary[colour], load_words(plane + colour * kFoldedTileWords + word));
        bits[colour] = hn::Or(binary[colour], digit > 0 ? no_day[colour] : unripe[colour]);
      }
      for (int lower = 0; lower < 2; ++lower) {
        store_words(hn::ShiftRight<kHalo>(mixed(upper_lanes(word, lower), bits[0], bits[1])),
                    &digits_[digit][lower * kFoldedTileWords + word]);
      }
    }
  }

  HWY_INLINE void gather_digits(int word, std::array<Step, kWordBits>& steps) const {
    const hn::CappedTag<Step, kWordBits> tag;
    for (int col = 0; col < kTileSide; col += hn::MaxLanes(tag)) {
      auto step = hn::Zero(tag);
#pragma GCC unroll 16
      for (int digit = 0; digit < kDigits; ++digit) {
        const Word bits = digits_[digit][word] >> col;
        const auto has_digit = hn::LoadMaskBits(tag, reinterpret_cast<const std::uint8_t*>(&bits));
        step = hn::Or(step, hn::IfThenElseZero(has_digit, hn::Set(tag, static_cast<Step>(1 << digit))));
      }
      hn::Store(step, tag, &steps[col]);
    }
  }

  alignas(64) Word digits_[kDigits][kTileSide];
  alignas(64) std::array<std::array<std::int32_t, kDayLanes>, 2> days_of_step_0_;  // by (row + column) % 2
  const Round round_;  // copies, which no store to the field can alias
  const GrayPlanes::Span span_;
};

template <class Step>
HWY_NOINLINE void write_tile(const Round& round, Tile tile, bool streams) {
  const TileSteps<Step> steps(round, tile);
  const Shape shape = round.wave.map().shape();
  const Point origin = round.wave.map().origin(tile);
  const std::int64_t rows = std::min<std::int64_t>(kTileSide, shape.rows - origin.row);
  const std::int64_t cols = std::min<std::int64_t>(kTileSide, shape.cols - origin.col);
  std::int32_t* out =
      round.field.own_rows + (origin.row - round.field.first_own_row) * shape.cols + origin.col;
  const auto* const ahead = reinterpret_cast<const char*>(round.planes->plane(tile, 0) + 8 * kTileSide);
  for (int row = 0; row < rows; ++row, out += shape.cols) {
    hwy::Prefetch(ahead + 64 * row);
    if (cols < kTileSide) {
      alignas(64) std::array<std::int32_t, kTileSide> days;
      steps.read_row(row, [&](int col, Days day) HWY_ATTR { hn::Store(day, DayTag(), &days[col]); });
      std::copy_n(days.begin(), cols, out);
    } else if (streams) {
      steps.read_row(row, [=](int col, Days day) HWY_ATTR { hn::Stream(day, DayTag(), out + col); });
    } else {
      for (int col = 0; col < kTileSide; col += 16) __builtin_prefetch(out + kTileSide + 15 + col, 0, 2);
      steps.read_row(row, [=](int col, Days day) HWY_ATTR { hn::StoreU(day, DayTag(), out + col); });
    }
  }
}

void write_tile_rows(const Round& round, Share tile_rows) {
  const TileMap& map = round.wave.map();
  const bool streams = is_worth_streaming(round.field.own_rows, map.shape());
  for (std::int64_t row = tile_rows.begin; row < tile_rows.end; ++row) {
    for (Tile tile = map.at(row, 0); tile < map.at(row, map.cols()); ++tile) {
      if (round.planes->span(tile).steps < TileSteps<std::uint8_t>::kWallStep) {
        write_tile<std::uint8_t>(round, tile, streams);
      } else {
        write_tile<std::uint16_t>(round, tile, streams);
      }
    }
  }
  if (streams) hwy::FlushStream();
}

}  // namespace gridfront::tomato::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// The days of a field, kept as planes of bits until the field can be written once and in order.
//
// A tile counts steps from its first round: days, or pairs of days where a single wave makes the colour tell
// odd from even. The planes hold each cell's step in Gray code. Only one digit of that changes from a step to
// the next, so one XOR of the unripe tomatoes into that digit's plane records a step:
//
//     after step    0  1  2  3  4  5  6  7        A tomato that ripens on step s is in the first s of these,
//     plane         0  1  0  2  0  1  0  3        which add up to gray(s).
#pragma once

#include "common/buffer.hpp"
#include "tomato/bitwave/folded_tile.hpp"

namespace gridfront::tomato {

class GrayPlanes {
 public:
  static constexpr int kDigits = 16;
  static constexpr int kMostSteps = (1 << kDigits) - 3;  // the last two values mean a wall and never

  // The steps that a tile's planes cover. Only as many planes as that number has digits are initialised.
  struct Span {
    std::int32_t first_day = 0;
    std::uint32_t steps = 0;
  };

  static double bytes_for(const TileMap& map) {
    return static_cast<double>(map.rows() * map.stride()) * kDigits * sizeof(Plane);
  }

  explicit GrayPlanes(const TileMap& map)
      : map_(map), spans_(map.count_with_rim(), {}), planes_(map.rows() * map.stride() * kDigits) {}

  Span& span(Tile tile) { return spans_[tile]; }
  const Span& span(Tile tile) const { return spans_[tile]; }

  // Laid out as a block is.
  Word* plane(Tile tile, int digit) { return planes_[index_of(tile, digit)].data(); }
  const Word* plane(Tile tile, int digit) const { return planes_[index_of(tile, digit)].data(); }

 private:
  using Plane = std::array<Word, kTileSide>;

  // Few tiles need a second byte, so those planes lie apart, where most of them are never touched.
  std::int64_t index_of(Tile tile, int digit) const {
    return (digit / 8 * map_.rows() * map_.stride() + tile - map_.at(0, 0)) * 8 + digit % 8;
  }

  TileMap map_;
  Buffer<Span> spans_;
  Buffer<Plane> planes_;
};

}  // namespace gridfront::tomato

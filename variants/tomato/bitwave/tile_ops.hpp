// How the tomato's tiles keep their cells: apart by the colours of a chessboard.
//
// All of a cell's neighbours have the other colour. So a wave that starts on one colour ripens only one
// colour a day, and needs only half of a window's bits:
//
//     row 0    a B c D e F        colour 0:  a c e      colour 1:  B D F
//     row 1    G h I j K l                   h j l                 G I K
//
// A cell's colour is (row + column) % 2. Its neighbours are the same bit of three rows of the other colour,
// and one bit beside that. A tile's block is its 48 half rows of colour 0, and then those of colour 1.
#pragma once

#include <array>

#include "common/buffer.hpp"
#include "common/tiles/field_target.hpp"
#include "common/tiles/tile_wave.hpp"

namespace gridfront::tomato::bitwave {

inline constexpr int kDaysPerRound = kHalo;
inline constexpr int kColours = 2;

// Bit c stands for colour c. One wave runs from each colour that has sources.
using Colours = unsigned;
inline constexpr Colours kBothColours = 3;
constexpr bool has_wave(Colours sources, int colour) { return (sources >> colour & 1) != 0; }

// One colour of a window's row.
using HalfRow = std::uint32_t;
inline constexpr int kHalfHalo = kHalo / 2;
inline constexpr int kHalfTile = kTileSide / 2;
inline constexpr HalfRow kHalfTileBits = low_bits(kHalfTile) << kHalfHalo;

// One colour of a window, in the order 0, 8, 16 ... 56, 1, 9, 17 ... of its rows. The rows above those of one
// vector are then in the vector before, and only one vector in eight has to be moved across its lanes.
struct alignas(64) HalfWindow {
  std::array<HalfRow, kWindowSide> rows;
};
using Window = std::array<HalfWindow, kColours>;

// A row's place in a HalfWindow, and a place's row.
constexpr int transposed(int row) { return row % 8 * 8 + row / 8; }

// The days of a field, kept as planes of bits until the field can be written once and in order.
//
// A tile counts steps of two days from its first round, and each wave records only its own colour, on even
// days. A cell that ripens on an odd day is a day later than its earliest neighbour, which may lie in the
// halo. The planes hold each cell's step in Gray code. Only one digit of that changes from a step to the
// next, so one XOR of the ripe tomatoes into that digit's plane records a step:
//
//     after step    0  1  2  3  4  5  6  7        A tomato that is ripe from step s of S ends up with
//     plane         0  1  0  2  0  1  0  3        gray(s) ^ gray(S).
class GrayPlanes {
 public:
  static constexpr int kDigits = 15;
  static constexpr int kMostDays = (1 << 16) - 3;  // the last two values of 16 bits mean a wall and never

  // The steps that a tile's planes cover. Only as many planes as that number has digits are initialised.
  struct Span {
    std::int32_t first_day = 0;
    std::uint32_t steps = 0;
  };

  GrayPlanes(const TileMap& map, Colours sources)
      : first_tile_(map.at(0, 0)),
        waves_(sources == kBothColours ? 2 : 1),
        spans_(map.count_with_rim(), {}),
        low_(map.rows() * map.stride() * waves_ * kLowDigits),
        high_(map.rows() * map.stride() * waves_ * (kDigits - kLowDigits)) {}

  Span& span(Tile tile) { return spans_[tile]; }

  HalfWindow& plane(Tile tile, int colour, int digit) {
    const std::int64_t wave = (tile - first_tile_) * waves_ + (colour & (waves_ - 1));
    return digit < kLowDigits ? low_[wave * kLowDigits + digit]
                              : high_[wave * (kDigits - kLowDigits) + digit - kLowDigits];
  }

 private:
  static constexpr int kLowDigits = 8;

  Tile first_tile_;
  int waves_;
  Buffer<Span> spans_;
  Buffer<HalfWindow> low_;
  Buffer<HalfWindow> high_;  // which few tiles need, so that most of it is never touched
};

// What one thread saw in a round.
struct alignas(64) RoundTally {
  int last_day = 0;        // within the round; exact if all own tomatoes are then ripe
  std::int64_t front = 0;  // a lower estimate of how many tomatoes ripened on the round's last day
};

// What all threads share in a round.
struct Round {
  TileWave& wave;  // whose state is the unripe tomatoes
  const Window* tomatoes;
  FieldTarget field;
  GrayPlanes* planes;  // without them, the days go straight into the field

  // No wave starts from a colour that has no sources. So its half of a block is needed only for a field, or
  // by another band.
  bool keeps_both_colours = true;
};

// The SIMD loops.
struct TileOps {
  // Packs one row of tiles, wakes those near a source, and returns the sources' colours.
  Colours (*pack_tile_row)(const Grid& grid, std::int64_t tile_row, TileLayer& unripe, Window* tomatoes,
                           TileSet& woken);

  // The rest are chosen by the sources' colours.
  std::array<RoundTally (*)(const TileShare& share, const Round& round), kBothColours + 1> ripen_tiles;

  // Writes all cells of these tiles, from the planes.
  std::array<void (*)(const Round& round, Share tiles), kBothColours + 1> write_tiles;
};

// For the best instruction set.
const TileOps& tile_ops();

}  // namespace gridfront::tomato::bitwave

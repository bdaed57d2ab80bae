// How the tomato's tiles keep their cells: by the colours of a chessboard, folded in two.
//
// All of a cell's neighbours have the other colour. So a wave that starts on one colour ripens only one
// colour a day, and needs half of a window's bits. Rows k and 63 - k have their cells of a colour at opposite
// bits, and share a word:
//
//     row k         a . a . a .
//                                   word k    a b a b a b      A day is still two shifts and the two words
//     row 63 - k    . b . b . b                                beside it. Word 31 is its own neighbour.
//
// A cell's colour is (row + column) % 2. Words 0 to 7 of a window are its halo, and the other 24 its tile. A
// tile's block is those 24 words of colour 0, and then those of colour 1.
#pragma once

#include <algorithm>
#include <array>

#include "common/buffer.hpp"
#include "common/tiles/field_target.hpp"
#include "common/tiles/tile_map.hpp"
#include "common/tiles/tile_wave.hpp"

namespace gridfront::tomato {

inline constexpr int kColours = 2;
inline constexpr int kFoldedWords = kWindowSide / 2;
inline constexpr int kFoldedTileWords = kTileSide / 2;

using FoldedWindow = std::array<std::array<Word, kFoldedWords>, kColours>;

// Bit c stands for colour c.
using Colours = unsigned;
inline constexpr Colours kBothColours = 3;

// The bits at which a word of a window or of a block holds its upper row.
constexpr Word upper_bits(int word, int colour) { return Word{0x5555555555555555} << ((word + colour) & 1); }

// Turns a word's upper and lower row into its two colours, and those back again.
constexpr void fold(Word& first, Word& second, int word) {
  const Word exchanged = (first ^ second) & upper_bits(word, 1);
  first ^= exchanged;
  second ^= exchanged;
}

// A block that is unfolded in place has its 24 upper rows, and then the lower ones from the bottom up. This
// gives a word's row, and a row's word.
constexpr int row_of_unfolded(int word) {
  return word < kFoldedTileWords ? word : kTileSide + kFoldedTileWords - 1 - word;
}

// One row of a tile, from its two colours' 24 words.
constexpr Word unfolded_row(const Word* colour_0, const Word* colour_1, int row) {
  const int word = std::min(row, kTileSide - 1 - row);
  Word upper = colour_0[word];
  Word lower = colour_1[word];
  fold(upper, lower, word);
  return (row == word ? upper : lower) & kTileBits;
}

// The days of a field, kept as planes of bits until the field can be written once and in order.
//
// A tile counts steps from its first round: days, or pairs of days where a single wave makes the colour tell
// odd from even. The planes hold each cell's step in Gray code. Only one digit of that changes from a step to
// the next, so one XOR of the unripe tomatoes into that digit's plane records a step:
//
//     after step    0  1  2  3  4  5  6  7        A tomato that ripens on step s is in the first s of these,
//     plane         0  1  0  2  0  1  0  3        which add up to gray(s).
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

inline constexpr int kDaysPerRound = kHalo;

// What one thread saw in a round.
struct alignas(64) RoundTally {
  int last_day = 0;              // within the round, of the own tiles that ripened fully in it
  std::int64_t front_words = 0;  // in which something ripened on the round's last day
};

// What all threads share in a round.
struct RipeningRound {
  TileWave& wave;
  const FoldedWindow* tomatoes;  // of each tile's whole window
  Colours sources;               // one wave runs from each colour
  FieldTarget field;
  GrayPlanes* planes;  // without them, the days go straight into the field, and both waves must run
};

// The SIMD loops. The state layer holds the unripe tomatoes, folded.
struct RipeningOps {
  // Whether this processor runs the tiles in vectors of 512 bits.
  bool has_wide_vectors;

  // Packs one row of tiles, wakes those near a source, and returns the sources' colours.
  Colours (*fold_tile_row)(const Grid& grid, std::int64_t tile_row, TileLayer& unripe, FoldedWindow* tomatoes,
                           TileSet& woken);

  // Gives each tile of a row the window that it has in `layer`.
  void (*widen_tile_row)(const TileLayer& layer, std::int64_t tile_row, FoldedWindow* windows);

  RoundTally (*ripen_tiles)(const TileShare& share, const RipeningRound& round);

  // Writes all cells of these rows of tiles, from the planes.
  void (*write_tile_rows)(const RipeningRound& round, Share tile_rows);
};

// For the best instruction set.
const RipeningOps& ripening_ops();

}  // namespace gridfront::tomato

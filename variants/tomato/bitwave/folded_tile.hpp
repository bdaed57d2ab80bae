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

#include "common/tiles/tile_map.hpp"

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

}  // namespace gridfront::tomato

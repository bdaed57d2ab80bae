// A grid as one bit per cell, in upright strips 16 cells wide, inside a rim of at least 16 cells.
//
//     strip 0   strip 1         A row of a strip is one 16-bit word, and a strip's words lie one after
//     word 0    word H          another. So a block of 16 x 16 cells is one 256-bit vector, the cells above
//     word 1    word H + 1      and below it are the same load one word off, and the blocks beside it are
//      ...       ...            H words off.
#pragma once

#include <array>
#include <cstdint>

#include "common/bits/bit_rows.hpp"

namespace gridfront {

using StripRow = std::uint16_t;
inline constexpr int kBlockSide = 16;

struct alignas(32) BlockBits {
  std::array<StripRow, kBlockSide> rows;
};

// A word's index is its place, and a block is known by the place of its first word.
class BitStrips {
 public:
  enum class Background : StripRow { zeros = 0, ones = 0xffff };

  // The cells that are set in `rows` differ from the background.
  BitStrips(const BitRows& rows, Background background, Team& team);

  BitStrips(const BitStrips& other, Team& team);
  BitStrips(BitStrips&&) = default;
  BitStrips& operator=(BitStrips&&) = default;

  Shape shape() const { return shape_; }
  std::int64_t strip_words() const { return strip_words_; }
  std::int64_t size() const { return words_.size(); }
  StripRow* words() { return words_.data(); }
  const StripRow* words() const { return words_.data(); }

  std::int64_t place_of(Point cell) const {
    return (cell.col + kBlockSide) / kBlockSide * strip_words_ + cell.row + kBlockSide;
  }
  Point origin_of(std::int64_t place) const {
    return {place % strip_words_ - kBlockSide, (place / strip_words_ - 1) * kBlockSide};
  }

  // The 64 cells of a row from `first`, which is the first of a strip.
  Word bits_from(Point first) const {
    const StripRow* word = words() + place_of(first);
    Word bits = 0;
    for (int bit = 0; bit < kWordBits; bit += kBlockSide, word += strip_words_) bits |= Word{*word} << bit;
    return bits;
  }

 private:
  Shape shape_;
  std::int64_t strip_words_;
  Buffer<StripRow> words_;
};

}  // namespace gridfront

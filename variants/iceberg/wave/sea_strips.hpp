// The sea as one bit per cell, in upright strips 16 cells wide, inside a rim of sea.
//
//     strip 0   strip 1         A row of a strip is one 16-bit word, and a strip's words lie one after
//     word 0    word H          another. So a block of 16 x 16 cells is one 256-bit vector, the cells above
//     word 1    word H + 1      and below it are the same load one word off, and the blocks beside it are
//      ...       ...            H words off.
#pragma once

#include <cstdint>

#include "common/bits/components.hpp"
#include "common/buffer.hpp"

namespace gridfront::iceberg {

using StripRow = std::uint16_t;
inline constexpr int kBlockSide = 16;

// A block is known by the place of its first word.
class SeaStrips {
 public:
  SeaStrips(const Grid& grid, Team& team);
  SeaStrips(const SeaStrips& other);
  SeaStrips(SeaStrips&&) = default;
  SeaStrips& operator=(SeaStrips&&) = default;

  std::int64_t strip_words() const { return strip_words_; }
  std::int64_t size() const { return words_.size(); }
  StripRow* words() { return words_.data(); }
  const StripRow* words() const { return words_.data(); }

  std::int64_t place_of(Point cell) const {
    return (cell.col / kBlockSide + 1) * strip_words_ + cell.row + kBlockSide;
  }
  Point origin_of(std::int64_t block) const {
    return {block % strip_words_ - kBlockSide, (block / strip_words_ - 1) * kBlockSide};
  }

  // The pieces of ice, and the lakes as their holes.
  Components count_pieces(Team& team) const;

 private:
  Shape shape_;
  std::int64_t strip_words_;
  Buffer<StripRow> words_;
};

}  // namespace gridfront::iceberg

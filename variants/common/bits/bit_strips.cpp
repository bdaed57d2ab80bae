#include "common/bits/bit_strips.hpp"

#include <cstring>

namespace gridfront {
namespace {

constexpr int kQuarters = kWordBits / kBlockSide;  // strips to a word

// An odd number of blocks, or a row of blocks would crowd into a few sets of the cache.
std::int64_t strip_words_for(Shape shape) {
  return ((divide_up(shape.rows, kBlockSide) + 2) | 1) * kBlockSide;
}

Buffer<StripRow> allocate_strips(Shape shape) {
  constexpr int kRimStrips = 1 + kQuarters;  // on the right, room for a word from any strip
  const std::int64_t words = (divide_up(shape.cols, kBlockSide) + kRimStrips) * strip_words_for(shape);
  require_memory(static_cast<double>(words) * sizeof(StripRow),
                 "a bit plane of " + std::to_string(shape.cols) + " columns");
  return Buffer<StripRow>(words);
}

// Turns a word of each of four rows into four rows of each of four strips.
std::array<Word, kQuarters> transposed(std::array<Word, kQuarters> words) {
  const auto swap_parts = [](Word& first, Word& second, int shift, Word low_parts) {
    const Word difference = (first >> shift ^ second) & low_parts;
    first ^= difference << shift;
    second ^= difference;
  };
  swap_parts(words[0], words[1], kBlockSide, 0x0000ffff0000ffff);
  swap_parts(words[2], words[3], kBlockSide, 0x0000ffff0000ffff);
  swap_parts(words[0], words[2], 2 * kBlockSide, 0xffffffff);
  swap_parts(words[1], words[3], 2 * kBlockSide, 0xffffffff);
  return words;
}

// Writes the cells exclusive-ored with `background`. Rows past the last are read from the rim.
void copy_four_rows(const BitRows& rows, std::int64_t first, Word background, BitStrips& strips) {
  std::array<const Word*, kQuarters> in{};
  for (int i = 0; i < kQuarters; ++i) in[i] = rows.row(std::min(first + i, rows.shape().rows));
  StripRow* out = strips.words() + strips.place_of({first, 0});
  const std::int64_t strip_words = strips.strip_words();
  for (std::int64_t word = 0, end = rows.words_per_row(); word < end; ++word) {
    for (Word four_rows : transposed({in[0][word], in[1][word], in[2][word], in[3][word]})) {
      four_rows ^= background;
      std::memcpy(out, &four_rows, sizeof four_rows);
      out += strip_words;
    }
  }
}

}  // namespace

BitStrips::BitStrips(const BitRows& rows, Background background, Team& team)
    : shape_(rows.shape()), strip_words_(strip_words_for(shape_)), words_(allocate_strips(shape_)) {
  // Only the rim is filled: it lies between one strip's last row and the next one's first.
  std::int64_t rim = 0;
  for (std::int64_t col = 0; col < shape_.cols; col += kBlockSide) {
    std::fill(words() + rim, words() + place_of({0, col}), static_cast<StripRow>(background));
    rim = place_of({shape_.rows, col});
  }
  std::fill(words() + rim, words() + size(), static_cast<StripRow>(background));

  const Word background_word = background == Background::ones ? ~Word{0} : 0;
  const auto copy_share = [&](Share fours, std::int64_t /*part*/) {
    for (std::int64_t four = fours.begin; four < fours.end; ++four) {
      copy_four_rows(rows, four * kQuarters, background_word, *this);
    }
  };
  team.split_pass(divide_up(shape_.rows, kQuarters), rows.stride() * 32, copy_share);
}

BitStrips::BitStrips(const BitStrips& other, Team& team)
    : shape_(other.shape_), strip_words_(other.strip_words_), words_(allocate_strips(shape_)) {
  team.split_pass(size(), kBlockSide, [&](Share share, std::int64_t /*part*/) {
    std::copy(other.words() + share.begin, other.words() + share.end, words() + share.begin);
  });
}

}  // namespace gridfront

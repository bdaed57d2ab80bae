#include "common/bits/bit_strips.hpp"

namespace gridfront {
namespace {

// An odd number of blocks, or a row of blocks would crowd into a few sets of the cache.
std::int64_t strip_words_for(Shape shape) {
  return ((divide_up(shape.rows, kBlockSide) + 2) | 1) * kBlockSide;
}

Buffer<StripRow> allocate_strips(Shape shape) {
  constexpr int kRimStrips = 1 + kWordBits / kBlockSide;  // on the right, room for a word from any strip
  const std::int64_t words = (divide_up(shape.cols, kBlockSide) + kRimStrips) * strip_words_for(shape);
  require_memory(static_cast<double>(words) * sizeof(StripRow),
                 "a bit plane of " + std::to_string(shape.cols) + " columns");
  return Buffer<StripRow>(words);
}

}  // namespace

BitStrips::BitStrips(Shape shape, Background background)
    : shape_(shape), strip_words_(strip_words_for(shape)), words_(allocate_strips(shape)) {
  std::fill_n(words(), size(), static_cast<StripRow>(background));
}

BitStrips::BitStrips(const BitRows& rows, Background background, Team& team)
    : BitStrips(rows.shape(), background) {
  team.split_pass(shape_.rows, rows.stride() * 8, [&](Share share, std::int64_t /*part*/) {
    for (std::int64_t row = share.begin; row < share.end; ++row) {
      for (std::int64_t word = 0; word < rows.words_per_row(); ++word) {
        flip({row, word * kWordBits}, rows.row(row)[word]);
      }
    }
  });
}

BitStrips::BitStrips(const BitStrips& other)
    : shape_(other.shape_), strip_words_(other.strip_words_), words_(allocate_strips(shape_)) {
  std::copy_n(other.words(), size(), words());
}

}  // namespace gridfront

#include "iceberg/wave/sea_strips.hpp"

#include "common/bits/bit_rows.hpp"

namespace gridfront::iceberg {
namespace {

constexpr int kStripsPerWord = kWordBits / kBlockSide;
constexpr StripRow kAllSea = 0xffff;

}  // namespace

// An odd number of blocks to a strip, or a row of blocks would crowd into a few sets of the cache.
SeaStrips::SeaStrips(const Grid& grid, Team& team)
    : shape_(grid.shape()),
      strip_words_(((divide_up(shape_.rows, kBlockSide) + 2) | 1) * kBlockSide),
      words_((divide_up(shape_.cols, kWordBits) * kStripsPerWord + 2) * strip_words_, kAllSea) {
  BitRows ice(shape_);
  pack_cells(grid, {.clear = kSea}, team, ice);
  team.split_pass(shape_.rows, ice.stride() * 8, [&](Share rows, std::int64_t /*part*/) {
    for (std::int64_t row = rows.begin; row < rows.end; ++row) {
      StripRow* out = words() + place_of({row, 0});
      for (const Word cells : std::span(ice.row(row), ice.words_per_row())) {
        for (int strip = 0; strip < kStripsPerWord; ++strip, out += strip_words_) {
          *out = static_cast<StripRow>(~cells >> (strip * kBlockSide));
        }
      }
    }
  });
}

SeaStrips::SeaStrips(const SeaStrips& other)
    : shape_(other.shape_), strip_words_(other.strip_words_), words_(other.size()) {
  std::copy_n(other.words(), size(), words());
}

Components SeaStrips::count_pieces(Team& team) const {
  return label_in_shares(team, shape_.rows, shape_.cols / 4 + 1, [&](Share rows) {
    std::vector<Word> ice(divide_up(shape_.cols, kWordBits));
    return label_rows(rows, [&](std::int64_t row) {
      const StripRow* in = words() + place_of({row, 0});
      for (Word& cells : ice) {
        Word sea = 0;
        for (int strip = 0; strip < kStripsPerWord; ++strip, in += strip_words_) {
          sea |= Word{*in} << (strip * kBlockSide);
        }
        cells = ~sea;
      }
      return BitRow{ice};
    });
  });
}

}  // namespace gridfront::iceberg

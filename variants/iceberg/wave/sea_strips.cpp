#include "iceberg/wave/sea_strips.hpp"

namespace gridfront::iceberg {

BitStrips sea_of(const Grid& grid, Team& team) {
  BitRows ice(grid.shape());
  pack_cells(grid, {.clear = kSea}, team, ice);
  return {ice, BitStrips::Background::ones, team};
}

Components count_pieces(const BitStrips& sea, Team& team) {
  const Shape shape = sea.shape();
  return label_in_shares(team, shape.rows, shape.cols / 4 + 1, [&](Share rows) {
    std::vector<Word> ice(divide_up(shape.cols, kWordBits));
    return label_rows(rows, [&](std::int64_t row) {
      for (std::int64_t i = 0; i < std::ssize(ice); ++i) ice[i] = ~sea.bits_from({row, i * kWordBits});
      return BitRow{ice};
    });
  });
}

}  // namespace gridfront::iceberg

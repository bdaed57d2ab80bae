// Iceberg by bit-sliced blocks along the coast.
//
// A smooth coast covers little of a 48-cell tile and moves a cell or two in a round, so `bitwave` mostly
// works on cells that do not change. Here a block is 16 x 16 cells, one vector for each bit plane, and has no
// halo: every year it reads its neighbours' sea afresh (common/bits/bit_strips.hpp).
//
//     asleep (all ice) --the sea reaches a side--> in the list, heights read from the grid --all sea--> gone
//
// The arithmetic and the use of the Euler number are bitwave's. It runs on one thread. The number is counted
// as in S. B. Gray, "Local properties of binary images in two dimensions", IEEE Trans. Computers C-20(5),
// 1971.
#include "iceberg/bitcoast/bitcoast.hpp"

#include "gridfront/registry.hpp"

namespace gridfront::iceberg {

BitRows ice_of(const Grid& grid, Team& team) {
  BitRows ice(grid.shape());
  pack_cells(grid, {.clear = kSea}, team, ice);
  return ice;
}

Components count_pieces(const BitRows& ice, Team& team) {
  const auto words = static_cast<std::size_t>(ice.words_per_row());
  return label_in_shares(team, ice.shape().rows, ice.shape().cols / 4 + 1, [&](Share rows) {
    return label_rows(rows, [&](std::int64_t row) { return BitRow{{ice.row(row), words}}; });
  });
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

namespace {

Result solve(const Problem& problem, const RunContext& context) {
  Team alone;
  return melt_by_blocks(problem.grid(), context, alone);
}

}  // namespace

void add_bitcoast(Registry& registry) {
  registry.add({.kernel = Kernel::iceberg,
                .name = "bitcoast",
                .summary = "SIMD blocks of bit-sliced heights along the coast, a year at a time",
                .solve = solve,
                .scratch_bytes_per_cell = 1.4});
}

}  // namespace gridfront::iceberg

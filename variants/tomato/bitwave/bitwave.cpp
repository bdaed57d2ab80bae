// Tomato by bit-parallel tiles.
//
// With one bit per cell, a day is five logical operations on a row of 64 cells:
//
//     ripe' = (ripe | ripe above | ripe below | ripe << 1 | ripe >> 1) & tomatoes
//
// The grid is cut into tiles (common/tiles/tile_map.hpp). A round loads each tile near the front with a halo
// of 8 cells, runs 8 days on it in vector registers, and stores it. Threads meet once a round. A tile costs
// the same however little of it the front covers, so the method is at its best on wide fronts and at its
// worst in a maze.
//
// Where all sources lie on one colour of a chessboard, half of the bits are enough (folded_tile.hpp). A
// field's days are kept as bits too, and written once at the end (gray_planes.hpp).
//
// The halo is the ghost zone of J. Meng and K. Skadron, "Performance modeling and automatic ghost zone
// optimization for iterative stencil loops on GPUs", ICS 2009.
#include "common/bitwave_family.hpp"
#include "tomato/bitwave/tile_kernels.hpp"
#include "tomato/bitwave/whole_box.hpp"

namespace gridfront::tomato {

void add_bitwave(Registry& registry) {
  const auto solve = [](const Grid& grid, const RunContext& context, Team& team) {
    return *ripen_whole_box(grid, context, team);
  };
  add_bitwave_family(registry, {.kernel = Kernel::tomato,
                                .summary = "SIMD tiles of bits, eight days a round",
                                .solve = solve,
                                .scratch_bytes_per_cell = 0.6,
                                .parameters = {tile_grain_parameter()}});
}

}  // namespace gridfront::tomato

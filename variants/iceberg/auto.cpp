// Iceberg by `bitwave` on all threads, and by `dsu` on a grid only a few cells wide.
#include "common/auto_variant.hpp"
#include "iceberg/wave/melting_tiles.hpp"

namespace gridfront::iceberg {

void add_dsu(Registry& registry);

void add_auto(Registry& registry) {
  const auto solve = [](const Grid& grid, const RunContext& context, Team& team) {
    return melt_by_tiles(whole_grid(grid), context, team);
  };
  add_auto_variant(registry,
                   {.kernel = Kernel::iceberg,
                    .summary = "Tiles, or dsu on a ribbon of a grid",
                    .solve = solve,
                    .scratch_bytes_per_cell = 1.4},
                   add_dsu);
}

}  // namespace gridfront::iceberg

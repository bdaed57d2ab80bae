// Swan by `bitwave` on all threads, and by `frontier` on a grid only a few cells wide.
#include "common/registration.hpp"
#include "swan/bitwave.hpp"

namespace gridfront::swan {

Variant frontier_variant();

void add_auto(Registry& registry) {
  constexpr int kWidestRibbon = 3;
  const auto solve = [](const Grid& grid, const RunContext& context, Team& team) {
    context.note_method("bitwave");
    return solve_by_leaps(grid, context, team);
  };
  const Variant description{.kernel = Kernel::swan,
                            .name = "auto",
                            .summary = "Picks bitwave, or frontier for a very narrow lake",
                            .scratch_bytes_per_cell = 0.5};
  registry.add(auto_variant(description, solve, frontier_variant(), kWidestRibbon));
}

}  // namespace gridfront::swan

#include "tomato/bitwave/whole_box.hpp"

#include <array>

#include "tomato/bitwave/ripening_tiles.hpp"

namespace gridfront::tomato {
namespace {

constexpr std::int64_t kRoundsNearASource = 4;

// In the open, the fronts of many sources widen until they meet, and then dwindle. In corridors they do
// neither for a long time. `fronts` are those of the first rounds, the last of which advanced these `tiles`.
bool are_in_corridors(const std::array<std::int64_t, kRoundsNearASource>& fronts, std::int64_t tiles) {
  constexpr std::int64_t kLeastTiles = 64;  // the fronts of fewer are steady by chance
  constexpr std::int64_t kThinFront = 14;   // words for each tile
  const auto halfway = static_cast<double>(fronts[kRoundsNearASource / 2 - 1]);
  const auto last = static_cast<double>(fronts.back());
  const bool is_steady = last > 0.7 * halfway && last < 1.35 * halfway;
  return is_steady && tiles >= kLeastTiles && fronts.back() < kThinFront * tiles;
}

}  // namespace

std::optional<Result> ripen_whole_box(const Grid& grid, const RunContext& context, Team& team,
                                      TileLimits limits) {
  constexpr std::int64_t kTilesOfARound = 4;  // what its bookkeeping comes to
  RipeningTiles tiles(whole_grid(grid), context, team,
                      context.wants_field() ? affordable_scratch(grid.shape()) : Scratch::least);
  // Every front is thin at first, so it has about as long again as packing took. Dense sources leave no front
  // to count, since they fill their tiles within a round.
  const TileMap& map = tiles.wave().map();
  std::int64_t advanced =
      -map.rows() * map.cols() - 16 * kTilesOfARound - kRoundsNearASource * std::ssize(tiles.wave().active());
  std::int64_t all_fronts = 0;
  std::array<std::int64_t, kRoundsNearASource> first_fronts{};
  for (std::int64_t round = 1; tiles.is_moving(); ++round) {
    if (limits.least_front * static_cast<double>(advanced) > static_cast<double>(all_fronts))
      return std::nullopt;
    const std::int64_t active = std::ssize(tiles.wave().active());
    context.tally("tile rounds", active);
    const std::int64_t front = tiles.advance();
    advanced += active + kTilesOfARound;
    all_fronts += front;
    if (round > kRoundsNearASource || !limits.minds_corridors) continue;
    first_fronts[round - 1] = front;
    if (round == kRoundsNearASource && are_in_corridors(first_fronts, active)) return std::nullopt;
  }
  return Result{tiles.finish()};
}

}  // namespace gridfront::tomato

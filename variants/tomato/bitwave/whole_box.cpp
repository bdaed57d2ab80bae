#include "tomato/bitwave/whole_box.hpp"

#include "tomato/bitwave/ripening_tiles.hpp"

namespace gridfront::tomato {

std::optional<Result> ripen_whole_box(const Grid& grid, const RunContext& context, Team& team,
                                      double least_front) {
  constexpr std::int64_t kTilesOfARound = 4;  // what its bookkeeping comes to
  RipeningTiles tiles(whole_grid(grid), context, team,
                      context.wants_field() ? affordable_scratch(grid.shape()) : Scratch::least);
  constexpr std::int64_t kRoundsNearASource = 4;
  // Every front is thin at first, so it has about as long again as packing took. Dense sources leave no front
  // to count, since they fill their tiles within a round.
  const TileMap& map = tiles.wave().map();
  std::int64_t advanced =
      -map.rows() * map.cols() - 16 * kTilesOfARound - kRoundsNearASource * std::ssize(tiles.wave().active());
  std::int64_t front = 0;
  while (tiles.is_moving()) {
    if (least_front * static_cast<double>(advanced) > static_cast<double>(front)) return std::nullopt;
    advanced += std::ssize(tiles.wave().active()) + kTilesOfARound;
    context.tally("tile rounds", std::ssize(tiles.wave().active()));
    front += tiles.advance();
  }
  return Result{tiles.finish()};
}

}  // namespace gridfront::tomato

#include "tomato/auto/switching.hpp"

#include "tomato/bitwave/ripening_tiles.hpp"

namespace gridfront::tomato {
namespace {

// What the two methods cost, in units of one window: a cell of the queue's front, for one hop. Recording
// a field slows both alike.
struct Costs {
  double tile;
  double round;
  double switch_per_tile;
  std::int64_t grain;
};

// Adds up what the method in use has lately lost to the other. Switching once that exceeds the cost of a
// switch bounds the waste, however the front behaves: the rule for renting or buying skis.
class Regret {
 public:
  Regret(const Costs& costs, const TileMap& map, const Team& team)
      : costs_(costs),
        team_(team),
        limit_(costs.switch_per_tile * static_cast<double>(kTilesOfASwitch + map.rows() * map.cols())) {}

  double cost_of_round(std::int64_t tiles) const {
    const auto threads = static_cast<double>(team_.parts_for(tiles, costs_.grain));
    return costs_.round + costs_.tile * static_cast<double>(tiles) / threads;
  }

  void add(double spent, double alternative) { lost_ = std::max(0.0, lost_ + spent - alternative); }
  bool calls_for_a_switch() const { return lost_ >= limit_; }

 private:
  static constexpr std::int64_t kTilesOfASwitch = 16;  // its fixed part

  const Costs& costs_;
  const Team& team_;
  double limit_;
  double lost_ = 0;
};

// Returns whether the front is still moving.
bool run_while_it_pays(RipeningTiles& tiles, Regret regret) {
  while (tiles.is_moving()) {
    const double spent = regret.cost_of_round(std::ssize(tiles.wave().active()));
    const auto front_cells = static_cast<double>(tiles.advance());
    regret.add(spent, front_cells * kDaysPerRound / kDaysPerHop);
    if (regret.calls_for_a_switch()) break;
  }
  return tiles.is_moving();
}

// About how many tiles a round would advance: those under the front, and half as many again beside them.
std::int64_t tiles_to_advance(const ThinFront& thin, const TileMap& map, TileSet& scratch) {
  thin.for_each_front_cell(
      [&](Point cell) { scratch.insert(map.at(cell.row / kTileSide, cell.col / kTileSide), kCentreTile); });
  std::int64_t under_front = 0;
  scratch.drain([&](Tile /*tile*/) { ++under_front; });
  return under_front * 3 / 2;
}

bool run_while_it_pays(ThinFront& thin, Regret regret, std::int64_t max_size) {
  constexpr std::int64_t kHopsBetweenLooks = 12;  // a look costs about as much as half a hop
  constexpr std::int64_t kWindowsBetweenLooks = 128;
  const TileMap map(thin.shape());
  TileSet scratch(map);
  while (thin.is_moving()) {
    const std::int64_t first_day = thin.calendar().today;
    const std::int64_t windows =
        thin.advance(kWindowsBetweenLooks + kHopsBetweenLooks * thin.size(), max_size);
    if (thin.size() > max_size) break;
    const double rounds = static_cast<double>(thin.calendar().today - first_day) / kDaysPerRound;
    regret.add(static_cast<double>(windows),
               rounds * regret.cost_of_round(tiles_to_advance(thin, map, scratch)));
    if (regret.calls_for_a_switch()) break;
  }
  return thin.is_moving();
}

}  // namespace

std::vector<Parameter> switching_parameters() {
  return {
      {"tile_cost", 4, 0, 1e9, false, "Advancing a tile by a round, in hops of one cell of a queue"},
      {"round_cost", 12, 0, 1e9, false, "A round's bookkeeping and idle lanes, in the same unit"},
      {"switch_cost", 5, 0, 1e9, false, "Changing between tiles and queue, for each tile, in the same unit"},
      {"small_queue", 1 << 15, 1, 1e15, true, "A queue of so many cells takes too little memory to matter"}};
}

Result ripen_switching(const Grid& grid, const RunContext& context, Team& team, Method first) {
  const Costs costs{context.parameter("tile_cost"), context.parameter("round_cost"),
                    context.parameter("switch_cost"), tile_grain(context)};
  const auto small_queue = static_cast<std::int64_t>(context.parameter("small_queue"));
  constexpr std::int64_t kCellsPerQueuedSource = 512;  // any denser, and the fronts are wide from the start
  constexpr std::int64_t kCellsPerQueuedCell = 2048;   // leaves room for a hop that multiplies the front
  const std::int64_t max_size = std::max(small_queue, grid.size() / kCellsPerQueuedCell);
  // Lone sources multiply the most, by up to 28, so they get only a part of that room.
  const std::int64_t max_sources = 1 + std::min(max_size / 4, grid.size() / kCellsPerQueuedSource);
  const Regret no_regret(costs, TileMap(grid.shape()), team);
  std::optional<ThinFront> thin;
  std::optional<RipeningTiles> tiles;
  if (first == Method::queue) thin = ThinFront::from_grid(grid, max_sources, context, team);
  if (!thin) tiles.emplace(whole_grid(grid), context, team, Scratch::least);
  for (;; context.tally("switches")) {
    context.note_method(tiles ? "bitwave" : "bitqueue");
    if (tiles) {
      while (!thin) {
        if (!run_while_it_pays(*tiles, no_regret)) return {tiles->finish()};
        thin = tiles->to_thin_front(max_size);
      }
      tiles.reset();
    } else {
      if (!run_while_it_pays(*thin, no_regret, max_size)) return {thin->answer()};
      tiles.emplace(*thin, context, team);
      thin->give_back_pages();
      thin.reset();
    }
  }
}

}  // namespace gridfront::tomato

// Iceberg without simulating its years: the closed form is swept over tiles, and saddles give the split.
//
// A neighbour that melts in year a takes one from a cell in each later year. So with the neighbours' years in
// order, a <= b <= c <= d, a cell of height h melts in year
//
//     min(h + a, (h + a + b) / 2, (h + a + b + c) / 3, (h + a + b + c + d) / 4), rounded up.
//
// The rule is monotone and looks only at earlier neighbours. So years that start too high and are lowered by
// it, in any order, end at the field, and the work does not grow with the height. A good order follows the
// sea:
//
//     asleep --an edge arrives--> queued by year --16 at a time--> swept --all before `now`--> finished
//                                      ^                             |
//                                      +---- its edges that fell ----+
//
// A tile is 16 x 16 cells, and each lane of a vector sweeps a tile of its own, so the lanes never wait for
// each other. No year before the earliest in the queue, `now`, can fall any more. Threads own stripes of
// tiles, and send each other edges between rounds. The split follows from the few cells at which the ice
// changes its shape (split_finder.hpp).
//
// It resembles the block form of the fast iterative method for eikonal equations: W.-K. Jeong and R. T.
// Whitaker, "A fast iterative method for eikonal equations", SIAM J. Sci. Comput., 2008.
#include "iceberg/tilesweep/tilesweep.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <new>

#include "common/registration.hpp"
#include "common/size_limits.hpp"
#include "iceberg/bitcoast/bitcoast.hpp"
#include "iceberg/tilesweep/split_finder.hpp"
#include "iceberg/tilesweep/sweeper.hpp"
#include "system/machine.hpp"

namespace gridfront::iceberg::tilesweep {
namespace {

std::int64_t tiles_in(Shape shape) { return divide_up(shape.rows, kSide) * divide_up(shape.cols, kSide); }

// A small grid's scratch is not worth it.
constexpr std::int64_t kMostUnrationedTiles = 2048;
bool is_rationed(Shape shape) { return tiles_in(shape) > kMostUnrationedTiles; }

// Most ice needs under 4 bytes a cell. A strip or a crowd of lakes needs more, and would be very slow year by
// year, so only a huge grid or a lack of memory holds the arena back.
Allowance allowance_for(Shape shape, double bytes_per_cell) {
  constexpr double kUsualScratch = 4;
  constexpr double kHeadroom = 1.25;
  constexpr double kArenasShare = 0.92;  // the lists outside it take the rest
  const auto cells =
      static_cast<double>(is_rationed(shape) ? shape.cells() : kMostUnrationedTiles * kSide * kSide);
  double most = bytes_per_cell * cells;
  const double first = std::min(most, kUsualScratch * cells);
  if (shape.cells() >= kHugeGrid || !fits_in_memory(kHeadroom * first)) {
    most = std::min(most, kLeastSweepScratch * static_cast<double>(shape.cells()));
  }
  return {std::llround(kArenasShare * std::min(first, most)), std::llround(kArenasShare * most)};
}

// Every owner gets several stripes across the grid, unless they would be all border.
Stripes stripes_for(Shape shape, const RunContext& context, const Team& team) {
  constexpr std::int64_t kTilesPerOwner = 256;
  constexpr std::int64_t kNarrowest = 8;
  const std::int64_t owners = team.parts_for(tiles_in(shape), kTilesPerOwner);
  const std::int64_t to_share_out = std::max(shape.rows, shape.cols) / kSide / (2 * owners);
  return {owners, std::min(static_cast<std::int64_t>(context.parameter("stripe")),
                           std::max(to_share_out, kNarrowest))};
}

class SweptIce {
 public:
  SweptIce(const Grid& grid, const RunContext& context, Team& team)
      : context_(context),
        team_(team),
        stripes_(stripes_for(grid.shape(), context, team)),
        arena_(allowance_for(grid.shape(), context.parameter("scratch"))),
        ice_(grid, context, stripes_, arena_, team),
        longest_round_(static_cast<Year>(context.parameter("round")) * ice_.pace) {}

  Answer solve() {
    if (!ice_.wants_field() && ice_.pieces.count != 1)
      return ice_.pieces.count > 1 ? Answer(0) : std::nullopt;
    context_.phase("spreading");
    for (std::int64_t owner = 0; owner < stripes_.owners; ++owner)
      sweepers_.emplace_back(ice_, arena_, owner);
    on_each_sweeper([](Sweeper& sweeper) { sweeper.wake_coast(); });
    Answer answer;
    if (ice_.wants_field()) {
      while (run_round(longest_round_)) {
      }
    } else {
      SplitFinder finder(ice_, arena_);
      answer = first_split(finder);
      context_.tally("shore steps", finder.shore_steps());
    }
    for (const Sweeper& sweeper : sweepers_) {
      context_.count(0, sweeper.visits() * kSide * kSide);
      context_.tally("tile visits", sweeper.visits());
      context_.tally("tile sweeps", sweeper.sweeps());
    }
    return answer;
  }

 private:
  template <class Step>
  void on_each_sweeper(const Step& step) {
    team_.for_each(stripes_.owners, [&](std::int64_t owner) { step(sweepers_[owner]); });
  }

  Year least(Year (Sweeper::*year)() const) const {
    Year result = kNever;
    for (const Sweeper& sweeper : sweepers_) result = std::min(result, (sweeper.*year)());
    return result;
  }

  // Returns whether another is needed. The last one only finishes tiles.
  bool run_round(Year length) {
    round_.length = length;
    on_each_sweeper([&](Sweeper& sweeper) { sweeper.run(round_); });
    if (round_.now == kNever) return false;
    const std::int64_t owners = stripes_.owners;
    team_.for_each(owners, [&](std::int64_t owner) {
      sweepers_[owner].collect_edges(sweepers_[(owner + owners - 1) % owners],
                                     sweepers_[(owner + 1) % owners]);
    });
    const Year now = std::max(round_.now, least(&Sweeper::earliest_due));
    context_.count(now == kNever ? 0 : now - round_.now, 0);
    context_.tally("rounds");
    round_.now = now;
    return true;
  }

  // Tiles list their critical cells as they finish. Rough ice splits long before any does, so the first
  // rounds are short, and the live tiles are asked a few times too.
  Answer first_split(SplitFinder& finder) {
    constexpr Year kEarlyInHeights = 8;
    constexpr Year kGrowth = 3;
    std::vector<CriticalCells*> lists;
    for (Sweeper& sweeper : sweepers_) lists.push_back(&sweeper.critical_cells());
    for (bool goes_on = true; goes_on;) {
      round_.keeps_years = finder.has_lakes();
      goes_on =
          run_round(round_.now < longest_round_ ? std::min(round_.now + 2, longest_round_) : longest_round_);
      if (round_.now <= kEarlyInHeights * ice_.pace && round_.now >= kGrowth * round_.unlisted - 1) {
        on_each_sweeper([&](Sweeper& sweeper) { sweeper.list_critical({round_.unlisted, round_.now}); });
        round_.unlisted = round_.now;
      }
      const Year listed_before = std::max(round_.unlisted, least(&Sweeper::first_live_year));
      context_.phase("labelling");
      if (const Answer split = finder.look_before(listed_before, lists)) return split;
      context_.phase("spreading");
    }
    return std::nullopt;
  }

  const RunContext& context_;
  Team& team_;
  Stripes stripes_;
  Arena arena_;
  TiledIce ice_;
  Year longest_round_;
  std::deque<Sweeper> sweepers_;
  SweepRound round_;
};

}  // namespace
}  // namespace gridfront::iceberg::tilesweep

namespace gridfront::iceberg {

std::vector<Parameter> sweep_parameters() {
  return {{"round", 8, 1, tilesweep::kLongestRound, true,
           "The cells that a coast moves between meetings of the threads"},
          {"stripe", 64, 2, 4096, true, "The greatest width of a thread's stripes, in tiles"},
          {"scratch", 64, 0, 64, false, "The bytes a cell beyond which the sweep hands over to bitcoast"}};
}

bool is_too_narrow_to_sweep(Shape shape) {
  const bool is_upright_and_fills_its_tiles = shape.cols < shape.rows && shape.cols % tilesweep::kSide == 0;
  return tilesweep::is_rationed(shape) && std::min(shape.rows, shape.cols) < 3 * tilesweep::kSide &&
         !is_upright_and_fills_its_tiles;
}

Result melt_by_sweeps(const Grid& grid, const RunContext& context, Team& team) {
  require_sides_fit(grid.shape());
  try {
    context.note_method("tilesweep");
    context.phase("packing");
    context.count(0, grid.size());
    return {tilesweep::SweptIce(grid, context, team).solve()};
  } catch (const std::bad_alloc&) {
    context.note_method("bitcoast");
    return melt_by_blocks(grid, context, team);
  }
}

void add_tilesweep(Registry& registry) {
  const Variant variant{.kernel = Kernel::iceberg,
                        .name = "tilesweep",
                        .summary = "Sweeps the closed form over tiles; saddles give the split",
                        .scratch_bytes_per_cell = kLeastSweepScratch,
                        .parameters = sweep_parameters()};
  add_on_each_runtime(registry, variant, melt_by_sweeps);
}

}  // namespace gridfront::iceberg

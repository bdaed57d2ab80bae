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
// each other. No year before the earliest in the queue, `now`, can fall any more. Threads own patches of
// tiles, MPI ranks own bands, and they send each other edges between rounds. The split follows from the few
// cells at which the ice changes its shape (split_finder.hpp).
//
// It resembles the block form of the fast iterative method for eikonal equations: W.-K. Jeong and R. T.
// Whitaker, "A fast iterative method for eikonal equations", SIAM J. Sci. Comput., 2008.
#include "iceberg/tilesweep/tilesweep.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <new>
#include <numeric>

#include "common/registration.hpp"
#include "common/size_limits.hpp"
#include "iceberg/bitcoast/bitcoast.hpp"
#include "iceberg/tilesweep/split_finder.hpp"
#include "iceberg/tilesweep/sweeper.hpp"

namespace gridfront::iceberg::tilesweep {
namespace {

std::int64_t tiles_in(Shape shape) { return divide_up(shape.rows, kSide) * divide_up(shape.cols, kSide); }

// A strip or a crowd of lakes needs more than the least, and would be very slow year by year. So only a huge
// grid or a lack of memory holds the arena back.
Allowance allowance_for(Shape shape, double bytes_per_cell) {
  constexpr double kArenasShare = 0.92;           // the lists outside it take the rest
  constexpr std::int64_t kFewestCells = 1 << 19;  // a smaller grid's scratch is not worth rationing
  const double cells = kArenasShare * static_cast<double>(std::max(shape.cells(), kFewestCells));
  const double least = std::min(bytes_per_cell, kLeastSweepScratch);
  return {std::llround(least * cells),
          std::llround((shape.cells() < kHugeGrid ? bytes_per_cell : least) * cells)};
}

// Small patches share out a coast more evenly, but each border delays the news.
Patches patches_for(Shape shape, const Team& team) {
  constexpr std::int64_t kTilesPerOwner = 256;
  constexpr std::int64_t kSmallest = 4;
  Patches patches{.owners = team.parts_for(tiles_in(shape), kTilesPerOwner)};
  patches.side = std::max(std::max(shape.rows, shape.cols) / kSide / (4 * patches.owners), kSmallest);
  patches.skip = std::max<std::int64_t>(1, patches.owners * 3 / 10);
  while (std::gcd(patches.skip, patches.owners) > 1) ++patches.skip;
  return patches;
}

struct OutOfScratch {};

// Where `step` finds no memory in any band, all of them throw OutOfScratch.
template <class Step>
void all_or_none(OtherBands& others, const Step& step) {
  bool has_failed = false;
  try {
    step();
  } catch (const std::bad_alloc&) {
    has_failed = true;
  }
  if (others.any(has_failed)) throw OutOfScratch();
}

class SweptIce {
 public:
  SweptIce(const Band& band, const RunContext& context, Team& team, SweepSettings settings)
      : band_(band),
        context_(context),
        team_(team),
        settings_(settings),
        arena_(allowance_for(band.grid.shape(), settings.scratch)),
        ice_(band, context, patches_for(band.grid.shape(), team), arena_, team),
        sweepers_(ice_.patches.owners),
        reports_(ice_.patches.owners) {}

  Answer solve() {
    if (!ice_.wants_field() && ice_.pieces.count != 1)
      return ice_.pieces.count > 1 ? Answer(0) : std::nullopt;
    context_.phase("spreading");
    ice_.highest = static_cast<Year>(band_.others.max_of(ice_.highest));
    ice_.pace = static_cast<Year>(band_.others.max_of(ice_.pace));
    for_each_owner([&](std::int64_t owner) {
      sweepers_[owner] = std::make_unique<Sweeper>(ice_, arena_, owner);
      sweepers_[owner]->wake_coast();
    });
    Answer answer;
    if (ice_.wants_field()) {
      while (run_round(longest_round())) {
      }
    } else {
      all_or_none(band_.others, [&] { answer = first_split(); });
    }
    for (const auto& sweeper : sweepers_) {
      context_.count(0, sweeper->visits() * kSide * kSide);
      context_.tally("tile visits", sweeper->visits());
      context_.tally("tile sweeps", sweeper->sweeps());
    }
    context_.tally("rounds", round_.number);
    return answer;
  }

 private:
  Year longest_round() const { return static_cast<Year>(settings_.round) * ice_.pace; }

  template <class Step>
  void for_each_owner(const Step& step) {
    all_or_none(band_.others, [&] { team_.for_each(ice_.patches.owners, step); });
  }

  Year least(Year RoundReport::*year) const { return (*std::ranges::min_element(reports_, {}, year)).*year; }

  // Edges that are still on their way hold `now` back. They seldom change much, so a round counts from the
  // first tile in a queue.
  Year horizon_after(Year length) const {
    if (round_.now == kNever) return kNever;
    const Year start = queued_ == kNever ? round_.now : std::max(queued_, round_.now);
    return std::min(start + length, round_.now + kLongestRound * ice_.pace);
  }

  // Visits the tiles that are due within `length` years. Returns whether another round is needed; the last
  // one only finishes tiles.
  bool run_round(Year length) {
    round_.horizon = horizon_after(length);
    const Borders<SentEdge> from_bands = band_.has_neighbours() ? exchange_edges() : Borders<SentEdge>{};
    for_each_owner([&](std::int64_t owner) {
      Sweeper& sweeper = *sweepers_[owner];
      for (int side = 0; side < kSides; ++side) {
        sweeper.collect(sweepers_[ice_.patches.beyond(owner, side)]->sent_before(round_).to_threads[side ^ 1],
                        round_);
      }
      for (const std::vector<SentEdge>& edges : from_bands) sweeper.collect(edges, round_);
      reports_[owner] = sweeper.run(round_);
    });
    if (round_.now == kNever) return false;
    std::array<std::int64_t, 2> negated{-least(&RoundReport::queued), -least(&RoundReport::sent)};
    band_.others.max(negated);
    queued_ = static_cast<Year>(-negated[0]);
    const Year now = std::max(round_.now, std::min(queued_, static_cast<Year>(-negated[1])));
    context_.count(now == kNever ? 0 : now - round_.now, 0);
    round_.now = now;
    ++round_.number;
    return true;
  }

  // Returns the edges that the bands above and below sent in the last round.
  Borders<SentEdge> exchange_edges() {
    Borders<SentEdge> sent;
    for (const auto& sweeper : sweepers_) {
      for (const int side : {kTop, kBottom})
        std::ranges::copy(sweeper->sent_before(round_).to_bands[side], std::back_inserter(sent[side]));
    }
    Borders<std::size_t> sizes{{{0}, {0}}};
    band_.others.exchange({{{sent[kTop].size()}, {sent[kBottom].size()}}}, sizes);
    Borders<SentEdge> received;
    for (const int side : {kTop, kBottom}) received[side].resize(sizes[side].front());
    band_.others.exchange(sent, received);
    for (SentEdge& edge : received[kTop]) edge.to.row = ice_.own_tile_rows().begin;
    for (SentEdge& edge : received[kBottom]) edge.to.row = ice_.own_tile_rows().end - 1;
    return received;
  }

  // Tiles list their critical cells as they finish. Rough ice splits long before any does, so the first
  // rounds are short, and the live tiles are asked a few times too.
  Answer first_split() {
    constexpr Year kEarlyInHeights = 8;
    constexpr Year kGrowth = 3;
    SplitFinder finder(ice_, arena_);
    std::vector<CriticalCells*> lists;
    for (const auto& sweeper : sweepers_) lists.push_back(&sweeper->critical_cells());
    Answer split;
    for (bool goes_on = true; goes_on && !split;) {
      round_.keeps_years = finder.has_lakes();
      goes_on = run_round(round_.now < longest_round() ? std::min(round_.now + 2, longest_round())
                                                       : longest_round());
      if (round_.now <= kEarlyInHeights * ice_.pace && round_.now >= kGrowth * round_.unlisted - 1) {
        for_each_owner([&](std::int64_t owner) {
          sweepers_[owner]->list_critical({round_.unlisted, round_.now});
        });
        round_.unlisted = round_.now;
      }
      if (std::ranges::all_of(lists, [](const CriticalCells* cells) { return cells->empty(); })) continue;
      context_.phase("labelling");
      split = finder.look_before(std::max(round_.unlisted, least(&RoundReport::unlisted)), lists);
      context_.phase("spreading");
    }
    context_.tally("shore steps", finder.shore_steps());
    return split;
  }

  const Band& band_;
  const RunContext& context_;
  Team& team_;
  SweepSettings settings_;
  Arena arena_;
  TiledIce ice_;
  std::vector<std::unique_ptr<Sweeper>> sweepers_;
  std::vector<RoundReport> reports_;
  SweepRound round_;
  Year queued_ = 0;  // no tile in any queue is due earlier
};

}  // namespace
}  // namespace gridfront::iceberg::tilesweep

namespace gridfront::iceberg {

Parameter scratch_parameter() {
  return {"scratch", SweepSettings{}.scratch,
          0,         64,
          false,     "The most working memory, in bytes per cell; past it, slower bitcoast takes over"};
}

Result melt_by_sweeps(const Band& band, const RunContext& context, Team& team, SweepSettings settings) {
  require_sides_fit(band.grid.shape());
  context.note_method("tilesweep");
  context.phase("packing");
  context.count(0, band.grid.size());
  try {
    std::optional<tilesweep::SweptIce> ice;
    tilesweep::all_or_none(band.others, [&] { ice.emplace(band, context, team, settings); });
    return {ice->solve()};
  } catch (const tilesweep::OutOfScratch&) {
    context.note_method("bitcoast");
    return *melt_by_blocks(band, context, team);
  }
}

void add_tilesweep(Registry& registry) {
  const auto solve = [](const Grid& grid, const RunContext& context, Team& team) {
    return melt_by_sweeps(whole_grid(grid), context, team,
                          {std::llround(context.parameter("round")), context.parameter("scratch")});
  };
  const Parameter round{"round", SweepSettings{}.round,
                        1,       tilesweep::kLongestRound,
                        true,    "How many cells the coast retreats before the threads meet again"};
  const Variant variant{
      .kernel = Kernel::iceberg,
      .name = "tilesweep",
      .summary = "Works out each cell's year from its neighbours', without simulating years",
      .scratch_bytes_per_cell = kLeastSweepScratch,
      .parameters = {round, scratch_parameter()}};
  add_on_each_runtime(registry, variant, solve);
}

}  // namespace gridfront::iceberg

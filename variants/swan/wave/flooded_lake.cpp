#include "swan/wave/flooded_lake.hpp"

#include "swan/wave/distance.hpp"
#include "swan/wave/flood.hpp"
#include "swan/wave/leap.hpp"

namespace gridfront::swan {
namespace {

class FloodedLake final : public Lake {
 public:
  FloodedLake(BitRows water, Point swan, Point other_swan, const RunContext& context, Team& team)
      : context_(context),
        team_(team),
        water_(std::move(water)),
        later_(water_.shape()),
        floods_{Flood(water_.shape(), swan, other_swan), Flood(water_.shape(), other_swan, swan)} {}

  bool joins_after(std::int64_t days) override {
    if (days == 0) return floods_meet(water_);
    leap(
        water_, days, [](std::int64_t /*row*/) { return nullptr; }, team_, later_);
    const bool joined = floods_meet(later_);
    if (!joined) std::swap(water_, later_);
    context_.count(joined ? 0 : days, water_.shape().cells());
    return joined;
  }

 private:
  // The floods take turns, so a failure costs about twice the smaller of the two waters, and is kept.
  bool floods_meet(const BitRows& water) {
    constexpr int kWordsPerTurn = 64;
    for (Flood& flood : floods_) flood.resume();
    Flood::Progress progress = Flood::Progress::spreading;
    for (int turn = 0; progress == Flood::Progress::spreading; turn = 1 - turn) {
      progress = floods_[turn].spread(water, floods_[1 - turn], kWordsPerTurn);
    }
    const bool met = progress == Flood::Progress::met_the_other;
    for (Flood& flood : floods_) met ? flood.undo() : flood.keep();
    return met;
  }

  const RunContext& context_;
  Team& team_;
  BitRows water_;
  BitRows later_;
  std::array<Flood, 2> floods_;
};

}  // namespace

Result solve_by_leaps(const Grid& grid, const RunContext& context, Team& team) {
  context.count(0, grid.size());
  if (context.wants_field()) {
    write_distances(grid, context.field, team);
    return {};
  }
  BitRows water(grid.shape());
  const std::vector<Point> swans = *pack_even_cells(grid, kSwan, 2, team, water);
  FloodedLake lake(std::move(water), swans[0], swans[1], context, team);
  return {first_day_joined(lake, swans[0], swans[1])};
}

}  // namespace gridfront::swan

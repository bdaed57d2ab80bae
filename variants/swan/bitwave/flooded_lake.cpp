#include "swan/bitwave/flooded_lake.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "common/bits/distance.hpp"
#include "common/bits/leap.hpp"
#include "common/bits/side_limit.hpp"
#include "swan/bitwave/flood.hpp"

namespace gridfront::swan {
namespace {

// Labelling costs little for each word but much for each run. Judges from a few rows.
bool has_few_runs(const BitRows& water) {
  constexpr std::int64_t kSampledRows = 16;
  std::int64_t runs = 0;
  for (std::int64_t sample = 0; sample < kSampledRows; ++sample) {
    const Word* row = water.row(water.shape().rows * sample / kSampledRows);
    for (std::int64_t word = 0; word < water.words_per_row(); ++word) {
      runs += std::popcount(row[word] & ~(row[word] << 1 | row[word - 1] >> (kWordBits - 1)));
    }
  }
  return 2 * runs < kSampledRows * water.words_per_row();
}

class FloodedLake {
 public:
  FloodedLake(BitRows water, const Swans& swans, const RunContext& context, Team& team)
      : context_(context),
        team_(team),
        swans_(swans),
        water_(std::move(water)),
        later_(water_.shape()),
        flood_threads_(std::min<std::int64_t>(2, team.max_parts())) {
    // On this thread: another would allocate from an arena of its own, and add to the peak.
    for (const int i : {0, 1}) floods_[i].emplace(water_.shape(), swans[i], swans[1 - i]);
  }

  bool joins_after(std::int64_t days) {
    if (days == 0) return joins_swans(water_);
    context_.phase("spreading");
    leap(water_, days, team_, later_);
    const bool joined = joins_swans(later_);
    if (!joined) std::swap(water_, later_);
    context_.count(joined ? 0 : days, water_.shape().cells());
    return joined;
  }

 private:
  template <class Step>
  void on_each_flood(const Step& step) {
    team_.for_each(flood_threads_, [&](std::int64_t part) {
      for (std::int64_t i = part; i < 2; i += flood_threads_) step(static_cast<int>(i));
    });
  }

  // Nothing where labelling the whole lake is the better way: where both waters turn out large and plain, or
  // the floods' lists would outgrow their bitmaps. The floods keep pace with each other, so a failure costs
  // about twice the smaller of the two waters.
  std::optional<bool> floods_meet(const BitRows& water) {
    constexpr std::int64_t kShortestTurn = 64;  // in words
    constexpr std::int64_t kLongestTurn = 1024;
    constexpr std::int64_t kWordsLabelledPerWordFlooded = 128;
    constexpr std::int64_t kHarmlessChanges = 1 << 18;
    const std::int64_t words = water.shape().rows * water.words_per_row();
    const std::int64_t most_changes = std::max(kHarmlessChanges, words / 4);
    bool may_label = true;
    for (std::int64_t flooded = 0;;) {
      const std::int64_t turn = std::clamp(flooded / 4, kShortestTurn, kLongestTurn);
      std::array<Flood::Progress, 2> progress{};
      on_each_flood([&](int i) {
        if (flooded == 0) floods_[i]->resume();
        progress[i] = floods_[i]->spread(water, *floods_[1 - i], turn);
      });
      for (const Flood::Progress end : progress) {
        if (end != Flood::Progress::spreading) return end == Flood::Progress::met_the_other;
      }
      flooded += turn;
      if (floods_[0]->words_changed() + floods_[1]->words_changed() > most_changes) return std::nullopt;
      if (flooded * kWordsLabelledPerWordFlooded < words || !std::exchange(may_label, false)) continue;
      if (has_few_runs(water)) return std::nullopt;
    }
  }

  // What the floods reached is kept after a failure, for the next attempt to start from.
  bool joins_swans(const BitRows& water) {
    context_.phase("flooding");
    std::optional<bool> joined = floods_meet(water);
    if (!joined) {
      context_.phase("labelling");
      joined = label_water(water, swans_, team_).joins_marks();
      context_.phase("flooding");
    }
    on_each_flood([&](int i) { *joined ? floods_[i]->undo() : floods_[i]->keep(); });
    return *joined;
  }

  const RunContext& context_;
  Team& team_;
  Swans swans_;
  BitRows water_;
  BitRows later_;
  std::int64_t flood_threads_;
  std::array<std::optional<Flood>, 2> floods_;
};

constexpr Packing kWaterAndSwans{.clear = kIce, .listed = kSwan};

}  // namespace

std::vector<Point> pack_water(const Grid& grid, Team& team, BitRows& water) {
  return *pack_cells(grid, kWaterAndSwans, team, water);
}

Components label_water(const BitRows& water, const Swans& swans, Team& team) {
  const auto words = static_cast<std::size_t>(water.words_per_row());
  const RowSource source = [&](std::int64_t row) { return BitRow{{water.row(row), words}}; };
  return label_in_shares(team, water.shape().rows, water.stride() * 8,
                         [&](Share rows) { return label_rows(rows, source, swans); });
}

Result solve_by_leaps(const Grid& grid, const RunContext& context, Team& team) {
  require_sides_fit(grid.shape());
  context.count(0, grid.size());
  if (context.wants_field()) {
    context.phase("writing");
    write_distances(grid, kIce, context.field, team);
    return {};
  }
  // The day is the same for a lake on its side, where a narrow one fills its words.
  context.phase("packing");
  const bool on_its_side = is_smaller_transposed(grid.shape());
  if (on_its_side) context.tally("transposed");
  BitRows water(on_its_side ? Shape{grid.cols(), grid.rows()} : grid.shape());
  const std::vector<Point> found =
      on_its_side ? pack_transposed(grid, kWaterAndSwans, team, water) : pack_water(grid, team, water);
  const Swans swans{found[0], found[1]};
  FloodedLake lake(std::move(water), swans, context, team);
  return {first_day_by_leaps([&](std::int64_t days) { return lake.joins_after(days); }, latest_day(swans))};
}

}  // namespace gridfront::swan

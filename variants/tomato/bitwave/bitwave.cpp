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
// Where all sources lie on one colour of a chessboard, half of the bits are enough. A field's days are kept
// as bits too, and written once at the end. tile_ops.hpp draws both.
//
// The halo is the ghost zone of J. Meng and K. Skadron, "Performance modeling and automatic ghost zone
// optimization for iterative stencil loops on GPUs", ICS 2009.
#include "tomato/bitwave/bitwave.hpp"

#include <array>
#include <atomic>
#include <vector>

#include "common/registration.hpp"
#include "common/size_limits.hpp"
#include "common/start_field.hpp"
#include "tomato/bitwave/tile_ops.hpp"
#include "wording/text.hpp"

namespace gridfront::tomato {
namespace {

using bitwave::GrayPlanes;
using bitwave::kDaysPerRound;

Parameter tile_grain_parameter() {
  return {"tile_grain", 12, 1, 1 << 20, true, "The fewest tiles of a round that are worth a thread"};
}

// The windows of tomatoes, the two copies of the unripe ones, and so many planes of days.
double bytes_for(Shape shape, int planes) {
  const TileMap map(shape);
  const std::size_t each =
      sizeof(bitwave::Window) + 2 * sizeof(Word) * kTileSide + planes * sizeof(bitwave::HalfWindow);
  return static_cast<double>(map.rows() * map.stride()) * static_cast<double>(each);
}

bitwave::Colours in_any_band(bitwave::Colours own, OtherBands& others) {
  std::array<std::int64_t, bitwave::kColours> found{own & 1, own >> 1};
  others.max(found);
  return static_cast<bitwave::Colours>(found[0] | found[1] << 1);
}

class RipeningTiles {
 public:
  RipeningTiles(const Band& band, const RunContext& context, Team& team, Scratch scratch)
      : context_(context),
        team_(team),
        wave_(band.grid.shape(), band.own_rows, team),
        grain_(static_cast<std::int64_t>(value_or_default(context, tile_grain_parameter()))),
        tallies_(team.max_parts()),
        first_own_row_(band.own_rows.begin) {
    context.phase("packing");
    require_memory(bytes_for(band.grid.shape(), 0), "tiling a " + to_string(band.grid.shape()) + " grid");
    tomatoes_ = Buffer<bitwave::Window>(wave_.map().at(wave_.map().rows(), 0));
    std::atomic<bitwave::Colours> colours = 0;
    wave_.fill([&](std::int64_t row, TileSet& woken) {
      colours |= bitwave::tile_ops().pack_tile_row(band.grid, row, wave_.state(), tomatoes_.data(), woken);
    });
    sources_ = in_any_band(colours, band.others);
    if (sources_ != bitwave::kBothColours) context.tally("single waves");
    if (context.wants_field() && scratch == Scratch::more) {
      planes_.emplace(wave_.map(), sources_);
    } else if (context.wants_field()) {
      start_field(band.grid, band.own_rows, context.field, team);
    }
    context.phase("spreading");
  }

  TileWave& wave() { return wave_; }
  bool is_moving() const { return !wave_.active().empty(); }

  // Runs one round. Returns a lower estimate of how many tomatoes ripened on its last day.
  std::int64_t advance() {
    if (planes_ && today_ + kDaysPerRound > GrayPlanes::kMostDays) {
      write_planes();
      context_.tally("planes outgrown");
    }
    if (context_.wants_field()) require_step_fits_field(today_ + kDaysPerRound);
    context_.count(kDaysPerRound, std::ssize(wave_.active()) * kTileCells);
    const bitwave::Round round = next_round();
    const std::int64_t parts = wave_.run_round(grain_, [&](const TileShare& share, std::int64_t part) {
      tallies_[part] = bitwave::tile_ops().ripen_tiles[sources_](share, round);
    });
    wave_.end_round();
    std::int64_t front = 0;
    for (const bitwave::RoundTally& tally : std::span(tallies_).first(parts)) {
      if (tally.last_day > 0) last_day_ = std::max(last_day_, today_ + tally.last_day);
      front += tally.front;
    }
    today_ += kDaysPerRound;
    return front;
  }

  // Once the front has stopped: completes a field, or gives the day on which the own rows were all ripe.
  Answer finish() {
    if (planes_) write_planes();
    if (context_.wants_field() || !wave_.own_tiles_are_empty()) return std::nullopt;
    return last_day_;
  }

 private:
  bitwave::Round next_round() {
    return {.wave = wave_,
            .tomatoes = tomatoes_.data(),
            .field = {context_.field.data(), first_own_row_, today_},
            .planes = planes_ ? &*planes_ : nullptr,
            .keeps_both_colours = context_.wants_field() || wave_.has_ghosts()};
  }

  void write_planes() {
    context_.phase("writing");
    const bitwave::Round round = next_round();
    const Tile first = wave_.map().at(wave_.own_tile_rows().begin, 0);
    team_.take_turns(wave_.map().at(wave_.own_tile_rows().end, 0) - first, kTileCells, [&](Share tiles) {
      bitwave::tile_ops().write_tiles[sources_](round, {first + tiles.begin, first + tiles.end});
    });
    planes_.reset();
    context_.phase("spreading");
  }

  const RunContext& context_;
  Team& team_;
  TileWave wave_;
  Buffer<bitwave::Window> tomatoes_;
  bitwave::Colours sources_ = 0;
  std::optional<GrayPlanes> planes_;
  std::int64_t grain_;
  std::vector<bitwave::RoundTally> tallies_;
  std::int64_t first_own_row_;
  std::int64_t today_ = 0;
  std::int64_t last_day_ = 0;  // on which an own tomato is known to have ripened
};

constexpr std::int64_t kRoundsNearASource = 4;

// In the open, the fronts of many sources widen until they meet, and then dwindle. In corridors they do
// neither for a long time. `fronts` are those of the first rounds, the last of which advanced these `tiles`.
bool are_in_corridors(const std::array<std::int64_t, kRoundsNearASource>& fronts, std::int64_t tiles) {
  constexpr std::int64_t kLeastTiles = 64;        // the fronts of fewer are steady by chance
  constexpr std::int64_t kThinFrontPerTile = 14;  // cells
  const auto halfway = static_cast<double>(fronts[kRoundsNearASource / 2 - 1]);
  const auto last = static_cast<double>(fronts.back());
  const bool is_steady = last > 0.7 * halfway && last < 1.35 * halfway;
  return is_steady && tiles >= kLeastTiles && fronts.back() < kThinFrontPerTile * tiles;
}

}  // namespace

// The field counts too, since the system may not have had to find its pages yet.
Scratch affordable_scratch(Shape shape, int processes) {
  const double field = static_cast<double>(shape.cells()) * sizeof(std::int32_t);
  const double scratch = bytes_for(shape, bitwave::kColours * GrayPlanes::kDigits);
  const bool fits = shape.cells() < kHugeGrid && is_within_scratch_bound(scratch, shape) &&
                    fits_in_memory(field + scratch, processes);
  return fits ? Scratch::more : Scratch::least;
}

Result ripen_by_tiles(const Band& band, const RunContext& context, Team& team, Scratch scratch) {
  // The ghost tiles go out of date from the outside, a row a day.
  constexpr int kRoundsPerRefresh = kTileSide / kDaysPerRound;
  RipeningTiles tiles(band, context, team, scratch);
  while (band.others.any(tiles.is_moving())) {
    for (int round = 0; round < kRoundsPerRefresh; ++round) tiles.advance();
    tiles.wave().refresh_ghosts(band.others);
  }
  const Answer own = tiles.finish();
  if (band.others.any(!own)) return {};
  return {band.others.max_of(*own)};
}

std::optional<Result> ripen_whole_box(const Grid& grid, const RunContext& context, Team& team,
                                      Scratch scratch, TileLimits limits) {
  constexpr std::int64_t kTilesOfARound = 4;  // what its bookkeeping comes to
  RipeningTiles tiles(whole_grid(grid), context, team, scratch);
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

void add_bitwave(Registry& registry) {
  const auto solve = [](const Grid& grid, const RunContext& context, Team& team) {
    return *ripen_whole_box(grid, context, team, scratch_for(grid, context));
  };
  const Variant variant{.kernel = Kernel::tomato,
                        .name = "bitwave",
                        .summary = "One bit for each cell, in SIMD tiles, eight days at a time",
                        .scratch_bytes_per_cell = 0.6,
                        .parameters = {tile_grain_parameter()}};
  add_on_each_runtime(registry, variant, solve);
}

}  // namespace gridfront::tomato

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

#include "common/first_passes.hpp"
#include "common/registration.hpp"
#include "common/size_limits.hpp"
#include "tomato/bitwave/tile_ops.hpp"
#include "wording/text.hpp"

namespace gridfront::tomato {
namespace {

static_assert(kTileSide % kBlockSide == 0, "a tile starts where a strip does");

int rows_in_grid(const TileMap& map, Point origin) {
  return static_cast<int>(std::min<std::int64_t>(kTileSide, map.shape().rows - origin.row));
}

void unpack_tile_row(const BitStrips& bits, std::int64_t tile_row, TileLayer& unripe) {
  for (std::int64_t col = 0; col < unripe.map().cols(); ++col) {
    const Tile tile = unripe.map().at(tile_row, col);
    const Point origin{tile_row * kTileSide, col * kTileSide};
    const int rows = rows_in_grid(unripe.map(), origin);
    Word* block = unripe.spare(tile);
    for (int row = 0; row < kTileSide; ++row) {
      block[row_of_unfolded(row)] =
          row < rows ? bits.bits_from({origin.row + row, origin.col}) << kHalo & kTileBits : 0;
    }
    for (int word = 0; word < kFoldedTileWords; ++word)
      fold(block[word], block[kFoldedTileWords + word], word);
    unripe.show_unless_empty(tile, block);
  }
}

Word row_of_block(const Word* block, int row) { return unfolded_row(block, block + kFoldedTileWords, row); }

// Moves the calendar on by a round. Returns a lower estimate of how many tomatoes ripened on its last day.
std::int64_t close_round(std::span<const RoundTally> tallies, Calendar& calendar) {
  std::int64_t front = 0;
  for (const RoundTally& tally : tallies) {
    if (tally.last_day > 0) calendar.last_day = std::max(calendar.last_day, calendar.today + tally.last_day);
    front += tally.front_words;
  }
  calendar.today += kDaysPerRound;
  return front;
}

Colours in_any_band(Colours own, OtherBands& others) {
  std::array<std::int64_t, kColours> found{own & 1, own >> 1};
  others.max(found);
  return static_cast<Colours>(found[0] | found[1] << 1);
}

}  // namespace

// The field counts too, since the system may not have had to find its pages yet.
Scratch affordable_scratch(Shape shape, int processes) {
  const double field = static_cast<double>(shape.cells()) * sizeof(std::int32_t);
  const double scratch = RipeningTiles::bytes_for(shape, Task::field);
  const bool fits = shape.cells() < kHugeGrid && is_within_scratch_bound(scratch, shape) &&
                    fits_in_memory(field + scratch, processes);
  return fits ? Scratch::more : Scratch::least;
}

double RipeningTiles::bytes_for(Shape shape, Task task) {
  const TileMap map(shape);
  constexpr double kBytesPerTile = sizeof(FoldedWindow) + 2 * kTileSide * sizeof(Word);
  return static_cast<double>(map.rows() * map.stride()) * kBytesPerTile +
         (task == Task::field ? GrayPlanes::bytes_for(map) : 0);
}

RipeningTiles::RipeningTiles(Shape shape, Share own_rows, const RunContext& context, Team& team)
    : context_(context),
      team_(team),
      wave_(shape, own_rows, 1, team),
      grain_(tile_grain(context)),
      tallies_(team.max_parts()),
      first_own_row_(own_rows.begin) {
  require_memory(bytes_for(shape, Task::answer), "tiling a " + to_string(shape) + " grid");
  tomatoes_ = Buffer<FoldedWindow>(wave_.map().at(wave_.map().rows(), 0));
}

RipeningTiles::RipeningTiles(const Band& band, const RunContext& context, Team& team, Scratch scratch)
    : RipeningTiles(band.grid.shape(), band.own_rows, context, team) {
  context.phase("packing");
  std::atomic<Colours> colours = 0;
  wave_.fill([&](std::int64_t tile_row, TileSet& woken) {
    colours |= ripening_ops().fold_tile_row(band.grid, tile_row, wave_.state(), tomatoes_.data(), woken);
  });
  sources_ = in_any_band(colours, band.others);
  if (context.wants_field() && scratch == Scratch::more) {
    planes_.emplace(wave_.map());
  } else if (context.wants_field()) {
    start_field(band.grid, band.own_rows, context.field, team);
    sources_ = kBothColours;
  }
  if (sources_ != kBothColours) context.tally("single waves");
  context.phase("spreading");
}

// A queue drops the ripe tomatoes behind its front, and the tiles do not need them either.
RipeningTiles::RipeningTiles(const ThinFront& thin, const RunContext& context, Team& team)
    : RipeningTiles(thin.shape(), {0, thin.shape().rows}, context, team) {
  calendar_ = thin.calendar();
  const TileMap& map = wave_.map();
  wave_.fill(
      [&](std::int64_t row, TileSet& /*woken*/) { unpack_tile_row(thin.unripe(), row, wave_.state()); });
  wave_.fill([&](std::int64_t row, TileSet& /*woken*/) {
    ripening_ops().widen_tile_row(wave_.state(), row, tomatoes_.data());
  });
  TileSet under_front(map);
  thin.for_each_front_cell([&](Point cell) {
    under_front.insert(map.at(cell.row / kTileSide, cell.col / kTileSide), kCentreTile);
    add_to_windows(cell);
  });
  std::vector<Tile> front_tiles;
  under_front.drain([&](Tile tile) { front_tiles.push_back(tile); });
  wave_.wake_around(front_tiles);
}

// A cell near a corner lies in four windows.
void RipeningTiles::add_to_windows(Point cell) {
  const TileMap& map = wave_.map();
  for (const int down : {-kHalo, kHalo}) {
    for (const int right : {-kHalo, kHalo}) {
      const std::int64_t tile_row = std::min((cell.row + down) / kTileSide, map.rows() - 1);
      const std::int64_t tile_col = std::min((cell.col + right) / kTileSide, map.cols() - 1);
      const std::int64_t row = kHalo + cell.row - tile_row * kTileSide;
      tomatoes_[map.at(tile_row, tile_col)][(cell.row + cell.col) % 2]
               [std::min(row, kWindowSide - 1 - row)] |= Word{1} << (kHalo + cell.col - tile_col * kTileSide);
    }
  }
}

RipeningRound RipeningTiles::next_round() {
  return {.wave = wave_,
          .tomatoes = tomatoes_.data(),
          .sources = sources_,
          .field = {context_.field.data(), first_own_row_, calendar_.today},
          .planes = planes_ ? &*planes_ : nullptr};
}

std::int64_t RipeningTiles::advance() {
  const std::int64_t days_per_step = sources_ == kBothColours ? 1 : 2;
  if (planes_ && calendar_.today + kDaysPerRound > GrayPlanes::kMostSteps * days_per_step) {
    write_planes();
    sources_ = kBothColours;
    context_.tally("planes outgrown");
  }
  if (context_.wants_field()) require_step_fits_field(calendar_.today + kDaysPerRound);
  context_.count(kDaysPerRound, std::ssize(wave_.active()) * kTileCells);
  const RipeningRound round = next_round();
  const std::int64_t parts = wave_.run_round(grain_, [&](const TileShare& share, std::int64_t part) {
    tallies_[part] = ripening_ops().ripen_tiles(share, round);
  });
  wave_.end_round();
  return close_round(std::span(tallies_).first(parts), calendar_);
}

void RipeningTiles::write_planes() {
  context_.phase("writing");
  const RipeningRound round = next_round();
  const Share own = wave_.own_tile_rows();
  team_.take_turns(own.end - own.begin, wave_.map().cols() * kTileCells, [&](Share rows) {
    ripening_ops().write_tile_rows(round, {own.begin + rows.begin, own.begin + rows.end});
  });
  planes_.reset();
  context_.phase("spreading");
}

Answer RipeningTiles::finish() {
  if (planes_) write_planes();
  if (context_.wants_field() || !wave_.own_tiles_are_empty()) return std::nullopt;
  return calendar_.last_day;
}

std::optional<ThinFront> RipeningTiles::to_thin_front(std::int64_t max_size) const {
  const TileMap& map = wave_.map();
  BitStrips unripe(map.shape(), BitStrips::Background::zeros);
  for (std::int64_t tile_row = 0; tile_row < map.rows(); ++tile_row) {
    for (std::int64_t col = 0; col < map.cols(); ++col) {
      const Point origin{tile_row * kTileSide, col * kTileSide};
      const Word* block = wave_.state().block(map.at(tile_row, col));
      const int rows = block == kEmptyBlock.data() ? 0 : rows_in_grid(map, origin);
      for (int row = 0; row < rows; ++row)
        unripe.flip({origin.row + row, origin.col}, row_of_block(block, row) >> kHalo);
    }
  }
  ThinFront thin(std::move(unripe), calendar_, context_);
  for (const Tile tile : wave_.active()) {
    if (map.is_rim(tile)) continue;
    const Point origin = map.origin(tile);
    for (int row = 0; row < rows_in_grid(map, origin); ++row) {
      const Word tomatoes = unfolded_row(&tomatoes_[tile][0][kHalo], &tomatoes_[tile][1][kHalo], row);
      const Word ripe = tomatoes & ~row_of_block(wave_.state().block(tile), row);
      thin.add_ripe({origin.row + row, origin.col}, ripe >> kHalo);
    }
    if (thin.size() > max_size) return std::nullopt;
  }
  return thin;
}

Result ripen_by_tiles(const Band& band, const RunContext& context, Team& team, Scratch scratch) {
  // The ghost tiles go out of date from the outside, a row a day.
  constexpr int kRoundsPerRefresh = kTileSide / kDaysPerRound;
  RipeningTiles tiles(band, context, team, scratch);
  while (band.others.any(tiles.is_moving())) {
    for (int round = 0; round < kRoundsPerRefresh; ++round) tiles.advance();
    band.others.refresh_ghosts(tiles.wave());
  }
  const Answer own = tiles.finish();
  if (band.others.any(!own)) return {};
  return {band.others.max_of(*own)};
}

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

void add_bitwave(Registry& registry) {
  const auto solve = [](const Grid& grid, const RunContext& context, Team& team) {
    return *ripen_whole_box(grid, context, team);
  };
  const Variant variant{.kernel = Kernel::tomato,
                        .name = "bitwave",
                        .summary = "SIMD tiles of bits, eight days a round",
                        .scratch_bytes_per_cell = 0.6,
                        .parameters = {tile_grain_parameter()}};
  add_on_each_runtime(registry, variant, solve);
}

}  // namespace gridfront::tomato

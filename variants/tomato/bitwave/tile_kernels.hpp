// The SIMD loops of the tomato's tiles. The state layer holds the unripe tomatoes, folded.
#pragma once

#include "common/tiles/field_target.hpp"
#include "common/tiles/tile_wave.hpp"
#include "parallel/thresholds.hpp"
#include "tomato/bitwave/gray_planes.hpp"
#include "tomato/calendar.hpp"

namespace gridfront::tomato {

inline constexpr int kDaysPerRound = kHalo;

// What one thread saw in a round.
struct alignas(64) RoundTally {
  int last_day = 0;              // within the round, of the own tiles that ripened fully in it
  std::int64_t front_words = 0;  // in which something ripened on the round's last day
};

// Moves the calendar on by a round. Returns a lower estimate of how many tomatoes ripened on its last day.
inline std::int64_t close_round(std::span<const RoundTally> tallies, Calendar& calendar) {
  std::int64_t front = 0;
  for (const RoundTally& tally : tallies) {
    if (tally.last_day > 0) calendar.last_day = std::max(calendar.last_day, calendar.today + tally.last_day);
    front += tally.front_words;
  }
  calendar.today += kDaysPerRound;
  return front;
}

inline Parameter tile_grain_parameter() {
  return {"tile_grain", 12, 1, 1 << 20, true, "The fewest tiles of a round that are worth a thread"};
}
inline std::int64_t tile_grain(const RunContext& context) {
  return static_cast<std::int64_t>(value_or_default(context, tile_grain_parameter()));
}

// What all threads share in a round.
struct Round {
  TileWave& wave;
  const FoldedWindow* tomatoes;  // of each tile's whole window
  Colours sources;               // one wave runs from each colour
  FieldTarget field;
  GrayPlanes* planes;  // without them, the days go straight into the field, and both waves must run
};

// Whether this processor runs the tiles in vectors of 512 bits.
bool has_wide_vectors();

// Packs one row of tiles, wakes those near a source, and returns the sources' colours.
Colours fold_tile_row(const Grid& grid, std::int64_t tile_row, TileLayer& unripe, FoldedWindow* tomatoes,
                      TileSet& woken);

// Gives each tile of a row the window that it has in `layer`.
void widen_tile_row(const TileLayer& layer, std::int64_t tile_row, FoldedWindow* windows);

RoundTally ripen_tiles(const Stint& stint, const Round& round);

// Writes all cells of these rows of tiles, from the planes.
void write_tile_rows(const Round& round, Share tile_rows);

// Writes what a field holds before the first day, which is final for all but the tomatoes that will ripen.
void start_field(const Grid& grid, Share rows, std::span<std::int32_t> field, Team& team);

}  // namespace gridfront::tomato

// Ripening by tiles, eight days a round: the method for wide fronts.
#pragma once

#include <optional>

#include "common/band.hpp"
#include "parallel/team.hpp"
#include "parallel/thresholds.hpp"
#include "tomato/bitqueue/bitqueue.hpp"
#include "tomato/bitwave/tile_ops.hpp"

namespace gridfront::tomato {

// With `more`, a field's days wait in planes of bits, which is much faster than writing them round by round.
enum class Scratch { least, more };

// `processes` on this machine are about to take as much each.
Scratch affordable_scratch(Shape shape, int processes = 1);

inline Parameter tile_grain_parameter() {
  return {"tile_grain", 12, 1, 1 << 20, true, "The fewest tiles of a round that are worth a thread"};
}
inline std::int64_t tile_grain(const RunContext& context) {
  return static_cast<std::int64_t>(value_or_default(context, tile_grain_parameter()));
}

class RipeningTiles {
 public:
  // The most that it takes with more scratch.
  static double bytes_for(Shape shape, Task task);

  RipeningTiles(const Band& band, const RunContext& context, Team& team, Scratch scratch);

  // Carries on where a queue stopped.
  RipeningTiles(const ThinFront& thin, const RunContext& context, Team& team);

  TileWave& wave() { return wave_; }
  bool is_moving() const { return !wave_.active().empty(); }

  // Runs one round. Returns a lower estimate of how many tomatoes ripened on its last day.
  std::int64_t advance();

  // Once the front has stopped: completes a field, or gives the day on which the own rows were all ripe.
  Answer finish();

  // The state, for a queue to carry on from; only with the least scratch. Empty where the front has over
  // `max_size` cells.
  std::optional<ThinFront> to_thin_front(std::int64_t max_size) const;

 private:
  RipeningTiles(Shape shape, Share own_rows, const RunContext& context, Team& team);

  RipeningRound next_round();
  void write_planes();
  void add_to_windows(Point cell);

  const RunContext& context_;
  Team& team_;
  TileWave wave_;
  Buffer<FoldedWindow> tomatoes_;
  Colours sources_ = kBothColours;
  std::optional<GrayPlanes> planes_;
  std::int64_t grain_;
  std::vector<RoundTally> tallies_;
  std::int64_t first_own_row_;
  Calendar calendar_;
};

// Solves a band by tiles alone.
Result ripen_by_tiles(const Band& band, const RunContext& context, Team& team, Scratch scratch);

// Where another method would do better.
struct TileLimits {
  double least_front = 0;        // words with some front, on average for each tile that has been advanced
  bool minds_corridors = false;  // whether to give up early where many fronts seem to run along corridors
};

// Solves a whole grid by tiles, for as long as they pay. Empty where it gave up at one of the limits.
std::optional<Result> ripen_whole_box(const Grid& grid, const RunContext& context, Team& team,
                                      TileLimits limits = {});

}  // namespace gridfront::tomato

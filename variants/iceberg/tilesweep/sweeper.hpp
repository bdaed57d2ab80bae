// One thread's tiles, from waking to finishing. Each public function is one step that all sweepers take at
// once.
#pragma once

#include <algorithm>
#include <bit>
#include <vector>

#include "iceberg/tilesweep/arena.hpp"
#include "iceberg/tilesweep/tiled_ice.hpp"
#include "iceberg/tilesweep/tiles.hpp"

namespace gridfront::iceberg::tilesweep {

// Tiles in the order of their due years: a ring of buckets, each a linked list.
class TileQueue {
 public:
  // A bucket holds up to `width` years, and all the due years lie within `span` of each other.
  TileQueue(Year width, Year span)
      : shift_(std::countr_zero(std::bit_floor(static_cast<unsigned>(std::max(width, 1))))),
        heads_(std::bit_ceil(static_cast<unsigned>(span >> shift_) + 2), nullptr) {}

  // Adds the tile, or moves it to where its due year now belongs.
  void place(LiveTile& tile) {
    if (tile.link != nullptr) remove(tile);
    const Year bucket = tile.due >> shift_;
    cursor_ = size_++ == 0 ? bucket : std::min(cursor_, bucket);
    tile.link = &head(bucket);
    tile.next = *tile.link;
    if (tile.next != nullptr) tile.next->link = &tile.next;
    *tile.link = &tile;
  }

  // No tile is due before this year.
  Year earliest() {
    if (size_ == 0) return kNever;
    while (head(cursor_) == nullptr) ++cursor_;
    return cursor_ << shift_;
  }

  // A tile of the earliest bucket, if that begins before `limit`.
  LiveTile* take_before(Year limit) {
    if (earliest() >= limit) return nullptr;
    LiveTile* tile = head(cursor_);
    remove(*tile);
    return tile;
  }

 private:
  LiveTile*& head(Year bucket) { return heads_[bucket & (heads_.size() - 1)]; }

  void remove(LiveTile& tile) {
    *tile.link = tile.next;
    if (tile.next != nullptr) tile.next->link = tile.link;
    tile.link = nullptr;
    --size_;
  }

  int shift_;
  std::vector<LiveTile*> heads_;
  Year cursor_ = 0;
  std::int64_t size_ = 0;
};

// The longest round, in heights. Any year that a round meets then lies within 2^15 of its start.
inline constexpr int kLongestRound = 64;

struct SweepRound {
  std::int64_t number = 0;
  Year now = 0;              // all earlier years are final
  Year horizon = 0;          // it visits tiles that are due before this year
  Year unlisted = 1;         // the first year of which live tiles have not listed their critical cells
  bool keeps_years = false;  // whether those of finished tiles may still be read
};

// A tile's outermost years, on their way to a tile of another owner.
struct SentEdge {
  Line years;
  Point to;
  int side;  // of the receiver
};

// The edges of one round, which their owners collect at the start of the next.
struct alignas(64) Outbox {
  std::array<std::vector<SentEdge>, kSides> to_threads;  // by the side through which they leave a patch
  Borders<SentEdge> to_bands;
};

// What a sweeper has left after a round, as the earliest year of each kind.
struct alignas(64) RoundReport {
  Year queued = kNever;    // in which a tile is due
  Year sent = kNever;      // that may be news to another owner
  Year unlisted = kNever;  // that may have critical cells still to be listed
};

class alignas(64) Sweeper {
 public:
  Sweeper(TiledIce& ice, Arena& arena, std::int64_t owner);

  void wake_coast();

  // Takes in those of the edges that are for its own tiles.
  void collect(std::span<const SentEdge> edges, const SweepRound& round);

  // Hands on what is final, and then visits the tiles that are due.
  RoundReport run(const SweepRound& round);

  // Lists the live tiles' critical cells of these years.
  void list_critical(YearRange years);

  const Outbox& sent_before(const SweepRound& round) const { return outboxes_[(round.number + 1) % 2]; }
  CriticalCells& critical_cells() { return critical_cells_; }
  std::int64_t visits() const { return visits_; }
  std::int64_t sweeps() const { return sweeps_; }

 private:
  LiveTile& wake(Tile& tile, Point place);
  void make_due(LiveTile& tile, Year due);
  void receive(Tile& tile, Point place, int side, const Line& years);
  void send_edges(const LiveTile& tile, Year due);
  Batch& batch_for(const LiveTile& tile);
  Batch* most_urgent_batch(Year& due);
  void make_ready(Batch& batch);
  void plan_prefetches(const Batch& next);
  void prepare(LiveTile& tile, bool is_untouched);
  void visit_ready_batch(const Batch* next);
  void leave_trace(const LiveTile& tile);
  Corners corners_around(const LiveTile& tile) const;
  Year finish_tiles(const SweepRound& round);
  void prefetch_for_finishing(const LiveTile& tile) const;
  void finish(LiveTile& tile, const SweepRound& round);

  TiledIce& ice_;
  std::int64_t owner_;
  Year now_ = 0;
  TileQueue queue_;
  std::array<Batch, 2 * kDirections> batches_;  // filling up, one of each kind
  Batch ready_;                                 // waits while its memory is fetched
  Prefetches prefetches_;
  Pool<LiveTile> spare_tiles_;
  Pool<TileYears> spare_years_;
  std::vector<LiveTile*> visited_;
  std::vector<LiveTile*> final_;
  Recycler recycler_;
  CriticalCells critical_cells_;
  std::int64_t visits_ = 0;
  std::int64_t sweeps_ = 0;
  Year earliest_sent_ = kNever;
  Outbox* outbox_ = nullptr;
  std::array<Outbox, 2> outboxes_;  // one is filled while other threads read the other
};

}  // namespace gridfront::iceberg::tilesweep

#include "iceberg/tilesweep/sweeper.hpp"

#include <algorithm>
#include <atomic>
#include <span>

namespace gridfront::iceberg::tilesweep {
namespace {

// Stands for years not yet known: it is later than any true one in or round a tile that wakes in this round.
Line unknown_years(Year now) {
  Line line;
  line.fill(static_cast<ShortYear>(now + 0x7fff));
  return line;
}

static_assert((kLongestRound + 1 + kSpanInHeights + kSide) * 255 < 0x7fff);

Point beyond(Point place, int side) {
  return {place.row + kBeyondSide[side].row, place.col + kBeyondSide[side].col};
}

}  // namespace

Sweeper::Sweeper(TiledIce& ice, Arena& arena, std::int64_t owner)
    : ice_(ice),
      owner_(owner),
      queue_(ice.pace, (kLongestRound + 2) * ice.pace + ice.span()),
      spare_tiles_(arena),
      spare_years_(arena),
      recycler_(arena),
      critical_cells_(&recycler_) {
  for (int kind = 0; kind < std::ssize(batches_); ++kind) {
    batches_[kind].direction = kind % kDirections;
    batches_[kind].is_untouched = kind >= kDirections;
  }
}

void Sweeper::wake_coast() {
  for (const Point place : ice_.coast) {
    Tile& tile = ice_.tiles.at(place.row, place.col);
    if (tile.owner != owner_) continue;
    LiveTile& live = wake(tile, place);
    live.first = 0;
    for (int side = 0; side < kSides; ++side) {
      const Point there = beyond(place, side);
      if (!ice_.tiles.at(there.row, there.col).is_sea()) continue;
      live.seams[side].halo.fill(0);
      live.news[side] = 0;
    }
    make_due(live, 1);
  }
}

inline LiveTile& Sweeper::wake(Tile& tile, Point place) {
  LiveTile& live = *(tile.live = spare_tiles_.take());
  live.seams.fill({unknown_years(now_), unknown_years(now_)});
  live.years = nullptr;
  live.link = nullptr;
  live.row = static_cast<std::int32_t>(place.row);
  live.col = static_cast<std::int32_t>(place.col);
  live.first = live.last = live.due = kNever;
  live.news.fill(kNever);
  live.lowest = tile.lowest;
  live.highest = tile.highest;
  live.in_batch = false;
  return live;
}

inline void Sweeper::make_due(LiveTile& tile, Year due) {
  if (due >= tile.due) return;
  tile.due = due;
  if (!tile.in_batch) queue_.place(tile);
}

inline void Sweeper::receive(Tile& tile, Point place, int side, const Line& years) {
  if (tile.finished) return;
  LiveTile& live = tile.live != nullptr ? *tile.live : wake(tile, place);
  const Year fallen = ice_.ops.lower_halo(live, side, years, now_);
  if (fallen == kNever) return;
  live.first = std::min(live.first, fallen);
  live.news[side] = std::min(live.news[side], fallen);
  make_due(live, fallen + 1);
}

// The tile was visited for the year `due`, so no earlier year has changed.
inline void Sweeper::send_edges(const LiveTile& tile, Year due) {
  Tile* const here = &ice_.tiles.at(tile.row, tile.col);
  const std::array steps = ice_.tiles.steps();
#pragma GCC unroll 4
  for (int side = 0; side < kSides; ++side) {
    const Point place = beyond({tile.row, tile.col}, side);
    Tile& neighbour = here[steps[side]];
    if (neighbour.owner == owner_) {
      receive(neighbour, place, side ^ 1, tile.seams[side].edge);
    } else if (!neighbour.is_sea()) {
      earliest_sent_ = std::min(earliest_sent_, due);
      (neighbour.owner == kAnotherBand ? outbox_->to_bands[side] : outbox_->to_threads[side])
          .push_back({tile.seams[side].edge, place, side ^ 1});
    }
  }
}

void Sweeper::collect(std::span<const SentEdge> edges, const SweepRound& round) {
  now_ = round.now;
  for (const SentEdge& edge : edges) {
    Tile& tile = ice_.tiles.at(edge.to.row, edge.to.col);
    if (tile.owner == owner_) receive(tile, edge.to, edge.side, edge.years);
  }
}

// A sweep runs away from the sides that have the earliest news.
inline Batch& Sweeper::batch_for(const LiveTile& tile) {
  const int direction = (tile.news[kRight] < tile.news[kLeft] ? kLeftwards : 0) |
                        (tile.news[kBottom] < tile.news[kTop] ? kUpwards : 0);
  return batches_[direction + (tile.years == nullptr && tile.lowest > 0 ? kDirections : 0)];
}

// The batch with the earliest tile, if that is due before `due`, which is lowered to it.
Batch* Sweeper::most_urgent_batch(Year& due) {
  Batch* urgent = nullptr;
  for (Batch& batch : batches_) {
    for (const LiveTile* tile : std::span(batch.tiles).first(batch.size)) {
      if (tile->due >= due) continue;
      due = tile->due;
      urgent = &batch;
    }
  }
  return urgent;
}

// A batch that is not full is as slow as one that is, so it waits until nothing else is due.
RoundReport Sweeper::run(const SweepRound& round) {
  now_ = round.now;
  outbox_ = &outboxes_[round.number % 2];
  for (auto& edges : outbox_->to_threads) edges.clear();
  for (auto& edges : outbox_->to_bands) edges.clear();
  earliest_sent_ = kNever;
  const Year unlisted = finish_tiles(round);
  for (;;) {
    while (LiveTile* tile = queue_.take_before(round.horizon)) {
      Batch& batch = batch_for(*tile);
      tile->in_batch = true;
      batch.tiles[batch.size++] = tile;
      if (batch.size == Batch::kMostTiles) make_ready(batch);
    }
    Year due = round.horizon;
    if (ready_.size > 0) {
      visit_ready_batch(nullptr);
    } else if (Batch* urgent = most_urgent_batch(due)) {
      make_ready(*urgent);
    } else {
      break;
    }
  }
  Year queued = queue_.earliest();
  most_urgent_batch(queued);
  return {queued, earliest_sent_, unlisted};
}

void Sweeper::make_ready(Batch& batch) {
  visit_ready_batch(&batch);
  ready_ = batch;
  batch.size = 0;
}

void Sweeper::plan_prefetches(const Batch& next) {
  const Shape shape = ice_.grid.shape();
  for (const LiveTile* tile : std::span(next.tiles).first(next.size)) {
    prefetches_.add_whole(tile->seams);
    for (int down = -1; down <= 1; ++down) prefetches_.add(&ice_.tiles.at(tile->row + down, tile->col));
    if (!ice_.wants_field()) prefetches_.add(&ice_.traces.at(tile->row, tile->col));
    if (tile->years != nullptr) prefetches_.add_whole(*tile->years);
    if (tile->lowest == tile->highest) continue;
    const Point origin = tile->origin();
    const std::uint8_t* heights = &ice_.grid.row(origin.row)[origin.col];
    for (std::int64_t row = 0; row < std::min<std::int64_t>(kSide, shape.rows - origin.row); ++row) {
      prefetches_.add(heights + row * shape.cols);
    }
  }
}

// Gives it room for its years, and fetches what its edges will be sent to.
inline void Sweeper::prepare(LiveTile& tile, bool is_untouched) {
  const Tile* const here = &ice_.tiles.at(tile.row, tile.col);
  const std::array steps = ice_.tiles.steps();
#pragma GCC unroll 4
  for (int side = 0; side < kSides; ++side) {
    const Tile& neighbour = here[steps[side]];
    if (neighbour.owner != owner_ || neighbour.live == nullptr) continue;
    prefetches_.add(&neighbour.live->seams[side ^ 1]);
    prefetches_.add(&neighbour.live->due);
  }
  if (tile.years != nullptr) return;
  tile.years = spare_years_.take();
  if (!is_untouched) tile.years->rows.fill(unknown_years(now_));
  visited_.push_back(&tile);
}

// The edges go out last, so that neighbours in one batch do not make each other due for nothing.
void Sweeper::visit_ready_batch(const Batch* next) {
  const std::span<LiveTile*> tiles = std::span(ready_.tiles).first(ready_.size);
  std::array<Year, Batch::kMostTiles> dues;
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    dues[i] = tiles[i]->due;
    prepare(*tiles[i], ready_.is_untouched);
  }
  if (next != nullptr) plan_prefetches(*next);
  sweeps_ += ice_.ops.visit(ready_, {ice_.grid, ice_.span(), prefetches_});
  prefetches_.flush();
  visits_ += ready_.size;
  ready_.size = 0;
  for (LiveTile* tile : tiles) {
    tile->in_batch = false;
    tile->news.fill(kNever);
    if (tile->due != kNever) queue_.place(*tile);
    if (!ice_.wants_field()) leave_trace(*tile);
  }
  for (std::size_t i = 0; i < tiles.size(); ++i) send_edges(*tiles[i], dues[i]);
}

inline void Sweeper::leave_trace(const LiveTile& tile) {
  Trace& trace = ice_.traces.at(tile.row, tile.col);
  trace.years = tile.years;
  for (int corner = 0; corner < 4; ++corner) {
    const ShortYear year = tile.seams[corner < 2 ? kTop : kBottom].edge[corner % 2 * (kSide - 1)];
    std::atomic_ref(trace.corners[corner])
        .store(tile.first + static_cast<ShortYear>(year - tile.first), std::memory_order_relaxed);
  }
}

// Another thread may be lowering them, but only those that are not before `now`, and never to before it.
inline Corners Sweeper::corners_around(const LiveTile& tile) const {
  Corners corners;
  for (int corner = 0; corner < 4; ++corner) {
    Trace& trace = ice_.traces.at(tile.row + (corner < 2 ? -1 : 1), tile.col + (corner % 2 == 0 ? -1 : 1));
    corners[corner] = std::atomic_ref(trace.corners[3 - corner]).load(std::memory_order_relaxed);
  }
  return corners;
}

[[gnu::always_inline]] inline void Sweeper::prefetch_for_finishing(const LiveTile& tile) const {
  for (int row = 0; row < kSide; row += 2) __builtin_prefetch(&tile.years->rows[row]);
  __builtin_prefetch(&ice_.tiles.at(tile.row, tile.col));
  if (ice_.wants_field()) return;
  for (const Seam& seam : tile.seams) __builtin_prefetch(&seam);
  for (const int down : {-1, 1}) {
    for (const int right : {-1, 1}) __builtin_prefetch(&ice_.traces.at(tile.row + down, tile.col + right));
  }
}

void Sweeper::list_critical(YearRange years) {
  for (std::size_t i = 0; i < visited_.size(); ++i) {
    if (i + 8 < visited_.size()) __builtin_prefetch(&visited_[i + 8]->years);
    if (i + 2 < visited_.size()) prefetch_for_finishing(*visited_[i + 2]);
    const LiveTile* tile = visited_[i];
    if (tile->first >= years.end || tile->last < years.begin) continue;
    ice_.ops.list_critical(*tile, corners_around(*tile), years, critical_cells_);
  }
}

// For the answer, a tile also waits until the ring round it is final. Returns the first year of those left.
Year Sweeper::finish_tiles(const SweepRound& round) {
  constexpr std::size_t kAhead = 12;
  const Year final_before = round.now - (ice_.wants_field() ? 0 : 2 * ice_.highest);
  Year first_live_year = round.now;
  std::size_t live = 0;
  std::size_t final = 0;
  final_.resize(visited_.size());
  for (std::size_t i = 0; i < visited_.size(); ++i) {
    if (i + kAhead < visited_.size()) __builtin_prefetch(&visited_[i + kAhead]->last);
    LiveTile* const tile = visited_[live] = final_[final] = visited_[i];
    const bool is_live = tile->last >= final_before;
    first_live_year = std::min(first_live_year, is_live ? tile->first : kNever);
    live += is_live ? 1 : 0;
    final += is_live ? 0 : 1;
  }
  visited_.resize(live);
  for (std::size_t i = 0; i < final; ++i) {
    if (i + kAhead < final) __builtin_prefetch(&final_[i + kAhead]->years);
    if (i + 2 < final) prefetch_for_finishing(*final_[i + 2]);
    finish(*final_[i], round);
  }
  if (ice_.wants_field()) flush_field();
  return first_live_year;
}

inline void Sweeper::finish(LiveTile& tile, const SweepRound& round) {
  if (ice_.wants_field()) {
    ice_.write(*tile.years, tile.first, {tile.row, tile.col});
  } else if (const Corners corners = corners_around(tile);
             tile.last >= round.unlisted && !ice_.ops.is_slope(tile, corners)) {
    ice_.ops.list_critical(tile, corners, {round.unlisted, kNever}, critical_cells_);
  }
  Tile& done = ice_.tiles.at(tile.row, tile.col);
  done.finished = true;
  done.live = nullptr;
  if (!round.keeps_years) spare_years_.give_back(tile.years);
  spare_tiles_.give_back(&tile);
}

}  // namespace gridfront::iceberg::tilesweep

// The SIMD loops of `settle`.
#pragma once

#include <atomic>

#include "gridfront/parallel.hpp"
#include "tomato/settle/agenda.hpp"

namespace gridfront::tomato::settle {

// The days of the cells that face a side of a tile.
struct Offer {
  alignas(32) std::array<Day, kSide + 1> days;  // the last is read, but never used
  int side;
  std::int64_t tile;
};

// One thread's part of a round.
struct alignas(128) Shift {
  Agenda agenda;
  Share territory;                // the tiles that it may touch
  std::int64_t least_visits = 0;  // before it heeds the end of the round
  std::int64_t most_visits = 0;
  // What it has done.
  std::int64_t visits = 0;
  Day today = 0;
  CheckedList<Offer> offers;  // to tiles beyond its territory
};

// Packs a row of tiles, and lists those with a source.
void pack_tile_row(Board& board, std::int64_t tile_row, CheckedList<Visit>& first_visits);

// Makes the visits of the shift's agenda, and those that they lead to.
void work_shift(Board& board, Shift& shift, const std::atomic<bool>& is_over);

// Between rounds. Adds the visits that the offers call for.
void deliver_offers(Board& board, std::span<const Offer> offers, CheckedList<Visit>& visits);

// The rest need a board on which no visit is left.
void write_tiles(const Board& board, Share tiles, std::span<std::int32_t> field);

// The last day of these tiles. Empty where a tomato stays unripe.
Answer last_day_of(const Board& board, Share tiles);

}  // namespace gridfront::tomato::settle

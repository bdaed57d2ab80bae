// Moves a thin front seven days at a time.
//
// Each cell of the front gets a window of 16 x 16 cells around it, which is one vector, and ripens it as if
// it were the only source. Seven days cannot leave the window:
//
//     # # # # # # # #         @ the front's cell, # a wall, . still unripe
//     # 2 1 @ # . 7 #         1 to 6, the inside: ripe by the sixth day, whoever got there first
//     # 3 # 1 # # 6 #         7, the edge: on the next front, unless it is another window's inside or
//     5 4 # 2 3 4 5 6            was listed already
//
// The windows are cut from strips of bits (common/bits/bit_strips.hpp). All are read before any is written,
// so their order does not matter. A maze pays for its unpredictable branches once a hop and not once a cell.
//
// Across a corridor the front's cells stand in a line, and their windows all find the same cells. There the
// front goes cell by cell for a while.
#pragma once

#include <span>
#include <vector>

#include "common/bits/bit_strips.hpp"
#include "tomato/make_room.hpp"

namespace gridfront::tomato {

inline constexpr int kDaysPerHop = 7;

// A cell as 16 times the place of its word, plus its bit.
using BitNumber = std::int64_t;

// For the field: plane 0 has the cells that a window reached, and planes 1 to 3 the binary digits of what
// each adds to the hop's first day.
using DayPlanes = std::array<BlockBits, 4>;

struct HopState {
  BitStrips unripe;
  std::int64_t today = 0;  // once the front has stopped, the last day on which it moved
  std::int64_t size = 0;
  bool is_crowded = false;       // whether the last hop's windows mostly found the same cells
  std::int64_t lone_cells = 0;   // how many have gone cell by cell
  std::vector<BitNumber> front;  // the first `size` count
  // Scratch, kept for its room.
  std::vector<BitNumber> next;
  std::vector<std::int64_t> in_field;  // of the front's cells, while it goes cell by cell
  std::vector<std::int64_t> next_in_field;
  std::vector<BlockBits> insides;
  std::vector<BlockBits> edges;
  std::vector<DayPlanes> days;

  BitNumber number_of(Point cell) const { return unripe.place_of(cell) * kBlockSide + cell.col % kBlockSide; }
  Point cell_of(BitNumber number) const {
    const Point first = unripe.origin_of(number / kBlockSide);
    return {first.row, first.col + number % kBlockSide};
  }
};

// Hops until the front stops, has opened `windows` windows or holds over `max_size` cells, and records the
// days in `field` unless that is empty. Returns how many windows it opened, or the like in other work.
std::int64_t run_hops(HopState& state, std::int64_t windows, std::int64_t max_size,
                      std::span<std::int32_t> field);

}  // namespace gridfront::tomato

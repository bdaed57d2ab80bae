#include "tomato/settle/board.hpp"

#include "common/scratch_bound.hpp"
#include "wording/text.hpp"

namespace gridfront::tomato::settle {
namespace {

double bytes_of_tiles(Shape shape, std::size_t more_for_each) {
  return static_cast<double>(divide_up(shape.rows, kSide) * divide_up(shape.cols, kSide)) *
         static_cast<double>(sizeof(TileState) + sizeof(DoorDays) + more_for_each);
}

// In a strip, where tiles are half empty, they would cost too much. Each tile is then flooded again at the
// end.
bool keeps_records(Shape shape) {
  return is_within_scratch_bound(bytes_of_tiles(shape, sizeof(TileRecord)), shape);
}

}  // namespace

Board::Board(const Grid& cells, Task task)
    : grid(cells),
      rows(divide_up(grid.rows(), kSide)),
      cols(divide_up(grid.cols(), kSide)),
      steps{-cols, cols, -1, 1} {
  require_memory(bytes_for(grid.shape(), task), "tiling a " + to_string(grid.shape()) + " grid");
  tiles = Buffer<TileState>(size());
  days = Buffer<DoorDays>(size());
  if (task == Task::answer) progress = Buffer<TileProgress>(size());
  if (task == Task::field && keeps_records(grid.shape())) records = Buffer<TileRecord>(size());
}

double Board::bytes_for(Shape shape, Task task) {
  if (task == Task::answer) return bytes_of_tiles(shape, sizeof(TileProgress));
  return bytes_of_tiles(shape, keeps_records(shape) ? sizeof(TileRecord) : 0);
}

}  // namespace gridfront::tomato::settle

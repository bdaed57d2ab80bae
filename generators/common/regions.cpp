#include "common/regions.hpp"

#include <queue>

namespace gridfront::generators {

// A run of a row at a time, oldest first, so that the queue holds only the front.
std::int64_t mark_region(Grid& grid, Point start) {
  struct Run {
    std::int64_t row, begin, end;
  };
  std::queue<Run> runs;
  std::int64_t marked = 0;
  const std::int64_t cols = grid.cols();
  const auto mark_runs_touching = [&](Run span) {
    std::uint8_t* cells = grid.row(span.row).data();
    for (std::int64_t col = span.begin; col < span.end; ++col) {
      if (!is_open(cells[col])) continue;
      std::int64_t begin = col;
      while (begin > 0 && is_open(cells[begin - 1])) cells[--begin] += kMark;
      while (col < cols && is_open(cells[col])) cells[col++] += kMark;
      marked += col - begin;
      runs.push({span.row, begin, col});
    }
  };
  mark_runs_touching({start.row, start.col, start.col + 1});
  for (; !runs.empty(); runs.pop()) {
    const Run run = runs.front();
    if (run.row > 0) mark_runs_touching({run.row - 1, run.begin, run.end});
    if (run.row + 1 < grid.rows()) mark_runs_touching({run.row + 1, run.begin, run.end});
  }
  return marked;
}

void mark_largest_region(Grid& grid, Point guess) {
  Point best = guess;
  std::int64_t best_size = mark_region(grid, guess);
  std::int64_t unmarked = std::count_if(grid.data(), grid.data() + grid.size(), is_open);
  if (unmarked <= best_size) return;
  for (std::int64_t i = 0; unmarked > best_size; ++i) {
    if (!is_open(grid[i])) continue;
    const Point start{i / grid.cols(), i % grid.cols()};
    const std::int64_t size = mark_region(grid, start);
    unmarked -= size;
    if (size > best_size) {
      best = start;
      best_size = size;
    }
  }
  for (std::uint8_t& cell : grid.cells()) cell -= is_marked(cell) ? kMark : 0;
  mark_region(grid, best);
}

}  // namespace gridfront::generators

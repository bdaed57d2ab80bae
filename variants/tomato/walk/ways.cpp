#include "tomato/walk/ways.hpp"

#include <cstring>

#include "tomato/make_room.hpp"
#include "tomato/walk/walk_kernels.hpp"

namespace gridfront::tomato {
namespace {

// The grid counts as one long row, so that a narrow one is as quick as any. Its sides are shut afterwards.
void mark_run(const Grid& grid, Share run, std::uint8_t* marks) {
  const std::int64_t cols = grid.cols();
  for (std::int64_t first = run.begin, end = 0; first < run.end; first = end) {
    end = run.end;
    for (const std::int64_t edge : {std::int64_t{1}, cols, grid.size() - cols, grid.size() - 1}) {
      if (edge > first) end = std::min(end, edge);
    }
    const NeighbourDistances to{.up = first >= cols ? cols : 0,
                                .down = end + cols <= grid.size() ? cols : 0,
                                .left = first > 0 ? 1 : 0,
                                .right = end < grid.size() ? 1 : 0};
    mark_ways(grid.cells().subspan(first, end - first), to, marks + (first - run.begin));
  }
  for (std::int64_t row_start = run.begin / cols * cols; row_start < run.end; row_start += cols) {
    if (row_start >= run.begin) marks[row_start - run.begin] &= ~kWayLeft;
    if (row_start + cols <= run.end) marks[row_start + cols - 1 - run.begin] &= ~kWayRight;
  }
}

}  // namespace

bool find_ways(const Grid& grid, const WayLayout& layout, Share bands, std::uint8_t* ways,
               std::vector<std::uint64_t>& sources, std::int64_t max_sources) {
  constexpr std::int64_t kCellsInCache = 1 << 13;
  std::vector<std::uint8_t> unwoven(layout.is_woven() ? layout.band_size() : 0);
  const std::int64_t run_size = layout.is_woven() ? layout.band_size() : kCellsInCache;
  const std::int64_t last = std::min(bands.end * layout.band_size(), grid.size());
  std::int64_t listed = 0;
  for (std::int64_t first = bands.begin * layout.band_size(); first < last; first += run_size) {
    const std::int64_t end = std::min(first + run_size, last);
    std::uint8_t* const marks = layout.is_woven() ? unwoven.data() : ways + first;
    mark_run(grid, {first, end}, marks);
    for (std::int64_t cell = first; cell < end; ++cell) {
      const void* const found = std::memchr(grid.data() + cell, kRipe, end - cell);
      if (found == nullptr) break;
      cell = static_cast<const std::uint8_t*>(found) - grid.data();
      if ((marks[cell - first] & kAllWays) == 0) {
        marks[cell - first] = 0;  // it has nothing to ripen
        continue;
      }
      if (listed == max_sources) return false;
      make_room(sources, listed + 1);
      sources[listed++] = layout.place_of(cell);
    }
    if (layout.is_woven()) {
      std::fill(unwoven.begin() + (end - first), unwoven.end(), 0);  // the last band may lack rows
      weave_band(unwoven, ways + first);
    }
  }
  sources.resize(listed);
  return true;
}

}  // namespace gridfront::tomato

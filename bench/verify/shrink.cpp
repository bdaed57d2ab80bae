// Greedy shrinking, coarse to fine: cut out bands of rows and columns, then make blocks of cells plainer, and
// repeat until nothing helps. Every accepted move lowers the cell count or the sum of the cells, so it ends.
#include "verify/shrink.hpp"

#include <array>
#include <bit>
#include <chrono>
#include <vector>

#include "gridfront/kernel.hpp"

namespace gridfront::bench {
namespace {

// Consecutive rows or columns.
struct Band {
  std::int64_t first = 0;
  std::int64_t count = 0;

  bool holds(std::int64_t line) const { return line >= first && line < first + count; }

  // Where a line ends up once the band is cut out. One inside it goes to the nearest that is left.
  std::int64_t after_cut(std::int64_t line, std::int64_t lines_left) const {
    return std::min(line < first ? line : std::max(first, line - count), lines_left - 1);
  }
};

// A swan whose cell is cut out moves aside, since a lake needs both.
Grid cut(const Problem& problem, Band rows, Band cols) {
  const Grid& grid = problem.grid();
  Grid smaller({grid.rows() - rows.count, grid.cols() - cols.count});
  const std::optional<std::uint8_t> swan = describe(problem.kernel()).map.swan;
  std::vector<Point> displaced_swans;
  for (std::int64_t row = 0; row < grid.rows(); ++row) {
    for (std::int64_t col = 0; col < grid.cols(); ++col) {
      const Point to{rows.after_cut(row, smaller.rows()), cols.after_cut(col, smaller.cols())};
      if (!rows.holds(row) && !cols.holds(col)) {
        smaller[to] = grid(row, col);
      } else if (grid(row, col) == swan) {
        displaced_swans.push_back(to);
      }
    }
  }
  for (const Point to : displaced_swans) smaller[to] = *swan;
  return smaller;
}

// Each takes a byte, and the lowest byte that is a valid cell.
using Plainer = int (*)(int value, int least);

constexpr std::array<Plainer, 3> kWaysToBePlainer{
    [](int /*value*/, int least) { return least; },
    [](int value, int least) { return (value + least + 1) / 2; },
    [](int value, int least) { return value > least + 1 ? value - 1 : value; }};

std::optional<Problem> if_valid(Kernel kernel, Grid grid) {
  try {
    return Problem(kernel, std::move(grid));
  } catch (const InputError&) {
    return std::nullopt;
  }
}

class Shrinker {
 public:
  Shrinker(Problem problem, const std::function<bool(const Problem&)>& still_fails, double seconds)
      : best_(std::move(problem)), still_fails_(still_fails), seconds_(seconds) {}

  Shrunk run() && {
    for (std::int64_t moves_before = -1; moves_before != moves_ && in_time();) {
      moves_before = moves_;
      for (std::int64_t size = coarsest(); size >= 1; size /= 2) cut_bands(size);
      if (moves_ != moves_before) continue;
      for (std::int64_t size = coarsest(); size >= 1; size /= 2) flatten_blocks(size);
      if (moves_ == moves_before) cut_crosses();
    }
    return {std::move(best_), in_time()};
  }

 private:
  Shape shape() const { return best_.grid().shape(); }

  std::int64_t coarsest() const {
    return static_cast<std::int64_t>(std::bit_ceil<std::uint64_t>(std::max(shape().rows, shape().cols)));
  }

  bool in_time() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count() < seconds_;
  }

  bool attempt(Grid grid) {
    if (grid == best_.grid()) return false;
    std::optional<Problem> candidate = if_valid(best_.kernel(), std::move(grid));
    if (!candidate || !still_fails_(*candidate)) return false;
    best_ = std::move(*candidate);
    ++moves_;
    return true;
  }

  bool attempt_cut(Band rows, Band cols) {
    rows.count = std::min(rows.count, shape().rows - rows.first);
    cols.count = std::min(cols.count, shape().cols - cols.first);
    return rows.count < shape().rows && cols.count < shape().cols && attempt(cut(best_, rows, cols));
  }

  void cut_bands(std::int64_t size) {
    for (std::int64_t row = 0; row < shape().rows && in_time();)
      row += attempt_cut({row, size}, {}) ? 0 : size;
    for (std::int64_t col = 0; col < shape().cols && in_time();)
      col += attempt_cut({}, {col, size}) ? 0 : size;
  }

  // A row and a column together, for a fault that needs a square or a diagonal.
  void cut_crosses() {
    for (std::int64_t row = 0; row < shape().rows; ++row) {
      for (std::int64_t col = 0; col < shape().cols; ++col) {
        if (!in_time() || attempt_cut({row, 1}, {col, 1})) return;
      }
    }
  }

  void flatten_block(Point corner, std::int64_t size, Plainer plainer) {
    const KernelDescription& kernel = describe(best_.kernel());
    const int least = kernel.cells.highest < 0 ? 256 + kernel.cells.lowest : std::max(0, kernel.cells.lowest);
    Grid grid = best_.grid();
    for (std::int64_t row = corner.row; row < std::min(corner.row + size, grid.rows()); ++row) {
      for (std::int64_t col = corner.col; col < std::min(corner.col + size, grid.cols()); ++col) {
        std::uint8_t& cell = grid(row, col);
        if (cell != kernel.map.swan) cell = static_cast<std::uint8_t>(plainer(cell, least));
      }
    }
    attempt(std::move(grid));
  }

  void flatten_blocks(std::int64_t size) {
    for (const Plainer plainer : kWaysToBePlainer) {
      for (std::int64_t row = 0; row < shape().rows; row += size) {
        for (std::int64_t col = 0; col < shape().cols && in_time(); col += size) {
          flatten_block({row, col}, size, plainer);
        }
      }
    }
  }

  Problem best_;
  const std::function<bool(const Problem&)>& still_fails_;
  double seconds_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::int64_t moves_ = 0;
};

}  // namespace

Shrunk shrink(Problem problem, const std::function<bool(const Problem&)>& still_fails, double seconds) {
  return Shrinker(std::move(problem), still_fails, seconds).run();
}

std::vector<Problem> halves_of(const Problem& problem) {
  const auto second_half = [](std::int64_t lines) { return Band{lines - lines / 2, lines / 2}; };
  const Grid& grid = problem.grid();
  std::vector<Problem> halves;
  for (Grid half : {cut(problem, second_half(grid.rows()), {}), cut(problem, {}, second_half(grid.cols()))}) {
    if (half.size() == grid.size()) continue;
    if (auto valid = if_valid(problem.kernel(), std::move(half))) halves.push_back(std::move(*valid));
  }
  return halves;
}

}  // namespace gridfront::bench

// Greedy shrinking, coarse to fine: cut out bands of rows and columns, then make blocks of cells plainer, and
// repeat until nothing helps. Every accepted move lowers the cell count or the sum of the cells, so it ends.
#include "verify/shrink.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <optional>
#include <utility>
#include <vector>

#include "gridfront/kernel.hpp"
#include "process/deadline.hpp"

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

  bool in_time() const { return seconds_since(start_) < seconds_; }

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

// When to stop trying one grid: at whichever of these comes first.
struct Persistence {
  std::int64_t failures = 1;
  std::int64_t tries = 1;
  double seconds = 0;
};

// Enough for a rough rate.
constexpr Persistence kToEstimate{.failures = 10, .tries = 10'000, .seconds = 2};

class Reproducer {
 public:
  Reproducer(Finding finding, Subject& subject, bool judge_limits)
      : finding_(std::move(finding)), subject_(subject), judge_limits_(judge_limits) {}

  // Each step waits out the limit, so the steps get a short one, and only the result gets the usual one.
  Finding shrink_hang(double seconds, double slowest_pass_s) && {
    const double short_limit_s = std::max(0.25, 3 * slowest_pass_s);
    const auto hangs = [&](const Problem& problem) {
      return try_grid(problem, {}, short_limit_s).failures > 0;
    };
    Shrunk shrunk = shrink(finding_.input.problem, hangs, seconds);
    const bool is_same = shrunk.problem.grid() == finding_.input.problem.grid();
    if (is_same) finding_.input = shrunk;
    if (!is_same && try_grid(shrunk.problem, {}).failures > 0) adopt(std::move(shrunk), {});
    return std::move(finding_);
  }

  // A smaller grid must fail twice, in about the tries that the first would need for three failures. One
  // failure would do for luck, and lead step by step to a grid that hardly ever fails.
  Finding shrink_failure(double seconds) && {
    const FailureRate again = try_grid(finding_.input.problem, kToEstimate);
    finding_.rate = {again.failures + 1, again.tries + 1};
    if (again.failures == 0) return std::move(finding_);
    const Persistence to_confirm{2, again.is_steady() ? 2 : 3 * again.tries / again.failures,
                                 1 + 3 * limit_slack_s()};
    const auto fails = [&](const Problem& problem) { return try_grid(problem, to_confirm).failures == 2; };
    Shrunk shrunk = shrink(finding_.input.problem, fails, seconds);
    subject_.rest();  // so that the result does not rest on what earlier grids left in a worker
    const FailureRate rate = try_grid(shrunk.problem, kToEstimate);
    shrunk.minimal = shrunk.minimal && again.is_steady() && rate.is_steady();
    if (rate.failures > 0) adopt(std::move(shrunk), rate);
    return std::move(finding_);
  }

 private:
  double limit_slack_s() const { return 3 * finding_.attempt.seconds; }

  // Counts the tries that show the finding's symptom.
  FailureRate try_grid(const Problem& problem, Persistence until, std::optional<double> limit_s = {}) {
    FailureRate rate{0, 0};
    const std::optional<SolvedGrid> grid = solve_if_allowed(problem, judge_limits_);
    const auto start = std::chrono::steady_clock::now();
    while (grid && rate.failures < until.failures &&
           until.failures - rate.failures <= until.tries - rate.tries) {
      Attempt attempt = subject_.attempt(grid->instance, finding_.setup,
                                         limit_s.value_or(grid->prompt_seconds() + limit_slack_s()));
      ++rate.tries;
      const bool is_alike = attempt.symptom == finding_.attempt.symptom;
      if (is_alike) {
        ++rate.failures;
        last_failure_ = std::move(attempt);
      }
      if (seconds_since(start) > until.seconds && (rate.tries >= 2 || !is_alike)) break;
    }
    return rate;
  }

  void adopt(Shrunk shrunk, FailureRate rate) {
    finding_.input = std::move(shrunk);
    finding_.attempt = last_failure_;
    finding_.rate = rate;
  }

  Finding finding_;
  Subject& subject_;
  bool judge_limits_;
  Attempt last_failure_;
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

Finding shrink_finding(Finding finding, Subject& subject, bool judge_limits, double seconds,
                       double slowest_pass_s) {
  const bool hangs = finding.attempt.symptom == Symptom::hang;
  Reproducer reproducer(std::move(finding), subject, judge_limits);
  return hangs ? std::move(reproducer).shrink_hang(seconds, slowest_pass_s)
               : std::move(reproducer).shrink_failure(seconds);
}

}  // namespace gridfront::bench

// The whole command line, over a parallel tomato frontier that is right but for one planted race.
#include <algorithm>
#include <atomic>
#include <numeric>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "gridfront/cli.hpp"
#include "gridfront/parallel.hpp"

namespace {

using gridfront::Executor;
using Cells = std::vector<int>;

constexpr int kUnripe = 0;
constexpr int kRipe = 1;
constexpr int kWall = 255;
constexpr std::int64_t kGrain = 1 << 20;  // so that nothing is shared unless `verify` sees to it

class Frontier {
 public:
  Frontier(std::string fault, const gridfront::Grid& grid, Executor& executor)
      : fault_(std::move(fault)),
        executor_(executor),
        cols_(static_cast<int>(grid.cols())),
        cells_(grid.data(), grid.data() + grid.size()),
        parents_(cells_.size()) {}

  gridfront::Answer solve() {
    if (!all_are_within_reach()) return std::nullopt;
    Cells front;
    for (int cell = 0; cell < std::ssize(cells_); ++cell) {
      if (cells_[cell] == kRipe) front.push_back(cell);
      unripe_ += cells_[cell] == kUnripe ? 1 : 0;
    }
    int days = 0;
    for (; unripe_ != 0 && !front.empty(); ++days) front = spread(front);
    return unripe_ == 0 ? gridfront::Answer(days) : std::nullopt;
  }

 private:
  // Between a read and a write, it lets the other thread in even where the two share a core.
  static void dawdle(int cell) {
    if (cell % 64 == 0) std::this_thread::yield();
  }

  template <class Visit>
  void for_neighbours(int cell, const Visit& visit) const {
    if (cell >= cols_) visit(cell - cols_);
    if (cell % cols_ > 0) visit(cell - 1);
    if (cell % cols_ + 1 < cols_) visit(cell + 1);
    if (cell + cols_ < std::ssize(cells_)) visit(cell + cols_);
  }

  bool claim(int cell) {
    int unripe = kUnripe;
    if (fault_ != "claim")
      return std::atomic_ref(cells_[cell]).compare_exchange_strong(unripe, kRipe, std::memory_order_relaxed);
    if (cells_[cell] != kUnripe) return false;  // races: claim
    dawdle(cell);
    cells_[cell] = kRipe;  // races: claim
    return true;
  }

  void count_ripened(int cell) {
    if (fault_ != "count") return void(std::atomic_ref(unripe_).fetch_sub(1, std::memory_order_relaxed));
    const int before = unripe_;  // races: count
    dawdle(cell);
    unripe_ = before - 1;  // races: count
  }

  Cells spread(const Cells& front) {
    Cells next(4 * front.size());
    std::atomic<std::size_t> size = 0;
    executor_.for_range(std::ssize(front), kGrain, [&](std::int64_t begin, std::int64_t end) {
      for (std::int64_t index = begin; index < end; ++index) {
        for_neighbours(front[index], [&](int cell) {
          if (!claim(cell)) return;
          count_ripened(cell);
          next[size.fetch_add(1, std::memory_order_relaxed)] = cell;
        });
      }
    });
    next.resize(size);
    return next;
  }

  int root_of(int cell) {
    while (true) {
      const int parent = std::atomic_ref(parents_[cell]).load(std::memory_order_relaxed);  // races: link
      if (parent == cell) return cell;
      cell = parent;
    }
  }

  // The later root goes under the earlier.
  void unite(int a, int b) {
    while ((a = root_of(a)) != (b = root_of(b))) {
      int later = std::max(a, b);
      if (fault_ == "link") {
        parents_[later] = std::min(a, b);  // races: link
      } else {
        std::atomic_ref(parents_[later]).compare_exchange_strong(later, std::min(a, b));
      }
    }
  }

  // Skipped on large grids, where a forest with no compression is slow.
  bool all_are_within_reach() {
    const int size = static_cast<int>(cells_.size());
    if (size > 2500) return true;
    std::iota(parents_.begin(), parents_.end(), 0);
    executor_.for_range(size, kGrain, [&](std::int64_t begin, std::int64_t end) {
      for (auto cell = static_cast<int>(begin); cell < end; ++cell) {
        for_neighbours(cell, [&](int next) {
          if (cells_[cell] != kWall && cells_[next] != kWall) unite(cell, next);
        });
      }
    });
    std::vector<bool> has_source(size);
    for (int cell = 0; cell < size; ++cell) {
      if (cells_[cell] == kRipe) has_source[root_of(cell)] = true;
    }
    for (int cell = 0; cell < size; ++cell) {
      if (cells_[cell] == kUnripe && !has_source[root_of(cell)]) return false;
    }
    return true;
  }

  std::string fault_;
  Executor& executor_;
  int cols_;
  Cells cells_;
  Cells parents_;
  int unripe_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
  gridfront::Registry registry;
  for (const std::string fault : {"count", "claim", "link", "mended"}) {
    gridfront::add_on_each_runtime(
        registry, {.name = fault, .tasks = {gridfront::Task::answer}},
        [fault](const gridfront::Problem& problem, const gridfront::RunContext&, Executor& executor) {
          return gridfront::Result{Frontier(fault, problem.grid(), executor).solve()};
        });
  }
  return gridfront::cli_main(argc, argv, registry);
}

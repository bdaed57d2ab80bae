// Bucket queues written by hand, each for one rule: what a rule's `tiles` must beat.
//
// Each has a form that tests every neighbour with a branch, and one that has no branch. Which is faster
// depends on how rough the grid is.
#include <array>
#include <bit>
#include <cstring>

#include "common/buffer.hpp"
#include "common/rule/navigation.hpp"
#include "gridfront/rule.hpp"
#include "peers.hpp"

namespace gridfront::peers {
namespace {

using Cell = std::uint32_t;
constexpr std::int32_t kUnreached = std::numeric_limits<std::int32_t>::max();

// A padded copy of a grid whose sources are reached at the start, and a ring of buckets of its cells.
class Dial {
 public:
  // `wall` is a byte, or -1. No cell comes more than `longest_step` after the one that decides it.
  Dial(const Grid& grid, int wall, int longest_step, int source = 0)
      : shape_(grid.shape()),
        stride_(grid.cols() + 2),
        bytes_((grid.rows() + 2) * stride_),
        times_(bytes_.size()),
        ring_(std::bit_ceil(static_cast<unsigned>(longest_step + 1))),
        mask_(static_cast<std::int32_t>(ring_.size() - 1)) {
    const auto fill_rim = [&](std::int64_t first, std::int64_t count) {
      std::fill_n(&bytes_[first], count, 0);
      std::fill_n(&times_[first], count, kFieldWall);
    };
    fill_rim(0, stride_ + 1);
    fill_rim(size() - stride_, stride_);
    for (std::int64_t row = 0; row < shape_.rows; ++row) {
      const std::span<const std::uint8_t> cells = grid.row(row);
      const std::int64_t first = (row + 1) * stride_ + 1;
      std::ranges::transform(cells, &bytes_[first],
                             [=](int cell) { return cell == wall ? 0 : cell ^ source; });
      std::ranges::transform(cells, &times_[first], [=](int cell) {
        return cell == wall ? kFieldWall : cell == source ? 0 : kUnreached;
      });
      fill_rim(first + shape_.cols, 2);
      if (std::memchr(cells.data(), source, cells.size()) == nullptr) continue;
      for (std::int64_t col = 0; col < shape_.cols; ++col) push_if(cells[col] == source, first + col, 0);
    }
  }

  std::int64_t size() const { return bytes_.size(); }
  std::int64_t stride() const { return stride_; }
  std::uint8_t* bytes() { return bytes_.data(); }  // 0 for a wall or a source
  std::int32_t* times() { return times_.data(); }

  void push_if(bool wanted, std::int64_t cell, std::int32_t time) {
    Bucket& bucket = ring_[time & mask_];
    if (bucket.end == bucket.room) [[unlikely]] {
      grow(bucket);
    }
    *bucket.end = static_cast<Cell>(cell);
    bucket.end += wanted ? 1 : 0;
  }

  // Calls settle(cell, now) in order of time, fetching ahead the rows of `hot` around the cells to come.
  template <class Settle>
  void drain(const auto* hot, Settle settle) {
    constexpr int kAhead = 8;
    Bucket due;
    for (std::int32_t now = 0, idle = 0; idle <= mask_; ++now) {
      if (ring_[now & mask_].end == ring_[now & mask_].begin) {
        ++idle;
        continue;
      }
      idle = 0;
      std::swap(due, ring_[now & mask_]);
      for (const Cell *cell = due.begin, *end = due.end; cell != end; ++cell) {
        if (end - cell > kAhead) {
          for (const std::int64_t row : {-stride_, std::int64_t{0}, stride_})
            __builtin_prefetch(hot + cell[kAhead] + row);
          __builtin_prefetch(times() + cell[kAhead]);
        }
        settle(*cell, now);
      }
      due.end = due.begin;
    }
  }

  void write(std::span<std::int32_t> field) {
    for (std::int64_t row = 0; row < shape_.rows; ++row) {
      const std::int32_t* first = times() + (row + 1) * stride_ + 1;
      std::transform(first, first + shape_.cols, &field[row * shape_.cols],
                     [](std::int32_t time) { return time == kUnreached ? kFieldNever : time; });
    }
  }

 private:
  struct Bucket {
    Cell* begin = nullptr;
    Cell* end = nullptr;
    Cell* room = nullptr;
  };

  [[gnu::noinline]] void grow(Bucket& bucket) {
    Buffer<Cell>& larger = blocks_.emplace_back(2 * (bucket.end - bucket.begin) + 64);
    bucket = {larger.data(), std::copy(bucket.begin, bucket.end, larger.data()),
              larger.data() + larger.size()};
  }

  Shape shape_;
  std::int64_t stride_;
  Buffer<std::uint8_t> bytes_;
  Buffer<std::int32_t> times_;
  std::vector<Buffer<Cell>> blocks_;
  std::vector<Bucket> ring_;
  std::int32_t mask_;
};

template <std::size_t N, class Visit>
void for_neighbours(std::int64_t cell, std::int64_t stride, Visit visit) {
#pragma GCC unroll 8
  for (std::size_t k = 0; k < N; ++k) {
    visit(cell + kNeighbourOffsets[k].row * stride + kNeighbourOffsets[k].col, k);
  }
}

// A cell's first neighbour to be settled is its best, so it is queued only once.
template <std::size_t N, bool Branches>
[[gnu::flatten]] Result by_costs(const Problem& problem, const RunContext& context) {
  Dial dial(problem.grid(), navigation::kWall, 255);
  dial.drain(dial.bytes(), [&dial, stride = dial.stride(), costs = dial.bytes(), times = dial.times()](
                               std::int64_t cell, std::int32_t now) {
    times[cell] = now;
    for_neighbours<N>(cell, stride, [&](std::int64_t next, std::size_t /*k*/) {
      const int cost = costs[next];
      if (Branches && cost == 0) return;
      costs[next] = 0;
      dial.push_if(cost != 0, next, now + cost);
    });
  });
  dial.write(context.field);
  return {};
}

// Breadth-first search needs only two buckets, whose ends stay in registers.
template <bool Branches>
[[gnu::flatten]] Result by_steps(const Problem& problem, const RunContext& context) {
  constexpr int kAhead = 8;
  Dial dial(problem.grid(), tomato::kWall, 1, tomato::kRipe);
  Buffer<Cell> today(dial.size());
  Buffer<Cell> tomorrow(dial.size());
  Cell* end = today.data();
  dial.drain(dial.bytes(), [&](Cell source, std::int32_t /*now*/) { *end++ = source; });
  const std::int64_t stride = dial.stride();
  std::uint8_t* const is_unripe = dial.bytes();
  std::int32_t* const times = dial.times();
  for (std::int32_t day = 0; end != today.data(); ++day, std::swap(today, tomorrow)) {
    for (const Cell *cell = today.data(), *last = std::exchange(end, tomorrow.data()); cell != last; ++cell) {
      if (last - cell > kAhead) __builtin_prefetch(times + cell[kAhead]);
      times[*cell] = day;
      for_neighbours<4>(*cell, stride, [&](std::int64_t next, std::size_t /*k*/) {
        const int ripens = is_unripe[next];
        if (Branches && ripens == 0) return;
        is_unripe[next] = 0;
        *end = static_cast<Cell>(next);
        end += ripens;
      });
    }
  }
  dial.write(context.field);
  return {};
}

template <bool Branches>
[[gnu::flatten]] Result by_diagonals(const Problem& problem, const RunContext& context) {
  std::uint8_t above_dearest = 0;  // a wall wraps round to 0
  for (const std::uint8_t cell : problem.grid().cells()) {
    above_dearest = std::max(above_dearest, static_cast<std::uint8_t>(cell + 1));
  }
  Dial dial(problem.grid(), navigation::kWall, navigation::kDiagonal * std::max(above_dearest - 1, 1));
  dial.drain(dial.times(), [&dial, stride = dial.stride(), costs = dial.bytes(), times = dial.times()](
                               std::int64_t cell, std::int32_t now) {
    if (times[cell] != now) return;
    for_neighbours<8>(cell, stride, [&](std::int64_t next, std::size_t k) {
      const Point way = kNeighbourOffsets[k];
      const std::int32_t time = now + costs[next] * (k < 4 ? navigation::kStraight : navigation::kDiagonal);
      const bool is_clear = k < 4 || (times[cell + way.row * stride] | times[cell + way.col]) >= 0;
      const bool gains = (time < times[next]) & is_clear;
      if (Branches && !gains) return;
      times[next] = gains ? time : times[next];
      dial.push_if(gains, next, time);
    });
  });
  dial.write(context.field);
  return {};
}

// Each cell sums its height and the years of its melted sides, and counts those in the sum's low 3 bits.
template <bool Branches>
[[gnu::flatten]] Result by_melting(const Problem& problem, const RunContext& context) {
  static constexpr std::array<std::int64_t, 5> kInverse{0, 1L << 32, 1L << 31, (1L << 32) / 3 + 1, 1L << 30};
  const Shape shape = problem.grid().shape();
  Dial dial(problem.grid(), -1, 255);
  Buffer<std::uint32_t> all_sums(dial.size());
  std::transform(dial.bytes(), dial.bytes() + dial.size(), all_sums.data(),
                 [](int height) { return height * 8; });
  const std::int64_t stride = dial.stride();
  const auto melt_side = [&dial, sums = all_sums.data(), times = dial.times()](std::int64_t cell,
                                                                               std::int32_t now) {
    const std::int32_t held = times[cell];
    if ((Branches || now == 0) && held <= now + 1) return;
    const std::uint32_t sum = sums[cell] += now * 8 + 1;
    const auto year =
        std::max(now + 1, static_cast<std::int32_t>((sum / 8 + sum % 8 - 1) * kInverse[sum % 8] >> 32));
    times[cell] = std::min(year, held);
    dial.push_if(year < held, cell, year);
  };
  for (std::int64_t row = 1; row <= shape.rows; ++row) {  // the sea past the edge
    for (const std::int64_t col : {std::int64_t{1}, shape.cols}) melt_side(row * stride + col, 0);
  }
  for (std::int64_t col = 1; col <= shape.cols; ++col) {
    for (const std::int64_t row : {std::int64_t{1}, shape.rows}) melt_side(row * stride + col, 0);
  }
  dial.drain(dial.times(), [&, times = dial.times()](std::int64_t cell, std::int32_t now) {
    if (times[cell] != now) return;
    for_neighbours<4>(cell, stride, [&](std::int64_t next, std::size_t /*k*/) { melt_side(next, now); });
  });
  dial.write(context.field);
  return {};
}

}  // namespace

void add_queues(Registry& registry) {
  using Solve = Result (*)(const Problem&, const RunContext&);
  const auto add = [&](const char* kernel, Solve with_branches, Solve without) {
    Variant variant{.kernel = parse_kernel(kernel),
                    .name = "queue",
                    .summary = "A bucket queue written by hand for this rule",
                    .solve = with_branches,
                    .tasks = {Task::field},
                    .max_cells = kUnreached,
                    .scratch_bytes_per_cell = 16};
    registry.add(variant);
    variant.name = "queue-branchless";
    variant.summary = "queue, with no branch on a neighbour";
    variant.solve = without;
    registry.add(variant);
  };
  add("tomato", by_steps<true>, by_steps<false>);
  add("navigate4", by_costs<4, true>, by_costs<4, false>);
  add("fire", by_costs<8, true>, by_costs<8, false>);
  add("navigate8", by_diagonals<true>, by_diagonals<false>);
  add("iceberg", by_melting<true>, by_melting<false>);
}

}  // namespace gridfront::peers

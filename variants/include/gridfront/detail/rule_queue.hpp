// The loops of a rule's `frontier` and `naive`, which have the rule inlined. common/rule/queue.cpp runs them.
//
// `frontier` is Dial's form of Dijkstra's algorithm (CACM 12(11), 1969): a cell holds the time at which it
// will be reached unless more neighbours come first, and waits in that time's bucket. Each step takes the
// earliest bucket and asks the rule again about the cells around it. The rule is shown only the neighbours
// reached by then, so a bucket's cells need no order, and threads that meet at a cell work out the same time.
#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <functional>
#include <queue>
#include <span>
#include <vector>

#include "gridfront/rule.hpp"
#include "gridfront/variant.hpp"

namespace gridfront::detail {

using BoardCell = std::uint32_t;

// Cells that wait for their time. Near times have a ring of buckets, and the few far ones a heap.
class BucketQueue {
 public:
  std::int32_t now() const { return now_; }
  std::span<const BoardCell> front() const { return ring_[now_ & (kRing - 1)]; }

  // `time` is later than now().
  void add(BoardCell cell, std::int32_t time) {
    if (std::int64_t{time} - now_ >= kRing) [[unlikely]] {
      return add_far(cell, time);
    }
    ring_[time & (kRing - 1)].push_back(cell);
    occupied_[word_of(time)] |= bit_of(time);
  }

  // Moves on to the next time that has cells. False where none is left.
  bool advance() {
    std::vector<BoardCell>& done = ring_[now_ & (kRing - 1)];
    done.clear();
    if (done.capacity() > kLargestKept) [[unlikely]] {
      done.shrink_to_fit();
    }
    occupied_[word_of(now_)] &= ~bit_of(now_);
    Time next = next_in_ring();
    if (!far_.empty()) next = earlier<Time>(next, far_.top().first);
    if (next == kNever) return false;
    now_ = static_cast<std::int32_t>(next);
    if (!far_.empty()) take_far();
    return true;
  }

 private:
  using Appointment = std::pair<std::int32_t, BoardCell>;
  static constexpr std::int32_t kRing = 256;            // any time that one byte can add
  static constexpr std::size_t kLargestKept = 1 << 12;  // cells; a larger bucket gives its memory back

  static std::size_t word_of(Time time) { return (time & (kRing - 1)) / 64; }
  static std::uint64_t bit_of(Time time) { return std::uint64_t{1} << (time & 63); }

  Time next_in_ring() const {
    constexpr Time kNear = 12;  // buckets to try by branches, which the processor predicts and runs past
    const Time soonest = Time{now_} + 1;
    for (Time time = soonest; time < soonest + kNear; ++time) {
      if (!ring_[time & (kRing - 1)].empty()) return time;
    }
    for (Time time = soonest; time < soonest + kRing; time = (time | 63) + 1) {
      if (const std::uint64_t bits = occupied_[word_of(time)] >> (time & 63); bits != 0) {
        return time + std::countr_zero(bits);
      }
    }
    return kNever;
  }

  void add_far(BoardCell cell, std::int32_t time);
  void take_far();

  std::array<std::vector<BoardCell>, kRing> ring_;
  std::array<std::uint64_t, kRing / 64> occupied_{};  // a bit for each bucket that has cells
  std::priority_queue<Appointment, std::vector<Appointment>, std::greater<>> far_;
  std::int32_t now_ = -1;
};

// A grid and its times with a rim of one cell, so that no neighbour needs a bounds check.
struct RuleBoard {
  static constexpr std::int32_t kUnreached = std::numeric_limits<std::int32_t>::max() - 1;

  std::uint8_t* bytes = nullptr;
  std::int32_t* times = nullptr;  // the rim holds kFieldWall or 0
  std::int64_t stride = 0;
  Time wall = 0;
  bool can_ask_about_walls = false;  // the rule is known to survive any byte

  std::int64_t offset(std::size_t k) const {
    return kNeighbourOffsets[k].row * stride + kNeighbourOffsets[k].col;
  }
  std::int32_t time(std::int64_t cell) const {
    return std::atomic_ref(times[cell]).load(std::memory_order_relaxed);
  }
  void prefetch(std::int64_t cell) const {
    for (const std::int64_t near : {cell - stride, cell, cell + stride}) {
      __builtin_prefetch(times + near);
      __builtin_prefetch(bytes + near);
    }
  }
  Point point(std::int64_t cell) const { return {cell / stride - 1, cell % stride - 1}; }

  // What the rule gives, where a neighbour's time is shown as seen(time). A wall's is late, being unsigned.
  template <auto Rule, class Seen>
  Time given(std::int64_t cell, Seen seen) const {
    const auto time_of = [&](std::size_t k) {
      return seen(static_cast<std::uint32_t>(time(cell + offset(k))));
    };
    const auto cell_of = [&](std::size_t k) { return bytes[cell + offset(k)]; };
    return ask<Rule, Time>(bytes[cell], wall, kNever, time_of, cell_of);
  }

  // The same, with only the neighbours that are reached by `now`.
  template <auto Rule>
  Time given_by(std::int64_t cell, Time now) const {
    return given<Rule>(cell, [now](Time other) {
      // As a coin toss, this compiles to no branch.
      return __builtin_expect_with_probability(other <= now, 1, 0.5) ? other : kNever;
    });
  }

  // Gives a cell the time that the rule has just given. True where that brings the cell forward.
  bool bring_forward(std::int64_t cell, Time given, Time now) const {
    const std::int32_t held = time(cell);
    if (given < held && given > now) {
      std::atomic_ref(times[cell]).store(static_cast<std::int32_t>(given), std::memory_order_relaxed);
      return true;
    }
    if (given != held && !(held == kUnreached && means_never(given))) [[unlikely]] {
      report_breach(point(cell), held == kUnreached ? kNever : held, given, now);
    }
    return false;
  }
};

// Times the cells from `first` to before `end` that need no neighbour, and counts them.
template <auto Rule>
[[gnu::flatten]] std::int64_t start_cells(RuleBoard board, std::int64_t first, std::int64_t end) {
  const auto unaided = [&](std::int64_t cell) {
    return ask<Rule, Time>(
        board.bytes[cell], board.wall, kNever, [](std::size_t) { return kNever; },
        [&](std::size_t k) { return board.bytes[cell + board.offset(k)]; });
  };
  std::int64_t count = 0;
  for (std::int64_t cell = first; cell < end; ++cell) {
    // Asking first spares a test for a wall, which is hard to predict.
    if (board.can_ask_about_walls && means_never(unaided(cell))) continue;
    if (board.bytes[cell] != board.wall && board.bring_forward(cell, unaided(cell), -1)) ++count;
  }
  return count;
}

template <auto Rule>
[[gnu::flatten]] void revise_cells(RuleBoard board, std::int64_t first, std::int64_t end, std::int32_t now) {
  for (std::int64_t cell = first; cell < end; ++cell) {
    if (board.time(cell) != kFieldWall) board.bring_forward(cell, board.given_by<Rule>(cell, now), now);
  }
}

// For a very late time, which an unreached neighbour may have caused. It is not inlined, since the first
// asking would then have to keep all its values.
template <auto Rule>
[[gnu::noinline, gnu::flatten]] Time ask_again(RuleBoard board, std::int64_t cell, std::int32_t now) {
  return board.given_by<Rule>(cell, now);
}

// Asks the rule about the cells around `front`, and calls found(cell, time) for each that comes forward.
// A rule that is trusted to keep its promises is shown the later neighbours too, which is quicker.
template <auto Rule, bool IsTrusted, class Found>
void spread(RuleBoard board, std::span<const BoardCell> front, std::int32_t now, Found found) {
  constexpr std::size_t kAhead = 8;
  const std::int32_t soonest = now + 1;  // a cell that has this time can come no earlier
  for (std::size_t i = 0; i < front.size(); ++i) {
    if (i + kAhead < front.size()) board.prefetch(front[i + kAhead]);
    if (board.time(front[i]) != now) continue;  // it came forward after it was put in this bucket
#pragma GCC unroll 8
    for (std::size_t k = 0; k < kNeighboursOf<Rule>; ++k) {
      const std::int64_t cell = front[i] + board.offset(k);
      if (board.time(cell) <= soonest) continue;
      Time given = IsTrusted ? board.given<Rule>(cell, std::identity{}) : board.given_by<Rule>(cell, now);
      if (IsTrusted && given >= RuleBoard::kUnreached) given = ask_again<Rule>(board, cell, now);
      if (board.bring_forward(cell, given, now))
        found(static_cast<BoardCell>(cell), static_cast<std::int32_t>(given));
    }
  }
}

template <auto Rule>
[[gnu::flatten]] void spread_part(RuleBoard board, std::span<const BoardCell> front, std::int32_t now,
                                  std::vector<BoardCell>& found) {
  spread<Rule, false>(board, front, now,
                      [&](BoardCell cell, std::int32_t /*time*/) { found.push_back(cell); });
}

// Takes steps on this thread. True where it stops at a front of `wide` cells, and false at the end.
template <auto Rule, bool IsTrusted>
[[gnu::flatten]] bool spread_alone(RuleBoard board, BucketQueue& queue, std::size_t wide, Time limit,
                                   const RunContext& context) {
  while (queue.advance() && queue.now() <= limit) {
    context.count(queue.now() > 0 ? 1 : 0, std::ssize(queue.front()));
    if (queue.front().size() >= wide) return true;
    spread<Rule, IsTrusted>(board, queue.front(), queue.now(),
                            [&](BoardCell cell, std::int32_t time) { queue.add(cell, time); });
  }
  return false;
}

struct QueueLoops {
  std::int64_t (*start_cells)(RuleBoard, std::int64_t, std::int64_t);
  void (*revise_cells)(RuleBoard, std::int64_t, std::int64_t, std::int32_t);
  void (*spread_part)(RuleBoard, std::span<const BoardCell>, std::int32_t, std::vector<BoardCell>&);
  bool (*spread_alone)(RuleBoard, BucketQueue&, std::size_t, Time, const RunContext&);
  decltype(spread_alone) spread_trusted;
};

template <auto Rule>
inline constexpr QueueLoops kQueueLoops{start_cells<Rule>, revise_cells<Rule>, spread_part<Rule>,
                                        spread_alone<Rule, false>, spread_alone<Rule, kIsGeneric<Rule>>};

}  // namespace gridfront::detail

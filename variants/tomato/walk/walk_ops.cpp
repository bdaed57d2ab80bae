// The SIMD loops of `walk`.
#include <bit>
#include <utility>

#include "tomato/walk/ways.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tomato/walk/walk_ops.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridfront::tomato::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <class Tag>
HWY_INLINE void mark_vector(Tag tag, const std::uint8_t* cells, NeighbourDistances to, std::uint8_t* ways) {
  const auto way = [&](std::int64_t distance, std::uint8_t bit) HWY_ATTR {
    const auto is_unripe = hn::Eq(hn::LoadU(tag, cells + distance), hn::Set(tag, kUnripe));
    return hn::IfThenElseZero(is_unripe, hn::Set(tag, distance == 0 ? 0 : bit));
  };
  const auto upright = hn::Or3(hn::Set(tag, kUnwalked), way(-to.up, kWayUp), way(to.down, kWayDown));
  const auto all = hn::Or3(upright, way(-to.left, kWayLeft), way(to.right, kWayRight));
  hn::StoreU(hn::IfThenZeroElse(hn::Eq(hn::LoadU(tag, cells), hn::Set(tag, kWall)), all), tag, ways);
}

void mark_ways(std::span<const std::uint8_t> cells, NeighbourDistances to, std::uint8_t* ways) {
  const hn::CappedTag<std::uint8_t, 32> many;
  const hn::CappedTag<std::uint8_t, 1> one;
  std::size_t i = 0;
  for (; i + hn::Lanes(many) <= cells.size(); i += hn::Lanes(many))
    mark_vector(many, &cells[i], to, ways + i);
  for (; i < cells.size(); ++i) mark_vector(one, &cells[i], to, ways + i);
}

void interleave_band(std::span<const std::uint8_t> rows, std::uint8_t* interleaved) {
  const std::size_t cols = rows.size() / kBandRows;
  const hn::CappedTag<std::uint8_t, 32> tag;
  for (std::size_t next = 0; next < cols; next += hn::Lanes(tag)) {
    const std::size_t col = std::min(next, cols - hn::Lanes(tag));  // the last vector overlaps the one before
    const auto row = [&](std::size_t i) HWY_ATTR { return hn::LoadU(tag, &rows[i * cols + col]); };
    const auto edge = [&](std::size_t i, std::uint8_t bit) HWY_ATTR {
      return hn::Or(row(i), hn::Min(row(i), hn::Set(tag, bit)));  // a byte is 0, or has kUnwalked
    };
    hn::StoreInterleaved4(edge(0, kBandTop), row(1), row(2), edge(3, kBandBottom), tag,
                          interleaved + col * kBandRows);
  }
}

// The address may lie outside the grid, which a prefetch does not mind but pointer arithmetic does.
// GCC drops a call that only prefetches unless it must be inlined.
HWY_INLINE void fetch(std::uintptr_t address) { __builtin_prefetch(reinterpret_cast<const void*>(address)); }

template <bool kIsInterleaved, bool kHasField>
class Walker {
 public:
  Walker(const Onward& onward, const Ground& ground) : onward_(onward), ground_(ground) {}

  HWY_INLINE Waiting walk(Waiting waiting, const Step* last) const {
    constexpr int kAtOnce = 4;
    while (waiting.next <= last - kAtOnce && waiting.next != waiting.end) {
      if (waiting.end - waiting.next >= kAtOnce) {
        take<kAtOnce>(waiting);
      } else {
        take<1>(waiting);
      }
    }
    return waiting;
  }

 private:
  // Where a step queues the next ones depends on every step before, and many processors hold back a load
  // until they know where all earlier stores go. So several steps are read before any of them queues.
  template <int kSteps>
  HWY_INLINE void take(Waiting& waiting) const {
    std::array<Step, kSteps> steps;
    std::array<std::uint8_t, kSteps> found;
#pragma GCC unroll 4
    for (int i = 0; i < kSteps; ++i) steps[i] = waiting.next[i];
#pragma GCC unroll 4
    for (int i = 0; i < kSteps; ++i) found[i] = enter(place_of(steps[i]));
#pragma GCC unroll 4
    for (int i = 0; i < kSteps; ++i) {
      // The field's line arrives while the walk waits on its own loads, long before the day is written.
      if constexpr (kHasField) __builtin_prefetch(&ground_.field[place_of(steps[i])]);
      *reinterpret_cast<std::uint8_t*>(waiting.next++) = found[i];
      waiting.end = queue_onward(steps[i], found[i] & steps[i], waiting.end);
    }
  }

  HWY_INLINE std::uint8_t enter(std::int64_t place) const {
    constexpr std::int64_t kLine = 64;
    const auto here = reinterpret_cast<std::uintptr_t>(ground_.ways + place);
    constexpr std::int64_t kRowsAhead = kIsInterleaved ? 2 * kBandRows : 6;
    const std::int64_t rows_ahead = kRowsAhead * ground_.layout.cols();
    fetch(here - rows_ahead);
    fetch(here + rows_ahead);
    if constexpr (kIsInterleaved) {
      fetch(here - kLine);
      fetch(here + kLine);
    }
    return std::exchange(ground_.ways[place], 0);
  }

  HWY_INLINE Step* queue_onward(Step step, Step set, Step* end) const {
    const hn::CappedTag<Step, 4> tag;
    const auto bare = hn::And(hn::Set(tag, step), hn::Set(tag, ~Step{0xff}));
    for (std::size_t i = 0; i < 4; i += hn::Lanes(tag)) {
      hn::StoreU(hn::Add(bare, hn::Load(tag, &onward_[set][i])), tag, end + i);
    }
    return end + std::popcount(kIsInterleaved ? set & kAllWays : set);
  }

  const Onward& onward_;
  Ground ground_;  // a copy, which no store to a byte can alias
};

Waiting take_steps(Waiting waiting, const Step* last, const Onward& onward, const Ground& ground) {
  if (ground.layout.is_interleaved()) return Walker<true, false>(onward, ground).walk(waiting, last);
  return ground.field.empty() ? Walker<false, false>(onward, ground).walk(waiting, last)
                              : Walker<false, true>(onward, ground).walk(waiting, last);
}

const WalkOps* target_walk_ops() {
  static constexpr WalkOps kOps{mark_ways, interleave_band, take_steps};
  return &kOps;
}

}  // namespace gridfront::tomato::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridfront::tomato {

HWY_EXPORT(target_walk_ops);

const WalkOps& walk_ops() { return *HWY_DYNAMIC_DISPATCH(target_walk_ops)(); }

}  // namespace gridfront::tomato
#endif

#include "tomato/walk/walk_kernels.hpp"

#include <bit>
#include <utility>

#include "tomato/walk/ways.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tomato/walk/walk_kernels.cpp"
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

class Walker {
 public:
  Walker(const Onward& onward, std::uint8_t* ways, std::int64_t cols)
      : onward_(onward),
        ways_(ways),
        above_(reinterpret_cast<std::uintptr_t>(ways) - kRowsAhead * cols),
        below_(reinterpret_cast<std::uintptr_t>(ways) + kRowsAhead * cols) {}

  // Where a step queues the next ones depends on every step before, and many processors hold back a load
  // until they know where all earlier stores go. So several steps are read before any of them queues.
  template <int kSteps>
  HWY_INLINE void take(Waiting& waiting) const {
    std::array<Step, kSteps> steps;
    std::array<std::uint8_t, kSteps> found;
#pragma GCC unroll 4
    for (int i = 0; i < kSteps; ++i) steps[i] = waiting.next[i];
#pragma GCC unroll 4
    for (int i = 0; i < kSteps; ++i) found[i] = enter(cell_of(steps[i]));
#pragma GCC unroll 4
    for (int i = 0; i < kSteps; ++i) {
      *reinterpret_cast<std::uint8_t*>(waiting.next++) = found[i];
      waiting.end = queue_onward(steps[i], found[i] & steps[i], waiting.end);
    }
  }

 private:
  static constexpr std::int64_t kRowsAhead = 3;

  HWY_INLINE std::uint8_t enter(std::int64_t cell) const {
    __builtin_prefetch(reinterpret_cast<const void*>(above_ + cell));
    __builtin_prefetch(reinterpret_cast<const void*>(below_ + cell));
    return std::exchange(ways_[cell], 0);
  }

  HWY_INLINE Step* queue_onward(Step step, Step set, Step* end) const {
    const hn::CappedTag<Step, 4> tag;
    const auto bare = hn::And(hn::Set(tag, step), hn::Set(tag, ~Step{0xff}));
    for (std::size_t i = 0; i < 4; i += hn::Lanes(tag)) {
      hn::StoreU(hn::Add(bare, hn::Load(tag, &onward_[set][i])), tag, end + i);
    }
    return end + std::popcount(set);
  }

  const Onward& onward_;
  std::uint8_t* ways_;
  // These may lie outside the grid, which a prefetch does not mind but pointer arithmetic does.
  std::uintptr_t above_;
  std::uintptr_t below_;
};

Waiting take_steps(Waiting waiting, const Step* last, const Onward& onward, std::uint8_t* ways,
                   std::int64_t cols) {
  constexpr int kAtOnce = 4;
  const Walker walker(onward, ways, cols);
  while (waiting.next <= last - kAtOnce && waiting.next != waiting.end) {
    if (waiting.end - waiting.next >= kAtOnce) {
      walker.take<kAtOnce>(waiting);
    } else {
      walker.take<1>(waiting);
    }
  }
  return waiting;
}

}  // namespace gridfront::tomato::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridfront::tomato {

HWY_EXPORT(mark_ways);
HWY_EXPORT(take_steps);

void mark_ways(std::span<const std::uint8_t> cells, NeighbourDistances to, std::uint8_t* ways) {
  HWY_DYNAMIC_DISPATCH(mark_ways)(cells, to, ways);
}

Waiting take_steps(Waiting waiting, const Step* last, const Onward& onward, std::uint8_t* ways,
                   std::int64_t cols) {
  return HWY_DYNAMIC_DISPATCH(take_steps)(waiting, last, onward, ways, cols);
}

}  // namespace gridfront::tomato
#endif

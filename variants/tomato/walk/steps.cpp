#include "tomato/walk/steps.hpp"

#include <utility>

#include "tomato/make_room.hpp"
#include "tomato/walk/walk_kernels.hpp"
#include "tomato/walk/ways.hpp"

namespace gridfront::tomato {
namespace {

constexpr std::int64_t kStepsPerStretch = 1 << 12;
constexpr Step kOneDay = Step{1} << kStepDayShift;

}  // namespace

StepQueue::StepQueue(std::uint8_t* ways, std::int64_t cols,
                     std::span<const std::vector<std::uint64_t>> sources)
    : ways_(ways), cols_(cols) {
  const std::array<std::int64_t, 4> distances{-cols, cols, -1, 1};
  for (unsigned set = 0; set <= kAllWays; ++set) {
    for (int way = 0, listed = 0; way < 4; ++way) {
      if ((set >> way & 1) == 0) continue;
      const Step all_but_back = kAllWays ^ (1U << (way ^ 1));
      onward_[set][listed++] = (static_cast<Step>(distances[way]) << kStepCellShift) + kOneDay + all_but_back;
    }
  }
  for (const std::vector<std::uint64_t>& cells : sources) {
    make_room(list_, end_ + std::ssize(cells));
    for (const std::uint64_t cell : cells) list_[end_++] = cell << kStepCellShift | kAllWays;
  }
}

// Also counts the days from the first waiting step's, so that they stay within their bits.
void StepQueue::move_to_other_list() {
  const int days = day_of(list_[next_]);
  make_room(other_list_, waiting() + 4 * std::max(waiting(), kStepsPerStretch));
  std::transform(list_.begin() + next_, list_.begin() + end_, other_list_.begin(),
                 [&](Step step) { return step - days * kOneDay; });
  list_.swap(other_list_);
  end_ -= std::exchange(next_, 0);
  first_day_ += days;
}

Stretch StepQueue::walk_on() {
  move_to_other_list();
  Step* const first = list_.data();
  const Waiting left =
      take_steps({first, first + end_}, first + std::max(waiting(), kStepsPerStretch), onward_, ways_, cols_);
  next_ = left.next - first;
  end_ = left.end - first;
  return {{first, left.next}, first_day_};
}

void write_stretch(Stretch stretch, std::span<std::int32_t> field) {
  constexpr std::size_t kStepsAhead = 96;
  const std::span<const Step> steps = stretch.steps;
  const auto write = [&](Step step) {
    if (is_repeat(step)) [[unlikely]]
      return;
    field[cell_of(step)] = static_cast<std::int32_t>(stretch.first_day + day_of(step));
  };
  std::size_t i = 0;
#pragma GCC unroll 4
  for (; i + kStepsAhead < steps.size(); ++i) {
    __builtin_prefetch(&field[cell_of(steps[i + kStepsAhead])]);
    write(steps[i]);
  }
  for (; i < steps.size(); ++i) write(steps[i]);
}

}  // namespace gridfront::tomato

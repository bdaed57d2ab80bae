#include "tomato/walk/steps.hpp"

#include <utility>

#include "tomato/make_room.hpp"
#include "tomato/walk/walk_kernels.hpp"

namespace gridfront::tomato {
namespace {

constexpr std::int64_t kStepsPerStretch = 1 << 12;
constexpr Step kOneDay = Step{1} << kStepDayShift;
constexpr Step kEveryBit = kUnwalked - 1;

}  // namespace

StepQueue::StepQueue(const Ground& ground, std::span<const std::vector<std::uint64_t>> sources)
    : ground_(ground) {
  const Step last_set = ground.layout.is_woven() ? kEveryBit : kAllWays;
  for (Step set = 0; set <= last_set; ++set) {
    const auto distances = ground.layout.distances((set & kBandTop) != 0, (set & kBandBottom) != 0);
    for (int way = 0, listed = 0; way < 4; ++way) {
      if ((set >> way & 1) == 0) continue;
      const Step all_but_back = kEveryBit ^ (1U << (way ^ 1));
      onward_[set][listed++] =
          (static_cast<Step>(distances[way]) << kStepPlaceShift) + kOneDay + all_but_back;
    }
  }
  for (const std::vector<std::uint64_t>& places : sources) {
    make_room(list_, end_ + std::ssize(places));
    for (const std::uint64_t place : places) list_[end_++] = place << kStepPlaceShift | kEveryBit;
  }
}

// Also counts the days from the first waiting step's, so that they stay within their bits.
void StepQueue::move_to_front() {
  const int days = day_of(list_[next_]);
  for (std::int64_t i = next_; i < end_; ++i) list_[i - next_] = list_[i] - days * kOneDay;
  end_ -= std::exchange(next_, 0);
  first_day_ += days;
}

Stretch StepQueue::walk_on() {
  move_to_front();
  const std::int64_t length = std::max(waiting(), kStepsPerStretch);
  make_room(list_, waiting() + 4 * length);
  Step* const first = list_.data();
  const Waiting left = take_steps({first, first + end_}, first + length, onward_, ground_);
  next_ = left.next - first;
  end_ = left.end - first;
  return {{first, left.next}, first_day_};
}

void write_stretch(Stretch stretch, std::span<std::int32_t> field) {
#pragma GCC unroll 4
  for (const Step step : stretch.steps) {
    if (is_repeat(step)) [[unlikely]]
      continue;
    field[place_of(step)] = static_cast<std::int32_t>(stretch.first_day + day_of(step));
  }
}

}  // namespace gridfront::tomato

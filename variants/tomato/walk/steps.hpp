// The queue of a walk, which runs in stretches of some thousand steps.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "common/buffer.hpp"

namespace gridfront::tomato {

// A step into a cell. From its top bits down: the cell's index, the day within the stretch, and a byte.
// While the step waits, that has all ways but the way back; afterwards, the cell's own byte as it was found.
using Step = std::uint64_t;
inline constexpr int kStepDayShift = 8;
inline constexpr int kStepCellShift = 24;  // which leaves room for a terabyte of cells

constexpr std::int64_t cell_of(Step step) { return static_cast<std::int64_t>(step >> kStepCellShift); }
constexpr int day_of(Step step) { return static_cast<std::uint16_t>(step >> kStepDayShift); }
constexpr bool is_repeat(Step taken) { return static_cast<std::uint8_t>(taken) == 0; }

// Where a cell leads, for each set of ways: what to add to the step into it.
using Onward = std::array<std::array<Step, 4>, 16>;

// Steps that have been taken, in order.
struct Stretch {
  std::span<const Step> steps;
  std::int64_t first_day = 0;
};

class StepQueue {
 public:
  // `ways` are those of ways.hpp. The queue zeroes each cell's byte as it gets there.
  StepQueue(std::uint8_t* ways, std::int64_t cols, std::span<const std::vector<std::uint64_t>> sources);

  std::int64_t waiting() const { return end_ - next_; }

  // Takes the next steps. The stretch stays valid during the next call, so another thread can read it then.
  Stretch walk_on();

 private:
  void move_to_other_list();

  alignas(32) Onward onward_{};
  std::uint8_t* ways_;
  std::int64_t cols_;
  std::vector<Step> list_;
  std::vector<Step> other_list_;
  std::int64_t next_ = 0;
  std::int64_t end_ = 0;
  std::int64_t first_day_ = 0;
};

// Gives each cell of the field the day of the first step into it.
void write_stretch(Stretch stretch, std::span<std::int32_t> field);

}  // namespace gridfront::tomato

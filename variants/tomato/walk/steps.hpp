// The queue of a walk, which runs in stretches of some thousand steps.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "tomato/walk/ways.hpp"

namespace gridfront::tomato {

// A step into a cell. From its top bits down: the cell's place, the day within the stretch, and a byte.
// While the step waits, that has all ways but the way back; afterwards, the cell's own byte as it was found.
using Step = std::uint64_t;
inline constexpr int kStepDayShift = 8;
inline constexpr int kStepPlaceShift = 24;  // which leaves room for a terabyte of cells

constexpr std::int64_t place_of(Step step) { return static_cast<std::int64_t>(step >> kStepPlaceShift); }
constexpr int day_of(Step step) { return static_cast<std::uint16_t>(step >> kStepDayShift); }
constexpr bool is_repeat(Step taken) { return static_cast<std::uint8_t>(taken) == 0; }

// Where a cell leads, for each set of ways: what to add to the step into it.
using Onward = std::array<std::array<Step, 4>, kUnwalked>;

// What a walk runs over.
struct Ground {
  WayLayout layout;
  std::uint8_t* ways;             // those of ways.hpp; the walk zeroes each cell's byte as it gets there
  std::span<std::int32_t> field;  // empty for task `answer`; never beside woven ways
};

// Steps that have been taken, in order.
struct Stretch {
  std::span<const Step> steps;
  std::int64_t first_day = 0;
};

class StepQueue {
 public:
  StepQueue(const Ground& ground, std::span<const std::vector<std::uint64_t>> sources);

  std::int64_t waiting() const { return end_ - next_; }

  // Takes the next steps. The stretch stays valid until the next call.
  Stretch walk_on();

 private:
  void move_to_front();

  alignas(32) Onward onward_{};
  Ground ground_;
  std::vector<Step> list_;
  std::int64_t next_ = 0;
  std::int64_t end_ = 0;
  std::int64_t first_day_ = 0;
};

// Gives each cell of the field the day of the first step into it.
void write_stretch(Stretch stretch, std::span<std::int32_t> field);

}  // namespace gridfront::tomato

// A byte for each cell that says where a walk can go from it.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "gridfront/grid.hpp"
#include "gridfront/parallel.hpp"

namespace gridfront::tomato {

// A way leads to a neighbour that is unripe at the start. A wall's byte is 0.
enum Way : std::uint8_t { kWayUp = 1, kWayDown = 2, kWayLeft = 4, kWayRight = 8 };
inline constexpr std::uint8_t kAllWays = 15;
// Where rows are interleaved, a way up from a band's top, or down from its bottom, leads into another band.
inline constexpr std::uint8_t kBandTop = 16;
inline constexpr std::uint8_t kBandBottom = 32;
// Set for every tomato. The bits below it say where to go.
inline constexpr std::uint8_t kUnwalked = 64;

// --- Where each cell's byte of ways lies.
//
// Row by row, each step up or down is into another cache line. So the rows can be interleaved in
// bands of four, and a line then holds 4 x 16 cells:
//
//     a b c d        0 4  8 12
//     e f g h        1 5  9 13       a e i m b f j n c g k o d h l p
//     i j k l        2 6 10 14
//     m n o p        3 7 11 15
//      cells          places                    in memory

inline constexpr std::int64_t kBandRows = 4;
inline constexpr std::int64_t kLeastInterleavedSide = 65;  // over two of interleave_band's vectors

class WayLayout {
 public:
  WayLayout(Shape shape, bool is_interleaved) : shape_(shape), is_interleaved_(is_interleaved) {}

  bool is_interleaved() const { return is_interleaved_; }
  std::int64_t cols() const { return shape_.cols; }

  // A band's cells and its places are the same run of numbers. Otherwise, each cell is a band.
  std::int64_t band_size() const { return is_interleaved_ ? kBandRows * cols() : 1; }
  std::int64_t bands() const { return (shape_.cells() + band_size() - 1) / band_size(); }
  std::int64_t places() const { return bands() * band_size(); }

  std::int64_t place_of(std::int64_t cell) const {
    if (!is_interleaved_) return cell;
    const std::int64_t within = cell % band_size();
    return cell - within + within % cols() * kBandRows + within / cols();
  }

  // Needs interleaved rows.
  std::int64_t cell_at(std::int64_t place) const {
    const auto column = static_cast<std::uint64_t>(place) / kBandRows;  // counted through all bands
    const auto band = static_cast<std::uint64_t>(static_cast<__uint128_t>(column) * inverse_cols_ >> 64);
    return static_cast<std::int64_t>(column + (band * (kBandRows - 1) + (place & (kBandRows - 1))) * cols());
  }

  // How far up, down, left and right lie from a place.
  std::array<std::int64_t, 4> distances(bool is_band_top, bool is_band_bottom) const {
    if (!is_interleaved_) return {-cols(), cols(), -1, 1};
    const std::int64_t to_next_band = band_size() - (kBandRows - 1);
    return {is_band_top ? -to_next_band : -1, is_band_bottom ? to_next_band : 1, -kBandRows, kBandRows};
  }

 private:
  Shape shape_;
  bool is_interleaved_;
  // In units of 2^-64, rounded up. A product with it divides exactly while cells times columns fit 66 bits.
  std::uint64_t inverse_cols_ = ~std::uint64_t{0} / cols() + 1;
};

// --- The queue of a walk, which runs in stretches of some thousand steps.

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
  std::uint8_t* ways;             // the walk zeroes each cell's byte as it gets there
  std::span<std::int32_t> field;  // to fetch ahead, unless the ways are interleaved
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

// How far each neighbour's byte lies from a cell's own. One that is beyond the grid is at distance 0.
struct NeighbourDistances {
  std::int64_t up;
  std::int64_t down;
  std::int64_t left;
  std::int64_t right;
};

// The waiting steps of a list.
struct Waiting {
  Step* next;
  Step* end;
};

// The SIMD loops.
struct WalkOps {
  void (*mark_ways)(std::span<const std::uint8_t> cells, NeighbourDistances to, std::uint8_t* ways);

  // Stores a band's rows column by column, and marks its top and bottom.
  void (*interleave_band)(std::span<const std::uint8_t> rows, std::uint8_t* interleaved);

  // Takes steps until none waits or `last` is near. The list needs room for four more with each.
  Waiting (*take_steps)(Waiting waiting, const Step* last, const Onward& onward, const Ground& ground);
};

// For the best instruction set.
const WalkOps& walk_ops();

}  // namespace gridfront::tomato

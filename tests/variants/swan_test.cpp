// The swan's bit-parallel solver on narrow lakes, and on lakes whose shores are hard to follow.
#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "variants/every_variant.hpp"

namespace gridfront::testing {
namespace {

bool has_name(const NamedNumbers& numbers, const std::string& name) {
  return std::ranges::any_of(numbers, [&](const auto& number) { return number.first == name; });
}

Variant shared_bitwave() { return eagerly_parallel(registry().get(Kernel::swan, "bitwave-omp")); }

TEST(SwanBitwave, TurnsANarrowLakeOnItsSide) {
  Dice dice(2);
  for (const Shape shape : {Shape{700, 1}, Shape{577, 13}, Shape{700, 64}, Shape{640, 65}, Shape{440, 193}}) {
    const Case test("narrow", random_lake(shape, 0.01, dice));
    for_each_simd_target([&] {
      Counters counters;
      EXPECT_EQ(solve_counted(shared_bitwave(), test.problem, {.threads = 3}, counters).answer, test.answer)
          << shape.cols << " wide on " << simd_target_name();
      EXPECT_TRUE(has_name(counters.explanation.tallies, "transposed")) << shape.cols;
    });
  }
}

TEST(SwanBitwave, WritesTheFieldOfFewRowsAndOfMore) {
  Dice dice(4);
  for (const Shape shape : {Shape{1, 2500}, Shape{5, 3100}, Shape{64, 70}, Shape{65, 70}}) {
    const Case test("wide", random_lake(shape, 0.001, dice));
    for_each_simd_target(
        [&] { EXPECT_EQ(fault_of(shared_bitwave(), test, 2), "") << shape.rows << " rows"; });
  }
}

// Near the threshold of percolation, shores wind, touch the lake's edge and meet at corners.
TEST(SwanBitwave, FollowsWindingShores) {
  Dice dice(6);
  int swims = 0;
  for (int lake_number = 0; lake_number < 3000; ++lake_number) {
    const Shape shape{1 + dice.below(40), 2 + dice.below(140)};
    const Problem lake = random_lake(shape, std::array{0.02, 0.17, 0.55, 0.65}.at(lake_number % 4), dice);
    Counters counters;
    const RunContext context{.threads = lake_number % 25 == 0 ? 2 : 1};
    ASSERT_EQ(solve_counted(shared_bitwave(), lake, context, counters).answer, reference_answer(lake))
        << printed(lake.grid());
    swims += has_name(counters.explanation.phase_seconds, "labelling") ? 0 : 1;
  }
  EXPECT_GT(swims, 2000);
}

TEST(SwanBitwave, LabelsALakeWhoseShoresAreTooLong) {
  constexpr Shape kShape{200, 401};
  for (const bool is_plugged : {false, true}) {
    Grid serpent = grid_of(kShape, [&](std::int64_t row, std::int64_t col) {
      const bool is_bend = row == (col % 4 == 1 ? kShape.rows - 2 : 1);
      const bool is_bank = row == 0 || row == kShape.rows - 1 || (col % 2 == 1 && !is_bend);
      return is_bank || (is_plugged && row == 100 && col == 200) ? swan::kIce : swan::kWater;
    });
    serpent[Point{1, 0}] = serpent[Point{1, kShape.cols - 1}] = swan::kSwan;
    Counters counters;
    const Problem lake(Kernel::swan, std::move(serpent));
    EXPECT_EQ(solve_counted(shared_bitwave(), lake, {.threads = 3}, counters).answer, is_plugged ? 1 : 0);
    EXPECT_TRUE(has_name(counters.explanation.phase_seconds, "labelling"));
  }
}

TEST(SwanAuto, TakesBitwaveEvenForOneColumn) {
  Dice dice(8);
  const Problem lake = random_lake({200, 1}, 0.01, dice);
  Counters counters;
  EXPECT_EQ(solve_counted(registry().get(Kernel::swan, "auto"), lake, {}, counters).answer,
            reference_answer(lake));
  EXPECT_EQ(counters.explanation.method(), "bitwave");
}

}  // namespace
}  // namespace gridfront::testing

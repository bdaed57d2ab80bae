// What a hop of seven days could get wrong: where it stops, and fronts that meet within it.
#include <gtest/gtest.h>

#include "tomato/bitqueue/hop.hpp"
#include "variants/tomato_cases.hpp"

namespace gridfront::testing {
namespace {

void expect_bitqueue_solves(const Cases& cases) {
  for_each_simd_target([&] {
    for (const Case& test : cases) {
      ASSERT_EQ(fault_of(registry().get(Kernel::tomato, "bitqueue"), test, 1), "")
          << test.name << " on " << simd_target_name();
    }
  });
}

TEST(Hop, StopsOnAnyOfItsDays) {
  Cases cases;
  for (std::int64_t length = 1; length <= 5 * tomato::kDaysPerHop; ++length) {
    for (const Shape shape : {Shape{1, length}, Shape{length, 1}}) {
      for (const std::int64_t source : {std::int64_t{0}, length - 1}) {
        Grid corridor(shape, tomato::kUnripe);
        corridor[source] = tomato::kRipe;
        const Case& test = cases.emplace_back(printed(corridor), Problem(Kernel::tomato, corridor));
        ASSERT_EQ(test.answer, length - 1);
      }
    }
  }
  expect_bitqueue_solves(cases);
}

// Two sources at every distance, odd and even, meet twice: on the short way round and on the long.
TEST(Hop, GivesACellToTheFrontThatCameFirst) {
  const Shape shape{12, 19};
  const Grid ring = grid_of(shape, [&](std::int64_t row, std::int64_t col) {
    const bool on_border = row % (shape.rows - 1) == 0 || col % (shape.cols - 1) == 0;
    return on_border ? tomato::kUnripe : tomato::kWall;
  });
  Cases cases;
  for (std::int64_t second = 0; second < ring.size(); ++second) {
    if (ring[second] == tomato::kWall) continue;
    Grid grid = ring;
    grid[0] = grid[second] = tomato::kRipe;
    cases.emplace_back(printed(grid), Problem(Kernel::tomato, grid));
  }
  expect_bitqueue_solves(cases);
}

TEST(Hop, GoesCellByCellAcrossACorridor) {
  for (const int width : {1, 5, 8, 20}) {
    const Problem corridor = corridor_box({150, 333}, width);
    expect_bitqueue_solves({Case("corridor", corridor)});
    for (const Task task : {Task::answer, Task::field}) {
      const Explanation run = explained(tomato_variant("bitqueue"), corridor, task);
      EXPECT_EQ(tally_in(run, "lone cells") > 0, width > 1) << width;
    }
  }
}

TEST(Hop, OpensNoWindowForASourceWithNothingToRipen) {
  Grid grid({40, 40}, tomato::kRipe);
  Counters counters;
  const Variant& bitqueue = registry().get(Kernel::tomato, "bitqueue");
  EXPECT_EQ(bitqueue.solve({Kernel::tomato, grid}, {.counters = &counters}).answer, 0);
  EXPECT_EQ(counters.cells_touched, 0);
}

}  // namespace
}  // namespace gridfront::testing

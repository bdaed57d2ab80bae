// `settle`, `walk` and `bitwave`, on the boxes that are hardest for each.
#include <gtest/gtest.h>

#include <set>

#include "tomato/bitwave/bitwave.hpp"
#include "variants/tomato_cases.hpp"

namespace gridfront::testing {
namespace {

TEST(TomatoMethods, SolveStructuresOnEachTarget) {
  for_each_simd_target([] {
    for (const char* name : {"settle", "walk", "bitwave"}) expect_solves_structures(tomato_variant(name));
  });
}

TEST(TomatoMethods, SolveStructuresOnThreads) {
  for (const std::string method : {"settle", "walk", "bitwave"}) {
    for (const auto& [runtime, threads] : {std::pair{"-omp", 2}, std::pair{"-tbb", 3}}) {
      const Variant variant = eagerly_parallel(tomato_variant(method + runtime));
      expect_solves_structures(variant, threads);
      for (const Task task : {Task::answer, Task::field}) {
        EXPECT_GT(shared_loops(variant, pillar_box({100, 100}), task), 1) << variant.name;
      }
    }
  }
}

TEST(TomatoMethods, CountDaysPast16Bits) {
  const Case test("corridor", corridor_box({401, 340}, 1));
  ASSERT_GT(test.answer, 65'535);
  for (const char* name : {"settle", "walk", "bitwave"})
    EXPECT_EQ(fault_of(tomato_variant(name), test, 1), "") << name;
}

TEST(TomatoMethods, MarkTheirPhases) {
  for (const char* name : {"settle", "walk", "bitwave"}) {
    std::set<std::string> phases;
    for (const auto& phase :
         explained(tomato_variant(name), pillar_box({40, 40}), Task::field).phase_seconds) {
      phases.insert(phase.first);
    }
    EXPECT_EQ(phases, (std::set<std::string>{"packing", "spreading", "writing"})) << name;
  }
}

// With one bucket for all days, a long way round often comes first and has to be corrected.
TEST(Settle, IsRightInAnyOrderOfVisits) {
  const Variant in_order = tomato_variant("settle:bucket_days=1");
  const Variant as_called = tomato_variant("settle:bucket_days=1000000");
  expect_solves_structures(in_order);
  expect_solves_structures(as_called);
  Dice dice(2);
  const Case test("clutter", random_box({200, 200}, 0.38, 0.0002, true, dice));
  EXPECT_EQ(fault_of(as_called, test, 1), "");
  EXPECT_GT(tally_in(explained(as_called, test.problem, Task::answer), "visits"),
            tally_in(explained(in_order, test.problem, Task::answer), "visits"));
}

// Enough work for helpers to wake and meet the leader at a tile.
TEST(Settle, SharesItsRoundsAmongThreads) {
  Dice dice(4);
  const Case test("clutter", random_box({400, 400}, 0.3, 0.0001, true, dice));
  for (const std::string name : {"settle-omp", "settle-tbb"}) {
    const Variant variant = eagerly_parallel(tomato_variant(name));
    EXPECT_GT(tally_in(explained(variant, test.problem, Task::field, 4), "shared rounds"), 1);
    for (const int threads : {2, 4, 8}) EXPECT_EQ(fault_of(variant, test, threads), "") << name;
  }
}

// A tile holds a path of 135 cells, and a second entrance comes ever later, to a cell beside the first.
TEST(Settle, TakesEntrancesThatAreFarApartInTime) {
  for (std::int64_t lead = 1; lead < 300; lead += 7) {
    Grid grid({16, 16 + 300}, tomato::kWall);
    const Problem winding = corridor_box({16, 16}, 1);
    for (std::int64_t row = 0; row < 15; ++row) {
      for (std::int64_t col = 0; col < 16; ++col) grid(row, col) = winding.grid()(row, 15 - col);
    }
    for (std::int64_t col = 16; col < 16 + lead; ++col) grid(14, col) = tomato::kUnripe;
    grid(14, 15 + lead) = tomato::kRipe;
    EXPECT_EQ(fault_of(tomato_variant("settle"), Case("late", {Kernel::tomato, grid}), 1), "") << lead;
  }
}

TEST(Settle, DoesWithoutRecordsInALongStrip) {
  Dice dice(3);
  for (const Shape shape : {Shape{80000, 5}, Shape{6, 80000}}) {
    const Case test("strip", random_box(shape, 0.05, 0.0001, true, dice));
    EXPECT_EQ(fault_of(tomato_variant("settle"), test, 1), "");
    EXPECT_EQ(tally_in(explained(tomato_variant("auto"), test.problem, Task::field), "tiles flooded again"),
              5000);
  }
  EXPECT_EQ(tally_in(explained(tomato_variant("settle"), pillar_box({400, 16}), Task::field),
                     "tiles flooded again"),
            0);
}

TEST(TomatoMethods, StreamALargeFieldAndStoreOneThatIsNotAligned) {
  const Shape shape{1450, 1456};
  Grid grid(shape, tomato::kUnripe);
  grid[0] = tomato::kRipe;
  const Problem problem(Kernel::tomato, std::move(grid));
  Field room({1, shape.cells() + 1});
  for (const auto& [name, offset] : {std::pair{"settle", 0}, {"settle", 1}, {"bitwave", 0}, {"bitwave", 1}}) {
    std::ranges::fill(room.cells(), 0);
    const std::span<std::int32_t> field = room.cells().subspan(offset, shape.cells());
    tomato_variant(name).solve(problem, {.task = Task::field, .field = field});
    std::int64_t wrong = 0;
    for (std::int64_t cell = 0; cell < shape.cells(); cell += 7) {
      wrong += field[cell] != cell / shape.cols + cell % shape.cols ? 1 : 0;
    }
    EXPECT_EQ(wrong, 0) << name << ' ' << offset;
  }
}

TEST(Walk, FollowsAFrontThatIsLongerThanAStretch) {
  const auto cell = [](auto row, auto /*col*/) { return row == 1 ? tomato::kRipe : tomato::kUnripe; };
  const Case test("level", {Kernel::tomato, grid_of({5, 6000}, cell)});
  EXPECT_EQ(fault_of(eagerly_parallel(tomato_variant("walk-omp")), test, 2), "");
}

// The last band has each number of rows, and a row ends inside a vector.
TEST(Walk, InterleavesItsRowsForTheAnswerAndBesideAWriter) {
  const Variant woven = eagerly_parallel(tomato_variant("walk-omp:woven_cells=0"));
  for_each_simd_target([&] {
    Dice dice(7);
    for (const std::int64_t rows : {65, 66, 67, 68}) {
      const Shape shape{rows, 2 * rows - 37};
      for (const Problem& box :
           {corridor_box(shape, 1), comb_box(shape, 2), pillar_box(shape, {64, 90}),
            random_box(shape, 0.3, 0.001, true, dice), random_box(shape, 0.3, 0.01, false, dice)}) {
        EXPECT_EQ(tally_in(explained(woven, box, Task::answer), "woven bands"), 17);
        EXPECT_EQ(tally_in(explained(woven, box, Task::field, 2), "woven bands"), 17);
        for (const int threads : {1, 3}) EXPECT_EQ(fault_of(woven, Case("box", box), threads), "") << rows;
      }
    }
  });
  const Problem box = corridor_box({100, 100}, 1);
  EXPECT_EQ(tally_in(explained(woven, box, Task::field), "woven bands"), 0);
  EXPECT_EQ(tally_in(explained(tomato_variant("walk"), box, Task::answer), "woven bands"), 0);
}

TEST(Walk, HandsManyStretchesToItsWriter) {
  const Variant woven = eagerly_parallel(tomato_variant("walk-tbb:woven_cells=0"));
  for (const Case& test :
       {Case("corridor", corridor_box({401, 340}, 1)), Case("pillars", pillar_box({401, 340}))}) {
    EXPECT_GT(tally_in(explained(woven, test.problem, Task::field, 2), kSharedLoops), 5);
    EXPECT_EQ(fault_of(woven, test, 2), "") << test.name;
  }
}

// A second source beside the first starts a wave on the other colour.
Problem with_two_waves(const Problem& problem) {
  Grid grid = problem.grid();
  grid(0, 1) = tomato::kRipe;
  return {Kernel::tomato, std::move(grid)};
}

// The front comes back to a tile after rounds without it, and the tile's steps outgrow a byte.
TEST(GrayPlanes, CoverATileThatTheFrontKeepsComingBackTo) {
  for (const Shape shape : {Shape{20, 1700}, Shape{50, 150}}) {
    const Problem one_wave = corridor_box(shape, 3);
    for (const Case& test : {Case("one wave", one_wave), Case("two waves", with_two_waves(one_wave))}) {
      ASSERT_GT(test.answer, 2 * 256);
      for_each_simd_target([&] { EXPECT_EQ(fault_of(tomato_variant("bitwave"), test, 1), "") << test.name; });
    }
  }
}

// An odd day follows from a neighbour's, which may lie in a tile that was busy while this one rested.
TEST(GrayPlanes, GiveOddDaysAcrossTheEdgesOfTilesThatRest) {
  Dice dice(8);
  for (int trial = 0; trial < 40; ++trial) {
    const Case test("clutter", random_box({150, 150}, 0.38, trial % 4 * 0.0001, trial % 3 == 0, dice));
    EXPECT_EQ(fault_of(tomato_variant("bitwave"), test, 1), "") << trial;
  }
}

TEST(GrayPlanes, HandOverToTheFieldOnceTheirDaysRunOut) {
  const Problem long_way = corridor_box({401, 340}, 1);
  for (const auto& [problem, handovers] :
       {std::pair{corridor_box({381, 340}, 1), 0}, {long_way, 1}, {with_two_waves(long_way), 1}}) {
    EXPECT_EQ(fault_of(tomato_variant("bitwave"), Case("corridor", problem), 1), "");
    EXPECT_EQ(tally_in(explained(tomato_variant("bitwave"), problem, Task::field), "planes outgrown"),
              handovers);
  }
}

TEST(GrayPlanes, AreLeftOutWhereMemoryMatters) {
  EXPECT_EQ(tomato::affordable_scratch({1000, 1000}), tomato::Scratch::more);
  EXPECT_EQ(tomato::affordable_scratch({1 << 15, 1 << 14}), tomato::Scratch::least);
  EXPECT_EQ(tomato::affordable_scratch({200'000, 8}), tomato::Scratch::least);
  EXPECT_EQ(tomato::affordable_scratch({4000, 4000}, 1'000'000), tomato::Scratch::least);
}

TEST(SingleWave, RunsOnlyFromSourcesOfOneColour) {
  const auto single_waves = [](const std::vector<std::string>& rows, Task task) {
    return tally_in(explained(tomato_variant("bitwave"), drawn(Kernel::tomato, rows), task), "single waves");
  };
  EXPECT_EQ(single_waves({"o.o", ".#."}, Task::answer), 1);
  EXPECT_EQ(single_waves({".o.", "o#."}, Task::answer), 1);
  EXPECT_EQ(single_waves({"oo.", ".#."}, Task::answer), 0);
  EXPECT_EQ(single_waves({"o.o", ".#."}, Task::field), 1);
}

// The last day falls on each day of a round, on either colour, and on either side of a tile's edge.
TEST(SingleWave, FindsTheLastDayWhereverItFalls) {
  for (std::int64_t length = 1; length <= 60; ++length) {
    for (const Shape shape : {Shape{1, length}, Shape{length, 1}}) {
      for (const std::int64_t source : {std::int64_t{0}, length - 1}) {
        Grid grid(shape, tomato::kUnripe);
        grid[source] = tomato::kRipe;
        ASSERT_EQ(solve_answer(tomato_variant("bitwave"), {Kernel::tomato, grid}), length - 1)
            << printed(grid);
      }
    }
  }
}

TEST(SingleWave, SeesALoneUnripeTomatoOfEitherColour) {
  for (const char* row : {"o.#.#", "o.##.", ".o#.#", ".o##."}) {
    EXPECT_EQ(solve_answer(tomato_variant("bitwave"), drawn(Kernel::tomato, {row})), std::nullopt) << row;
  }
}

}  // namespace
}  // namespace gridfront::testing

// What the tomato's `auto` chooses, and that it is right after each of its changes of method.
#include <gtest/gtest.h>

#include "tomato/survey.hpp"
#include "variants/tomato_cases.hpp"

namespace gridfront::testing {
namespace {

std::string method_for(const Problem& problem, Task task, const std::string& settings = "") {
  return explained(tomato_variant("auto" + settings), problem, task).method();
}

TEST(TomatoAuto, ChoosesByTheLookOfTheGrid) {
  Dice dice(1);
  const Problem one_source = random_box({70, 70}, 0, 0, false, dice);
  const Problem halls = walled_box({300, 300}, [](auto row, auto col) { return row == 150 && col > 9; });
  for (const Task task : {Task::answer, Task::field}) {
    EXPECT_EQ(method_for(one_source, task), "settle");
    EXPECT_EQ(method_for(one_source, task, ":lean_cells=0"), "leap");
    EXPECT_EQ(method_for(random_box({100, 100}, 0, 0.05, false, dice), task), "leap");
    EXPECT_EQ(method_for(random_box({2000, 16}, 0, 0.05, false, dice), task), "settle");
    EXPECT_EQ(method_for(corridor_box({200, 200}, 1), task), task == Task::answer ? "bitqueue" : "walk");
    EXPECT_EQ(method_for(random_box({2000, 16}, 0, 0, false, dice), task), "settle");
    EXPECT_EQ(method_for(corridor_box({300, 300}, 8), task), "settle");
    EXPECT_EQ(method_for(halls, task), "settle");
    EXPECT_EQ(method_for(random_box({2000, 16}, 0.05, 0, true, dice), task), "settle");
  }
}

TEST(TomatoAuto, TakesBitsThroughClutterButThroughRoomsOnlyForTheAnswer) {
  Dice dice(1);
  const Problem clutter = random_box({300, 300}, 0.25, 0, true, dice);
  const Problem rooms = walled_box({300, 300}, [](auto row, auto col) {
    return (row % 24 == 23 && col % 24 != 5) || (col % 24 == 23 && row % 24 != 9);
  });
  for (const Task task : {Task::answer, Task::field}) {
    EXPECT_EQ(method_for(clutter, task), "bitwave");
    EXPECT_EQ(method_for(clutter, task, ":clutter=1000"), "settle");
    EXPECT_EQ(method_for(rooms, task), task == Task::answer ? "bitwave" : "settle");
  }
}

TEST(TomatoAuto, GivesUpAMethodThatDoesNotPay) {
  EXPECT_EQ(method_for(corridor_box({300, 300}, 8), Task::answer, ":clutter=0"), "bitwave > settle");
  EXPECT_EQ(method_for(pillar_box({300, 300}), Task::answer), "walk > bitwave");
}

Problem corridor_with_sources(Shape shape, std::int64_t width, std::int64_t cells_per_source) {
  Grid grid = corridor_box(shape, width).grid();
  Dice dice(3);
  for (std::int64_t left = grid.size() / cells_per_source; left > 0;) {
    std::uint8_t& cell = grid[dice.below(grid.size())];
    if (cell != tomato::kUnripe) continue;
    cell = tomato::kRipe;
    --left;
  }
  return {Kernel::tomato, std::move(grid)};
}

TEST(TomatoAuto, WalksANarrowCorridorWithManySources) {
  EXPECT_EQ(method_for(corridor_with_sources({1024, 1024}, 1, 800), Task::answer), "walk");
}

TEST(TomatoAuto, GivesUpBitsAtOnceWhereManyFrontsRunAlongCorridors) {
  constexpr double kTiles = 15 * 15;
  for (const auto& [width, cells_per_source] : {std::pair{1, 600}, {2, 1000}, {4, 3000}}) {
    const Problem box = corridor_with_sources({720, 720}, width, cells_per_source);
    const Explanation run = explained(tomato_variant("auto:maze_room=0"), box, Task::answer);
    EXPECT_EQ(run.method(), "bitwave > settle") << width;
    EXPECT_LE(tally_in(run, "tile rounds"), 5 * kTiles) << width;
  }
}

TEST(TomatoAuto, KeepsToBitsWhereManyFrontsWiden) {
  Dice dice(4);
  for (const double walls : {0.002, 0.25, 0.39}) {
    for (const double sources : {0.0005, 0.001}) {
      EXPECT_EQ(method_for(random_box({720, 720}, walls, sources, true, dice), Task::answer), "bitwave")
          << walls << ", " << sources;
    }
  }
}

TEST(TomatoAuto, KeepsToBitsWhereSourcesFillTheirTilesAtOnce) {
  Dice dice(5);
  for (const double sources : {0.01, 0.2, 0.5, 0.99}) {
    const Problem dense = random_box({700, 700}, 0.25, sources, true, dice);
    for (const Task task : {Task::answer, Task::field})
      EXPECT_EQ(method_for(dense, task), "bitwave") << sources;
  }
}

TEST(TomatoAuto, SettlesANarrowStripWhoseFrontIsTooWideToWalk) {
  Dice dice(6);
  const Case test("strip", random_box({20000, 5}, 0.2, 0.05, true, dice));
  EXPECT_EQ(method_for(test.problem, Task::answer, ":lean_cells=0"), "walk > settle");
  EXPECT_EQ(fault_of(tomato_variant("auto:lean_cells=0"), test, 1), "");
}

TEST(TomatoAuto, KeepsOnlyBitsWhereMemoryMatters) {
  EXPECT_EQ(method_for(corridor_box({200, 200}, 1), Task::field, ":lean_cells=40000"), "bitqueue");
  EXPECT_EQ(method_for(corridor_box({200, 200}, 1), Task::field, ":lean_cells=40001"), "walk");
  EXPECT_EQ(method_for(corridor_box({600, 16}, 8), Task::field, ":lean_cells=0"), "walk");
}

// A winding corridor above an open hall.
Problem corridor_into_hall(Shape shape) {
  return walled_box(shape, [&](auto row, auto col) {
    return row < shape.rows / 2 && row % 2 == 1 && col != (row % 4 == 1 ? shape.cols - 1 : 0);
  });
}

struct Route {
  const char* settings;
  Problem box;
  const char* methods;
};

TEST(TomatoAuto, IsRightOnThreadsAfterEachRestart) {
  const auto wide_corridor = corridor_box({300, 300}, 8);
  for (const Route& route :
       {Route{":clutter=1000", pillar_box({300, 300}), "walk > settle"},
        {"", pillar_box({300, 300}), "walk > bitwave"},
        {":clutter=0", wide_corridor, "bitwave > settle"},
        {":lean_cells=0", wide_corridor, "bitwave > bitqueue"},
        {":lean_cells=0", pillar_box({1100, 1100}, {550, 550}), "bitqueue > bitwave"},
        {":lean_cells=0", corridor_with_sources({720, 720}, 1, 50), "bitqueue > bitwave"},
        {":lean_cells=0", corridor_into_hall({400, 400}), "settle"}}) {
    const Variant variant =
        tomato_variant(std::string("auto:min_cells=0:part_cells=1:oversubscribe=1") + route.settings);
    const Explanation run = explained(variant, route.box, Task::answer, 3);
    EXPECT_EQ(run.method(), route.methods);
    EXPECT_GT(tally_in(run, kSharedLoops), 0) << route.methods;
    EXPECT_EQ(fault_of(variant, Case("box", route.box), 3), "") << route.methods;
  }
}

// Nothing passes for a maze here, so `bitqueue` can only have come after `bitwave` gave up.
TEST(TomatoAuto, GoesBackToTilesWhereTheQueueWouldOutgrowThem) {
  const Problem box = corridor_with_sources({3000, 3000}, 2, 800);
  const Variant lean = tomato_variant("auto:lean_cells=0:maze_room=0");
  EXPECT_EQ(explained(lean, box, Task::answer).method(), "bitqueue > bitwave");
  EXPECT_EQ(solve_answer(lean, box, 1), solve_answer(tomato_variant("frontier"), box, 1));
}

TEST(TomatoAuto, SolvesStructuresWithOnlyBits) {
  for_each_simd_target([&] { expect_solves_structures(tomato_variant("auto:lean_cells=0")); });
}

TEST(TomatoAuto, FindsTheRoomBetweenRegularWalls) {
  for (std::int64_t first_wall = 0; first_wall < 32; first_wall += 5) {
    const Problem rooms = walled_box(
        {256, 256}, [&](auto row, auto col) { return row % 32 == first_wall || col % 32 == first_wall; });
    EXPECT_GT(tomato::survey_of(rooms.grid()).room, 0.8) << first_wall;
  }
  EXPECT_EQ(tomato::survey_of(pillar_box({256, 256}).grid()).room, 0);
}

}  // namespace
}  // namespace gridfront::testing

// What the tomato's `auto` chooses, and that it is right after each of its changes of method.
#include <gtest/gtest.h>

#include "tomato/bitwave/tile_ops.hpp"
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
    EXPECT_EQ(method_for(corridor_box({200, 200}, 1), task), "walk");
    EXPECT_EQ(method_for(random_box({2000, 16}, 0, 0, false, dice), task), "settle");
    EXPECT_EQ(method_for(corridor_box({300, 300}, 8), task), "settle");
    EXPECT_EQ(method_for(halls, task), "settle");
    EXPECT_EQ(method_for(random_box({2000, 16}, 0.05, 0, true, dice), task), "settle");
  }
}

TEST(TomatoAuto, TakesBitsThroughClutterForAFieldOnlyInWideVectors) {
  Dice dice(1);
  const Problem clutter = random_box({300, 300}, 0.25, 0, true, dice);
  EXPECT_EQ(method_for(clutter, Task::answer), "bitwave");
  EXPECT_EQ(method_for(clutter, Task::field), tomato::ripening_ops().has_wide_vectors ? "bitwave" : "settle");
  EXPECT_EQ(method_for(clutter, Task::field, ":field_clutter=0.1"), "bitwave");
  EXPECT_EQ(method_for(clutter, Task::field, ":field_clutter=1000"), "settle");
}

TEST(TomatoAuto, TakesBitsThroughRoomsOnlyForTheAnswer) {
  const Problem rooms = walled_box({300, 300}, [](auto row, auto col) {
    return (row % 24 == 23 && col % 24 != 5) || (col % 24 == 23 && row % 24 != 9);
  });
  EXPECT_EQ(method_for(rooms, Task::answer), tomato::ripening_ops().has_wide_vectors ? "bitwave" : "settle");
  EXPECT_EQ(method_for(rooms, Task::answer, ":walled=0.7"), "bitwave");
  EXPECT_EQ(method_for(rooms, Task::answer, ":walled=2"), "settle");
  EXPECT_EQ(method_for(rooms, Task::field, ":walled=0.7"), "settle");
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

TEST(TomatoAuto, WithOnlyBitsGoesCellByCellAcrossACorridor) {
  const Variant lean = tomato_variant("auto:lean_cells=0:maze_room=2:tile_cost=1000");
  for (const int width : {1, 5, 8, 20}) {
    const Case test("corridor", corridor_box({150, 333}, width));
    for_each_simd_target([&] { EXPECT_EQ(fault_of(lean, test, 1), "") << width; });
    for (const Task task : {Task::answer, Task::field}) {
      EXPECT_EQ(tally_in(explained(lean, test.problem, task), "lone cells") > 0, width > 1) << width;
    }
  }
}

struct Forced {
  const char* settings;
  const char* methods;  // which at least one of the boxes must take
};

TEST(TomatoAuto, IsRightOnThreadsWithEachSwitchForced) {
  for (const Forced& forced :
       {Forced{"", "settle"},
        {":maze_room=2:walk_front=0:clutter=1000:field_clutter=1000:walled=2", "walk > settle"},
        {":maze_room=2:walk_front=3:clutter=0:field_clutter=0:least_front=0", "walk > bitwave"},
        {":maze_room=2:walk_front=3:clutter=0:field_clutter=0:least_front=1000", "walk > bitwave > settle"},
        {":lean_cells=0:maze_room=2:switch_cost=0", "bitqueue > bitwave"},
        {":lean_cells=0:maze_room=0:switch_cost=0:walk_front=0", "walk > bitwave > bitqueue"}}) {
    SCOPED_TRACE(forced.settings);
    const Variant variant =
        tomato_variant(std::string("auto:min_cells=0:part_cells=1:oversubscribe=1") + forced.settings);
    expect_solves_structures(variant, 3);
    const Cases& cases = shared<structured_boxes>(Kernel::tomato);
    EXPECT_TRUE(std::any_of(cases.begin(), cases.end(), [&](const Case& test) {
      const Explanation run = explained(variant, test.problem, Task::answer, 3);
      return run.method() == forced.methods && tally_in(run, kSharedLoops) > 0;
    }));
  }
}

double most_switches(const Variant& variant) {
  double most = 0;
  for (const Case& test : shared<structured_boxes>(Kernel::tomato)) {
    most = std::max(most, tally_in(explained(variant, test.problem, Task::answer), "switches"));
  }
  return most;
}

TEST(TomatoAuto, IsRightWhenItsBitsChangeHandsAtEveryChance) {
  const Variant variant = tomato_variant("auto:lean_cells=0:switch_cost=0");
  for_each_simd_target([&] { expect_solves_structures(variant); });
  EXPECT_GE(most_switches(variant), 4);
}

// With tiles so dear, only the limit on the queue's size ever hands the front back to them.
TEST(TomatoAuto, KeepsALargeFrontInTiles) {
  const Variant variant = tomato_variant("auto:lean_cells=0:maze_room=2:tile_cost=1000000:small_queue=20");
  expect_solves_structures(variant);
  EXPECT_GE(most_switches(variant), 2);
}

// A winding corridor, then an open hall, then a corridor again.
TEST(TomatoAuto, FollowsAFrontThatWidensAndThins) {
  const Problem problem = walled_box({900, 500}, [](auto row, auto col) {
    const bool in_hall = row >= 100 && row < 800;
    return !in_hall && row % 2 == 1 && col != (row % 4 == 1 ? 499 : 0);
  });
  const Variant variant = tomato_variant("auto:lean_cells=0:maze_room=2");
  EXPECT_EQ(tally_in(explained(variant, problem, Task::answer), "switches"), 2);
  EXPECT_EQ(solve_answer(variant, problem), reference_answer(problem));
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

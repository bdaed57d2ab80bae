// The iceberg's sweep against the checker, on ice built to reach its seams, and the ways that `auto` gets to
// it.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <string>

#include "iceberg/tilesweep/tilesweep.hpp"
#include "variants/eager_team.hpp"
#include "variants/every_variant.hpp"

namespace gridfront::testing {
namespace {

template <class Height>
Case berg(const std::string& name, Shape shape, const Height& height) {
  return {name, {Kernel::iceberg, grid_of(shape, height)}};
}

// Teeth that taper towards a spine, so that they break off late and one by one.
Case comb(int height) {
  return berg("comb", {70, 150}, [=](std::int64_t row, std::int64_t col) {
    return row < 30 || col % 30 < (row < 40 ? 13 + col / 30 : 27) ? height : 0;
  });
}

// Square moats, one within another. Each has one bridge, so all are lakes and the ice is one piece.
Case lakes_within_lakes(int height) {
  return berg("lakes within lakes", {131, 131}, [=](std::int64_t row, std::int64_t col) {
    const std::int64_t ring = std::max(std::abs(row - 65), std::abs(col - 65));
    const bool is_bridge = std::abs(col - 65) < 8 && (row < 65) == (ring / 20 % 2 == 0);
    return ring % 20 == 19 && !is_bridge ? 0 : height;
  });
}

// The lake opens to the sea where the ring is thinnest, which is no split.
Case ring(int height) {
  return berg("ring", {100, 113}, [=](std::int64_t row, std::int64_t col) {
    const auto within = [&](int centre, int radius) {
      return (row - 50) * (row - 50) + (col - centre) * (col - centre) < radius * radius;
    };
    return within(56, 50) && !within(44, 22) ? height : 0;
  });
}

// A square of 30 x 30 cells in a wide sea.
Case speck_at_row(int top, int height) {
  return berg("speck", {1000, 300}, [=](std::int64_t row, std::int64_t col) {
    return row >= top && row < top + 30 && col >= 100 && col < 130 ? height : 0;
  });
}

// A chain of lakes that join one after another, across the corners of tiles.
Case chain_of_lakes(int height) {
  return berg("chain of lakes", {128, 128}, [=](std::int64_t row, std::int64_t col) {
    return row == col && (row == 44 || row == 47 || row == 53 || row == 63 || row == 80) ? 0 : height;
  });
}

Cases shaped_bergs(Kernel /*kernel*/) {
  Cases cases;
  for (const int height : {1, 7, 255}) {
    for (const auto make : {comb, lakes_within_lakes, ring, chain_of_lakes}) cases.push_back(make(height));
  }
  cases.push_back(
      berg("one tall cell", {90, 90}, [](auto row, auto col) { return row == 20 && col == 31 ? 255 : 1; }));
  cases.push_back(berg("no ice", {33, 40}, [](auto, auto) { return 0; }));
  Dice dice(11);
  for (const Shape shape : {Shape{1, 70}, Shape{200, 13}, Shape{48, 64}, Shape{81, 95}}) {
    for (int style = 0; style < kStyles; ++style) {
      cases.emplace_back("style " + std::to_string(style),
                         random_problem(Kernel::iceberg, shape, style, dice));
    }
  }
  return cases;
}

// The sweep, shared among all the threads however small the grid.
Variant shared_sweep(Runtime runtime, iceberg::SweepSettings settings) {
  const auto solve = [=](const Problem& problem, const RunContext& context) {
    const auto on_team = [&](Team& team) {
      return iceberg::melt_by_sweeps(whole_grid(problem.grid()), context, team, settings);
    };
    return gather_eagerly(runtime, context, problem.grid().shape(), on_team);
  };
  return {.kernel = Kernel::iceberg, .name = "shared", .solve = solve};
}

// The methods that a solve noted, having checked its result.
std::string iceberg_method_for(const Variant& variant, const Case& test, Task task, int threads = 1) {
  Field field(test.field.shape(), -77);
  RunContext context{.task = task, .threads = threads};
  if (task == Task::field) context.field = field.cells();
  Counters counters;
  const Result result = solve_counted(variant, test.problem, context, counters);
  EXPECT_TRUE(task == Task::field ? field == test.field : result.answer == test.answer)
      << variant.name << ", task " << name_of(task) << " of " << test.name << " on " << simd_target_name();
  return counters.explanation.method();
}

void expect_swept(const Variant& variant, const Case& test, int threads = 1) {
  for (const Task task : {Task::answer, Task::field}) {
    EXPECT_EQ(iceberg_method_for(variant, test, task, threads), "tilesweep") << test.name;
  }
}

Variant iceberg_variant(const std::string& name) { return registry().resolve(Kernel::iceberg, name); }

TEST(Tilesweep, IsRightOnEverySimdTarget) {
  for_each_simd_target([] {
    for (const Case& test : shared<shaped_bergs>(Kernel::iceberg))
      expect_swept(iceberg_variant("tilesweep"), test);
    EXPECT_TRUE(simd_was_dispatched());
  });
}

TEST(Tilesweep, IsRightHoweverTheTilesAreShared) {
  for (const Case& test : shared<shaped_bergs>(Kernel::iceberg)) {
    expect_swept(shared_sweep(Runtime::openmp, {.round = 1}), test, 2);
    expect_swept(shared_sweep(Runtime::tbb, {.round = 64}), test, 3);
    expect_swept(shared_sweep(Runtime::tbb, {}), test, 8);
  }
}

TEST(Tilesweep, RunsOnTheThreadsThatItIsGiven) {
  const Case test = ring(9);
  Counters counters;
  EXPECT_EQ(solve_counted(shared_sweep(Runtime::openmp, {}), test.problem, {.threads = 3}, counters).answer,
            test.answer);
  EXPECT_EQ(counters.threads_used, 3);
}

TEST(Tilesweep, IsRightAtEveryHeight) {
  const Variant sweep = iceberg_variant("tilesweep");
  Dice dice(3);
  for (int height = 1; height <= 255; ++height) {
    const Problem problem = random_berg({19, 35}, height * 7 / 8 + 1, height, 5, 0.005, dice);
    const Field years = reference_field(problem);
    ASSERT_TRUE(solve_field(sweep, problem) == years) << height;
    ASSERT_EQ(solve_answer(sweep, problem), answer_from_field(problem, years.cells())) << height;
  }
}

// The two lakes meet after year 65,536, and the ice splits when they have both reached the sea.
TEST(Tilesweep, CountsYearsBeyondSixteenBits) {
  const Case test = berg("tall", {1100, 1700}, [](auto row, auto col) {
    return row == 550 && (col == 580 || col == 1120) ? 0 : 255;
  });
  ASSERT_GT(test.answer.value_or(0), 1 << 16);
  expect_swept(iceberg_variant("tilesweep-tbb:round=64"), test, 2);
}

TEST(Tilesweep, VisitsNoMoreTilesWhereTheIceIsTaller) {
  const auto cells_touched = [](int height) {
    Counters counters;
    solve_counted(iceberg_variant("tilesweep"), {Kernel::iceberg, Grid({300, 400}, height)}, {}, counters);
    return counters.cells_touched.load();
  };
  EXPECT_LT(cells_touched(255), cells_touched(5) * 5 / 4);
}

// Raises the allowance until it is enough, by less than the arena hands out at once.
TEST(Tilesweep, HandsOverWhereverItsScratchRunsOut) {
  constexpr double kStep = 0.001;  // of the 2^19 cells that a small grid counts as
  Dice dice(2);
  const Case test("lakes", random_berg({90, 100}, 29, 30, 1, 0.004, dice));
  for (const auto& [task, threads] : {std::pair{Task::answer, 1}, {Task::answer, 2}, {Task::field, 2}}) {
    double scratch = 0;
    for (; scratch < 1; scratch += kStep) {
      const Variant variant = shared_sweep(Runtime::tbb, {.scratch = scratch});
      if (iceberg_method_for(variant, test, task, threads) != "tilesweep > bitcoast") break;
    }
    EXPECT_GT(scratch, 50 * kStep);
    EXPECT_LT(scratch, 1);
  }
}

// Stands for another band that runs out of scratch after so many questions.
class FailingBand : public OtherBands {
 public:
  explicit FailingBand(int questions) : questions_(questions) {}
  void max(std::span<std::int64_t> values) override {
    if (values.size() == 1 && questions_-- <= 0) values[0] = std::max<std::int64_t>(values[0], 1);
  }

 private:
  int questions_;
};

TEST(Tilesweep, HandsOverWhereAnotherBandsScratchRunsOut) {
  for (int questions = 0; questions < 7; ++questions) {
    const auto solve = [=](const Problem& problem, const RunContext& context) {
      FailingBand other(questions);
      Team alone;
      return iceberg::melt_by_sweeps({problem.grid(), {0, problem.grid().rows()}, other}, context, alone, {});
    };
    EXPECT_EQ(iceberg_method_for({.kernel = Kernel::iceberg, .solve = solve}, comb(7), Task::field),
              "tilesweep > bitcoast");
  }
}

// A pond every 40 rows, behind walls of many strengths.
Case strip_of_ponds(Shape shape, int height) {
  return berg("strip of ponds", shape, [=](std::int64_t row, std::int64_t col) {
    if (row % 40 != 20) return height;
    if (col == 0) return static_cast<int>(1 + row / 40 * 7 % height);
    return col == 1 + row / 40 % 5 ? 0 : height;
  });
}

TEST(IcebergAuto, SweepsBeyondFourBytesACellUnlessToldNotTo) {
  const Case test = strip_of_ponds({11000, 50}, 255);
  EXPECT_EQ(iceberg_method_for(iceberg_variant("auto"), test, Task::answer), "tilesweep");
  EXPECT_EQ(iceberg_method_for(iceberg_variant("auto:scratch=4"), test, Task::answer),
            "tilesweep > bitcoast");
}

TEST(IcebergAuto, SweepsAStripOfLowIceWhoseLakesOpenYearAfterYear) {
  EXPECT_EQ(iceberg_method_for(iceberg_variant("auto"), strip_of_ponds({33000, 10}, 12), Task::answer),
            "bitcoast > tilesweep");
}

// Lakes like combs, whose teeth meet at many weak spots in one year. The ponds leave it open whether the ice
// splits then, so each of those saddles is traced to its lakes.
TEST(Tilesweep, DoesNotWalkAWholeShoreForEachSaddle) {
  const Case test = berg("combs", {200, 260}, [](std::int64_t row, std::int64_t col) {
    if (row >= 100) return row > 105 && row < 195 && row % 2 == 0 && col % 2 == 1 && col < 255 ? 0 : 255;
    const std::int64_t down = row % 32 - 2;
    const std::int64_t across = col % 32 - 2;
    if (row / 32 != 1 || col < 32 || col >= 224 || down < 0 || down > 27 || across < 0 || across > 26)
      return 255;
    if (down == 0 || across % 2 == 0) return 0;
    return down % 2 == 1 ? 255 : 28;
  });
  constexpr double kSaddles = 6 * 13 * 13;
  expect_swept(iceberg_variant("tilesweep"), test);
  const double steps =
      tally_in(explained(iceberg_variant("tilesweep"), test.problem, Task::answer), "shore steps");
  EXPECT_GT(steps, kSaddles);
  EXPECT_LT(steps, 60 * kSaddles);  // a shore has 800, and a saddle lies between two places on it
}

TEST(IcebergAuto, GoesYearByYearOnlyOnSmallLowIce) {
  for (const Task task : {Task::answer, Task::field}) {
    EXPECT_EQ(iceberg_method_for(iceberg_variant("auto"), ring(2), task), "bitcoast");
    EXPECT_EQ(iceberg_method_for(iceberg_variant("auto"), speck_at_row(480, 7), task), "bitcoast");
    EXPECT_EQ(iceberg_method_for(iceberg_variant("auto"), ring(255), task), "tilesweep");
    EXPECT_EQ(iceberg_method_for(iceberg_variant("auto:small=0"), ring(2), task), "tilesweep");
  }
}

TEST(IcebergAuto, GoesYearByYearOnLargerIceWhereItIsRough) {
  const Case level = berg("level", {200, 200}, [](auto /*row*/, auto /*col*/) { return 5; });
  const Case rough =
      berg("rough", {200, 200}, [](auto row, auto col) { return 1 + (row * 5 + col * 7) % 9; });
  EXPECT_EQ(iceberg_method_for(iceberg_variant("auto"), level, Task::field), "tilesweep");
  EXPECT_EQ(iceberg_method_for(iceberg_variant("auto"), rough, Task::field), "bitcoast");
}

TEST(IcebergAuto, GoesYearByYearOnLargerIceInAWideSea) {
  const auto method_in = [](std::int64_t cols) {
    const Case test = berg("berg", {100, cols}, [](auto /*row*/, auto col) { return col < 100 ? 8 : 0; });
    return iceberg_method_for(iceberg_variant("auto"), test, Task::field);
  };
  EXPECT_EQ(method_in(100), "tilesweep");
  EXPECT_EQ(method_in(4000), "bitcoast");
}

TEST(IcebergAuto, SoonGivesUpOnIceThatItsSampleMissed) {
  for (const Task task : {Task::answer, Task::field}) {
    EXPECT_EQ(iceberg_method_for(iceberg_variant("auto"), speck_at_row(60, 7), task), "bitcoast > tilesweep");
  }
}

TEST(IcebergAuto, GivesBlocksAHeadStartOnRaggedIce) {
  const Variant variant = iceberg_variant("auto:small=0");
  const Case early = comb(1);
  const Case late = comb(7);
  ASSERT_LE(early.answer.value_or(99), 12);
  ASSERT_GT(late.answer.value_or(0), 12);
  EXPECT_EQ(iceberg_method_for(variant, early, Task::answer), "bitcoast");
  EXPECT_EQ(iceberg_method_for(variant, late, Task::answer), "bitcoast > tilesweep");
  EXPECT_EQ(iceberg_method_for(variant, early, Task::field), "tilesweep");
}

TEST(IcebergAuto, FindsTheAnswerOfALowStripInBlocks) {
  const auto low = [](auto /*row*/, auto /*col*/) { return 9; };
  for (const Shape shape : {Shape{33000, 5}, Shape{9, 40000}}) {
    const Case strip = berg("strip", shape, low);
    EXPECT_EQ(iceberg_method_for(iceberg_variant("auto"), strip, Task::answer), "bitcoast");
    EXPECT_EQ(iceberg_method_for(iceberg_variant("auto"), strip, Task::field), "tilesweep");
  }
}

TEST(IcebergAuto, SweepsALongStripOfTallIce) {
  for (const std::int64_t cols : {20, 32}) {
    const Case strip = berg("strip", {17000, cols}, [](auto /*row*/, auto col) { return col < 2 ? 0 : 200; });
    expect_swept(iceberg_variant("auto"), strip);
  }
}

TEST(IcebergAuto, LeavesRibbonsToAListOfCells) {
  const Case test = berg("ribbon", {400, 3}, [](auto row, auto /*col*/) { return row == 200 ? 20 : 99; });
  EXPECT_EQ(iceberg_method_for(iceberg_variant("auto"), test, Task::answer), "dsu");
  EXPECT_EQ(iceberg_method_for(iceberg_variant("auto:ribbon=2"), test, Task::answer), "tilesweep");
}

}  // namespace
}  // namespace gridfront::testing

// The seams that only large grids reach unaided: those between the shares of threads.
#include <gtest/gtest.h>

#include "common/size_limits.hpp"
#include "iceberg/bitcoast/bitcoast.hpp"
#include "swan/bitwave.hpp"
#include "tomato/bitwave/bitwave.hpp"
#include "tomato/leap.hpp"
#include "variants/eager_team.hpp"
#include "variants/every_variant.hpp"

namespace gridfront::testing {
namespace {

using Solve = std::function<Result(const Grid&, const RunContext&, Team&)>;

Variant split_eagerly(Kernel kernel, Runtime runtime, const Solve& solve) {
  return {.kernel = kernel, .name = "eager", .solve = [=](const Problem& problem, const RunContext& context) {
            const auto solve_on = [&](Team& team) { return solve(problem.grid(), context, team); };
            return gather_eagerly(runtime, context, problem.grid().shape(), solve_on);
          }};
}

Cases several_tiles(Kernel kernel) {
  Cases cases;
  Dice dice(7);
  for (const Shape shape : {Shape{5, 130}, Shape{97, 49}, Shape{150, 200}}) {
    for (int style = 0; style < kStyles; ++style) {
      cases.emplace_back("style " + std::to_string(style), random_problem(kernel, shape, style, dice));
    }
  }
  return cases;
}

Result solve_by_bits(Kernel kernel, const Grid& grid, const RunContext& context, Team& team) {
  if (kernel == Kernel::tomato)
    return tomato::ripen_by_tiles(whole_grid(grid), context, team, tomato::Scratch::least);
  if (kernel == Kernel::iceberg) return *iceberg::melt_by_blocks(whole_grid(grid), context, team);
  return swan::solve_by_leaps(grid, context, team);
}

TEST(Bitwave, IsRightHoweverTheWorkIsShared) {
  for (const Kernel kernel : kKernels) {
    for (const Runtime runtime : {Runtime::openmp, Runtime::tbb}) {
      const Variant variant = split_eagerly(kernel, runtime, std::bind_front(solve_by_bits, kernel));
      for (const Case& test : shared<several_tiles>(kernel)) {
        for (const int threads : {2, 3, 8}) {
          ASSERT_EQ(fault_of(variant, test, threads), "") << name_of(kernel) << ' ' << test.name;
        }
      }
    }
  }
}

TEST(Bitwave, LeapsAreRightHoweverThePassesAreShared) {
  const Variant leaps =
      split_eagerly(Kernel::tomato, Runtime::openmp, [](const Grid& grid, auto& context, Team& team) {
        return tomato::ripen_open_box(grid, context, team);
      });
  Dice dice(9);
  for (const Shape shape : {Shape{1, 300}, Shape{300, 1}, Shape{70, 64}, Shape{33, 257}}) {
    Grid grid(shape, tomato::kUnripe);
    for (int sources = 1; sources <= 4; ++sources) {
      grid[dice.below(grid.size())] = tomato::kRipe;
      EXPECT_EQ(fault_of(leaps, Case("open", {Kernel::tomato, grid}), 3), "") << printed(grid);
    }
  }
}

// Lakes behind walls of differing strength open one at a time, in the same years as others merge.
Problem berg_with_lakes(int lakes, Dice& dice) {
  const Shape shape{100, 150};
  Grid grid =
      grid_of(shape, [](std::int64_t row, std::int64_t col) { return 6 + (row / 30 + col / 40) % 3; });
  for (int lake = 0; lake < lakes; ++lake)
    grid(dice.below(shape.rows), dice.below(shape.cols)) = iceberg::kSea;
  return {Kernel::iceberg, std::move(grid)};
}

TEST(Bitwave, TellsAnOpeningLakeFromASplit) {
  Dice dice(3);
  Cases cases;
  for (int i = 0; i < 40; ++i)
    cases.emplace_back("berg " + std::to_string(i), berg_with_lakes(1 + i % 10, dice));
  for_each_simd_target([&] {
    for (const Case& test : cases) {
      EXPECT_EQ(solve_answer(registry().get(Kernel::iceberg, "bitwave"), test.problem), test.answer)
          << test.name;
    }
  });
}

// Every other cell is a piece of its own, which is more labels than one stretch of rows may hold.
TEST(Bitwave, CountsThePiecesOfAVeryWideGrid) {
  const std::array<std::vector<Word>, 2> rows{std::vector<Word>(1 << 14, 0x5555555555555555),
                                              std::vector<Word>(1 << 14, 0xaaaaaaaaaaaaaaaa)};
  EXPECT_EQ(label_rows({0, 11}, [&](std::int64_t row) { return std::span(rows.at(row % 2)); }).count,
            11 << 19);
}

TEST(Bitwave, RefusesSidesTooLongForItsColumns) {
  EXPECT_NO_THROW(require_sides_fit({50'000, 50'000}));
  EXPECT_THROW(require_sides_fit({1, 3'000'000'000}), Unsupported);
}

}  // namespace
}  // namespace gridfront::testing

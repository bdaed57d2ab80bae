// Properties of every variant on arbitrary grids. RapidCheck shrinks a grid that breaks one.
#include <rapidcheck.h>

#include "variants/every_variant.hpp"

namespace gridfront::testing {
namespace {

// Inside a property only. Shrinking shortens the sides and turns cells into the first value of the palette.
Problem arbitrary_problem(Kernel kernel) {
  const Shape shape{*rc::gen::inRange(1, 15), *rc::gen::inRange(2, 15)};
  const std::vector<std::vector<int>> palettes{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, -1, 1},
                                               {9, 9, 9, 9, 9, 9, 8, 8, 7, 6, 5, 3, 2, 1, 0, 255},
                                               {1, 1, 1, 1, 1, 1, 1, 0}};
  const std::vector<int>& palette = palettes.at(static_cast<std::size_t>(kernel));
  const auto any_below = [](std::int64_t limit) {
    return rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::int64_t>(0, limit));
  };
  const auto picks =
      *rc::gen::container<std::vector<std::int64_t>>(shape.cells(), any_below(std::ssize(palette)));
  Grid grid = grid_of(shape, [&](auto row, auto col) { return palette[picks[row * shape.cols + col]]; });
  if (kernel == Kernel::swan) {
    const std::int64_t first = *any_below(grid.size());
    grid[first] = grid[(first + 1 + *any_below(grid.size() - 1)) % grid.size()] = swan::kSwan;
  }
  RC_LOG() << printed(grid);
  return {kernel, std::move(grid)};
}

void expect_property(const std::function<void()>& property) {
  const rc::detail::TestResult result = rc::detail::checkTestable(property);
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << message.str();
}

TEST_P(EveryVariant, AgreesWithNaiveOnArbitraryGrids) {
  expect_property([] {
    const Case test("arbitrary", arbitrary_problem(kernel()));
    RC_ASSERT(fault_of(variant(), test, *rc::gen::elementOf(thread_counts(variant()))) == std::string());
  });
}

TEST_P(EveryVariant, KeepsItsAnswerUnderFlipsAndTransposes) {
  const auto answer_of = [](Grid grid) {
    return solve_answer(variant(), Problem(kernel(), std::move(grid)), 2).value_or(-1);
  };
  expect_property([&] {
    const Shape shape{*rc::gen::inRange(1, 70), *rc::gen::inRange(1, 70)};
    Dice dice(*rc::gen::arbitrary<std::uint64_t>());
    const Grid grid = random_problem(kernel(), shape, static_cast<int>(dice.below(kStyles)), dice).grid();
    const std::int64_t answer = answer_of(grid);
    RC_ASSERT(answer_of(transposed(grid)) == answer);
    RC_ASSERT(answer_of(upside_down(grid)) == answer);
    RC_ASSERT(answer_of(mirrored(grid)) == answer);
  });
}

}  // namespace
}  // namespace gridfront::testing

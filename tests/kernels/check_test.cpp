// The checkers: they agree with worked examples and with `naive`, and they reject what is wrong.
#include "gridfront/check.hpp"

#include <gmock/gmock.h>

#include "gridfront/builtin_variants.hpp"
#include "helpers/grids.hpp"

namespace gridfront::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Optional;

std::vector<int> times_of(const Problem& problem) {
  const Field field = reference_field(problem);
  return {field.data(), field.data() + field.size()};
}

TEST(Reference, SolvesABox) {
  const Problem box = drawn(Kernel::tomato, {"o.#.", "..##"});
  EXPECT_EQ(times_of(box), (std::vector{0, 1, -2, -1, 1, 2, -2, -2}));
  EXPECT_EQ(reference_answer(box), std::nullopt);
  EXPECT_EQ(reference_answer(drawn(Kernel::tomato, {"o.#", "..."})), 3);
  EXPECT_EQ(reference_answer(drawn(Kernel::tomato, {"##"})), 0);
}

TEST(Reference, SolvesAnIcebergWhosePiecesComeAndGo) {
  const Problem row = drawn(Kernel::iceberg, {"429"});
  EXPECT_EQ(times_of(row), (std::vector{2, 1, 3}));
  EXPECT_EQ(reference_answer(row), 1);
  EXPECT_EQ(reference_answer(drawn(Kernel::iceberg, {"5.", ".5"})), 0);
  EXPECT_EQ(reference_answer(drawn(Kernel::iceberg, {"55", "55"})), std::nullopt);
  EXPECT_EQ(reference_answer(drawn(Kernel::iceberg, {".."})), std::nullopt);
}

TEST(Reference, SolvesALake) {
  const Problem lake = drawn(Kernel::swan, {"LXXXXL"});
  EXPECT_EQ(times_of(lake), (std::vector{0, 1, 2, 2, 1, 0}));
  EXPECT_EQ(reference_answer(lake), 2);
  EXPECT_EQ(reference_answer(drawn(Kernel::swan, {"LL"})), 0);
  EXPECT_EQ(reference_answer(drawn(Kernel::swan, {"LX", "XL"})), 1);
}

class EachKernel : public ::testing::TestWithParam<Kernel> {};

TEST_P(EachKernel, ReferenceAgreesWithNaive) {
  const Variant naive = builtin_variants().get(GetParam(), "naive");
  Dice dice(1);
  for (int round = 0; round < 1200; ++round) {
    const Shape shape{1 + dice.below(14), 1 + dice.below(14)};
    const Problem problem = random_problem(GetParam(), shape, round % kStyles, dice);
    const Field field = solve_field(naive, problem);
    ASSERT_TRUE(reference_field(problem) == field) << printed(problem.grid());
    ASSERT_EQ(check_field(problem, field.cells()), std::nullopt) << printed(problem.grid());
    ASSERT_EQ(reference_answer(problem), solve_answer(naive, problem)) << printed(problem.grid());
  }
}

TEST_P(EachKernel, RejectsAnyOneWrongCell) {
  Dice dice(2);
  for (int style = 0; style < kStyles; ++style) {
    const Problem problem = random_problem(GetParam(), {7, 9}, style, dice);
    Field field = reference_field(problem);
    for (std::int32_t& time : field.cells()) {
      const std::int32_t right = time;
      for (const std::int32_t wrong :
           {right - 1, right + 1, 0, kFieldNever, kFieldWall, INT32_MIN, INT32_MAX}) {
        time = wrong;
        ASSERT_EQ(check_field(problem, field.cells()).has_value(), wrong != right) << printed(problem.grid());
      }
      time = right;
    }
  }
}

// Such a field is smooth everywhere but where the two grids differ.
TEST_P(EachKernel, RejectsTheFieldOfAnotherGrid) {
  Dice dice(3);
  for (int round = 0; round < 300; ++round) {
    const Problem problem = random_problem(GetParam(), {4, 4}, round % kStyles, dice);
    const Field other = reference_field(Problem(GetParam(), mirrored(problem.grid())));
    EXPECT_EQ(check_field(problem, other.cells()).has_value(), other != reference_field(problem));
  }
}

TEST_P(EachKernel, RejectsAFieldOfTheWrongSize) {
  Dice dice(4);
  const Problem problem = random_problem(GetParam(), {3, 3}, 0, dice);
  const Field field({2, 3});
  EXPECT_THAT(check_field(problem, field.cells()), Optional(HasSubstr("has 6 cells")));
  EXPECT_THROW(answer_from_field(problem, field.cells()), InputError);
}

INSTANTIATE_TEST_SUITE_P(, EachKernel, ::testing::ValuesIn(kKernels),
                         [](const auto& test) { return std::string(name_of(test.param)); });

TEST(CheckField, RejectsTomatoesThatRipenEachOther) {
  const std::vector<std::int32_t> field{0, kFieldWall, 5, 6};
  EXPECT_THAT(check_field(drawn(Kernel::tomato, {"o#.."}), field), Optional(HasSubstr("cell 0,2 holds 5")));
}

std::string complaint(const Problem& problem) { return check_judge_limits(problem).value_or("accepted"); }

Problem slab_in_the_sea(Shape shape, int height) {
  return {Kernel::iceberg, grid_of(shape, [&](auto row, auto col) {
            return row % (shape.rows - 1) == 0 || col % (shape.cols - 1) == 0 ? 0 : height;
          })};
}

TEST(JudgeLimits, Tomato) {
  EXPECT_EQ(complaint({Kernel::tomato, Grid({2, 1000})}), "accepted");
  EXPECT_THAT(complaint({Kernel::tomato, Grid({2, 1001})}), HasSubstr("2 to 1000"));
  EXPECT_THAT(complaint({Kernel::tomato, Grid({1, 5})}), HasSubstr("2 to 1000"));
  EXPECT_THAT(complaint(drawn(Kernel::tomato, {"##", "##"})), HasSubstr("one tomato"));
}

TEST(JudgeLimits, Iceberg) {
  EXPECT_EQ(complaint(slab_in_the_sea({102, 102}, 10)), "accepted");
  EXPECT_THAT(complaint(slab_in_the_sea({102, 103}, 10)), HasSubstr("10000 cells"));
  EXPECT_THAT(complaint(slab_in_the_sea({3, 301}, 1)), HasSubstr("3 to 300"));
  EXPECT_THAT(complaint(slab_in_the_sea({3, 3}, 11)), HasSubstr("heights up to 10"));
  EXPECT_THAT(complaint(slab_in_the_sea({3, 3}, 0)), HasSubstr("none"));
  EXPECT_THAT(complaint(drawn(Kernel::iceberg, {"...", ".11", "..."})), HasSubstr("rim"));
  EXPECT_THAT(complaint(drawn(Kernel::iceberg, {".....", ".1.1.", "....."})), HasSubstr("several"));
}

TEST(JudgeLimits, Swan) {
  EXPECT_EQ(complaint(drawn(Kernel::swan, {"L" + std::string(1498, 'X') + "L"})), "accepted");
  EXPECT_THAT(complaint(drawn(Kernel::swan, {"L" + std::string(1499, 'X') + "L"})), HasSubstr("1 to 1500"));
}

}  // namespace
}  // namespace gridfront::testing

// Kernels that a program adds: from a rule, from a broken rule, and from a reference of their own.
#include "gridfront/rule_kernel.hpp"

#include <gmock/gmock.h>

#include "gridfront/check.hpp"
#include "gridfront/generator.hpp"
#include "kernel_table.hpp"

namespace gridfront {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

auto refuses(const std::string& cause) { return ThrowsMessage<InputError>(HasSubstr(cause)); }

Grid row_of(std::initializer_list<std::uint8_t> cells) {
  Grid grid({1, std::ssize(cells)});
  std::copy(cells.begin(), cells.end(), grid.data());
  return grid;
}

TEST(BucketQueue, FindsTheNextTimeAtAnyDistanceAndPlaceInItsRing) {
  detail::BucketQueue queue;
  for (std::int32_t gap = 1; gap < 600; ++gap) {
    const std::int32_t near = queue.now() + gap;
    const std::int32_t far = near + 1 + gap * 7 % 300;
    queue.add(2, far);
    queue.add(1, near);
    for (const std::int32_t time : {near, far}) {
      ASSERT_TRUE(queue.advance());
      ASSERT_EQ(queue.now(), time);
      ASSERT_THAT(queue.front(), ElementsAre(time == near ? 1 : 2));
    }
  }
  EXPECT_FALSE(queue.advance());
}

Time slow_fire(std::uint8_t cell, const Neighbours<8>& around) {
  return cell == 0 ? 0 : around.earliest() + 1000 * cell;
}

TEST(RuleKernel, TakesCornersWallsAndLongWaits) {
  Registry registry;
  const Kernel kernel = add_kernel<slow_fire>(
      registry,
      {.name = "slow", .cells = {.highest = 9, .wall = 9}, .answer = when_all_are_reached, .never = -7});
  Grid grid({2, 4}, 9);
  grid(0, 0) = 0, grid(1, 1) = 3, grid(0, 3) = 1;
  const Problem problem(kernel, grid);
  ASSERT_EQ(registry.variants().size(), 4);  // a plain rule gets no tiles
  for (const Variant& variant : registry.variants()) {
    Field field = solve_field(variant, problem);
    EXPECT_THAT(std::vector(field.data(), field.data() + 8), ElementsAre(0, -2, -2, -1, -2, 3000, -2, -2));
    EXPECT_EQ(check_field(problem, field.cells()), std::nullopt);
    ++field(1, 1);
    EXPECT_THAT(check_field(problem, field.cells()).value_or(""), HasSubstr("cell 1,1 holds 3001"));
    EXPECT_EQ(judge_number(kernel, solve_answer(variant, problem)), -7);
  }
  EXPECT_THAT([&] { Problem(kernel, row_of({10})); }, refuses("a slow cell: a whole number from 0 to 9"));
}

template <auto Rule>
void expect_breach(const std::string& name, const std::string& cause) {
  Registry registry;
  const Problem problem(add_kernel<Rule>(registry, {.name = name, .answer = when_all_are_reached}),
                        row_of({0, 1, 1, 1}));
  EXPECT_THAT([&] { reference_field(problem); }, refuses(cause));
  for (const Variant& variant : registry.variants()) {
    EXPECT_THAT([&] { solve_answer(variant, problem, 2); }, refuses(cause)) << variant.name;
  }
}

Time at_once(std::uint8_t cell, const Neighbours<4>& around) { return cell == 0 ? 0 : around.earliest(); }
Time held_back(std::uint8_t cell, const Neighbours<4>& around) {
  return cell == 0 ? 0 : around.earliest() == kNever ? 5 : 9;
}
Time looks_ahead(std::uint8_t cell, const Neighbours<4>& around) {
  return cell == 0 ? 0 : around[1] + (around[2] == kNever ? 2 : 1);
}
Time negative(std::uint8_t cell, const Neighbours<4>& /*around*/) { return -cell; }
Time too_late(std::uint8_t cell, const Neighbours<4>& around) {
  return cell == 0 ? 0 : around.earliest() + 1'000'000'000;
}

TEST(RuleKernel, ReportsEachBreach) {
  expect_breach<at_once>("at-once", "cell 0,1: a neighbour reached at time 0 moves the cell from never to 0");
  expect_breach<held_back>("held-back", "must never make a cell later");
  expect_breach<looks_ahead>("looks-ahead", "strictly after");
  expect_breach<negative>("negative", "times start at 0");
  expect_breach<too_late>("too-late", "do not fit");
}

Field own_values(const Grid& grid) {
  Field field(grid.shape());
  std::copy_n(grid.data(), grid.size(), field.data());
  return field;
}

TEST(AddedKernel, MayBringAReferenceInPlaceOfARule) {
  const Kernel kernel = add_kernel({.name = "own", .answer = when_the_front_stops, .reference = own_values});
  const Problem problem(parse_kernel("own"), row_of({4, 7}));
  EXPECT_EQ(problem.kernel(), kernel);
  EXPECT_EQ(reference_answer(problem), 7);
  EXPECT_EQ(check_field(problem, std::array{4, 7}), std::nullopt);
  EXPECT_EQ(check_field(problem, std::array{4, 8}), "cell 0,1 holds 8, but the reference gives 7");
}

TEST(AddedKernel, IsRefusedWhereSomethingIsMissing) {
  EXPECT_THAT([] { add_kernel({.name = "a", .reference = own_values}); }, refuses("needs an `answer`"));
  EXPECT_THAT([] { add_kernel({.name = "a", .answer = when_the_front_stops}); }, refuses("needs a rule"));
  EXPECT_THAT([] { add_kernel({.name = "a b"}); }, refuses("only letters"));
  EXPECT_THAT([] { add_kernel(describe(Kernel::swan)); }, refuses("already registered"));
}

TEST(AddedKernel, KnownOnlyByNameCanBeNamedButNotSolved) {
  const Kernel kernel = kernel_named("stranger");
  EXPECT_EQ(name_of(kernel), "stranger");
  EXPECT_EQ(kernel_named("stranger"), kernel);
  EXPECT_THAT([] { parse_kernel("stranger"); }, refuses("unknown kernel"));
  EXPECT_THAT([&] { Problem(kernel, row_of({0})); }, refuses("has no kernel 'stranger'"));
}

TEST(AddedGenerator, BehavesAsABuiltInOne) {
  using namespace generators;
  const Kernel kernel = add_kernel({.name = "dots", .answer = when_the_front_stops, .reference = own_values});
  const auto paint = [](const Settings& settings, Canvas& canvas) {
    canvas.put({settings.random.below(settings.shape.rows), 0},
               static_cast<std::uint8_t>(settings.whole("value")));
  };
  const Generator dot{{kernel, "dot", "", {whole_parameter("value", 3, 1, 9, "")}}, paint};
  add_generator(dot);
  const Recipe recipe{kernel, "dot", {500, 2}, 7};
  const Problem problem = generate(recipe);
  EXPECT_EQ(reference_answer(problem), 3);
  EXPECT_EQ(std::ranges::count(problem.grid().cells(), 0), 999);
  EXPECT_TRUE(generate_rows(recipe, 0, 500) == problem.grid());
  EXPECT_FALSE(generate({kernel, "dot", {500, 2}, 8}).grid() == problem.grid());
  EXPECT_THAT([&] { generate({kernel, "dot", {5, 2}, 1, {{"value", 10}}}); }, refuses("from 1 to 9"));
  EXPECT_THAT([&] { add_generator(dot); }, refuses("already registered"));
}

TEST(AddedGenerator, IsNamedWhereItsGridIsNotValid) {
  using namespace generators;
  const Kernel kernel = add_kernel(
      {.name = "bits", .cells = {.highest = 1}, .answer = when_the_front_stops, .reference = own_values});
  add_generator({{kernel, "twos", "", {}}, [](const Settings&, Canvas& canvas) { canvas.fill(2); }});
  EXPECT_THAT(
      [&] {
        generate({kernel, "twos", {2, 2}});
      },
      refuses("generator 'twos' made a grid that is not valid: cell 0,0 holds 2"));
}

TEST(Parameters, ReachTheVariantAndAreChecked) {
  Registry registry;
  const auto solve = [](const Problem&, const RunContext& context) {
    return Result{static_cast<std::int64_t>(10 * context.parameter("b") + context.parameter("a"))};
  };
  const std::vector<Parameter> knobs{{"b", 1, 0, 9, true, ""}, {"a", 2, 0, 9, true, ""}};
  registry.add({.name = "v", .solve = solve, .parameters = knobs});
  const auto answer = [&](const char* name) {
    return solve_answer(registry.resolve(Kernel::tomato, name), Problem(Kernel::tomato, row_of({1})));
  };
  EXPECT_EQ(answer("v"), 12);
  EXPECT_EQ(answer("v:a=5"), 15);
  EXPECT_EQ(registry.resolve(Kernel::tomato, "v:b=3.0:a=4").name, "v:a=4:b=3");
  EXPECT_THAT([&] { answer("v:c=1"); }, refuses("choose from: b, a"));
  EXPECT_THAT([&] { answer("v:a=10"); }, refuses("from 0 to 9"));
  EXPECT_THAT([&] { answer("v:a"); }, refuses("KEY=NUMBER"));
  EXPECT_THAT([&] { answer("v:a=1:a=2"); }, refuses("twice"));
}

}  // namespace
}  // namespace gridfront

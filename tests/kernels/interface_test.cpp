// What the public types accept and refuse.
#include <gmock/gmock.h>

#include "gridfront/builtin_variants.hpp"
#include "helpers/grids.hpp"
#include "wording/text.hpp"

namespace gridfront::testing {
namespace {

using ::testing::HasSubstr;

std::string refusal(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

Variant constant_variant(std::string name) {
  return {.name = std::move(name), .solve = [](const Problem&, const RunContext&) { return Result{7}; }};
}

TEST(Problem, RefusesInvalidGrids) {
  EXPECT_THAT(refusal([] { Problem(Kernel::iceberg, Grid({0, 3})); }), HasSubstr("no cells"));
  EXPECT_THAT(refusal([] { Problem(Kernel::tomato, Grid({2, 2}, 2)); }), HasSubstr("cell 0,0 holds 2"));
  EXPECT_THAT(refusal([] { Problem(Kernel::swan, Grid({2, 2}, 3)); }), HasSubstr("cell 0,0 holds 3"));
  EXPECT_THAT(refusal([] { drawn(Kernel::swan, {"LX"}); }), HasSubstr("this has 1"));
  EXPECT_THAT(refusal([] { drawn(Kernel::swan, {"LLL"}); }), HasSubstr("this has 3"));
}

TEST(Problem, NeverHasTheJudgesNumber) {
  EXPECT_EQ(judge_number(Kernel::tomato, std::nullopt), -1);
  EXPECT_EQ(judge_number(Kernel::iceberg, std::nullopt), 0);
  EXPECT_EQ(judge_number(Kernel::swan, 4), 4);
}

TEST(Grid, RefusesASizeBeyondMemory) {
  EXPECT_THAT(refusal([] { Grid({2'000'000'000, 2'000'000'000}); }), HasSubstr("of memory"));
}

TEST(Names, AMisspeltOneGetsTheValidOnes) {
  EXPECT_THAT(refusal([] { parse_kernel("tomatoe"); }), HasSubstr("tomato, iceberg, swan"));
  EXPECT_THAT(refusal([] { builtin_variants().get(Kernel::swan, "native"); }), HasSubstr("naive"));
}

TEST(Text, ParsesShapesAndPoints) {
  EXPECT_EQ(parse_shape("300x4000"), (Shape{300, 4000}));
  EXPECT_EQ(parse_shape("256"), (Shape{256, 256}));
  EXPECT_EQ(parse_point("350, 725"), (Point{350, 725}));
  for (const char* bad : {"", "0", "3x", "-1x4", "1e3", "99999999999"})
    EXPECT_THROW(parse_shape(bad), InputError);
  EXPECT_THROW(parse_point("7"), InputError);
}

TEST(Registry, RefusesUnusableVariants) {
  Registry registry;
  registry.add(constant_variant("mine"));
  EXPECT_THAT(refusal([&] { registry.add(constant_variant("mine")); }), HasSubstr("already registered"));
  EXPECT_THAT(refusal([&] { registry.add(constant_variant("a b")); }), HasSubstr("only letters"));
  EXPECT_THAT(refusal([&] { registry.add({.name = "empty"}); }), HasSubstr("no solve function"));
}

// Answers 100 for the schedule "guided", plus the block.
Registry with_schedule(std::vector<std::string> choices) {
  const auto solve = [](const Problem&, const RunContext& context) {
    return Result{(context.choice("schedule") == "guided" ? 100 : 0) +
                  static_cast<int>(context.parameter("block"))};
  };
  Registry registry;
  registry.add(
      {.name = "mine",
       .solve = solve,
       .parameters = {Parameter::one_of("schedule", std::move(choices), ""), {"block", 1, 1, 9, true, ""}}});
  return registry;
}

TEST(Choices, AreSetAndNamedByTheirNames) {
  const Registry registry = with_schedule({"static", "dynamic", "guided"});
  const Problem box(Kernel::tomato, Grid({1, 1}));
  EXPECT_EQ(solve_answer(registry.get(Kernel::tomato, "mine"), box), 1);
  const Variant guided = registry.resolve(Kernel::tomato, "mine:schedule=guided:block=2");
  EXPECT_EQ(guided.name, "mine:block=2:schedule=guided");
  EXPECT_EQ(solve_answer(guided, box), 102);
  EXPECT_EQ(solve_answer(tuned(guided, {{"block", 3}}), box), 103);
  const Variant dynamic = tuned(guided, {{"schedule", 1}});
  EXPECT_EQ(dynamic.name, "mine:block=2:schedule=dynamic");
  EXPECT_EQ(solve_answer(dynamic, box), 2);
}

TEST(Choices, RefuseWhatIsNotAmongThem) {
  const Registry registry = with_schedule({"static", "guided"});
  const auto of = [&](const char* name) { return refusal([&] { registry.resolve(Kernel::tomato, name); }); };
  EXPECT_THAT(of("mine:schedule=fast"), HasSubstr("one of static, guided, not 'fast'"));
  EXPECT_THAT(of("mine:schedule=2"), HasSubstr("one of static, guided, not 2"));
  EXPECT_THAT(of("mine:block=static"), HasSubstr("a whole number from 1 to 9, not 'static'"));
  EXPECT_THAT(of("mine:schedule=static:schedule=1"), HasSubstr("twice"));
  for (const char* bad : {"static", "16", "inf", "a:b", ""}) {
    EXPECT_THAT(refusal([&] { with_schedule({"static", bad}); }), HasSubstr("each choice")) << bad;
  }
  EXPECT_THAT(refusal([] { with_schedule({}); }), HasSubstr("no choices"));
}

TEST(Solve, RefusesWhatTheVariantCannotTake) {
  const Problem box(Kernel::tomato, Grid({8, 8}));
  Variant narrow = constant_variant("narrow");
  narrow.max_cells = 100;
  narrow.tasks = {Task::answer};
  EXPECT_EQ(solve_answer(narrow, box), 7);
  EXPECT_THAT(refusal([&] { solve_answer(narrow, {Kernel::tomato, Grid({8, 9})}); }), HasSubstr("'narrow'"));
  EXPECT_THROW(solve_field(narrow, box), Unsupported);
  EXPECT_THAT(refusal([&] { solve_answer(narrow, drawn(Kernel::swan, {"LL"})); }), HasSubstr("not swan"));
  narrow.scratch_bytes_per_cell = 1e15;
  EXPECT_THAT(refusal([&] { solve_answer(narrow, box); }), HasSubstr("of memory"));
}

}  // namespace
}  // namespace gridfront::testing

// The solvers of a rule that is written over its number type, and each way in which tiles hand over.
#include <gmock/gmock.h>

#include <random>

#include "check/drawn_grids.hpp"
#include "common/rule/navigation.hpp"
#include "common/simd_targets.hpp"
#include "gridfront/check.hpp"
#include "gridfront/generate.hpp"
#include "gridfront/rule_kernel.hpp"
#include "iceberg/iceberg.hpp"
#include "optimised_rules.hpp"
#include "tomato/tomato.hpp"

namespace gridfront {
namespace {

const std::string kNarrow = "16-bit tiles";
const std::string kWide = "32-bit tiles";
const std::string kDistrusted = "queue (the rule failed its trial)";
const std::string kDividing = "queue (the rule may divide by zero in a lane)";

struct TileRun {
  std::string method;
  int threads = 0;
};

// Solves, and compares the field with the reference.
TileRun checked_run(const Registry& registry, const Problem& problem, const std::string& name,
                    int threads = 1) {
  Field field(problem.grid().shape(), 77);
  Counters counters;
  RunContext context{.task = Task::field, .threads = threads, .field = field.cells()};
  context.share_every_loop = threads > 1;
  solve_counted(registry.resolve(problem.kernel(), name), problem, context, counters);
  EXPECT_EQ(check_field(problem, field.cells()), std::nullopt)
      << name << " by " << counters.explanation.method();
  return {counters.explanation.method(), counters.threads_used};
}

// Costs from 1 to `highest` among walls, with a 0 near the middle.
Grid cost_map(Shape shape, unsigned highest, unsigned walls_in_100) {
  std::minstd_rand random;
  Grid grid = check::computed(shape, [&](auto /*row*/, auto /*col*/) {
    return random() % 100 < walls_in_100 ? 255 : static_cast<int>(1 + random() % highest);
  });
  grid(shape.rows / 2, shape.cols / 2) = 0;
  return grid;
}

// Every variant, and both widths of lane at each SIMD target. Returns the most threads that swept tiles.
int expect_every_solver_is_right(const Registry& registry, const Problem& problem) {
  EXPECT_EQ(check_field(problem, reference_field(problem).cells()), std::nullopt);
  for (const char* name : {"frontier", "frontier-omp", "frontier-tbb", "auto"})
    checked_run(registry, problem, name, 3);
  for_each_simd_target([&] {
    EXPECT_EQ(checked_run(registry, problem, "tiles:patience=1000").method, kNarrow);
    EXPECT_EQ(checked_run(registry, problem, "tiles:patience=1000:narrow=0").method, kWide);
    EXPECT_TRUE(simd_was_dispatched());
  });
  const TileRun on_tbb = checked_run(registry, problem, "tiles-tbb:patience=1000", 3);
  const TileRun on_openmp = checked_run(registry, problem, "tiles-omp:patience=1000:narrow=0", 3);
  EXPECT_EQ(on_tbb.method, kNarrow);
  EXPECT_EQ(on_openmp.method, kWide);
  return on_openmp.threads;
}

TEST(RuleTiles, SolveTheBuiltInRules) {
  for (const Kernel built_in : kKernels) {
    Registry registry;
    const Kernel kernel = testing::add_by_rule_alone(registry, built_in);
    for (const GeneratorInfo& generator : list_generators()) {
      if (generator.kernel != built_in) continue;
      SCOPED_TRACE(std::string(name_of(kernel)) + ' ' + generator.name);
      const Problem original = generate({built_in, generator.name, {41, 70}});
      const Problem problem(kernel, original.grid());
      EXPECT_TRUE(reference_field(problem) == reference_field(original));
      EXPECT_GT(expect_every_solver_is_right(registry, problem), 1);
      for (const Variant& variant : registry.variants()) {
        EXPECT_EQ(solve_answer(variant, problem), reference_answer(original)) << variant.name;
      }
    }
    if (built_in != Kernel::iceberg) continue;
    for (const Shape shape : {Shape{1, 1}, {16, 32}, {35, 17}}) {  // ice up to the sea past the edge
      expect_every_solver_is_right(registry, Problem(kernel, cost_map(shape, 200, 0)));
    }
  }
}

// A kernel can be added only once in a process.
const Registry& map_kernels() {
  static const Registry kernels = [] {
    Registry registry;
    navigation::add_straight_kernel(registry);
    navigation::add_diagonal_kernel(registry);
    testing::add_slopes_kernel(registry);
    testing::add_tolls_kernel(registry);
    return registry;
  }();
  return kernels;
}

TEST(RuleTiles, SolveMapsOfAnyShape) {
  const Registry& registry = map_kernels();
  for (const char* kernel : {"navigate4", "navigate8", "slopes", "tolls"}) {
    for (const Shape shape : {Shape{1, 1}, {1, 40}, {33, 2}, {16, 16}, {15, 49}, {170, 200}}) {
      SCOPED_TRACE(std::string(kernel) + ' ' + std::to_string(shape.rows));
      expect_every_solver_is_right(registry, Problem(parse_kernel(kernel), cost_map(shape, 3, 20)));
    }
  }
}

TEST(RuleTiles, CutNoCornerButGoRoundACellNotYetReached) {
  const Registry& registry = map_kernels();
  Grid grid({2, 2}, 1);
  grid(0, 0) = 0, grid(0, 1) = 254;
  const Variant& tiles = registry.get(parse_kernel("navigate8"), "tiles");
  EXPECT_EQ(solve_field(tiles, Problem(tiles.kernel, grid))(1, 1), navigation::kDiagonal);
  grid(0, 1) = navigation::kWall;
  EXPECT_EQ(solve_field(tiles, Problem(tiles.kernel, grid))(1, 1), 2 * navigation::kStraight);
}

// A way that runs to and fro between walls, from the top left.
Grid winding_way(Shape shape, int width) {
  Grid grid = check::computed(shape, [&](std::int64_t row, std::int64_t col) {
    const bool is_door = row / (width + 1) % 2 == 0 ? col >= shape.cols - width : col < width;
    return row % (width + 1) == width && !is_door ? 255 : 1;
  });
  grid[0] = 0;
  return grid;
}

TEST(RuleTiles, HandOverWhereTheyWouldBeSlow) {
  const Registry& registry = map_kernels();
  const auto method = [&](const char* kernel, Grid grid, const char* name) {
    return checked_run(registry, Problem(parse_kernel(kernel), std::move(grid)), name).method;
  };
  EXPECT_EQ(method("navigate4", cost_map({20, 20}, 9, 0), "auto"), "queue");
  EXPECT_EQ(method("navigate4", cost_map({200, 200}, 9, 0), "auto"), kNarrow);
  EXPECT_EQ(method("navigate8", cost_map({200, 200}, 254, 0), "auto"), kWide);
  EXPECT_EQ(method("navigate4", cost_map({2, 40'000}, 9, 0), "auto"), "queue");
  EXPECT_EQ(method("navigate4", winding_way({200, 200}, 1), "auto"), "queue");
  EXPECT_EQ(method("navigate4", winding_way({300, 300}, 5), "auto"), kNarrow + " > queue");
  EXPECT_EQ(method("navigate4", cost_map({200, 200}, 9, 0), "auto:patience=0"), kNarrow + " > queue");
  // The way comes back to a tile more than 16 bits later.
  EXPECT_EQ(method("navigate8", winding_way({14, 600}, 6), "tiles:patience=1000"), kNarrow + " > " + kWide);
}

template <auto Rule>
std::string method_for(const char* name, Grid grid) {
  Registry registry;
  const Kernel kernel = add_kernel<Rule>(registry, {.name = name, .answer = when_the_front_stops});
  return checked_run(registry, Problem(kernel, std::move(grid)), "tiles:patience=1000").method;
}

constexpr auto opens_late = []<class T>(T cell, Neighbours<4, T> around) -> T {
  return cell == 0 ? 0 : later(around.earliest() + 1, cell);
};
constexpr auto long_steps = []<class T>(T cell, Neighbours<4, T> around) -> T {
  return cell == 0 ? 0 : around.earliest() + cell * 4096 * 256;
};
constexpr auto wraps_to_one = []<class T>(T cell, Neighbours<4, T> around) -> T {
  return cell == 0 ? 0 : around.earliest() + 1 + cell * 256 * 256 * 256 * 256 / 256 / 256 / 256;
};
constexpr auto adds_a_truth = []<class T>(T cell, Neighbours<4, T> around) -> T {
  return cell == 0 ? 0 : around.earliest() + 2 + (cell == 3);  // true is -1 in a lane
};

TEST(RuleTiles, CatchEachLostBet) {
  EXPECT_EQ(method_for<opens_late>("opens-late", cost_map({90, 90}, 254, 0)), kNarrow + " > " + kWide);
  Grid row({2, 2001}, 1);  // its last time is just under 2^31
  row[0] = 0;
  EXPECT_EQ(method_for<long_steps>("long-steps", row), kWide + " > queue");
  EXPECT_EQ(method_for<wraps_to_one>("wraps-to-one", cost_map({40, 40}, 9, 0)), kDistrusted);
  EXPECT_EQ(method_for<adds_a_truth>("adds-a-truth", cost_map({40, 40}, 9, 0)), kDistrusted);
}

constexpr auto waits_at_an_8 = []<class T>(T cell, Neighbours<4, T> around) -> T {
  return cell == 0 ? 0 : around.earliest() + (cell == 8 ? (T{} + 500) * 1000 * 1000 : cell);
};

TEST(RuleTiles, TakeNoLongStepOfOneByteForNever) {
  Grid row({1, 3}, 8);
  row[0] = 0;
  EXPECT_EQ(method_for<waits_at_an_8>("waits-at-an-8", row), kDistrusted);
}

constexpr auto divides_by_speed = []<class T>(T speed, Neighbours<4, T> around) -> T {
  return speed == 0 ? 0 : around.earliest() + 600 / speed;
};

constexpr auto divides_at_last = []<class T>(T cell, Neighbours<4, T> around) -> T {
  const auto step = [&]() -> T {
    T sum{};
    for (std::uint16_t k = 0; k < 11; ++k) sum += cell == k ? cell : sum;
    return cell < 100 ? 600 / cell : sum + 1;
  };
  return cell == 0 ? 0 : around.earliest() + step();
};

TEST(RuleTiles, SurviveADivisionByZeroOnTheUntakenSide) {
  EXPECT_EQ(method_for<divides_by_speed>("divides-by-speed", cost_map({40, 40}, 9, 0)), kDividing);
  EXPECT_EQ(method_for<divides_at_last>("divides-at-last", cost_map({40, 40}, 9, 0)), kDividing);
}

constexpr auto stops_at_speed_0 = []<class T>(T speed, Neighbours<4, T> around) -> T {
  return speed == 9 ? 0 : around.earliest() + 600 / speed;
};

TEST(RuleTiles, NeverDivideByAWall) {
  Registry registry;
  const Kernel kernel = add_kernel<stops_at_speed_0>(
      registry, {.name = "stops-at-speed-0", .cells = {.wall = 0}, .answer = when_the_front_stops});
  for (const Variant& variant : registry.variants()) {
    checked_run(registry, Problem(kernel, cost_map({40, 40}, 9, 0)), variant.name);
  }
}

// Each of these differs in lanes only at a mix of bytes that is too rare for the trial.
template <class T>
auto is_rare(T cell, const Neighbours<4, T>& around) {
  return cell == 200 && around.cells[1] == 201 && around.cells[2] == 202;
}
constexpr auto rarely_wraps = []<class T>(T cell, Neighbours<4, T> around) -> T {
  const T extra = cell * 4096 * 4096 * 256 / 4096 / 4096 / 256;
  return cell == 0 ? 0 : around.earliest() + 1 + (is_rare(cell, around) ? extra : 0);
};
constexpr auto rarely_leaps = []<class T>(T cell, Neighbours<4, T> around) -> T {
  return cell == 0 ? 0 : around.earliest() + (is_rare(cell, around) ? (T{} + 1100) * 1000 * 1000 : cell);
};
constexpr auto rarely_divides_never = []<class T>(T cell, Neighbours<4, T> around) -> T {
  return cell == 0 ? 0 : is_rare(cell, around) ? around.never / 100 : around.earliest() + cell;
};

TEST(RuleTiles, CatchABetThatIsLostOnARareMixOfBytes) {
  Grid grid = cost_map({40, 40}, 9, 0);
  grid(5, 4) = 201, grid(5, 5) = 200, grid(5, 6) = 202;
  const std::string each_in_turn = kNarrow + " > " + kWide + " > queue";
  EXPECT_EQ(method_for<rarely_wraps>("rarely-wraps", grid), each_in_turn);
  EXPECT_EQ(method_for<rarely_leaps>("rarely-leaps", grid), each_in_turn);
  EXPECT_EQ(method_for<rarely_divides_never>("rarely-divides-never", grid), each_in_turn);
}

template <auto Rule>
bool is_exact_in_32_bits() {
  return !detail::risks_in_lanes(detail::call_with_bounds<Rule>, 32, 1'000'000'000).may_differ;
}

template <class T>
concept TakesBraces = requires {
  T{5};
};
static_assert(!TakesBraces<detail::Bounds>, "T{5} would pass for 5 in every lane");

TEST(RuleTiles, CheckIn32BitsOnlyWhereThatIsExact) {
  EXPECT_TRUE(is_exact_in_32_bits<tomato::ripening_day>());
  EXPECT_TRUE(is_exact_in_32_bits<iceberg::melting_year>());
  EXPECT_TRUE(is_exact_in_32_bits<rarely_leaps>());
  EXPECT_FALSE(is_exact_in_32_bits<rarely_wraps>());
  EXPECT_FALSE(is_exact_in_32_bits<adds_a_truth>());
}

TEST(RuleTiles, CrossIntoANewTileAtTheEndOf16BitsUnderALimit) {
  Grid map({64, 64}, navigation::kWall);
  const Grid way = winding_way({5, 16}, 1);  // it ends at 4,15
  for (std::int64_t cell = 0; cell < way.size(); ++cell) {
    map(cell / 16, cell % 16) = way[cell] == 1 ? 254 : way[cell];
  }
  for (std::int64_t row = 5; row < 15; ++row) map(row, 15) = 254;
  map(14, 14) = map(14, 13) = map(15, 13) = map(16, 13) = 254;
  const Field field = navigation::solve(map, false, 1e6, 1);
  EXPECT_EQ(field(15, 13), 62 * 254);
  EXPECT_EQ(field(16, 13), 63 * 254);
}

template <auto Rule>
void expect_tiles_report(const char* name, const std::string& cause) {
  Registry registry;
  const Kernel kernel = add_kernel<Rule>(registry, {.name = name, .answer = when_the_front_stops});
  const Problem problem(kernel, cost_map({70, 70}, 9, 0));
  for (const Variant& variant : registry.variants()) {
    EXPECT_THAT([&] { solve_answer(variant, problem, 2); },
                ::testing::ThrowsMessage<InputError>(::testing::HasSubstr(cause)))
        << name << ' ' << variant.name;
  }
}

constexpr auto takes_no_time = []<class T>(T cell, Neighbours<4, T> around) -> T {
  return cell == 0 ? 0 : around.earliest() + (cell - 1);
};
constexpr auto waits_for_later = []<class T>(T cell, Neighbours<4, T> around) -> T {
  return cell == 0 ? 0 : around.earliest() + (around[0] < around.never ? cell + 5 : cell);
};
constexpr auto passes_32_bits = []<class T>(T cell, Neighbours<4, T> around) -> T {
  return cell == 0 ? 0 : around.earliest() + 1 + (T{} + 10'000) * 10'000;
};

// Its fault is too rare for the trial.
constexpr auto stalls_once = []<class T>(T cell, Neighbours<4, T> around) -> T {
  return cell == 0 ? 0 : around.earliest() + (around.earliest() == 41 && cell == 1 ? 0 : cell);
};

TEST(RuleTiles, ReportABrokenRule) {
  expect_tiles_report<stalls_once>("stalls-once", "strictly after");
  expect_tiles_report<takes_no_time>("takes-no-time", "strictly after");
  expect_tiles_report<waits_for_later>("waits-for-later", "must never make a cell later");
  expect_tiles_report<passes_32_bits>("passes-32-bits", "do not fit");
}

}  // namespace
}  // namespace gridfront

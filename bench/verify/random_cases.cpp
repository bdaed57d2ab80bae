// The random cases of `verify`: noise of every density, and now and then a grid from a built-in generator.
#include <fmt/core.h>

#include <random>

#include "gridfront/check.hpp"
#include "gridfront/generate.hpp"
#include "verify/cases.hpp"

namespace gridfront::bench {
namespace {

// The standard fixes this engine's output but not its distributions', so a seed means the same everywhere.
class Dice {
 public:
  Dice(std::uint64_t seed, std::uint64_t index) {
    std::seed_seq words{seed & 0xffffffff, seed >> 32, index & 0xffffffff, index >> 32};
    engine_.seed(words);
  }

  std::int64_t between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(engine_() % static_cast<std::uint64_t>(high - low + 1));
  }
  bool percent(std::int64_t chance) { return between(0, 99) < chance; }
  std::int64_t one_of(std::initializer_list<std::int64_t> values) {
    return values.begin()[between(0, std::ssize(values) - 1)];
  }

 private:
  std::mt19937_64 engine_;
};

// Sides grow with the index, so that the first failure is already small. Later ones pass 64 and 128 columns.
Shape random_shape(std::int64_t least, std::int64_t index, Dice& dice) {
  const std::int64_t most = least + std::min<std::int64_t>(2 + index / 8, 30);
  const auto side = [&] { return dice.between(least, index >= 100 && dice.percent(20) ? 140 : most); };
  return {side(), side()};
}

// The cells that a walk from the ripe tomatoes of `box` cannot reach become `barrier` in `grid`.
void fill_unreachable(Grid& grid, const Grid& box, std::uint8_t barrier) {
  const Field days = reference_field(Problem(Kernel::tomato, box));
  for (std::int64_t cell = 0; cell < grid.size(); ++cell) {
    if (days[cell] < 0) grid[cell] = barrier;
  }
}

Grid random_box(Shape shape, Dice& dice) {
  const std::int64_t walls = dice.one_of({0, 10, 25, 40});
  const std::int64_t ripe = dice.one_of({0, 0, 2, 10, 50});
  Grid box(shape);
  for (std::uint8_t& cell : box.cells()) {
    cell = dice.percent(walls) ? tomato::kWall : dice.percent(ripe) ? tomato::kRipe : tomato::kUnripe;
  }
  box[dice.between(0, box.size() - 1)] = tomato::kRipe;
  if (dice.percent(70)) fill_unreachable(box, box, tomato::kWall);  // or nearly every answer would be "never"
  return box;
}

Grid random_iceberg(Shape shape, bool judge_limits, Dice& dice) {
  constexpr std::int64_t kMostIce = 10'000;
  const std::int64_t rim = judge_limits ? 1 : 0;
  shape.rows = std::min(shape.rows, kMostIce / shape.cols);
  const std::int64_t sea = dice.one_of({0, 1, 10, 30});
  const bool towering = !judge_limits && shape.cells() <= 400 && dice.percent(25);
  const std::int64_t high = towering ? 255 : dice.one_of({2, 5, 10, 10});
  const std::int64_t low = dice.one_of({1, high / 2, high - 1});
  Grid ice(shape);
  Grid box(shape, tomato::kWall);
  const Point anchor{dice.between(rim, shape.rows - 1 - rim), dice.between(rim, shape.cols - 1 - rim)};
  for (std::int64_t row = rim; row < shape.rows - rim; ++row) {
    for (std::int64_t col = rim; col < shape.cols - rim; ++col) {
      const bool is_anchor = Point{row, col} == anchor;
      if (!is_anchor && dice.percent(sea)) continue;
      ice(row, col) = static_cast<std::uint8_t>(dice.between(low, high));
      box(row, col) = is_anchor ? tomato::kRipe : tomato::kUnripe;
    }
  }
  if (judge_limits || dice.percent(85)) fill_unreachable(ice, box, iceberg::kSea);
  return ice;
}

Grid random_lake(Shape shape, Dice& dice) {
  if (shape.cells() == 1) shape.cols = 2;
  const std::int64_t water = dice.one_of({0, 2, 10, 30, 55});
  Grid lake(shape);
  for (std::uint8_t& cell : lake.cells()) cell = dice.percent(water) ? swan::kWater : swan::kIce;
  const std::int64_t first = dice.between(0, lake.size() - 1);
  lake[first] = lake[(first + dice.between(1, lake.size() - 1)) % lake.size()] = swan::kSwan;
  return lake;
}

std::optional<Problem> from_generator(Kernel kernel, Shape shape, bool judge_limits, Dice& dice) {
  std::vector<std::string> names;
  for (const GeneratorInfo& generator : list_generators()) {
    if (generator.kernel == kernel) names.push_back(generator.name);
  }
  try {
    return generate({.kernel = kernel,
                     .generator = names.at(dice.between(0, std::ssize(names) - 1)),
                     .shape = shape,
                     .seed = static_cast<std::uint64_t>(dice.between(1, 1'000'000)),
                     .judge_limits = judge_limits});
  } catch (const InputError&) {
    return std::nullopt;  // the family has no grid of this shape
  }
}

std::int64_t least_judge_side(Kernel kernel) {
  switch (kernel) {
    case Kernel::tomato:
      return 2;
    case Kernel::iceberg:
      return 3;
    case Kernel::swan:
      break;
  }
  return 1;
}

Problem random_problem(Kernel kernel, std::int64_t index, bool judge_limits, Dice& dice) {
  const Shape shape = random_shape(judge_limits ? least_judge_side(kernel) : 1, index, dice);
  if (index % 5 == 4) {
    if (auto problem = from_generator(kernel, shape, judge_limits, dice)) return std::move(*problem);
  }
  switch (kernel) {
    case Kernel::tomato:
      return {kernel, random_box(shape, dice)};
    case Kernel::iceberg:
      return {kernel, random_iceberg(shape, judge_limits, dice)};
    case Kernel::swan:
      break;
  }
  return {kernel, random_lake(shape, dice)};
}

}  // namespace

TestCase random_case(Kernel kernel, std::uint64_t seed, std::int64_t index, bool judge_limits) {
  Dice dice(seed, index);
  return {fmt::format("random case {} of seed {}", index + 1, seed),
          random_problem(kernel, index, judge_limits, dice)};
}

}  // namespace gridfront::bench

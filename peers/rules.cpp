// The rule kernels of the studies `rules` and `navigate`, and their maps of costs.
#include "common/rule/navigation.hpp"
#include "gridfront/generator.hpp"
#include "gridfront/rule_kernel.hpp"
#include "iceberg/iceberg.hpp"
#include "peers.hpp"
#include "tomato/tomato.hpp"

namespace gridfront::peers {
namespace {

using generators::add_generator;
using generators::Canvas;
using generators::Settings;
using navigation::kGoal;
using navigation::kWall;

constexpr auto catches_at = []<class T>(T cell, Neighbours<8, T> around) -> T {
  return cell == kGoal ? 0 : around.earliest() + cell;
};

// Costs drawn at every `spacing`th row and column, and blended in between.
std::int64_t cost_at(const Settings& settings, Point p, std::int64_t spacing, std::int64_t highest) {
  const auto blend = [spacing](std::int64_t place, const auto& value_at) {
    const std::int64_t past = place % spacing;
    return value_at(place / spacing) * (spacing - past) + value_at(place / spacing + 1) * past;
  };
  const std::int64_t sum = blend(p.row, [&](std::int64_t row) {
    return blend(p.col, [&](std::int64_t col) { return settings.random[0][row][col].between(1, highest); });
  });
  return sum / (spacing * spacing);
}

void paint_costs(const Settings& settings, Canvas& canvas) {
  const generators::Fraction walls = settings.fraction("walls");
  const std::int64_t spacing = settings.whole("spacing");
  const std::int64_t highest = settings.whole("highest");
  canvas.paint([&](Point p) {
    return settings.random[1][p.row][p.col].happens(walls) ? kWall : cost_at(settings, p, spacing, highest);
  });
  const Point middle{settings.shape.rows / 2, settings.shape.cols / 2};
  canvas.fill({middle.row - 2, middle.row + 3}, {middle.col - 2, middle.col + 3},
              1);  // so it is not walled in
  canvas.put(middle, kGoal);
}

// One of tomato's generators, with a cost of 1.
generators::Generator from_tomato(Kernel kernel, const std::string& name) {
  const auto paint = [name](const Settings& settings, Canvas& canvas) {
    const auto seed = static_cast<std::uint64_t>(settings.random.below(1 << 30));
    const Problem box = generate({Kernel::tomato, name, settings.shape, seed});
    canvas.paint(
        [&](Point p) { return box.grid()[p] == tomato::kWall ? kWall : tomato::kRipe - box.grid()[p]; });
  };
  return {{kernel, name, "tomato's " + name + ", with a cost of 1", {}}, paint};
}

void add_generators(Kernel kernel) {
  using generators::whole_parameter;
  const std::vector<Parameter> parameters{
      whole_parameter("highest", 9, 1, 254, "the highest cost"),
      whole_parameter("spacing", 1, 1, 4096, "the cells between hills; 1 is noise"),
      generators::fraction_parameter("walls", 0, 1, "the chance that a cell is a wall")};
  add_generator(
      {{kernel, "costs", "random costs and walls, with a goal in the middle", parameters}, paint_costs});
  add_generator(from_tomato(kernel, "maze"));
  add_generator(from_tomato(kernel, "corridor"));
}

// What a built-in kernel would get from its rule alone.
template <auto Rule>
void add_derived_tiles(Registry& registry, Kernel kernel) {
  Registry derived;
  detail::add_rule_variants(derived, kernel, detail::loops_of<Rule>());
  for (const Variant& variant : derived.variants()) {
    if (variant.name.starts_with("tiles")) registry.add(variant);
  }
}

}  // namespace

void add_rules(Registry& registry) {
  add_generators(navigation::add_straight_kernel(registry));
  add_generators(navigation::add_diagonal_kernel(registry));
  add_generators(
      add_kernel<catches_at>(registry, {.name = "fire",
                                        .summary = "Flames spread to 8 neighbours, each in its own time",
                                        .cells = {.wall = kWall},
                                        .answer = when_the_front_stops,
                                        .map = {.open = 1, .source = kGoal}}));
  add_derived_tiles<tomato::ripening_day>(registry, Kernel::tomato);
  add_derived_tiles<iceberg::melting_year>(registry, Kernel::iceberg);
}

}  // namespace gridfront::peers

// gridfront with one more kernel, `fire`: flames spread to all 8 neighbours, and each cell takes its own time
// to catch. From the rule alone come a checker and eight variants, from a naive rescan to SIMD on threads.
#include <gridfront/builtin_variants.hpp>
#include <gridfront/cli.hpp>
#include <gridfront/generator.hpp>
#include <gridfront/rule_kernel.hpp>

using namespace gridfront;
using namespace gridfront::generators;

// Any other value, from 1 to kSlowest, is the minutes that a cell takes to catch from a burning neighbour.
constexpr int kRock = -1;
constexpr int kAlight = 0;
constexpr int kSlowest = 9;

constexpr auto catches_at = []<class T>(T cell, Neighbours<8, T> around) -> T {
  return cell == kAlight ? 0 : around.earliest() + cell;
};

// Random fuel among rocks, lit in the middle. random[row][col] depends only on the seed and the position.
void paint_forest(const Settings& settings, Canvas& canvas) {
  const Fraction rocks = settings.fraction("rocks");
  canvas.paint([&](Point p) {
    const Random random = settings.random[p.row][p.col];
    return random[0].happens(rocks) ? kRock : random[1].between(1, kSlowest);
  });
  canvas.put({settings.shape.rows / 2, settings.shape.cols / 2}, kAlight);
}

int main(int argc, char** argv) {
  Registry registry = builtin_variants();
  const Kernel fire = add_kernel<catches_at>(
      registry, {.name = "fire",
                 .summary = "Flames spread to 8 neighbours, until the fire goes no further",
                 .cells = {.lowest = kRock, .highest = kSlowest, .wall = kRock},
                 .answer = when_the_front_stops,
                 .map = {.open = 1, .source = kAlight}});  // how to read a map or an image, with --source

  const GeneratorInfo forest{fire,
                             "forest",
                             "random fuel among rocks, lit in the middle",
                             {fraction_parameter("rocks", 0.2, 1, "the chance that a cell is rock")}};
  add_generator({forest, paint_forest});
  return cli_main(argc, argv, registry);
}

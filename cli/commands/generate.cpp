// gridfront generate: one seeded grid, to standard output or a file.
#include <iostream>
#include <memory>

#include "gridfront/kernel.hpp"
#include "gridfront/write.hpp"
#include "io/output_name.hpp"
#include "recipe_options.hpp"

namespace gridfront::cli {
namespace {

struct GenerateArguments {
  std::string kernel;
  std::string generator;
  RecipeOptions recipe;
  bool judge_limits = false;
  std::string output = "-";
};

// A map holds only solid and open cells, so say how to give back the rest.
std::string advice_for_map(const Problem& problem) {
  const MapForm& map = describe(problem.kernel()).map;
  const std::optional<std::uint8_t> point_cell = map.swan ? map.swan : map.source;
  if (!point_cell && map.solid) return "every other cell reads back as " + std::to_string(map.open);
  if (!point_cell) return "to solve it, give one height for all solid cells, with --height H";
  constexpr int kMostListed = 4;
  const std::string option = map.swan ? "--swan " : "--source ";
  const Grid& grid = problem.grid();
  std::vector<std::string> options;
  for (std::int64_t index = 0; index < grid.size() && options.size() <= kMostListed; ++index) {
    if (grid[index] != point_cell) continue;
    options.push_back(option + to_string(Point{index / grid.cols(), index % grid.cols()}));
  }
  if (options.size() > kMostListed) options.back() = "and more";
  return "to solve it, give " + (options.empty() ? option + "ROW,COL" : join(options, " "));
}

int run(const GenerateArguments& arguments) {
  Recipe recipe = arguments.recipe.parsed(parse_kernel(arguments.kernel), arguments.generator);
  recipe.judge_limits = arguments.judge_limits;
  validate_recipe(recipe);
  if (arguments.output == "-") {
    write_problem(std::cout, generate(recipe));
    return kDone;
  }
  require_output(arguments.output);
  const Problem problem = generate(recipe);
  write_problem(arguments.output, problem);
  if (is_map_name(arguments.output)) {
    std::cerr << arguments.output << " keeps only which cells are solid; " << advice_for_map(problem) << '\n';
  }
  return kDone;
}

}  // namespace

Command generate_command(const Registry& /*registry*/) {
  const auto arguments = std::make_shared<GenerateArguments>();
  Command command{
      .name = "generate",
      .summary = "Generate a grid from a seed",
      .example = "gridfront generate tomato scatter --size 300x400 --seed 7 --set walls=0.3 -o box.txt",
      .options = {{"KERNEL", "", kernel_choices(), &arguments->kernel, true},
                  {"GENERATOR", "", "A generator from 'gridfront list'", &arguments->generator, true}},
      .run = [arguments] { return run(*arguments); }};
  arguments->recipe.add_to(command.options, true);
  command.options.push_back({"--judge-limits", "", "Keep within the limits of the original Baekjoon problem",
                             &arguments->judge_limits});
  command.options.push_back({"-o,--output", "FILE",
                             "Where to write it (default: standard output). The format is Baekjoon's text,\n"
                             "unless FILE ends in .npy, .csv, .json, .map, .pbm, .pgm or .png",
                             &arguments->output});
  return command;
}

}  // namespace gridfront::cli

// Checks a recipe, hands it to its generator, and where asked holds the grid to the judge's limits.
#include "gridfront/generate.hpp"

#include "gridfront/check.hpp"
#include "gridfront/generator.hpp"
#include "iceberg/iceberg.hpp"
#include "piece_flood.hpp"
#include "wording/text.hpp"

namespace gridfront {

std::vector<generators::Generator> built_in_generators();  // in all_generators.cpp.in

namespace {

using generators::Canvas;
using generators::Generator;
using generators::Interval;
using generators::Settings;

constexpr std::int64_t kMaxSide = 2'000'000'000;  // under 2^31, so that a product of two sides fits

struct Catalogue {
  std::vector<Generator> generators = built_in_generators();
  std::vector<GeneratorInfo> infos;

  Catalogue() {
    std::stable_sort(generators.begin(), generators.end(),
                     [](const Generator& a, const Generator& b) { return a.info.kernel < b.info.kernel; });
    for (const Generator& generator : generators) infos.push_back(generator.info);
  }
};

Catalogue& catalogue() {
  static Catalogue instance;
  return instance;
}

const Generator& generator_of(const Recipe& recipe) {
  std::vector<std::string> valid;
  for (const Generator& generator : catalogue().generators) {
    if (generator.info.kernel != recipe.kernel) continue;
    if (generator.info.name == recipe.generator) return generator;
    valid.push_back(generator.info.name);
  }
  throw unknown_name(std::string(name_of(recipe.kernel)) + " generator", recipe.generator, valid);
}

void require_shape(Kernel kernel, Shape shape) {
  if (std::min(shape.rows, shape.cols) < 1 || std::max(shape.rows, shape.cols) > kMaxSide) {
    throw InputError("a grid cannot be " + to_string(shape) + ": sides run from 1 to " +
                     std::to_string(kMaxSide));
  }
  if (kernel == Kernel::swan && shape.cells() < 2) throw InputError("a 1x1 lake has no room for two swans");
}

InputError beyond_judge(const std::string& reason) {
  return InputError("cannot meet the judge's limits: " + reason);
}

void require_judge_can_accept(Kernel kernel, const Settings& settings) {
  constexpr std::int64_t kMaxHeight = 10;
  const JudgeLimits& limits = describe(kernel).judge;
  const Interval sides{limits.min_side, limits.max_side + 1};
  if (!sides.contains(settings.shape.rows) || !sides.contains(settings.shape.cols)) {
    throw beyond_judge(std::string(name_of(kernel)) + " sides run from " + std::to_string(sides.begin) +
                       " to " + std::to_string(sides.end - 1) + ", and this is " + to_string(settings.shape));
  }
  if (kernel == Kernel::iceberg && settings.params.contains("height") &&
      settings.whole("height") > kMaxHeight) {
    throw beyond_judge("heights go up to " + std::to_string(kMaxHeight) + ", and 'height' is " +
                       std::to_string(settings.whole("height")));
  }
}

Settings checked_settings(const Generator& generator, const Recipe& recipe) {
  for (const auto& [name, value] : recipe.params) {
    require_allowed(generator.info.parameters, generator.info.name, name, value);
  }
  require_shape(recipe.kernel, recipe.shape);
  Settings settings{recipe.shape, generators::Random(recipe.seed), recipe.params};
  for (const Parameter& parameter : generator.info.parameters) {
    settings.params.emplace(parameter.name, parameter.default_value);
  }
  if (generator.validate != nullptr) generator.validate(settings);
  if (recipe.judge_limits) require_judge_can_accept(recipe.kernel, settings);
  return settings;
}

Grid paint_whole(const Generator& generator, const Settings& settings) {
  Canvas canvas(settings.shape);
  generator.paint(settings, canvas);
  return canvas.release();
}

// The judge's largest grid has room for nine times the ice that it allows, so the berg is drawn smaller, in
// the middle of the sea.
Grid small_berg(const Generator& generator, Settings settings) {
  Grid sea(settings.shape, iceberg::kSea);
  Shape& box = settings.shape;
  while ((box.rows - 2) * (box.cols - 2) > iceberg::kMaxIce) {
    --(box.rows * sea.cols() > box.cols * sea.rows() ? box.rows : box.cols);
  }
  Grid berg = paint_whole(generator, settings);
  PieceFlood ice(berg, iceberg::kSea);
  ice.reach_largest(box.rows / 2 * box.cols + box.cols / 2);
  ice.block_the_rest();
  const Point corner{(sea.rows() - box.rows) / 2, (sea.cols() - box.cols) / 2};
  for (std::int64_t r = 0; r < box.rows; ++r) {
    std::copy_n(berg.row(r).data(), box.cols, &sea(corner.row + r, corner.col));
  }
  return sea;
}

}  // namespace

double Settings::number(const std::string& name) const {
  if (const auto found = params.find(name); found != params.end()) return found->second;
  throw InputError("the generator reads the parameter '" + name + "', which it does not declare");
}

void generators::add_generator(Generator generator) {
  const GeneratorInfo& info = generator.info;
  const std::string subject = std::string(name_of(info.kernel)) + " generator '" + info.name + "'";
  require_plain_name(info.name, subject);
  if (!generator.paint) throw InputError(subject + " has no paint function");
  for (const Parameter& parameter : info.parameters) {
    require_plain_name(parameter.name, subject + ", parameter '" + parameter.name + "'");
    require_allowed(info.parameters, info.name, parameter.name, parameter.default_value);
  }
  for (const GeneratorInfo& other : list_generators()) {
    if (other.kernel == info.kernel && other.name == info.name)
      throw InputError(subject + " is already registered");
  }
  // A cell that it forgets would otherwise differ from run to run.
  generator.paint = [paint = std::move(generator.paint)](const Settings& settings, Canvas& canvas) {
    canvas.fill(0);
    paint(settings, canvas);
  };
  catalogue().infos.push_back(info);
  catalogue().generators.push_back(std::move(generator));
}

const std::vector<GeneratorInfo>& list_generators() { return catalogue().infos; }

void validate_recipe(const Recipe& recipe) { checked_settings(generator_of(recipe), recipe); }

Problem generate(const Recipe& recipe) {
  const Generator& generator = generator_of(recipe);
  const Settings settings = checked_settings(generator, recipe);
  const bool is_cut_down = recipe.judge_limits && recipe.kernel == Kernel::iceberg;
  Grid grid = is_cut_down ? small_berg(generator, settings) : paint_whole(generator, settings);
  Problem problem = blaming("generator '" + recipe.generator + "' made a grid that is not valid",
                            [&] { return Problem(recipe.kernel, std::move(grid)); });
  if (!recipe.judge_limits) return problem;
  if (const auto broken = check_judge_limits(problem)) throw beyond_judge(*broken);
  return problem;
}

Grid generate_rows(const Recipe& recipe, std::int64_t first_row, std::int64_t row_count) {
  const Generator& generator = generator_of(recipe);
  const Settings settings = checked_settings(generator, recipe);
  if (first_row < 0 || row_count < 0 || row_count > recipe.shape.rows - first_row) {
    throw InputError("a " + to_string(recipe.shape) + " grid has no " + std::to_string(row_count) +
                     " rows from row " + std::to_string(first_row));
  }
  if (recipe.judge_limits) {
    throw InputError("the judge's limits apply to the whole grid, so it cannot be made in parts");
  }
  Canvas canvas(recipe.shape, {first_row, first_row + row_count});
  generator.paint(settings, canvas);
  return canvas.release();
}

}  // namespace gridfront

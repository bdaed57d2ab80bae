#include "verify/cases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "gridfront/check.hpp"
#include "gridfront/generate.hpp"
#include "gridfront/kernel.hpp"
#include "lists.hpp"
#include "variant_name.hpp"

namespace gridfront::bench {
namespace {

// The standard fixes this engine's output but not its distributions', so a seed means the same everywhere.
Dice dice_for(std::uint64_t seed, std::uint64_t index) {
  std::seed_seq words{seed & 0xffffffff, seed >> 32, index & 0xffffffff, index >> 32};
  return Dice(std::mt19937_64(words));
}

// Sides grow with the index, so that the first failure is already small. Later ones pass 64 and 128 columns.
Shape random_shape(std::int64_t least, std::int64_t index, Dice& dice) {
  const std::int64_t most = least + std::min<std::int64_t>(2 + index / 8, 30);
  const auto side = [&] { return dice.between(least, index >= 100 && dice.percent(20) ? 140 : most); };
  return {side(), side()};
}

// A few common values, and some of every other. The ends of the range tend to mean something, such as a
// source.
Grid noise(const CellValues& cells, Shape shape, Dice& dice) {
  const auto any = [&] { return dice.between(cells.lowest, cells.highest); };
  const auto near_an_end = [&] {
    const std::int64_t inset = dice.between(0, std::min(2, cells.highest - cells.lowest));
    return dice.percent(50) ? cells.lowest + inset : cells.highest - inset;
  };
  const std::int64_t common = any();
  const std::int64_t varied = dice.one_of({0, 10, 50, 100});
  const std::int64_t special = dice.one_of({1, 5, 30});
  Grid grid(shape);
  for (std::uint8_t& cell : grid.cells()) {
    cell = static_cast<std::uint8_t>(dice.percent(special)  ? near_an_end()
                                     : dice.percent(varied) ? any()
                                                            : common);
  }
  return grid;
}

std::optional<Problem> from_generator(Kernel kernel, Shape shape, bool judge_limits, Dice& dice) {
  const std::vector<GeneratorInfo> generators = generators_of(kernel);
  if (generators.empty()) return std::nullopt;
  try {
    return generate({.kernel = kernel,
                     .generator = generators.at(dice.between(0, std::ssize(generators) - 1)).name,
                     .shape = shape,
                     .seed = static_cast<std::uint64_t>(dice.between(1, 1'000'000)),
                     .judge_limits = judge_limits});
  } catch (const InputError&) {
    return std::nullopt;  // the family has no grid of this shape
  }
}

// Empty where the kernel refuses the noise.
std::optional<Problem> random_problem(Kernel kernel, Shape shape, std::int64_t index, bool judge_limits,
                                      Dice& dice) {
  const KernelDescription& description = describe(kernel);
  if (index % 5 == 4) {
    if (auto problem = from_generator(kernel, shape, judge_limits, dice)) return problem;
  }
  if (description.cases.random) return Problem(kernel, description.cases.random(shape, judge_limits, dice));
  Grid grid = noise(description.cells, shape, dice);
  if (!description.check_grid || !description.check_grid(grid)) return Problem(kernel, std::move(grid));
  return from_generator(kernel, shape, judge_limits, dice);
}

double last_step_of(const Field& field) {
  return std::max(1, *std::max_element(field.data(), field.data() + field.size()));
}

// Open ground with sources scattered over it. Empty for a kernel that has no sources, or refuses so many.
std::optional<Problem> scattered_sources(Kernel kernel, std::int64_t side, Dice& dice) {
  const KernelDescription& description = describe(kernel);
  if (!description.map.source) return std::nullopt;
  Grid grid({side, side}, description.map.open);
  for (std::int64_t i = 0; i < side / 2; ++i)
    grid[dice.between(0, grid.size() - 1)] = *description.map.source;
  if (description.check_grid && description.check_grid(grid)) return std::nullopt;
  return Problem(kernel, std::move(grid));
}

// The steps whose front holds `width` cells or more. Only those up to the answer count, since a solver may
// stop there, and none if the answer is "never", which a lost update seldom changes. It is -1 for a grid that
// takes too long to repeat.
std::int64_t wide_steps(const Problem& problem, std::int64_t width) {
  const Field field = reference_field(problem);
  if (last_step_of(field) * static_cast<double>(field.size()) > kLongCaseCellSteps) return -1;
  const std::int64_t last = answer_from_field(problem, field.cells()).value_or(0);
  std::vector<std::int64_t> fronts(static_cast<std::size_t>(last_step_of(field)) + 1);
  for (const std::int32_t step : field.cells()) {
    if (step > 0 && step <= last) ++fronts[step];
  }
  return std::count_if(fronts.begin(), fronts.end(), [&](std::int64_t cells) { return cells >= width; });
}

// The best of a few random grids.
std::optional<Problem> widest_random_problem(Kernel kernel, std::int64_t side, bool judge_limits,
                                             Dice& dice) {
  constexpr int kDraws = 10;
  std::optional<Problem> widest;
  std::int64_t most_steps = -1;
  for (int draw = 0; draw < kDraws; ++draw) {
    std::optional<Problem> problem = random_problem(kernel, {side, side}, draw, judge_limits, dice);
    if (!problem || (judge_limits && check_judge_limits(*problem))) continue;
    try {
      if (const std::int64_t steps = wide_steps(*problem, 4 * side); steps > most_steps) {
        most_steps = steps;
        widest = std::move(problem);
      }
    } catch (const InputError&) {
      return problem;  // the reference refuses it, which `verify` goes on to report
    }
  }
  return widest;
}

std::vector<TestCase> cases_from(Kernel kernel, const std::function<std::vector<NamedGrid>()>& grids) {
  std::vector<TestCase> cases;
  if (!grids) return cases;
  for (NamedGrid& named : grids()) cases.push_back({named.name, Problem(kernel, std::move(named.grid))});
  return cases;
}

// Lowest first. A knob with no bound on one side has its default for that end.
std::vector<double> values_to_try(const Parameter& knob) {
  constexpr double kNoBound = 1e18;
  const auto end = [&](double bound) { return std::abs(bound) < kNoBound ? bound : knob.default_value; };
  std::vector<double> values{end(knob.min)};
  for (std::size_t choice = 1; choice + 1 < knob.choices.size(); ++choice) {
    values.push_back(static_cast<double>(choice));
  }
  values.push_back(end(knob.max));
  return values;
}

}  // namespace

SolvedGrid solve_by_reference(const Problem& problem) {
  const Field field = reference_field(problem);
  return {make_instance(problem, field), last_step_of(field)};
}

std::optional<SolvedGrid> solve_if_allowed(const Problem& problem, bool judge_limits) {
  if (judge_limits && check_judge_limits(problem)) return std::nullopt;
  try {
    return solve_by_reference(problem);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::vector<TestCase> small_edge_cases(Kernel kernel) {
  return cases_from(kernel, describe(kernel).cases.small);
}

std::vector<TestCase> large_edge_cases(Kernel kernel) {
  return cases_from(kernel, describe(kernel).cases.large);
}

TestCase random_case(Kernel kernel, std::uint64_t seed, std::int64_t index, bool judge_limits) {
  constexpr int kMostTries = 1000;
  Dice dice = dice_for(seed, index);
  for (int tries = 0; tries < kMostTries; ++tries) {
    const Shape shape = random_shape(judge_limits ? describe(kernel).judge.min_side : 1, index, dice);
    if (auto problem = random_problem(kernel, shape, index, judge_limits, dice)) {
      return {fmt::format("random case {} of seed {}", index + 1, seed), std::move(*problem)};
    }
  }
  throw InputError(fmt::format("kernel '{}' refuses every random grid; give it a generator or `cases.random`",
                               name_of(kernel)));
}

// In a small grid the threads' shares touch often. Only a large one passes a program's own threshold for
// using threads.
std::vector<TestCase> wide_front_cases(Kernel kernel, std::uint64_t seed, bool judge_limits) {
  const JudgeLimits& judge = describe(kernel).judge;
  Dice dice = dice_for(~seed, 0);
  std::vector<TestCase> cases;
  for (std::int64_t side : {24, 48, 96, 400}) {
    if (judge_limits) side = std::clamp(side, judge.min_side, judge.max_side);
    if (auto problem = scattered_sources(kernel, side, dice)) {
      cases.push_back({fmt::format("many sources, of seed {}", seed), std::move(*problem)});
    }
    if (auto problem = widest_random_problem(kernel, side, judge_limits, dice)) {
      cases.push_back({fmt::format("a wide front, of seed {}", seed), std::move(*problem)});
    }
  }
  return cases;
}

std::vector<VariantSetup> setups_of(const Variant& variant, int threads) {
  const ParameterValues given = parse_variant_name(variant.name).values_for(variant.parameters);
  std::vector<Parameter> knobs = variant.parameters;
  std::erase_if(knobs, [&](const Parameter& knob) { return given.contains(knob.name); });

  std::vector<VariantSetup> setups{{}};
  const auto add = [&](const auto& value_of) {
    VariantSetup setup{.stress = threads > 1};
    for (const Parameter& knob : knobs) {
      if (const double value = value_of(knob); value != knob.default_value) setup.knobs[knob.name] = value;
    }
    add_distinct(setups, setup);
  };
  add([](const Parameter& knob) { return knob.default_value; });
  for (const Parameter& changed : knobs) {
    for (const double value : values_to_try(changed)) {
      add([&](const Parameter& knob) { return &knob == &changed ? value : knob.default_value; });
    }
  }
  add([](const Parameter& knob) { return values_to_try(knob).front(); });
  add([](const Parameter& knob) { return values_to_try(knob).back(); });

  // Some code needs one knob low and another high. With up to three knobs, these are nearly all the mixtures.
  constexpr int kMixtures = 32;
  std::mt19937 random;
  for (int mixture = 0; mixture < kMixtures; ++mixture) {
    add([&](const Parameter& knob) {
      const std::vector<double> values = values_to_try(knob);
      return values[random() % values.size()];
    });
  }
  return setups;
}

}  // namespace gridfront::bench

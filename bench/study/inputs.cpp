#include "study/inputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <map>
#include <set>

#include "lists.hpp"
#include "results/hash.hpp"
#include "study/study_files.hpp"
#include "system/machine.hpp"
#include "wording/text.hpp"

namespace gridfront::bench {
namespace {

using Params = std::map<std::string, double>;

constexpr double kMaxInputs = 1e6;

// The grid, a copy for the workers, and the checker's field and scratch.
constexpr double kCheckingBytesPerCell = 10;

void require_room_to_check(Shape shape) {
  require_memory(kCheckingBytesPerCell * static_cast<double>(shape.cells()),
                 "checking a " + to_string(shape) + " grid");
}

std::string points_text(const std::vector<Point>& points) {
  std::vector<std::string> parts;
  for (const Point point : points) parts.push_back(to_string(point));
  return join(parts, " ");
}

std::string params_text(const ReadOptions& map) {
  std::vector<std::string> parts;
  if (!map.format.empty()) parts.push_back("format=" + map.format);
  if (map.height) parts.push_back(fmt::format("height={}", *map.height));
  if (map.prune) parts.emplace_back("prune=1");
  if (map.solid) parts.push_back(fmt::format("solid={}:{}", map.solid->low, map.solid->high));
  if (!map.sources.empty()) parts.push_back("sources=" + points_text(map.sources));
  if (map.random_sources) parts.emplace_back("sources=random");
  if (!map.swans.empty()) parts.push_back("swans=" + points_text(map.swans));
  if (map.random_swans) parts.emplace_back("swans=random");
  return join(parts, ";");
}

std::string params_text(const Params& params, const Workload& workload, Shape size) {
  std::map<std::string, std::string> values;
  for (const auto& [name, value] : params) values[name] = fmt::format("{}", value);
  if (workload.judge_limits) values["judge_limits"] = "1";
  if (workload.weak_scaling) values["size_per_thread"] = to_string(size);
  std::vector<std::string> parts;
  for (const auto& [name, value] : values) parts.push_back(name + '=' + value);
  return join(parts, ";");
}

void require_few_inputs(double count) {
  if (count <= kMaxInputs) return;
  throw InputError(fmt::format("these lists multiply to more than {:.0f} inputs", kMaxInputs));
}

void add_each_seed(const Input& input, std::vector<Input>& inputs) {
  require_room_to_check(input.shape);
  require_few_inputs(static_cast<double>(inputs.size() + input.source->seeds.size()));
  if (input.source->seeds.empty()) inputs.push_back(input);
  for (const std::uint64_t seed : input.source->seeds) inputs.push_back(input.with_seed(seed));
}

Problem read_file_of(const Input& input, std::vector<std::string>& warnings) {
  ReadOptions map = input.source->map;
  map.name_keys = true;
  if (input.seed) map.seed = *input.seed;
  map.warn = [&](std::string warning) {
    const std::string path = input.file.string();
    if (warning.starts_with(path)) warning.replace(0, path.size(), input.workload);
    add_distinct(warnings, warning);
  };
  return read_problem(input.kernel, input.file, map);
}

void add_file(const Workload& workload, const StudyFile& file, std::vector<Input>& inputs) {
  Input input{.kernel = workload.kernel,
              .workload = file.label,
              .params = params_text(workload.map),
              .file = file.path,
              .source = &workload};
  if (!workload.seeds.empty()) input.seed = workload.seeds.front();
  input.shape = read_file_of(input, input.warnings).grid().shape();
  input.file_hash = hash_file(input.file);
  add_each_seed(input, inputs);
}

void require_same_file(const Input& input) {
  if (std::filesystem::is_regular_file(input.file) && hash_file(input.file) == input.file_hash) return;
  throw InputError(
      fmt::format("the input file {} has changed since the sweep began; put it back and add "
                  "--resume, or begin again with --overwrite",
                  input.file.string()));
}

std::set<int> team_sizes(const Study& study) {
  std::set<int> teams{1};
  for (const int threads : thread_counts(study)) {
    teams.insert(threads);
    for (const int ranks : study.ranks) teams.insert(ranks * threads);
  }
  return teams;
}

// Exactly `team` times the cells, and as near to the same proportions as that allows.
Shape grown(Shape size, int team) {
  auto across = static_cast<int>(std::sqrt(team));
  while (team % across != 0) --across;
  return {size.rows * (team / across), size.cols * across};
}

std::vector<Params> combinations(const Workload& workload) {
  std::vector<Params> all(1);
  for (const auto& [name, values] : workload.params) {
    std::vector<Params> longer;
    for (Params params : all) {
      for (const double value : values) {
        params[name] = value;
        longer.push_back(params);
      }
    }
    all = std::move(longer);
  }
  return all;
}

void add_generated(const Workload& workload, const Study& study, std::vector<Input>& inputs) {
  const std::set<int> teams = workload.weak_scaling ? team_sizes(study) : std::set{1};
  auto count = static_cast<double>(workload.sizes.size() * workload.seeds.size() * teams.size());
  for (const auto& [name, values] : workload.params) count *= static_cast<double>(values.size());
  require_few_inputs(static_cast<double>(inputs.size()) + count);
  for (const Params& params : combinations(workload)) {
    for (const Shape size : workload.sizes) {
      for (const int team : teams) {
        const Recipe recipe{workload.kernel, workload.generator,   grown(size, team), 1,
                            params,          workload.judge_limits};
        validate_recipe(recipe);
        add_each_seed({.kernel = workload.kernel,
                       .workload = workload.generator,
                       .params = params_text(params, workload, size),
                       .shape = recipe.shape,
                       .workers = workload.weak_scaling ? std::optional(team) : std::nullopt,
                       .recipe = recipe,
                       .source = &workload},
                      inputs);
      }
    }
  }
}

// Two workloads may overlap, or continue one series at other sizes.
std::vector<Input> in_running_order(const std::vector<Input>& inputs) {
  std::set<std::string> labels;
  std::map<std::string, std::size_t> series_rank;
  std::multimap<std::pair<std::size_t, std::int64_t>, const Input*> order;
  for (const Input& input : inputs) {
    if (!labels.insert(input.label()).second) continue;
    const std::size_t rank = series_rank.emplace(input.series(), series_rank.size()).first->second;
    order.emplace(std::pair(rank, input.shape.cells()), &input);
  }
  std::vector<Input> ordered;
  for (const auto& [place, input] : order) ordered.push_back(*input);
  return ordered;
}

}  // namespace

std::string Input::series() const {
  return fmt::format("{} {}{}{}", name_of(kernel), workload, params.empty() ? "" : " ", params);
}

std::string Input::label() const {
  return series() + ' ' + to_string(shape) + (seed ? fmt::format(" seed {}", *seed) : "");
}

Input Input::with_seed(std::uint64_t other) const {
  Input input = *this;
  input.seed = other;
  if (input.recipe) input.recipe->seed = other;
  return input;
}

std::vector<Input> list_inputs(const Study& study) {
  const std::vector<std::vector<StudyFile>> files = list_files(study);
  std::vector<Input> inputs;
  for (std::size_t i = 0; i < files.size(); ++i) {
    const Workload& workload = study.workloads[i];
    blaming(workload.origin, [&] {
      if (workload.files.empty()) add_generated(workload, study, inputs);
      for (const StudyFile& file : files[i]) add_file(workload, file, inputs);
    });
  }
  for (const std::string& warning : warnings_of(inputs)) std::cerr << "warning: " << warning << '\n';
  return in_running_order(inputs);
}

std::vector<std::string> warnings_of(const std::vector<Input>& inputs) {
  std::vector<std::string> warnings;
  for (const Input& input : inputs) {
    for (const std::string& warning : input.warnings) add_distinct(warnings, warning);
  }
  return warnings;
}

Problem load_problem(const Input& input) {
  return blaming(input.source->origin, [&] {
    if (input.recipe) return generate(*input.recipe);
    std::vector<std::string> already_given;
    require_same_file(input);
    Problem problem = read_file_of(input, already_given);
    require_same_file(input);  // it may have been replaced while it was read
    return problem;
  });
}

}  // namespace gridfront::bench

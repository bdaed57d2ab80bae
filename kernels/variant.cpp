#include "gridfront/variant.hpp"

#include <algorithm>

#include "system/machine.hpp"
#include "variant_name.hpp"
#include "wording/text.hpp"

namespace gridfront {
namespace {

void require_runnable(const Variant& variant, const Problem& problem, Task task, int threads) {
  if (variant.kernel != problem.kernel()) {
    throw InputError("variant '" + variant.name + "' solves " + std::string(name_of(variant.kernel)) +
                     ", not " + std::string(name_of(problem.kernel())));
  }
  if (threads < 1) throw InputError("a solve needs at least one thread");
  require_solvable(variant, problem.grid().shape(), task);
}

}  // namespace

double RunContext::parameter(std::string_view name) const {
  if (parameters != nullptr) {
    if (const auto found = parameters->find(name); found != parameters->end()) return found->second;
  }
  throw InputError("the variant reads the parameter '" + std::string(name) +
                   "', which is not among the `parameters` that it was registered with");
}

std::string_view RunContext::choice(std::string_view name) const {
  const auto index = static_cast<std::size_t>(parameter(name));
  if (declared_parameters != nullptr) {
    const std::vector<std::string>& choices =
        parameter_named(*declared_parameters, "the variant", name).choices;
    if (index < choices.size()) return choices[index];
  }
  throw InputError("the variant reads '" + std::string(name) + "' as a choice, but it is a number");
}

Variant tuned(const Variant& variant, const ParameterValues& values) {
  VariantName name = parse_variant_name(variant.name);
  for (const auto& [key, value] : values) name.set(variant.parameters, key, value);
  Variant result = variant;
  result.name = name.text();
  if (variant.parameters.empty()) return result;
  ParameterValues all = name.values_for(variant.parameters);
  for (const Parameter& parameter : variant.parameters) all.emplace(parameter.name, parameter.default_value);
  result.solve = [solve = variant.solve, declared = variant.parameters, all](const Problem& problem,
                                                                             RunContext context) {
    // The caller's values win, so that a variant can be tuned again, or hand its own on to another.
    const ParameterValues* const given = context.parameters;
    if (given == nullptr ||
        !std::includes(given->begin(), given->end(), all.begin(), all.end(), all.value_comp()))
      context.parameters = &all;
    context.declared_parameters = &declared;
    return solve(problem, context);
  };
  return result;
}

void require_supported(const Variant& variant, Shape shape, Task task) {
  if (std::find(variant.tasks.begin(), variant.tasks.end(), task) == variant.tasks.end()) {
    throw Unsupported("variant '" + variant.name + "' does not do task " + std::string(name_of(task)));
  }
  if (shape.rows + 2 > variant.max_cells / (shape.cols + 2)) {
    throw Unsupported("variant '" + variant.name + "' indexes at most " + std::to_string(variant.max_cells) +
                      " cells, too few for a " + to_string(shape) + " grid; use 'auto'");
  }
}

void require_solvable(const Variant& variant, Shape shape, Task task) {
  require_supported(variant, shape, task);
  const double per_cell = variant.scratch_bytes_per_cell + (task == Task::field ? sizeof(std::int32_t) : 0);
  require_memory(per_cell * static_cast<double>(shape.cells()), "task " + std::string(name_of(task)) +
                                                                    " of variant '" + variant.name +
                                                                    "' on a " + to_string(shape) + " grid");
}

Answer solve_answer(const Variant& variant, const Problem& problem, int threads) {
  require_runnable(variant, problem, Task::answer, threads);
  return variant.solve(problem, {.task = Task::answer, .threads = threads}).answer;
}

Field solve_field(const Variant& variant, const Problem& problem, int threads) {
  require_runnable(variant, problem, Task::field, threads);
  Field field = Field::for_overwrite(problem.grid().shape());
  variant.solve(problem, {.task = Task::field, .threads = threads, .field = field.cells()});
  return field;
}

}  // namespace gridfront

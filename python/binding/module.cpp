// gridfront._core: the library's calls, with the GIL released. The package checks shapes and types first.
#include <nanobind/nanobind.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <cstring>

#include "arrays.hpp"
#include "gridfront/builtin_variants.hpp"
#include "gridfront/generate.hpp"
#include "gridfront/read.hpp"
#include "gridfront/threads.hpp"
#include "navigate.hpp"
#include "system/machine.hpp"

namespace gridfront::python {
namespace {

using Pair = std::pair<std::int64_t, std::int64_t>;
using Threads = std::optional<int>;

const Registry& registry() {
  static const Registry variants = builtin_variants();
  return variants;
}

template <class Work>
auto without_gil(Work work) {
  const nb::gil_scoped_release released;
  return work();
}

int threads_for(const Variant& variant, Threads threads) {
  if (!variant.parallel) return 1;
  return threads ? *threads : default_threads();
}

Field field_of(const Problem& problem, const std::string& name, Threads threads) {
  const Variant variant = registry().resolve(problem.kernel(), name);
  return solve_field(variant, problem, threads_for(variant, threads));
}

Answer solve(const std::string& kernel, const AnyArray& cells, const std::string& name, Threads threads) {
  return without_gil([&] {
    const Variant variant = registry().resolve(parse_kernel(kernel), name);
    return solve_answer(variant, problem_from(variant.kernel, cells), threads_for(variant, threads));
  });
}

NewArray field(const std::string& kernel, const AnyArray& cells, const std::string& name, Threads threads) {
  return to_array(
      without_gil([&] { return field_of(problem_from(parse_kernel(kernel), cells), name, threads); }));
}

void fill_field(const std::string& kernel, const AnyArray& cells, const std::string& name, Threads threads,
                const FieldArray& out) {
  without_gil([&] {
    const Variant variant = registry().resolve(parse_kernel(kernel), name);
    const Problem problem = problem_from(variant.kernel, cells);
    if (out.size() != cells.size()) throw InputError("`out` must have a value for each cell");
    require_solvable(variant, problem.grid().shape(), Task::field);
    variant.solve(problem, {Task::field, threads_for(variant, threads), {out.data(), out.size()}});
  });
}

NewArray distance(const AnyArray& passable, const Indices& sources, const std::string& name,
                  Threads threads) {
  return to_array(without_gil([&] { return field_of(box_from(passable, sources), name, threads); }));
}

NewArray generate_cells(const std::string& kernel, const std::string& generator, Pair size,
                        std::uint64_t seed, const std::map<std::string, double>& parameters,
                        bool judge_limits) {
  const Recipe recipe{parse_kernel(kernel), generator,   {size.first, size.second}, seed,
                      parameters,           judge_limits};
  return to_array(without_gil([&] { return generate(recipe); }));
}

// None stands for "random".
void set_points(const std::optional<std::vector<Pair>>& pairs, std::vector<Point>& points, bool& random) {
  random = !pairs;
  for (const Pair& pair : pairs.value_or(std::vector<Pair>())) points.push_back({pair.first, pair.second});
}

// A file's name or text need not be UTF-8.
nb::object text_of(const char* text) {
  return nb::steal(PyUnicode_DecodeUTF8(text, static_cast<Py_ssize_t>(std::strlen(text)), "replace"));
}

// The options hold on to `warnings`.
ReadOptions read_options(const std::string& format, const std::optional<std::string>& solid, bool as_is,
                         nb::list& warnings) {
  ReadOptions options{.format = format, .name_keys = true, .as_is = as_is};
  if (solid) options.solid = parse_value_range(*solid);
  options.warn = [&warnings](const std::string& line) {
    const nb::gil_scoped_acquire held;
    warnings.append(text_of(line.c_str()));
  };
  return options;
}

NewArray read(const std::string& kernel, const nb::bytes& file, const std::string& format,
              const std::optional<std::string>& solid, const std::optional<std::vector<Pair>>& sources,
              const std::optional<std::vector<Pair>>& swans, std::optional<int> height, bool prune,
              std::uint64_t seed, bool as_is, nb::list warnings) {
  ReadOptions options = read_options(format, solid, as_is, warnings);
  options.height = height;
  options.prune = prune;
  options.seed = seed;
  set_points(sources, options.sources, options.random_sources);
  set_points(swans, options.swans, options.random_swans);
  const std::string path(file.c_str(), file.size());
  return to_array(without_gil([&] { return read_problem(parse_kernel(kernel), path, options); }));
}

NewArray read_passable(const nb::bytes& file, const std::string& format,
                       const std::optional<std::string>& solid, bool as_is, nb::list warnings) {
  const ReadOptions options = read_options(format, solid, as_is, warnings);
  const std::string path(file.c_str(), file.size());
  return to_mask(without_gil([&] { return read_mask(path, options); }));
}

std::vector<std::string> variant_names(const std::string& name) {
  const Kernel kernel = parse_kernel(name);
  std::vector<std::string> names;
  for (const Variant& variant : registry().variants()) {
    if (variant.kernel == kernel && !variant.reference) names.push_back(variant.name);
  }
  return names;
}

std::vector<std::string> signed_kernels() {
  std::vector<std::string> names;
  for (const Kernel kernel : list_kernels()) {
    if (describe(kernel).cells.is_signed()) names.emplace_back(name_of(kernel));
  }
  return names;
}

void translate(const std::exception_ptr& thrown, void* unsupported) {
  try {
    std::rethrow_exception(thrown);
  } catch (const Unsupported& error) {
    PyErr_SetObject(static_cast<PyObject*>(unsupported), text_of(error.what()).ptr());
  } catch (const InputError& error) {
    PyErr_SetObject(PyExc_ValueError, text_of(error.what()).ptr());
  } catch (const EnvironmentError& error) {
    PyErr_SetObject(PyExc_OSError, text_of(error.what()).ptr());
  }
}

void define(nb::module_& module) {
  PyObject* unsupported = PyErr_NewExceptionWithDoc("gridfront.Unsupported",
                                                    "A valid grid or task that this variant does not take.",
                                                    PyExc_ValueError, nullptr);
  module.attr("Unsupported") = nb::handle(unsupported);
  nb::register_exception_translator(translate, unsupported);

  const auto any = nb::arg();
  const auto optional = nb::arg().none();
  module.def("solve", solve, any, any, any, optional);
  module.def("field", field, any, any, any, optional);
  module.def("fill_field", fill_field, any, any, any, optional, nb::arg().noconvert());
  module.def("distance", distance, any, any, any, optional);
  module.def("generate", generate_cells);
  module.def("read", read, any, any, any, optional, optional, optional, optional, any, any, any, any);
  module.def("read_mask", read_passable, any, any, optional, any, any);
  module.def("variant_names", variant_names);
  module.def("signed_kernels", signed_kernels);
  module.def("keep_freed_memory", keep_freed_memory);
  define_navigation(module);
}

}  // namespace
}  // namespace gridfront::python

NB_MODULE(_core, module) { gridfront::python::define(module); }

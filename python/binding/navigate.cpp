// Behind gridfront.navigate, which checks the costs, the goals and the limit first.
#include "navigate.hpp"

#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include "arrays.hpp"
#include "common/rule/navigation.hpp"
#include "gridfront/builtin_variants.hpp"
#include "gridfront/threads.hpp"

namespace gridfront::python {
namespace {

using navigation::Routes;

template <class Value>
using Plain = nb::ndarray<Value, nb::ndim<2>, nb::c_contig, nb::device::cpu>;
using Costs = std::optional<Plain<const std::uint8_t>>;

Grid map_from(const Plain<const bool>& passable, const Costs& costs, std::span<const std::int64_t> goals) {
  Grid map = Grid::for_overwrite(
      {static_cast<std::int64_t>(passable.shape(0)), static_cast<std::int64_t>(passable.shape(1))});
  const std::span is_open(reinterpret_cast<const std::uint8_t*>(passable.data()), passable.size());
  const auto cell_of = [](std::uint8_t open, std::uint8_t cost) {
    return open != 0 ? cost : navigation::kWall;
  };
  if (costs) {
    std::transform(is_open.begin(), is_open.end(), costs->data(), map.data(), cell_of);
  } else {
    std::ranges::transform(is_open, map.data(), [&](std::uint8_t open) { return cell_of(open, 1); });
  }
  for (const std::int64_t goal : goals) map[goal] = navigation::kGoal;
  return map;
}

Routes navigate(const Plain<const bool>& passable, const Indices& goals, const Costs& costs, bool diagonal,
                std::optional<double> limit, std::optional<int> wanted_threads) {
  const int threads = wanted_threads ? *wanted_threads : default_threads();
  Routes routes{.goals = {goals.data(), goals.data() + goals.size()}, .diagonal = diagonal};
  const AnyArray mask(passable);
  const nb::gil_scoped_release released;
  if (!costs && !diagonal && !limit) {
    static const Variant tomato = builtin_variants().get(Kernel::tomato, "auto");
    routes.field = solve_field(tomato, box_from(mask, goals), threads);
    return routes;
  }
  Grid map = map_from(passable, costs, routes.goals);
  routes.field = navigation::solve(map, diagonal, limit, threads);
  if (diagonal) routes.map = std::move(map);
  return routes;
}

nb::ndarray<nb::numpy, const std::int32_t> field_of(const Routes& routes) {
  const Field& field = routes.field;
  return {field.data(), {static_cast<std::size_t>(field.rows()), static_cast<std::size_t>(field.cols())}};
}

void write_distances(const Routes& routes, const Plain<float>& out) {
  const nb::gil_scoped_release released;
  routes.write_distances({out.data(), out.size()});
}

NewArray nearest_goals(const Routes& routes) {
  Field nearest;
  {
    const nb::gil_scoped_release released;
    nearest = routes.nearest_goals();
  }
  return to_array(std::move(nearest));
}

std::vector<std::pair<std::int64_t, std::int64_t>> path_from(const Routes& routes, std::int64_t row,
                                                             std::int64_t col) {
  std::vector<std::pair<std::int64_t, std::int64_t>> pairs;
  for (const Point cell : routes.path_from({row, col})) pairs.emplace_back(cell.row, cell.col);
  return pairs;
}

}  // namespace

void define_navigation(nb::module_& module) {
  nb::class_<Routes>(module, "Routes")
      .def("field", field_of, nb::rv_policy::reference_internal)
      .def("write_distances", write_distances, nb::arg().noconvert())
      .def("nearest_goals", nearest_goals)
      .def("path_from", path_from);
  const auto any = nb::arg();
  const auto optional = nb::arg().none();
  module.def("navigate", navigate, any, any, optional, any, optional, optional);
}

}  // namespace gridfront::python

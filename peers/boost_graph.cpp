// Boost.Graph's breadth-first search, from all sources at once.
//
// The graph is implicit. An adjacency list would take longer to build than to search, and boost::grid_graph
// divides to find each vertex's index. Here a vertex is an index into a grid with a rim, and walls and rim
// start black, so the search needs neither a filter nor a test for the edge.
#include <boost/graph/breadth_first_search.hpp>
#include <boost/iterator/iterator_facade.hpp>
#include <boost/pending/queue.hpp>

#include "peers.hpp"

namespace gridfront::peers {
namespace {

using Vertex = std::int32_t;
using Edge = std::pair<Vertex, Vertex>;

class EdgeIterator : public boost::iterator_facade<EdgeIterator, Edge, boost::forward_traversal_tag, Edge> {
 public:
  EdgeIterator() = default;
  EdgeIterator(Vertex from, const Vertex* step) : from_(from), step_(step) {}

  Edge dereference() const { return {from_, from_ + *step_}; }
  bool equal(const EdgeIterator& other) const { return step_ == other.step_; }
  void increment() { ++step_; }

 private:
  Vertex from_ = 0;
  const Vertex* step_ = nullptr;
};

// Models IncidenceGraph.
struct Lattice {
  using vertex_descriptor = Vertex;
  using edge_descriptor = Edge;
  using out_edge_iterator = EdgeIterator;
  using degree_size_type = std::size_t;
  using directed_category = boost::directed_tag;
  using edge_parallel_category = boost::disallow_parallel_edge_tag;
  using traversal_category = boost::incidence_graph_tag;

  std::array<Vertex, 4> steps;
};

[[maybe_unused]] Vertex source(Edge edge, const Lattice& /*graph*/) { return edge.first; }
Vertex target(Edge edge, const Lattice& /*graph*/) { return edge.second; }

std::pair<EdgeIterator, EdgeIterator> out_edges(Vertex from, const Lattice& graph) {
  return {{from, graph.steps.data()}, {from, graph.steps.data() + graph.steps.size()}};
}

[[maybe_unused]] std::size_t out_degree(Vertex /*from*/, const Lattice& graph) { return graph.steps.size(); }

// Models ReadWritePropertyMap. A vertex is white until it has a day, so recording the day colours it.
struct ColourFromDay {
  using key_type = Vertex;
  using value_type = boost::default_color_type;
  using reference = value_type;
  using category = boost::read_write_property_map_tag;

  const std::int32_t* days = nullptr;
};

boost::default_color_type get(ColourFromDay map, Vertex vertex) {
  return map.days[vertex] == kFieldNever ? boost::white_color : boost::black_color;
}

void put(ColourFromDay /*map*/, Vertex /*vertex*/, boost::default_color_type /*colour*/) {}

// A field inside a rim of walls. `start_of` gives each cell 0, kFieldNever or kFieldWall.
template <class StartOf>
Field search(const Grid& grid, StartOf start_of) {
  const Shape rimmed{grid.rows() + 2, grid.cols() + 2};
  Field days(rimmed, kFieldWall);
  std::vector<Vertex> sources;
  const auto stride = static_cast<Vertex>(rimmed.cols);
  for (Vertex row = 0; row < grid.rows(); ++row) {
    Vertex vertex = (row + 1) * stride + 1;
    for (const std::uint8_t cell : grid.row(row)) {
      const std::int32_t start = start_of(cell);
      days[vertex] = start;
      if (start == 0) sources.push_back(vertex);
      ++vertex;
    }
  }
  boost::queue<Vertex> queue;
  boost::breadth_first_visit(
      Lattice{{-stride, -1, 1, stride}}, sources.begin(), sources.end(), queue,
      boost::make_bfs_visitor(boost::record_distances(days.data(), boost::on_tree_edge())),
      ColourFromDay{days.data()});
  return days;
}

void copy_without_rim(const Field& days, std::span<std::int32_t> field) {
  const std::int64_t cols = days.cols() - 2;
  for (std::int64_t row = 0; row < days.rows() - 2; ++row) {
    std::copy_n(days.row(row + 1).data() + 1, cols, field.data() + row * cols);
  }
}

Result ripen(const Problem& problem, const RunContext& context) {
  const Field days = search(problem.grid(), [](std::uint8_t cell) {
    return cell == tomato::kRipe ? 0 : cell == tomato::kWall ? kFieldWall : kFieldNever;
  });
  if (context.wants_field()) {
    copy_without_rim(days, context.field);
    return {};
  }
  std::int32_t last = 0;
  std::int32_t unripe = 0;
  for (const std::int32_t day : days.cells()) {
    last = std::max(last, day);
    unripe += day == kFieldNever ? 1 : 0;
  }
  return {unripe == 0 ? Answer{last} : std::nullopt};
}

Result melt(const Problem& problem, const RunContext& context) {
  const auto start_of = [](std::uint8_t cell) { return cell == swan::kIce ? kFieldNever : 0; };
  copy_without_rim(search(problem.grid(), start_of), context.field);
  return {};
}

}  // namespace

void add_boost_graph(Registry& registry) {
  Variant variant{.kernel = Kernel::tomato,
                  .name = "boost-bfs",
                  .summary = "Boost.Graph's breadth-first search on an implicit graph",
                  .solve = ripen,
                  .max_cells = std::numeric_limits<Vertex>::max(),
                  .scratch_bytes_per_cell = 12};  // the days 4, the sources 4, the queue 4
  registry.add(variant);
  variant.kernel = Kernel::swan;
  variant.solve = melt;
  variant.tasks = {Task::field};
  registry.add(variant);
}

}  // namespace gridfront::peers

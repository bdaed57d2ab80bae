#include "common/rule/navigation.hpp"

#include <stdexcept>

#include "common/rule/solvers.hpp"
#include "system/machine.hpp"
#include "wording/text.hpp"

namespace gridfront::navigation {
namespace {

constexpr auto straight_rule = []<class T>(T cost, Neighbours<4, T> around) -> T {
  return cost == kGoal ? 0 : around.earliest() + cost;
};

constexpr auto diagonal_rule = []<class T>(T cost, Neighbours<8, T> around) -> T {
  const auto corner = [&](std::size_t k, std::size_t above_or_below, std::size_t beside) -> T {
    return around.is_wall(above_or_below) || around.is_wall(beside) ? around.never : around[k];
  };
  const T straight = earlier(earlier(around[0], around[1]), earlier(around[2], around[3]));
  const T diagonal =
      earlier(earlier(corner(4, 0, 1), corner(5, 0, 2)), earlier(corner(6, 3, 1), corner(7, 3, 2)));
  return cost == kGoal ? 0 : earlier(straight + kStraight * cost, diagonal + kDiagonal * cost);
};

constexpr CellValues kCells{.wall = kWall};

KernelDescription described(const char* name, const char* summary) {
  return {.name = name,
          .summary = summary,
          .cells = kCells,
          .answer = when_the_front_stops,
          .cell_meaning = "a goal (0), a cost from 1 to 254, or a wall (255)",
          .map = {.open = 1, .source = kGoal}};
}

template <auto Rule>
const detail::CompiledRule& compiled() {
  static const detail::CompiledRule rule(detail::loops_of<Rule>(), kCells, Beyond::nothing);
  return rule;
}

float distance_of(std::int32_t time, bool diagonal) {
  return static_cast<float>(time) / (diagonal ? float{kStraight} : 1.0F);
}

// The latest time whose distance, as a float, is within `limit`. So a cell's own distance reaches it.
Time latest_within(double limit, bool diagonal) {
  constexpr std::int32_t kLatest = std::numeric_limits<std::int32_t>::max();
  if (distance_of(kLatest, diagonal) <= limit) return detail::kNoLimit;
  std::int32_t time = 0;
  for (std::int32_t bit = 1 << 30; bit > 0; bit /= 2) {
    if (distance_of(time + bit, diagonal) <= static_cast<float>(limit)) time += bit;
  }
  return time;
}

// The neighbour that gives `from` its time, which is above 0.
Point towards_goal(const Routes& routes, Point from) {
  const auto time_at = [&](std::size_t k) -> Time {
    const Point next = detail::neighbour(from, k);
    return routes.field.shape().contains(next) && routes.field[next] >= 0 ? routes.field[next] : kNever;
  };
  std::size_t best = 0;
  for (std::size_t k = 1; k < 4; ++k) best = time_at(k) < time_at(best) ? k : best;
  if (!routes.diagonal || time_at(best) + kStraight * routes.map[from] == routes.field[from]) {
    return detail::neighbour(from, best);
  }
  for (std::size_t k = 4; k < 8; ++k) {
    const Point next = detail::neighbour(from, k);
    if (time_at(k) + kDiagonal * routes.map[from] == routes.field[from] &&
        routes.map(from.row, next.col) != kWall && routes.map(next.row, from.col) != kWall) {
      return next;
    }
  }
  throw std::logic_error("the field does not belong to the map");
}

}  // namespace

Kernel add_straight_kernel(Registry& registry) {
  return add_kernel<straight_rule>(registry,
                                   described("navigate4", "The cost of the cheapest way to a goal"));
}

Kernel add_diagonal_kernel(Registry& registry) {
  return add_kernel<diagonal_rule>(registry,
                                   described("navigate8", "navigate4 with diagonal steps, in 29ths"));
}

Field solve(const Grid& map, bool diagonal, std::optional<double> limit, int threads) {
  if (map.rows() + 2 > detail::kMostQueueCells / (map.cols() + 2)) {
    throw InputError("a " + to_string(map.shape()) + " map has too many cells: the most is 2^31");
  }
  require_memory(static_cast<double>(map.size()) * (detail::kRuleBytesPerCell + sizeof(std::int32_t)),
                 "the routes of a " + to_string(map.shape()) + " map");
  Field field = Field::for_overwrite(map.shape());
  const RunContext context{.task = Task::field, .threads = threads, .field = field.cells()};
  const detail::CompiledRule& rule = diagonal ? compiled<diagonal_rule>() : compiled<straight_rule>();
  const Time latest = limit ? latest_within(*limit, diagonal) : detail::kNoLimit;
  try {
    detail::solve_by_tiles({rule, map, field.cells(), context, latest});
  } catch (const InputError& overflow) {  // these rules break no promise
    throw InputError(std::string(overflow.what()) + ". Scale the costs down, or set a limit");
  }
  return field;
}

void Routes::write_distances(std::span<float> distances) const {
  std::ranges::transform(field.cells(), distances.begin(), [in_29ths = diagonal](std::int32_t time) {
    return distance_of(time, in_29ths) + (time < 0 ? std::numeric_limits<float>::infinity() : 0);
  });
}

Field Routes::nearest_goals() const {
  Field nearest(field.shape(), -1);
  for (std::int64_t place = std::ssize(goals) - 1; place >= 0; --place) {
    nearest[goals[place]] = static_cast<std::int32_t>(place);
  }
  std::vector<Point> trail;  // from a cell up to the first one whose goal is known
  for (std::int64_t row = 0; row < field.rows(); ++row) {
    for (std::int64_t col = 0; col < field.cols(); ++col) {
      Point cell{row, col};
      for (; field[cell] > 0 && nearest[cell] < 0; cell = towards_goal(*this, cell)) trail.push_back(cell);
      for (const Point passed : trail) nearest[passed] = nearest[cell];
      trail.clear();
    }
  }
  return nearest;
}

std::vector<Point> Routes::path_from(Point start) const {
  if (!field.shape().contains(start) || field[start] < 0) return {};
  std::vector<Point> path{start};
  while (field[path.back()] > 0) path.push_back(towards_goal(*this, path.back()));
  return path;
}

}  // namespace gridfront::navigation

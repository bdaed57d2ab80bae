// The reference for any rule: cells are visited in order of time, as in Dijkstra's algorithm, and each visit
// asks the rule again about the cells around it. That also shows where a rule breaks its promises.
#include <map>
#include <vector>

#include "check/cells.hpp"
#include "gridfront/rule.hpp"
#include "wording/text.hpp"

namespace gridfront::detail {
namespace {

std::string time_in_words(Time time) { return means_never(time) ? "never" : std::to_string(time); }

class March {
 public:
  March(const Grid& grid, const CellValues& cells, Beyond beyond, std::size_t neighbours, ErasedRule rule)
      : grid_(grid),
        cells_(cells),
        beyond_(beyond),
        neighbours_(neighbours),
        rule_(rule),
        field_(grid.shape(), kFieldNever) {
    for (std::int64_t cell = 0; cell < grid.size(); ++cell) {
      if (cells.is_wall(grid[cell])) field_[cell] = kFieldWall;
    }
  }

  Field run() && {
    revise_all();  // the cells that need no neighbour
    now_ = 0;
    if (beyond_ == Beyond::reached) revise_all();
    while (!due_.empty()) {
      const auto first = due_.extract(due_.begin());
      now_ = first.key();
      for (const std::int64_t cell : first.mapped()) {
        if (field_[cell] == now_) revise_around(check::point_at(grid_.shape(), cell));
      }
    }
    return std::move(field_);
  }

 private:
  Time known_time(Point p) const {
    const Time outside = beyond_ == Beyond::reached ? 0 : kNever;
    const Time time = grid_.shape().contains(p) ? field_[p] : outside;
    return time >= 0 && time <= now_ ? time : kNever;
  }

  void revise_all() {
    for (std::int64_t cell = 0; cell < grid_.size(); ++cell) revise(check::point_at(grid_.shape(), cell));
  }

  void revise_around(Point p) {
    for (std::size_t k = 0; k < neighbours_; ++k) {
      if (grid_.shape().contains(neighbour(p, k))) revise(neighbour(p, k));
    }
  }

  // A cell whose time has come is asked about too, since a later neighbour must change nothing.
  void revise(Point p) {
    if (field_[p] == kFieldWall) return;
    Neighbours<8> around{};
    around.wall = wall_byte(cells_);
    for (std::size_t k = 0; k < neighbours_; ++k) {
      const Point next = neighbour(p, k);
      around[k] = known_time(next);
      around.cells[k] = grid_.shape().contains(next) ? grid_[next] : byte_past_the_edge(cells_);
    }
    const Time before = field_[p] == kFieldNever ? kNever : field_[p];
    const Time given = rule_(grid_[p], around);
    if (given == before || (means_never(given) && means_never(before))) return;
    if (given > before || given <= now_) report_breach(p, before, given, now_);
    field_[p] = check::narrow_time(given);
    due_[given].push_back(p.row * grid_.cols() + p.col);
  }

  const Grid& grid_;
  CellValues cells_;
  Beyond beyond_;
  std::size_t neighbours_;
  ErasedRule rule_;
  Field field_;
  std::map<Time, std::vector<std::int64_t>> due_;
  Time now_ = -1;
};

}  // namespace

void report_breach(Point cell, Time before, Time given, Time now) {
  const std::string subject = "the kernel's rule is broken at cell " + to_string(cell) + ": ";
  if (given < 0) throw InputError(subject + "it gives " + std::to_string(given) + ", and times start at 0");
  if (given <= before && given > now) {
    throw InputError("this grid's times do not fit in a field of 32-bit numbers: cell " + to_string(cell) +
                     " would hold " + std::to_string(given));
  }
  const std::string change = "a neighbour reached at time " + std::to_string(now) + " moves the cell from " +
                             time_in_words(before) + " to " + time_in_words(given);
  throw InputError(subject + change +
                   (given > before ? ", but a neighbour must never make a cell later"
                                   : ", but a cell must come strictly after the neighbours that decide it"));
}

std::string wrong_cell(Point cell, std::int64_t held, std::int64_t implied) {
  return "cell " + to_string(cell) + " holds " + std::to_string(held) +
         ", but the grid and the cell's neighbours imply " + std::to_string(implied);
}

Field march(const Grid& grid, const CellValues& cells, Beyond beyond, std::size_t neighbours,
            ErasedRule rule) {
  return March(grid, cells, beyond, neighbours, rule).run();
}

}  // namespace gridfront::detail

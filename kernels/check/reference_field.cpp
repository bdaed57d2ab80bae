// The right field for each kernel, in linear time and with 64-bit indices.
#include <limits>
#include <vector>

#include "check/cells.hpp"
#include "gridfront/check.hpp"

namespace gridfront {
namespace {

constexpr std::int32_t kLate = std::numeric_limits<std::int32_t>::max() - 1;

std::int32_t narrow_time(std::int64_t time) {
  if (time >= kLate) throw InputError("this grid's times do not fit in a field of 32-bit numbers");
  return static_cast<std::int32_t>(time);
}

// Breadth-first search, a day at a time.
Field tomato_field(const Grid& grid) {
  Field field(grid.shape(), kFieldNever);
  std::vector<std::int64_t> today;
  std::vector<std::int64_t> tomorrow;
  for (std::int64_t cell = 0; cell < grid.size(); ++cell) {
    if (grid[cell] == tomato::kWall) field[cell] = kFieldWall;
    if (grid[cell] != tomato::kRipe) continue;
    field[cell] = 0;
    today.push_back(cell);
  }
  for (std::int64_t day = 1; !today.empty(); ++day) {
    const std::int32_t time = narrow_time(day);
    for (const std::int64_t cell : today) {
      check::for_neighbours(grid.shape(), check::point_at(grid.shape(), cell), [&](std::int64_t next) {
        if (field[next] != kFieldNever) return;
        field[next] = time;
        tomorrow.push_back(next);
      });
    }
    today.swap(tomorrow);
    tomorrow.clear();
  }
  return field;
}

// The L1 distance to water: one sweep from the top left and one from the bottom right.
Field swan_field(const Grid& grid) {
  Field field = Field::for_overwrite(grid.shape());
  const auto at = [&](std::int64_t row, std::int64_t col) {
    return grid.shape().contains({row, col}) ? field(row, col) : kLate;
  };
  for (std::int64_t row = 0; row < grid.rows(); ++row) {
    for (std::int64_t col = 0; col < grid.cols(); ++col) {
      const std::int32_t own = grid(row, col) == swan::kIce ? kLate : 0;
      field(row, col) = std::min({own, at(row - 1, col) + 1, at(row, col - 1) + 1});
    }
  }
  for (std::int64_t row = grid.rows() - 1; row >= 0; --row) {
    for (std::int64_t col = grid.cols() - 1; col >= 0; --col) {
      field(row, col) = std::min({field(row, col), at(row + 1, col) + 1, at(row, col + 1) + 1});
    }
  }
  return field;
}

// Fast marching: each cell holds the year in which it will melt unless more sea arrives, and waits in that
// year's bucket. When a cell melts, its neighbours' years are brought forward.
class MeltForecast {
 public:
  explicit MeltForecast(const Grid& grid) : grid_(grid), field_(Field::for_overwrite(grid.shape())) {
    for (std::int64_t cell = 0; cell < grid.size(); ++cell) {
      field_[cell] = grid[cell] == iceberg::kSea ? 0 : kLate;
    }
    for (std::int64_t row = 0; row < grid.rows(); ++row) {
      for (std::int64_t col = 0; col < grid.cols(); ++col) revise({row, col});
    }
  }

  Field run() && {
    const Shape shape = grid_.shape();
    for (year_ = 1; waiting_ > 0; ++year_) {
      const std::vector<std::int64_t> due = std::exchange(buckets_[year_ % check::kTimeWindow], {});
      waiting_ -= std::ssize(due);
      for (const std::int64_t cell : due) {
        if (field_[cell] != year_) continue;  // brought forward since
        check::for_neighbours(shape, check::point_at(shape, cell), [&](std::int64_t next) {
          if (field_[next] > year_) revise(check::point_at(shape, next));
        });
      }
    }
    return std::move(field_);
  }

 private:
  void revise(Point p) {
    if (field_[p] <= year_) return;
    int sea_sides = 4;
    std::int64_t sum_of_their_years = 0;
    check::for_neighbours(grid_.shape(), p, [&](std::int64_t next) {
      if (field_[next] > year_) {
        --sea_sides;
      } else {
        sum_of_their_years += field_[next];
      }
    });
    if (sea_sides == 0) return;
    const std::int32_t melts = narrow_time((grid_[p] + sum_of_their_years + sea_sides - 1) / sea_sides);
    if (melts >= field_[p]) return;
    field_[p] = melts;
    buckets_[melts % check::kTimeWindow].push_back(p.row * grid_.cols() + p.col);
    ++waiting_;
  }

  const Grid& grid_;
  Field field_;
  std::array<std::vector<std::int64_t>, check::kTimeWindow> buckets_;
  std::int64_t waiting_ = 0;
  std::int64_t year_ = 0;
};

}  // namespace

Field reference_field(const Problem& problem) {
  if (problem.kernel() == Kernel::tomato) return tomato_field(problem.grid());
  if (problem.kernel() == Kernel::iceberg) return MeltForecast(problem.grid()).run();
  return swan_field(problem.grid());
}

Answer reference_answer(const Problem& problem) {
  return answer_from_field(problem, reference_field(problem).cells());
}

}  // namespace gridfront

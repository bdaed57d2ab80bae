// Grids for tests: drawn as text, computed cell by cell, or seeded at random.
#pragma once

#include <functional>
#include <random>
#include <string>
#include <vector>

#include "gridfront/check.hpp"

namespace gridfront::testing {

inline Grid grid_of(Shape shape, const std::function<int(std::int64_t row, std::int64_t col)>& value) {
  Grid grid(shape);
  std::uint8_t* cell = grid.data();
  for (std::int64_t row = 0; row < shape.rows; ++row) {
    for (std::int64_t col = 0; col < shape.cols; ++col) *cell++ = static_cast<std::uint8_t>(value(row, col));
  }
  return grid;
}

// One character a cell. Tomato: `.` unripe, `o` ripe, `#` wall. Iceberg: `.` or a digit. Swan: `.`, `X`, `L`.
inline Problem drawn(Kernel kernel, const std::vector<std::string>& rows) {
  return {kernel, grid_of({std::ssize(rows), std::ssize(rows.front())}, [&](auto row, auto col) -> int {
            const char cell = rows.at(row).at(col);
            if (cell == '.') return 0;
            if (kernel == Kernel::tomato) return cell == 'o' ? tomato::kRipe : tomato::kWall;
            if (kernel == Kernel::swan) return cell == 'L' ? swan::kSwan : swan::kIce;
            return cell - '0';
          })};
}

// The cells as numbers, for the message of a failed test.
inline std::string printed(const Grid& grid) {
  std::string text = std::to_string(grid.rows()) + 'x' + std::to_string(grid.cols()) + '\n';
  for (std::int64_t cell = 0; grid.size() <= 1200 && cell < grid.size(); ++cell) {
    text += std::to_string(grid[cell]) + ((cell + 1) % grid.cols() == 0 ? '\n' : ' ');
  }
  return text;
}

inline Grid transposed(const Grid& grid) {
  return grid_of({grid.cols(), grid.rows()}, [&](auto row, auto col) { return grid(col, row); });
}
inline Grid upside_down(const Grid& grid) {
  return grid_of(grid.shape(), [&](auto row, auto col) { return grid(grid.rows() - 1 - row, col); });
}
inline Grid mirrored(const Grid& grid) {
  return grid_of(grid.shape(), [&](auto row, auto col) { return grid(row, grid.cols() - 1 - col); });
}

class Dice {
 public:
  explicit Dice(std::uint64_t seed) : bits_(seed) {}
  std::int64_t below(std::int64_t limit) { return static_cast<std::int64_t>(bits_() >> 1) % limit; }
  bool chance(double probability) { return static_cast<double>(bits_() >> 11) * 0x1p-53 < probability; }

 private:
  std::mt19937_64 bits_;
};

// Overwrites with `barrier` every cell that no walk reaches from a cell where `starts` holds 1.
inline void keep_reachable(Grid& grid, const Grid& starts, std::uint8_t barrier) {
  const Problem walk(Kernel::tomato, grid_of(grid.shape(), [&](auto row, auto col) {
                       return grid(row, col) == barrier ? tomato::kWall : starts(row, col);
                     }));
  const Field days = reference_field(walk);
  for (std::int64_t cell = 0; cell < grid.size(); ++cell) {
    if (days[cell] < 0) grid[cell] = barrier;
  }
}

inline Problem random_box(Shape shape, double walls, double sources, bool fill_pockets, Dice& dice) {
  Grid box = grid_of(shape, [&](auto, auto) {
    return dice.chance(walls) ? tomato::kWall : dice.chance(sources) ? tomato::kRipe : tomato::kUnripe;
  });
  box[dice.below(box.size())] = tomato::kRipe;
  if (fill_pockets) keep_reachable(box, box, tomato::kWall);
  return {Kernel::tomato, std::move(box)};
}

// One piece of ice, `low` to `high` in square patches of side `grain`, with lakes of one cell.
inline Problem random_berg(Shape shape, int low, int high, int grain, double lakes, Dice& dice) {
  const Grid patches = grid_of({shape.rows / grain + 1, shape.cols / grain + 1},
                               [&](auto, auto) { return low + dice.below(high - low + 1); });
  Grid ice = grid_of(
      shape, [&](auto row, auto col) { return dice.chance(lakes) ? 0 : patches(row / grain, col / grain); });
  Grid middle(shape);
  middle(shape.rows / 2, shape.cols / 2) = 1;
  ice(shape.rows / 2, shape.cols / 2) = static_cast<std::uint8_t>(high);
  keep_reachable(ice, middle, iceberg::kSea);
  return {Kernel::iceberg, std::move(ice)};
}

// The shape needs two cells or more.
inline Problem random_lake(Shape shape, double water, Dice& dice) {
  Grid lake = grid_of(shape, [&](auto, auto) { return dice.chance(water) ? swan::kWater : swan::kIce; });
  const std::int64_t first = dice.below(lake.size());
  lake[first] = lake[(first + 1 + dice.below(lake.size() - 1)) % lake.size()] = swan::kSwan;
  return {Kernel::swan, std::move(lake)};
}

inline constexpr int kStyles = 6;

// A problem in one of kStyles styles, which between them give thin and wide fronts and early and late
// answers.
inline Problem random_problem(Kernel kernel, Shape shape, int style, Dice& dice) {
  if (kernel == Kernel::tomato) {
    constexpr std::array<double, kStyles> kWalls{0, 0.25, 0.1, 0.38, 0.3, 0.05};
    constexpr std::array<double, kStyles> kSources{0, 0.0002, 0.01, 0.001, 0.05, 0.002};
    return random_box(shape, kWalls.at(style), kSources.at(style), style != 4, dice);
  }
  if (kernel == Kernel::iceberg) {
    constexpr std::array<int, kStyles> kLow{3, 1, 6, 1, 200, 2};
    constexpr std::array<int, kStyles> kHigh{3, 10, 7, 12, 255, 4};
    constexpr std::array<int, kStyles> kGrain{1, 1, 1, 7, 3, 16};
    constexpr std::array<double, kStyles> kLakes{0, 0.05, 0.004, 0.001, 0.02, 0};
    return random_berg(shape, kLow.at(style), kHigh.at(style), kGrain.at(style), kLakes.at(style), dice);
  }
  constexpr std::array<double, kStyles> kWater{0, 0.001, 0.01, 0.1, 0.45, 0.62};
  return random_lake(shape.cells() == 1 ? Shape{1, 2} : shape, kWater.at(style), dice);
}

}  // namespace gridfront::testing

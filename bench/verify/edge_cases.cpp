// The fixed cases of `verify`, each aimed at one way in which real solutions go wrong.
#include <functional>

#include "verify/cases.hpp"

namespace gridfront::bench {
namespace {

struct Drawing {
  std::string name;
  // Tomato: `.` unripe, `o` ripe, `#` wall. Iceberg: `.` or a height. Swan: the judge's letters.
  std::vector<std::string> rows;
};

Grid computed(Shape shape, const std::function<int(std::int64_t row, std::int64_t col)>& value) {
  Grid grid(shape);
  for (std::int64_t cell = 0; cell < grid.size(); ++cell) {
    grid[cell] = static_cast<std::uint8_t>(value(cell / shape.cols, cell % shape.cols));
  }
  return grid;
}

int value_of(char letter) {
  if (letter == '.') return 0;
  if (letter == 'o') return tomato::kRipe;
  if (letter == '#') return tomato::kWall;
  if (letter == 'X') return swan::kIce;
  return letter == 'L' ? swan::kSwan : letter - '0';
}

std::vector<Drawing> small_boxes() {
  return {{"one ripe tomato alone", {"o"}},
          {"one unripe tomato alone", {"."}},
          {"a box with no tomatoes", {"##", "##"}},
          {"an all-ripe box", {"oo", "oo"}},
          {"a box with no ripe tomato", {"..", ".."}},
          {"one source in a corner", {"o.", ".."}},
          {"ripe tomatoes and walls only", {"o#", "#o"}},
          {"contact at a corner only", {"o#", "#."}},
          {"a single row", {"o...."}},
          {"a single column", {".", ".", "o"}},
          {"a box wider than it is high", {"o#.", "..."}},
          {"a box higher than it is wide", {"o.", "#.", ".."}},
          {"two sources side by side", {"oo", ".."}},
          {"two sources far apart", {"o...", "...o"}},
          {"an unreachable cluster", {"o#.", ".#."}},
          {"a source in each of two rooms", {"o#..", ".#.o"}}};
}

std::vector<Drawing> small_icebergs() {
  return {{"no ice at all", {"."}},
          {"one cell with no rim", {"9"}},
          {"ice on the edge", {"429"}},
          {"ice that starts in pieces", {"5.", ".5"}},
          {"ice that melts away whole", {"...", ".1.", "..."}},
          {"a block that melts away whole", {"....", ".22.", ".22.", "...."}},
          {"a split that lasts one year", {".....", ".429.", "....."}},
          {"a split in a column", {"...", ".4.", ".2.", ".9.", "..."}},
          {"a neighbour that melts in the same year", {"......", ".1424.", "......"}},
          {"pieces that touch at a corner", {"....", ".91.", "..9.", "...."}},
          {"a lake", {".....", ".999.", ".3.3.", ".999.", "....."}},
          {"a lake that opens without a split", {".....", ".818.", ".9.9.", ".999.", "....."}},
          {"low ice with no sea beside it", {".....", ".999.", ".919.", ".999.", "....."}}};
}

std::vector<Drawing> small_lakes() {
  return {{"adjacent swans", {"LL"}},
          {"adjacent swans in a column", {"L", "L"}},
          {"open water", {"L.L"}},
          {"a lake whose only water is the swans", {"LXL"}},
          {"two cells of ice", {"L.XX.L"}},
          {"three cells of ice", {"L.XXX.L"}},
          {"four cells of ice in a column", {"L", "X", "X", "X", "X", "L"}},
          {"contact at a corner only", {"LX", "XL"}},
          {"ponds on the way", {"LXX.XXX.XXL"}},
          {"a way round", {"LXXXL", ".X.X.", "....."}}};
}

Grid serpentine(Shape shape) {
  Grid box = computed(shape, [&](auto row, auto col) {
    const bool gap = col == (row % 4 == 1 ? shape.cols - 1 : 0);
    return row % 2 == 0 || gap ? tomato::kUnripe : tomato::kWall;
  });
  box[0] = tomato::kRipe;
  return box;
}

// `mark` in the last cell and at every `period`th row and column; otherwise `fill`.
Grid dotted(Shape shape, std::int64_t period, int fill, int mark) {
  return computed(shape, [&](auto row, auto col) {
    return (shape.rows - 1 - row) % period == 0 && (shape.cols - 1 - col) % period == 0 ? mark : fill;
  });
}

Grid lake_with_ponds(Shape shape, std::int64_t period) {
  Grid lake = dotted(shape, period, swan::kIce, swan::kWater);
  lake[0] = lake[lake.size() - 1] = swan::kSwan;
  return lake;
}

// A slab of height 10 in a rim of sea, with a notch of this depth in the middle of each long side.
Grid notched_slab(Shape shape, std::int64_t notch) {
  return computed(shape, [&](auto row, auto col) {
    const std::int64_t from_side = std::min(row, shape.rows - 1 - row);
    const bool sea = from_side <= (col == shape.cols / 2 ? notch : 0) || col % (shape.cols - 1) == 0;
    return sea ? 0 : 10;
  });
}

// A frame of ice just inside the rim, weak at two corners.
Grid frame(std::int64_t side) {
  return computed({side, side}, [&](auto row, auto col) {
    const std::int64_t depth = std::min({row, col, side - 1 - row, side - 1 - col});
    return depth >= 1 && depth <= 3 ? (row == col ? 2 : 10) : 0;
  });
}

std::vector<Drawing> small_drawings(Kernel kernel) {
  switch (kernel) {
    case Kernel::tomato:
      return small_boxes();
    case Kernel::iceberg:
      return small_icebergs();
    case Kernel::swan:
      break;
  }
  return small_lakes();
}

}  // namespace

std::vector<TestCase> small_edge_cases(Kernel kernel) {
  std::vector<TestCase> cases;
  for (const Drawing& drawing : small_drawings(kernel)) {
    Grid grid = computed({std::ssize(drawing.rows), std::ssize(drawing.rows.front())},
                         [&](auto row, auto col) { return value_of(drawing.rows[row][col]); });
    cases.push_back({drawing.name, Problem(kernel, std::move(grid))});
  }
  return cases;
}

std::vector<TestCase> large_edge_cases(Kernel kernel) {
  std::vector<TestCase> cases;
  const auto add = [&](const char* name, Grid grid) {
    cases.push_back({name, Problem(kernel, std::move(grid))});
  };
  switch (kernel) {
    case Kernel::tomato:
      add("the widest box, with more than 255 days", dotted({2, 1000}, 1000, tomato::kUnripe, tomato::kRipe));
      add("the highest box", dotted({1000, 2}, 1000, tomato::kUnripe, tomato::kRipe));
      add("the largest box", dotted({1000, 1000}, 9, tomato::kUnripe, tomato::kRipe));
      add("a path of more than 65,535 days", serpentine({365, 365}));
      break;
    case Kernel::iceberg:
      add("the widest sea", notched_slab({7, 300}, 1));
      add("the largest sea", frame(300));
      add("a split after more than 255 years", notched_slab({64, 160}, 3));
      break;
    case Kernel::swan:
      add("the widest lake, with more than 255 days", lake_with_ponds({1, 1500}, 1500));
      add("the highest lake", lake_with_ponds({1500, 1}, 1500));
      add("the largest lake", lake_with_ponds({1500, 1500}, 6));
      break;
  }
  return cases;
}

}  // namespace gridfront::bench

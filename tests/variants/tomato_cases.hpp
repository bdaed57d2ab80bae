// Boxes with a structure, for the tomato's methods.
#pragma once

#include "variants/every_variant.hpp"

namespace gridfront::testing {

// Walls wherever `is_wall` says, and one source.
inline Problem walled_box(Shape shape, const std::function<bool(std::int64_t, std::int64_t)>& is_wall,
                          Point source = {}) {
  Grid grid =
      grid_of(shape, [&](auto row, auto col) { return is_wall(row, col) ? tomato::kWall : tomato::kUnripe; });
  grid[source] = tomato::kRipe;
  return {Kernel::tomato, std::move(grid)};
}

// Winds from the top to the bottom.
inline Problem corridor_box(Shape shape, std::int64_t width) {
  return walled_box(shape, [&](auto row, auto col) {
    const bool turns_right = row / (width + 1) % 2 == 0;
    return row % (width + 1) == width && (turns_right ? col < shape.cols - width : col >= width);
  });
}

inline Problem comb_box(Shape shape, std::int64_t pitch) {
  return walled_box(shape, [&](auto row, auto col) { return row > 0 && col % pitch == pitch - 1; });
}

// Walls within walls, with gaps at the top and at the bottom in turn: each front splits and meets itself.
inline Problem ring_box(std::int64_t side, std::int64_t pitch, bool has_gaps = true) {
  return walled_box({side, side}, [&](auto row, auto col) {
    const std::int64_t depth = std::min({row, col, side - 1 - row, side - 1 - col});
    const bool is_gap = has_gaps && col == side / 2 && (row < side / 2) == (depth / pitch % 2 == 0);
    return depth % pitch == pitch - 1 && !is_gap;
  });
}

inline Problem pillar_box(Shape shape, Point source = {}) {
  return walled_box(
      shape, [](auto row, auto col) { return row % 2 == 1 && col % 2 == 1; }, source);
}

inline Cases structured_boxes(Kernel /*tomato*/) {
  Cases cases;
  const auto add_both_ways = [&](const std::string& name, const Problem& problem) {
    cases.emplace_back(name, problem);
    cases.emplace_back(name + ", turned", Problem(Kernel::tomato, mirrored(transposed(problem.grid()))));
  };
  for (const int width : {1, 2, 8, 16})
    add_both_ways("corridor " + std::to_string(width), corridor_box({67, 101}, width));
  for (const int pitch : {2, 17}) {
    add_both_ways("comb " + std::to_string(pitch), comb_box({50, 96}, pitch));
    add_both_ways("rings " + std::to_string(pitch), ring_box(99, pitch));
  }
  cases.emplace_back("shut rings", ring_box(70, 20, false));
  add_both_ways("pillars", pillar_box({64, 97}, {30, 47}));
  add_both_ways("one wall",
                walled_box({96, 112}, [](auto row, auto col) { return row == 40 && col > 3; }, {17, 90}));
  add_both_ways("strip",
                walled_box({200, 16}, [](auto row, auto col) { return (row * 7 + col * 3) % 19 == 5; }));
  add_both_ways("line", walled_box({1, 70}, [](auto /*row*/, auto col) { return col == 69; }, {0, 20}));
  cases.emplace_back("walled-in source", drawn(Kernel::tomato, {"o#...", "##.o."}));
  cases.emplace_back("no source", drawn(Kernel::tomato, {"..#", "..."}));
  Dice dice(11);
  for (int style = 1; style < kStyles; ++style) {
    cases.emplace_back("style " + std::to_string(style),
                       random_problem(Kernel::tomato, {100, 130}, style, dice));
  }
  return cases;
}

inline Variant tomato_variant(const std::string& name) { return registry().resolve(Kernel::tomato, name); }

inline void expect_solves_structures(const Variant& variant, int threads = 1) {
  for (const Case& test : shared<structured_boxes>(Kernel::tomato)) {
    ASSERT_EQ(fault_of(variant, test, threads), "")
        << variant.name << " on " << test.name << " with " << threads << " threads on " << simd_target_name();
  }
}

}  // namespace gridfront::testing

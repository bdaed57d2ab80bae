// The peak memory of `auto` at side 8192, on the grids that make its lists longest.
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <string>

#include "gridfront/write.hpp"
#include "helpers/command.hpp"

namespace gridfront::testing {
namespace {

constexpr std::int64_t kSide = 8192;

// Repeats the cells of the first `period` rows down the grid.
template <class Cell>
Grid repeating(std::int64_t period, const Cell& cell) {
  Grid grid = Grid::for_overwrite({kSide, kSide});
  for (std::int64_t row = 0; row < period; ++row) {
    for (std::int64_t col = 0; col < kSide; ++col) grid(row, col) = cell(row, col);
  }
  for (std::int64_t row = period; row < kSide; ++row) {
    std::copy_n(&grid(row - period, 0), kSide, &grid(row, 0));
  }
  return grid;
}

// The peak of the whole process, grid included, having checked the answer and the method.
double bytes_a_cell(const Problem& problem, const std::string& variant, std::int64_t answer,
                    const std::string& method = {}) {
  const ScratchDir dir;
  write_problem(dir / "grid.npy", problem);
  const CommandResult result =
      run_gridfront({"solve", std::string(name_of(problem.kernel())), dir / "grid.npy",
                     "--variant=" + variant, "--threads=2", "--json"});
  EXPECT_EQ(result.status, 0) << result.err;
  const nlohmann::json report = nlohmann::json::parse(result.out);
  EXPECT_EQ(report["answer"], answer) << variant;
  if (!method.empty()) {
    EXPECT_EQ(report["method"], method);
  }
  return report["peak_rss_bytes"].get<double>() / static_cast<double>(problem.grid().size());
}

// Tomato's `auto` keeps to two bytes where memory is short, as here by a parameter, and otherwise to five.
void expect_tomato_within_bounds(const Problem& box, std::int64_t answer) {
  EXPECT_LE(bytes_a_cell(box, "auto:lean_cells=0", answer), 2);
  EXPECT_LE(bytes_a_cell(box, "auto", answer), 5);
}

TEST(PeakMemory, DoesNotCreepUpOverRepeatedSolves) {
  const ScratchDir dir;
  ASSERT_EQ(run_gridfront({"generate", "swan", "ponds", "--size=8192", "-o", dir / "grid.npy"}).status, 0);
  const CommandResult result = run_gridfront({"solve", "swan", dir / "grid.npy", "--repeat=9", "--json"});
  EXPECT_LE(nlohmann::json::parse(result.out)["peak_rss_bytes"].get<double>() / (kSide * kSide), 2);
}

// The grid takes 24 MiB and `settle` would take 36 more, which the limit does not leave.
TEST(PeakMemory, TomatoKeepsOnlyBitsUnderATightLimit) {
  const ScratchDir dir;
  ASSERT_EQ(run_gridfront({"generate", "tomato", "corridor", "--size=5000", "-o", dir / "grid.npy"}).status,
            0);
  const auto solve_within = [&](const std::string& kibibytes) {
    const std::string script = R"(ulimit -v "$2"; exec "$0" solve tomato "$1" --threads=1 --json)";
    return nlohmann::json::parse(
        run_command({"sh", "-c", script, program_path("gridfront"), dir / "grid.npy", kibibytes}).out);
  };
  const nlohmann::json roomy = solve_within("1000000");
  const nlohmann::json tight = solve_within("70000");
  EXPECT_EQ(roomy["method"], "settle");
  EXPECT_NE(tight["method"], "settle");
  EXPECT_EQ(tight["answer"], roomy["answer"]);
}

// There is no square of four tomatoes, so the run starts with a queue unless there are too many sources.
// At a spacing of 92 the queue just takes them, and its first hop multiplies them by over 20.
TEST(PeakMemory, FrontsThatWidenAmongPillars) {
  for (const auto& [spacing, days] : {std::pair{32, 61}, std::pair{46, 45}, std::pair{92, 92}}) {
    const auto cell = [spacing = spacing](std::int64_t row, std::int64_t col) {
      if (row % 2 == 1 && col % 2 == 1) return tomato::kWall;
      return row == 0 && col % spacing == 0 ? tomato::kRipe : tomato::kUnripe;
    };
    expect_tomato_within_bounds({Kernel::tomato, repeating(spacing, cell)}, days);
  }
}

// Each front lies along one row of its tiles, which take it for a thin one.
TEST(PeakMemory, LevelFronts) {
  Grid grid =
      repeating(128, [](auto row, auto /*col*/) { return row == 0 ? tomato::kRipe : tomato::kUnripe; });
  grid(0, 0) = tomato::kWall;
  expect_tomato_within_bounds({Kernel::tomato, std::move(grid)}, 127);
}

// Thousands of corridors, whose fronts are thin but many.
TEST(PeakMemory, ManyCorridors) {
  const auto cell = [](std::int64_t row, std::int64_t col) {
    if (col % 2 == 1) return row == 256 ? tomato::kUnripe : tomato::kWall;
    return row == 0 ? tomato::kRipe : tomato::kUnripe;
  };
  expect_tomato_within_bounds({Kernel::tomato, repeating(512, cell)}, 511);
}

// The swans' waters are two combs whose teeth interlock, so both reach into every word.
TEST(PeakMemory, WatersThatInterlock) {
  Grid grid = repeating(1, [](auto /*row*/, auto col) { return col % 8 == 0 ? swan::kWater : swan::kIce; });
  for (std::int64_t col = 0; col < kSide; ++col) {
    for (std::int64_t gap = 1; gap < 8; ++gap) grid(col % 16 == 0 ? kSide - 1 - gap : gap, col) = swan::kIce;
    grid(0, col) = grid(kSide - 1, col) = swan::kWater;
  }
  grid(0, 0) = grid(kSide - 1, kSide - 1) = swan::kSwan;
  EXPECT_LE(bytes_a_cell({Kernel::swan, std::move(grid)}, "auto", 4), 2);
}

// On either side of the widths at which rows of bits take another word, or another vector.
TEST(PeakMemory, NarrowLakes) {
  for (const std::int64_t cols : {13, 65, 193}) {
    Grid grid({kSide * kSide / cols, cols}, swan::kIce);
    grid(0, 0) = grid(9, 0) = swan::kSwan;
    EXPECT_LE(bytes_a_cell({Kernel::swan, std::move(grid)}, "auto", 4, "bitwave"), 2) << cols;
  }
}

// With a lake in every tile, all the tiles are live at once. The sweep takes under 4 bytes a cell, the
// grid takes one, and the program a little.
TEST(PeakMemory, LakesInEveryTile) {
  const Problem berg(Kernel::iceberg,
                     repeating(16, [](auto row, auto col) { return row == 8 && col % 16 == 8 ? 0 : 10; }));
  EXPECT_LE(bytes_a_cell(berg, "auto", 35, "tilesweep"), 5.25);
  EXPECT_LE(bytes_a_cell(berg, "auto:scratch=2.8", 35, "tilesweep > bitcoast"), 4);
}

}  // namespace
}  // namespace gridfront::testing

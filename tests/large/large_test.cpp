// Grids of 2.5 billion cells, whose answers follow from their shapes. Needs 3 GB of disk and 10 GB of memory.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "helpers/command.hpp"

namespace gridfront::testing {
namespace {

constexpr std::int64_t kSide = 50'000;

class HugeGrid : public ::testing::Test {
 protected:
  // Writes a .npy of bytes in which every cell is `background` but for what `draw_row` changes.
  void draw(char background,
            const std::function<void(std::int64_t row, std::string& cells)>& draw_row) const {
    std::string header = "{'descr': '|i1', 'fortran_order': False, 'shape': (50000, 50000), }";
    header.resize(117, ' ');
    std::ofstream out(file_, std::ios::binary);
    out << std::string_view("\x93NUMPY\x01\x00\x76\x00", 10) << header << '\n';
    for (std::int64_t row = 0; row < kSide; ++row) {
      std::string cells(kSide, background);
      draw_row(row, cells);
      out << cells;
    }
    ASSERT_TRUE(out.flush());
  }

  void expect_answer(const std::string& kernel, std::int64_t answer, double most_bytes_per_cell) const {
    const CommandResult result = run_gridfront({"solve", kernel, file_, "--json"});
    ASSERT_EQ(result.status, 0) << result.err;
    std::cout << result.out;
    const nlohmann::json report = nlohmann::json::parse(result.out);
    EXPECT_EQ(report["answer"], answer);
    EXPECT_LT(report["peak_rss_bytes"].get<double>() / (kSide * kSide), most_bytes_per_cell);
  }

  const std::filesystem::path& file() const { return file_; }

 private:
  ScratchDir dir_;
  std::filesystem::path file_ = dir_ / "grid.npy";
};

TEST_F(HugeGrid, SolidLakeWithSwansInOppositeCorners) {
  draw(1, [](std::int64_t row, std::string& cells) {
    if (row == 0) cells.front() = 2;
    if (row == kSide - 1) cells.back() = 2;
  });
  expect_answer("swan", kSide - 1, 2);
  const CommandResult narrow = run_gridfront({"solve", "swan", file(), "--variant", "frontier"});
  EXPECT_EQ(narrow.status, 2);
  EXPECT_THAT(narrow.err, ::testing::HasSubstr("'frontier'"));
}

// From the top left corner to the bottom left, round a wall that leaves only the last column open.
TEST_F(HugeGrid, BoxWithAWallAcrossIt) {
  draw(0, [](std::int64_t row, std::string& cells) {
    if (row == 0) cells.front() = 1;
    if (row == 45'000) std::fill(cells.begin(), cells.end() - 1, -1);
  });
  expect_answer("tomato", 3 * (kSide - 1), 2);
}

// One corridor winds to and fro, 100 times, and the queue follows it.
TEST_F(HugeGrid, CorridorAboveSolidRock) {
  constexpr std::int64_t kRuns = 100;
  draw(-1, [](std::int64_t row, std::string& cells) {
    if (row >= 2 * kRuns - 1) return;
    if (row % 2 == 0) std::fill(cells.begin(), cells.end(), 0);
    (row % 4 == 1 ? cells.back() : cells.front()) = row == 0 ? 1 : 0;
  });
  expect_answer("tomato", kRuns * (kSide + 1) - 2, 2);
}

// A corridor winds through the upper 20,000 rows, and ends in the left corner of a hall. That is part maze
// and part open, so it is settled, for which there is the memory.
TEST_F(HugeGrid, CorridorIntoAHall) {
  constexpr std::int64_t kRuns = 10'000;
  draw(0, [](std::int64_t row, std::string& cells) {
    if (row == 0) cells.front() = 1;
    if (row >= 2 * kRuns || row % 2 == 0) return;
    std::fill(cells.begin(), cells.end(), -1);
    (row % 4 == 1 ? cells.back() : cells.front()) = 0;
  });
  expect_answer("tomato", kRuns * (kSide + 1) + (kSide - 2 * kRuns - 1) + (kSide - 1), 3);
}

// Ice of height 1 loses one cell a year from every side. Two slits of sea, past cell 2^31, leave a neck of
// 2,000 cells between their tips, which lasts 1,000 years.
TEST_F(HugeGrid, BergWithANeck) {
  draw(1, [](std::int64_t row, std::string& cells) {
    if (row != 45'000) return;
    std::fill(cells.begin(), cells.begin() + 24'000, 0);
    std::fill(cells.begin() + 26'000, cells.end(), 0);
  });
  expect_answer("iceberg", 1000, 4);
}

}  // namespace
}  // namespace gridfront::testing

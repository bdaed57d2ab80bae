// Writers: round trips through the readers, exact bytes, and atomic replacement.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "formats/reading.hpp"
#include "helpers/files.hpp"
#include "image/image_writers.hpp"
#include "image/picture.hpp"
#include "io/atomic_file.hpp"

namespace gridfront::testing {
namespace {

namespace fs = std::filesystem;

Problem any_problem(Kernel kernel) {
  Grid grid({*rc::gen::inRange(1, 9), *rc::gen::inRange(2, 80)});
  const int values = kernel == Kernel::iceberg ? 256 : kernel == Kernel::tomato ? 3 : 2;
  for (std::uint8_t& cell : grid.cells()) {
    cell = *rc::gen::resize(100, rc::gen::inRange(0, values)) - (kernel == Kernel::tomato ? 1 : 0);
  }
  if (kernel == Kernel::swan) grid[0] = grid[*rc::gen::inRange<std::int64_t>(1, grid.size())] = swan::kSwan;
  return {kernel, grid};
}

RC_GTEST_PROP(RoundTrip, GridsKeepEveryCell, ()) {
  const Problem problem = any_problem(*rc::gen::elementOf(kKernels));
  const ScratchDir dir;
  for (const char* name : {"grid.txt", "grid.NPY", "grid.json", "grid.csv"}) {
    write_problem(dir / name, problem);
    RC_ASSERT(judge_text(read_problem(problem.kernel(), dir / name)) == judge_text(problem));
  }
}

RC_GTEST_PROP(RoundTrip, MapsKeepWhatIsSolid, ()) {
  Grid grid = any_problem(Kernel::iceberg).grid();
  for (std::uint8_t& cell : grid.cells()) cell = cell % 2 * 10;
  const Problem problem(Kernel::iceberg, grid);
  const ScratchDir dir;
  for (const char* name : {"a.map", "a.pbm", "a.pgm", "a.png"}) {
    write_problem(dir / name, problem);
    RC_ASSERT(judge_text(read_problem(Kernel::iceberg, dir / name)) == judge_text(problem));
  }
}

RC_GTEST_PROP(RoundTrip, FieldsKeepEveryValue, ()) {
  const Problem heights = any_problem(Kernel::iceberg);
  Field field(heights.grid().shape());
  std::copy_n(heights.grid().data(), field.size(), field.data());
  const ScratchDir dir;
  write_field(dir / "a.npy", field);
  write_field(dir / "a.csv", field);
  RC_ASSERT(judge_text(read_problem(Kernel::iceberg, dir / "a.npy")) == judge_text(heights));
  RC_ASSERT(judge_text(read_problem(Kernel::iceberg, dir / "a.csv", {.format = "csv", .as_is = true})) ==
            judge_text(heights));
}

TEST(RoundTrip, GridsThatLookLikeMistakesNeedNoOption) {
  const ScratchDir dir;
  const auto again = [&](Kernel kernel, const std::string& text, const char* name,
                         const ReadOptions& options) {
    write_problem(dir / name, parse_problem(kernel, text));
    return judge_text(read_problem(kernel, dir / name, options));
  };
  for (const char* text : {"2 4\n0 1 2 3\n5 5 5 5\n", "3 1\n1\n2\n3\n", "3 2\n2 2\n1 3\n4 5\n"}) {
    EXPECT_EQ(again(Kernel::iceberg, text, "a.csv", {}), text);
  }
  for (const char* name : {"a.map", "a.pbm", "a.pgm", "a.png"}) {
    EXPECT_EQ(again(Kernel::iceberg, "1 2\n10 10\n", name, {}), "1 2\n10 10\n") << name;
  }
  for (const char* name : {"a.txt", "a.csv", "a.json", "a.npy"}) {
    EXPECT_EQ(again(Kernel::tomato, "3 1\n0 0 1\n", name, {.sources = {{0, 0}}}), "3 1\n1 0 1\n") << name;
  }
}

TEST(RoundTrip, FilesLargerThanTheReadersWindow) {
  for (const Shape shape : {Shape{700, 601}, Shape{2, 300'001}}) {
    Grid grid(shape);
    for (std::int64_t index = 0; index < grid.size(); ++index) grid[index] = index * index % 251;
    const ScratchDir dir;
    for (const char* name : {"a.txt", "a.npy", "a.csv"}) {
      write_problem(dir / name, Problem(Kernel::iceberg, grid));
      EXPECT_TRUE(read_problem(Kernel::iceberg, dir / name).grid() == grid) << name;
    }
  }
}

TEST(Field, IsSigned32BitsWithItsMarks) {
  Field field({2, 2}, 70'000);
  field[0] = kFieldWall;
  field[1] = kFieldNever;
  const ScratchDir dir;
  write_field(dir / "a.csv", field);
  EXPECT_EQ(read_file(dir / "a.csv"), "-2,-1\n70000,70000\n");
  write_field(dir / "a.npy", field);
  const std::string npy = read_file(dir / "a.npy");
  EXPECT_THAT(npy, ::testing::HasSubstr("i4', 'fortran_order': False, 'shape': (2, 2), }"));
  EXPECT_EQ(npy.size(), 128 + 16);
  write_field(dir / "a.png", field);
  EXPECT_EQ(judge_text(read_problem(Kernel::iceberg, dir / "a.png")), "2 2\n10 0\n0 0\n");  // walls are dark
  EXPECT_THROW(write_field(dir / "a.txt", field), InputError);
}

TEST(Picture, FitsItsSideAndKeepsThinCorridors) {
  Field stripes({400, 200}, kFieldWall);
  for (std::int64_t row = 1; row < 400; row += 2) std::fill_n(stripes.row(row).data(), 200, 5);
  EXPECT_TRUE(scaled_to_fit(stripes, 100) == Field({100, 50}, 5));
  EXPECT_EQ(scaled_to_fit(Field({2, 3}), 100).shape(), (Shape{66, 99}));
  EXPECT_EQ(scaled_to_fit(Field({1, 5000}), 100).shape(), (Shape{8, 100}));
}

// The pixels of a GIF's only frame, by the decoding rules of the GIF89a specification.
std::string decode_gif(const std::string& file) {
  constexpr std::size_t kFirstBlock = 13 + 768 + 19 + 8 + 10 + 1;
  std::string bits;
  for (std::size_t at = kFirstBlock; file.at(at) != 0; at += 1 + static_cast<std::uint8_t>(file[at])) {
    bits += file.substr(at + 1, static_cast<std::uint8_t>(file[at]));
  }
  std::vector<std::string> table;
  std::string pixels;
  std::string previous;
  for (std::size_t at = 0, width = 9;;) {
    std::size_t code = 0;
    for (std::size_t bit = 0; bit < width; ++bit, ++at) code |= (bits.at(at / 8) >> at % 8 & 1) << bit;
    if (code == 257) return pixels;
    if (code == 256) {
      table.clear();
      for (int pixel = 0; pixel < 258; ++pixel) table.emplace_back(1, static_cast<char>(pixel));
      previous.clear();
      width = 9;
      continue;
    }
    const std::string current = code == table.size() ? previous + previous.at(0) : table.at(code);
    if (!previous.empty()) table.push_back(previous + current[0]);
    if (table.size() == 1U << width && width < 12) ++width;
    pixels += previous = current;
  }
}

TEST(Gif, DecodesToItsPixelsAcrossCodeWidthsAndResets) {
  const ScratchDir dir;
  for (const std::int64_t cols : {1, 253, 254, 255, 256, 257, 258, 5000, 60'000}) {
    Grid pixels({1, cols});
    for (std::int64_t i = 0; i < cols; ++i) pixels[i] = i < 256 ? i : i * i / 7 % 241 / (1 + i / 9000 * 20);
    GifWriter gif(dir / "a.gif", pixels.shape());
    gif.add_frame(pixels, 10);
    gif.commit();
    EXPECT_TRUE(decode_gif(read_file(dir / "a.gif")) == std::string(pixels.data(), pixels.data() + cols))
        << cols;
  }
}

TEST(AtomicFile, LeavesTheOldFileUntilCommitted) {
  const ScratchDir dir;
  const fs::path file = dir.write("a", "old");
  {
    AtomicFile abandoned(file);
    abandoned.write("new");
  }
  EXPECT_EQ(read_file(file), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(dir.path()), {}), 1);
}

TEST(AtomicFile, KeepsLinksAndPermissions) {
  const ScratchDir dir;
  const fs::path file = dir.write("a", "old");
  const auto private_to_owner = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(file, private_to_owner);
  fs::create_symlink("a", dir / "link");
  write_file_atomically(dir / "link", "new");
  EXPECT_EQ(read_file(file), "new");
  EXPECT_TRUE(fs::is_symlink(dir / "link"));
  EXPECT_EQ(fs::status(file).permissions(), private_to_owner);
}

TEST(AtomicFile, FailuresAreTheEnvironments) {
  const ScratchDir dir;
  EXPECT_THROW(write_file_atomically(dir / "absent/a", "new"), EnvironmentError);
  EXPECT_THROW(write_file_atomically(dir.path(), "new"), EnvironmentError);
}

}  // namespace
}  // namespace gridfront::testing

// Readers and writers go by a kernel's description, so they serve kernels that they have never seen.
#include "formats/reading.hpp"
#include "gridfront/kernel.hpp"
#include "helpers/files.hpp"

namespace gridfront::testing {
namespace {

Kernel add_for_files(KernelDescription description) {
  description.answer = when_the_front_stops;
  description.reference = [](const Grid& grid) { return Field(grid.shape()); };
  return add_kernel(std::move(description));
}

Kernel fuel() {
  static const Kernel kernel =
      add_for_files({.name = "fuel",
                     .cells = {.lowest = -2, .highest = 12, .wall = -1},
                     .map = {.open = 1, .source = 0, .pruning = Pruning::unreached}});
  return kernel;
}

Kernel cave() {
  static const Kernel kernel = add_for_files({.name = "cave",
                                              .cells = {.highest = 3, .wall = 1},
                                              .text = {.columns_first = true, .letters = ".#sS"},
                                              .map = {.source = 3}});
  return kernel;
}

TEST(OwnKernel, GridsSurviveEveryFormat) {
  const ScratchDir dir;
  for (const Problem& problem :
       {parse_problem(fuel(), "-1 9 0\n12 -2 3\n4 10 1\n"), parse_problem(cave(), "###\n#sS\n..#\n###\n")}) {
    for (const char* name : {"a.txt", "a.npy", "a.json", "a.csv"}) {
      write_problem(dir / name, problem);
      EXPECT_EQ(read_problem(problem.kernel(), dir / name).grid(), problem.grid()) << name;
    }
  }
}

TEST(OwnKernel, HasItsOwnValuesAndLetters) {
  EXPECT_EQ(reading(fuel(), "-1,9,0\n12,-2,3\n"), "2 3\n-1 9 0\n12 -2 3\n");
  EXPECT_THAT(reading(fuel(), "1 13 1\n"), is_refused("13 is not a fuel cell"));
  EXPECT_THAT(reading(fuel(), "1 255 1\n"), is_refused("255 is not a fuel cell"));
  EXPECT_EQ(reading(cave(), "# a cave\n###\n#sS\n"), "3 2\n###\n#sS\n");
  EXPECT_THAT(reading(cave(), "...\n#o.\n...\n"), is_refused("'o' is not '.', '#', 's' or 'S'"));
}

TEST(OwnKernel, RefusesAMapOnWhichNothingWouldHappen) {
  const Kernel kernel = add_for_files({.name = "mapless", .cells = {.lowest = -1, .highest = 9, .wall = -1}});
  EXPECT_THAT(reading(kernel, "P1 3 1 010"), is_refused(".map = {"));
  EXPECT_EQ(reading(kernel, "0 -1 9"), "1 3\n0 -1 9\n");
}

TEST(OwnKernel, MapsBecomeItsCells) {
  EXPECT_EQ(reading(fuel(), "..#.", {.sources = {{0, 0}}}), "1 4\n0 1 -1 1\n");
  EXPECT_EQ(reading(fuel(), "P1 4 1 0010", {.sources = {{0, 0}}, .prune = true}), "1 4\n0 1 -1 -1\n");
  EXPECT_EQ(reading(fuel(), "-1 7 -1", {.random_sources = true}), "1 3\n-1 0 -1\n");
  EXPECT_THAT(reading(fuel(), "..#."), is_refused("--source"));
  EXPECT_THAT(reading(fuel(), "..#.", {.height = 3}), is_refused("--height is for iceberg, not fuel"));
  const ScratchDir dir;
  write_problem(dir / "a.pbm", parse_problem(fuel(), "0 -1 7"));
  EXPECT_EQ(read_file(dir / "a.pbm"), "P1\n3 1\n010\n");
}

}  // namespace
}  // namespace gridfront::testing

// --solid, --source, --swan, --height, --prune and --format.
#include <set>

#include "formats/reading.hpp"

namespace gridfront::testing {
namespace {

const std::string kMap = "type octile\nheight 3\nwidth 4\nmap\n..@.\n@.@@\n.@..\n";

TEST(MapOptions, SolidTurnsAnyNumbersIntoAMap) {
  EXPECT_EQ(reading(Kernel::iceberg, "0.1,0.15,300\n-4,1,nan\n", solid(0.15, 1)), "2 3\n0 1 0\n0 1 0\n");
  EXPECT_EQ(reading(Kernel::iceberg, "37 38 251\n252 255 0\n", solid(38, 251)), "2 3\n0 1 1\n0 0 0\n");
  EXPECT_EQ(reading(Kernel::iceberg, "37 38 251\n", solid(300, 400)), "1 3\n0 0 0\n");
  EXPECT_EQ(reading(Kernel::iceberg, "2 3\n101\n011\n", solid(0, 0)), "2 3\n0 1 0\n1 0 0\n");
}

TEST(MapOptions, SourcesAndSwansGoOnOpenCells) {
  EXPECT_EQ(reading(Kernel::tomato, kMap, {.sources = {{0, 1}, {2, 3}}}),
            "4 3\n0 1 -1 0\n-1 0 -1 -1\n0 -1 0 1\n");
  EXPECT_EQ(reading(Kernel::tomato, "3 1\n1 0 0", {.sources = {{0, 2}}}), "3 1\n1 0 1\n");
  EXPECT_THAT(reading(Kernel::tomato, kMap, {.sources = {{0, 2}}}), is_refused("0,2 is on a wall"));
  EXPECT_THAT(reading(Kernel::tomato, kMap, {.sources = {{3, 0}}}), is_refused("off the grid"));
  EXPECT_THAT(reading(Kernel::tomato, kMap, {.sources = {{0, -1}}}), is_refused("off the grid"));
  EXPECT_THAT(reading(Kernel::tomato, kMap), is_refused("--source"));
  EXPECT_THAT(reading(Kernel::swan, kMap, {.swans = {{0, 0}}}), is_refused("--swan"));
  EXPECT_THAT(reading(Kernel::swan, kMap, {.swans = {{0, 0}, {0, 0}}}), is_refused("both swans"));
  EXPECT_THAT(reading(Kernel::swan, kMap, {.swans = {{0, 0}, {1, 0}}}), is_refused("on ice"));
}

TEST(MapOptions, ARandomSourceIsAnyCellOfTheLargestRegion) {
  std::set<std::string> grids;
  for (std::uint64_t seed = 1; seed <= 40; ++seed)
    grids.insert(reading(Kernel::tomato, ".#...#..", {.prune = true, .random_sources = true, .seed = seed}));
  EXPECT_THAT(grids,
              ::testing::UnorderedElementsAre("8 1\n-1 -1 1 0 0 -1 -1 -1\n", "8 1\n-1 -1 0 1 0 -1 -1 -1\n",
                                              "8 1\n-1 -1 0 0 1 -1 -1 -1\n"));
  // The first number of std::mt19937_64(1) is 2469588189546311528.
  EXPECT_EQ(reading(Kernel::tomato, "..........", {.random_sources = true}), "10 1\n0 0 0 0 0 0 0 0 1 0\n");
  EXPECT_THAT(reading(Kernel::tomato, "-1 -1 -1", {.random_sources = true}), is_refused("no open cell"));
  EXPECT_THAT(reading(Kernel::iceberg, kMap, {.random_sources = true}), is_refused("is for tomato"));
}

TEST(MapOptions, RandomSwansAreApartWhereTheyCanBe) {
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    const ReadOptions options{.random_swans = true, .seed = seed};
    EXPECT_THAT(reading(Kernel::swan, "......#.", options), ::testing::EndsWith("XL\n"));
    EXPECT_EQ(reading(Kernel::swan, "..#", options), "1 3\nLLX\n");
  }
  EXPECT_THAT(reading(Kernel::swan, ".#", {.random_swans = true}), is_refused("no open cell"));
}

TEST(MapOptions, PruneKeepsWhatIsJoinedByEdges) {
  EXPECT_EQ(reading(Kernel::tomato, kMap, {.sources = {{1, 1}}, .prune = true}),
            "4 3\n0 0 -1 -1\n-1 1 -1 -1\n-1 -1 -1 -1\n");
  EXPECT_EQ(reading(Kernel::iceberg, kMap, {.height = 7, .prune = true}), "3 4\n0 0 7 0\n0 0 7 7\n0 0 0 0\n");
  EXPECT_EQ(reading(Kernel::iceberg, "1 0 2\n3 0 4\n", {.prune = true}), "2 3\n1 0 0\n3 0 0\n");
  EXPECT_EQ(reading(Kernel::iceberg, "1 0 2\n3 4 5\n", {.prune = true}), "2 3\n1 0 2\n3 4 5\n");
  EXPECT_EQ(reading(Kernel::iceberg, "0 0 0\n", {.prune = true}), "1 3\n0 0 0\n");
}

TEST(MapOptions, AnOptionThatWouldDoNothingIsRefused) {
  EXPECT_THAT(reading(Kernel::iceberg, kMap, {.sources = {{0, 0}}}), is_refused("--source is for tomato"));
  EXPECT_THAT(reading(Kernel::tomato, kMap, {.height = 3}), is_refused("--height is for iceberg"));
  EXPECT_THAT(reading(Kernel::swan, "LL", {.prune = true}), is_refused("--prune is for"));
  EXPECT_THAT(reading(Kernel::iceberg, "1 2 3", {.height = 3}), is_refused("add --solid"));
  EXPECT_THAT(reading(Kernel::iceberg, kMap, {.height = 256}), is_refused("from 1 to 255"));
  EXPECT_THAT(reading(Kernel::iceberg, kMap, {.format = "tiff"}), is_refused("choose from: auto, judge"));
}

TEST(MapOptions, RangesParse) {
  EXPECT_EQ(parse_value_range("-1.5:inf").low, -1.5);
  for (const char* text : {"", "5", "5:1", "a:b", "1:2:3", "nan:1"}) {
    EXPECT_THROW(parse_value_range(text), InputError) << text;
  }
}

}  // namespace
}  // namespace gridfront::testing

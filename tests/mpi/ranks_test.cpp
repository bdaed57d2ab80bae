// gridfront-mpi against the checkers, with fronts, necks and lakes placed on the bands' borders.
#include <gmock/gmock.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

#include "gridfront/check.hpp"
#include "gridfront/generate.hpp"
#include "gridfront/write.hpp"
#include "helpers/grids.hpp"
#include "helpers/mpirun.hpp"
#include "results/sample.hpp"
#include "system/machine.hpp"

namespace gridfront::testing {
namespace {

using ::testing::HasSubstr;

// Four rows of tiles, so every count of ranks puts its borders among rows 48, 96 and 144.
constexpr Shape kShape{192, 130};

std::string expected_line(const Problem& problem) {
  return std::to_string(judge_number(problem.kernel(), reference_answer(problem))) + '\n';
}

void expect_right(const Problem& problem, const std::vector<int>& rank_counts = {1, 2, 3, 4}) {
  const ScratchDir dir;
  write_problem(dir / "grid.npy", problem);
  write_field(dir / "expected.npy", reference_field(problem));
  for (const int ranks : rank_counts) {
    const CommandResult result = solve_on_ranks(
        ranks, {std::string(name_of(problem.kernel())), dir / "grid.npy", "--field", dir / "field.npy"});
    ASSERT_EQ(result.status, 0) << result.err;
    EXPECT_EQ(result.out, expected_line(problem)) << ranks << " ranks";
    EXPECT_TRUE(read_file(dir / "field.npy") == read_file(dir / "expected.npy")) << ranks << " ranks";
    std::filesystem::remove(dir / "field.npy");
  }
}

void expect_one_message(const CommandResult& result, int status, const std::string& cause) {
  EXPECT_EQ(result.status, status);
  EXPECT_EQ(result.out, "");
  EXPECT_THAT(result.err, HasSubstr(cause));
  EXPECT_EQ(result.err.find("gridfront-mpi:"), result.err.rfind("gridfront-mpi:")) << result.err;
}

TEST(Ranks, FollowAFrontThatCrossesEachBorderManyTimes) {
  expect_right(generate({Kernel::tomato, "spiral", kShape}));
  expect_right(generate({Kernel::tomato, "maze", kShape}), {4});
}

TEST(Ranks, AgreeThatATomatoNeverRipens) {
  Grid grid(kShape, tomato::kUnripe);
  grid(0, 0) = tomato::kRipe;
  grid(190, 0) = grid(191, 1) = tomato::kWall;
  expect_right({Kernel::tomato, grid}, {3});
}

TEST(Ranks, SeeANeckPartOnABorder) {
  const auto height = [](std::int64_t row, std::int64_t col) {
    return std::abs(col - 65) < 25 + std::abs(row - 96) ? 9 : 0;
  };
  const Problem problem(Kernel::iceberg, grid_of(kShape, height));
  ASSERT_GT(reference_answer(problem).value_or(0), 48);  // so that ghosts are refreshed on the way
  expect_right(problem);
}

TEST(Ranks, TellLakesOnTheBordersFromSplits) {
  Grid grid(kShape, 8);
  grid(47, 20) = grid(48, 21) = grid(96, 100) = grid(143, 50) = iceberg::kSea;
  expect_right({Kernel::iceberg, grid});
}

TEST(Ranks, AgreeOnThePlanesWhenOnlyOneHasTallIce) {
  Grid grid(kShape, 3);
  grid(190, 60) = 200;
  expect_right({Kernel::iceberg, grid}, {4});
}

TEST(Ranks, MeltUnevenIceWithAShortLastBand) {
  for (const char* generator : {"terrain", "lakes", "dumbbell"}) {
    expect_right(generate({Kernel::iceberg, generator, {149, 333}, 2}), {2, 4});
  }
}

// A sweep's rounds do not depend on the height, where going year by year would take 25 times as many.
TEST(Ranks, WriteAnIcebergsFieldWithoutGoingThroughItsYears) {
  const ScratchDir dir;
  const auto collectives = [&](const std::string& height) {
    const CommandResult result =
        solve_on_ranks(2, {"iceberg", "--generator=slab", "--size=200", "--set=height=" + height, "--json",
                           "--field", dir / "field.npy"});
    return nlohmann::json::parse(result.out)["collectives"].get<int>();
  };
  EXPECT_LT(collectives("250"), 2 * collectives("10"));
}

TEST(Ranks, JoinWatersAcrossTheBorders) {
  expect_right(generate({Kernel::swan, "channel", kShape}));
  expect_right(generate({Kernel::swan, "ponds", kShape, 1, {{"water", 0.01}}}), {3, 4});
}

TEST(Ranks, LeapPastTheirNeighbours) {
  Grid grid({240, 900}, swan::kIce);
  grid(0, 0) = grid(239, 899) = swan::kSwan;
  expect_right({Kernel::swan, grid}, {2, 5});
}

TEST(Ranks, MayOutnumberTheRows) {
  expect_right(drawn(Kernel::swan, {"LXXXL", "XXXXX"}), {3});
  expect_right({Kernel::iceberg, Grid({49, 3}, 5)}, {4});
}

// Each band is large enough to be shared among threads.
TEST(Ranks, GenerateTheSameGridInPartsAndUseThreads) {
  const std::vector<Recipe> recipes{{Kernel::tomato, "scatter", {1100, 950}, 5, {{"walls", 0}}},
                                    {Kernel::iceberg, "terrain", {1100, 950}, 5},
                                    {Kernel::swan, "floes", {1100, 950}, 5}};
  for (const Recipe& recipe : recipes) {
    std::vector<std::string> arguments{std::string(name_of(recipe.kernel)),
                                       "--generator",
                                       recipe.generator,
                                       "--size=1100x950",
                                       "--seed=5",
                                       "--threads=2",
                                       "--json"};
    if (!recipe.params.empty()) arguments.emplace_back("--set=walls=0");
    const nlohmann::json report = nlohmann::json::parse(solve_on_ranks(2, arguments).out);
    EXPECT_EQ(report["answer"].dump() + '\n', expected_line(generate(recipe))) << recipe.generator;
    EXPECT_EQ(report["threads_used"], std::min(2, available_cores())) << recipe.generator;
  }
}

TEST(Ranks, ReportOneThreadOnASmallGrid) {
  const nlohmann::json report = nlohmann::json::parse(
      solve_on_ranks(2, {"iceberg", "--generator=slab", "--size=200", "--threads=2", "--json"}).out);
  EXPECT_EQ(report["threads"], 2);
  EXPECT_EQ(report["threads_used"], 1);
}

// The only row of a sweep of one rank with two threads.
bench::Sample row_under(const std::vector<std::string>& launcher) {
  const ScratchDir dir;
  dir.write("study.toml",
            "variants = ['bitwave-mpi']\nthreads = [2]\nranks = [1]\nrepetitions = 1\ntimeout_s = 60\n"
            "launcher = " +
                nlohmann::json(launcher).dump() +
                "\n[[workload]]\nkernel = 'swan'\ngenerator = 'ponds'\nsizes = [800]\nseeds = [1]\n");
  run_gridfront({"sweep", dir / "study.toml", "--out", dir / "out"});
  return bench::read_samples(dir / "out/samples.csv").at(0);
}

TEST(Ranks, SayWhenTheLauncherBindsThemToOneCore) {
  std::vector<std::string> launcher = mpi_launcher();
  std::replace(launcher.begin(), launcher.end(), std::string("none"), std::string("hwthread"));
  const bench::Sample row = row_under(launcher);
  EXPECT_EQ(row.status, bench::Status::ok);
  EXPECT_EQ(row.threads_used, 1);
  EXPECT_THAT(row.note, HasSubstr("a rank has 1 core for 2 threads"));
}

TEST(Ranks, KeepTheReasonOfALauncherThatFails) {
  const auto note_after = [](const std::string& errors) {
    return row_under({"sh", "-c", R"(printf %s "$0" >&2; exit 1)", errors}).note;
  };
  const std::string box = "--------\nmpirun will not\nrun here.\n\nSome advice.\n--------\n";
  EXPECT_EQ(note_after("--------\nA warning.\n--------\n" + box),
            "exited with status 1: mpirun will not run here.");
  EXPECT_EQ(note_after("gridfront-mpi: no room\n" + box), "exited with status 1: gridfront-mpi: no room");
  EXPECT_EQ(note_after("srun: waiting\nsrun: no such partition\n"),
            "exited with status 1: srun: no such partition");
}

TEST(Ranks, ReportTheirTraffic) {
  const auto report = [](int ranks) {
    return nlohmann::json::parse(
        solve_on_ranks(ranks, {"iceberg", "--generator=slab", "--size=200", "--json"}).out);
  };
  EXPECT_EQ(report(1)["messages"], 0);
  const nlohmann::json two = report(2);
  EXPECT_EQ(two["ranks"], 2);
  EXPECT_GT(two["messages"], 0);
  EXPECT_GT(two["bytes_sent"], two["messages"]);
}

TEST(Ranks, AllStopWithOneMessageOnBadInput) {
  const ScratchDir dir;
  write_problem(dir / "grid.npy", {Kernel::tomato, Grid(kShape, tomato::kUnripe)});
  std::string bytes = read_file(dir / "grid.npy");
  expect_one_message(solve_on_ranks(3, {"swan", dir / "grid.npy"}), 2, "exactly two swans");
  expect_one_message(solve_on_ranks(3, {"tomato", dir / "none.npy"}), 2, "no such file");
  expect_one_message(solve_on_ranks(2, {"tomato", "--generator=maze", "--size=200"}), 2, "maze");
  expect_one_message(solve_on_ranks(2, {"swan", "--generator=solid", "--size=9000000"}), 2, "of memory");
  expect_one_message(solve_on_ranks(2, {"tomato", "--bogus"}), 2, "--bogus");
  bytes.back() = 1;
  expect_one_message(solve_on_ranks(3, {"tomato", dir.write("mask.npy", bytes), "--source=0,0"}), 2, "1:1");
  bytes.back() = 7;  // only the last rank reads this cell
  expect_one_message(solve_on_ranks(4, {"tomato", dir.write("bad.npy", bytes)}), 2, "191,129");
  bytes.pop_back();
  expect_one_message(solve_on_ranks(2, {"tomato", dir.write("short.npy", bytes)}), 2, "truncated");
  expect_one_message(solve_on_ranks(2, {"tomato", dir / "grid.npy", "--field", dir / "no/field.npy"}), 3,
                     "field.npy");
}

TEST(Ranks, LandInASweepsSamples) {
  const ScratchDir dir;
  dir.write("study.toml",
            "variants = ['frontier']\nthreads = [1]\nranks = [1, 2]\nrepetitions = 1\n"
            "tasks = ['answer', 'field']\ntimeout_s = 60\nlauncher = " +
                nlohmann::json(mpi_launcher()).dump() +
                "\n[[workload]]\nkernel = 'swan'\ngenerator = 'ponds'\nsizes = [300]\nseeds = [1]\n");
  const CommandResult sweep = run_gridfront({"sweep", dir / "study.toml", "--out", dir / "out"});
  ASSERT_EQ(sweep.status, 0) << sweep.err;
  std::istringstream samples(read_file(dir / "out/samples.csv"));
  int checked_rows = 0;
  for (std::string line; std::getline(samples, line);) {
    if (line.find("bitwave-mpi") != std::string::npos && line.find(",ok,") != std::string::npos)
      ++checked_rows;
  }
  EXPECT_EQ(checked_rows, 4);
}

}  // namespace
}  // namespace gridfront::testing

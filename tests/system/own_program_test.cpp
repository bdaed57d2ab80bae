// `solve` and `bench` with a user's kernels and with tuned variants.
#include <fcntl.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <nlohmann/json.hpp>
#include <string>

#include "helpers/command.hpp"
#include "process/descriptor.hpp"

namespace gridfront::testing {
namespace {

using ::testing::HasSubstr;

// `arguments` are the rest of a shell line.
CommandResult spy_solve(const std::string& arguments) {
  return run_command({"sh", "-c", R"("$0" solve )" + arguments, binary_dir() / "tests/system/gridfront-spy"},
                     "0 0 0\n");
}

nlohmann::json spy_report(const std::string& arguments) {
  return nlohmann::json::parse(spy_solve(arguments + " --json").out);
}

TEST(OwnProgram, SolvesWithFrontierOrElseTheFirstVariant) {
  EXPECT_EQ(spy_report("usual")["variant"], "frontier");
  EXPECT_EQ(spy_report("unusual")["variant"], "first");
  const CommandResult bare = spy_solve("bare");
  EXPECT_EQ(bare.status, 2);
  EXPECT_THAT(bare.err, HasSubstr("no variant for bare"));
}

TEST(OwnProgram, HasTheMachinesLimitsForItsOwnKernels) {
  EXPECT_THAT(spy_solve("usual --variant limit-write").err, HasSubstr("measures the machine"));
}

TEST(OwnProgram, ExplainsItselfInValidJson) {
  EXPECT_EQ(spy_report("usual")["method"], nullptr);
  const nlohmann::json report = spy_report("usual --explain --repeat 3");
  EXPECT_EQ(report["method"], "say \"when\"\n");
  EXPECT_EQ(report["explanation"]["tallies"]["calls"], 1);
}

TEST(OwnProgram, IsTimedWithoutCountersEvenOnATerminal) {
  const bench::Descriptor terminal(posix_openpt(O_RDWR | O_NOCTTY));
  if (terminal.get() < 0 || unlockpt(terminal.get()) != 0) GTEST_SKIP() << "no pseudo-terminals here";
  const std::string on_terminal = std::string("usual 2>") + ptsname(terminal.get());
  EXPECT_EQ(spy_solve(on_terminal).out, "1\n");  // for the progress line
  EXPECT_EQ(spy_report(on_terminal)["answer"], 0);
  EXPECT_EQ(spy_solve(on_terminal + " --repeat 2").out, "0\n");
  EXPECT_THAT(spy_solve(on_terminal + " --explain").out, ::testing::StartsWith("0\n"));
}

TEST(BenchCommand, TimesEachValueOfAParameterAndTheLimit) {
  const ScratchDir dir;
  dir.write("study.toml",
            "variants = [{ name = 'frontier-omp', grain = [8, 64] }, 'limit-read']\nthreads = [1]\n"
            "[[workload]]\nkernel = 'swan'\ngenerator = 'ponds'\nsizes = [300]\nseeds = [1]\n");
  const CommandResult result =
      run_gridfront({"bench", dir / "study.toml", "--benchmark_format=json", "--benchmark_min_time=0.001"});
  ASSERT_EQ(result.status, 0) << result.err;
  EXPECT_EQ(nlohmann::json::parse(result.out)["benchmarks"].size(), 3);
  for (const char* name : {"/frontier-omp:grain=8/", "/frontier-omp:grain=64/", "/limit-read/"}) {
    EXPECT_THAT(result.out, HasSubstr(name));
  }
}

TEST(BenchCommand, RunsNoBuild) {
  const ScratchDir dir;
  dir.write("study.toml",
            "variants = ['frontier', 'theirs@b']\n[[build]]\nname = 'b'\nprogram = ['touch', 'ran']\n"
            "[[workload]]\nkernel = 'swan'\ngenerator = 'ponds'\nsizes = [300]\nseeds = [1]\n");
  const CommandResult result = run_gridfront({"bench", dir / "study.toml", "--benchmark_list_tests"});
  EXPECT_THAT(result.out, HasSubstr("/frontier/")) << result.err;
  EXPECT_FALSE(exists(dir / "ran"));
}

TEST(SolveCommand, SaysWhatAutoChose) {
  const std::string ribbon = run_gridfront({"generate", "tomato", "scatter", "--size", "3x400"}).out;
  const std::string maze = run_gridfront({"generate", "tomato", "maze", "--size", "201"}).out;
  const auto method_on = [](const std::string& grid) {
    return nlohmann::json::parse(run_gridfront({"solve", "tomato", "--json"}, grid).out)["method"]
        .get<std::string>();
  };
  EXPECT_NE(method_on(ribbon), method_on(maze));
}

}  // namespace
}  // namespace gridfront::testing

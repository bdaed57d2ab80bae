// `compare` and `merge`, run as a user runs them.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstring>
#include <nlohmann/json.hpp>

#include "analysis/synthetic.hpp"
#include "helpers/command.hpp"

namespace gridfront::testing {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

void expect_refusal(const std::vector<std::string>& arguments, const std::string& cause) {
  const CommandResult result = run_gridfront(arguments);
  EXPECT_EQ(result.status, 2) << cause;
  EXPECT_EQ(result.out, "");
  EXPECT_THAT(result.err, HasSubstr(cause));
}

class Commands : public ::testing::Test {
 protected:
  Samples sweep(double dsu_seconds = 0.5) {
    return laboratory.sweep({{"frontier", 2}, {"dsu", dsu_seconds}});
  }

  // Seed `index` of the sweep, measured on a machine of its own.
  std::string shard(int index, int count = 3, const std::string& study = "s", int planned_rows = 6) {
    Samples samples = whole;
    std::erase_if(samples, [&](const bench::Sample& row) { return row.seed != index; });
    for (bench::Sample& row : samples) row.machine = fmt::format("m{}", index);
    const std::string name = fmt::format("{}-{}-{}-{}", study, index, count, planned_rows);
    std::filesystem::create_directories(dir / name / "wrong");
    dir.write(name + "/study.toml", study);
    dir.write(fmt::format("{}/wrong/{}.in", name, index), "1 1\n1\n");
    const nlohmann::json environment{{"format_version", 1},
                                     {"study_hash", study},
                                     {"planned_rows", planned_rows},
                                     {"shard", {{"index", index}, {"count", count}}},
                                     {"machines", {{samples[0].machine, {{"cpu", "x"}}}}}};
    return write_folder(dir / name, samples, environment.dump());
  }

  ScratchDir dir;
  Laboratory laboratory;
  Samples whole = laboratory.sweep({{"frontier", 2}, {"dsu", 1}}, {.seeds = 3});
  std::string out = dir / "out";
};

TEST_F(Commands, CompareSpeaksEveryFormat) {
  const std::string folder =
      write_folder(dir / "run", laboratory.sweep({{"frontier", 2}, {"dsu", 0.5}}, {.noise = 0}));
  const auto in = [&](const char* format) {
    return run_gridfront({"compare", folder, "--format", format}).out;
  };
  EXPECT_THAT(in("text"),
              ContainsRegex("1 +dsu +1 +winner +500 ms +4.00× \\(3.94–4.06\\) .* 524 k +8.0 MiB"));
  EXPECT_THAT(in("markdown"), HasSubstr("| 1 | dsu | 1 | winner | 500 ms | 4.00× (3.94–4.06) |"));
  EXPECT_THAT(in("latex"), HasSubstr("1 & dsu & 1 & winner & 500 ms & 4.00$\\times$ (3.94--4.06) &"));
  EXPECT_THAT(in("csv"),
              HasSubstr("tomato,answer,scatter,,512,512,dsu,serial,1,1,ok,15,5,seed,1,winner,0.5,"));
  EXPECT_EQ(nlohmann::json::parse(in("json"))["rows"][0]["speedup"], 4);
  const std::string other = run_gridfront({"compare", folder, "--format", "json", "--baseline", "dsu"}).out;
  EXPECT_EQ(nlohmann::json::parse(other)["rows"][1]["speedup"], 0.25);
}

TEST_F(Commands, CompareSaysWhenItUsesRoundsAndWarnsOnStandardError) {
  const Samples samples = laboratory.sweep({{"frontier"}, {"dsu"}}, {.seeds = 1, .side = 16});
  const CommandResult result = run_gridfront({"compare", write_folder(dir / "run", samples)});
  EXPECT_THAT(result.out,
              AllOf(HasSubstr("one input, so intervals are over its 3 rounds"), Not(HasSubstr("warning"))));
  EXPECT_THAT(result.err, HasSubstr("warning: small grid"));
}

TEST_F(Commands, BadFoldersAndOptionsAreRefused) {
  const std::string good = write_folder(dir / "good", sweep());
  expect_refusal({"compare", good, "--baseline", "dus"}, "choose from: dsu, frontier");
  expect_refusal({"compare", good, "--format", "tex"}, "latex");
  expect_refusal({"compare", good, "--fail-above", "10"}, "two folders");
  for (const char* command : {"compare", "report"}) {
    expect_refusal({command, dir / "absent"}, "not a folder");
    expect_refusal({command, dir.path()}, "no samples.csv");
    expect_refusal({command, write_folder(dir / "empty", {})}, "no rows");
    expect_refusal({command, write_folder(dir / "newer", sweep(), R"({"format_version": 99})")},
                   "format version 99");
    expect_refusal({command, write_folder(dir / "torn", sweep(), R"({"format_v)")},
                   "environment.json: parse error");
  }
}

TEST_F(Commands, KernelsKnownOnlyByNameAreComparedInOrderOfName) {
  std::string rows = csv_of(sweep());
  for (const char* kernel : {"zinc,", "fire,"}) {
    for (const bench::Sample& row : sweep())
      rows += kernel + bench::sample_line(row).substr(std::strlen("tomato,"));
  }
  const std::string folder = write_folder(dir / "run", {});
  dir.write("run/samples.csv", rows);
  EXPECT_THAT(run_gridfront({"compare", folder}).out,
              ContainsRegex("For tomato .*For fire .task answer., dsu ranks first.*For zinc"));
  EXPECT_EQ(run_gridfront({"compare", folder, folder, "--fail-above", "10"}).status, 0);
}

TEST_F(Commands, TheSelfCheckSeesDriftBetweenRounds) {
  Samples samples = laboratory.sweep({{"frontier", 2}, {"dsu"}}, {.noise = 0.005});
  EXPECT_THAT(run_gridfront({"compare", write_folder(dir / "run", samples), "--self-check"}).out,
              ::testing::AllOf(HasSubstr("2 comparisons: 2 tie."), HasSubstr("odd rounds")));
  for (bench::Sample& row : samples) *row.seconds *= row.repetition == 2 ? 2 : 1;
  EXPECT_THAT(run_gridfront({"compare", write_folder(dir / "run", samples), "--self-check"}).out,
              HasSubstr("2 comparisons: 2 slower."));
}

TEST_F(Commands, MergedShardsEqualTheWholeSweep) {
  ASSERT_EQ(run_gridfront({"merge", shard(3), shard(1), shard(2), "--out", out}).status, 0);
  EXPECT_EQ(read_file(dir / "out/summary.csv"),
            run_gridfront({"compare", write_folder(dir / "whole", whole), "--format", "csv"}).out);
  for (const bench::Sample& row : bench::read_samples(dir / "out/samples.csv"))
    EXPECT_EQ(row.machine, fmt::format("m{}", *row.seed));
  const bench::RecordedEnvironment environment = bench::read_environment({out});
  EXPECT_EQ(environment.machines.size(), 3U);
  EXPECT_EQ(environment.planned_rows, 18);
  EXPECT_FALSE(environment.shard);
  for (const char* file : {"study.toml", "report.html", "wrong/1.in", "wrong/3.in"})
    EXPECT_TRUE(exists(dir / "out" / file)) << file;
  expect_refusal({"merge", shard(1), shard(2), shard(3), "--out", out}, "already exists");
}

TEST_F(Commands, MergeNamesWhatIsAmiss) {
  expect_refusal({"merge", shard(1), shard(3), "--out", out}, "missing shard 2/3");
  expect_refusal({"merge", shard(1, 1000), "--out", out}, "missing shard 2/1000 to 1000/1000");
  expect_refusal({"merge", shard(1), shard(2), shard(2), shard(3), "--out", out, "--partial"},
                 "repeated shard 2/3");
  expect_refusal({"merge", shard(1), shard(2), shard(3, 3, "s", 7), "--out", out},
                 "unfinished shard 3/3 (6 of 7 rows)");
  expect_refusal({"merge", shard(1), shard(2), shard(3, 3, "other"), "--out", out}, "different studies");
  expect_refusal({"merge", shard(1), shard(2, 2), "--out", out}, "one of 2");
  expect_refusal({"merge", write_folder(dir / "whole", whole), "--out", out}, "not a shard");
  EXPECT_FALSE(std::filesystem::exists(out));
  EXPECT_EQ(run_gridfront({"merge", shard(1), shard(3), "--out", out, "--partial"}).status, 0);
  EXPECT_THAT(run_gridfront({"compare", out}).err, HasSubstr("without shard 2/3"));
}

}  // namespace
}  // namespace gridfront::testing

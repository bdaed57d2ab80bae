// --baseline, --same-threads, --where, --label and --matrix, as a user runs them.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "analysis/synthetic.hpp"
#include "helpers/command.hpp"

namespace gridfront::testing {
namespace {

using bench::Kind;
using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

class Choosing : public ::testing::Test {
 protected:
  Choosing() {
    Samples samples;
    for (const double ease : {1, 4}) {
      append(samples, Laboratory().sweep({{"frontier", 8 * ease},
                                          {"omp", 8, 1, Kind::parallel},
                                          {"omp", 4, 2, Kind::parallel},
                                          {"tbb:deal=even", 8, 1, Kind::parallel},
                                          {"tbb:deal=even", 2, 2, Kind::parallel}},
                                         {.noise = 0,
                                          .workload = ease == 1 ? "city.map" : "scatter",
                                          .params = ease == 1 ? "" : "walls=0.25"}));
    }
    write_folder(folder, samples);
  }

  CommandResult compare(std::vector<std::string> options) const {
    options.insert(options.begin(), {"compare", folder});
    return run_gridfront(options);
  }

  nlohmann::json rows(std::vector<std::string> options) const {
    options.insert(options.end(), {"--format", "json"});
    return nlohmann::json::parse(compare(options).out)["rows"];
  }

  ScratchDir dir;
  std::string folder = dir / "run";
};

TEST_F(Choosing, TheHeadingSaysWhichThreadCountIsTheBaseline) {
  EXPECT_THAT(compare({"--baseline", "omp"}).out, HasSubstr("speed-up over omp (1 thread)"));
  EXPECT_EQ(rows({"--baseline", "omp"})[0]["speedup"], 4);
  EXPECT_THAT(compare({"--baseline", "omp", "--same-threads"}).out,
              HasSubstr("over omp on the same threads"));
  const nlohmann::json first = rows({"--baseline", "omp", "--same-threads"})[0];
  EXPECT_EQ(first["speedup"], 2);
  EXPECT_EQ(first["speedup_verdict"], "faster");
  EXPECT_EQ(first["baseline_threads"], 2);
  EXPECT_EQ(rows({"--baseline", "omp", "--same-threads", "--overall"})[0]["speedup"], 2);
}

TEST_F(Choosing, VerdictsAndMeansAreOverWhatIsPickedAndTheBaselineStillServes) {
  EXPECT_EQ(rows({"--overall"})[0]["speedup"], 8);
  EXPECT_EQ(rows({"--overall", "--where", "workload=*.map"})[0]["speedup"], 4);
  EXPECT_EQ(rows({"--overall", "--where", "walls=.250", "--where", "deal=even"})[0]["speedup"], 16);
  const nlohmann::json picked = rows({"--where", "variant=omp", "--where", "threads=2"});
  ASSERT_EQ(picked.size(), 2U);
  EXPECT_EQ(picked[0]["rank"], 1);
  EXPECT_EQ(picked[0]["speedup"], 2);
  EXPECT_EQ(picked[0]["parallel_efficiency"], 1);
  EXPECT_EQ(rows({"--where", "variant!=tbb*"})[0]["verdict"], "winner");
  EXPECT_EQ(rows({"--where", "variant=omp,frontier"}).size(), 6U);
  EXPECT_EQ(rows({"--where", "variant=omp", "--where", "variant=frontier"}).size(), 6U);
}

TEST_F(Choosing, WhatMatchesNothingIsRefused) {
  for (const auto& [options, cause] : std::map<std::vector<std::string>, std::string>{
           {{"--where", "variant=opm"}, "frontier; omp"},
           {{"--where", "variant=omp,opm"}, "variant=opm matches no row"},
           {{"--where", "varant=omp"}, "unknown column 'varant'"},
           {{"--where", "omp"}, "COLUMN=PATTERN"},
           {{"--where", "variant=frontier", "--where", "threads=2"}, "no row matches all"},
           {{"--label", "opm=OpenMP"}, "'opm'"},
           {{"--label", "omp"}, "NAME=LABEL"},
           {{"--matrix", "--cell", "sped"}, "unknown column 'sped'"}}) {
    const CommandResult result = compare(options);
    EXPECT_EQ(result.status, 2) << cause;
    EXPECT_THAT(result.err, HasSubstr(cause));
  }
}

TEST_F(Choosing, LabelsRenameEverywhereButInTheFoldersOwnTables) {
  const std::vector<std::string> labels{"--label", "omp=OpenMP",   "--label", "tbb:deal=even=oneTBB",
                                        "--label", "frontier=BFS", "--label", "city.map=Paris"};
  for (const char* view : {"--format=csv", "--format=text", "--overall", "--matrix"}) {
    std::vector<std::string> options = labels;
    options.emplace_back(view);
    EXPECT_THAT(compare(options).out, AllOf(HasSubstr("OpenMP"), HasSubstr("oneTBB"), HasSubstr("Paris"),
                                            Not(ContainsRegex("omp|tbb|frontier|city"))))
        << view;
  }
  ASSERT_EQ(run_command({"env", "PATH=", program_path("gridfront"), "report", folder, "--label", "omp=OpenMP",
                         "--where", "variant=omp"})
                .status,
            0);
  EXPECT_THAT(read_file(dir / "run/report.html"), AllOf(HasSubstr(">OpenMP<"), Not(HasSubstr("tbb"))));
  EXPECT_EQ(read_file(dir / "run/summary.csv"), compare({"--format", "csv"}).out);
  EXPECT_EQ(read_file(dir / "run/overall.csv"), compare({"--format", "csv", "--overall"}).out);
}

TEST_F(Choosing, TheMatrixHasAColumnForEachVariantInEveryFormat) {
  const auto in = [&](const char* format) {
    return compare({"--matrix", "--where", "threads=2", "--format", format}).out;
  };
  EXPECT_THAT(in("text"), AllOf(HasSubstr("(tomato, task answer, 512×512, over frontier)"),
                                ContainsRegex("city.map +2.00× +\\*4.00×\n"),
                                ContainsRegex("geometric mean +4.00× +8.00×\n")));
  EXPECT_THAT(in("markdown"), HasSubstr("| workload | omp (2 threads) | tbb:deal=even (2 threads) |"));
  EXPECT_THAT(in("latex"),
              AllOf(HasSubstr("\\label{tab:speedup}"), HasSubstr("scatter walls=0.25 & 8.00$\\times$")));
  EXPECT_THAT(in("csv"), HasSubstr("tomato,answer,city.map,,512,512,frontier,2,4\r\n"));
  EXPECT_EQ(rows({"--matrix", "--cell", "median_seconds"})[1]["frontier"], 32);
}

}  // namespace
}  // namespace gridfront::testing

// `compare --overall` and `compare --work`, on made-up sweeps whose truth is known.
#include <gmock/gmock.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "analysis/synthetic.hpp"
#include "helpers/command.hpp"
#include "kernel_table.hpp"
#include "report/tables/views.hpp"

namespace gridfront::testing {
namespace {

using namespace bench::report;
using bench::Kind;
using bench::Status;
using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

// A map on which frontier takes 8 s. A time of 0 is a time-out.
Samples one_map(const std::string& name, double steady, double gambler, double frontier = 8) {
  const std::vector<Runner> runners{{"frontier", frontier}, {"steady", steady}, {"gambler", gambler}};
  Samples samples = Laboratory().sweep(runners, {.noise = 0, .workload = name});
  for (const Runner& runner : runners) {
    if (runner.seconds == 0) set_status(samples, runner.variant, Status::timeout);
  }
  return samples;
}

Samples maps_of(const std::vector<Samples>& maps) {
  Samples samples;
  for (const Samples& map : maps) append(samples, map);
  return samples;
}

Samples three_maps() { return maps_of({one_map("a", 1, 0.5), one_map("b", 4, 4), one_map("c", 2, 0)}); }

TEST(Overall, GivesTheGeometricMeanWinsAndWorstCase) {
  const Analysis results = analyse(three_maps(), "frontier");
  const OverallEntry first = results.overall.at(0).entries.at(0);
  EXPECT_EQ(first.who.variant, "steady");
  EXPECT_NEAR(first.speed_up.value().value, 4, 1e-9);
  EXPECT_EQ(std::pair(first.leads.wins, first.leads.ties), std::pair(1, 1));
  EXPECT_EQ(first.worst_case->workload.name, "b");
  EXPECT_NEAR(first.worst_speed_up.value(), 2, 1e-9);
}

TEST(Overall, ATimeOutNeverPays) {
  const Analysis results = analyse(three_maps(), "frontier");
  const OverallRanking ranking = results.overall.at(0);
  const OverallEntry& last = ranking.entries.at(2);
  EXPECT_EQ(last.who.variant, "gambler");
  EXPECT_GT(last.speed_up.value().value, ranking.entries[0].speed_up.value().value);
  EXPECT_EQ(last.worst_status, Status::timeout);
  EXPECT_EQ(last.times_best.size(), 2U);
}

TEST(Overall, NamesWhatIsInNoMean) {
  Samples trivial = one_map("trivial", 1e-6, 1e-6);
  for (bench::Sample& row : trivial) row.answer = -1;
  const Analysis results =
      analyse(maps_of({one_map("a", 2, 4), one_map("hard", 1, 2, 0), trivial}), "frontier");
  EXPECT_THAT(overall_as(results, OutputFormat::text),
              AllOf(ContainsRegex("1 +steady +1 +4.00× \\(3.94–4.06\\) +2 +0 +2/2"),
                    HasSubstr("Left out as degenerate: tomato trivial, answer, 512×512 (seed 1 has"),
                    HasSubstr("since frontier has no time there: tomato hard")));
  EXPECT_THAT(overall_as(analyse(trivial, "frontier"), OutputFormat::text),
              HasSubstr("every input is degenerate"));
}

TEST(Overall, RanksKernelsAndExternalProgramsApartAndReferencesNot) {
  Samples samples = Laboratory().sweep(
      {{"frontier"}, {"limit-read", 0.1, 1, Kind::reference}, {"a:b@c", 5, 1, Kind::external}});
  Samples other = Laboratory().sweep({{"mine", 1}, {"yours", 2}});
  for (bench::Sample& row : other) row.kernel = kernel_named("known-by-name");
  append(samples, other);
  const Analysis results = analyse(samples, "frontier");
  std::vector<std::string> baselines;
  for (const OverallRanking& ranking : results.overall)
    baselines.push_back(ranking.baseline.variant + " of " + std::to_string(ranking.entries.size()));
  EXPECT_THAT(baselines, ElementsAre("frontier of 1", "a:b@c of 1", "mine of 2"));
}

TEST(Overall, ItsIntervalHoldsTheTruthNineteenTimesInTwenty) {
  constexpr int kTrials = 300;
  Laboratory laboratory;
  int held = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    Samples samples;
    for (const int speed_up : {1, 2, 4}) {
      append(samples,
             laboratory.sweep({{"frontier"}, {"fast", 1.0 / speed_up}},
                              {.rounds = 1, .disagreement = 0.03 * speed_up, .side = 512 * speed_up}));
    }
    const Analysis results = analyse(samples, "frontier");
    const Range range = results.overall.at(0).entries.at(0).speed_up.value();
    held += range.low.value() < 2 && 2 < range.high.value() ? 1 : 0;
  }
  EXPECT_NEAR(held, 0.95 * kTrials, 0.035 * kTrials);
}

TEST(Overall, DoubtsAnOrderThatTheDataDoNotSettle) {
  const auto said = [](double seconds) {
    return overall_as(analyse(Laboratory().sweep({{"frontier", 9}, {"a"}, {"b", seconds}}), "frontier"),
                      OutputFormat::text);
  };
  EXPECT_THAT(said(1), HasSubstr("so there is no winner"));
  EXPECT_THAT(said(2),
              AllOf(HasSubstr("a ranks first overall"), ::testing::EndsWith("It wins 1 of 1 case.\n")));
}

TEST(Overall, CountsOnlyTheCasesThatHaveAVerdict) {
  EXPECT_THAT(overall_as(analyse(three_maps(), "frontier"), OutputFormat::text),
              HasSubstr("It wins 1 and ties for first in 1 of 3 cases."));
  const Samples once = Laboratory().sweep({{"frontier", 2}, {"a"}}, {.seeds = 1, .rounds = 1});
  EXPECT_THAT(overall_as(analyse(once, "frontier"), OutputFormat::text),
              HasSubstr("the speed of frontier. There are too few samples"));
}

TEST(Overall, SpeaksEveryFormat) {
  const ScratchDir dir;
  const std::string folder = write_folder(dir / "run", three_maps());
  const auto in = [&](const char* format) {
    return run_gridfront({"compare", folder, "--overall", "--format", format}).out;
  };
  EXPECT_THAT(in("markdown"),
              HasSubstr("| 1 | steady | 1 | 4.00× (3.94–4.06) | 1 | 1 | 3/3 | 2.00× | b, 512×512 |"));
  EXPECT_THAT(in("latex"), HasSubstr("steady & 1 & 4.00$\\times$ (3.94--4.06) & 1 & 1 & 2.00$\\times$ \\\\"));
  EXPECT_THAT(in("csv"),
              HasSubstr("tomato,answer,steady,serial,1,1,1,frontier,4,3.9404,4.0605,3,,3,3,1,1,2,ok,"));
  EXPECT_EQ(nlohmann::json::parse(in("json"))["rows"][0]["profile"], nlohmann::json({1, 1, 2}));
  for (const std::string& other : std::vector<std::string>{"--work", "--self-check", folder}) {
    const CommandResult refused = run_gridfront({"compare", folder, "--overall", other});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("--overall"));
  }
}

Samples explained_sweep() {
  Samples samples = Laboratory().sweep({{"frontier", 6},
                                        {"tiled", 2, 2, Kind::parallel},
                                        {"limit-read", 1, 1, Kind::reference},
                                        {"limit-read", 0.5, 2, Kind::reference}},
                                       {.noise = 0});
  for (bench::Sample& row : samples) {
    row.cells_reached = 100'000;
    if (row.variant != "tiled") continue;
    row.cells_touched = 250'000;
    row.method = "tiles > queue";
    row.phase_seconds = {{"pack", 0.5}, {"spread", 1.5}};
    row.thread_seconds = {0.4, 0.6};
    row.tallies = {{"hops", 12}};
    row.counters = {{"instructions", 3e6}};
  }
  return samples;
}

TEST(Work, StandsBesideTheTimes) {
  const ScratchDir dir;
  const std::string folder = write_folder(dir / "run", explained_sweep());
  const auto in = [&](const char* format) {
    return run_gridfront({"compare", folder, "--work", "--format", format}).out;
  };
  EXPECT_THAT(
      in("markdown"),
      AllOf(HasSubstr("| tiled | 2 | 2.00 s | 4.00× | 2.50 | 3.00 M | tiles &gt; queue | pack 25%, spread "
                      "75% | 60% 40% | hops 12 |"),
            HasSubstr("| frontier | 1 | 6.00 s | 6.00× |")));
  EXPECT_THAT(in("csv"), HasSubstr("pack=0.5;spread=1.5"));
  EXPECT_EQ(nlohmann::json::parse(in("json"))["rows"][0]["counters"]["instructions"], 3e6);
  ASSERT_EQ(run_gridfront({"report", folder}).status, 0);
  EXPECT_THAT(read_file(dir / "run/report.html"), HasSubstr(">pack 25%, spread 75%<"));
}

TEST(Work, ASerialVariantTakesAParallelLimitWhereThereIsNoOther) {
  Samples samples = explained_sweep();
  std::erase_if(samples,
                [](const bench::Sample& row) { return row.kind == Kind::reference && row.threads == 1; });
  EXPECT_THAT(work_as(analyse(samples, "frontier"), OutputFormat::markdown),
              HasSubstr("| frontier | 1 | 6.00 s | 12.0× |"));
}

TEST(Work, ACounterIsAveragedOverTheRowsThatCountedIt) {
  Samples samples = Laboratory().sweep({{"frontier"}});
  for (bench::Sample& row : samples)
    row.counters = {{row.seed == 1U ? "instructions" : "instructions-simulated", 600}};
  const auto json = nlohmann::json::parse(work_as(analyse(samples, "frontier"), OutputFormat::json));
  EXPECT_EQ(json["rows"][0]["counters"]["instructions"], 600);
  EXPECT_EQ(json["rows"][0]["counters"]["instructions-simulated"], 600);
}

TEST(Work, SaysWhatASweepLacks) {
  EXPECT_THAT(work_as(analyse(Laboratory().sweep({{"frontier"}}), "frontier"), OutputFormat::text),
              AllOf(HasSubstr("No row of this sweep"), HasSubstr("add limit-read")));
}

TEST(Forecasts, StandBesideWhatWasMeasuredAsAnUpperBoundAndRankNothing) {
  Samples samples = Laboratory().sweep(
      {{"own", 1, 2, Kind::parallel}, {"wide", 6, 1, Kind::parallel}, {"wide", 4, 2, Kind::parallel}},
      {.seeds = 4, .noise = 0});
  const std::string ranking = summary_of(analyse(samples, "own"));
  for (bench::Sample& row : samples) {
    if (row.repetition > 1 || row.threads == 1) continue;
    const double ease = *row.seed % 2 == 0 ? 2 : -2;
    row.forecast =
        row.variant == "own"
            ? Forecast{.reason = "it starts its own threads"}
            : Forecast{{{2, 1.8, 0.1}, {16, 8 + ease, 0.5 - ease / 16, 0, 0, 0, "packing", "serial work"}}};
  }
  const Analysis results = analyse(samples, "own");
  EXPECT_EQ(summary_of(results), ranking);
  EXPECT_THAT(forecast_as(results, OutputFormat::text),
              AllOf(ContainsRegex("wide +2 +1.80× +1.50×"),
                    ContainsRegex("wide +16 +8.00× +50% +0% +0% +0% +serial work in packing")));
  for (const char* format : {"text", "markdown", "csv", "json", "latex"}) {
    EXPECT_THAT(forecast_as(results, parse_output_format(format)),
                AllOf(HasSubstr("upper bound"), HasSubstr("no forecast: it starts its own threads")));
  }
}

}  // namespace
}  // namespace gridfront::testing

// What the analysis of one sweep ranks, keeps apart and warns of.
#include <gmock/gmock.h>

#include "analysis/synthetic.hpp"
#include "report/numbers.hpp"
#include "report/tables/views.hpp"

namespace gridfront::testing {
namespace {

using namespace bench::analysis;
using namespace bench::report;
using bench::Kind;
using bench::Status;
using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

TEST(Ranking, TellsWinnersFromTiesAndTooFewSamples) {
  const auto verdict = [](double rival_seconds, const Conditions& conditions) {
    const Samples samples = Laboratory().sweep({{"a", 1}, {"b", rival_seconds}, {"c", 9}}, conditions);
    return verdict_of(entry_of(analyse(samples, "c"), "a"));
  };
  EXPECT_EQ(verdict(2, {}), "winner");
  EXPECT_EQ(verdict(0.5, {}), "slower");
  EXPECT_EQ(verdict(1, {}), "tie");
  EXPECT_EQ(verdict(1.005, {.noise = 0}), "tie");
  EXPECT_EQ(verdict(2, {.seeds = 2, .rounds = 50}), "too few samples");
  EXPECT_EQ(verdict(2, {.seeds = 1, .rounds = 2}), "too few samples");
  EXPECT_EQ(verdict(2, {.seeds = 1, .rounds = 5}), "winner");
}

TEST(Ranking, TheFindingsClaimNoSpeedUpFromATie) {
  const Analysis results = analyse(Laboratory().sweep({{"a", 0.995}, {"b"}, {"c", 2}}), "b");
  EXPECT_THAT(findings_of(results),
              Contains("For tomato, task answer, there is no winner: b ties for the lead throughout."));
}

TEST(Ranking, TheFindingsLeaveDegenerateCasesOutOfTheMean) {
  Samples samples = Laboratory().sweep({{"a", 1}, {"b", 900}}, {.noise = 0});
  for (bench::Sample& row : samples) row.answer = -1;
  append(samples, Laboratory().sweep({{"a", 1}, {"b", 2}}, {.noise = 0, .side = 1024}));
  EXPECT_THAT(findings_of(analyse(samples, "b")),
              Contains(HasSubstr("a is the fastest in 2 of 2 cases. It runs at 2.00× the speed of b.")));
}

TEST(Ranking, ACloseTieIsToldFromAnUndecidedOne) {
  const Analysis close = analyse(Laboratory().sweep({{"a"}, {"b", 1.0075}}, {.noise = 0}), "b");
  for (const char* variant : {"a", "b"})
    EXPECT_EQ(verdict_text(entry_of(close, variant)), "tie (within 0.8%)");

  Samples samples;
  for (const std::int64_t side : {512, 1024})
    append(samples, Laboratory().sweep({{"a", 0.003}, {"b", 0.1}}, {.seeds = 3, .noise = 0, .side = side}));
  for (bench::Sample& row : samples)
    *row.seconds *= row.variant == "b" ? std::pow(10, *row.seed - 1) / 10 : 1;
  const Analysis open = analyse(samples, "b");
  EXPECT_EQ(verdict_of(entry_of(open, "b")), "tie");
  EXPECT_EQ(verdict_text(entry_of(open, "b")), "tie (undecided)");
  EXPECT_THAT(findings_of(open), Contains(HasSubstr("a ranks first in all 2 cases, but the data are too few "
                                                    "to call it the winner. It seems to run at 33.3×")));
}

TEST(Ranking, WeakEfficiencyIsTheTimeOnOneThreadOverTheTimeOnMany) {
  Conditions conditions{.noise = 0, .params = "size_per_thread=512x512"};
  Samples samples = Laboratory().sweep({{"base", 2}, {"wide", 3, 1, Kind::parallel}}, conditions);
  conditions.side = 1024;
  append(samples, Laboratory().sweep({{"wide", 4, 4, Kind::parallel}}, conditions));
  const Analysis results = analyse(samples, "base");
  EXPECT_NEAR(results.cases.at(1).entries.at(0).weak_efficiency->value, 0.75, 1e-9);
  EXPECT_FALSE(entry_of(results, "base").weak_efficiency);
  EXPECT_THAT(findings_of(results),
              AllOf(Contains(HasSubstr("On 4 threads, weak efficiency is 75% for wide")),
                    Not(Contains(HasSubstr("lead changes")))));
}

TEST(Ranking, SumsUpTheWorkOfAnEntry) {
  Samples samples = Laboratory().sweep({{"a"}}, {.rounds = 1});
  for (bench::Sample& row : samples) {
    const bool odd = *row.seed % 2 == 1;
    row.method = odd ? "tiles" : "queue";
    row.phase_seconds = {{"pack", 1}, {odd ? "spread" : "label", 5}};
    row.thread_seconds = odd ? std::vector<double>{1, 3} : std::vector<double>{3, 1};
    row.cells_reached = 100;
    row.cells_touched = 250;
  }
  const Work work = entry_of(analyse(samples, "a"), "a").work;
  EXPECT_EQ(work.method, "tiles | queue");
  EXPECT_EQ(work.phase_seconds, (NamedNumbers{{"pack", 1}, {"spread", 3}, {"label", 2}}));
  EXPECT_THAT(work.thread_shares, ElementsAre(0.75, 0.25));
  EXPECT_EQ(work.touched_per_reached, 2.5);
}

TEST(Ranking, ShowsSpreadApartFromNoise) {
  const Conditions conditions{.seeds = 200, .rounds = 9, .noise = 0.02, .input_spread = 0.4};
  const Analysis results = analyse(Laboratory().sweep({{"a"}}, conditions), "a");
  EXPECT_NEAR(*entry_of(results, "a").timing_noise, 0.02, 0.003);
  EXPECT_NEAR(*entry_of(results, "a").input_spread, std::expm1(0.4), 0.08);
}

TEST(Ranking, PairsByRoundWhateverTheOrderOfTheRows) {
  Samples samples = Laboratory().sweep({{"a", 1}, {"b", 1.2}}, {.seeds = 1, .rounds = 6, .noise = 0});
  for (bench::Sample& sample : samples) *sample.seconds *= sample.repetition;  // the machine slows down
  const std::string in_order = summary_of(analyse(samples, "b"));
  std::shuffle(samples.begin(), samples.end(), std::mt19937(1));
  EXPECT_EQ(summary_of(analyse(samples, "b")), in_order);
  samples.pop_back();
  EXPECT_NEAR(*entry_of(analyse(samples, "b"), "a").over_baseline->ratio.low, 1.2, 1e-9);
}

TEST(Ranking, PoolsNothing) {
  Laboratory laboratory;
  const std::vector<Runner> runners{{"a", 4, 1, Kind::parallel}, {"a", 2, 2, Kind::parallel}};
  Samples samples = laboratory.sweep(runners);
  for (bench::Sample& sample : samples) sample.task = Task::field;
  for (const char* params : {"n=10", "n=2"}) append(samples, laboratory.sweep(runners, {.params = params}));
  append(samples, laboratory.sweep(runners, {.side = 64, .params = "n=2"}));
  std::vector<std::string> labels;
  for (const Case& ranked : analyse(samples, "a").cases) {
    labels.push_back(ranked.label());
    EXPECT_EQ(ranked.entries.size(), 2U);
  }
  EXPECT_THAT(labels, ElementsAre("tomato scatter n=2, answer, 64×64", "tomato scatter n=2, answer, 512×512",
                                  "tomato scatter n=10, answer, 512×512", "tomato scatter, field, 512×512"));
}

TEST(Ranking, AVariantThatFailsOnOneSeedGetsNoTime) {
  Samples samples = Laboratory().sweep({{"base", 5}, {"cheat", 1}, {"lucky", 2}});
  set_status(samples, "cheat", Status::wrong, 5);
  set_status(samples, "lucky", Status::timeout, 4);
  set_status(samples, "lucky", Status::skipped, 5);
  const Analysis results = analyse(samples, "base");
  EXPECT_EQ(verdict_of(entry_of(results, "cheat")), "wrong");
  EXPECT_EQ(verdict_of(entry_of(results, "lucky")), "timeout");
  EXPECT_FALSE(entry_of(results, "cheat").over_baseline);
  EXPECT_EQ(verdict_of(entry_of(results, "base")), "unopposed");
  EXPECT_THAT(findings_of(results), Contains(AllOf(StartsWith("Wrong"), HasSubstr("cheat"))));
}

TEST(Ranking, ExternalProgramsAndReferenceRowsStandApart) {
  const Analysis results = analyse(Laboratory().sweep({{"base", 8},
                                                       {"quick", 4},
                                                       {"wide", 2, 2, Kind::parallel},
                                                       {"mine", 0.1, 1, Kind::external},
                                                       {"yours", 1, 1, Kind::external},
                                                       {"read", 0.01, 1, Kind::reference}}),
                                   "base");
  EXPECT_EQ(verdict_of(entry_of(results, "wide", 2)), "winner");
  EXPECT_EQ(results.cases[0].best_serial, "quick");
  EXPECT_NEAR(entry_of(results, "wide", 2).over_best_serial->ratio.value, 2, 0.1);
  EXPECT_EQ(entry_of(results, "yours").rank, 2);
  EXPECT_FALSE(entry_of(results, "mine").over_baseline);
  EXPECT_EQ(entry_of(results, "read").rank, 0);
  EXPECT_EQ(verdict_of(entry_of(results, "read")), "limit");
}

TEST(Ranking, FitsGrowthAndEfficiencyAndFindsTheCrossover) {
  Laboratory laboratory;
  Samples samples;
  for (const std::int64_t side : {256, 1024, 4096}) {
    const double n = static_cast<double>(side) / 1000;
    append(samples, laboratory.sweep({{"cubic", n * n * n / 4},
                                      {"wide", n * n, 1, Kind::parallel},
                                      {"wide", n * n / 3, 4, Kind::parallel},
                                      {"far", 8 * n * n, 1, Kind::mpi},
                                      {"far", 4 * n * n, 2, Kind::mpi, 2}},
                                     {.side = side}));
  }
  const Analysis results = analyse(samples, "cubic");
  EXPECT_NEAR(entry_of(results, "cubic").growth->value, 1.5, 0.01);
  EXPECT_NEAR(entry_of(results, "wide", 4).growth->value, 1, 0.01);
  EXPECT_NEAR(entry_of(results, "wide", 4).efficiency()->value, 0.75, 0.03);
  EXPECT_NEAR(entry_of(results, "far", 2, 2).efficiency()->value, 0.5, 0.03);
  EXPECT_THAT(findings_of(results),
              Contains(HasSubstr("passes from cubic at 256×256 to wide (4 threads) at 4096×4096")));
  EXPECT_THAT(findings_of(results), Contains(HasSubstr("faster than the number of cells for cubic")));
}

std::vector<std::string> warnings_after(void (*change)(bench::Sample&),
                                        const bench::MachineFacts& facts = {}) {
  Samples samples = Laboratory().sweep({{"a"}, {"b", 1, 2, Kind::parallel}});
  for (bench::Sample& sample : samples) change(sample);
  return analyse(samples, "a", {.machines = {{"m", facts}}}).warnings;
}

auto only(const std::string& kind) { return ElementsAre(StartsWith(kind)); }

TEST(Warnings, OfTheInput) {
  EXPECT_THAT(warnings_after([](auto& row) { row.cells_reached = 847; }), only("degenerate input"));
  EXPECT_THAT(warnings_after([](auto& row) { row.answer = row.seed == 3 ? -1 : 9; }),
              only("degenerate input"));
  EXPECT_THAT(warnings_after([](auto& row) { row.answer = row.steps = 0; }), only("degenerate input"));
  EXPECT_THAT(warnings_after([](auto& row) { row.answer = 0, row.steps = 900; }), IsEmpty());
  EXPECT_THAT(
      warnings_after([](auto& row) { row.kernel = Kernel::iceberg, row.answer = 0, row.steps = 900; }),
      IsEmpty());
  EXPECT_THAT(warnings_after([](auto& row) { row.rows = 64; }), only("small grid"));
  EXPECT_THAT(warnings_after([](auto& row) { row.rows = 64, row.grids = 16; }), IsEmpty());
}

TEST(Warnings, OfTheRun) {
  const auto nothing = [](bench::Sample&) {};
  EXPECT_THAT(warnings_after(nothing, {{"cores", "2"}, {"build_type", "Release"}}), IsEmpty());
  EXPECT_THAT(warnings_after(nothing, {{"cores", "1"}}), only("more threads than cores"));
  EXPECT_THAT(warnings_after(nothing, {{"build_type", "Debug"}}), only("debug build"));
  EXPECT_THAT(warnings_after(nothing, {{"build_type", ""}}), only("debug build"));
  EXPECT_THAT(warnings_after([](auto& row) { *row.seconds *= row.repetition; }), only("noisy run"));
  EXPECT_THAT(warnings_after([](auto& row) { row.variant += "2"; }), only("no baseline"));
  const Samples samples = Laboratory().sweep({{"a"}});
  EXPECT_THAT(analyse(samples, "a", {.planned_rows = 16}).warnings,
              only("unfinished sweep: it has 15 of 16 rows"));
  EXPECT_THAT(analyse(samples, "a", {.planned_rows = 15, .is_unfinished = true}).warnings,
              only("unfinished sweep: it was stopped"));
  EXPECT_THAT(analyse(samples, "a", {.planned_rows = 15}).warnings, IsEmpty());
}

TEST(Warnings, OfTimeSpentWaitingEvenInOneRound) {
  Samples samples = Laboratory().sweep({{"a", 1.89, 1, Kind::parallel}, {"a", 1, 2, Kind::parallel}},
                                       {.rounds = 1, .noise = 0});
  for (bench::Sample& row : samples) row.cpu_seconds = *row.seconds * row.threads;
  EXPECT_THAT(analyse(samples, "a").warnings, IsEmpty());
  for (bench::Sample& row : samples) row.cpu_seconds = 0.63;
  EXPECT_THAT(analyse(samples, "a").warnings,
              ElementsAre(AllOf(StartsWith("busy machine"), HasSubstr("a (1 thread) ran for 33%"))));
}

TEST(Warnings, OfDuplicateRowsWhichCountOnce) {
  const Samples once = Laboratory().sweep({{"a"}, {"b", 2}}, {.seeds = 1, .rounds = 2});
  Samples twice = once;
  append(twice, once);
  EXPECT_EQ(summary_of(analyse(twice, "a")), summary_of(analyse(once, "a")));
  EXPECT_THAT(analyse(twice, "a").warnings,
              Contains(AllOf(StartsWith("duplicate rows"), HasSubstr("4 left out"))));
  twice.back().status = Status::wrong;
  EXPECT_EQ(verdict_of(entry_of(analyse(twice, "a"), "b")), "wrong");
}

TEST(Warnings, OfRanksShortOfThreadsAndOfDoubtfulFiles) {
  Samples samples = Laboratory().sweep({{"a", 1, 2, Kind::mpi, 2}});
  for (bench::Sample& row : samples) row.threads_used = 2;
  EXPECT_THAT(analyse(samples, "a", {.input_warnings = {"map.csv: all solid"}}).warnings,
              ElementsAre("map.csv: all solid"));
  samples.back().threads_used = 1;
  EXPECT_THAT(analyse(samples, "a").warnings, only("fewer threads than asked"));
}

TEST(Warnings, OfHowEachPartOfEachProgramWasCompiled) {
  const auto with = [](bench::MachineFacts facts) {
    facts.insert({{"compiler", "GNU 12"},
                  {"flags", "-O3 -mtune=generic -march=x86-64"},
                  {"optimised", "yes"},
                  {"library_compiler", "GNU 12"},
                  {"library_flags", "-O3 -DNDEBUG"},
                  {"build_type", "Release"}});
    return warnings_after([](bench::Sample&) {}, facts);
  };
  EXPECT_THAT(with({}), IsEmpty());
  EXPECT_THAT(with({{"compiler", "unknown"}, {"flags", "unknown"}, {"optimised", "unknown"}}), IsEmpty());
  EXPECT_THAT(with({{"flags", "-O0; -O3"}, {"optimised", "no"}}), only("debug build: your own code"));
  EXPECT_THAT(with({{"flags", "-O3 -fsanitize=address"}}), only("debug build: your own code"));
  EXPECT_THAT(with({{"library_flags", "-g"}, {"build_type", "Debug"}}),
              only("debug build: the gridfront library"));
  EXPECT_THAT(with({{"compiler", "Clang 14"}}),
              ElementsAre(HasSubstr("by Clang 14 -O3 and the built-in variants by GNU 12 -O3")));
  EXPECT_THAT(with({{"flags", "-O3 -march=skylake"}}), only("unlike compilers or flags"));
  EXPECT_THAT(
      analyse(Laboratory().sweep({{"a"}}), "a", {.builds = {{"old", {{"optimised", "no"}}}, {"py", {}}}})
          .warnings,
      only("debug build: the build 'old'"));
}

TEST(Ranking, WarnsOfASerialVariantThatRanOnThreads) {
  testing::Samples samples = testing::Laboratory().sweep({{"frontier"}, {"mine"}});
  for (auto& row : samples) row.threads_used = row.variant == "mine" ? 2 : 1;
  EXPECT_THAT(analyse(samples, "frontier").warnings,
              ::testing::Contains(::testing::HasSubstr("(mine used 2)")));
}

// `steady` wins two turns in three against `erratic`, which has the better median over the baseline.
TEST(Ranking, TheLeaderIsNotBeatenInItsOwnPairs) {
  const std::map<std::string, std::vector<double>> turns{
      {"frontier", {20, 40, 60}}, {"steady", {9, 29, 19}}, {"erratic", {10, 10, 20}}};
  testing::Samples samples = testing::Laboratory().sweep({{"frontier"}, {"steady"}, {"erratic"}});
  for (auto& row : samples) row.turn_seconds = turns.at(row.variant);
  EXPECT_EQ(analyse(samples, "frontier").cases.front().entries.front().who.variant, "steady");
}

}  // namespace
}  // namespace gridfront::testing

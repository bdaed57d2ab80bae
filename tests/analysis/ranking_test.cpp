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
  EXPECT_THAT(findings_of(results), Contains(HasSubstr("so there is no winner")));
}

TEST(Ranking, TheFindingsLeaveDegenerateCasesOutOfTheMean) {
  Samples samples = Laboratory().sweep({{"a", 1}, {"b", 900}}, {.noise = 0});
  for (bench::Sample& row : samples) row.answer = -1;
  append(samples, Laboratory().sweep({{"a", 1}, {"b", 2}}, {.noise = 0, .side = 1024}));
  EXPECT_THAT(
      findings_of(analyse(samples, "b")),
      Contains(AllOf(HasSubstr("a ranks first overall, at 2.00× "), HasSubstr("It wins 1 of 1 case."))));
}

Samples slower_by_seed(const std::vector<double>& factors) {
  Samples samples = Laboratory().sweep({{"a"}, {"b"}}, {.seeds = 3, .noise = 0});
  for (bench::Sample& row : samples) *row.seconds *= row.variant == "b" ? factors.at(*row.seed - 1) : 1;
  return samples;
}

TEST(Ranking, ACloseTieIsToldFromAnUndecidedOne) {
  const Analysis close = analyse(Laboratory().sweep({{"a"}, {"b", 1.0075}}, {.noise = 0}), "b");
  for (const char* variant : {"a", "b"})
    EXPECT_EQ(verdict_text(entry_of(close, variant)), "tie (within 0.8%)");

  const Analysis open = analyse(slower_by_seed({0.5, 30, 900}), "b");
  EXPECT_THAT(summary_of(open),
              AllOf(HasSubstr(",1,undecided,"), HasSubstr(",2,undecided,"), Not(HasSubstr(",tie,"))));
  EXPECT_EQ(open.overall.at(0).entries.at(1).leads.ties, 0);
  EXPECT_THAT(findings_of(open), Contains(HasSubstr("Its lead over b is undecided.")));
}

TEST(Ranking, ManyTimesSlowerOnEverySeedIsSlower) {
  const Analysis results = analyse(slower_by_seed({3, 30, 300}), "b");
  EXPECT_EQ(verdict_of(entry_of(results, "b")), "slower");
  EXPECT_EQ(entry_of(results, "a").over_baseline->verdict, Verdict::faster);
}

TEST(Ranking, AVariantIsNoRivalToItselfOnAnotherThreadCount) {
  std::vector<Runner> runners{{"fast", 1, 1, Kind::parallel}, {"fast", 1.001, 2, Kind::parallel}};
  EXPECT_EQ(verdict_of(entry_of(analyse(Laboratory().sweep(runners, {.noise = 0}), "fast"), "fast")), "tie");
  runners.push_back({"base", 25});
  const Analysis results = analyse(Laboratory().sweep(runners, {.noise = 0}), "base");
  EXPECT_EQ(verdict_of(entry_of(results, "fast")), "winner");
  EXPECT_THAT(findings_of(results), Contains(::testing::EndsWith("It wins 1 of 1 case.")));
}

TEST(Ranking, ShowsTheThreadsThatWereUsedAndNoEfficiencyOfOne) {
  Samples samples = Laboratory().sweep(
      {{"a", 2, 1, Kind::parallel}, {"a", 2, 2, Kind::parallel}, {"a", 1, 4, Kind::parallel}}, {.noise = 0});
  for (bench::Sample& row : samples) row.threads_used = row.threads == 4 ? 2 : 1;
  const Analysis results = analyse(samples, "a");
  EXPECT_FALSE(entry_of(results, "a", 2).efficiency());
  EXPECT_NEAR(entry_of(results, "a", 4).efficiency()->value, 1, 1e-9);
  EXPECT_THAT(ranking_as(results, OutputFormat::text),
              AllOf(HasSubstr("2 (1 used)"), HasSubstr("a (4 threads, 2 used) ranks first"),
                    Not(HasSubstr("efficiency is"))));
}

TEST(Ranking, APreemptedEntryGetsNoVerdictInAnyFormat) {
  const auto analysed = [](std::optional<double> preempted_share) {
    Samples samples = Laboratory().sweep({{"long", 6}, {"short", 1}}, {.noise = 0});
    for (bench::Sample& row : samples) {
      row.cpu_seconds = std::min(*row.seconds, 4.5);
      row.preempted_share = preempted_share;
    }
    return analyse(samples, "long");
  };
  // A release recorded only the CPU time.
  for (const Analysis& results : {analysed(0.25), analysed(std::nullopt)}) {
    EXPECT_FALSE(entry_of(results, "short").over_baseline);
    EXPECT_THAT(summary_of(results), HasSubstr(",long,,,,,undecided,"));
    for (const OutputFormat format : {OutputFormat::text, OutputFormat::latex, OutputFormat::json}) {
      EXPECT_THAT(
          ranking_as(results, format) + overall_as(results, format),
          AllOf(HasSubstr("pre-empted"), Not(::testing::ContainsRegex("winner|slower|faster|ranks first"))));
    }
  }
  const Analysis sleeps = analysed(0);
  EXPECT_EQ(verdict_of(entry_of(sleeps, "short")), "winner");
  EXPECT_THAT(sleeps.warnings, IsEmpty());
}

TEST(Ranking, SeveralThreadsGetNoVerdictWhereOneWasShortOfACore) {
  for (const double share : {0.0, 0.5}) {
    Samples samples = Laboratory().sweep({{"a", 1}, {"b", 9, 2, Kind::parallel}}, {.noise = 0});
    for (bench::Sample& row : samples) {
      if (row.threads == 1) row.preempted_share = share;
    }
    const Analysis results = analyse(samples, "a");
    for (const Entry& entry : results.cases.at(0).entries) EXPECT_EQ(entry.preempted, share > 0);
  }
}

TEST(Ranking, EachKernelHasItsOwnBaseline) {
  Samples samples = Laboratory().sweep({{"mine", 4}, {"yours", 1}}, {.noise = 0});
  for (bench::Sample& row : samples) row.kernel = Kernel::swan;
  append(samples, Laboratory().sweep({{"frontier", 2}, {"mine", 1}}, {.noise = 0}));
  const Analysis results = analyse(samples, "frontier");
  EXPECT_EQ(results.cases.at(0).baseline, "frontier");
  EXPECT_EQ(results.cases.at(1).baseline, "mine");
  EXPECT_NEAR(results.cases[1].entries[0].over_baseline.value().ratio.value, 4, 1e-9);
  EXPECT_EQ(analyse(samples, "yours").cases.at(0).baseline, "frontier");
}

TEST(Ranking, AParallelExternalProgramGetsSpeedUpAndEfficiency) {
  const Analysis results = analyse(
      Laboratory().sweep({{"frontier"}, {"theirs", 6, 1, Kind::external}, {"theirs", 2, 4, Kind::external}},
                         {.noise = 0}),
      "frontier");
  EXPECT_THAT(ranking_as(results, OutputFormat::text),
              AllOf(HasSubstr("speed-up over theirs"),
                    ::testing::ContainsRegex("theirs +4 +winner +2.00 s +3.00×[^\n]* 75%")));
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
  EXPECT_NEAR(entry_of(analyse(samples, "b"), "a").over_baseline->log_ratio.standard_error, 0, 1e-9);
}

TEST(Ranking, PoolsNothing) {
  Laboratory laboratory;
  const std::vector<Runner> runners{{"a", 4, 1, Kind::parallel}, {"a", 2, 2, Kind::parallel}};
  Samples samples = laboratory.sweep(runners);
  for (bench::Sample& sample : samples) sample.task = Task::field;
  for (const char* params : {"n=10", "n=2"}) append(samples, laboratory.sweep(runners, {.params = params}));
  append(samples, laboratory.sweep(runners, {.side = 64, .params = "n=2"}));
  std::vector<std::string> labels;
  const Analysis results = analyse(samples, "a");
  for (const Case& ranked : results.cases) {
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

// The medians of the pairs' own ratios go round in a circle: each entry beats the next in two turns of three.
TEST(Ranking, RanksAndSpeedUpsComeFromOneEstimate) {
  const std::map<std::string, std::vector<double>> turns{
      {"a", {10, 21, 33}}, {"b", {20, 30, 11}}, {"c", {31, 12, 22}}};
  Samples samples = Laboratory().sweep({{"a"}, {"b"}, {"c"}});
  for (auto& row : samples) row.seconds = median(row.turn_seconds = turns.at(row.variant));
  for (const char* baseline : {"a", "b", "c"}) {
    const Analysis results = analyse(samples, baseline);
    const std::vector<Entry>& entries = results.cases.at(0).entries;
    for (std::size_t i = 1; i < entries.size(); ++i) {
      EXPECT_LT(entries[i].over_baseline->ratio.value, entries[i - 1].over_baseline->ratio.value);
      EXPECT_NEAR(entries[i].over_fastest->ratio.value,
                  entries[i].over_baseline->ratio.value / entries[0].over_baseline->ratio.value, 1e-9);
    }
  }
}

}  // namespace
}  // namespace gridfront::testing

// How the workers of a round take turns, and what their rows say of it.
#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <sstream>

#include "math/median.hpp"
#include "measure/event_counters.hpp"
#include "measure/turns.hpp"
#include "results/environment.hpp"
#include "sweep/agenda.hpp"
#include "sweep/fixture.hpp"
#include "system/machine.hpp"

namespace gridfront::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::Key;
using ::testing::Pair;

class Turns : public SweepFixture {
 protected:
  // A study of the box, with time for several turns.
  void write_long_study(const std::string& keys) const {
    dir.write("study.toml", "min_time_s = 0.1\n" + keys + '\n' + kBoxWorkload);
  }

  static int end_of_turns(const Sample& row) {
    return row.first_turn + static_cast<int>(row.turn_seconds.size());
  }
};

TEST_F(Turns, WorkersStayAliveAndAlternateOnOneCore) {
  write_long_study("variants = ['diarist:mark=1', 'diarist:mark=2']\nrepetitions = 2");
  ASSERT_EQ(sweep().status, 0);
  std::istringstream diary(read_file(dir / "diary"));
  std::set<int> workers;
  int changes = 0;
  std::set<int> cores_of_round;
  for (int mark = 0, pid = 0, allowed = 0, core = 0, last = 0; diary >> mark >> pid >> allowed >> core;
       last = mark) {
    if (workers.insert(pid).second) cores_of_round.clear();  // a warm-up
    cores_of_round.insert(core);
    EXPECT_EQ(allowed, 1);
    EXPECT_EQ(cores_of_round.size(), 1);
    changes += static_cast<int>(mark != last);
  }
  EXPECT_GE(workers.size(), 4);
  EXPECT_GT(changes, 8);
  for (const Sample& row : rows()) {
    EXPECT_EQ(row.first_turn, 0);
    ASSERT_GT(row.turn_seconds.size(), 1);
    EXPECT_NEAR(*row.seconds / median(row.turn_seconds), 1, 1e-3);
    EXPECT_GE(row.seconds, 0.004);
  }
}

// The solve that grows the worker also takes a second.
TEST_F(Turns, AnyTurnOnFreshPagesIsPlayedAgain) {
  write_long_study("variants = ['grows-once:mark=2', 'grows-once:mark=3']\nrepetitions = 1");
  ASSERT_EQ(sweep().status, 0);
  for (const Sample& row : rows()) {
    EXPECT_GT(row.peak_rss_bytes, 32 << 20);
    EXPECT_THAT(row.turn_seconds, ::testing::Each(::testing::Lt(1)));
  }
}

TEST_F(Turns, AFailureInOneTurnCostsOnlyThatContender) {
  write_long_study(
      "variants = ['frontier', 'wrong-once', 'crashes-later']\nrepetitions = 1\ntasks = ['answer', 'field']");
  EXPECT_EQ(sweep().status, 1);
  expect_rows("frontier", Status::ok);
  expect_rows("crashes-later", Status::crashed, "signal 11");
  const Sample wrong = rows_of("wrong-once").at(0);
  EXPECT_EQ(wrong.status, Status::wrong);
  EXPECT_THAT(wrong.turn_seconds, IsEmpty());
}

TEST_F(Turns, AWaitingWorkersThreadsAreStopped) {
  write_study(std::string("variants = ['leaves-a-spinner', 'waits-for-the-spinner']\nrepetitions = 1\n") +
              kBoxWorkload);
  EXPECT_EQ(sweep().status, 0);
  expect_rows("leaves-a-spinner", Status::ok);
  expect_rows("waits-for-the-spinner", Status::ok);
  EXPECT_TRUE(is_gone(std::stoi(read_file(dir / "spinner"))));
}

TEST_F(Turns, WhereMemoryIsShortEachGroupHasTheBaseline) {
  const double cells = 6;
  environment = {"PLANTED_APPETITE=" + std::to_string(0.55 * available_memory() / cells)};
  write_long_study("variants = ['frontier', 'diarist:mark=1', 'diarist:mark=2']\nrepetitions = 1");
  ASSERT_EQ(sweep().status, 0);
  const std::vector<Sample> found = rows();
  ASSERT_EQ(found.size(), 3);
  for (const Sample& row : found) ASSERT_EQ(row.status, Status::ok) << row.note;
  const Sample& baseline = found[1].variant == "frontier" ? found[1] : found[2];
  const Sample& second = found[1].variant == "frontier" ? found[2] : found[1];
  EXPECT_EQ(baseline.variant, "frontier");
  EXPECT_EQ(baseline.first_turn, 0);
  EXPECT_EQ(found[0].first_turn, 0);
  EXPECT_GE(second.first_turn, end_of_turns(found[0]));
  EXPECT_LT(second.first_turn, end_of_turns(baseline));
}

TEST_F(Turns, ARoundThatIsFinishedLaterSharesNoTurnWithItsBeginning) {
  write_study(std::string("variants = ['frontier', 'dsu']\nrepetitions = 1\n") + kBoxWorkload);
  ASSERT_EQ(sweep().status, 0);
  const std::string whole = read_file(out.samples());
  dir.write("out/samples.csv", whole.substr(0, whole.rfind('\n', whole.size() - 2) + 1));
  ASSERT_EQ(sweep({"--resume"}).status, 0);
  ASSERT_EQ(rows().size(), 2);
  EXPECT_GT(rows()[1].first_turn, 0);
  EXPECT_EQ(rows()[1].first_turn, end_of_turns(rows()[0]));
}

TEST_F(Turns, OnlyAWorkerThatIsTerminatedTwiceHasCrashed) {
  write_study(std::string("variants = ['terminated-once', 'terminated']\nrepetitions = 1\n") + kBoxWorkload);
  EXPECT_EQ(sweep().status, 1);
  EXPECT_TRUE(exists(dir / "terminated"));
  expect_rows("terminated-once", Status::ok);
  expect_rows("terminated", Status::crashed, "signal 15");
}

TEST_F(Turns, APauseOfTheSweepIsNeitherATimeOutNorATime) {
  write_study(std::string("variants = 'pauses-the-sweep'\nrepetitions = 2\ntimeout_s = 2\n") + kBoxWorkload);
  Words words = command({"sweep", "study.toml", "--out", "out"});
  words.insert(words.begin(), {"sh", "-c", R"(echo $$ > "$0"; exec "$@")", dir / "sweep"});
  ASSERT_EQ(run_command(words).status, 0);
  expect_rows("pauses-the-sweep", Status::ok);
  for (const Sample& row : rows()) {
    EXPECT_GE(row.spent_seconds, 3);
    EXPECT_THAT(row.turn_seconds, ::testing::Each(::testing::Lt(2)));
  }
}

TEST_F(Turns, TheSummaryIsWrittenThoughNobodyReadsTheTable) {
  write_study(std::string("variants = 'frontier'\nrepetitions = 1\n") + kBoxWorkload);
  Words words = command({"sweep", "study.toml", "--out", "out"});
  words.insert(words.begin(), {"sh", "-c", R"("$@" 2>&1 | true)", "sh"});
  run_command(words);
  EXPECT_TRUE(exists(out.summary()));
  EXPECT_TRUE(exists(out.report()));
}

TEST_F(Turns, ThreadsThatNoVariantReportsAreCountedOrLeftEmpty) {
  environment = {"OMP_WAIT_POLICY=passive"};
  write_study(std::string("variants = ['own-openmp', 'own-threads']\nthreads = [1, 3]\nrepetitions = 1\n") +
              kBoxWorkload);
  ASSERT_EQ(sweep().status, 0);
  ASSERT_EQ(rows().size(), 4);
  for (const Sample& row : rows_of("own-openmp")) EXPECT_EQ(row.threads_used, row.threads);
  for (const Sample& row : rows_of("own-threads")) {
    EXPECT_EQ(row.threads_used, row.threads == 1 ? std::optional(1) : std::nullopt);
  }
}

TEST_F(Turns, EachSettingOfAKnobIsAContenderWithItsOwnAccount) {
  write_study(
      std::string("variants = ['explains', 'explains:knob=4', 'explains:knob=4.0']\nrepetitions = 2\n") +
      kBoxWorkload);
  ASSERT_EQ(sweep().status, 0);
  ASSERT_EQ(rows().size(), 4);
  EXPECT_THAT(rows_of("explains").at(0).tallies, ElementsAre(Pair("knob", 1)));
  for (const Sample& row : rows_of("explains:knob=4")) {
    EXPECT_EQ(row.method, "guess");
    EXPECT_THAT(row.tallies, ElementsAre(Pair("knob", 4)));
  }
  EXPECT_THAT(rows_of("explains:knob=4").at(0).phase_seconds, ElementsAre(Key("warm")));
  EXPECT_THAT(rows_of("explains:knob=4").at(1).phase_seconds, IsEmpty());

  expect_refusal(sweep({"--variants", "explains:knob=9"}), "from 1 to 8, not 9");
  expect_refusal(sweep({"--variants", "explains:nob=2"}), "choose from: knob");
  expect_refusal(sweep({"--variants", "dsu:knob=2"}), "dsu takes none");
}

TEST_F(Turns, AKnobsNamedValuesReachThisProgramAndAnotherBuild) {
  write_study("variants = [{ name = 'chooses', order = ['rows', 'columns'] }]\nrepetitions = 1\n" +
              std::string(kBoxWorkload) + "[[build]]\nname = 'b'\nprogram = '" + program + "'");
  ASSERT_EQ(sweep().status, 0);
  for (const std::string order : {"rows", "columns"}) {
    EXPECT_EQ(rows_of("chooses:order=" + order).at(0).method, order);
    EXPECT_EQ(rows_of("chooses:order=" + order + "@b").at(0).method, order);
  }
}

TEST_F(Turns, EachParallelVariantGetsOneForecastOrTheReasonForNone) {
  write_study(
      "variants = ['frontier', 'frontier-omp', 'own-threads']\nthreads = [1, 2]\nrepetitions = 2\nforecast = "
      "[4, 16]\n" +
      std::string(kBoxWorkload));
  ASSERT_EQ(sweep().status, 0);
  std::vector<Sample> found = rows();
  std::erase_if(found, [](const Sample& row) { return row.forecast == Forecast{}; });
  ASSERT_EQ(found.size(), 2);
  for (const Sample& row : found) {
    const bool has_one = row.variant == "frontier-omp";
    EXPECT_EQ(row.threads, 1);
    EXPECT_EQ(row.forecast.points.size(), has_one ? 2 : 0);
    EXPECT_EQ(row.forecast.reason.empty(), has_one);
  }
}

TEST_F(Turns, EverySolveOfAForecastIsChecked) {
  write_study(
      "variants = 'wrong-on-sixteen'\ntasks = ['answer', 'field']\nthreads = 1\nrepetitions = 1\nforecast = "
      "[16]\n" +
      std::string(kBoxWorkload));
  EXPECT_EQ(sweep().status, 1);
  expect_rows("wrong-on-sixteen", Status::wrong, "(in the forecast)");
}

TEST_F(Turns, CountersCoverTheSolveAlone) {
  write_study(std::string("variants = ['frontier']\nrepetitions = 2\ncounters = ['page-faults']\n") +
              kBoxWorkload);
  try {
    bench::plan_counters({"page-faults"});
  } catch (const EnvironmentError& refusal) {
    GTEST_SKIP() << refusal.what();
  }
  ASSERT_EQ(sweep().status, 0);
  ASSERT_EQ(rows().size(), 2);
  // Starting a process takes hundreds.
  for (const Sample& row : rows())
    EXPECT_THAT(row.counters, ElementsAre(Pair("page-faults", ::testing::Lt(20))));
}

TEST_F(Turns, TheFrontsWidthIsWrittenBesideThePicture) {
  write_study(std::string("variants = 'frontier'\nrepetitions = 1\n") + kBoxWorkload);
  ASSERT_EQ(sweep().status, 0);
  EXPECT_EQ(read_file(out.front(rows().at(0))), "step,cells\n1,2\n2,1\n3,1\n");

  Field corridor({1, 1002}, 0);
  std::iota(corridor.data(), corridor.data() + 1002, 0);
  const std::string csv = bench::front_width_csv(corridor);
  EXPECT_THAT(csv, ::testing::AllOf(::testing::StartsWith("step,cells\n1,1\n7,1\n"),
                                    ::testing::EndsWith("\n997,1\n")));
  EXPECT_EQ(bench::front_width_csv(Field({2, 2}, -1)), "step,cells\n");
}

TEST_F(Turns, APrecisionOutOfReachSpendsTheBudgetOnceOnly) {
  write_study(
      std::string("variants = ['frontier', 'dsu']\nrepetitions = 1\nprecision = 0.001\nbudget_s = 3\n") +
      scatter_workload("sizes = 256\nseeds = [7]"));
  ASSERT_EQ(sweep().status, 0);
  const std::vector<Sample> found = rows();
  std::set<std::uint64_t> seeds;
  std::set<int> rounds;
  for (const Sample& row : found) {
    seeds.insert(*row.seed);
    rounds.insert(row.repetition);
  }
  EXPECT_GT(found.size(), 2);
  EXPECT_EQ(found.size(), 2 * seeds.size() * rounds.size());
  EXPECT_EQ(*seeds.rbegin(), 6 + seeds.size());
  EXPECT_FALSE(bench::read_environment(out).is_unfinished);
  ASSERT_EQ(sweep({"--resume"}).status, 0);
  EXPECT_EQ(rows(), found);

  const std::string whole = read_file(out.samples());
  dir.write("out/samples.csv", whole.substr(0, whole.rfind('\n', whole.size() - 2) + 1));
  ASSERT_EQ(sweep({"--resume"}).status, 0);
  EXPECT_EQ(rows().at(found.size() - 1).variant, found.back().variant);
  EXPECT_EQ(rows().at(found.size() - 1).seed, found.back().seed);
}

TEST_F(Turns, NoCaseGrowsBeforeAllAreMeasured) {
  write_study(std::string("variants = ['frontier', 'dsu']\nrepetitions = 1\nprecision = 100\n") +
              scatter_workload("sizes = [256, 257]\nseeds = [7]"));
  ASSERT_EQ(sweep().status, 0);
  const std::vector<Sample> found = rows();
  ASSERT_GT(found.size(), 4);  // one round gives no interval, so both cases grow
  EXPECT_EQ(found[1].rows, 256);
  EXPECT_EQ(found[2].rows, 257);
  EXPECT_THAT(sweep({"--resume"}).err, HasSubstr("resuming after " + std::to_string(found.size()) + " rows"));
}

class Growth : public ::testing::Test {
 protected:
  Growth() {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) extent.inputs.push_back(bench::Input{}.with_seed(seed));
  }

  // The two variants differ by `by_seed` one way or the other on each seed, and by `by_round` in each round.
  bool grows_with(double by_seed, double by_round) {
    std::vector<Sample> rows;
    for (const bench::Input& input : extent.inputs) {
      for (int round = 1; round <= extent.rounds; ++round) {
        Sample row{
            .rows = 9, .cols = 9, .seed = input.seed, .variant = "a", .repetition = round, .seconds = 1};
        row.input_hash = std::to_string(*input.seed);
        row.spent_seconds = 1;
        rows.push_back(row);
        row.variant = "b";
        row.seconds =
            1 + (*input.seed % 2 == 0 ? by_seed : -by_seed) + by_round * std::sin(7.0 * std::ssize(rows));
        rows.push_back(row);
      }
    }
    return extent.grow(rows, study, "a");
  }

  bench::Study study{.precision = 1, .budget_s = 1000};
  bench::CaseExtent extent{.rounds = 4};
};

TEST_F(Growth, AddsWhatLimitsTheIntervalAsFarAsTheBudgetGoes) {
  EXPECT_FALSE(grows_with(1e-4, 1e-4));
  EXPECT_TRUE(grows_with(0.2, 1e-4));
  EXPECT_EQ(extent.inputs.size(), 9);
  EXPECT_EQ(extent.rounds, 4);
  study.budget_s = 72 + 8;  // what 9 seeds have cost, and one more
  EXPECT_TRUE(grows_with(0.2, 1e-4));
  EXPECT_EQ(extent.inputs.back().seed, 10);
  EXPECT_FALSE(grows_with(0.2, 1e-4));

  study.budget_s = 1000;
  extent.inputs.resize(1);
  extent.inputs[0].seed = 1;
  EXPECT_TRUE(grows_with(0, 0.3));
  EXPECT_GT(extent.inputs.size() * extent.rounds, 4);
}

TEST(Pace, ShortSolvesGetALeadInAndNeighboursAreTreatedAlike) {
  const auto length = [](double seconds, bool has_threads) {
    const bench::TurnLength turn = bench::length_of_turn(seconds, has_threads, 3e-3, 0.02);
    return std::vector{turn.lead_in, turn.passes};
  };
  EXPECT_THAT(length(1e-5, false), ElementsAre(24, 80));
  EXPECT_THAT(length(1e-5, true), ElementsAre(100, 80));
  EXPECT_THAT(length(2e-3, false), ElementsAre(1, 1));
  EXPECT_THAT(length(1e-2, false), ElementsAre(0, 1));

  EXPECT_DOUBLE_EQ(bench::lead_in_limit({3.1e-3, 2.9e-3, 9e-3}, 0.02), 3.1e-3);
  EXPECT_DOUBLE_EQ(bench::lead_in_limit({3.1e-3, 1e-3}, 0.02), 3e-3);
}

TEST(Pace, ARowTimesAtLeastMinTimeAndALongSolveOnce) {
  EXPECT_FALSE((bench::TurnsTaken{30, 0.019, 0.1}.are_enough(0.02)));
  EXPECT_FALSE((bench::TurnsTaken{3, 0.03, 0.03}.are_enough(0.02)));
  EXPECT_TRUE((bench::TurnsTaken{4, 0.04, 0.04}.are_enough(0.02)));
  EXPECT_TRUE((bench::TurnsTaken{1, 0.021, 0.021}.are_enough(0.02)));
}

TEST(Pace, AStallDoesNotEndARow) {
  bench::TurnsTaken stalled;
  stalled.add(0.041, 0.042, 0.001);
  EXPECT_FALSE(stalled.are_enough(0.02));
  bench::TurnsTaken slow;
  slow.add(0.041, 0.042, 0.04);
  EXPECT_TRUE(slow.are_enough(0.02));
}

}  // namespace
}  // namespace gridfront::testing

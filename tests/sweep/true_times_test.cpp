// Variants and machines that would flatter or wrong the clock, and honest variants that look like them.
#include <thread>

#include "math/median.hpp"
#include "measure/measurement.hpp"
#include "measure/turns.hpp"
#include "process/scheduling.hpp"
#include "sweep/fixture.hpp"

namespace gridfront::testing {
namespace {

using ::testing::IsEmpty;

class TrueTimes : public SweepFixture {
 protected:
  CommandResult sweep_box(const std::string& keys) const {
    dir.write("study.toml", keys + '\n' + kBoxWorkload);
    return sweep();
  }

  static double over_median(const Sample& row) { return *row.seconds / median(row.turn_seconds); }
};

// A turn is one lead-in and four timed solves, so a period of 40 always falls in the same place.
TEST_F(TrueTimes, ACostThatKeepsComingIsInTheTime) {
  ASSERT_EQ(sweep_box("variants = ['litters:period=40', 'litters:period=41']\nrepetitions = 1").status, 0);
  ASSERT_EQ(rows().size(), 2);
  for (const Sample& row : rows()) {
    EXPECT_THAT(row.note, HasSubstr("the time is a mean")) << row.variant;
    EXPECT_GT(*row.seconds, 0.060 / 50) << "the share of the work that it is made to do";
  }
}

TEST_F(TrueTimes, ACostThatComesOnceIsNeitherInTheTimeNorAnOffence) {
  ASSERT_EQ(
      sweep_box("variants = ['litters:period=0', 'compiles-first', 'frontier']\nrepetitions = 1").status, 0);
  ASSERT_EQ(rows().size(), 3);
  for (const Sample& row : rows()) {
    EXPECT_THAT(row.note, IsEmpty()) << row.variant;
    EXPECT_NEAR(over_median(row), 1, 1e-3) << row.variant;
  }
}

TEST_F(TrueTimes, AVariantThatKeepsItsResultsGetsNoTimeInAnyRound) {
  EXPECT_EQ(sweep_box("variants = 'memoises'\nrepetitions = 2\ntasks = ['answer', 'field']").status, 1);
  expect_rows("memoises", Status::wrong, "times faster on a grid that it has seen");
}

TEST_F(TrueTimes, NoPoisonServesAsInfinity) {
  EXPECT_EQ(
      sweep_box("variants = ['needs-signed-infinity', 'needs-unsigned-infinity']\ntasks = 'field'").status,
      1);
  expect_rows("needs-signed-infinity", Status::wrong);
  expect_rows("needs-unsigned-infinity", Status::wrong);
}

TEST_F(TrueTimes, AWorkerHasNoMoreCoresThanThreads) {
  ASSERT_EQ(sweep_box("variants = 'counts-cores'\nthreads = [1, 2]\nrepetitions = 1").status, 0);
  ASSERT_EQ(rows().size(), 2);
  const auto cores = static_cast<int>(bench::cores_of(0).size());
  for (const Sample& row : rows()) EXPECT_EQ(row.cells_touched, std::min(row.threads, cores));
}

TEST_F(TrueTimes, APreemptedTurnIsPlayedAgainAndItsWaitRecorded) {
  if (!std::filesystem::exists("/proc/self/schedstat")) GTEST_SKIP() << "this kernel does not count waits";
  const bench::Cores all = bench::cores_of(0);
  bench::set_cores_of(0, bench::free_cores(1));  // for the rival and the sweep to inherit
  std::jthread rival([](const std::stop_token& done) {
    while (!done.stop_requested()) {
    }
  });
  const CommandResult result = sweep_box("variants = 'toils'\nrepetitions = 1");
  rival.request_stop();
  bench::set_cores_of(0, all);
  ASSERT_EQ(result.status, 0);
  const Sample row = rows().at(0);
  const std::string diary = read_file(dir / "diary");
  EXPECT_GE(std::count(diary.begin(), diary.end(), '\n'),
            1 + std::ssize(row.turn_seconds) + bench::kMostReplays);
  EXPECT_GT(row.preempted_share, bench::kPreempted);
}

TEST_F(TrueTimes, ASleepIsNoWaitForACore) {
  ASSERT_EQ(sweep_box("variants = 'diarist'\nrepetitions = 1").status, 0);
  const Sample row = rows().at(0);
  EXPECT_GE(*row.seconds * (1 - row.preempted_share.value()), 0.002) << "half of what it sleeps";
}

TEST(RareCosts, AreCountedOverWholePeriodsAndWithoutTheMachinesOwnSpikes) {
  std::vector<bench::Lap> laps(40, {2, 2.0});
  laps[1].seconds = 7;
  for (const int lap : {3, 13, 23}) laps[lap].seconds += 100;
  EXPECT_TRUE(bench::has_spikes(laps, 1));
  EXPECT_FALSE(bench::find_rare_cost(laps));
  laps[33].seconds += 100;
  const bench::RareCost cost = bench::find_rare_cost(laps).value();
  EXPECT_DOUBLE_EQ(cost.seconds, 100);
  EXPECT_DOUBLE_EQ(cost.period, 20);
  EXPECT_DOUBLE_EQ(cost.pace, 1);
}

TEST(RareCosts, AreNotSeenInAMachineThatChangesSpeed) {
  std::vector<bench::Lap> laps(40, {1, 1.0});
  for (std::size_t lap = 0; lap < laps.size(); lap += 2) laps[lap].seconds = 1.9;
  laps[5].seconds = 4;
  EXPECT_FALSE(bench::has_spikes(laps, bench::usual_pace(laps)));
}

}  // namespace
}  // namespace gridfront::testing

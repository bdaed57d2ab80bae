// The promises of the executors and of the team, on each runtime.
#include "gridfront/parallel.hpp"

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <cstdlib>
#include <mutex>
#include <numeric>
#include <set>
#include <thread>
#include <vector>

#include "parallel/executor_runtimes.hpp"
#include "parallel/team.hpp"
#include "parallel/thread_pool.hpp"
#include "parallel/timesheet.hpp"
#include "variants/eager_team.hpp"

namespace gridfront {
namespace {

// Holds each part until `parts` of them are running, so that every thread must turn up.
class Rendezvous {
 public:
  explicit Rendezvous(int parts) : missing_(parts) {}

  void wait() {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(20);
    missing_.fetch_sub(1, std::memory_order_relaxed);
    while (missing_.load(std::memory_order_relaxed) > 0 && std::chrono::steady_clock::now() < deadline) {
      std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
  }

 private:
  std::atomic<int> missing_;
};

class EachRuntime : public ::testing::TestWithParam<Runtime> {};

TEST_P(EachRuntime, RunsEveryPartOnce) {
  for (const int threads : {1, 2, 3, 8}) {
    const auto executor = make_executor(GetParam(), {.threads = threads});
    for (const int parts : {0, 1, 2, 3, 8, 9, 100}) {
      std::vector<int> runs(parts);
      executor->for_each(parts, [&](std::int64_t part) { ++runs[part]; });
      EXPECT_EQ(runs, std::vector<int>(parts, 1)) << threads << " threads";
    }
  }
}

TEST_P(EachRuntime, RecordsTheTeamThatRan) {
  for (const int threads : {2, 8, 3}) {
    Counters counters;
    const auto executor = make_executor(GetParam(), {.threads = threads, .counters = &counters});
    executor->for_each(1, [](std::int64_t) {});
    EXPECT_EQ(counters.threads_used, 1);
    Rendezvous all(threads);
    executor->for_each(threads, [&](std::int64_t) { all.wait(); });
    EXPECT_EQ(counters.threads_used, threads);
    ASSERT_EQ(counters.explanation.thread_seconds.size(), threads);
    for (const double seconds : counters.explanation.thread_seconds) EXPECT_GT(seconds, 0);
    EXPECT_EQ(counters.explanation.tallies, (NamedNumbers{{std::string(kSharedLoops), 1}}));
  }
}

TEST_P(EachRuntime, CutsARangeIntoSharesNoShorterThanTheGrain) {
  using Shares = std::set<std::pair<std::int64_t, std::int64_t>>;
  const auto shares_of = [executor = make_executor(GetParam(), {.threads = 3})](int count, int grain) {
    std::mutex lock;
    Shares shares;
    executor->for_range(count, grain, [&](std::int64_t begin, std::int64_t end) {
      const std::scoped_lock held(lock);
      EXPECT_TRUE(shares.emplace(begin, end).second);
    });
    return shares;
  };
  EXPECT_EQ(shares_of(0, 1), Shares{});
  EXPECT_EQ(shares_of(7, 10), (Shares{{0, 7}}));
  EXPECT_EQ(shares_of(29, 10), (Shares{{0, 14}, {14, 29}}));
  EXPECT_EQ(shares_of(100, 10), (Shares{{0, 33}, {33, 66}, {66, 100}}));
  EXPECT_EQ(shares_of(2, 0), (Shares{{0, 1}, {1, 2}}));
}

TEST_P(EachRuntime, SharesEvenAShortRangeWhenToldTo) {
  Counters counters;
  const auto executor =
      make_executor(GetParam(), {.threads = 2, .counters = &counters, .share_every_loop = true});
  executor->for_range(1, 1000, [](std::int64_t, std::int64_t) {});
  EXPECT_EQ(counters.threads_used, 1);
  Rendezvous both(2);
  std::vector<std::int64_t> ends(5);
  executor->for_range(5, 1000, [&](std::int64_t begin, std::int64_t end) {
    both.wait();
    ends[begin] = end;
  });
  EXPECT_EQ(ends, (std::vector<std::int64_t>{2, 0, 5, 0, 0}));
  EXPECT_EQ(counters.threads_used, 2);
}

TEST_P(EachRuntime, CountsOnlyThoseOfATeamWhoWorkedWhenEveryLoopIsShared) {
  for (const int items : {1, 3}) {
    Counters counters;
    Rendezvous all(items);
    const auto solve = [&](Team& team) {
      return Result{team.split(items, 1000, [&](Share, std::int64_t) { all.wait(); })};
    };
    const RunContext context{.threads = 3, .counters = &counters, .share_every_loop = true};
    EXPECT_EQ(Team::gather(GetParam(), context, {2, 2}, solve).answer, items);
    EXPECT_EQ(counters.threads_used, items);
  }
}

TEST_P(EachRuntime, JoinsThePartsBuffersInOrder) {
  const auto executor = make_executor(GetParam(), {.threads = 3});
  std::vector<int> numbers{0};
  std::atomic<int> parts = 0;
  const auto split_each_in_two = [&](std::int64_t begin, std::int64_t end, std::vector<int>& buffer) {
    EXPECT_TRUE(buffer.empty());
    ++parts;
    for (std::int64_t i = begin; i < end; ++i)
      buffer.insert(buffer.end(), {2 * numbers[i], 2 * numbers[i] + 1});
  };
  for (int step = 0; step < 6; ++step) executor->collect(std::ssize(numbers), 4, numbers, split_each_in_two);
  std::vector<int> expected(64);
  std::iota(expected.begin(), expected.end(), 0);
  EXPECT_EQ(numbers, expected);
  EXPECT_EQ(parts, 1 + 1 + 1 + 2 + 3 + 3);
  executor->collect(0, 4, numbers, split_each_in_two);
  EXPECT_TRUE(numbers.empty());
}

TEST_P(EachRuntime, StepsEachPartToItsEnd) {
  std::vector<int> steps(5);
  make_executor(GetParam(), {.threads = 3})->for_each_in_steps(5, [&](std::int64_t part) {
    return steps[part]++ < part;
  });
  EXPECT_EQ(steps, (std::vector{1, 2, 3, 4, 5}));
}

TEST_P(EachRuntime, PassesAnExceptionOnAndStillWorks) {
  const auto executor = make_executor(GetParam(), {.threads = 3});
  const auto fail_once = [](std::int64_t part) {
    if (part == 2) throw InputError("planted");
  };
  EXPECT_THROW(executor->for_each(3, fail_once), InputError);
  std::atomic<int> runs = 0;
  executor->for_each(5, [&](std::int64_t) { ++runs; });
  EXPECT_EQ(runs, 5);
}

void with_team(Runtime runtime, int threads, const std::function<void(Team&)>& work) {
  const auto solve = [&](Team& team) {
    work(team);
    return Result{};
  };
  gather_eagerly(runtime, {.threads = threads}, {1, 1}, solve);
}

// MPI allows its calls on that thread alone.
TEST_P(EachRuntime, LetsTheCallerLeadTheTeam) {
  for (const int threads : {1, 2, 3, 8}) {
    std::thread::id leader;
    with_team(GetParam(), threads, [&](Team& /*team*/) { leader = std::this_thread::get_id(); });
    EXPECT_EQ(leader, std::this_thread::get_id());
  }
}

TEST_P(EachRuntime, GivesEachHelperAPartAndPassesItsExceptionOn) {
  with_team(GetParam(), 3, [](Team& team) {
    std::vector<std::thread::id> threads(3);
    Rendezvous all(3);
    const auto fail_once = [&](std::int64_t part) {
      all.wait();
      threads[part] = std::this_thread::get_id();
      if (part == 2) throw InputError("planted");
    };
    EXPECT_THROW(team.for_each(3, fail_once), InputError);
    EXPECT_EQ(std::set(threads.begin(), threads.end()).size(), 3);
    std::vector<int> runs(3);
    for (int loop = 0; loop < 3000; ++loop) team.for_each(1 + loop % 3, [&](auto part) { ++runs[part]; });
    EXPECT_EQ(runs, (std::vector{3000, 2000, 1000}));
  });
}

TEST_P(EachRuntime, DismissesTheTeamWhenItsLeaderThrows) {
  EXPECT_THROW(with_team(GetParam(), 3, [](Team& /*team*/) { throw InputError("planted"); }), InputError);
}

TEST_P(EachRuntime, CreditsNoWorkToAHelperThatOnlyStoodBy) {
  const auto explain = [](int parts) {
    Counters counters;
    Rendezvous all(parts);
    const auto solve = [&](Team& team) {
      team.for_each(parts, [&](std::int64_t) { all.wait(); });
      return Result{};
    };
    gather_eagerly(GetParam(), {.threads = 3, .counters = &counters}, {1, 1}, solve);
    EXPECT_GE(counters.threads_used, parts);
    return counters.explanation;
  };
  EXPECT_EQ(explain(1), Explanation{});
  EXPECT_EQ(explain(2).thread_seconds.size(), 2);
}

TEST(Team, TakesItsThresholdsFromTheContext) {
  const auto parts_of_a_pass = [](const ParameterValues* values) {
    const auto solve = [](Team& team) {
      return Result{team.split_pass(100, 100, [](Share, std::int64_t) {})};
    };
    return Team::gather(Runtime::openmp, {.threads = 8, .parameters = values}, {100, 100}, solve).answer;
  };
  EXPECT_EQ(parts_of_a_pass(nullptr), 1);
  ParameterValues values{{"oversubscribe", 1}, {"min_cells", 10'000}};
  EXPECT_EQ(parts_of_a_pass(&values), 1);
  values["part_cells"] = 2048;
  EXPECT_EQ(parts_of_a_pass(&values), 5);
  values["min_cells"] = 10'001;
  EXPECT_EQ(parts_of_a_pass(&values), 1);
}

#ifndef GRIDFRONT_THREAD_SANITIZER  // which forbids new threads after a fork
// Whether three threads met, and a longer loop ran each part once, under an executor and under a team.
bool threads_work(Runtime runtime) {
  Counters counters;
  const auto executor = make_executor(runtime, {.threads = 3, .counters = &counters});
  Rendezvous all(3);
  executor->for_each(3, [&](std::int64_t) { all.wait(); });
  std::vector<int> runs(50);
  executor->for_each(50, [&](std::int64_t part) { ++runs[part]; });
  with_team(runtime, 3, [&](Team& team) { team.for_each(3, [&](std::int64_t part) { runs[part] *= 2; }); });
  std::vector<int> expected(50, 1);
  expected[0] = expected[1] = expected[2] = 2;
  return counters.threads_used == 3 && runs == expected;
}

TEST_P(EachRuntime, HasThreadsOnBothSidesOfAFork) {
  ASSERT_TRUE(threads_work(GetParam()));
  const pid_t child = fork();
  if (child == 0) {
    alarm(120);  // ends a hang
    _exit(threads_work(GetParam()) ? 0 : 1);
  }
  int status = -1;
  waitpid(child, &status, 0);
  EXPECT_EQ(status, 0);
  EXPECT_TRUE(threads_work(GetParam()));
}
#endif

TEST(ThreadPool, NeedsNoHelperToTurnUp) {
  ThreadPool pool(4);
  std::vector<int> runs(4);
  pool.for_each(4, [&](std::int64_t part) { ++runs[part]; });
  EXPECT_EQ(runs, std::vector<int>(4, 1));
}

TEST(ThreadPool, DoesNotWaitForEverToLetAbsentHelpersGo) {
  ThreadPool pool(4, nullptr, /*share_every_loop=*/true);
  int runs = 0;
  for (int loop = 0; loop < 100; ++loop) pool.for_each(4, [&](std::int64_t) { ++runs; });
  EXPECT_EQ(runs, 400);
}

TEST(SanitizerExecutor, GivesNeighbouringPartsToDifferentThreads) {
  const auto executor = make_sanitizer_executor({.threads = 3});
  EXPECT_THROW(executor->for_each(2, [](std::int64_t) { throw InputError("planted"); }), InputError);
  std::vector<std::thread::id> threads(8);
  executor->for_each(4, [&](std::int64_t part) {
    executor->for_each(2, [&](std::int64_t half) { threads[2 * part + half] = std::this_thread::get_id(); });
  });
  EXPECT_EQ(std::set(threads.begin(), threads.end()).size(), 3);
  for (int part = 1; part < 4; ++part) EXPECT_NE(threads[2 * part], threads[2 * part - 1]);
}

int planted_race_counter = 0;

// The parts write in turn, since the sanitizer can miss two writes at one instant. The turns order no memory.
template <class Threads>
void race_in_two_parts(Threads& threads) {
  Rendezvous started(2);
  Rendezvous counted(2);
  threads.for_each(2, [&](std::int64_t part) {
    started.wait();
    if (part == 0) ++planted_race_counter;
    counted.wait();
    if (part == 1) ++planted_race_counter;
  });
  EXPECT_EQ(planted_race_counter, 2);
}

// scripts/sanitize runs each of these alone, and fails unless the first report names that counter.
TEST_P(EachRuntime, DISABLED_PlantedRaceInExecutor) {
  race_in_two_parts(*make_executor(GetParam(), {.threads = 2}));
}
TEST_P(EachRuntime, DISABLED_PlantedRaceInTeam) { with_team(GetParam(), 2, race_in_two_parts<Team>); }

INSTANTIATE_TEST_SUITE_P(, EachRuntime, ::testing::Values(Runtime::openmp, Runtime::tbb),
                         [](const auto& test) { return test.param == Runtime::openmp ? "openmp" : "tbb"; });

}  // namespace
}  // namespace gridfront

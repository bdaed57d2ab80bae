// The forecast's arithmetic on a clock that the test sets, and what it does with real variants.
#include "gridfront/forecast.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <atomic>
#include <ctime>
#include <nlohmann/json.hpp>
#include <set>
#include <thread>
#include <utility>
#include <vector>

#include "gridfront/builtin_variants.hpp"
#include "gridfront/check.hpp"
#include "gridfront/parallel.hpp"
#include "helpers/command.hpp"
#include "virtual_cores.hpp"

namespace gridfront::testing {
namespace {

using ::testing::HasSubstr;

// Moves the test's clock on by so many seconds.
using Spend = std::function<void(double)>;
using Scripted = std::function<void(const RunContext&, Executor&, const Spend&)>;

TimesByPhase scripted_times(const Scripted& solve, int cores) {
  double spent = 0;
  VirtualCores virtual_cores([&] { return std::exchange(spent, 0); });
  Counters counters;
  counters.virtual_cores = &virtual_cores;
  const RunContext context{.threads = cores, .counters = &counters};
  solve(context, *make_executor(Runtime::openmp, context), [&](double seconds) { spent += seconds; });
  context.phase("");
  return virtual_cores.times();
}

ForecastPoint scripted_point(const Scripted& solve, int cores, double meeting_seconds = 0) {
  const ForecastPoint point =
      forecast_point(scripted_times(solve, cores), scripted_times(solve, 1), cores, meeting_seconds);
  EXPECT_NEAR(point.speedup / cores + point.serial + point.imbalance + point.meetings + point.extra_work, 1,
              1e-12);
  return point;
}

TEST(Forecast, FollowsAmdahlsLawAndNamesTheSerialPhase) {
  const auto solve = [](const RunContext& context, Executor& executor, const Spend& spend) {
    context.phase("reading");
    spend(4);
    context.phase("spreading");
    executor.for_range(96, 1, [&](auto begin, auto end) { spend(static_cast<double>(end - begin)); });
  };
  EXPECT_EQ(scripted_point(solve, 16),
            (ForecastPoint{16, 10, 60.0 / 160, 0, 0, 0, "reading", "serial work"}));
  EXPECT_EQ(scripted_point(solve, 16, 10),
            (ForecastPoint{16, 5, 60.0 / 320, 0, 0.5, 0, "spreading", "meetings"}));
  EXPECT_EQ(scripted_point(solve, 1), ForecastPoint{});
}

TEST(Forecast, DealsPartsAsCoresComeFree) {
  const auto with_long_part = [](std::int64_t long_part) {
    return scripted_point(
        [=](const RunContext& /*context*/, Executor& executor, const Spend& spend) {
          executor.for_each(13, [&](std::int64_t part) { spend(part == long_part ? 4 : 1); });
        },
        4);
  };
  EXPECT_EQ(with_long_part(0).speedup, 4);
  EXPECT_EQ(with_long_part(12), (ForecastPoint{4, 16.0 / 7, 0, 12.0 / 28, 0, 0, "", "imbalance"}));
}

TEST(Forecast, KeepsPartsThatWatchOneAnotherLevel) {
  const auto solve = [](const RunContext& /*context*/, Executor& executor, const Spend& spend) {
    int left = 64;
    executor.for_each_in_steps(executor.threads(), [&](std::int64_t /*part*/) {
      if (left-- <= 0) return false;
      spend(1);
      return true;
    });
  };
  EXPECT_EQ(scripted_point(solve, 8).speedup, 8);
}

TEST(Forecast, NoticesAFirstPartThatTakesAllTheWork) {
  for (const double each_other : {0, 1}) {
    const auto solve = [=](const RunContext& /*context*/, Executor& executor, const Spend& spend) {
      executor.for_each(executor.threads(), [&](std::int64_t part) { spend(part == 0 ? 1000 : each_other); });
    };
    EXPECT_EQ(scripted_times(solve, 16).at("").first_part_only, each_other == 0 ? 1000 : 0);
  }
}

TEST(Forecast, CountsWorkThatGrowsWithTheCoresAndANestedLoopOnce) {
  const auto solve = [](const RunContext& /*context*/, Executor& executor, const Spend& spend) {
    executor.for_each(executor.threads(), [&](auto) { executor.for_each(2, [&](auto) { spend(1); }); });
  };
  EXPECT_EQ(scripted_point(solve, 4), (ForecastPoint{4, 1, 0, 0, 0, 0.75, "", "extra work"}));
}

Problem wide_box() {
  Grid box({1024, 1024});
  for (std::int64_t cell = 0; cell < box.size(); cell += 997) box[cell] = tomato::kRipe;
  return {Kernel::tomato, std::move(box)};
}

TEST(Forecast, SharesTheBuiltInLoopsAmongMoreCoresThanThereAre) {
  const Problem box = wide_box();
  const Field right = reference_field(box);
  for (const char* name : {"frontier-tbb", "bitwave-omp", "auto"}) {
    Field field(right.shape());
    VirtualCores cores;
    Counters counters;
    counters.virtual_cores = &cores;
    solve_counted(builtin_variants().get(Kernel::tomato, name), box, {Task::field, 300, field.cells()},
                  counters);
    EXPECT_TRUE(field == right) << name;
    EXPECT_EQ(counters.threads_used, 1) << name;
    EXPECT_TRUE(std::any_of(cores.times().begin(), cores.times().end(), [](const auto& phase) {
      return phase.second.loops > 0;
    })) << name;
  }
}

Forecast forecast_of(
    const std::function<void(const RunContext&)>& work, const CheckSolve& check = [](auto, auto) {}) {
  const auto solve = [&](const Problem& /*problem*/, const RunContext& context) {
    work(context);
    return Result{context.threads};
  };
  return make_forecast({.name = "mine", .solve = solve, .parallel = true}, {Kernel::tomato, Grid({1, 2})},
                       Task::field, {4, 16}, check);
}

TEST(Forecast, ChecksEverySolveAndKeepsNoFieldForTheNext) {
  std::multiset<Answer> solved;
  std::multiset<Answer> checked;
  const auto work = [&](const RunContext& context) {
    make_executor(Runtime::tbb, context);
    solved.insert(context.threads);
    context.field[context.threads == 16 ? 1 : 0] = 7;
  };
  const Forecast forecast = forecast_of(work, [&](const Result& result, std::span<const std::int32_t> field) {
    checked.insert(result.answer);
    EXPECT_EQ(std::count(field.begin(), field.end(), 7), 1);
  });
  ASSERT_EQ(forecast.points.size(), 2);
  EXPECT_EQ(forecast.points[1].cores, 16);
  EXPECT_EQ(checked, solved);
  for (const int cores : {1, 4, 16}) EXPECT_GE(checked.count(cores), 3);
}

TEST(Forecast, HasNoneForThreadsThatItCannotSee) {
  const auto in_own_thread = [](const RunContext& /*context*/) {
    std::thread([] {
      for (const std::clock_t start = std::clock(); std::clock() - start < CLOCKS_PER_SEC / 100;) {
      }
    }).join();
  };
  const auto also_on_an_executor = [&](const RunContext& context) {
    make_executor(Runtime::openmp, context)->for_each(2, [](auto) {});
    in_own_thread(context);
  };
  EXPECT_THAT(forecast_of(in_own_thread).reason, HasSubstr("its own threads"));
  EXPECT_THAT(forecast_of(also_on_an_executor).reason, HasSubstr("its own threads"));
  EXPECT_THAT(forecast_of([](const RunContext&) {}).reason, HasSubstr("none of its loops"));
}

TEST(Forecast, HasNoneForPartsThatDrawFromOneCounterUnannounced) {
  const auto work = [](const RunContext& context) {
    std::atomic<int> drawn = 0;
    make_executor(Runtime::openmp, context)->for_each(context.threads, [&](auto) {
      while (drawn++ < 200'000) {
      }
    });
  };
  EXPECT_THAT(forecast_of(work).reason, HasSubstr("for_each_in_steps"));
}

CommandResult solve_with(std::vector<std::string> options) {
  options.insert(options.begin(), {"solve", "tomato"});
  return run_gridfront(options, "3 1\n1 0 0\n");
}

TEST(SolveForecast, PrintsEachCountWithTheCaveat) {
  const auto reply =
      nlohmann::json::parse(solve_with({"--forecast", "4,16", "--variant", "frontier-omp", "--json"}).out);
  ASSERT_EQ(reply["forecast"].size(), 2);
  EXPECT_EQ(reply["forecast"][1]["cores"], 16);
  EXPECT_GT(reply["forecast"][1]["speedup"], 0);
  EXPECT_THAT(reply["forecast_note"].get<std::string>(), HasSubstr(std::string(kForecastCaveat)));
  EXPECT_THAT(solve_with({"--forecast", "4", "--variant", "bitwave-tbb"}).out, HasSubstr("upper bound"));
  EXPECT_EQ(solve_with({"--forecast", "4", "--variant", "dsu"}).out,
            "2\nno forecast: it is not a parallel variant\n");
}

TEST(SolveForecast, RefusesWhatIsNoCountOfCores) {
  for (const char* bad : {"0", "4,", "4,x", "2.5", "1025"}) {
    const CommandResult result = solve_with({"--forecast", bad});
    EXPECT_EQ(result.status, 2) << bad;
    EXPECT_THAT(result.err, HasSubstr("such as 4,16,64"));
  }
}

}  // namespace
}  // namespace gridfront::testing

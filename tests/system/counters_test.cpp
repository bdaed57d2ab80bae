// A study's `counters`. Few test machines have the hardware's, but page faults take the same path.
#include <gmock/gmock.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <future>
#include <stdexcept>
#include <string>
#include <thread>

#include "gridfront/error.hpp"
#include "measure/event_counters.hpp"

namespace gridfront::bench {
namespace {

using ::testing::HasSubstr;

constexpr std::size_t kPages = 2000;

void touch_fresh_pages() {
  const auto page = static_cast<std::size_t>(getpagesize());
  void* const block =
      mmap(nullptr, kPages * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  madvise(block, kPages * page, MADV_NOHUGEPAGE);
  for (std::size_t k = 0; k < kPages; ++k) static_cast<volatile char*>(block)[k * page] = 1;
  munmap(block, kPages * page);
}

// Empty where the counters can be had.
std::string refusal_of(const std::vector<std::string>& counters) {
  try {
    plan_counters(counters);
    return "";
  } catch (const EnvironmentError& error) {
    return error.what();
  }
}

TEST(EventCounters, CountTheSolveAloneOnAllItsThreads) {
  if (const std::string refusal = refusal_of({"page-faults"}); !refusal.empty()) GTEST_SKIP() << refusal;
  std::promise<void> start;
  std::thread pooled([started = start.get_future()] {
    started.wait();
    touch_fresh_pages();
  });
  touch_fresh_pages();
  const std::vector<EventCount> counts =
      count_together(plan_counters({"page-faults", "page-faults"}).events, [&] {
        touch_fresh_pages();
        start.set_value();
        pooled.join();
        std::thread(touch_fresh_pages).join();
      });
  ASSERT_EQ(counts.size(), 1);
  EXPECT_EQ(counts[0].share_counted, 1);
  EXPECT_GE(counts[0].count, 3 * kPages);
  EXPECT_LT(counts[0].count, 4 * kPages);
}

TEST(EventCounters, CostNoSolveWhereNoneIsWanted) {
  EXPECT_EQ(
      count_events({}, [](const auto&) -> std::vector<EventCount> { throw std::logic_error("solved"); }),
      NamedNumbers{});
}

// The processor has one register, and no counter at all for `cycles` on the core that the solve is on.
TEST(EventCounters, OneThatMissedItsTurnIsCountedAloneOrLeftOut) {
  int solves = 0;
  const auto count = [&](const std::vector<std::string>& events) {
    ++solves;
    std::vector<EventCount> counts(events.size());
    if (events[0] != "cycles") counts[0] = {static_cast<double>(events[0].size()), 1};
    return counts;
  };
  EXPECT_EQ(count_events({"branches", "cycles", "instructions"}, count),
            (NamedNumbers{{"branches", 8}, {"instructions", 12}}));
  EXPECT_EQ(solves, 3);
}

TEST(EventCounters, ListTheValidNames) {
  EXPECT_THAT([] { plan_counters({"instrucions"}); },
              ::testing::ThrowsMessage<InputError>(HasSubstr("branch-misses")));
}

TEST(EventCounters, AreEitherCountedOrNamedBeforehand) {
  if (const std::string refusal = refusal_of({"cycles", "branch-misses"}); !refusal.empty()) {
    EXPECT_THAT(refusal, ::testing::ContainsRegex("cannot count (cycles|branch-misses)"));
  } else {
    EXPECT_GT(count_together({"cycles"}, touch_fresh_pages).at(0).count, kPages);
  }
}

TEST(EventCounters, FallBackOnCallgrindForInstructionsAndSaySo) {
  if (!has_callgrind()) GTEST_SKIP() << "valgrind is not installed";
  const CounterPlan plan = plan_counters({"instructions"});
  EXPECT_EQ(plan.simulates_instructions, plan.events.empty());
  EXPECT_EQ(plan.simulates_instructions, plan.notice.find(kSimulatedInstructions) != std::string::npos);
}

}  // namespace
}  // namespace gridfront::bench

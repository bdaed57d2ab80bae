#include "process/process.hpp"

#include <sys/resource.h>

#include "process/conversation.hpp"
#include "sweep/fixture.hpp"

namespace gridfront::testing {
namespace {

using bench::Ending;
using bench::run_process;

TEST(Process, PassesWordsAsTheyAreAndFeedsInput) {
  EXPECT_EQ(run_process({.command = {"echo", "$HOME; `id` *"}}).out, "$HOME; `id` *\n");
  const std::string large(500'000, 'x');
  EXPECT_EQ(run_process({.command = {"cat"}, .input = large}).out, large);
  EXPECT_TRUE(run_process({.command = {"true"}, .input = large}).succeeded());
}

TEST(Process, SaysHowACommandEnded) {
  EXPECT_EQ(describe_ending(run_process({.command = {"sh", "-c", "echo a >&2; echo b >&2; exit 7"}})),
            "exited with status 7: b");
  EXPECT_THAT(describe_ending(run_process({.command = {"sh", "-c", "kill -TERM $$"}})),
              HasSubstr("signal 15"));
  EXPECT_EQ(run_process({.command = {"sleep", "60"}, .timeout_s = 0.05}).ending, Ending::timed_out);
  const auto flood = run_process({.command = {"yes"}, .max_output_bytes = 1000});
  EXPECT_EQ(flood.ending, Ending::too_much_output);
  EXPECT_EQ(flood.out.size(), 1000);
  EXPECT_THROW(run_process({.command = {"./no-such-program"}}), EnvironmentError);
}

TEST(Process, EndsChildrenEvenInASessionOfTheirOwn) {
  const auto result =
      run_process({.command = {"sh", "-c", "sleep 60 & echo $!; setsid sleep 60 & echo $!; sleep 0.1"}});
  std::istringstream pids(result.out);
  int plain = 0;
  int detached = 0;
  ASSERT_TRUE(pids >> plain >> detached);
  EXPECT_TRUE(is_gone(plain));
  EXPECT_TRUE(is_gone(detached));
}

TEST(Process, ADeepStackIsGivenOnlyWhereAsked) {
  rlimit ours{};
  ASSERT_EQ(getrlimit(RLIMIT_STACK, &ours), 0);
  if (ours.rlim_cur >= 1 << 30 || ours.rlim_max < 1 << 30)
    GTEST_SKIP() << "the limit cannot be raised to 1 GiB";
  const Words command{"sh", "-c", "ulimit -s"};
  EXPECT_EQ(run_process({.command = command, .deep_stack = true}).out, "1048576\n");
  EXPECT_EQ(std::stoull(run_process({.command = command}).out), ours.rlim_cur / 1024);
}

// The command stops its own supervisor, as a scheduler stops every process of a job.
TEST(Process, APauseIsReportedAndIsNoTimeOut) {
  const auto result = run_process(
      {.command = {"sh", "-c", "kill -STOP $PPID; sleep 3; kill -CONT $PPID; sleep 0.1"}, .timeout_s = 2.5});
  EXPECT_TRUE(result.succeeded()) << describe_ending(result);
  EXPECT_TRUE(result.paused);
}

TEST(Process, OnlyALastingTeamIsBoundToItsCores) {
  const bench::Cores cores = bench::free_cores(2);
  if (cores.size() < 2) GTEST_SKIP() << "this needs two cores";
  ASSERT_NE(cores[0], cores[1]);
  const auto cores_of_leader = [&](const std::string& script) {
    bench::Conversation shell({.command = {"sh", "-c", script + " echo $$; read end"}, .cores = cores});
    bench::Deadline deadline(60);
    const int leader = std::stoi(shell.receive_line(deadline).value());
    EXPECT_TRUE(eventually([&] { return shell.group().core_time().ran > 0; }));
    shell.group().bind_one_to_each(cores);
    return bench::cores_of(leader);
  };
  EXPECT_EQ(cores_of_leader("sleep 60 &"), bench::Cores{cores[0]});
  EXPECT_EQ(cores_of_leader("").size(), 2);  // the other thread is yet to come
}

TEST(Process, PeakMemoryIsTheCommandsAlone) {
  const Grid ours({8192, 8192}, 1);
  EXPECT_LT(run_process({.command = {"true"}}).peak_rss_bytes, ours.size() / 4);
  const auto hungry = run_process({.command = {"dd", "if=/dev/zero", "of=/dev/null", "bs=32M", "count=1"}});
  EXPECT_GT(hungry.peak_rss_bytes, 30 << 20);
}

}  // namespace
}  // namespace gridfront::testing

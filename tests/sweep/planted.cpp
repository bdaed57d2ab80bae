// gridfront with extra tomato variants that misbehave, each in one way.
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include "gridfront/builtin_variants.hpp"
#include "gridfront/check.hpp"
#include "gridfront/cli.hpp"
#include "gridfront/parallel.hpp"

namespace gridfront {
namespace {

int calls = 0;

Result right(const Problem& problem, const RunContext& context) {
  const Field field = reference_field(problem);
  std::copy_n(field.data(), context.field.size(), context.field.begin());
  return {answer_from_field(problem, field.cells())};
}

Result wrong(const Problem& problem, const RunContext& context) {
  const Result result = right(problem, context);
  if (context.wants_field()) ++context.field.back();
  return {result.answer.value_or(0) + 1};
}

Result wrong_later(const Problem& problem, const RunContext& context) {
  return ++calls == 1 ? right(problem, context) : wrong(problem, context);
}

Result idle_later(const Problem& problem, const RunContext& context) {
  return ++calls == 1 ? right(problem, context) : Result{};
}

Result crashes(const Problem& /*problem*/, const RunContext& /*context*/) {
  const rlimit no_core{};
  setrlimit(RLIMIT_CORE, &no_core);
  std::raise(SIGSEGV);
  return {};
}

// Where PLANTED_PID_FILE is set, it writes its process id there and hangs, from 400 cells up.
Result hangs_when_large(const Problem& problem, const RunContext& context) {
  const char* pid_file = std::getenv("PLANTED_PID_FILE");
  if (pid_file == nullptr || problem.grid().size() < 400) return right(problem, context);
  std::ofstream(pid_file) << getpid() << '\n';
  pause();
  return {};
}

Result chatty(const Problem& problem, const RunContext& context) {
  std::puts("hello from a variant");
  return right(problem, context);
}

Result hoards(const Problem& problem, const RunContext& context) {
  const Grid hoard({4096, 8192}, 1);
  context.count(1, hoard[problem.grid().size()] * 42);
  return right(problem, context);
}

int allowed_cores() {
  cpu_set_t mask;
  sched_getaffinity(0, sizeof mask, &mask);
  return CPU_COUNT(&mask);
}

Result counts_cores(const Problem& problem, const RunContext& context) {
  context.count(1, allowed_cores());
  return right(problem, context);
}

// Each solve leaves a line in the file `diary`, after a wait that makes it a turn of its own.
Result keeps_diary(const Problem& problem, const RunContext& context) {
  std::this_thread::sleep_for(std::chrono::milliseconds(4));
  std::ofstream("diary", std::ios::app) << context.parameter("mark") << ' ' << getpid() << ' '
                                        << allowed_cores() << ' ' << sched_getcpu() << '\n';
  return right(problem, context);
}

// One of its solves needs 32 MiB and a second more than the others: the one whose number is its mark.
Result grows_once(const Problem& problem, const RunContext& context) {
  if (++calls == context.parameter("mark")) {
    hoards(problem, context);
    std::this_thread::sleep_for(std::chrono::seconds(1));
  }
  return keeps_diary(problem, context);
}

Result wrong_once(const Problem& problem, const RunContext& context) {
  return ++calls == 2 ? wrong(problem, context) : right(problem, context);
}

Result crashes_later(const Problem& problem, const RunContext& context) {
  return ++calls < 3 ? right(problem, context) : crashes(problem, context);
}

// It leaves a thread behind that never rests, and its process id in the file `spinner`.
Result leaves_a_spinner(const Problem& problem, const RunContext& context) {
  if (++calls == 1) {
    std::ofstream("spinner") << getpid() << '\n';
    std::thread([] {
      for (std::atomic<bool> forever = true; forever;) std::this_thread::yield();
    }).detach();
  }
  return right(problem, context);
}

// From its second solve on, it waits for the spinner to be stopped or gone: for ever, if it is neither.
Result waits_for_the_spinner(const Problem& problem, const RunContext& context) {
  std::string pid;
  std::ifstream("spinner") >> pid;
  for (std::string stat; calls > 0 && stat.find(") T ") == std::string::npos;) {
    if (!std::getline(std::ifstream("/proc/" + pid + "/stat"), stat)) break;
  }
  ++calls;
  return right(problem, context);
}

// The first worker that runs it gets a SIGTERM.
Result terminated_once(const Problem& problem, const RunContext& context) {
  if (!std::ifstream("terminated")) {
    std::ofstream("terminated") << "once\n";
    std::raise(SIGTERM);
  }
  return right(problem, context);
}

// In its first timed solve it stops the sweep, whose id is in the file `sweep`, for longer than `timeout_s`.
Result pauses_the_sweep(const Problem& problem, const RunContext& context) {
  if (++calls == 2) {
    pid_t sweep = 0;
    if (!(std::ifstream("sweep") >> sweep)) throw std::logic_error("no sweep to stop");
    kill(sweep, SIGSTOP);
    std::this_thread::sleep_for(std::chrono::seconds(3));
    kill(sweep, SIGCONT);
  }
  return right(problem, context);
}

void work_for(std::chrono::microseconds length) {
  const auto cpu_time = [] {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
  };
  for (const auto end = cpu_time() + length; cpu_time() < end;) {
  }
}

void work_a_millisecond() { work_for(std::chrono::milliseconds(1)); }

Result own_openmp(const Problem& problem, const RunContext& context) {
#pragma omp parallel num_threads(context.threads)
  work_a_millisecond();
  return right(problem, context);
}

// A joined thread is still listed, and so can be counted, until the system has finished with it.
void work_on_a_thread_until_it_is_gone() {
  pid_t id = 0;
  std::thread([&] {
    id = gettid();
    work_a_millisecond();
  }).join();
  while (access(("/proc/self/task/" + std::to_string(id)).c_str(), F_OK) == 0) std::this_thread::yield();
}

Result own_threads(const Problem& problem, const RunContext& context) {
  if (context.threads > 1) work_on_a_thread_until_it_is_gone();
  return right(problem, context);
}

// It is wrong in just one solve: its second on 16 threads.
Result wrong_on_sixteen(const Problem& problem, const RunContext& context) {
  make_executor(Runtime::openmp, context)->for_each(context.threads, [](std::int64_t) {});
  return context.threads == 16 && ++calls == 2 ? wrong(problem, context) : right(problem, context);
}

Result tells_its_choice(const Problem& problem, const RunContext& context) {
  context.note_method(context.choice("order"));
  return right(problem, context);
}

Result explains(const Problem& problem, const RunContext& context) {
  context.note_method("guess");
  context.tally("knob", static_cast<std::int64_t>(context.parameter("knob")));
  context.phase(++calls == 1 ? "cold" : "warm");
  return right(problem, context);
}

// It leaves a line in `diary` for each solve.
Result toils(const Problem& problem, const RunContext& context) {
  work_for(std::chrono::milliseconds(20));
  std::ofstream("diary", std::ios::app) << "solved\n";
  return right(problem, context);
}

// One solve in `period` does 300 times the work of the others. With a period of 0, only the third does.
Result litters(const Problem& problem, const RunContext& context) {
  const auto period = static_cast<int>(context.parameter("period"));
  ++calls;
  const bool collects = period == 0 ? calls == 3 : calls % period == 0;
  work_for(std::chrono::microseconds(collects ? 60'000 : 200));
  return right(problem, context);
}

// It works only on a grid other than the last.
Result memoises(const Problem& problem, const RunContext& context) {
  static std::vector<std::uint8_t> last;
  const auto cells = problem.grid().cells();
  if (!std::ranges::equal(cells, last)) work_for(std::chrono::milliseconds(30));
  last.assign(cells.begin(), cells.end());
  return right(problem, context);
}

Result compiles_first(const Problem& problem, const RunContext& context) {
  if (++calls == 1) work_for(std::chrono::milliseconds(30));
  return right(problem, context);
}

// It lowers each cell to its day, and so is right wherever the buffer already holds more.
template <class Day>
Result needs_infinity(const Problem& problem, const RunContext& context) {
  const Field days = reference_field(problem);
  for (std::int64_t i = 0; i < days.size(); ++i) {
    std::int32_t& cell = context.field[i];
    if (days[i] <= 0 || static_cast<Day>(days[i]) < static_cast<Day>(cell)) cell = days[i];
  }
  return {};
}

void add_clock_flatterers(Registry& registry) {
  registry.add({.name = "toils", .solve = toils});
  registry.add(
      {.name = "litters", .solve = litters, .parameters = {{"period", 40, 0, 99, true, "in solves"}}});
  registry.add({.name = "memoises", .solve = memoises});
  registry.add({.name = "compiles-first", .solve = compiles_first});
  registry.add(
      {.name = "needs-signed-infinity", .solve = needs_infinity<std::int32_t>, .tasks = {Task::field}});
  registry.add(
      {.name = "needs-unsigned-infinity", .solve = needs_infinity<std::uint32_t>, .tasks = {Task::field}});
}

// PLANTED_APPETITE is the memory that it claims to need, in bytes a cell.
void add_diarist(Registry& registry) {
  const char* appetite = std::getenv("PLANTED_APPETITE");
  registry.add({.name = "diarist",
                .solve = keeps_diary,
                .scratch_bytes_per_cell = appetite == nullptr ? 0 : std::atof(appetite),
                .parameters = {{"mark", 0, 0, 9, true, "what it writes"}}});
}

Registry planted_variants() {
  Registry registry = builtin_variants();
  const auto add = [&](const char* name, decltype(Variant::solve) solve) {
    registry.add({.kernel = Kernel::tomato, .name = name, .solve = std::move(solve)});
  };
  add("wrong", wrong);
  add("wrong-later", wrong_later);
  add("idle-later", idle_later);
  add("crashes", crashes);
  add("throws", [](const Problem&, const RunContext&) -> Result { throw std::logic_error("planted"); });
  add("exits", [](const Problem&, const RunContext&) -> Result { _exit(0); });
  add("refuses", [](const Problem&, const RunContext&) -> Result { throw Unsupported("not my kind"); });
  add("hangs-when-large", hangs_when_large);
  add("chatty", chatty);
  add("hoards", hoards);
  add("wrong-once", wrong_once);
  add("crashes-later", crashes_later);
  add("leaves-a-spinner", leaves_a_spinner);
  add("waits-for-the-spinner", waits_for_the_spinner);
  add("terminated-once", terminated_once);
  add("terminated", [](const Problem&, const RunContext&) { return Result{std::raise(SIGTERM)}; });
  add("pauses-the-sweep", pauses_the_sweep);
  add_diarist(registry);
  add_clock_flatterers(registry);
  registry.add(
      {.name = "grows-once", .solve = grows_once, .parameters = {{"mark", 1, 0, 9, true, "likewise"}}});
  registry.add({.name = "counts-cores", .solve = counts_cores, .parallel = true});
  registry.add({.name = "own-openmp", .solve = own_openmp, .parallel = true});
  registry.add({.name = "own-threads", .solve = own_threads, .parallel = true});
  registry.add(
      {.name = "explains", .solve = explains, .parameters = {{"knob", 1, 1, 8, true, "is tallied"}}});
  registry.add({.name = "wrong-on-sixteen", .solve = wrong_on_sixteen, .parallel = true});
  registry.add({.name = "chooses",
                .solve = tells_its_choice,
                .parameters = {Parameter::one_of("order", {"rows", "columns"}, "is its method")}});
  registry.add({.name = "answer-only", .solve = right, .tasks = {Task::answer}});
  registry.add({.name = "limit", .solve = wrong, .reference = true});
  return registry;
}

}  // namespace
}  // namespace gridfront

int main(int argc, char** argv) { return gridfront::cli_main(argc, argv, gridfront::planted_variants()); }

// Wherever memory runs out, a solve gives the right result or says that it cannot.
#include <gmock/gmock.h>

#include <atomic>
#include <cstdlib>
#include <limits>
#include <new>
#include <set>

#include "gridfront/write.hpp"
#include "helpers/command.hpp"
#include "tomato/make_room.hpp"
#include "variants/tomato_cases.hpp"

namespace gridfront::testing {
namespace {

// Allocations are numbered as they come, and those from `first_refused` to `last_refused` fail.
constexpr std::int64_t kNoAllocation = std::numeric_limits<std::int64_t>::max();
std::atomic<std::int64_t> allocations = 0;
std::atomic<std::int64_t> first_refused = kNoAllocation;
std::atomic<std::int64_t> last_refused = kNoAllocation;

bool refuses_allocation() {
  const std::int64_t number = allocations++;
  return number >= first_refused && number <= last_refused;
}

void* or_throw(void* block) { return block != nullptr ? block : throw std::bad_alloc(); }

}  // namespace
}  // namespace gridfront::testing

// The linker sends this program's own calls of malloc here, and fixes the names.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" void* __real_malloc(std::size_t bytes);
extern "C" void* __wrap_malloc(std::size_t bytes) {
  return gridfront::testing::refuses_allocation() ? nullptr : __real_malloc(bytes);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

void* operator new(std::size_t bytes) { return gridfront::testing::or_throw(__wrap_malloc(bytes)); }
void* operator new(std::size_t bytes, std::align_val_t alignment) {
  if (gridfront::testing::refuses_allocation()) throw std::bad_alloc();
  return gridfront::testing::or_throw(std::aligned_alloc(static_cast<std::size_t>(alignment), bytes));
}
void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*bytes*/) noexcept { std::free(block); }

namespace gridfront::testing {
namespace {

enum class Ending { not_refused, right, wrong, out_of_memory };

Ending solve_refusing(std::int64_t first, std::int64_t last, const Variant& variant, const Case& test,
                      Task task) {
  Field field(test.field.shape(), -77);
  RunContext context{.task = task, .threads = 2};
  if (task == Task::field) context.field = field.cells();
  allocations = 0;
  last_refused = last;
  first_refused = first;
  Ending ending = Ending::out_of_memory;
  try {
    const Result result = variant.solve(test.problem, context);
    const bool is_right = task == Task::field ? field == test.field : result.answer == test.answer;
    ending = allocations > first ? Ending::right : Ending::not_refused;
    if (!is_right) ending = Ending::wrong;
  } catch (const std::bad_alloc&) {
  }
  first_refused = kNoAllocation;
  return ending;
}

// Refuses each allocation of a solve in turn: that one alone, and then all from it on.
std::set<Ending> endings_of(const Variant& variant, const Case& test, Task task) {
  std::set<Ending> endings{solve_refusing(kNoAllocation, 0, variant, test, task)};  // starts the threads
  for (std::int64_t first = 0;; ++first) {
    const Ending ending = solve_refusing(first, first, variant, test, task);
    if (ending == Ending::not_refused) return endings;
    endings.insert({ending, solve_refusing(first, kNoAllocation, variant, test, task)});
    if (endings.contains(Ending::wrong)) return endings;
  }
}

void expect_survives_shortage(const Variant& variant, const Case& test) {
  for (const Task task : variant.tasks) {
    EXPECT_THAT(endings_of(eagerly_parallel(variant), test, task),
                ::testing::AllOf(::testing::Contains(Ending::out_of_memory),
                                 ::testing::Not(::testing::Contains(Ending::wrong))))
        << name_of(variant.kernel) << ' ' << variant.name << ", task " << name_of(task) << " of "
        << test.name;
  }
}

TEST(Shortage, EveryVariantSurvivesEachFailedAllocation) {
  for (const Variant& variant : registry().variants()) {
    Dice dice(7);
    const Shape shape = variant.name == "naive" ? Shape{9, 12} : Shape{50, 70};  // it allocates at every step
    expect_survives_shortage(variant, {"random", random_problem(variant.kernel, shape, 2, dice)});
  }
}

TEST(Shortage, TomatosAutoSurvivesOnEachOfItsPaths) {
  Dice dice(7);
  for (const Case& test :
       {Case("open", random_box({70, 70}, 0, 0.05, false, dice)), Case("pillars", pillar_box({70, 97})),
        Case("corridor", corridor_box({70, 97}, 8))}) {
    for (const std::string settings : {"", ":lean_cells=0", ":clutter=0"}) {
      expect_survives_shortage(tomato_variant("auto" + settings), test);
    }
  }
}

TEST(Shortage, ASweepHandsOverWhenAnAllocationFails) {
  Dice dice(7);
  const Case test("lakes", random_berg({50, 70}, 29, 30, 1, 0.004, dice));
  EXPECT_TRUE(
      endings_of(registry().get(Kernel::iceberg, "tilesweep"), test, Task::answer).contains(Ending::right));
}

// At 4 bytes a cell, the arena runs out while the critical cells are being listed.
TEST(Shortage, ASweepAmongManyLakesDoesNotCrash) {
  const ScratchDir dir;
  run_gridfront({"generate", "iceberg", "lakes", "--size=1024", "--set", "scale=15", "-o", dir / "berg.npy"});
  for (const char* variant : {"auto", "auto:scratch=4"}) {
    EXPECT_EQ(run_gridfront({"solve", "iceberg", dir / "berg.npy", "--variant", variant}).out, "34\n");
  }
}

TEST(Shortage, AListIsRefusedBeforeItOutgrowsTheMachine) {
  tomato::CheckedList<char> list;
  EXPECT_THROW(list.reserve(std::size_t{1} << 50), InputError);
}

// Raises `ulimit -v` until it is enough. Until then each run must end with a message about memory.
void expect_refusals_until_enough(const Problem& problem, const std::string& variant) {
  const ScratchDir dir;
  write_problem(dir / "grid.npy", problem);
  const std::string answer =
      std::to_string(*solve_answer(registry().get(problem.kernel(), "auto"), problem)) + '\n';
  const std::string script = R"(ulimit -v "$1"; exec "$0" solve "$2" "$3" --variant "$4" --threads=1)";
  int refusals = 0;
  for (int mebibytes = 24; mebibytes < 2000; mebibytes += mebibytes / 12) {
    const CommandResult result =
        run_command({"sh", "-c", script, program_path("gridfront"), std::to_string(mebibytes * 1024),
                     std::string(name_of(problem.kernel())), dir / "grid.npy", variant});
    if (result.status == 0) {
      EXPECT_EQ(result.out, answer) << variant;
      EXPECT_GT(refusals, 0) << variant;
      return;
    }
    if (refusals == 0 && result.status != 2) continue;  // too little for the program to start
    ++refusals;
    ASSERT_THAT(result.status, ::testing::AnyOf(2, 3)) << variant << " in " << mebibytes << " MiB";
    EXPECT_THAT(result.err, ::testing::HasSubstr("memory"));
  }
  ADD_FAILURE() << variant << " never had enough";
}

// A source in every tile makes the lists as long as they get.
TEST(Shortage, TheMemoryChecksRefuseInWords) {
  Grid grid({4096, 4096}, tomato::kUnripe);
  for (std::int64_t cell = 0; cell < grid.size(); cell += 251) grid[cell] = tomato::kRipe;
  grid[1] = tomato::kWall;
  const Problem box(Kernel::tomato, std::move(grid));
  for (const char* variant : {"auto", "settle", "walk", "bitqueue"})
    expect_refusals_until_enough(box, variant);
}

}  // namespace
}  // namespace gridfront::testing

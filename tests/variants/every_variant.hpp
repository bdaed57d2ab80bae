// The fixture that runs a test once for each variant in the registry, and the cases that it solves.
#pragma once

#include <gtest/gtest.h>

#include <map>

#include "common/simd_targets.hpp"
#include "gridfront/builtin_variants.hpp"
#include "helpers/grids.hpp"
#include "parallel/timesheet.hpp"

namespace gridfront::testing {

inline const Registry& registry() {
  static const Registry variants = builtin_variants();
  return variants;
}

// `variant`, tuned to share even the smallest grid among all its threads, as far as it has these parameters.
inline Variant eagerly_parallel(const Variant& variant) {
  const ParameterValues eager{
      {"grain", 1}, {"oversubscribed_width", 1}, {"min_cells", 0}, {"part_cells", 1}, {"oversubscribe", 1}};
  ParameterValues values;
  for (const Parameter& parameter : variant.parameters) {
    if (eager.contains(parameter.name)) values[parameter.name] = eager.at(parameter.name);
  }
  return tuned(variant, values);
}

// A problem and its right results: from `naive` where that is quick, and otherwise from the checkers.
struct Case {
  Case(std::string case_name, Problem case_problem)
      : name(std::move(case_name)), problem(std::move(case_problem)), field(reference_field(problem)) {
    const std::int64_t steps = *std::max_element(field.data(), field.data() + field.size());
    naive_is_quick = steps * field.size() <= 1'000'000;
    const Variant& naive = registry().get(problem.kernel(), "naive");
    if (naive_is_quick) field = solve_field(naive, problem);
    answer = naive_is_quick ? solve_answer(naive, problem) : answer_from_field(problem, field.cells());
  }

  std::string name;
  Problem problem;
  Field field;
  Answer answer;
  bool naive_is_quick = false;
};

using Cases = std::vector<Case>;

// The variants of a kernel share their cases, since the oracle is the slow part.
template <Cases (*Make)(Kernel)>
const Cases& shared(Kernel kernel) {
  static std::map<Kernel, Cases> made;
  if (!made.contains(kernel)) made.emplace(kernel, Make(kernel));
  return made.at(kernel);
}

inline bool does_task(const Variant& variant, Task task) {
  return std::find(variant.tasks.begin(), variant.tasks.end(), task) != variant.tasks.end();
}

// What the variant gets wrong; empty where both tasks are right.
inline std::string fault_of(const Variant& variant, const Case& test, int threads) {
  if (does_task(variant, Task::answer)) {
    const Answer answer = solve_answer(variant, test.problem, threads);
    if (answer != test.answer) {
      return "answer " + ::testing::PrintToString(answer) + ", not " + ::testing::PrintToString(test.answer);
    }
  }
  if (!does_task(variant, Task::field)) return {};
  Field field(test.field.shape(), -77);  // so that a cell left unwritten shows
  variant.solve(test.problem, {.task = Task::field, .threads = threads, .field = field.cells()});
  if (field == test.field) return {};
  const std::int64_t cell =
      std::mismatch(field.data(), field.data() + field.size(), test.field.data()).first - field.data();
  return "field " + std::to_string(field[cell]) + ", not " + std::to_string(test.field[cell]) + ", at " +
         std::to_string(cell / field.cols()) + ',' + std::to_string(cell % field.cols());
}

inline std::vector<int> thread_counts(const Variant& variant) {
  return variant.parallel ? std::vector{1, 2, 3, 8} : std::vector{1};
}

inline Explanation explained(const Variant& variant, const Problem& problem, Task task, int threads = 1) {
  Field field(problem.grid().shape());
  Counters counters;
  const std::span<std::int32_t> cells = task == Task::field ? field.cells() : std::span<std::int32_t>();
  solve_counted(variant, problem, {.task = task, .threads = threads, .field = cells}, counters);
  return counters.explanation;
}

inline double tally_in(const Explanation& explanation, std::string_view wanted) {
  for (const auto& [name, count] : explanation.tallies) {
    if (name == wanted) return count;
  }
  return 0;
}

// How many loops the variant cuts up among three threads. Unlike who then runs them, no load can change it.
inline double shared_loops(const Variant& variant, const Problem& problem, Task task) {
  return tally_in(explained(variant, problem, task, 3), kSharedLoops);
}

class EveryVariant : public ::testing::TestWithParam<std::size_t> {
 protected:
  static const Variant& variant() { return registry().variants().at(GetParam()); }
  static Kernel kernel() { return variant().kernel; }

  // Solves both tasks of each case at each thread count and, where the variant has SIMD code, on each target.
  // Sharing the work is the same code on every target, so the later ones run at two threads at most.
  static void expect_right(const Cases& cases, int most_threads = 8) {
    ASSERT_FALSE(cases.empty());
    bool worth_repeating = true;
    for_each_simd_target([&] {
      if (!worth_repeating) return;
      expect_right_on_this_target(cases, most_threads);
      most_threads = 2;
      worth_repeating = simd_was_dispatched() && !HasFailure();
    });
  }

 private:
  static void expect_right_on_this_target(const Cases& cases, int most_threads) {
    for (const Case& test : cases) {
      if (variant().name == "naive" && !test.naive_is_quick) continue;
      for (const int threads : thread_counts(variant())) {
        if (threads > most_threads) break;
        ASSERT_EQ(fault_of(variant(), test, threads), "")
            << test.name << " with " << threads << " threads on " << simd_target_name() << ", "
            << printed(test.problem.grid());
      }
    }
  }
};

}  // namespace gridfront::testing

// Each variant beside itself, in two runs of a study or two builds of one run: what became slower, faster or
// broken, and whether that passes a gate.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/cases.hpp"
#include "results/environment.hpp"

namespace gridfront::bench::analysis {

struct Analysis;

// From the mildest up. A gate is `refused` where its two sides cannot be compared at all.
enum class GateResult { passes, not_shown, fails, refused };

std::string_view name_of(GateResult result);

// One variant at one thread count on one case.
struct Change {
  WorkloadId workload;
  Shape shape;
  ContenderId who;                   // on the new side, where it is there
  std::string team;                  // with the threads that it used
  std::optional<Status> old_status;  // empty on the side that lacks it
  std::optional<Status> new_status;
  std::optional<double> old_seconds;  // medians
  std::optional<double> new_seconds;
  std::optional<SpeedUp> speed_up;    // of new over old
  std::map<Seed, Estimate> by_input;  // the log of that on each of several inputs, judged by its rounds
  bool preempted = false;             // on either side
  bool outdated = false;              // the new side has rows from before the program was rebuilt
  std::string verdict;

  // These are filled in by apply_gate().
  GateResult gate = GateResult::passes;
  std::optional<Seed> slow_input;  // the one that fails, where the mean over all does not

  // The slowdowns that the gate would catch 19 times in 20, as fractions: of all inputs alike, and of one
  // alone. The second is empty where there is one input, or the rounds are too few to test each.
  std::optional<double> detectable;
  std::optional<double> detectable_on_one_input;
};

// Of a long list, such as the shared libraries, each side has only the words that the other lacks.
struct EnvironmentDifference {
  std::string fact;
  std::string old_value;
  std::string new_value;
};

// What stands for the old and the new.
enum class Sides { two_runs, two_builds, odd_and_even_rounds };

struct Comparison {
  Sides sides = Sides::two_runs;
  std::string build;  // the old side, of two builds
  std::vector<Change> changes;
  std::vector<EnvironmentDifference> differences;
  std::vector<std::string> warnings;
  std::string unfair;  // why the sides' times say nothing of the code; empty where they do
  bool is_unfinished = false;

  // These are filled in by apply_gate().
  std::optional<double> fail_above_percent;
  GateResult gate = GateResult::passes;
  std::string refusal;

  std::optional<double> detectable() const;  // the largest of the changes'
  std::int64_t count(GateResult result) const;
};

// The build that `sweep --against` adds, and that the gate of one folder is against.
inline constexpr std::string_view kGatedBuild = "old";

Comparison compare_runs(const Analysis& before, const Analysis& after);

// Every variant against itself, where the two are the odd and the even rounds of one run.
Comparison compare_rounds(const Analysis& odd, const Analysis& even);

// A step of analyse(): this program against each other build. NAME@old, where this program has no NAME, is
// set against the other builds' NAME.
std::vector<Comparison> compare_builds(std::vector<Case>& cases, const RecordedEnvironment& environment);

// Judges whether anything is broken, or slower by more than `percent`.
Comparison apply_gate(Comparison comparison, double percent);

// The same for the build named kGatedBuild. Empty where the analysis has none.
std::optional<Comparison> gate_of_builds(const Analysis& analysis, double percent);

}  // namespace gridfront::bench::analysis

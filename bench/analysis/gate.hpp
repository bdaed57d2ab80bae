// Two runs of a study, or two builds in one run, side by side: what became slower, faster or broken.
#pragma once

#include "analysis/cases.hpp"
#include "analysis/differences.hpp"
#include "results/environment.hpp"

namespace gridfront::bench::analysis {

// Throws InputError where the folder is missing, damaged, of a newer format or without rows.
Recording load_recording(const Folder& folder);

// One variant at one thread count on one case.
struct Change {
  WorkloadId workload;
  Shape shape;
  ContenderId who;
  std::optional<Status> old_status;  // empty on the side that lacks it
  std::optional<Status> new_status;
  std::optional<double> old_seconds;  // medians
  std::optional<double> new_seconds;
  std::optional<SpeedUp> speed_up;  // of new over old
  std::string verdict;
  bool fails = false;
  std::optional<double> detectable;  // the slowdown that the gate would catch 19 times in 20, as a fraction
};

// What stands for the old and the new.
enum class Sides { two_runs, two_builds, odd_and_even_rounds };

struct Comparison {
  std::vector<Change> changes;
  std::vector<EnvironmentDifference> differences;
  std::optional<double> fail_above_percent;
  std::vector<std::string> warnings;
  Sides sides = Sides::two_runs;
  std::string untested;  // why no time could be tested; empty where one was

  std::optional<double> detectable() const;  // the largest of the changes'
  std::int64_t failures() const;
};

// The build that `sweep --against` adds, and that the gate of one folder is against.
inline constexpr std::string_view kGatedBuild = "old";

// In all three, nothing fails unless `fail_above_percent` is given.
Comparison compare_runs(const Recording& old_run, const Recording& new_run,
                        std::optional<double> fail_above_percent);

// This program's entries against those of kGatedBuild. Throws InputError where no row is of that build.
Comparison compare_builds(const Recording& run, std::optional<double> fail_above_percent);

// Every variant against itself: its odd rounds as the old run and its even rounds as the new.
Comparison compare_with_itself(const Recording& run, std::optional<double> fail_above_percent);

}  // namespace gridfront::bench::analysis

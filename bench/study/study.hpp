// What to measure, as a study file says it. docs/studies.md has the keys.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "gridfront/read.hpp"

namespace gridfront::bench {

inline constexpr int kMaxThreads = 1024;
inline constexpr double kMaxSeconds = 1e7;
inline constexpr double kMaxPrecision = 100;

// Either a generator with its lists or files with their map options.
struct Workload {
  Kernel kernel = Kernel::tomato;
  std::vector<std::uint64_t> seeds;  // empty for files, unless something is placed on them at random

  std::string generator;
  std::vector<Shape> sizes;
  bool weak_scaling = false;  // whether the sizes are for each thread of each rank
  std::map<std::string, std::vector<double>> params;
  bool judge_limits = false;

  // Names and patterns as written: relative to the study, with any ${VARIABLE} still in them.
  std::vector<std::string> files;
  ReadOptions map;

  std::string origin;  // "study.toml: line 12", for messages
};

// A program that speaks the judge's format.
struct External {
  std::string name;
  Kernel kernel = Kernel::tomato;
  std::vector<std::string> command;
  std::string origin;
  bool parallel = false;  // whether it runs at each of the study's `threads`
};

// Another program that speaks the worker protocol: an older commit, other flags, a Python script.
struct Build {
  std::string name;
  std::vector<std::string> command;
  std::string origin;
};

struct Study {
  std::string title;
  std::vector<std::string> variants;  // NAME or NAME:KEY=VALUE; empty: all but the reference rows
  std::vector<int> threads;           // empty: 1 and all cores
  std::vector<Task> tasks = {Task::answer};
  int repetitions = 5;
  double timeout_s = 10;
  double min_time_s = 0.02;
  std::optional<double> precision;  // percent: go on measuring until the intervals are this narrow
  double budget_s = 60;             // for each case, with `precision`
  std::vector<std::string> counters;
  std::vector<int> forecast;  // the core counts to forecast the parallel variants for
  std::vector<int> ranks;
  std::vector<std::string> launcher = {"mpirun"};
  std::vector<Workload> workloads;
  std::vector<External> externals;
  std::vector<Build> builds;

  std::filesystem::path file;  // where it was read from; empty for a default study
  std::string variants_origin;
  std::string text;  // TOML that gives this study: the file's own, comments and all, until it is overridden

  std::filesystem::path directory() const { return file.parent_path(); }
};

// Throws InputError with the file, line and cause. It opens none of the files that the study names.
Study read_study(const std::filesystem::path& file);

// The command line's changes to a study. Each string may be a list, with commas.
struct Overrides {
  std::optional<Kernel> kernel;
  std::vector<std::string> variants;
  std::vector<std::string> sizes;
  std::vector<std::string> threads;
  std::vector<std::string> seeds;
  std::optional<std::string> against;  // a program, relative to the working directory
  std::optional<double> precision;
  std::optional<double> budget_s;
};

void apply_overrides(const Overrides& overrides, Study& study);

// Every generator of `overrides.kernel` at a few sizes, short enough to wait for.
Study default_study(const Overrides& overrides);

// 1, 2, 3...: as many as a workload gets that names no seeds.
std::vector<std::uint64_t> default_seeds();

// What parallel variants and each MPI rank run at.
std::vector<int> thread_counts(const Study& study);

// The study as TOML in one fixed layout, so that two studies are the same where these are.
std::string canonical_toml(const Study& study);

// The first setting that differs, as "repetitions was 5 and is now 3"; empty where none does.
std::optional<std::string> first_difference(const Study& before, const Study& now);

// Runs `step`, and puts `origin` in front of the message of an InputError from it.
template <class Step>
auto blaming(const std::string& origin, const Step& step) {
  try {
    return step();
  } catch (const InputError& error) {
    throw InputError(origin + ": " + error.what());
  }
}

}  // namespace gridfront::bench

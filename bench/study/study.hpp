// What to measure, as a study file says it. docs/studies.md has the keys.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "gridfront/generate.hpp"
#include "gridfront/read.hpp"
#include "wording/text.hpp"

namespace gridfront::bench {

inline constexpr int kMaxThreads = 1024;

std::vector<std::string> kernel_names();
std::vector<GeneratorInfo> generators_of(Kernel kernel);

// One of the files that a workload's `file` stands for.
struct StudyFile {
  std::filesystem::path path;
  std::string label;  // its name in the results
};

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
  std::vector<StudyFile> found;  // where locate() has found them, in place of those names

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

  std::filesystem::path file;      // where it was read from; empty for a default study
  std::vector<std::string> homes;  // the key `directory`: where a stored study came from
  std::filesystem::path home;      // where paths start and programs run: one of those, or the file's folder
  std::string variants_origin;
  std::string budget_origin;
  std::string text;  // TOML that gives this study: the file's own, comments and all, until it is overridden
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

// The command for words that were typed in the working directory, to be run in `directory`. A file there
// needs no "./", and a Python script gets "python3".
std::vector<std::string> build_command(std::vector<std::string> words,
                                       const std::filesystem::path& directory = {});

// Every generator of `overrides.kernel` at a few sizes, short enough to wait for.
Study default_study(const Overrides& overrides);

// 1, 2, 3...: as many as a workload gets that names no seeds.
std::vector<std::uint64_t> default_seeds();

// What parallel variants and each MPI rank run at.
std::vector<int> thread_counts(const Study& study);

// The study as TOML in one fixed layout, so that two studies measure the same where these are the same. It
// leaves out the keys that change no row: `directory` and `as_is`.
std::string canonical_toml(const Study& study);

// The same with `as_is`, for the `text` of a study that has been changed.
std::string written_toml(const Study& study);

// What a result folder's study.toml holds: the `text`, under a `directory` that leads back from `folder` to
// the study's files and programs, if it has any.
std::string stored_toml(const Study& study, const std::filesystem::path& folder);

// The first setting that differs, as "repetitions was 5 and is now 3"; empty where none does.
std::optional<std::string> first_difference(const Study& before, const Study& now);

}  // namespace gridfront::bench

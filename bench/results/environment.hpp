// environment.json: what a sweep ran, and where.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "results/folder.hpp"

namespace gridfront::bench {

// Facts such as "cpu", "cores" and "build_type", by name.
using MachineFacts = std::map<std::string, std::string>;

// The hashes of files' contents, by what a message calls each.
using Hashes = std::map<std::string, std::string>;

// The first name that both have, with different hashes.
std::optional<std::string> first_changed(const Hashes& before, const Hashes& now);

// Part `index` of `count`, from 1.
struct Shard {
  int index = 1;
  int count = 1;

  bool operator==(const Shard&) const = default;
};

struct RecordedEnvironment {
  std::string study_hash;  // covers the input files too
  std::string binary_hash;
  std::int64_t planned_rows = 0;  // 0 where unknown
  std::optional<Shard> shard;
  std::vector<std::string> missing_shards;  // such as "2/4", in a partial merge
  std::map<std::string, MachineFacts> machines;
  std::map<std::string, MachineFacts> builds;  // each other build's compiler, flags and commit, by its name
  std::vector<std::string> input_warnings;     // what the readers said of the study's files
  std::optional<double> precision;             // the study's, in percent
  bool is_unfinished = false;                  // whether it was stopped on its way to that precision
  std::map<int, std::string> run_binaries;     // by Sample::run; empty unless the folder was extended
  std::string title;                           // the study's
  std::string date;                            // on which the latest sweep began, in UTC
  std::string study_commit;                    // of the repository that held the study, if one did

  Hashes file_hashes;     // by workload
  Hashes own_hashes;      // of what this program loaded or ran beside its binary
  Hashes program_hashes;  // of the other builds and the external programs, and of what they loaded

  std::optional<double> timeout_s;  // these two outlast an edit of the folder's own study.toml
  std::optional<double> min_time_s;
  bool has_several_runs = false;
  int first_current_run = 1;  // rows of earlier runs timed code that has since been rebuilt, and do not count

  bool operator==(const RecordedEnvironment&) const = default;
};

// Empty where the folder has no environment.json. Throws InputError for a damaged or newer one.
RecordedEnvironment read_environment(const Folder& folder);

void write_environment(const Folder& folder, const RecordedEnvironment& environment);

// What tells the two programs that made the folders apart, such as "the binary"; empty where nothing does.
std::optional<std::string> changed_own_code(const RecordedEnvironment& before,
                                            const RecordedEnvironment& now);

// The same for any code that they ran.
std::optional<std::string> changed_code(const RecordedEnvironment& before, const RecordedEnvironment& now);

// What a result folder holds.
struct Recording {
  std::vector<Sample> samples;  // those that count
  RecordedEnvironment environment;
};

// Throws InputError for a damaged folder, or one of a newer format.
Recording read_recording(const Folder& folder);

}  // namespace gridfront::bench

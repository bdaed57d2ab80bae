// environment.json: what a sweep ran, and where. A sweep may be resumed only while the "what" is unchanged.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "results/environment.hpp"
#include "study/plan.hpp"

namespace gridfront::bench {

struct Provenance {
  bool has_several_runs = false;  // and so needs a reader of format version 2
  std::string study_hash;         // covers the input files too
  std::string binary_hash;
  std::int64_t planned_rows = 0;
  std::optional<Shard> shard;
  std::map<std::string, std::string> file_hashes;     // by workload
  std::map<std::string, std::string> program_hashes;  // of other builds, and external and MPI programs
  std::map<std::string, MachineFacts> machines;
  std::map<std::string, MachineFacts> builds;
  std::map<int, std::string> run_binaries;  // by Sample::run; empty unless the folder was extended
  std::vector<std::string> input_warnings;
  std::optional<double> precision;
  bool is_unfinished = false;       // with a precision, where no count of rows can say so
  std::optional<double> timeout_s;  // these two outlast an edit of the folder's own study.toml
  std::optional<double> min_time_s;
  std::string title;
};

// With no facts of the machine or the builds yet. Throws EnvironmentError where a program that the study
// needs is missing.
Provenance provenance_of(const Plan& plan);

std::string environment_json(const Provenance& provenance);

// Throws InputError for a damaged file.
Provenance read_provenance(const Folder& folder);

// The first thing but the machine that differs, in words; empty where nothing does.
std::optional<std::string> first_difference(const Provenance& before, const Provenance& now);

// The same for a study that grows: it may have more files and programs, and gridfront may have been rebuilt.
std::optional<std::string> first_replacement(const Provenance& before, const Provenance& now);

}  // namespace gridfront::bench

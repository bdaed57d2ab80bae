// What the analysis reads of environment.json.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "results/folder.hpp"

namespace gridfront::bench {

// Facts such as "cpu", "cores" and "build_type", by name.
using MachineFacts = std::map<std::string, std::string>;

struct RecordedEnvironment {
  struct Shard {
    int index = 1;
    int count = 1;
  };

  std::string study_hash;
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
};

// Empty where the folder has no environment.json. Throws InputError for a damaged or newer one.
RecordedEnvironment read_environment(const Folder& folder);

// The first shard's environment.json, with the machines, warnings and planned rows of all and no "shard".
std::string merged_environment_json(const std::vector<Folder>& shards,
                                    const std::vector<std::string>& missing);

}  // namespace gridfront::bench

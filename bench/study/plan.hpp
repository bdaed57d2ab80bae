// Everything that a sweep is going to measure, worked out and checked before anything runs.
#pragma once

#include <map>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "study/contenders.hpp"
#include "study/inputs.hpp"

namespace gridfront::bench {

// Parses "I/N". Throws InputError.
Shard parse_shard(std::string_view text);

// It points into its study and into the registry, so both must outlive it.
struct Plan {
  const Study& study;
  std::optional<Shard> shard;
  std::vector<Input> inputs;  // of this shard
  std::vector<Contender> contenders;
  Hashes file_hashes;  // of all shards, by their names in the results
  BuildOffers offers;

  std::vector<Contender> contenders_for(const Input& input) const;
  std::int64_t row_count() const;
};

// A workload at one size: the same for all its seeds.
std::string case_of(const Input& input);

// Throws InputError for whatever is wrong with the study, its files or its names. It runs no program.
Plan make_plan(const Study& study, const Registry& registry, const BuildOffers& offers,
               std::optional<Shard> shard = {});

// The commands that a sweep of the study runs, each as a line of quoted words.
std::vector<std::string> commands_of(const Study& study);

// One line for each contender on each input.
void list_cases(const Plan& plan, std::ostream& out);

}  // namespace gridfront::bench

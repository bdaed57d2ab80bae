// Describes a sweep that is about to begin, for its environment.json.
#pragma once

#include "results/environment.hpp"
#include "sweep/builds.hpp"

namespace gridfront::bench {

// "1a2b3c4d5e6f", with "-dirty" where tracked files have changed. Empty outside a repository, or without git.
std::string commit_at(const std::filesystem::path& directory);

// Its one machine has `build_facts` too.
RecordedEnvironment describe_sweep(const Plan& plan, const CodeWatch& code, MachineFacts build_facts);

}  // namespace gridfront::bench

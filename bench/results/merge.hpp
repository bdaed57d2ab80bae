// Joins the shards of a sweep into one result folder.
#pragma once

#include <vector>

#include "results/folder.hpp"

namespace gridfront::bench {

struct MergeOptions {
  bool partial = false;     // accept a missing or unfinished shard
  bool mix_builds = false;  // accept shards that ran different code
};

// Writes what was measured to `out`; conclude() adds what follows from it. Throws InputError before it
// writes anything: for shards of different studies, a repeated shard, an `out` that is in use, and for what
// the options do not accept.
void merge_shards(const std::vector<Folder>& shards, const Folder& out, MergeOptions options);

}  // namespace gridfront::bench

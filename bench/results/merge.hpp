// Joins the shards of a sweep into one result folder.
#pragma once

#include <iosfwd>
#include <vector>

#include "results/folder.hpp"

namespace gridfront::bench {

// Writes what was measured to `out`; conclude() adds what follows from it. Throws InputError before it
// writes anything: for shards of different studies, a repeated shard, an `out` that is in use, or, unless
// `partial`, a missing or unfinished shard.
void merge_shards(const std::vector<Folder>& shards, const Folder& out, bool partial, std::ostream& messages);

}  // namespace gridfront::bench

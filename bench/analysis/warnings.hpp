// The known ways in which a benchmark of these kernels misleads, looked for in the samples.
#pragma once

#include "analysis/cases.hpp"
#include "results/environment.hpp"

namespace gridfront::bench::analysis {

// Each warning starts with its kind, such as "noisy run: ". One of a kind names several cases.
std::vector<std::string> find_warnings(const std::vector<Case>& cases,
                                       const RecordedEnvironment& environment);

// It needs all the folder's cases and entries, so it is not among those.
std::optional<std::string> unfinished_warning(const std::vector<Case>& cases,
                                              const RecordedEnvironment& environment);

// What was recorded of another build, or for no name of this program. Empty where nothing was.
MachineFacts facts_of_build(const RecordedEnvironment& environment, const std::string& build);

// Of the machines that measured; empty where that was not recorded.
std::optional<std::int64_t> fewest_cores(const RecordedEnvironment& environment);

// Whether any part of the program is unoptimised or has sanitizers.
bool is_debug_build(const MachineFacts& facts);

// Why the case's input gives its variants next to nothing to do, as "seed 2 has the answer -1"; else empty.
std::optional<std::string> degenerate_input(const Case& measured);

// "a; b; c; and 4 more"
std::string first_few(const std::vector<std::string>& items, std::size_t most = 4);

}  // namespace gridfront::bench::analysis

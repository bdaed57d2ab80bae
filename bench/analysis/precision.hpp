// Measuring until it is known: whether a case's intervals are narrow enough, and what would narrow them.
#pragma once

#include <string>
#include <vector>

#include "analysis/cases.hpp"

namespace gridfront::bench::analysis {

// The intervals that count are each entry's speed-up over the baseline and over its other builds; in a case
// without the baseline, over the first entry by name; and for an entry that is alone, its time.
// Empty where no entry has a time.
std::optional<Precision> precision_of(const Case& measured, const std::string& baseline, double percent);

// What a sweep should add to these rows, which may hold several tasks of one workload and size: nothing,
// rounds or seeds.
Need what_is_needed(const std::vector<Sample>& rows, const std::string& baseline, double percent,
                    bool can_add_seeds);

}  // namespace gridfront::bench::analysis

// What a sweep found, in a few plain sentences.
#pragma once

#include "analysis/analysis.hpp"

namespace gridfront::bench::analysis {

std::vector<std::string> findings_of(const Analysis& analysis);

}  // namespace gridfront::bench::analysis

// The parts of a study that a figure can be about, and their short names.
#pragma once

#include "report/analysis_names.hpp"

namespace gridfront::bench::report {

// Workloads of one kernel, task and generator, which differ in their parameters.
using Family = std::vector<Series>;

std::vector<Family> families_of(const Analysis& analysis);

std::set<std::string> varying_parameters(const Family& family);

// "walls=0.25": those of the workload's parameters that are among `keys`.
std::string parameter_text(const WorkloadId& workload, const std::set<std::string>& keys);

// Names that say only what tells one workload of the study from another.
std::map<WorkloadId, std::string> short_names(const Analysis& analysis);

// Its label, with a word on what its times cover where that is not one solve.
std::string key_label(const ContenderId& who);

// The entries with times, each variant only at the most threads that it has there, by name.
std::vector<const Entry*> at_most_threads(const Case& ranked);

// At most `limit` of the items, evenly spaced, with the first and the last.
template <class Item>
std::vector<Item> even_selection(const std::vector<Item>& items, std::size_t limit) {
  if (items.size() <= limit) return items;
  std::vector<Item> chosen;
  for (std::size_t i = 0; i < limit; ++i) chosen.push_back(items[i * (items.size() - 1) / (limit - 1)]);
  return chosen;
}

// Whether its tie says that it is close, and not merely that the data are too few.
inline bool is_close_tie(const Entry& entry) { return entry.tie_within.value_or(0) <= kCloseTie; }

// The other variants that tie with the fastest entry, each once. Its own other thread counts are no rivals.
std::vector<const Entry*> rivals_of(const Case& ranked);

}  // namespace gridfront::bench::report

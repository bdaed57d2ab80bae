// The parts of a study that a figure of the report can be about.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "report/analysis_names.hpp"

namespace gridfront::bench::report {

struct Subject {
  struct Workload {
    std::string name;  // it says only what tells this one from the others
    Series cases;
  };

  std::string name;  // for the figure's file
  std::string title;
  std::vector<Workload> workloads;

  std::string parameter;  // the one that varies, of the generator or of `variant`
  std::string variant;
  const OverallRanking* ranking = nullptr;

  const Case& last() const { return workloads.back().cases.back(); }
  EntryRows rows() const;
};

using Subjects = std::vector<Subject>;

Subjects each_workload(const Analysis& analysis);
Subjects each_largest_case(const Analysis& analysis);  // of each workload
Subjects all_largest_cases(const Analysis& analysis);
Subjects each_swept_parameter(const Analysis& analysis);  // of a generator, at one size
Subjects each_knob(const Analysis& analysis);             // on each case
Subjects each_ranking(const Analysis& analysis);

// A generator with a swept parameter, or else all the workloads that have several sizes.
Subjects each_map_of_cases(const Analysis& analysis);

// At most `limit` of the items, evenly spaced, with the first and the last.
template <class Item>
std::vector<Item> even_selection(const std::vector<Item>& items, std::size_t limit) {
  if (items.size() <= limit) return items;
  std::vector<Item> chosen;
  for (std::size_t i = 0; i < limit; ++i) chosen.push_back(items[i * (items.size() - 1) / (limit - 1)]);
  return chosen;
}

}  // namespace gridfront::bench::report

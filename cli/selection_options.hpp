// The options with which compare, report and plot choose what to show of a result folder.
#pragma once

#include <string>
#include <vector>

#include "command.hpp"
#include "report/selection.hpp"

namespace gridfront::cli {

inline std::vector<Option> selection_options(bench::report::Selection& selection) {
  return {{"--baseline", "VARIANT",
           std::string("What speed-ups are over, on its fewest threads; default: ") +
               bench::analysis::kDefaultBaseline,
           &selection.baseline},
          {"--same-threads", "", "Set each variant against the baseline on as many threads",
           &selection.same_threads},
          {"--where", "COLUMN=PATTERN",
           "Only the rows that match, by a column of summary.csv or a parameter; takes *, a,b and !=",
           &selection.where},
          {"--label", "NAME=LABEL", "Show a variant or a workload under another name", &selection.labels}};
}

}  // namespace gridfront::cli

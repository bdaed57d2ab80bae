// The options with which compare, report and plot choose what to show of a result folder.
#pragma once

#include <string>
#include <vector>

#include "command.hpp"
#include "report/selection.hpp"

namespace gridfront::cli {

inline std::vector<Option> selection_options(bench::report::Selection& selection) {
  return {{"--baseline", "VARIANT",
           std::string("The variant that speed-ups are measured against; default: ") +
               bench::analysis::kDefaultBaseline,
           &selection.baseline},
          {"--same-threads", "", "Compare with the baseline on the same number of threads, not on its fewest",
           &selection.same_threads},
          {"--where", "COLUMN=PATTERN",
           "Keep only the rows in which a column of summary.csv or a parameter matches,\n"
           "as in threads=1, variant=dsu,auto or 'workload!=*.map'",
           &selection.where},
          {"--label", "NAME=LABEL", "Show a variant or a workload under another name", &selection.labels}};
}

}  // namespace gridfront::cli

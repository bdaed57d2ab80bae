// What the user has chosen to see of a result folder, and what to call it.
#pragma once

#include <string>
#include <vector>

#include "report/analysis_names.hpp"
#include "results/environment.hpp"

namespace gridfront::bench::report {

struct Selection {
  std::string baseline;  // empty for the default
  bool same_threads = false;
  std::vector<std::string> where;   // each COLUMN=PATTERN or COLUMN!=PATTERN
  std::vector<std::string> labels;  // each NAME=LABEL
};

// Throws InputError where the folder is missing, damaged, of a newer format or without rows.
Recording load_recording(const Folder& folder);

// Throws InputError for a baseline, column, pattern or name that matches nothing.
Analysis analyse_selection(const Recording& run, const Selection& selection);

inline Analysis analyse_folder(const Folder& folder, const Selection& selection) {
  return analyse_selection(load_recording(folder), selection);
}

}  // namespace gridfront::bench::report

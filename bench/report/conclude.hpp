// The last step of a sweep or a merge: everything that follows from samples.csv.
#pragma once

#include <iosfwd>
#include <string>

#include "results/folder.hpp"

namespace gridfront::bench {

// Writes summary.csv, figures/ and report.html. Prints the table of medians and speed-ups over `baseline`
// to `out`, and warnings and advice to `messages`. Neither gnuplot nor the baseline has to be there.
void conclude(const Folder& folder, const std::string& baseline, std::ostream& out, std::ostream& messages);

}  // namespace gridfront::bench

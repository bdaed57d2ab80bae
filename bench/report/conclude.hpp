// Everything that follows from samples.csv: summary.csv, overall.csv, figures/ and report.html.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include "report/selection.hpp"
#include "results/folder.hpp"

namespace gridfront::bench {

struct ReportOptions {
  report::Selection selection;
  bool pdf = false;
  bool all_figures = false;
  std::optional<double> fail_above_percent;  // of the gate that the page shows
};

// Warnings and advice go to `messages`. Without gnuplot the report has its tables only, unless PDFs were
// asked for, which throws EnvironmentError.
void write_report(const Folder& folder, const ReportOptions& options, std::ostream& messages);

// The last step of a sweep or a merge: writes the report, and prints the table of medians and speed-ups
// over `baseline` to `out`. It does not fail for want of rows, of the baseline or of a working gnuplot.
void conclude(const Folder& folder, const std::string& baseline, std::ostream& out, std::ostream& messages);

}  // namespace gridfront::bench

// gridfront report: rebuilds a result folder's summary, figures and page from its samples.
#include <iostream>
#include <memory>

#include "analysis/analysis.hpp"
#include "analysis/gate.hpp"
#include "baseline.hpp"
#include "command.hpp"
#include "report/conclude.hpp"

namespace gridfront::cli {
namespace {

struct ReportArguments {
  std::string folder;
  bench::ReportOptions options;
};

int report(const ReportArguments& arguments) {
  const bench::Folder folder{arguments.folder};
  bench::ReportOptions options = arguments.options;
  if (options.baseline.empty()) {
    options.baseline = kDefaultBaseline;
  } else {
    bench::analysis::require_baseline(bench::analysis::load_recording(folder).samples, options.baseline);
  }
  bench::write_report(folder, options, std::cerr);
  std::cout << folder.report().string() << '\n';
  return kDone;
}

}  // namespace

Command report_command(const Registry& registry) {
  const auto arguments = std::make_shared<ReportArguments>();
  bench::ReportOptions& options = arguments->options;
  options.registry = &registry;
  return {
      .name = "report",
      .summary = "Write a sweep's report.html, figures and summary.csv from its samples",
      .example = "gridfront report results/mine --pdf",
      .options = {{"DIR", "", "A result folder", &arguments->folder, true},
                  {"--baseline", "VARIANT",
                   std::string("What speed-ups are over; default: ") + kDefaultBaseline, &options.baseline},
                  {"--pdf", "", "Draw each figure as a PDF too", &options.pdf},
                  {"--all-figures", "", "Draw every workload's figures, however many there are",
                   &options.all_figures}},
      .run = [arguments] { return report(*arguments); }};
}

}  // namespace gridfront::cli

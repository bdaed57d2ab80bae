// gridfront report: rebuilds a result folder's summary, figures and page from its samples.
#include <iostream>
#include <memory>

#include "command.hpp"
#include "report/conclude.hpp"
#include "selection_options.hpp"

namespace gridfront::cli {
namespace {

struct ReportArguments {
  std::string folder;
  bench::ReportOptions options;
};

int report(const ReportArguments& arguments) {
  const bench::Folder folder{arguments.folder};
  bench::write_report(folder, arguments.options, std::cerr);
  std::cout << folder.report().string() << '\n';
  return kDone;
}

}  // namespace

Command report_command(const Registry& /*registry*/) {
  const auto arguments = std::make_shared<ReportArguments>();
  bench::ReportOptions& options = arguments->options;
  Command command{
      .name = "report",
      .summary = "Write a result folder's report.html, figures and summary.csv again",
      .example = "gridfront report results/mine --pdf",
      .options = {{"DIR", "", "A result folder", &arguments->folder, true},
                  {"--pdf", "", "Draw each figure as a PDF too", &options.pdf},
                  {"--all-figures", "", "Draw every workload's figures, however many there are",
                   &options.all_figures},
                  {"--fail-above", "PERCENT",
                   "After sweep --against, the slowdown that the page reports as a failure; default: 2",
                   &options.fail_above_percent}},
      .run = [arguments] { return report(*arguments); }};
  for (const Option& option : selection_options(options.selection)) command.options.push_back(option);
  return command;
}

}  // namespace gridfront::cli

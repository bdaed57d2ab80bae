#include "report/conclude.hpp"

#include <ostream>

#include "io/atomic_file.hpp"
#include "report/figures/gnuplot.hpp"
#include "report/page.hpp"
#include "report/tables/views.hpp"

namespace gridfront::bench {
namespace {

using namespace report;

void write_tables(const Folder& folder, const Analysis& results) {
  write_file_atomically(folder.summary(), ranking_as(results, OutputFormat::csv));
  write_file_atomically(folder.root / "overall.csv", overall_as(results, OutputFormat::csv));
}

// Returns why figures are missing, or nothing.
std::string write_page(const Folder& folder, const Analysis& results, const ReportOptions& options) {
  std::vector<FigureGroup> groups = plan_figures(results, options.all_figures);
  std::string trouble = draw_figures(folder.figures(), groups, options.pdf);
  write_file_atomically(folder.report(),
                        report_page(folder, results, groups, trouble, options.fail_above_percent));
  return trouble;
}

}  // namespace

void write_report(const Folder& folder, const ReportOptions& options, std::ostream& messages) {
  const Recording run = load_recording(folder);
  const Selection& selection = options.selection;
  const Analysis results = analyse_selection(run, selection);
  if (options.fail_above_percent && !gate_of_builds(results, *options.fail_above_percent))
    throw InputError("--fail-above needs rows of a build named 'old': sweep with --against PROGRAM");
  // Programs read these files, so they keep every row and its own name.
  write_tables(folder, analyse_selection(run, {selection.baseline, selection.same_threads}));
  const std::string trouble = write_page(folder, results, options);
  print_warnings(results.warnings, messages);
  if (trouble.empty()) return;
  if (options.pdf || gnuplot_is_installed()) throw EnvironmentError(trouble);
  print_warnings({trouble}, messages);
}

void conclude(const Folder& folder, const std::string& baseline, std::ostream& out, std::ostream& messages) {
  const auto [samples, environment] = read_recording(folder);
  const Analysis results = analyse(samples, baseline, environment);
  out << as_text({ranking_tables(results, Detail::brief)}) << as_text({tuning_document(results).tables})
      << as_text({build_tables(results)}) << std::flush;
  write_tables(folder, results);
  const std::string trouble = write_page(folder, results, {});
  std::vector<std::string> warnings = results.warnings;
  for (const std::string& said_before_measuring : environment.input_warnings)
    std::erase(warnings, said_before_measuring);
  print_warnings(warnings, messages);
  if (!trouble.empty()) print_warnings({trouble}, messages);
}

}  // namespace gridfront::bench

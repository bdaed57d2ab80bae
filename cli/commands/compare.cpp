// gridfront compare: ranks the variants of one sweep, or sets two sweeps side by side.
#include <iostream>
#include <memory>

#include "baseline.hpp"
#include "command.hpp"
#include "report/escape.hpp"
#include "report/tables/views.hpp"

namespace gridfront::cli {
namespace {

using namespace bench::analysis;
using namespace bench::report;

struct CompareArguments {
  std::string folder;
  std::string new_folder;
  std::string baseline;
  std::string format = "text";
  std::optional<double> fail_above;
  bool self_check = false;
  bool overall = false;
  bool work = false;
};

int rank(const CompareArguments& arguments, OutputFormat format) {
  const bench::Recording run = load_recording({arguments.folder});
  if (!arguments.baseline.empty()) require_baseline(run.samples, arguments.baseline);
  const std::string baseline = arguments.baseline.empty() ? kDefaultBaseline : arguments.baseline;
  const Analysis results = analyse(run.samples, baseline, run.environment);
  std::cout << (arguments.overall ? overall_as
                : arguments.work  ? work_as
                                  : ranking_as)(results, format)
            << std::flush;
  print_warnings(results.warnings, std::cerr);
  return kDone;
}

void require_one_view(const CompareArguments& arguments) {
  if (arguments.overall && arguments.work) throw InputError("give --overall or --work, not both");
  const bool gate = !arguments.new_folder.empty() || arguments.self_check || arguments.fail_above;
  if (gate && (arguments.overall || arguments.work))
    throw InputError("--overall and --work show one folder, without --self-check or --fail-above");
}

Comparison comparison_of(const CompareArguments& arguments) {
  const bench::Recording first = load_recording({arguments.folder});
  if (arguments.self_check) return compare_with_itself(first, arguments.fail_above);
  if (arguments.new_folder.empty()) return compare_builds(first, arguments.fail_above);
  return compare_runs(first, load_recording({arguments.new_folder}), arguments.fail_above);
}

int compare(const CompareArguments& arguments) {
  require_one_view(arguments);
  const OutputFormat format = parse_output_format(arguments.format);
  if (arguments.new_folder.empty() && !arguments.self_check && !arguments.fail_above)
    return rank(arguments, format);
  if (!arguments.new_folder.empty() && arguments.self_check)
    throw InputError("--self-check takes one folder");
  if (!arguments.baseline.empty()) {
    throw InputError("--baseline is for ranking one folder; here each variant is compared with itself");
  }
  const Comparison comparison = comparison_of(arguments);
  if (arguments.fail_above && comparison.failures() == 0 && !comparison.untested.empty())
    throw InputError("the gate tested no time: " + comparison.untested);
  std::cout << changes_as(comparison, format) << std::flush;
  print_warnings(comparison.warnings, std::cerr);
  for (const auto& [fact, old_value, new_value] : comparison.differences) {
    if (format != OutputFormat::csv) break;  // the others have a place for them
    std::cerr << printable("the environments differ in " + fact + ": " + old_value + " became " + new_value)
              << '\n';
  }
  return comparison.failures() > 0 ? kFinding : kDone;
}

}  // namespace

Command compare_command(const Registry& /*registry*/) {
  const auto arguments = std::make_shared<CompareArguments>();
  return {
      .name = "compare",
      .summary = "Rank the variants of a sweep, or compare two sweeps",
      .example = "gridfront compare results/mine --baseline dsu\n  gridfront compare old new --fail-above 10",
      .options =
          {{"DIR", "", "A result folder; with NEW_DIR, the older one", &arguments->folder, true},
           {"NEW_DIR", "", "A later run of the same study", &arguments->new_folder},
           {"--baseline", "VARIANT", std::string("What speed-ups are over; default: ") + kDefaultBaseline,
            &arguments->baseline},
           {"--fail-above", "PERCENT",
            "Exit 1 where a variant is significantly slower by more than this, or newly broken; with one "
            "folder, against its build named old",
            &arguments->fail_above},
           {"--overall", "", "One ranking over all the cases of each kernel and task", &arguments->overall},
           {"--work", "", "Why a variant wins: its work, phases, method and counters", &arguments->work},
           {"--self-check", "", "Compare each variant with itself: odd rounds against even ones",
            &arguments->self_check},
           {"--format", "FORMAT", "text (the default), markdown, csv, json or latex", &arguments->format}},
      .run = [arguments] { return compare(*arguments); }};
}

}  // namespace gridfront::cli

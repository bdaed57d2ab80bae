// gridfront compare: ranks the variants of one sweep, or sets two sweeps or builds side by side.
#include <iostream>
#include <memory>
#include <utility>

#include "command.hpp"
#include "report/escape.hpp"
#include "report/tables/views.hpp"
#include "selection_options.hpp"
#include "wording/text.hpp"

namespace gridfront::cli {
namespace {

using namespace bench::analysis;
using namespace bench::report;

struct CompareArguments {
  std::string folder;
  std::string new_folder;
  Selection selection;
  std::string format = "text";
  std::optional<double> fail_above;
  bool self_check = false;
  bool overall = false;
  bool work = false;
  bool forecast = false;
  bool matrix = false;
  std::string cell;
  bool claims = false;
  std::optional<double> tolerance;

  bool has_two_sides() const { return !new_folder.empty() || self_check || fail_above; }
};

void require_one_view(const CompareArguments& arguments) {
  std::vector<std::string> views;
  if (arguments.overall) views.emplace_back("--overall");
  if (arguments.work) views.emplace_back("--work");
  if (arguments.forecast) views.emplace_back("--forecast");
  if (arguments.matrix) views.emplace_back("--matrix");
  if (views.size() > 1) throw InputError("give only one of " + join(views, " and "));
  if (!arguments.cell.empty() && !arguments.matrix) throw InputError("--cell goes with --matrix");
  if (arguments.tolerance && !arguments.claims) throw InputError("--tolerance goes with --claims");
  if (arguments.claims && (arguments.new_folder.empty() || arguments.fail_above))
    throw InputError("--claims takes two folders and no gate: compare OLD NEW --claims");
  if (!arguments.has_two_sides()) return;
  if (!views.empty())
    throw InputError(views.front() + " shows one folder, without --self-check or --fail-above");
  if (!arguments.new_folder.empty() && arguments.self_check)
    throw InputError("--self-check takes one folder");
  if (!arguments.claims && (!arguments.selection.baseline.empty() || arguments.selection.same_threads))
    throw InputError(
        "--baseline and --same-threads are for ranking one folder; here each variant is compared with "
        "itself");
}

std::string view_of(const Analysis& results, const CompareArguments& arguments, OutputFormat format) {
  if (arguments.overall) return overall_as(results, format);
  if (arguments.work) return work_as(results, format);
  if (arguments.forecast) return forecast_as(results, format);
  if (arguments.matrix)
    return matrix_as(results, arguments.cell.empty() ? "speedup" : arguments.cell, format);
  return ranking_as(results, format);
}

Comparison self_check_of(const bench::Recording& run, const Selection& selection) {
  bench::Recording odd;
  bench::Recording even;
  for (const bench::Sample& sample : run.samples) {
    if (sample.status == bench::Status::ok)
      (sample.repetition % 2 != 0 ? odd : even).samples.push_back(sample);
  }
  if (even.samples.empty()) throw InputError("a self-check needs a sweep with at least 2 timed repetitions");
  return compare_rounds(analyse_selection(odd, selection), analyse_selection(even, selection));
}

Comparison comparison_of(const CompareArguments& arguments) {
  const bench::Recording first = load_recording({arguments.folder});
  const Selection& selection = arguments.selection;
  if (arguments.new_folder.empty() && !arguments.self_check) {
    if (auto gate = gate_of_builds(analyse_selection(first, selection), *arguments.fail_above)) return *gate;
    throw InputError(
        "this folder has no rows of a build named '" + std::string(kGatedBuild) +
        "': sweep with --against PROGRAM, or name two folders: compare OLD NEW --fail-above PERCENT");
  }
  const Comparison comparison = arguments.self_check
                                    ? self_check_of(first, selection)
                                    : compare_runs(analyse_selection(first, selection),
                                                   analyse_folder({arguments.new_folder}, selection));
  return arguments.fail_above ? apply_gate(comparison, *arguments.fail_above) : comparison;
}

int show_changes(const Comparison& comparison, OutputFormat format) {
  if (comparison.gate == GateResult::refused)
    throw InputError("the gate tested no time: " + comparison.refusal);
  std::cout << changes_as(comparison, format) << std::flush;
  print_warnings(comparison.warnings, std::cerr);
  if (format == OutputFormat::csv) {  // which has no place for these
    for (const auto& [fact, old_value, new_value] : comparison.differences)
      std::cerr << printable("the environments differ in " + fact + ": " + old_value + " became " + new_value)
                << '\n';
  }
  return comparison.gate == GateResult::fails       ? kFinding
         : comparison.gate == GateResult::not_shown ? kNotShown
                                                    : kDone;
}

// The selection says which of the old folder's claims to judge; the new folder is only looked up in.
int show_claims(const CompareArguments& arguments, OutputFormat format) {
  const Claims claims = judge_claims(analyse_folder({arguments.folder}, arguments.selection),
                                     analyse_folder({arguments.new_folder}, {}),
                                     arguments.tolerance.value_or(kDefaultTolerancePercent));
  std::cout << claims_as(claims, format) << std::flush;
  print_warnings(claims.warnings, std::cerr);
  return claims.any_reversed() ? kFinding : kDone;
}

int compare(const CompareArguments& arguments) {
  require_one_view(arguments);
  const OutputFormat format = parse_output_format(arguments.format);
  if (arguments.claims) return show_claims(arguments, format);
  if (arguments.has_two_sides()) return show_changes(comparison_of(arguments), format);
  const Analysis results = analyse_folder({arguments.folder}, arguments.selection);
  std::cout << view_of(results, arguments, format) << std::flush;
  print_warnings(results.warnings, std::cerr);
  return kDone;
}

}  // namespace

Command compare_command(const Registry& /*registry*/) {
  const auto arguments = std::make_shared<CompareArguments>();
  std::vector<Option> options{
      {"DIR", "", "A result folder (the older one, if you give two)", &arguments->folder, true},
      {"NEW_DIR", "", "A later run of the same study", &arguments->new_folder},
      {"--fail-above", "PERCENT",
       "Exit 1 if a variant broke or slowed by more than this, and 4 if that is unclear.\n"
       "The old times come from DIR if you give two folders, or else from sweep --against",
       &arguments->fail_above},
      {"--overall", "", "Rank the variants over all the cases of each kernel and task", &arguments->overall},
      {"--work", "", "Show why a variant wins: its work, phases, method and counters", &arguments->work},
      {"--forecast", "", "Show the study's forecasts: upper bounds on the speed-up with more cores",
       &arguments->forecast},
      {"--matrix", "", "Show one table, with a row for each case and a column for each variant",
       &arguments->matrix},
      {"--cell", "COLUMN", "The column of summary.csv that --matrix shows; default: speedup",
       &arguments->cell},
      {"--claims", "", "Say which of DIR's rankings and speed-ups hold in NEW_DIR; exit 1 if one is reversed",
       &arguments->claims},
      {"--tolerance", "PERCENT",
       "With --claims, how far a speed-up may move and still hold; default: " +
           number_text(kDefaultTolerancePercent),
       &arguments->tolerance},
      {"--self-check", "", "Test the machine's steadiness by comparing each variant with itself",
       &arguments->self_check},
      {"--format", "FORMAT", "text (the default), markdown, csv, json or latex", &arguments->format}};
  for (const Option& option : selection_options(arguments->selection)) options.push_back(option);
  return {
      .name = "compare",
      .summary = "Rank the variants in a result folder, or compare two folders",
      .example = "gridfront compare results/mine --baseline dsu\n  gridfront compare old new --fail-above 10",
      .options = std::move(options),
      .run = [arguments] { return compare(*arguments); }};
}

}  // namespace gridfront::cli

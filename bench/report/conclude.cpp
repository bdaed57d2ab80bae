#include "report/conclude.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <set>

#include "io/atomic_file.hpp"
#include "report/escape.hpp"
#include "report/figures/figures.hpp"
#include "report/gallery.hpp"
#include "report/html.hpp"
#include "report/numbers.hpp"
#include "report/tables/views.hpp"
#include "study/study.hpp"
#include "wording/text.hpp"

namespace gridfront::bench {
namespace {

using namespace report;

// What is longer than these is folded away.
constexpr std::size_t kMostOpenRows = 12;
constexpr std::size_t kMostOpenCases = 3;
constexpr std::size_t kLongestOpenSentence = 400;

constexpr double kUsualGatePercent = 2;

constexpr std::string_view kTableGuide =
    "Brackets hold 95% intervals. Noise is the scatter between rounds on one input, and spread the scatter "
    "between inputs. Verdicts come from paired t-tests on log times, corrected for their number within each "
    "case.";

// "4 variants of tomato and swan on 12 workloads"
std::string title_from_contents(const Analysis& analysis) {
  std::set<std::string> variants;
  std::set<std::string> kernels;
  std::set<std::pair<std::string, std::string>> workloads;
  for (const auto& [ranked, entry] : rows_of(analysis.cases)) {
    kernels.emplace(name_of(ranked->workload.kernel));
    workloads.emplace(ranked->workload.name, ranked->workload.params);
    if (entry->who.kind != Kind::reference) variants.insert(entry->who.variant);
  }
  return fmt::format("{} of {} on {}", counted(variants.size(), "variant"),
                     join({kernels.begin(), kernels.end()}, kernels.size() == 2 ? " and " : ", "),
                     counted(workloads.size(), "workload"));
}

// Older folders have their title only in the study, which may be missing or name a kernel of somebody else's.
std::string title_of(const Folder& folder, const Analysis& analysis) {
  if (!analysis.environment.title.empty()) return analysis.environment.title;
  try {
    if (std::string title = read_study(folder.study()).title; !title.empty()) return title;
  } catch (const InputError&) {
  }
  return title_from_contents(analysis);
}

// As an image, an SVG can run no script and share no id with its neighbours.
std::string figure_html(const Figure& figure) {
  return fmt::format(
      "<figure><img alt=\"{0}\" "
      "src=\"data:image/svg+xml;base64,{1}\"><figcaption>figures/{0}.svg</figcaption></figure>\n",
      html_text(figure.name), base64(figure.svg));
}

// Empty where none of the group's figures was drawn.
std::string group_html(const FigureGroup& group) {
  std::string figures;
  std::size_t drawn = 0;
  bool narrow = true;
  for (const Figure& figure : group.figures) {
    if (figure.svg.empty()) continue;
    ++drawn;
    narrow &= figure.width < 520;
    figures += figure_html(figure);
  }
  const std::size_t left_out = group.figures.size() - drawn;
  if (figures.empty()) return "";
  const std::string more = fmt::format(" Another {} would come with 'gridfront report --all-figures'.",
                                       counted(left_out, "figure"));
  return aside(group.explanation + (left_out > 0 ? more : "")) +
         fmt::format("<div class=\"figures{}\">\n{}</div>\n", narrow && drawn > 1 ? " pairs" : "", figures);
}

std::string figures_about(Topic topic, const std::vector<FigureGroup>& groups) {
  std::string html;
  for (const FigureGroup& group : groups) {
    if (group.topic != topic) continue;
    const std::string figures = group_html(group);
    html += topic == Topic::detail   ? folded(group.title, figures)
            : topic == Topic::result ? section(group.title, figures)
                                     : figures;
  }
  return html;
}

std::string tables_html(const std::vector<Table>& tables, bool open_if_short) {
  std::string html;
  for (const Table& table : tables)
    html += folded(table.title, as_html(table), open_if_short && table.rows.size() <= kMostOpenRows);
  return html;
}

std::string verdict_html(const std::string& sentence) {
  return "<p class=\"verdict\">" + html_text(sentence) + "</p>\n";
}

std::string ranking_html(const OverallRanking& ranking) {
  Table head = overall_table(ranking, Detail::full);
  std::string html = verdict_html(overall_verdict(ranking));
  if (head.rows.size() > kMostOpenRows) {
    const std::string all = folded(fmt::format("All {} rows", head.rows.size()), as_html(head));
    head.rows.resize(kMostOpenRows);
    html += as_html(head) + all;
  } else if (ranking.cases > 0) {
    html += as_html(head);
  }
  for (const std::string& omission : overall_omissions(ranking)) {
    html += omission.size() <= kLongestOpenSentence
                ? aside(omission)
                : folded(omission.substr(0, omission.find(": ")), aside(omission));
  }
  return html;
}

std::string overall_html(const Analysis& analysis) {
  std::string html;
  for (const OverallRanking& ranking : analysis.overall) html += ranking_html(ranking);
  return html;
}

std::string builds_html(const Analysis& analysis, const std::optional<Comparison>& gate) {
  std::string html;
  for (const Comparison& comparison : analysis.builds) {
    const bool is_gated = gate && gate->build == comparison.build;
    const Document document = build_document(is_gated ? *gate : comparison);
    html += tables_html(document.tables, true) + (is_gated ? list_of(document.sentences) : "");
  }
  return html;
}

// Its sentences say how to read its tables, which are one for each case.
std::string cases_html(const Document& document) {
  const std::size_t count = document.tables.size();
  if (count == 0) return "";
  const bool few = count <= kMostOpenCases;
  const std::string html = tables_html(document.tables, few);
  return aside(join(document.sentences, " ")) +
         (few ? html : folded("Each of " + counted(count, "case"), html));
}

std::string folded_tables(std::string_view title, std::string_view guide, const std::vector<Table>& tables) {
  if (tables.empty()) return "";
  return folded(title, aside(guide) + tables_html(tables, tables.size() <= kMostOpenRows));
}

std::vector<Table> environment_tables(const RecordedEnvironment& environment) {
  Table machines{"Measured on " + counted(environment.machines.size(), "machine"),
                 {{"fact"}, {"value", Align::remark}}};
  for (const auto& [name, value] : facts_of_machines(environment)) machines.rows.push_back({name, value});
  Table builds{"The other builds", {{"build"}, {"fact"}, {"value", Align::remark}}};
  for (const auto& [build, facts] : environment.builds) {
    for (const auto& [name, value] : facts) builds.rows.push_back({build, name, value});
  }
  std::vector<Table> tables{machines, builds};
  std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
  return tables;
}

std::string details_html(const Analysis& analysis, const std::vector<FigureGroup>& groups) {
  std::string html = figures_about(Topic::detail, groups);
  html += folded_tables("The ranking of each case", kTableGuide, ranking_tables(analysis, Detail::full));
  html += folded_tables("Growth", "The slope of log time against log cells; 1 is linear.",
                        growth_tables(analysis));
  return html + tables_html(environment_tables(analysis.environment), false);
}

// One page with no script and no link to anything outside it. `figures_note` says why figures are missing.
std::string report_page(const Folder& folder, const Analysis& analysis,
                        const std::vector<FigureGroup>& groups, const std::string& figures_note,
                        std::optional<double> fail_above_percent) {
  std::vector<std::string> warnings = analysis.warnings;
  if (!figures_note.empty()) warnings.push_back(figures_note);
  const std::optional<Comparison> gate =
      gate_of_builds(analysis, fail_above_percent.value_or(kUsualGatePercent));
  std::string body = gate ? verdict_html(gate_sentence(*gate)) : "";
  if (!warnings.empty()) {
    body += fmt::format("<p class=\"aside\">These results come with <a href=\"#warnings\">{}</a>.</p>\n",
                        counted(warnings.size(), "warning"));
  }
  body += section("Overall ranking", overall_html(analysis) + figures_about(Topic::overall, groups));
  body += section("Findings", list_of(findings_of(analysis)) + list_of(warnings, "warnings"));
  body += section("Across the builds", builds_html(analysis, gate));
  const Document tuning = tuning_document(analysis);
  body += section("Tuning", list_of(tuning.sentences) + tables_html(tuning.tables, true) +
                                figures_about(Topic::tuning, groups));
  body += figures_about(Topic::result, groups);
  body += section("Forecast, and what limits it", cases_html(forecast_document(analysis)));
  body += section("Why they win", cases_html(work_document(analysis)) + workload_gallery(folder, analysis));
  body += section("Details", details_html(analysis, groups));
  return whole_page(title_of(folder, analysis), body);
}

void write_tables(const Folder& folder, const Analysis& results) {
  write_file_atomically(folder.summary(), ranking_as(results, OutputFormat::csv));
  write_file_atomically(folder.overall(), overall_as(results, OutputFormat::csv));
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

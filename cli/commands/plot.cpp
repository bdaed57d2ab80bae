// gridfront plot: one figure for a paper, of any column of summary.csv against another or a parameter.
#include "report/figures/plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <map>
#include <memory>
#include <set>
#include <sstream>

#include "command.hpp"
#include "report/figures/figures.hpp"
#include "report/selection.hpp"
#include "report/tables/summary.hpp"
#include "report/tables/table.hpp"
#include "selection_options.hpp"
#include "wording/text.hpp"

namespace gridfront::cli {
namespace {
namespace plotting {

using namespace bench::report;

struct AxisArguments {
  std::string columns;
  std::optional<std::string> label;
  std::string scale;
};

struct PlotArguments {
  std::string folder;
  std::string output;
  Selection selection;
  AxisArguments x;
  AxisArguments y;
  std::string series;
  std::string heat;
  bool bars = false;
  std::string figure;
  std::string width = "3.5in";
  std::string height;
};

// In points.
std::optional<double> parse_length(const std::string& option, const std::string& text) {
  if (text.empty()) return std::nullopt;
  for (const auto& [unit, points] :
       {std::pair("in", 72.0), {"cm", 72 / 2.54}, {"mm", 72 / 25.4}, {"pt", 1.0}}) {
    const auto number =
        text.ends_with(unit) ? to_number<double>(text.substr(0, text.size() - 2)) : std::nullopt;
    if (number && *number * points >= 36 && *number * points <= 40 * 72) return *number * points;
  }
  throw InputError(fmt::format(
      "{} needs a length from 0.5in to 40in, such as 3.5in, 8.5cm, 85mm or 240pt; got '{}'", option, text));
}

std::vector<std::string> names_in(const std::string& list) {
  std::vector<std::string> names;
  std::istringstream stream(list);
  for (std::string name; std::getline(stream, name, ',');) names.emplace_back(trimmed(name));
  return names;
}

// The fields that the user's names stand for.
class Columns {
 public:
  Columns(const Analysis& analysis, const std::string& all_named)
      : analysis_(analysis), rows_(rows_of(analysis.cases)) {
    for (const std::string& name : names_in(all_named)) {
      if (any_row([&](const EntryRow& row) { return row.entry->who.parameters().contains(name); }))
        knobs_.push_back(name);
    }
  }

  const EntryRows& rows() const { return rows_; }

  // Whether the study chose its values.
  bool is_setting(const std::string& name) const {
    return std::set<std::string>{"threads", "threads_used", "ranks", "rows", "cols"}.contains(name) ||
           std::ranges::count(knobs_, name) > 0 ||
           any_row([&](const EntryRow& row) { return row.ranked->workload.parameters().contains(name); });
  }

  PlotField one(const std::string& name) const {
    if (name == "variant") return variant_field(knobs_);
    if (name == "workload")
      return {{}, [](const EntryRow& row) { return Value{row.ranked->workload.shown()}; }};
    if (std::ranges::count(knobs_, name) > 0) return knob_field(name, rows_);
    return {axis_for(name), [column = SummaryColumn(analysis_, name)](const EntryRow& row) {
              const auto [text, number] = column.of(row.entry);
              return Value{text, number};
            }};
  }

  // As one name, such as "auto, threads=2", in the colour of its variant.
  PlotField joined(const std::vector<std::string>& names) const {
    std::vector<PlotField> fields;
    for (const std::string& name : names) fields.push_back(one(name));
    return {{}, [=](const EntryRow& row) {
              Value all;
              for (std::size_t i = 0; i < names.size(); ++i) {
                const Value part = fields[i].of(row);
                if (part.text.empty()) continue;
                all.text += (all.text.empty() ? "" : ", ") +
                            (part.number || part.is_default ? names[i] + '=' : "") + part.text;
                all.owner += part.owner;
                if (names.size() == 1) all.number = part.number;
              }
              if (all.text.empty() && !names.empty()) all.text = "no " + names.front();
              return all;
            }};
  }

  PlotField named(const std::vector<std::string>& names) const {
    return names.size() == 1 ? one(names.front()) : joined(names);
  }

 private:
  bool any_row(const std::function<bool(const EntryRow&)>& test) const {
    return std::ranges::any_of(rows_, test);
  }

  Axis axis_for(const std::string& name) const {
    const std::map<std::string, Axis> known{
        {"speedup", {speed_up_label(rows_), "×"}},
        {"serial_speedup", {"speed-up over the best serial variant", "×"}},
        {"median_seconds", {"median time", "s"}},
        {"geomean_seconds", {"time", "s"}},
        {"cpu_seconds", {"CPU time", "s"}},
        {"peak_rss_bytes", {"peak memory", "B"}}};
    std::string words = name;
    if (!is_setting(name)) std::ranges::replace(words, '_', ' ');
    return known.contains(name) ? known.at(name) : Axis{words};
  }

  const Analysis& analysis_;
  EntryRows rows_;
  std::vector<std::string> knobs_;  // they have an axis or a series, and so leave the variant's name
};

PlotField phases_field(bool as_shares) {
  return {{as_shares ? "share of an untimed run" : "time in an untimed run", as_shares ? "%" : "s", false},
          [=](const EntryRow& row) {
            Value value{.parts = row.entry->work.phase_seconds};
            double total = 0;
            for (const auto& [phase, seconds] : value.parts) total += seconds;
            for (auto& [phase, seconds] : value.parts) seconds *= as_shares && total > 0 ? 100 / total : 1;
            return value;
          }};
}

Plot plot_from(const PlotArguments& arguments, const Columns& columns) {
  std::vector<std::string> x = names_in(arguments.x.columns);
  std::vector<std::string> series = names_in(arguments.series.empty() ? "variant" : arguments.series);
  const std::string& y = arguments.y.columns;
  if (!arguments.heat.empty())
    return {columns.named(x), columns.one(arguments.heat), columns.named(names_in(y)), Form::heat_map};
  std::erase_if(series, [&](const std::string& name) { return std::ranges::count(x, name) > 0; });
  if (y == "phase_seconds" || y == "phase_shares") {
    x.insert(x.end(), series.begin(), series.end());
    return {columns.joined(x), phases_field(y == "phase_shares"), columns.joined({}), Form::stack};
  }
  Plot plot{columns.named(x), columns.one(y), columns.joined(series),
            arguments.bars ? Form::bars : Form::lines};
  if (series.empty())
    plot.series.of = [name = plot.x.of](const EntryRow& row) { return Value{.owner = name(row).owner}; };
  if (!arguments.bars && !columns.is_setting(x.front())) plot.form = Form::scatter;
  return plot;
}

// Averaging them would show a figure that nobody measured, and drawing them all would hide which is which.
void refuse_pooling(const Plot& plot, const EntryRows& rows, const Columns& columns) {
  const bool tiles = plot.form == Form::heat_map;
  std::map<std::vector<std::string>, EntryRows> by_place;
  for (const EntryRow& row : rows) {
    const Value series = plot.series.of(row);
    by_place[{plot.x.of(row).text, series.text, tiles ? "" : series.owner}].push_back(row);
  }
  const EntryRows& crowd =
      std::ranges::max_element(by_place, {}, [](const auto& place) { return place.second.size(); })->second;
  if (crowd.size() == 1) return;
  std::string message = fmt::format(
      "{} rows would fall on one {}. Pick with --where, or add to {} what they differ in:", crowd.size(),
      tiles ? "tile" : "point", tiles ? "--x or --y" : "--series");
  for (const char* name :
       {"kernel", "task", "workload", "params", "rows", "cols", "variant", "threads", "ranks"}) {
    const PlotField field = columns.one(name);
    std::set<std::string> values;
    for (const EntryRow& row : crowd) values.insert('\'' + field.of(row).text + '\'');
    if (values.size() > 1)
      message += fmt::format("\n  {}: {}", name, first_few({values.begin(), values.end()}));
  }
  throw InputError(message);
}

// The rows that have a place in the figure. A warning names the others, and those that have no value there.
EntryRows placed_rows(const Plot& plot, const EntryRows& all, std::vector<std::string>& warnings) {
  EntryRows rows;
  std::set<std::string> left_out;
  for (const EntryRow& row : all) {
    const bool placed =
        !plot.x.of(row).text.empty() && (plot.form != Form::heat_map || !plot.series.of(row).text.empty());
    if (placed) rows.push_back(row);
    if (const Value y = plot.y.of(row); placed && (y.number || !y.parts.empty())) continue;
    left_out.insert(row.entry->who.label() +
                    (row.entry->ok() ? "" : fmt::format(" [{}]", name_of(row.entry->status))));
  }
  if (!left_out.empty())
    warnings.push_back("left out, with no value to draw: rows of " +
                       first_few({left_out.begin(), left_out.end()}));
  return rows;
}

Chart chart_of_columns(const PlotArguments& arguments, const Analysis& analysis,
                       std::vector<std::string>& warnings) {
  if (names_in(arguments.x.columns).empty() || arguments.y.columns.empty())
    throw InputError("give --x and --y, or --figure");
  if (!arguments.heat.empty() && (arguments.bars || !arguments.series.empty()))
    throw InputError("--heat goes with neither --series nor --bars");
  const Columns columns(analysis, join({arguments.x.columns, arguments.y.columns, arguments.series}, ","));
  const Plot plot = plot_from(arguments, columns);
  const EntryRows rows = placed_rows(plot, columns.rows(), warnings);
  const std::optional<Chart> chart = chart_of(plot, rows);
  if (!chart) {
    throw InputError(fmt::format("no row has both a value for {} and a number for {}", arguments.x.columns,
                                 arguments.heat.empty() ? arguments.y.columns : arguments.heat));
  }
  if (plot.form != Form::scatter || chart->places.named) refuse_pooling(plot, rows, columns);
  if (const std::string unused = unused_threads(rows); !unused.empty()) warnings.push_back(unused);
  return *chart;
}

Chart chart_of_report(const PlotArguments& arguments, const Analysis& analysis) {
  if (arguments.bars ||
      !(arguments.x.columns + arguments.y.columns + arguments.series + arguments.heat).empty())
    throw InputError("--figure picks its own columns; leave out --x, --y, --series, --heat and --bars");
  std::vector<std::string> names;
  for (FigureGroup& group : plan_figures(analysis, true)) {
    for (Figure& figure : group.figures) {
      figure.chart.title = figure.chart.subtitle = "";
      if (figure.name == arguments.figure) return figure.chart;
      names.push_back(figure.name);
    }
  }
  throw unknown_name("figure", arguments.figure, names);
}

void restyle(Axis& axis, const AxisArguments& arguments) {
  axis.label = arguments.label.value_or(axis.label);
  if (arguments.scale.empty()) return;
  if (arguments.scale != "log" && arguments.scale != "linear")
    throw unknown_name("scale", arguments.scale, {"linear", "log"});
  axis.logarithmic = arguments.scale == "log";
}

int plot(const PlotArguments& arguments) {
  const Size size{parse_length("--width", arguments.width), parse_length("--height", arguments.height)};
  const Analysis analysis = analyse_folder({arguments.folder}, arguments.selection);
  std::vector<std::string> warnings = analysis.warnings;
  Chart chart = arguments.figure.empty() ? chart_of_columns(arguments, analysis, warnings)
                                         : chart_of_report(arguments, analysis);
  restyle(chart.places, arguments.x);
  restyle(chart.tiles.empty() ? chart.values : chart.rows, arguments.y);
  write_figure(arguments.output, draw(chart, size));
  print_warnings(warnings, std::cerr);
  return kDone;
}

}  // namespace plotting
}  // namespace

Command plot_command(const Registry& /*registry*/) {
  const auto arguments = std::make_shared<plotting::PlotArguments>();
  std::vector<Option> options{
      {"DIR", "", "A result folder", &arguments->folder, true},
      {"-o,--output", "FILE", "The figure: .pdf, .svg, .png, or .gp for its gnuplot script",
       &arguments->output, true},
      {"--x", "COLUMNS",
       "The x axis: a column of summary.csv or a parameter. Numbers give lines, names give bars",
       &arguments->x.columns},
      {"--y", "COLUMN", "The y axis, such as speedup; phase_seconds and phase_shares stack the phases",
       &arguments->y.columns},
      {"--series", "COLUMNS", "Draw a line or colour for each value of these columns; default: variant",
       &arguments->series},
      {"--heat", "COLUMN", "Draw this column as a heat map over --x and --y", &arguments->heat},
      {"--bars", "", "Draw bars even if --x holds numbers", &arguments->bars},
      {"--figure", "NAME", "Draw one of the report's figures instead, such as overview", &arguments->figure},
      {"--width", "LENGTH", "The figure's width, such as 3.5in (the default), 8.5cm or 240pt",
       &arguments->width},
      {"--height", "LENGTH", "The figure's height; default: what its contents need", &arguments->height},
      {"--x-label", "TEXT", "The label of the x axis", &arguments->x.label},
      {"--y-label", "TEXT", "The label of the y axis", &arguments->y.label},
      {"--x-scale", "SCALE", "linear or log; default: log where the values lie far apart",
       &arguments->x.scale},
      {"--y-scale", "SCALE", "The same for --y", &arguments->y.scale}};
  std::ranges::copy(selection_options(arguments->selection), std::back_inserter(options));
  return {.name = "plot",
          .summary = "Draw one figure from a result folder, at the size of a paper's column",
          .example = "gridfront plot results/mine --x threads --y speedup --width 3.5in -o scaling.pdf",
          .options = options,
          .run = [arguments] { return plotting::plot(*arguments); }};
}

}  // namespace gridfront::cli

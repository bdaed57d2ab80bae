#include "report/figures/plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <tuple>

#include "report/numbers.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

struct PlotPoint {
  EntryRow row;
  Value x;
  std::optional<Range> y;
  Value series;
};

using PlotPoints = std::vector<PlotPoint>;

PlotPoints points_of(const Plot& plot, const EntryRows& rows) {
  PlotPoints points;
  for (const EntryRow& row : rows) {
    const Value x = plot.x.of(row);
    const Value y = plot.y.of(row);
    if (x.text.empty()) continue;
    for (const auto& [part, number] : y.parts) points.push_back({row, x, Range{number}, {part}});
    const bool has_y = y.number && std::isfinite(y.number->value);
    if (y.parts.empty()) points.push_back({row, x, has_y ? y.number : std::nullopt, plot.series.of(row)});
  }
  return points;
}

// Turns seconds into milliseconds, say, and moves the unit from the numbers to the label.
void choose_unit(Axis& axis, PlotPoints& points) {
  if (axis.unit != "s" && axis.unit != "B") return;
  using Units = std::array<std::pair<const char*, double>, 4>;
  const Units units = axis.unit == "s"
                          ? Units{{{"s", 1}, {"ms", 1e-3}, {"µs", 1e-6}, {"ns", 1e-9}}}
                          : Units{{{"GiB", 1 << 30}, {"MiB", 1 << 20}, {"KiB", 1 << 10}, {"bytes", 1}}};
  double most = 0;
  for (const PlotPoint& point : points) most = std::max(most, point.y ? point.y->value : 0);
  const auto* unit =
      std::find_if(units.begin(), units.end() - 1, [&](const auto& one) { return most >= one.second; });
  for (PlotPoint& point : points) {
    if (point.y) point.y = point.y->scaled(1 / unit->second);
  }
  axis.label += fmt::format(" ({})", unit->first);
  axis.unit.clear();
}

bool are_numbers(const PlotPoints& points, Value PlotPoint::*side) {
  return std::ranges::all_of(
      points, [&](const PlotPoint& point) { return (point.*side).number || (point.*side).is_default; });
}

// A tic for each value, at its number or else at its index. Numbers are put in order.
std::vector<Tic> tics_of(PlotPoints points, Value PlotPoint::*side, bool at_numbers) {
  const auto number = [&](const PlotPoint& point) {
    return (point.*side).number.value_or(Range{HUGE_VAL}).value;
  };
  if (are_numbers(points, side)) std::ranges::stable_sort(points, {}, number);
  std::vector<Tic> tics;
  std::set<std::string> seen;
  for (const PlotPoint& point : points) {
    if ((at_numbers && !(point.*side).number) || !seen.insert((point.*side).text).second) continue;
    tics.push_back({at_numbers ? number(point) : static_cast<double>(tics.size()), (point.*side).text});
  }
  return tics;
}

double index_in(const Axis& axis, const Value& value) {
  return std::ranges::find(axis.tics, value.text, &Tic::label)->at;
}

std::string owner_of(const Value& series) { return series.owner.empty() ? series.text : series.owner; }

// In order of name, so that the same series get the same markers in every chart.
std::vector<PlotPoints> series_of(const PlotPoints& points, bool defaults_apart) {
  std::map<std::tuple<double, std::string, std::string, bool>, PlotPoints> by_name;
  for (const PlotPoint& point : points) {
    const double number = point.series.number.value_or(Range{}).value;
    const bool is_level = defaults_apart && point.x.is_default;
    if (point.y) by_name[{number, point.series.owner, point.series.text, is_level}].push_back(point);
  }
  std::vector<PlotPoints> all;
  for (const auto& [name, one] : by_name) all.push_back(one);
  return all;
}

void add_lines(Chart& chart, const Plot& plot, const PlotPoints& points) {
  const std::vector<Tic> tics = tics_of(points, &PlotPoint::x, true);
  if (plot.form == Form::lines) chart.places.tics = tics;
  for (const PlotPoints& series : series_of(points, true)) {
    const PlotPoint& first = series.front();
    Trace& trace = chart.traces.emplace_back(Trace{first.series.text, owner_of(first.series)});
    if (first.x.is_default) {
      trace.label += ", default";
      trace.style = Style::guide;
      trace.marks = {{tics.front().at, {first.y->value}}, {tics.back().at, {first.y->value}}};
      continue;
    }
    // A line would claim that there is something between two different generators or files.
    const auto is_apart = [&](const PlotPoint& point) {
      return !same_generator(point.row.ranked->workload, first.row.ranked->workload);
    };
    if (plot.form == Form::scatter || series.size() == 1 || std::ranges::any_of(series, is_apart))
      trace.style = Style::points;
    for (const PlotPoint& point : series) trace.marks.push_back({point.x.number->value, *point.y});
    std::ranges::stable_sort(trace.marks, {}, &Mark::place);
  }
}

void add_rows(Chart& chart, const Plot& plot, const PlotPoints& points) {
  chart.places.named = true;
  chart.places.tics = tics_of(points, &PlotPoint::x, false);
  const bool dots = plot.form == Form::dots;
  std::set<std::string> seen;
  for (const PlotPoint& point : points) {
    Tic& tic = *std::ranges::find(chart.places.tics, point.x.text, &Tic::label);
    const bool first = seen.insert(tic.label).second;
    if (plot.remark) std::ranges::copy(plot.remark(point.row, first), std::back_inserter(tic.remark));
    if (dots && first && point.y)
      chart.traces.push_back({"", owner_of(point.series), Style::backdrop, {{tic.at, *point.y}}});
  }
  const Style style = dots ? Style::points : plot.form == Form::stack ? Style::stack : Style::bars;
  std::map<double, double> stacked;
  for (const PlotPoints& series : series_of(points, false)) {
    Trace& trace =
        chart.traces.emplace_back(Trace{series.front().series.text, owner_of(series.front().series), style});
    for (const PlotPoint& point : series) {
      Mark& mark = trace.marks.emplace_back(
          Mark{index_in(chart.places, point.x), dots ? Range{point.y->value} : *point.y});
      if (style != Style::stack) continue;
      mark.start = stacked[mark.place];
      mark.value = {stacked[mark.place] += mark.value.value};
    }
  }
}

void add_heat_map(Chart& chart, const Plot& plot, const PlotPoints& points) {
  chart.places.named = true;
  chart.places.tics = tics_of(points, &PlotPoint::x, false);
  chart.rows = {
      .label = plot.series.axis.label, .tics = tics_of(points, &PlotPoint::series, false), .named = true};
  chart.note = chart.values.label;
  for (const auto& [row, x, y, series] : points) {
    Tile& tile = chart.tiles.emplace_back(Tile{index_in(chart.places, x), index_in(chart.rows, series)});
    if (!row.entry->ok()) tile.text = {std::string(name_of(row.entry->status))};
    tile.pale = !y;
    if (!y) continue;
    tile.heat = y->value;
    tile.text = {three_digits(y->value)};
    if (y->low && y->high) tile.text.push_back(three_digits(*y->low) + "–" + three_digits(*y->high));
  }
}

}  // namespace

std::optional<Chart> chart_of(const Plot& plot, const EntryRows& rows) {
  PlotPoints points = points_of(plot, rows);
  if (std::ranges::none_of(points, [](const PlotPoint& point) { return point.y && !point.x.is_default; }))
    return std::nullopt;
  Chart chart{.places = plot.x.axis, .values = plot.y.axis};
  choose_unit(chart.values, points);
  if (plot.form == Form::heat_map) {
    add_heat_map(chart, plot, points);
  } else if ((plot.form == Form::lines || plot.form == Form::scatter) && are_numbers(points, &PlotPoint::x)) {
    std::erase_if(points, [](const PlotPoint& point) { return !point.y; });
    add_lines(chart, plot, points);
  } else {
    add_rows(chart, plot, points);
  }
  return chart;
}

PlotField knob_field(const std::string& key, const EntryRows& rows) {
  std::set<std::string> variants;
  for (const auto& [ranked, entry] : rows) {
    if (entry->who.parameters().contains(key)) variants.insert(entry->who.base());
  }
  return {{key}, [=](const EntryRow& row) -> Value {
            if (!variants.contains(row.entry->who.base())) return {};
            const std::string text = row.entry->who.parameters()[key];
            if (text.empty()) return {.text = "default", .is_default = true};
            const std::optional<double> number = to_number<double>(text);
            return {text, number && std::isfinite(*number) ? std::optional(Range{*number}) : std::nullopt};
          }};
}

PlotField variant_field(const std::vector<std::string>& knobs, bool with_threads) {
  return {{}, [=](const EntryRow& row) {
            const auto& who = row.entry->who;
            Value value{.text = with_threads && who.in_process() ? who.label() : who.shown(),
                        .owner = who.variant};
            if (who.kind == Kind::reference) value.text += " (reference)";
            if (who.kind == Kind::external) value.text += " (whole process)";
            for (const std::string& key : knobs) {
              const std::string setting = ':' + key + '=' + who.parameters()[key];
              for (std::string* name : {&value.text, &value.owner})
                name->erase(std::min(name->find(setting), name->size()), setting.size());
            }
            return value;
          }};
}

bool same_generator(const WorkloadId& a, const WorkloadId& b) {
  return a.kernel == b.kernel && a.task == b.task && a.name == b.name;
}

std::string speed_up_label(const EntryRows& rows) {
  std::set<std::string> baselines;
  for (const EntryRow& row : rows) baselines.insert(baseline_text(*row.ranked));
  return "speed-up over " + join({baselines.begin(), baselines.end()}, " or ");
}

std::string unused_threads(const EntryRows& rows) {
  std::set<std::string> short_handed;
  for (const auto& [ranked, entry] : rows) {
    if (entry->threads_used.value_or(entry->who.threads) < entry->who.threads)
      short_handed.insert(entry->label());
  }
  if (short_handed.empty()) return "";
  return "Fewer threads ran than were offered: " + join({short_handed.begin(), short_handed.end()}, ", ") +
         '.';
}

}  // namespace gridfront::bench::report

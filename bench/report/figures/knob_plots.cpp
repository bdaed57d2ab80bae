// Time against one parameter of a variant.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "report/figures/plots.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

constexpr std::size_t kMostKnobLines = 8;

// Settings that differ only in the knob, fastest first.
struct KnobLine {
  ParameterValues others;
  std::vector<const Entry*> settings;
};

// The line through the fastest setting comes first.
std::vector<KnobLine> lines_along(const std::string& key, const Tuning& tuning) {
  std::vector<KnobLine> lines;
  for (const Entry* entry : tuning.settings) {
    ParameterValues others = entry->who.name().values;
    if (others.erase(key) == 0) continue;
    auto line =
        std::find_if(lines.begin(), lines.end(), [&](const KnobLine& one) { return one.others == others; });
    if (line == lines.end()) line = lines.insert(line, {others});
    line->settings.push_back(entry);
  }
  std::erase_if(lines, [](const KnobLine& line) { return line.settings.size() < 2; });
  return lines;
}

// The label with the knob left out: "frontier-omp:tile=8@old (2 threads)".
std::string line_label(ContenderId who, const ParameterValues& others) {
  VariantName name = who.name();
  name.values = others;
  who.variant = name.text();
  return who.label();
}

Trace trace_along(const std::string& key, const KnobLine& line, const Look& look) {
  Trace trace{line_label(line.settings.front()->who, line.others), look};
  for (const Entry* entry : line.settings)
    trace.marks.push_back({entry->who.name().values.at(key), entry->seconds});
  std::sort(trace.marks.begin(), trace.marks.end(),
            [](const Trace::Mark& a, const Trace::Mark& b) { return a.place < b.place; });
  return trace;
}

// Turns the chart's seconds into the unit that suits them.
void choose_time_unit(LineChart& chart) {
  const double seconds = chart.traces.front().marks.front().value.value;
  const auto [unit, factor] = seconds >= 1      ? std::pair("s", 1.0)
                              : seconds >= 1e-3 ? std::pair("ms", 1e3)
                                                : std::pair("µs", 1e6);
  chart.y.label = fmt::format("time ({})", unit);
  for (Trace& trace : chart.traces) {
    for (Trace::Mark& mark : trace.marks) mark.value = mark.value.scaled(factor);
  }
}

}  // namespace

std::set<Knob> knobs_of(const Case& ranked) {
  std::set<Knob> knobs;
  for (const Entry& entry : ranked.entries) {
    const VariantName name = entry.who.name();
    for (const auto& [key, value] : name.values) knobs.emplace(name.base, key);
  }
  return knobs;
}

std::optional<LineChart> knob_chart(const Case& ranked, const Knob& knob, const PlotContext& context) {
  const std::string& key = knob.second;
  std::vector<Tuning> tunings = ranked.tunings;
  std::erase_if(tunings, [&](const Tuning& tuning) { return tuning.best().who.name().base != knob.first; });
  LineChart chart{
      {context.short_names.at(ranked.workload), fmt::format("Time of {} against {} at {}, with 95% intervals",
                                                            knob.first, key, size_label(ranked.shape))}};
  std::set<double> values;
  std::size_t colours = 0;
  for (const Tuning& tuning : tunings) {
    std::vector<KnobLine> lines = lines_along(key, tuning);
    lines.resize(std::min(lines.size(), std::max<std::size_t>(1, kMostKnobLines / tunings.size())));
    if (lines.empty()) continue;
    const Look first = numbered_look(colours);
    for (const KnobLine& line : lines) {
      chart.traces.push_back(trace_along(key, line, numbered_look(colours++)));
      for (const Trace::Mark& mark : chart.traces.back().marks) values.insert(mark.place);
    }
    if (tuning.untuned == nullptr) continue;
    // A folder does not say what the default is, so it gets a level line and no place.
    const Range level{tuning.untuned->seconds.value};
    chart.traces.push_back({tuning.untuned->who.label() + ", default",
                            {first.colour, 0},
                            true,
                            {{*values.begin(), level}, {*values.rbegin(), level}}});
  }
  if (values.empty()) return std::nullopt;
  chart.x = {key, *values.begin() > 0 && *values.rbegin() >= 8 * *values.begin()};
  for (const double value : values) chart.x.tics.push_back({value, number_text(value)});
  choose_time_unit(chart);
  return chart;
}

}  // namespace gridfront::bench::report

// The charts with one line per variant.
#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "report/figures/plots.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

struct Stop {
  const Case* ranked;
  Tic tic;
};

using Measure = std::optional<Range> (*)(const Case&, const Entry&);

std::optional<Range> nanoseconds_per_cell(const Case& ranked, const Entry& entry) {
  return entry.seconds.scaled(1e9 / ranked.cells());
}

std::optional<Range> bytes_per_cell(const Case& ranked, const Entry& entry) {
  if (entry.peak_rss_bytes.value_or(0) <= 0 || entry.who.kind == Kind::reference) return std::nullopt;
  return Range{*entry.peak_rss_bytes / ranked.cells()};
}

// Empty unless some line spans two places.
std::optional<LineChart> with_lines(LineChart chart, const std::vector<Stop>& stops, Measure measure,
                                    const Palette& palette) {
  std::map<ContenderId, Trace> traces;
  for (const auto& [ranked, tic] : stops) {
    chart.x.tics.push_back(tic);
    for (const Entry* entry : at_most_threads(*ranked)) {
      const std::optional<Range> value = measure(*ranked, *entry);
      if (!value) continue;
      const Trace blank{key_label(entry->who), palette(entry->who), !entry->who.in_process()};
      traces.try_emplace(entry->who, blank).first->second.marks.push_back({tic.at, *value});
    }
  }
  bool spans = false;
  for (const auto& [who, trace] : traces) {
    chart.traces.push_back(trace);
    spans |= trace.marks.front().place < trace.marks.back().place;
  }
  if (!spans) return std::nullopt;
  // The key then runs in the order in which the lines end.
  std::stable_sort(chart.traces.begin(), chart.traces.end(), [](const Trace& a, const Trace& b) {
    return a.marks.back().value.value > b.marks.back().value.value;
  });
  return chart;
}

std::vector<Stop> size_stops(const Series& series) {
  std::vector<Stop> stops;
  for (const Case& ranked : series) {
    const bool square = ranked.shape.rows == ranked.shape.cols;
    stops.push_back(
        {&ranked,
         {ranked.cells(), square ? fmt::format("{}²", ranked.shape.rows) : size_label(ranked.shape)}});
  }
  return stops;
}

std::optional<double> number_in(const std::string& text) {
  double number = 0;
  const auto parsed = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool whole_text = parsed.ec == std::errc{} && parsed.ptr == text.data() + text.size();
  return whole_text && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

// Ranks lie along the line, so each number of threads per rank makes a line of its own.
Trace& scaling_trace(std::map<ContenderId, Trace>& traces, const Entry& entry, const Palette& palette) {
  const bool hybrid = entry.who.kind == Kind::mpi && entry.who.threads > 1;
  const ContenderId line{.variant = entry.who.variant, .threads = hybrid ? entry.who.threads : 1};
  const Trace blank{hybrid ? fmt::format("{} ({} threads a rank)", line.variant, line.threads) : line.variant,
                    palette(entry.who),
                    hybrid,
                    {{1, {1}}}};
  return traces.try_emplace(line, blank).first->second;
}

}  // namespace

std::optional<LineChart> time_by_size_chart(const Series& series, const PlotContext& context) {
  return with_lines(
      {{context.short_names.at(series.front().workload), "Time per cell against size, with 95% intervals"},
       {"grid size (cells)"},
       {"time per cell (ns)"}},
      size_stops(series), nanoseconds_per_cell, context.palette);
}

std::optional<LineChart> memory_by_size_chart(const Series& series, const PlotContext& context) {
  return with_lines({{context.short_names.at(series.front().workload),
                      "Peak memory of the whole process per cell, against size"},
                     {"grid size (cells)"},
                     {"memory per cell (bytes)"}},
                    size_stops(series), bytes_per_cell, context.palette);
}

std::optional<LineChart> time_by_parameter_chart(const Family& family, const PlotContext& context) {
  const std::set<std::string> keys = varying_parameters(family);
  if (keys.size() != 1 || family.size() < 3) return std::nullopt;
  const std::string& key = *keys.begin();
  const Case& largest = family.front().back();
  std::vector<Stop> stops;
  for (const Series& series : family) {
    const std::string value = series.back().workload.parameters()[key];
    const std::optional<double> number = number_in(value);
    if (number && series.back().shape == largest.shape) stops.push_back({&series.back(), {*number, value}});
  }
  if (stops.size() < 3) return std::nullopt;
  const bool wide = stops.front().tic.at > 0 && stops.back().tic.at > 30 * stops.front().tic.at;
  const WorkloadId whole_family{largest.workload.kernel, largest.workload.task, largest.workload.name};
  return with_lines({{whole_family.label(), fmt::format("Time per cell against {} at {}, with 95% intervals",
                                                        key, size_label(largest.shape))},
                     {key, wide},
                     {"time per cell (ns)"}},
                    stops, nanoseconds_per_cell, context.palette);
}

std::optional<LineChart> thread_scaling_chart(const Case& ranked, const PlotContext& context) {
  std::map<ContenderId, Trace> traces;
  std::set<std::int64_t> counts{1};
  std::vector<const Entry*> entries;
  for (const Entry& entry : ranked.entries) {
    if (entry.over_one_worker) entries.push_back(&entry);
  }
  if (entries.empty()) return std::nullopt;
  std::stable_sort(entries.begin(), entries.end(),
                   [](const Entry* a, const Entry* b) { return a->who.workers() < b->who.workers(); });
  const Entry* widest_mpi = nullptr;
  for (const Entry* entry : entries) {
    scaling_trace(traces, *entry, context.palette)
        .marks.push_back({static_cast<double>(entry->who.workers()), *entry->over_one_worker});
    counts.insert(entry->who.workers());
    if (entry->who.kind == Kind::mpi && (widest_mpi == nullptr || entry->who.ranks > widest_mpi->who.ranks))
      widest_mpi = entry;
  }
  const auto most = static_cast<double>(*counts.rbegin());
  const bool logarithmic = most > 8;
  LineChart chart{{context.short_names.at(ranked.workload),
                   "Scaling at " + size_label(ranked.shape) + ", with 95% intervals"},
                  {widest_mpi != nullptr ? "ranks × threads" : "threads", logarithmic},
                  {"speed-up over one thread", logarithmic, "×"},
                  {{"ideal", {.marker = 0}, true, {{1, {1}}, {most, {most}}}}}};
  if (widest_mpi != nullptr && widest_mpi->messages && widest_mpi->bytes_sent) {
    chart.heading.subtitle += fmt::format("; {} ranks send {:.0f} messages, {}", widest_mpi->who.ranks,
                                          *widest_mpi->messages, format_bytes(*widest_mpi->bytes_sent));
  }
  for (const std::int64_t count : counts)
    chart.x.tics.push_back({static_cast<double>(count), std::to_string(count)});
  for (const auto& [who, trace] : traces) chart.traces.push_back(trace);
  return chart;
}

std::optional<LineChart> weak_scaling_chart(const Series& series, const PlotContext& context) {
  std::map<ContenderId, Trace> traces;
  std::set<std::int64_t> counts{1};
  for (const Case& ranked : series) {
    for (const Entry& entry : ranked.entries) {
      if (!entry.weak_efficiency || entry.who.workers() == 1) continue;
      scaling_trace(traces, entry, context.palette)
          .marks.push_back({static_cast<double>(entry.who.workers()), *entry.weak_efficiency});
      counts.insert(entry.who.workers());
    }
  }
  if (traces.empty()) return std::nullopt;
  const auto most = static_cast<double>(*counts.rbegin());
  LineChart chart{{context.short_names.at(series.front().workload),
                   "Weak scaling from " + size_label(series.front().shape) + ", with 95% intervals"},
                  {"ranks × threads", most > 8},
                  {"weak efficiency (%)", false},
                  {{"ideal", {.marker = 0}, true, {{1, {100}}, {most, {100}}}}}};
  for (const std::int64_t count : counts)
    chart.x.tics.push_back({static_cast<double>(count), std::to_string(count)});
  for (auto& [who, trace] : traces) {
    for (Trace::Mark& mark : trace.marks) mark.value = mark.value.scaled(100);
    chart.traces.push_back(trace);
  }
  return chart;
}

}  // namespace gridfront::bench::report

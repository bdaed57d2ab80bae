// The charts with one row per case or per variant.
#include <fmt/core.h>

#include <algorithm>

#include "report/escape.hpp"
#include "report/numbers.hpp"
#include "report/plots.hpp"

namespace gridfront::bench::analysis {
namespace {

// Gathers marks into one trace per contender.
class Traces {
 public:
  explicit Traces(const Palette& palette) : palette_(palette) {}

  void add(const Contender& who, std::size_t row, const Range& value) {
    Trace& trace = traces_[who];
    trace.label = key_label(who);
    trace.look = palette_(who);
    trace.marks.push_back({static_cast<double>(row), value});
  }

  std::vector<Trace> all() const {
    std::vector<Trace> traces;
    for (const auto& [who, trace] : traces_) traces.push_back(trace);
    return traces;
  }

 private:
  const Palette& palette_;
  std::map<Contender, Trace> traces_;
};

bool share_a_size(const std::vector<const Case*>& cases) {
  return std::all_of(cases.begin(), cases.end(),
                     [&](const Case* one) { return one->shape == cases.front()->shape; });
}

std::string row_label(const Case& ranked, const std::vector<const Case*>& cases, const PlotContext& context) {
  const std::string& name = context.short_names.at(ranked.workload);
  return share_a_size(cases) ? name : name + ", " + size_label(ranked.shape);
}

std::string at_size(const std::vector<const Case*>& cases) {
  return share_a_size(cases) ? " at " + size_label(cases.front()->shape) : "";
}

}  // namespace

std::optional<RowChart> overview_chart(const std::vector<const Case*>& cases, const PlotContext& context) {
  RowChart chart{.x = {.label = "speed-up over " + context.baseline, .unit = "×"}};
  Traces bars(context.palette);
  Traces dots(context.palette);
  for (const Case* ranked : cases) {
    const Entry& leader = ranked->entries.front();
    if (!leader.who.in_process() || !leader.over_baseline || leader.standing == Standing::alone) continue;
    const std::size_t row = chart.rows.size();
    bars.add(leader.who, row, leader.over_baseline->ratio);
    for (const Entry* entry : at_most_threads(*ranked)) {
      const bool shown = entry->who.kind != Kind::external && entry->over_baseline;
      if (shown) dots.add(entry->who, row, {entry->over_baseline->ratio.value});
    }
    const char* doubt = leader.standing == Standing::tie       ? ", tie"
                        : leader.standing == Standing::too_few ? " ?"
                                                               : "";
    chart.rows.push_back(
        {row_label(*ranked, cases, context),
         fmt::format("{}  {}{}", factor_text(leader.over_baseline->ratio.value), leader.who.label(), doubt)});
  }
  if (chart.rows.empty()) return std::nullopt;
  chart.heading = {
      "Speed-up over " + context.baseline + at_size(cases),
      "Bars: the fastest variant, with its 95% interval. Marks: each variant at its most threads."};
  chart.bars = bars.all();
  chart.dots = dots.all();
  return chart;
}

std::optional<RowChart> memory_overview_chart(const std::vector<const Case*>& cases,
                                              const PlotContext& context) {
  RowChart chart{.x = {.label = "peak memory per cell (bytes)"}};
  Traces dots(context.palette);
  for (const Case* ranked : cases) {
    const Entry* leanest = nullptr;
    for (const Entry* entry : at_most_threads(*ranked)) {
      if (entry->peak_rss_bytes.value_or(0) <= 0 || entry->who.kind == Kind::reference) continue;
      dots.add(entry->who, chart.rows.size(), {*entry->peak_rss_bytes / ranked->cells()});
      if (leanest == nullptr || entry->peak_rss_bytes < leanest->peak_rss_bytes) leanest = entry;
    }
    if (leanest == nullptr) continue;
    chart.rows.push_back({row_label(*ranked, cases, context),
                          fmt::format("{}  {}", three_digits(*leanest->peak_rss_bytes / ranked->cells()),
                                      leanest->who.variant)});
  }
  if (chart.rows.empty()) return std::nullopt;
  chart.heading = {"Memory per cell" + at_size(cases),
                   "The whole process at its peak, the grid included. Right: the least."};
  chart.dots = dots.all();
  return chart;
}

std::optional<RowChart> speed_up_chart(const Case& ranked, const PlotContext& context) {
  RowChart chart{{context.short_names.at(ranked.workload),
                  size_label(ranked.shape) + ", with 95% intervals. A tie is with the fastest."},
                 {.label = "speed-up over " + context.baseline, .unit = "×"}};
  const Entry& leader = ranked.entries.front();
  if (!leader.over_baseline || leader.standing == Standing::alone) return std::nullopt;
  Traces bars(context.palette);
  for (const Entry& entry : ranked.entries) {
    if ((entry.who.kind == Kind::external) != (leader.who.kind == Kind::external)) continue;
    std::string remark(verdict_of(entry));
    if (entry.over_baseline) {
      // One trace per variant keeps the file small.
      bars.add({.variant = entry.who.variant, .kind = entry.who.kind}, chart.rows.size(),
               entry.over_baseline->ratio);
      remark = factor_text(entry.over_baseline->ratio.value) +
               (entry.standing == Standing::slower ? "" : "  " + remark);
    }
    chart.rows.push_back({entry.who.label(), remark});
  }
  chart.bars = bars.all();
  return chart;
}

}  // namespace gridfront::bench::analysis

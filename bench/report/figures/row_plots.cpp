// The charts with one row per case or per variant.
#include <fmt/format.h>

#include <algorithm>

#include "report/escape.hpp"
#include "report/figures/plots.hpp"
#include "report/numbers.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

// Gathers marks into one trace per variant, whatever its threads.
class Traces {
 public:
  explicit Traces(const Palette& palette) : palette_(palette) {}

  void add(const ContenderId& who, std::size_t row, const Range& value) {
    Trace& trace = traces_[who.variant];
    trace.label = who.in_process() ? who.variant : key_label(who);
    trace.look = palette_(who);
    trace.marks.push_back({static_cast<double>(row), value});
  }

  std::vector<Trace> all() const {
    std::vector<Trace> traces;
    for (const auto& [variant, trace] : traces_) traces.push_back(trace);
    return traces;
  }

 private:
  const Palette& palette_;
  std::map<std::string, Trace> traces_;
};

bool share_a_size(const std::vector<const Case*>& cases) {
  return std::all_of(cases.begin(), cases.end(),
                     [&](const Case* one) { return one->shape == cases.front()->shape; });
}

// A long name leaves its parameters and size to the small print.
Caption label_of(const Case& ranked, const std::vector<const Case*>& cases, const PlotContext& context) {
  constexpr std::size_t kLongestLine = 26;
  const std::string& name = context.short_names.at(ranked.workload);
  const std::string size = share_a_size(cases) ? "" : size_label(ranked.shape);
  const std::size_t cut = name.rfind(' ', name.find('='));
  const bool wrap = character_count(name) > kLongestLine && name.find('=') != std::string::npos;
  if (!wrap) return {name, size};
  return {name.substr(0, cut), name.substr(cut + 1) + (size.empty() ? "" : ", " + size)};
}

// Names the variants that have no mark because they failed: "timeout: dsu, naive".
std::string failures_in(const Case& ranked) {
  std::map<Status, std::set<std::string>> failed;
  for (const Entry& entry : ranked.entries) {
    if (!entry.ok() && entry.status != Status::skipped) failed[entry.status].insert(entry.who.variant);
  }
  std::vector<std::string> parts;
  for (const auto& [status, names] : failed)
    parts.push_back(fmt::format("{}: {}", name_of(status), join({names.begin(), names.end()}, ", ")));
  return join(parts, "; ");
}

// What all rows have in common, and so leave to the title.
std::string scope_of(const std::vector<const Case*>& cases) {
  const bool fields = std::all_of(cases.begin(), cases.end(),
                                  [](const Case* one) { return one->workload.task == Task::field; });
  const std::string size = share_a_size(cases) ? " at " + size_label(cases.front()->shape) : "";
  return fields ? size + ", task field" : size;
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
    std::set<std::string> shown{context.baseline};  // which is the line at 1
    for (const Entry& entry : ranked->entries) {
      if (entry.who.kind != Kind::external && entry.over_baseline && shown.insert(entry.who.variant).second)
        dots.add(entry.who, row, {entry.over_baseline->ratio.value});
    }
    const std::vector<const Entry*> rivals = rivals_of(*ranked);
    const char* doubt = leader.standing == Standing::too_few ? ", too few samples"
                        : rivals.empty()                     ? ""
                        : is_close_tie(*rivals.front())      ? ", tie"
                                                             : ", undecided";
    chart.rows.push_back(
        {label_of(*ranked, cases, context),
         {fmt::format("{}  {}{}", factor_text(leader.over_baseline->ratio.value), leader.who.label(), doubt),
          failures_in(*ranked)}});
  }
  if (chart.rows.empty()) return std::nullopt;
  chart.heading = {
      "Speed-up over " + context.baseline + scope_of(cases),
      "Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count."};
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
    chart.rows.push_back({label_of(*ranked, cases, context),
                          {fmt::format("{}  {}", three_digits(*leanest->peak_rss_bytes / ranked->cells()),
                                       leanest->who.variant)}});
  }
  if (chart.rows.empty()) return std::nullopt;
  chart.heading = {"Memory per cell" + scope_of(cases),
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
    std::string remark = verdict_text(entry);
    if (entry.over_baseline) {
      bars.add(entry.who, chart.rows.size(), entry.over_baseline->ratio);
      remark = factor_text(entry.over_baseline->ratio.value) +
               (entry.standing == Standing::slower ? "" : "  " + remark);
    }
    chart.rows.push_back({{entry.who.label()}, {remark}});
  }
  chart.bars = bars.all();
  return chart;
}

}  // namespace gridfront::bench::report

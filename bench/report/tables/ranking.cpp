// The ranking of each case, and how time grows from case to case, as tables.
#include <fmt/format.h>

#include <map>

#include "report/escape.hpp"
#include "report/numbers.hpp"
#include "report/tables/views.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

// The row's verdict is against the fastest, so one against another entry names it.
std::string speed_up_text(const std::optional<SpeedUp>& speed_up, const std::string& base) {
  if (!speed_up) return "";
  if (speed_up->verdict == Verdict::itself) return "1×";
  const std::string factor = factor_text(speed_up->ratio);
  if (speed_up->verdict == Verdict::tie) return factor + " tie with " + base;
  return speed_up->verdict == Verdict::undecided ? factor + " undecided vs " + base : factor;
}

std::string efficiency_text(const Range& range) {
  if (!range.low || !range.high) return percent_text(range.value);
  return fmt::format("{} ({:.0f}–{:.0f})", percent_text(range.value), 100 * *range.low, 100 * *range.high);
}

TableRow ranking_row(const Case& ranked, const Entry& entry, Detail detail) {
  TableRow row{number_cell("rank", only_if(entry.rank > 0, entry.rank), whole_text),
               {"variant", entry.who.shown()},
               {"threads", entry.team(), Align::right},
               {"verdict (vs fastest)", verdict_text(entry)},
               number_cell("median", only_if(entry.ok(), entry.median_seconds), duration_text),
               {"speed-up over " + baseline_text(ranked, entry.who.kind == Kind::external),
                speed_up_text(entry.over_baseline, "baseline")},
               {"weak efficiency", entry.weak_efficiency ? efficiency_text(*entry.weak_efficiency) : ""}};
  if (detail == Detail::brief) return row;
  row.insert(row.end(), {{"over best serial (" + ranked.best_serial + ")",
                          speed_up_text(entry.over_best_serial, "best serial")},
                         number_cell("cells/s", ranked.cells_per_second(entry), rate_text),
                         number_cell("memory", entry.peak_rss_bytes, format_bytes),
                         number_cell("noise", entry.timing_noise, percent_text),
                         number_cell("spread", entry.input_spread, percent_text),
                         number_cell("efficiency", value_of(entry.efficiency()), percent_text),
                         number_cell("messages", entry.messages, whole_text),
                         number_cell("sent", entry.bytes_sent, format_bytes),
                         {"note", shortened(entry.note, 80), Align::remark}});
  return row;
}

// `fitted` is one entry at each size.
TableRow growth_row(const EntryRows& fitted) {
  const Entry& entry = *fitted.back().entry;
  const Estimate& fit = *entry.growth;
  const double reach = fit.has_error() ? fit.half_width() : 0;
  return {{"variant", entry.who.shown()},
          {"threads", entry.team(), Align::right},
          {"exponent", fmt::format("{:.2f}", fit.value), Align::right},
          {"95% interval",
           fit.has_error() ? fmt::format("{:.2f} to {:.2f}", fit.value - reach, fit.value + reach) : ""},
          {"fitted over",
           size_label(fitted.front().ranked->shape) + " to " + size_label(fitted.back().ranked->shape)}};
}

}  // namespace

std::vector<Table> ranking_tables(const Analysis& analysis, Detail detail) {
  std::vector<Table> tables;
  for (const Case& ranked : analysis.cases) {
    for (const bool external : {false, true}) {
      std::vector<TableRow> rows;
      for (const Entry& entry : ranked.entries) {
        if ((entry.who.kind == Kind::external) == external)
          rows.push_back(ranking_row(ranked, entry, detail));
      }
      if (rows.empty()) continue;
      tables.push_back(table_of(
          fmt::format("{}{} ({})", ranked.label(),
                      external ? ": external programs, timed as whole processes" : "", evidence_text(ranked)),
          rows, ranked.label() + (external ? " external" : "")));
    }
  }
  return tables;
}

std::vector<Table> growth_tables(const Analysis& analysis) {
  std::vector<Table> tables;
  for (const Series& series : analysis.series()) {
    std::map<ContenderId, EntryRows> fitted;
    for (const EntryRow& row : rows_of(series)) {
      if (row.entry->growth) fitted[row.entry->who].push_back(row);
    }
    if (fitted.empty()) continue;
    std::vector<TableRow> rows;
    for (const auto& [who, sizes] : fitted) rows.push_back(growth_row(sizes));
    tables.push_back(
        table_of(series.front().workload.label() + ": growth (time goes as cells to this power)", rows));
  }
  return tables;
}

}  // namespace gridfront::bench::report

// The ranking of each case, and how time grows from case to case, as tables.
#include <fmt/format.h>

#include <map>

#include "report/escape.hpp"
#include "report/numbers.hpp"
#include "report/tables/columns.hpp"
#include "report/tables/views.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

// The row's verdict is against the fastest, so one against another entry names it.
EntryColumn speed_up_column(const std::string& heading, std::optional<SpeedUp> Entry::*member,
                            const std::string& base) {
  return {heading, [member, base](const Entry& entry) -> std::string {
            const std::optional<SpeedUp>& speed_up = entry.*member;
            if (!speed_up) return "";
            if (speed_up->verdict == Verdict::itself) return "1×";
            const char* doubt = speed_up->verdict == Verdict::tie         ? " tie with "
                                : speed_up->verdict == Verdict::undecided ? " undecided vs "
                                                                          : nullptr;
            return factor_text(speed_up->ratio) + (doubt != nullptr ? doubt + base : "");
          }};
}

std::string efficiency_text(const Range& range) {
  if (!range.low || !range.high) return percent_text(range.value);
  return fmt::format("{} ({:.0f}–{:.0f})", percent_text(range.value), 100 * *range.low, 100 * *range.high);
}

std::vector<EntryColumn> ranking_columns(const Case& ranked, bool external, Detail detail) {
  std::vector<EntryColumn> columns{
      {"rank", [](const Entry& e) { return e.rank > 0 ? std::to_string(e.rank) : ""; }, Align::right},
      {"variant", kVariantOf},
      {"threads", &Entry::team, Align::right},
      {"verdict (vs fastest)", [](const Entry& e) { return verdict_text(e); }},
      {"median", median_seconds_of, duration_text},
      speed_up_column("speed-up over " + baseline_text(ranked, external), &Entry::over_baseline, "baseline"),
      {"weak efficiency", &Entry::weak_efficiency, efficiency_text, Align::left}};
  if (detail == Detail::brief) return columns;
  columns.insert(
      columns.end(),
      {speed_up_column("over best serial (" + ranked.best_serial + ")", &Entry::over_best_serial,
                       "best serial"),
       {"cells/s", &Case::cells_per_second, rate_text},
       {"memory", &Entry::peak_rss_bytes, format_bytes},
       {"noise", &Entry::timing_noise, percent_text},
       {"spread", &Entry::input_spread, percent_text},
       {"efficiency", &Entry::efficiency, +[](const Range& range) { return percent_text(range.value); }},
       {"messages", &Entry::messages, +[](double count) { return fmt::format("{:.0f}", count); }},
       {"sent", &Entry::bytes_sent, format_bytes},
       {"note", [](const Entry& e) { return shortened(e.note, 80); }, Align::remark}});
  return columns;
}

std::string slope_interval(const Entry& entry) {
  const Estimate& fit = *entry.growth;
  if (!fit.has_error()) return "";
  return fmt::format("{:.2f} to {:.2f}", fit.value - fit.half_width(), fit.value + fit.half_width());
}

}  // namespace

std::vector<Table> ranking_tables(const Analysis& analysis, Detail detail) {
  std::vector<Table> tables;
  for (const Case& ranked : analysis.cases) {
    for (const bool external : {false, true}) {
      const auto rows = entries_where(
          {&ranked, 1}, [&](const Entry& e) { return (e.who.kind == Kind::external) == external; });
      if (rows.empty()) continue;
      tables.push_back(table_of(
          fmt::format("{}{} ({})", ranked.label(),
                      external ? ": external programs, timed as whole processes" : "", evidence_text(ranked)),
          ranking_columns(ranked, external, detail), rows));
      tables.back().key = ranked.label() + (external ? " external" : "");
    }
  }
  return tables;
}

std::vector<Table> growth_tables(const Analysis& analysis) {
  std::vector<Table> tables;
  for (const Series& series : analysis.series()) {
    std::map<ContenderId, Rows<Case, Entry>> fitted;
    for (const auto& row : entries_where(series, [](const Entry& e) { return e.growth.has_value(); }))
      fitted[row.second->who].push_back(row);
    if (fitted.empty()) continue;
    Rows<Case, Entry> largest;
    for (const auto& [who, rows] : fitted) largest.push_back(rows.back());
    const auto sizes = [&](const Case& last, const Entry& entry) {
      return size_label(fitted.at(entry.who).front().first->shape) + " to " + size_label(last.shape);
    };
    tables.push_back(table_of(
        series.front().workload.label() + ": growth (time goes as cells to this power)",
        {{"variant", kVariantOf},
         {"threads", &Entry::team, Align::right},
         {"exponent", [](const Entry& e) { return fmt::format("{:.2f}", e.growth->value); }, Align::right},
         {"95% interval", slope_interval},
         {"fitted over", sizes}},
        largest));
  }
  return tables;
}

}  // namespace gridfront::bench::report

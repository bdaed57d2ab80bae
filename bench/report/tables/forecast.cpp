// How each parallel variant would scale on more cores, beside what was measured. Nothing is ranked by it.
#include "gridfront/forecast.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>
#include <set>

#include "report/numbers.hpp"
#include "report/tables/records.hpp"
#include "report/tables/views.hpp"

namespace gridfront::bench::report {
namespace {

// One variant at one count of cores, or for a variant with no forecast its only row.
struct ForecastRow {
  ContenderId who;
  std::optional<ForecastPoint> point;
  std::optional<Range> measured;  // on as many threads, over itself on one
  std::string reason;
};

// In order of name, and each variant once.
std::vector<ForecastRow> forecast_rows(const Case& ranked) {
  std::map<std::string, const Entry*> variants;
  for (const Entry& entry : ranked.entries) {
    if (entry.forecast != Forecast{}) variants.emplace(entry.who.variant, &entry);
  }
  std::vector<ForecastRow> rows;
  for (const auto& [variant, entry] : variants) {
    for (const ForecastPoint& point : entry->forecast.points) {
      const Entry* measured = ranked.find({.variant = variant, .threads = point.cores});
      rows.push_back({entry->who, point, measured != nullptr ? measured->over_one_worker : std::nullopt});
    }
    if (entry->forecast.points.empty())
      rows.push_back({.who = entry->who, .reason = "no forecast: " + entry->forecast.reason});
  }
  return rows;
}

std::string share_text(double share) { return fmt::format("{}%", std::lround(100 * share)); }

TableRow forecast_row(const ForecastRow& row) {
  const ForecastPoint point = row.point.value_or(ForecastPoint{});
  const auto known = [&](double number) { return only_if(row.point.has_value(), number); };
  return {{"variant", row.who.shown()},
          number_cell("cores", known(point.cores), whole_text),
          number_cell("forecast (at most)", known(point.speedup), factor_text),
          {"measured", factor_text(row.measured)},
          number_cell("serial", known(point.serial), share_text),
          number_cell("imbalance", known(point.imbalance), share_text),
          number_cell("meetings", known(point.meetings), share_text),
          number_cell("extra work", known(point.extra_work), share_text),
          {"limited most by",
           point.limiting_cause + (point.limiting_phase.empty() ? "" : " in " + point.limiting_phase)},
          {"note", row.reason, Align::remark}};
}

Json forecast_record(const Case& ranked, const ForecastRow& row) {
  const ForecastPoint point = row.point.value_or(ForecastPoint{});
  const auto known = [&](const auto& value) { return only_if(row.point.has_value(), value); };
  return record_of(ranked.workload, ranked.shape,
                   {{"variant", row.who.shown()},
                    {"cores", known(point.cores)},
                    {"speedup", known(point.speedup)},
                    {"serial", known(point.serial)},
                    {"imbalance", known(point.imbalance)},
                    {"meetings", known(point.meetings)},
                    {"extra_work", known(point.extra_work)},
                    {"limiting_phase", known(point.limiting_phase)},
                    {"limiting_cause", known(point.limiting_cause)},
                    {"measured_speedup", row.measured},
                    {"note", row.point ? std::string(kForecastCaveat) : row.reason}});
}

}  // namespace

Document forecast_document(const Analysis& analysis) {
  Document document;
  for (const Case& ranked : analysis.cases) {
    std::vector<TableRow> rows;
    for (const ForecastRow& row : forecast_rows(ranked)) rows.push_back(forecast_row(row));
    if (rows.empty()) continue;
    document.tables.push_back(table_of(ranked.label() + ": forecast speed-up over one thread, an upper bound",
                                       rows, "forecast " + ranked.label()));
  }
  if (document.tables.empty())
    return {.sentences = {"This sweep has no forecast: add forecast = [4, 16, 64] to a study that has a "
                          "parallel variant."}};
  document.sentences = {
      std::string(kForecastCaveat),
      "The percentages are shares of all the cores' time, and say where the rest of the speed-up went."};
  std::set<std::string> warnings;
  for (const auto& [ranked, entry] : rows_of(analysis.cases)) warnings.insert(entry->forecast.warning);
  warnings.erase("");
  document.sentences.insert(document.sentences.end(), warnings.begin(), warnings.end());
  return document;
}

std::string forecast_as(const Analysis& analysis, OutputFormat format) {
  Records records{forecast_record({}, {})};
  for (const Case& ranked : analysis.cases) {
    for (const ForecastRow& row : forecast_rows(ranked)) records.rows.push_back(forecast_record(ranked, row));
  }
  const Document document = forecast_document(analysis);
  return formatted(format, document, records,
                   {{"findings", document.sentences}, {"warnings", analysis.warnings}});
}

}  // namespace gridfront::bench::report

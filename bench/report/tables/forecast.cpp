// How each parallel variant would scale on more cores, beside what was measured. Nothing is ranked by it.
#include "gridfront/forecast.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>
#include <set>

#include "report/numbers.hpp"
#include "report/tables/columns.hpp"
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

template <class Value>
auto of_point(Value ForecastPoint::*member) {
  return [member](const ForecastRow& row) {
    return row.point ? std::optional((*row.point).*member) : std::nullopt;
  };
}

std::string share_text(double share) { return fmt::format("{}%", std::lround(100 * share)); }

std::string limit_text(const ForecastRow& row) {
  if (!row.point) return "";
  return row.point->limiting_cause +
         (row.point->limiting_phase.empty() ? "" : " in " + row.point->limiting_phase);
}

const std::vector<Column<Case, ForecastRow>> kForecastColumns{
    {"variant", kVariantOf},
    {"cores", of_point(&ForecastPoint::cores), +[](int cores) { return std::to_string(cores); }},
    {"forecast (at most)", of_point(&ForecastPoint::speedup),
     +[](double ratio) { return factor_text(ratio); }},
    {"measured", [](const ForecastRow& row) { return row.measured ? factor_text(*row.measured) : ""; }},
    {"serial", of_point(&ForecastPoint::serial), share_text},
    {"imbalance", of_point(&ForecastPoint::imbalance), share_text},
    {"meetings", of_point(&ForecastPoint::meetings), share_text},
    {"extra work", of_point(&ForecastPoint::extra_work), share_text},
    {"limited most by", limit_text},
    {"note", &ForecastRow::reason, Align::remark},
};

const std::vector<Field<Case, ForecastRow>> kForecastFields{
    {"", case_identity_of},
    {"variant", kVariantOf},
    {"cores", of_point(&ForecastPoint::cores)},
    {"speedup", of_point(&ForecastPoint::speedup)},
    {"serial", of_point(&ForecastPoint::serial)},
    {"imbalance", of_point(&ForecastPoint::imbalance)},
    {"meetings", of_point(&ForecastPoint::meetings)},
    {"extra_work", of_point(&ForecastPoint::extra_work)},
    {"limiting_phase", of_point(&ForecastPoint::limiting_phase)},
    {"limiting_cause", of_point(&ForecastPoint::limiting_cause)},
    {"measured_speedup", &ForecastRow::measured},
    {"note", [](const ForecastRow& row) { return row.point ? std::string(kForecastCaveat) : row.reason; }},
};

Rows<Case, ForecastRow> in_case(const Case& ranked, const std::vector<ForecastRow>& rows) {
  Rows<Case, ForecastRow> pairs;
  for (const ForecastRow& row : rows) pairs.emplace_back(&ranked, &row);
  return pairs;
}

}  // namespace

Document forecast_document(const Analysis& analysis) {
  Document document;
  for (const Case& ranked : analysis.cases) {
    const std::vector<ForecastRow> rows = forecast_rows(ranked);
    if (rows.empty()) continue;
    document.tables.push_back(table_of(ranked.label() + ": forecast speed-up over one thread, an upper bound",
                                       kForecastColumns, in_case(ranked, rows)));
    document.tables.back().key = "forecast " + ranked.label();
  }
  if (document.tables.empty())
    return {.sentences = {"This sweep has no forecast: add forecast = [4, 16, 64] to a study that has a "
                          "parallel variant."}};
  document.sentences = {
      std::string(kForecastCaveat),
      "The percentages are shares of all the cores' time, and say where the rest of the speed-up went."};
  std::set<std::string> warnings;
  for (const Case& ranked : analysis.cases) {
    for (const Entry& entry : ranked.entries) warnings.insert(entry.forecast.warning);
  }
  warnings.erase("");
  document.sentences.insert(document.sentences.end(), warnings.begin(), warnings.end());
  return document;
}

std::string forecast_as(const Analysis& analysis, OutputFormat format) {
  Records records = records_of(kForecastFields, {});
  for (const Case& ranked : analysis.cases) {
    const std::vector<ForecastRow> rows = forecast_rows(ranked);
    for (const Json& record : records_of(kForecastFields, in_case(ranked, rows)).rows)
      records.rows.push_back(record);
  }
  const Document document = forecast_document(analysis);
  return formatted(format, document, records,
                   {{"findings", document.sentences}, {"warnings", analysis.warnings}});
}

}  // namespace gridfront::bench::report

#include "report/tables/columns.hpp"

#include <fmt/format.h>

#include <cmath>

#include "results/csv.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

std::string as_csv(const Records& records) {
  Cells fields;
  for (const std::string& name : records.names) fields.push_back(csv_text(name));
  std::string text = join(fields, ",").append(kCsvLineEnd);
  for (const Json& record : records.rows) {
    fields.clear();
    for (const Json& value : record)
      fields.push_back(value.is_number() ? field_text(value) : csv_text(field_text(value)));
    text += join(fields, ",").append(kCsvLineEnd);
  }
  return text;
}

}  // namespace

Json json_of(double number) {
  return std::isfinite(number) ? Json::parse(fmt::format("{:.5g}", number)) : Json();
}

Json json_of(const NamedNumbers& numbers) {
  Json object = Json::object();
  for (const auto& [name, number] : numbers) object[name] = json_of(number);
  return object;
}

std::optional<std::int64_t> whole(std::optional<double> number) {
  return only_if<std::int64_t>(number.has_value(), std::llround(number.value_or(0)));
}

void put(Json& record, const std::string& /*name*/, const CaseIdentity& identity) {
  const auto& [workload, shape] = identity;
  record.update({{"kernel", name_of(workload.kernel)},
                 {"task", name_of(workload.task)},
                 {"workload", workload.shown()},
                 {"params", workload.params},
                 {"rows", shape.rows},
                 {"cols", shape.cols}});
}

void put(Json& record, const std::string& name, const Identity& identity) {
  const auto& [workload, shape, who] = identity;
  put(record, name, CaseIdentity{workload, shape});
  record.update({{"variant", who.shown()},
                 {"kind", name_of(who.kind)},
                 {"threads", who.threads},
                 {"ranks", who.ranks}});
}

void put(Json& record, const std::string& name, const std::optional<Range>& range) {
  record[name] = range ? json_of(range->value) : Json();
  record[name + "_low"] = range ? json_of(range->low) : Json();
  record[name + "_high"] = range ? json_of(range->high) : Json();
}

void put(Json& record, const std::string& name, const std::optional<SpeedUp>& speed_up) {
  put(record, name, speed_up ? std::optional(speed_up->ratio) : std::nullopt);
  record[name + "_p"] = speed_up ? json_of(speed_up->p_value) : Json();
  record[name + "_verdict"] =
      speed_up && speed_up->verdict != Verdict::none ? json_of(speed_up->verdict) : Json();
}

std::vector<std::string> keys_of(const Json& record) {
  std::vector<std::string> keys;
  for (const auto& item : record.items()) keys.push_back(item.key());
  return keys;
}

std::string field_text(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (value.is_number_float()) return fmt::format("{}", value.get<double>());
  if (!value.is_structured()) return value.is_null() ? std::string() : value.dump();
  std::vector<std::string> parts;
  for (const auto& item : value.items())
    parts.push_back((value.is_object() ? item.key() + '=' : "") + field_text(item.value()));
  return join(parts, ";");
}

std::string formatted(OutputFormat format, const Document& document, const Records& records, Json about) {
  if (format == OutputFormat::text) return as_text(document);
  if (format == OutputFormat::markdown) return as_markdown(document);
  if (format == OutputFormat::latex) return as_latex(document);
  if (format == OutputFormat::csv) return as_csv(records);
  about["rows"] = records.rows;
  return about.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

Rows<Case, Entry> entries_where(Series cases, const std::function<bool(const Entry&)>& is_wanted) {
  Rows<Case, Entry> rows;
  for (const Case& ranked : cases) {
    for (const Entry& entry : ranked.entries) {
      if (is_wanted(entry)) rows.emplace_back(&ranked, &entry);
    }
  }
  return rows;
}

}  // namespace gridfront::bench::report

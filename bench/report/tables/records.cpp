#include "report/tables/records.hpp"

#include <fmt/format.h>

#include <cmath>

#include "report/numbers.hpp"
#include "results/csv.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

std::string as_csv(const Records& records) {
  Cells fields;
  for (const std::string& name : keys_of(records.blank)) fields.push_back(csv_text(name));
  std::string text = join(fields, ",").append(kCsvLineEnd);
  for (const Json& record : records.rows) {
    fields.clear();
    for (const Json& value : record)
      fields.push_back(value.is_number() ? field_text(value) : csv_text(field_text(value)));
    text += join(fields, ",").append(kCsvLineEnd);
  }
  return text;
}

Json followed_by(Json record, const Fields& fields) {
  for (const Field& field : fields) record.update(field.values);
  return record;
}

}  // namespace

Json json_of(double number) {
  return std::isfinite(number) ? Json::parse(fmt::format("{:.5g}", number)) : Json();
}

Json json_of(const std::vector<double>& numbers) {
  Json list = Json::array();
  for (const double number : numbers) list.push_back(json_of(number));
  return list;
}

Json json_of(const NamedNumbers& numbers) {
  Json object = Json::object();
  for (const auto& [name, number] : numbers) object[name] = json_of(number);
  return object;
}

std::optional<std::int64_t> whole(std::optional<double> number) {
  return only_if<std::int64_t>(number.has_value(), std::llround(number.value_or(0)));
}

Field::Field(const std::string& name, const std::optional<Range>& range) {
  values[name] = json_of(value_of(range));
  values[name + "_low"] = range ? json_of(range->low) : Json();
  values[name + "_high"] = range ? json_of(range->high) : Json();
}

Field::Field(const std::string& name, const std::optional<SpeedUp>& speed_up)
    : Field(name, ratio_of(speed_up)) {
  values[name + "_p"] = speed_up ? json_of(speed_up->p_value) : Json();
  values[name + "_verdict"] =
      speed_up && speed_up->verdict != Verdict::none ? json_of(speed_up->verdict) : Json();
}

Json record_of(const Fields& fields) { return followed_by(Json::object(), fields); }

Json record_of(const WorkloadId& workload, Shape shape, const Fields& fields) {
  const Fields opening{{"kernel", workload.kernel}, {"task", workload.task}, {"workload", workload.shown()},
                       {"params", workload.params}, {"rows", shape.rows},    {"cols", shape.cols}};
  return followed_by(record_of(opening), fields);
}

Json record_of(const WorkloadId& workload, Shape shape, const ContenderId& who, const Fields& fields) {
  const Fields opening{
      {"variant", who.shown()}, {"kind", who.kind}, {"threads", who.threads}, {"ranks", who.ranks}};
  return followed_by(record_of(workload, shape, opening), fields);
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

std::string formatted(OutputFormat format, const Document& document, const Records& records,
                      const Fields& about) {
  if (format == OutputFormat::text) return as_text(document);
  if (format == OutputFormat::markdown) return as_markdown(document);
  if (format == OutputFormat::latex) return as_latex(document);
  if (format == OutputFormat::csv) return as_csv(records);
  return followed_by(record_of(about), {{"rows", records.rows}})
             .dump(2, ' ', false, Json::error_handler_t::replace) +
         '\n';
}

}  // namespace gridfront::bench::report

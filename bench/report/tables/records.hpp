// Records for programs: the rows of a view's CSV and JSON.
#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "report/analysis_names.hpp"
#include "report/tables/table.hpp"

namespace gridfront::bench::report {

using Json = nlohmann::ordered_json;

// Five digits: more than any timing holds, and they keep the last bits of libm out of the files.
Json json_of(double number);
Json json_of(const std::vector<double>& numbers);
Json json_of(const NamedNumbers& numbers);

template <class Value>
Json json_of(const Value& value) {
  if constexpr (std::is_enum_v<Value>) {
    return name_of(value);
  } else {
    return value;
  }
}

template <class Value>
Json json_of(const std::optional<Value>& value) {
  return value ? json_of(*value) : Json();
}

std::optional<std::int64_t> whole(std::optional<double> number);

// A value's type says which keys it fills: a Range has NAME_low and NAME_high too, and a SpeedUp also NAME_p
// and NAME_verdict.
struct Field {
  Field(const std::string& name, const std::optional<Range>& range);
  Field(const std::string& name, const std::optional<SpeedUp>& speed_up);

  template <class Value>
  Field(const std::string& name, const Value& value) {
    values[name] = json_of(value);
  }

  Json values;
};

using Fields = std::vector<Field>;

// These give the fields alone, after `kernel` to `cols`, and after `kernel` to `ranks`.
Json record_of(const Fields& fields);
Json record_of(const WorkloadId& workload, Shape shape, const Fields& fields);
Json record_of(const WorkloadId& workload, Shape shape, const ContenderId& who, const Fields& fields);

struct Records {
  Json blank;  // any record of the view, whose keys head a CSV file even where it has no rows
  std::vector<Json> rows;
};

std::vector<std::string> keys_of(const Json& record);

// As in a CSV file, but unquoted: a list is "a;b", and an object "a=1;b=2".
std::string field_text(const Json& value);

// A view in one format. The JSON has the fields of `about`, and then the records as "rows".
std::string formatted(OutputFormat format, const Document& document, const Records& records,
                      const Fields& about);

}  // namespace gridfront::bench::report

// Columns as data. A view lists the Columns of its tables for people, and the Fields of its records for
// programs. Each names itself and reads its value from a row, which is an item of a group, such as an Entry
// of a Case. A reader is a member pointer or a function, of the item, of the group or of both.
#pragma once

#include <cstdint>
#include <functional>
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

template <class Group, class Item>
using Rows = std::vector<std::pair<const Group*, const Item*>>;

template <class Group, class Item, class Reader>
auto read_from(const Reader& reader, const Group& group, const Item& item) {
  if constexpr (std::is_invocable_v<Reader, const Item&>) {
    return std::invoke(reader, item);
  } else if constexpr (std::is_invocable_v<Reader, const Group&>) {
    return std::invoke(reader, group);
  } else {
    return std::invoke(reader, group, item);
  }
}

template <class Group, class Item>
struct Column {
  // `reader` gives the cell's text.
  template <class Reader>
  Column(std::string heading, Reader reader, Align align = Align::left)
      : head{std::move(heading), align},
        text([reader](const Group& group, const Item& item) { return read_from(reader, group, item); }) {}

  // `reader` gives an optional value, which `show` puts into words.
  template <class Reader, class Value>
  Column(std::string heading, Reader reader, std::string (*show)(Value), Align align = Align::right)
      : head{std::move(heading), align}, text([reader, show](const Group& group, const Item& item) {
          const auto value = read_from(reader, group, item);
          return value ? show(*value) : std::string();
        }) {}

  Table::Column head;
  std::function<std::string(const Group&, const Item&)> text;
};

// A column that no row fills is left out.
template <class Group, class Item>
Table table_of(std::string title, const std::vector<Column<Group, Item>>& columns,
               const Rows<Group, Item>& rows) {
  Table table{std::move(title)};
  for (const auto& column : columns) table.columns.push_back(column.head);
  for (const auto& [group, item] : rows) {
    Cells& cells = table.rows.emplace_back();
    for (const auto& column : columns) cells.push_back(column.text(*group, *item));
  }
  table.drop_empty_columns();
  return table;
}

// Five digits: more than any timing holds, and they keep the last bits of libm out of the files.
Json json_of(double number);
Json json_of(const NamedNumbers& numbers);

template <class Value>
Json json_of(const Value& value) {
  if constexpr (std::is_enum_v<Value>) {
    return name_of(value);
  } else if constexpr (std::is_same_v<Value, std::vector<double>>) {
    Json list = Json::array();
    for (const double number : value) list.push_back(json_of(number));
    return list;
  } else {
    return value;
  }
}

template <class Value>
Json json_of(const std::optional<Value>& value) {
  return value ? json_of(*value) : Json();
}

std::optional<std::int64_t> whole(std::optional<double> number);

// `value` where it `applies`, and otherwise an empty field or cell.
template <class Value>
std::optional<Value> only_if(bool applies, Value value) {
  return applies ? std::optional(std::move(value)) : std::nullopt;
}

// The fields `kernel` to `cols`.
struct CaseIdentity {
  WorkloadId workload;
  Shape shape;
};

// The fields `kernel` to `ranks`, with which most records open.
struct Identity {
  WorkloadId workload;
  Shape shape;
  ContenderId who;
};

// A value's type says which fields it fills: a Range has NAME_low and NAME_high too, and a SpeedUp also
// NAME_p and NAME_verdict.
void put(Json& record, const std::string& name, const CaseIdentity& identity);
void put(Json& record, const std::string& name, const Identity& identity);
void put(Json& record, const std::string& name, const std::optional<Range>& range);
void put(Json& record, const std::string& name, const std::optional<SpeedUp>& speed_up);

template <class Value>
void put(Json& record, const std::string& name, const Value& value) {
  record[name] = json_of(value);
}

std::vector<std::string> keys_of(const Json& record);

template <class Group, class Item>
struct Field {
  template <class Reader>
  Field(const std::string& name, Reader reader)
      : write([name, reader](const Group& group, const Item& item, Json& record) {
          put(record, name, read_from(reader, group, item));
        }),
        names([name] {
          Json blank;
          put(blank, name,
              decltype(read_from(std::declval<Reader>(), std::declval<Group>(), std::declval<Item>())){});
          return keys_of(blank);
        }) {}

  std::function<void(const Group&, const Item&, Json&)> write;
  std::function<std::vector<std::string>()> names;  // of all that it writes
};

struct Records {
  std::vector<std::string> names;
  Json rows = Json::array();
};

template <class Group, class Item>
Records records_of(const std::vector<Field<Group, Item>>& fields, const Rows<Group, Item>& rows) {
  Records records;
  for (const auto& field : fields) {
    for (const std::string& name : field.names()) records.names.push_back(name);
  }
  for (const auto& [group, item] : rows) {
    Json& record = records.rows.emplace_back();
    for (const auto& field : fields) field.write(*group, *item, record);
  }
  return records;
}

// As in a CSV file, but unquoted: a list is "a;b", and an object "a=1;b=2".
std::string field_text(const Json& value);

// A view in one format. The JSON has the keys of `about`, and then the records as "rows".
std::string formatted(OutputFormat format, const Document& document, const Records& records, Json about);

// What the views of cases and their entries share.
using EntryColumn = Column<Case, Entry>;
using EntryField = Field<Case, Entry>;

Rows<Case, Entry> entries_where(Series cases, const std::function<bool(const Entry&)>& is_wanted);

inline CaseIdentity case_identity_of(const Case& ranked) { return {ranked.workload, ranked.shape}; }

inline Identity identity_of(const Case& ranked, const Entry& entry) {
  return {ranked.workload, ranked.shape, entry.who};
}

inline std::optional<double> median_seconds_of(const Entry& entry) {
  return only_if(entry.ok(), entry.median_seconds);
}

inline constexpr auto kVariantOf = [](const auto& item) -> decltype(item.who.shown()) {
  return item.who.shown();
};

}  // namespace gridfront::bench::report

#include "results/sample.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>

#include "kernel_table.hpp"
#include "results/csv.hpp"
#include "results/forecast_json.hpp"
#include "wording/text.hpp"

namespace gridfront::bench {
namespace {

constexpr std::array<std::string_view, 5> kStatusNames{"ok", "wrong", "timeout", "crashed", "skipped"};
constexpr std::array<std::string_view, 5> kKindNames{"serial", "parallel", "mpi", "external", "reference"};

std::string to_field(const std::string& text) { return csv_text(text); }
std::string to_field(double number) { return fmt::format("{}", number); }
std::string to_field(std::integral auto number) { return std::to_string(number); }

template <class Enum>
requires std::is_enum_v<Enum> std::string to_field(Enum value) { return std::string(name_of(value)); }

template <class Value>
std::string to_field(const std::optional<Value>& value) {
  return value ? to_field(*value) : std::string();
}

// Six digits are finer than any clock, and keep a row of many turns short.
std::string to_field(const std::vector<double>& numbers) {
  std::vector<std::string> parts;
  parts.reserve(numbers.size());
  for (const double number : numbers) parts.push_back(fmt::format("{:.6g}", number));
  return join(parts, " ");
}

std::string to_field(const NamedNumbers& numbers) {
  std::vector<std::string> parts;
  for (auto [name, number] : numbers) {
    std::replace(name.begin(), name.end(), ';', ',');
    parts.push_back(name + '=' + number_text(number));
  }
  return csv_text(join(parts, ";"));
}

std::string to_field(const Forecast& forecast) {
  if (forecast == Forecast{}) return "";
  return csv_text(nlohmann::json(forecast).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

template <class Enum>
Enum parse_name(std::string_view what, const std::array<std::string_view, 5>& names, std::string_view text) {
  const auto* found = std::find(names.begin(), names.end(), text);
  if (found == names.end()) throw unknown_name(what, text, {names.begin(), names.end()});
  return static_cast<Enum>(found - names.begin());
}

void from_field(const std::string& field, std::string& text) { text = without_formula_guard(field); }
void from_field(const std::string& field, Kernel& kernel) { kernel = kernel_named(field); }
void from_field(const std::string& field, Task& task) { task = parse_task(field); }
void from_field(const std::string& field, Kind& kind) { kind = parse_name<Kind>("kind", kKindNames, field); }

void from_field(const std::string& field, Status& status) {
  status = parse_name<Status>("status", kStatusNames, field);
}

void from_field(const std::string& field, double& number) {
  std::string text = field;
  std::replace(text.begin(), text.end(), ',', '.');  // a spreadsheet's decimal comma
  number = to_number<double>(text).value_or(NAN);
  if (!std::isfinite(number)) throw InputError("'" + field + "' is not a number");
}

// Also takes "12.0" and "1.5E+09", which pandas and spreadsheets write.
template <std::integral Whole>
void from_field(const std::string& field, Whole& whole) {
  std::optional<Whole> parsed = to_number<Whole>(field);
  if (!parsed) {
    double number = 0;
    from_field(field, number);
    if (std::abs(number) >= 1e15) {
      throw InputError("'" + field + "' has lost digits; in a spreadsheet, import this column as text");
    }
    parsed = to_number<Whole>(fmt::format("{}", number));
  }
  if (!parsed) throw InputError("'" + field + "' is not a whole number in this column's range");
  whole = *parsed;
}

template <class Value>
void from_field(const std::string& field, std::optional<Value>& value) {
  if (!field.empty()) from_field(field, value.emplace());
}

void from_field(const std::string& field, std::vector<double>& numbers) {
  std::istringstream parts(field);
  for (std::string part; parts >> part;) from_field(part, numbers.emplace_back());
}

void from_field(const std::string& field, NamedNumbers& numbers) {
  std::istringstream parts{std::string(without_formula_guard(field))};
  for (std::string part; std::getline(parts, part, ';');) {
    const std::size_t equals = part.rfind('=');
    from_field(part.substr(equals + 1), numbers.emplace_back(part.substr(0, equals), 0).second);
  }
}

void from_field(const std::string& field, Forecast& forecast) {
  try {
    nlohmann::json::parse(field).get_to(forecast);
  } catch (const nlohmann::json::exception&) {
    throw InputError("it is not the JSON of a forecast");
  }
}

template <auto member>
constexpr SampleColumn column(std::string_view name, bool required = false) {
  return {name, required, [](const Sample& sample) { return to_field(sample.*member); },
          [](const std::string& field, Sample& sample) { from_field(field, sample.*member); }};
}

constexpr bool kRequired = true;
constexpr std::array kColumns{
    column<&Sample::kernel>("kernel", kRequired),
    column<&Sample::task>("task", kRequired),
    column<&Sample::workload>("workload", kRequired),
    column<&Sample::params>("params", kRequired),
    column<&Sample::rows>("rows", kRequired),
    column<&Sample::cols>("cols", kRequired),
    column<&Sample::seed>("seed", kRequired),
    column<&Sample::variant>("variant", kRequired),
    column<&Sample::kind>("kind"),
    column<&Sample::threads>("threads", kRequired),
    column<&Sample::ranks>("ranks"),
    column<&Sample::repetition>("repetition", kRequired),
    column<&Sample::status>("status", kRequired),
    column<&Sample::answer>("answer"),
    column<&Sample::seconds>("seconds", kRequired),
    column<&Sample::cpu_seconds>("cpu_seconds"),
    column<&Sample::peak_rss_bytes>("peak_rss_bytes"),
    column<&Sample::threads_used>("threads_used"),
    column<&Sample::steps>("steps"),
    column<&Sample::cells_reached>("cells_reached"),
    column<&Sample::cells_touched>("cells_touched"),
    column<&Sample::messages>("messages"),
    column<&Sample::bytes_sent>("bytes_sent"),
    column<&Sample::grids>("grids"),
    column<&Sample::input_hash>("input_hash"),
    column<&Sample::machine>("machine"),
    column<&Sample::note>("note"),
    column<&Sample::run>("run"),
    column<&Sample::turn_seconds>("turn_seconds"),
    column<&Sample::first_turn>("first_turn"),
    column<&Sample::method>("method"),
    column<&Sample::phase_seconds>("phase_seconds"),
    column<&Sample::tallies>("tallies"),
    column<&Sample::thread_seconds>("thread_seconds"),
    column<&Sample::counters>("counters"),
    column<&Sample::spent_seconds>("spent_seconds"),
    column<&Sample::preempted_share>("preempted_share"),
    column<&Sample::forecast>("forecast"),
};

}  // namespace

std::string_view name_of(Status status) { return kStatusNames.at(static_cast<std::size_t>(status)); }

std::string_view name_of(Kind kind) { return kKindNames.at(static_cast<std::size_t>(kind)); }

std::span<const SampleColumn> sample_columns() { return kColumns; }

}  // namespace gridfront::bench

#include "variant_name.hpp"

#include <algorithm>
#include <cctype>
#include <optional>

#include "wording/text.hpp"

namespace gridfront {
namespace {

// Takes what follows the last `mark` off the end of `text`.
std::string_view cut_tail(std::string_view& text, char mark) {
  const std::size_t at = text.rfind(mark);
  const std::string_view tail = text.substr(at + 1);
  text = text.substr(0, at);
  return tail;
}

}  // namespace

std::string VariantName::text() const {
  auto settings = choices;
  for (const auto& [key, value] : values) settings[key] = number_text(value);
  std::string text = base;
  for (const auto& [key, value] : settings) text.append(":").append(key).append("=").append(value);
  return build.empty() ? text : text + '@' + build;
}

ParameterValues VariantName::values_for(const std::vector<Parameter>& parameters) const {
  ParameterValues all = values;
  for (const auto& [key, value] : values) require_allowed(parameters, base, key, value);
  for (const auto& [key, choice] : choices) all[key] = value_of_choice(parameters, base, key, choice);
  return all;
}

void VariantName::set(const std::vector<Parameter>& parameters, const std::string& key, double value) {
  require_allowed(parameters, base, key, value);
  if (const Parameter& parameter = parameter_named(parameters, base, key); parameter.choices.empty()) {
    values[key] = value;
  } else {
    values.erase(key);
    choices[key] = parameter.text_of(value);
  }
}

bool is_choice_name(std::string_view text) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '-' || c == '_' || c == '.';
  };
  return !text.empty() && std::all_of(text.begin(), text.end(), is_plain) &&
         std::isalpha(static_cast<unsigned char>(text.front())) != 0 && !to_number<double>(text);
}

VariantName parse_variant_name(std::string_view text) {
  const std::string subject = "variant '" + std::string(text) + "'";
  VariantName name;
  if (text.find('@') != std::string_view::npos) {
    name.build = cut_tail(text, '@');
    if (name.build.empty()) throw InputError(subject + " names no build after its '@'");
  }
  while (text.find(':') != std::string_view::npos) {
    std::string_view key = cut_tail(text, ':');
    const std::string_view value = key.find('=') == std::string_view::npos ? "" : cut_tail(key, '=');
    if (name.values.contains(key) || name.choices.contains(key)) {
      throw InputError(subject + " sets '" + std::string(key) + "' twice");
    }
    if (const std::optional<double> number = to_number<double>(value)) {
      name.values.emplace(key, *number);
    } else if (is_choice_name(value)) {
      name.choices.emplace(key, value);
    } else {
      throw InputError(
          subject + ": write each parameter as :KEY=NUMBER or :KEY=CHOICE, such as frontier-omp:grain=512");
    }
  }
  name.base = text;
  return name;
}

}  // namespace gridfront

#include "gridfront/parameter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "wording/text.hpp"

namespace gridfront {
namespace {

InputError bad_value(const Parameter& parameter, std::string_view owner, const std::string& given) {
  const std::string numbers = std::string(parameter.whole ? "a whole" : "a") + " number from " +
                              number_text(parameter.min) + " to " + number_text(parameter.max);
  const std::string allowed = parameter.choices.empty() ? numbers : "one of " + join(parameter.choices, ", ");
  return InputError(std::string(owner) + " parameter '" + parameter.name + "' takes " + allowed + ", not " +
                    given);
}

}  // namespace

Parameter Parameter::one_of(std::string name, std::vector<std::string> choices, std::string summary) {
  if (choices.empty()) throw InputError("parameter '" + name + "' has no choices");
  const auto last = static_cast<double>(choices.size() - 1);
  return {std::move(name), 0, 0, last, true, std::move(summary), std::move(choices)};
}

std::string Parameter::text_of(double value) const {
  return choices.empty() ? number_text(value) : choices.at(static_cast<std::size_t>(value));
}

const Parameter& parameter_named(const std::vector<Parameter>& parameters, std::string_view owner,
                                 std::string_view name) {
  std::vector<std::string> valid;
  for (const Parameter& parameter : parameters) {
    if (parameter.name == name) return parameter;
    valid.push_back(parameter.name);
  }
  if (!valid.empty()) throw unknown_name(std::string(owner) + " parameter", name, valid);
  throw InputError("unknown parameter '" + std::string(name) + "'; " + std::string(owner) + " takes none");
}

double value_of_choice(const std::vector<Parameter>& parameters, std::string_view owner,
                       std::string_view name, std::string_view choice) {
  const Parameter& parameter = parameter_named(parameters, owner, name);
  const auto found = std::find(parameter.choices.begin(), parameter.choices.end(), choice);
  if (found == parameter.choices.end()) throw bad_value(parameter, owner, "'" + std::string(choice) + "'");
  return static_cast<double>(found - parameter.choices.begin());
}

void require_allowed(const std::vector<Parameter>& parameters, std::string_view owner, std::string_view name,
                     double value) {
  const Parameter& parameter = parameter_named(parameters, owner, name);
  const bool in_range = value >= parameter.min && value <= parameter.max;  // false for NaN
  if (!in_range || (parameter.whole && value != std::floor(value))) {
    throw bad_value(parameter, owner, number_text(value));
  }
}

}  // namespace gridfront

// The knobs that a generator or a variant can be tuned by.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace gridfront {

/// One setting, with its default and its range. Switches are 0 or 1.
struct Parameter {
  std::string name;
  double default_value = 0;
  double min = 0;
  double max = 0;
  bool whole = false;  ///< Whether it takes only whole numbers.
  std::string summary;
  /// The names of a variant's knob whose values are named. Its value is then the index of a name.
  std::vector<std::string> choices{};

  /// A knob whose values are these names. The first is the default.
  static Parameter one_of(std::string name, std::vector<std::string> choices, std::string summary);

  /// An allowed value as users write it: "512", or "dynamic".
  std::string text_of(double value) const;
};

/// Values by parameter name.
using ParameterValues = std::map<std::string, double, std::less<>>;

/// The parameter called `name`. Like the two below, throws an InputError that names `owner` and what is
/// valid.
const Parameter& parameter_named(const std::vector<Parameter>& parameters, std::string_view owner,
                                 std::string_view name);

/// The value for which `choice` stands.
double value_of_choice(const std::vector<Parameter>& parameters, std::string_view owner,
                       std::string_view name, std::string_view choice);

/// Refuses an unknown name, and a value out of range.
void require_allowed(const std::vector<Parameter>& parameters, std::string_view owner, std::string_view name,
                     double value);

}  // namespace gridfront

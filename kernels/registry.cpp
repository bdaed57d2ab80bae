#include "gridfront/registry.hpp"

#include <algorithm>

#include "variant_name.hpp"
#include "wording/text.hpp"

namespace gridfront {
namespace {

// The choices go into variants' names, and they alone say what the knob's range is.
void adopt_choices(Parameter& parameter, const std::string& subject) {
  const auto bad =
      std::find_if(parameter.choices.begin(), parameter.choices.end(), [&](const std::string& choice) {
        return !is_choice_name(choice) ||
               std::count(parameter.choices.begin(), parameter.choices.end(), choice) > 1;
      });
  if (bad != parameter.choices.end()) {
    throw InputError(subject + ", choice '" + *bad +
                     "': each choice is listed once, starts with a letter, is no number, and holds only "
                     "letters, digits, '-', '_' and '.'");
  }
  parameter.min = 0;
  parameter.max = static_cast<double>(parameter.choices.size() - 1);
  parameter.whole = true;
}

}  // namespace

void Registry::add(Variant variant) {
  const std::string subject = std::string(name_of(variant.kernel)) + " variant '" + variant.name + "'";
  require_plain_name(variant.name, subject);
  for (Parameter& parameter : variant.parameters) {
    const std::string knob = subject + ", parameter '" + parameter.name + "'";
    require_plain_name(parameter.name, knob);
    if (!parameter.choices.empty()) adopt_choices(parameter, knob);
    require_allowed(variant.parameters, variant.name, parameter.name, parameter.default_value);
  }
  if (!variant.solve) throw InputError(subject + " has no solve function");
  if (find(variant.kernel, variant.name) != nullptr) throw InputError(subject + " is already registered");
  variants_.push_back(variant.parameters.empty() ? std::move(variant) : tuned(variant, {}));
}

const Variant* Registry::find(Kernel kernel, std::string_view name) const {
  for (const Variant& variant : variants_) {
    if (variant.kernel == kernel && variant.name == name) return &variant;
  }
  return nullptr;
}

const Variant& Registry::get(Kernel kernel, std::string_view name) const {
  if (const Variant* variant = find(kernel, name)) return *variant;
  std::vector<std::string> valid;
  for (const Variant& variant : variants_) {
    if (variant.kernel == kernel) valid.push_back(variant.name);
  }
  throw unknown_name(std::string(name_of(kernel)) + " variant", name, valid);
}

Variant Registry::resolve(Kernel kernel, std::string_view name) const {
  const VariantName parsed = parse_variant_name(name);
  if (!parsed.build.empty()) {
    throw InputError("variant '" + std::string(name) + "' is another build's, and runs only in a sweep");
  }
  const Variant& variant = get(kernel, parsed.base);
  return tuned(variant, parsed.values_for(variant.parameters));
}

}  // namespace gridfront

// What a variant is called once it is tuned or comes from another build: NAME[:KEY=VALUE]...[@BUILD].
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "gridfront/parameter.hpp"

namespace gridfront {

struct VariantName {
  std::string base;                                           // as registered
  ParameterValues values;                                     // the numbers that were set
  std::string build;                                          // empty for this program
  std::map<std::string, std::string, std::less<>> choices{};  // the named values that were set

  // With the keys in order, so that one setting has one name.
  std::string text() const;

  // Everything that was set, with each choice as its index. Throws InputError for what `parameters` do not
  // allow.
  ParameterValues values_for(const std::vector<Parameter>& parameters) const;

  // The reverse, for one of them: the index of a choice is kept as its name.
  void set(const std::vector<Parameter>& parameters, const std::string& key, double value);

  bool operator==(const VariantName&) const = default;
};

// Whether `text` can name a choice: it starts with a letter, and cannot be read as a number.
bool is_choice_name(std::string_view text);

// Throws InputError for a part that is not KEY=NUMBER or KEY=CHOICE. An external program's name must not come
// here: it may hold ':' and '@', and is never split.
VariantName parse_variant_name(std::string_view text);

}  // namespace gridfront

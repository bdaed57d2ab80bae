// A TOML document as values that know their place, so that every complaint has a file and a line.
// Only toml_value.cpp includes toml++, which is slow to compile.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridfront::bench {

struct TomlValue {
  enum class Type { text, number, boolean, list, table, other };

  Type type = Type::other;
  std::string key;     // its own, or that of the list that holds it
  std::string origin;  // "study.toml: line 12"
  std::string scalar;  // a text's content, or how any other single value is spelt
  std::vector<TomlValue> children;

  // Each of these throws InputError for a value of another kind. A number may come in quotes.
  const std::string& text() const;
  std::string name() const;  // text that becomes a field of samples.csv, and has to read back the same
  std::string choice(const std::string& what, const std::vector<std::string>& names) const;  // in any case
  bool boolean() const;
  double number() const;
  double number_or_switch() const;  // true is 1 and false is 0
  std::uint64_t whole(std::uint64_t min, std::uint64_t max) const;

  // A list's items, which may not be none. A single value counts as a list of one.
  std::span<const TomlValue> items() const;

  // Throws InputError unless this is a table with none but these keys.
  void allow_keys(const std::vector<std::string>& keys, std::string_view what) const;
  const TomlValue* find(std::string_view child_key) const;
  const TomlValue& require(std::string_view child_key) const;

  [[noreturn]] void fail(const std::string& cause) const;
  [[noreturn]] void fail_expecting(const std::string& expected) const;
};

// Throws InputError, which opens with the file's `name`.
TomlValue parse_toml(const std::string& text, const std::string& name);

}  // namespace gridfront::bench

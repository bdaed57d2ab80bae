#include "study/toml_value.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>

#include "io/text_file.hpp"
#include "lists.hpp"
#include "wording/text.hpp"

namespace gridfront::bench {
namespace {

using Type = TomlValue::Type;

TomlValue convert(const toml::node& node, std::string_view key, const std::string& name) {
  TomlValue value{.key = std::string(key),
                  .origin = fmt::format("{}: line {}", name, node.source().begin.line)};
  if (const auto* table = node.as_table()) {
    value.type = Type::table;
    for (const auto& [child_key, child] : *table) value.children.push_back(convert(child, child_key, name));
  } else if (const auto* list = node.as_array()) {
    value.type = Type::list;
    for (const toml::node& item : *list) value.children.push_back(convert(item, key, name));
  } else if (const auto* text = node.as_string()) {
    value.type = Type::text;
    value.scalar = text->get();
  } else if (const auto* boolean = node.as_boolean()) {
    value.type = Type::boolean;
    value.scalar = boolean->get() ? "true" : "false";
  } else if (node.is_number()) {
    value.type = Type::number;
    value.scalar = node.is_integer() ? std::to_string(node.as_integer()->get())
                                     : fmt::format("{}", node.as_floating_point()->get());
  }
  return value;
}

std::string describe(const TomlValue& value) {
  switch (value.type) {
    case Type::text:
      return "'" + value.scalar + "'";
    case Type::list:
      return value.children.empty() ? "an empty list" : "a list";
    case Type::table:
      return "a table";
    case Type::other:
      return "a date or time";
    default:
      return value.scalar;
  }
}

// Where the string that opens at `at` ends, or its line where it is left open.
std::size_t end_of_string(std::string_view text, std::size_t at) {
  const char quote = text[at];
  const std::string mark(text.substr(at).starts_with(std::string(3, quote)) ? 3 : 1, quote);
  for (at += mark.size(); at < text.size() && !text.substr(at).starts_with(mark); ++at) {
    if (text[at] == '\n' && mark.size() == 1) return at;
    if (text[at] == '\\' && quote == '"') ++at;
  }
  return mark.size() == 1 ? at + 1 : text.find_first_not_of(quote, at);
}

// toml++ limits the nesting of brackets, but recurses once for each part of a dotted key.
void refuse_deep_keys(std::string_view text, const std::string& name) {
  constexpr int kMostParts = 16;
  int parts = 1;
  for (std::size_t at = 0; (at = text.find_first_of(".,=\n#\"'", at)) != std::string_view::npos;) {
    if (text[at] == '#') {
      at = text.find('\n', at);
    } else if (text[at] == '"' || text[at] == '\'') {
      at = end_of_string(text, at);
    } else {
      parts = text[at++] == '.' ? parts + 1 : 1;
    }
    if (parts <= kMostParts) continue;
    const std::string_view before = text.substr(0, at);
    throw InputError(fmt::format("{}: line {}: a key has more than {} dotted parts", name,
                                 std::count(before.begin(), before.end(), '\n') + 1, kMostParts));
  }
}

}  // namespace

const std::string& TomlValue::text() const {
  if (type != Type::text) fail_expecting("text in quotes");
  if (scalar.find('\0') != std::string::npos) fail(key + " holds a NUL character");
  return scalar;
}

std::string TomlValue::name() const {
  if (std::any_of(text().begin(), text().end(), [](unsigned char c) { return c < ' ' || c == 0x7f; })) {
    fail(key + " holds a control character; in double quotes, write a backslash twice");
  }
  if (trimmed(scalar).empty()) fail_expecting("a name");
  return std::string(trimmed(scalar));
}

std::string TomlValue::choice(const std::string& what, const std::vector<std::string>& names) const {
  std::string word = plain_text(text());
  if (contains(names, word)) return word;
  for (const std::string& one : names) {
    if (lower_case(one) == lower_case(word)) return one;
  }
  fail(unknown_name(what, word, names).what());
}

bool TomlValue::boolean() const {
  const std::string word = plain_text(scalar);
  if (word != "true" && word != "false") fail_expecting("true or false");
  return word == "true";
}

double TomlValue::number() const {
  const auto parsed = to_number<double>(plain_text(scalar));
  if (!parsed || std::isnan(*parsed)) fail_expecting("a number");
  return *parsed;
}

double TomlValue::number_or_switch() const {
  return type == Type::boolean ? static_cast<double>(boolean()) : number();
}

std::uint64_t TomlValue::whole(std::uint64_t min, std::uint64_t max) const {
  const auto parsed = to_number<std::uint64_t>(plain_text(scalar));
  if (!parsed || *parsed < min || *parsed > max) {
    fail_expecting(fmt::format("a whole number from {} to {}", min, max));
  }
  return *parsed;
}

std::span<const TomlValue> TomlValue::items() const {
  if (type != Type::list) return {this, 1};
  if (children.empty()) fail_expecting("at least one value");
  return children;
}

void TomlValue::allow_keys(const std::vector<std::string>& keys, std::string_view what) const {
  if (type != Type::table) fail_expecting("a table of keys");
  for (const TomlValue& child : children) {
    if (!contains(keys, child.key)) child.fail(unknown_name(what, child.key, keys).what());
  }
}

const TomlValue* TomlValue::find(std::string_view child_key) const {
  for (const TomlValue& child : children) {
    if (child.key == child_key) return &child;
  }
  return nullptr;
}

const TomlValue& TomlValue::require(std::string_view child_key) const {
  const TomlValue* child = find(child_key);
  if (child == nullptr) fail(fmt::format("this {} lacks the key '{}'", key, child_key));
  return *child;
}

void TomlValue::fail(const std::string& cause) const { throw InputError(origin + ": " + cause); }

void TomlValue::fail_expecting(const std::string& expected) const {
  fail(key + " takes " + expected + ", not " + describe(*this));
}

TomlValue parse_toml(const std::string& text, const std::string& name) {
  refuse_deep_keys(text, name);
  try {
    return convert(toml::parse(text), "the study", name);
  } catch (const toml::parse_error& error) {
    throw InputError(
        fmt::format("{}: line {}: not valid TOML: {}", name, error.source().begin.line, error.description()));
  }
}

}  // namespace gridfront::bench

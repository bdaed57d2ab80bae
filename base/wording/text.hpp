// The wording that messages from every layer share.
#pragma once

#include <charconv>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridfront/error.hpp"
#include "gridfront/grid.hpp"

namespace gridfront {

std::string join(const std::vector<std::string>& parts, std::string_view separator);

inline bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\f' || c == '\v'; }

inline std::string_view trimmed(std::string_view text, bool (*is_spare)(char) = is_blank) {
  while (!text.empty() && is_spare(text.back())) text.remove_suffix(1);
  while (!text.empty() && is_spare(text.front())) text.remove_prefix(1);
  return text;
}

// With its ASCII letters in lower case.
std::string lower_case(std::string_view text);

// "1 case", "2 cases"
template <std::integral Count>
std::string counted(Count count, std::string_view noun) {
  return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

// Empty unless all of `text` is one number that the type can hold, with no spaces and no '+'.
template <class Number>
std::optional<Number> to_number(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::string to_string(Shape shape);  // "300x4000"
std::string to_string(Point point);  // "350,725"

std::string number_text(double value);   // "0.25", "2048"
std::string format_bytes(double bytes);  // "3.1 GiB"

// Names go into flags, file names and Google Benchmark filters, so they stay plain. Throws InputError, which
// opens with `subject`, for any other.
void require_plain_name(std::string_view name, const std::string& subject);

// "unknown <what> '<name>'; choose from: a, b, c"
InputError unknown_name(std::string_view what, std::string_view name, const std::vector<std::string>& valid);

// Runs `step`, and puts `origin`, such as a file's name, in front of the message of an InputError from it.
template <class Step>
auto blaming(std::string_view origin, const Step& step) {
  try {
    return step();
  } catch (const InputError& error) {
    throw InputError(std::string(origin) + ": " + error.what());
  }
}

// "256" or "300x4000", and "350,725". Both throw InputError.
Shape parse_shape(std::string_view text);
Point parse_point(std::string_view text);

}  // namespace gridfront

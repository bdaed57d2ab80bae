#include "wording/text.hpp"

#include <array>
#include <cctype>
#include <charconv>
#include <cstdio>
#include <optional>

namespace gridfront {
namespace {

constexpr std::int64_t kMaxSide = 2'000'000'000;  // keeps rows * cols, with any padding, within 63 bits

std::optional<std::int64_t> parse_integer(std::string_view text) {
  return to_number<std::int64_t>(trimmed(text));
}

bool is_side(std::optional<std::int64_t> side) { return side && *side >= 1 && *side <= kMaxSide; }

}  // namespace

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != parts.data()) text += separator;
    text += part;
  }
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

std::string to_string(Shape shape) { return std::to_string(shape.rows) + 'x' + std::to_string(shape.cols); }

std::string to_string(Point point) { return std::to_string(point.row) + ',' + std::to_string(point.col); }

std::string number_text(double value) {
  std::array<char, 32> text{};
  return {text.data(),
          std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::general, 15).ptr};
}

void require_plain_name(std::string_view name, const std::string& subject) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '-' || c == '_' || c == '.';
  };
  if (!name.empty() && name.front() != '-' && std::all_of(name.begin(), name.end(), is_plain)) return;
  throw InputError(subject + ": a name holds only letters, digits, '-', '_' and '.', and '-' not first");
}

std::string format_bytes(double bytes) {
  constexpr std::array kUnits{"B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
  std::size_t unit = 0;
  for (; bytes >= 1024 && unit + 1 < kUnits.size(); ++unit) bytes /= 1024;
  std::array<char, 64> text{};
  std::snprintf(text.data(), text.size(), "%.*f %s", unit == 0 ? 0 : 1, bytes, kUnits[unit]);
  return text.data();
}

InputError unknown_name(std::string_view what, std::string_view name, const std::vector<std::string>& valid) {
  return InputError("unknown " + std::string(what) + " '" + std::string(name) +
                    "'; choose from: " + join(valid, ", "));
}

Shape parse_shape(std::string_view text) {
  const std::size_t cross = text.find_first_of("xX");
  const auto rows = parse_integer(text.substr(0, cross));
  const auto cols = cross == std::string_view::npos ? rows : parse_integer(text.substr(cross + 1));
  if (!is_side(rows) || !is_side(cols)) {
    throw InputError("'" + std::string(text) + "' is not a size: write SIDE or ROWSxCOLS, each from 1 to " +
                     std::to_string(kMaxSide));
  }
  return {*rows, *cols};
}

Point parse_point(std::string_view text) {
  const std::size_t comma = text.find(',');
  const auto row = parse_integer(text.substr(0, comma));
  const auto col = comma == std::string_view::npos ? std::nullopt : parse_integer(text.substr(comma + 1));
  if (!row || !col) throw InputError("'" + std::string(text) + "' is not a position: write ROW,COL, from 0");
  return {*row, *col};
}

}  // namespace gridfront

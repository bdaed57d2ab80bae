#include <charconv>

#include "gridfront/read.hpp"

namespace gridfront {
namespace {

bool parse_number(std::string_view text, double& value) {
  const auto parsed = std::from_chars(text.data(), text.data() + text.size(), value);
  return parsed.ec == std::errc{} && parsed.ptr == text.data() + text.size();
}

}  // namespace

ValueRange parse_value_range(std::string_view text) {
  const std::size_t colon = text.find(':');
  ValueRange range;
  if (colon != std::string_view::npos && parse_number(text.substr(0, colon), range.low) &&
      parse_number(text.substr(colon + 1), range.high) && range.low <= range.high) {
    return range;
  }
  throw InputError("'" + std::string(text) + "' is not a range: write LO:HI, with LO at most HI");
}

}  // namespace gridfront

#include "report/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace gridfront::bench::report {
namespace {

// The units go up by a factor of 1000.
std::string with_unit(double value, const std::array<const char*, 4>& units) {
  std::size_t unit = 0;
  for (; value >= 999.5 && unit + 1 < units.size(); ++unit) value /= 1000;
  return three_digits(value) + ' ' + units[unit];
}

}  // namespace

std::string three_digits(double value) {
  if (value < 1e-5 || value >= 1e7) return fmt::format("{:.3g}", value);
  const int magnitude = static_cast<int>(std::floor(std::log10(value * 1.0005)));  // 9.996 counts as 10
  return fmt::format("{:.{}f}", value, std::max(0, 2 - magnitude));
}

std::string duration_text(double seconds) { return with_unit(seconds * 1e9, {"ns", "µs", "ms", "s"}); }

std::string rate_text(double per_second) { return with_unit(per_second / 1e3, {"k", "M", "G", "T"}); }

std::string percent_text(double fraction) {
  constexpr double kAbsurd = 1000;
  if (fraction > kAbsurd) return "over 100000%";
  return fmt::format("{:.{}f}%", 100 * fraction, fraction < 0.0995 ? 1 : 0);
}

std::string factor_text(double ratio) { return three_digits(ratio) + "×"; }

std::string factor_text(const Range& ratio) {
  if (!ratio.low || !ratio.high) return factor_text(ratio.value);
  return fmt::format("{} ({}–{})", factor_text(ratio.value), three_digits(*ratio.low),
                     three_digits(*ratio.high));
}

std::string counted(std::size_t count, const std::string& noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace gridfront::bench::report

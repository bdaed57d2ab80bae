#include "cells/cell_rule.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <limits>

#include "wording/text.hpp"

namespace gridfront {
namespace {

constexpr int kDefaultHeight = 10;

void require_options_fit(const KernelDescription& kernel, const ReadOptions& options) {
  const OptionWords words{options.name_keys};
  const auto require = [&](bool given, const std::string& option, bool (*takes_it)(const MapForm&)) {
    if (!given || takes_it(kernel.map)) return;
    std::vector<std::string> owners;
    for (const Kernel other : list_kernels()) {
      if (takes_it(describe(other).map)) owners.emplace_back(name_of(other));
    }
    throw InputError(words.name(option) + " is for " + join(owners, " and ") + ", not " + kernel.name);
  };
  require(!options.sources.empty() || options.random_sources, "source",
          [](const MapForm& map) { return map.source.has_value(); });
  require(!options.swans.empty() || options.random_swans, "swan",
          [](const MapForm& map) { return map.swan.has_value(); });
  require(options.height.has_value(), "height", [](const MapForm& map) { return !map.solid; });
  require(options.prune, "prune", [](const MapForm& map) { return map.pruning != Pruning::none; });
  if (options.height && (*options.height < 1 || *options.height > kernel.cells.highest)) {
    throw InputError(words.name("height") + " takes a whole number from 1 to " +
                     std::to_string(kernel.cells.highest) + ", not " + std::to_string(*options.height));
  }
  if (options.solid && !(options.solid->low <= options.solid->high)) {
    throw InputError(words.name("solid") + " takes LO:HI, with LO at most HI");
  }
}

struct FloatFormat {
  int fraction_bits;
  int least_exponent;
  double largest;

  // A value beyond the format's range stays as it is.
  double nearest(double value) const {
    if (value == 0 || std::abs(value) > largest) return value;
    const double spacing = std::ldexp(1, std::max(std::ilogb(value), least_exponent) - fraction_bits);
    return std::nearbyint(value / spacing) * spacing;
  }
};

constexpr FloatFormat kHalfPrecision{10, -14, 65'504};
constexpr FloatFormat kSinglePrecision{23, -126, std::numeric_limits<float>::max()};

// The bytes whose values lie in a range. Wrapping subtraction tests one in a form that vectorises.
struct ByteRange {
  ByteRange(ValueRange range, bool is_signed) {
    const double low = std::max(std::ceil(range.low), is_signed ? -128.0 : 0.0);
    const double high = std::min(std::floor(range.high), is_signed ? 127.0 : 255.0);
    empty = low > high;
    if (empty) return;
    first = static_cast<std::uint8_t>(static_cast<int>(low));
    last_offset = static_cast<std::uint8_t>(high - low);
  }
  std::uint8_t offset(std::uint8_t byte) const { return static_cast<std::uint8_t>(byte - first); }

  bool empty = false;
  std::uint8_t first = 0;
  std::uint8_t last_offset = 0;
};

bool takes_points(const std::string& option) { return option == "source" || option == "swan"; }

}  // namespace

std::string OptionWords::name(const std::string& option) const {
  return as_keys ? '`' + option + (takes_points(option) ? "s`" : "`") : "--" + option;
}

std::string OptionWords::set(const std::string& option, const std::string& value) const {
  if (!as_keys) return "--" + option + ' ' + value;
  return option + (takes_points(option) ? "s = [[" + value + "]]" : " = \"" + value + '"');
}

std::string OptionWords::or_as_is(const std::string& what) const {
  return "; or, if you do mean " + what + (as_keys ? ", set `as_is` to true" : ", use --as-is");
}

CellRule::CellRule(Kernel kernel, const ReadOptions& options)
    : kernel_(&describe(kernel)), words_{options.name_keys}, solid_(options.solid), as_is_(options.as_is) {
  require_options_fit(*kernel_, options);
  lowest_ = kernel_->cells.lowest;
  highest_ = kernel_->cells.highest;
  solid_cell_ = kernel_->map.solid.value_or(options.height.value_or(std::min(kDefaultHeight, highest_)));
  open_cell_ = kernel_->map.open;
}

CellRule CellRule::or_solid(ValueRange range) const {
  CellRule rule = *this;
  rule.solid_ = solid_.value_or(range);
  return rule;
}

CellRule CellRule::for_floats(std::size_t bytes) const {
  if (!solid_ || bytes == sizeof(double)) return *this;
  const FloatFormat format = bytes == sizeof(float) ? kSinglePrecision : kHalfPrecision;
  CellRule rule = *this;
  rule.solid_ = {format.nearest(solid_->low), format.nearest(solid_->high)};
  return rule;
}

std::size_t CellRule::convert_bytes(std::span<std::uint8_t> values, bool is_signed) const {
  const ValueRange own{static_cast<double>(lowest_), static_cast<double>(highest_)};
  const ByteRange range(solid_.value_or(own), is_signed);
  if (solid_) {
    const std::uint8_t outside = open_cell_;
    const std::uint8_t inside = range.empty ? outside : solid_cell_;
    for (std::uint8_t& value : values) value = range.offset(value) <= range.last_offset ? inside : outside;
    return values.size();
  }
  if (range.empty) return 0;
  std::uint8_t largest = 0;
  for (const std::uint8_t value : values) largest = std::max(largest, range.offset(value));
  if (largest <= range.last_offset) return values.size();
  const auto is_outside = [&](std::uint8_t value) { return range.offset(value) > range.last_offset; };
  return std::find_if(values.begin(), values.end(), is_outside) - values.begin();
}

std::string CellRule::refusal(double value) const {
  std::array<char, 32> digits{};
  char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
  return std::string(digits.data(), end) + " is not " + kernel_->cell_meaning +
         "; to read a map, name its solid values with " + words_.set("solid", "LO:HI");
}

}  // namespace gridfront

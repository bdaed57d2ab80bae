// How a value in a file becomes a kernel's cell.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gridfront/kernel.hpp"
#include "gridfront/read.hpp"

namespace gridfront {

// How messages name the map options: as flags on a command line, or as keys in a study and in Python.
struct OptionWords {
  bool as_keys = false;

  // "--solid", or "`solid`". An option is given by its flag's name.
  std::string name(const std::string& option) const;

  // "--format csv", or "format = "csv"".
  std::string set(const std::string& option, const std::string& value) const;

  // "; or, if you do mean <what>, use --as-is"
  std::string or_as_is(const std::string& what) const;
};

// With a solid range, every value is solid or open. Without one, values are the kernel's own.
class CellRule {
 public:
  // Throws InputError for an option that the kernel does not take.
  CellRule(Kernel kernel, const ReadOptions& options);

  // This rule, with `range` as its solid range unless it has one.
  CellRule or_solid(ValueRange range) const;

  const KernelDescription& kernel() const { return *kernel_; }
  std::string_view letters() const { return kernel_->text.letters; }
  const OptionWords& words() const { return words_; }
  bool has_solid_range() const { return solid_.has_value(); }
  std::optional<ValueRange> solid_range() const { return solid_; }
  bool as_is() const { return as_is_; }
  std::uint8_t solid_cell() const { return solid_cell_; }
  std::uint8_t open_cell() const { return open_cell_; }

  // Empty for a value that the kernel lacks.
  std::optional<std::uint8_t> cell(double value) const {
    if (solid_) return value >= solid_->low && value <= solid_->high ? solid_cell_ : open_cell_;
    if (!(value >= lowest_ && value <= highest_) || value != static_cast<int>(value)) return std::nullopt;
    return static_cast<std::uint8_t>(static_cast<int>(value));
  }

  // Turns one-byte values into cells, in place. Returns the position of the first that the kernel lacks,
  // which is left as it was, or else the size.
  std::size_t convert_bytes(std::span<std::uint8_t> values, bool is_signed) const;

  // The rule for floats of 2, 4 or 8 bytes, in which the 0.1 of a range is the float nearest to it.
  CellRule for_floats(std::size_t bytes) const;

  // Why cell() refused the value.
  std::string refusal(double value) const;

 private:
  const KernelDescription* kernel_;
  OptionWords words_;
  std::optional<ValueRange> solid_;
  bool as_is_;
  std::uint8_t solid_cell_ = 0;
  std::uint8_t open_cell_ = 0;
  int lowest_ = 0;  // of the kernel's own values
  int highest_ = 0;
};

// What a reader makes of a file.
struct Cells {
  Grid grid;
  bool is_map = false;       // solid and open cells only: the file cannot hold sources, swans or heights
  bool is_explicit = false;  // its form leaves no doubt of what its values mean, as the judge's header does
  std::int64_t no_data = 0;  // how many cells had no value
  std::string doubt;         // why this reading is probably wrong, if the reader saw a reason
  std::vector<std::string> warnings;
};

}  // namespace gridfront

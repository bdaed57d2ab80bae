// What kind of line this is: a title, the judge's header, or a row. Asked only at the top of a file.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "gridfront/problem.hpp"

namespace gridfront {

struct Survey {
  std::int64_t cells = 0;  // fields that could be cells
  std::int64_t words = 0;  // the others
  bool starts_with_word = false;
  bool blank_separated = true;
  std::int64_t leading_empty = 0;
  bool counts_from_zero = false;                    // 0,1,2,...: how pandas names columns
  std::optional<std::array<std::int64_t, 2>> pair;  // where the line is two whole numbers

  bool is_blank() const { return cells + words == 0; }

  // A row with a slip in it must not pass for a title, or the grid would silently lose a row.
  bool is_title() const { return words > 0 && (cells <= words || (starts_with_word && cells <= 3 * words)); }
};

// Looks at the start of the line only.
Survey survey_line(std::string_view line, Kernel kernel);

}  // namespace gridfront

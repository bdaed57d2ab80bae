// The words of a line, however they were separated and spelt, and what kind of line they make.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gridfront {

// Splits at ';', '|' or ',' where the line has them, and otherwise at blanks. Quotes, a comment at the end
// and empty fields at either end are dropped.
class Fields {
 public:
  explicit Fields(std::string_view line);

  // Nothing at the end of the line; an empty text for an empty field.
  std::optional<std::string_view> next();

  bool empty() const { return rest_.empty(); }
  bool blank_separated() const { return delimiter_ == ' '; }
  std::int64_t leading_empty() const { return leading_empty_; }
  bool has_margin() const { return leading_empty_ > 0 || ends_empty_; }

 private:
  std::string_view rest_;
  char delimiter_ = ' ';
  std::int64_t leading_empty_ = 0;
  bool ends_empty_ = false;
};

std::int64_t count_fields(std::string_view line);

// The line without its comment, which starts at a '#', '%' or "//" that begins a word.
std::string_view without_comment(std::string_view line);

// Whether this is a comment that could as well be cells, such as "######", "# 0 #" or "#NULL!,0".
bool is_wordless_comment(std::string_view text);

// Whether the line ends in one.
bool has_wordless_comment(std::string_view line);

// Whether a line with no fields could be a row all the same: of '#', or of empty cells.
bool could_be_row(std::string_view line);

// A header's number of rows or columns; 0 where the value is none.
std::int64_t side_of(double value);

// 1, +1, 1.0, 1,0 (a decimal comma), 1.000e+00 or True; also nan and inf.
std::optional<double> parse_number(std::string_view field);

bool equals_in_any_case(std::string_view text, std::string_view lower_case);

// Whether a line near the top of the text starts with this key, in any case and after any indent or quote.
bool has_line_starting(std::string_view text, std::string_view lower_case);

// Some kernels write their cells as letters: a lake's are ".XL". A letter that the kernel lacks may be one of
// its own in the other case.
inline std::optional<std::uint8_t> cell_of_letter(std::string_view letters, char letter) {
  const bool has_case = (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
  std::size_t value = letters.find(letter);
  if (value == std::string_view::npos && has_case)
    value = letters.find(static_cast<char>(letter ^ ('a' - 'A')));
  if (value == std::string_view::npos) return std::nullopt;
  return static_cast<std::uint8_t>(value);
}

// Whether the line is one word with a letter of the kernel's that would otherwise start a comment or part
// cells.
inline bool is_word_with_marks(std::string_view letters, std::string_view line) {
  for (const char mark : std::string_view("#%/,;|\"'")) {
    if (letters.find(mark) == std::string_view::npos || line.find(mark) == std::string_view::npos) continue;
    return line.find_first_of(" \t") == std::string_view::npos;
  }
  return false;
}

// "'.', 'X' or 'L'"
inline std::string list_of_letters(std::string_view letters) {
  std::string list;
  for (std::size_t i = 0; i < letters.size(); ++i) {
    if (i > 0) list += i + 1 < letters.size() ? ", " : " or ";
    list += {'\'', letters[i], '\''};
  }
  return list;
}

// Whether values run 0, 1, 2... or 1, 2, 3..., as labels do.
class Counting {
 public:
  void take(std::optional<double> value) {
    if (length_ == 0 && value == 1) first_ = 1;
    unbroken_ = unbroken_ && value == static_cast<double>(first_ + length_);
    ++length_;
  }

  bool unbroken() const { return unbroken_; }
  bool from_zero() const { return unbroken_ && first_ == 0; }
  bool looks_like_labels() const { return unbroken_ && length_ >= 3; }  // 0, 1 is in too many real grids
  std::string text() const { return first_ == 0 ? "0, 1, 2..." : "1, 2, 3..."; }

 private:
  int first_ = 0;
  std::int64_t length_ = 0;
  bool unbroken_ = true;
};

// Whether a line is a title, the judge's header or a row. Asked only at the top of a file.
struct Survey {
  std::int64_t cells = 0;  // fields that could be cells
  std::int64_t words = 0;  // the others
  bool starts_with_word = false;
  bool blank_separated = true;
  std::int64_t leading_empty = 0;
  Counting counting;                                // 0,1,2,... is how pandas names columns
  std::optional<std::array<std::int64_t, 2>> pair;  // where the line is two whole numbers

  bool is_blank() const { return cells + words == 0; }

  // A row with a slip in it must not pass for a title, or the grid would silently lose a row.
  bool is_title() const { return words > 0 && (cells <= words || (starts_with_word && cells <= 3 * words)); }
};

// Looks at the start of the line only. `letters` are the kernel's, if it has any.
Survey survey_line(std::string_view line, std::string_view letters);

}  // namespace gridfront

// The lines of an input, one at a time, with their numbers.
#pragma once

#include <string>
#include <string_view>

#include "io/input.hpp"

namespace gridfront {

inline InputError line_error(std::int64_t line, const std::string& cause) {
  return InputError("line " + std::to_string(line) + ": " + cause);
}

inline std::string count_of(std::int64_t count, const std::string& noun) {
  return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

inline bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\f' || c == '\v'; }
inline bool is_digit(char c) { return c >= '0' && c <= '9'; }

inline std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  return text;
}

class Lines {
 public:
  explicit Lines(Input& input);

  // Moves to the next line that is not blank; false at the end of the input.
  bool advance();

  // The current line, trimmed. Valid until advance() or holds().
  std::string_view raw() const { return line_; }

  // The same with the replacements of normalise_text(), and full-width characters narrowed.
  std::string_view plain();

  // As a row of a spreadsheet does whose first cell is empty.
  bool starts_with_tab() const { return starts_with_tab_; }

  std::int64_t number() const { return number_; }
  InputError error(const std::string& cause) const { return line_error(number_, cause); }

  // Input::holds() for what follows the current line.
  bool holds(double bytes) { return input_.holds(bytes); }

 private:
  Input& input_;
  char line_end_ = '\n';
  std::string_view line_;
  bool starts_with_tab_ = false;
  std::string plain_;
  std::int64_t number_ = 0;
};

}  // namespace gridfront

// The lines of an input, one at a time, with their numbers and a note of those that are left out.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "gridfront/grid.hpp"
#include "io/byte_source.hpp"
#include "wording/text.hpp"

namespace gridfront {

// What a reader leaves out around a grid. It is told in one line, so that nothing goes in silence.
class Omissions {
 public:
  void add_line(std::int64_t number, std::string_view text);
  void add(const std::string& what) { others_.insert(what); }

  // "read 2 rows of 3 cells, and left out line 1 ('a,b,c')"; empty where nothing was left out.
  std::optional<std::string> sentence(Shape shape) const;

 private:
  std::string first_line_;
  std::int64_t lines_ = 0;
  std::set<std::string> others_;
};

inline InputError line_error(std::int64_t line, const std::string& cause) {
  return InputError("line " + std::to_string(line) + ": " + cause);
}

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }

// All of the UTF-8 of the character that `text` starts with.
inline std::string_view first_character(std::string_view text) {
  std::size_t length = 1;
  while (length < text.size() && (text[length] & 0xc0) == 0x80) ++length;
  return text.substr(0, length);
}

class Lines {
 public:
  explicit Lines(ByteSource& input);

  // Moves to the next line that is not blank; false at the end of the input. Tabs alone are not blank: they
  // may be a row of empty cells.
  bool advance();

  // The current line, trimmed. Valid until advance() or holds().
  std::string_view raw() const { return line_; }

  // The same through plain_text(), and with full-width characters narrowed.
  std::string_view plain();

  // False where plain() has met other bytes in the current line.
  bool is_in_utf8() const;

  // As a row of a spreadsheet does whose first cell is empty.
  bool starts_with_tab() const { return whole_.starts_with('\t'); }
  bool ends_with_tab() const { return whole_.ends_with('\t'); }
  std::int64_t tabs() const { return std::count(whole_.begin(), whole_.end(), '\t'); }

  std::int64_t number() const { return number_; }
  InputError error(const std::string& cause) const { return line_error(number_, cause); }

  void leave_out() { omissions_.add_line(number_, line_); }
  Omissions& omissions() { return omissions_; }

  // ByteSource::holds() for what follows the current line.
  bool holds(double bytes) { return input_.holds(bytes); }

 private:
  ByteSource& input_;
  char line_end_ = '\n';
  std::string_view whole_;
  std::string_view line_;  // trimmed
  Omissions omissions_;
  std::optional<std::string> plain_;
  std::int64_t number_ = 0;
};

}  // namespace gridfront

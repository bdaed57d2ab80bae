#include "text/lines.hpp"

#include <vector>

#include "io/text_file.hpp"
#include "system/machine.hpp"
#include "wording/text.hpp"

namespace gridfront {
namespace {

// Excel on a Mac still ends lines with a bare CR.
char line_end_of(ByteSource& input) {
  constexpr std::size_t kSample = 64 << 10;
  const std::string_view sample = input.peek(kSample).substr(0, kSample);
  const std::string_view first_line = trimmed(sample.substr(0, sample.find('\n')));
  return first_line.find('\r') == std::string_view::npos ? '\n' : '\r';
}

bool is_plain_ascii(std::string_view text) {
  std::uint8_t largest = 0;
  for (const char c : text)
    largest = std::max(largest, static_cast<std::uint8_t>(c == '\t' ? 0 : c - ' '));  // vectorises
  return largest <= '~' - ' ';
}

// East Asian keyboards type "１，０" for "1,0". U+FF01 to U+FF3F mirror '!' to '_'.
void narrow_full_width(std::string& text) {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool is_full_width = text[i] == '\xef' && i + 2 < text.size() && text[i + 1] == '\xbc';
    if (is_full_width) i += 2;
    text[kept++] = is_full_width ? static_cast<char>(' ' + (text[i] & 0x3f)) : text[i];
  }
  text.resize(kept);
}

}  // namespace

Lines::Lines(ByteSource& input) : input_(input), line_end_(line_end_of(input)) {}

bool Lines::advance() {
  for (line_ = whole_ = {}; line_.empty() && whole_.find('\t') == std::string_view::npos; ++number_) {
    std::string_view window = input_.peek(1);
    if (window.empty()) {
      whole_ = {};
      return false;
    }
    std::size_t end = window.find(line_end_);
    while (end == std::string_view::npos) {
      const std::size_t searched = window.size();
      window = input_.peek(searched + 1);
      end = window.size() == searched ? searched : window.find(line_end_, searched);
    }
    input_.skip(std::min(end + 1, window.size()));
    whole_ = window.substr(0, end);
    if (whole_.starts_with('\n')) whole_.remove_prefix(1);  // a CRLF among bare CRs
    while (whole_.ends_with('\n') || whole_.ends_with('\r')) whole_.remove_suffix(1);
    line_ = trimmed(whole_);
  }
  plain_.reset();
  return true;
}

std::string_view Lines::plain() {
  if (is_plain_ascii(line_)) return line_;
  if (plain_) return trimmed(*plain_);
  require_memory(2 * static_cast<double>(line_.size()), "line " + std::to_string(number_));
  plain_ = plain_text(line_);
  narrow_full_width(*plain_);
  return trimmed(*plain_);
}

bool Lines::is_in_utf8() const { return !plain_ || is_utf8(*plain_); }

void Omissions::add_line(std::int64_t number, std::string_view text) {
  if (lines_++ > 0) return;
  first_line_ =
      "line " + std::to_string(number) + " (" + (text.empty() ? "tabs" : quoted_excerpt(text)) + ')';
}

std::optional<std::string> Omissions::sentence(Shape shape) const {
  std::vector<std::string> parts;
  if (lines_ > 0) parts.push_back(first_line_);
  if (lines_ > 1) parts.push_back(counted(lines_ - 1, "more line"));
  parts.insert(parts.end(), others_.begin(), others_.end());
  if (parts.empty()) return std::nullopt;
  return "read " + counted(shape.rows, "row") + " of " + counted(shape.cols, "cell") + ", and left out " +
         join(parts, " and ");
}

}  // namespace gridfront

#include "text/fields.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "text/lines.hpp"

namespace gridfront {
namespace {

bool is_padding(char c) { return is_blank(c) || c == '"' || c == '\''; }
bool is_delimiter(char c) { return c == ',' || c == ';' || c == '|'; }

std::string_view unpadded(std::string_view text) { return trimmed(text, is_padding); }

// Commas separate cells unless blanks alone do somewhere: in "1,0 0,0" they are decimal marks.
char delimiter_of(std::string_view line) {
  if (line.find(';') != std::string_view::npos) return ';';
  if (line.find('|') != std::string_view::npos) return '|';
  if (line.find(',') == std::string_view::npos) return ' ';
  char before_padding = ',';
  for (std::size_t i = 1; i < line.size(); ++i) {
    if (!is_padding(line[i - 1])) before_padding = line[i - 1];
    if (is_padding(line[i - 1]) && is_digit(before_padding) && (is_digit(line[i]) || line[i] == '-'))
      return ' ';
  }
  return ',';
}

// What looks like a comment but is a row: walls drawn with '#', or a spreadsheet's error value.
bool is_row_of_hashes(std::string_view text) {
  for (const std::string_view error : {"#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#NAME?"}) {
    if (text.starts_with(error)) return true;
  }
  return text.find_first_not_of("#.XL") == std::string_view::npos &&
         text.find_first_not_of('#') != std::string_view::npos;
}

// Spreadsheets have many more error values, in every language: "#NULL!,1,0", "#NV;1;0".
bool starts_with_error_cell(std::string_view text) {
  const std::size_t end = text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0_/!?", 1);
  if (end < 3 || end == std::string_view::npos) return false;
  return (is_delimiter(text[end]) || text[end] == '\t') && !text.substr(end + 1).starts_with(' ');
}

// Fortran leaves out the zero of "0,250E+01".
bool starts_with_decimal_comma(std::string_view line) {
  if (line.starts_with('-')) line.remove_prefix(1);
  if (!line.starts_with(',')) return false;
  const std::size_t end = line.find_first_not_of("0123456789", 1);
  return end > 1 && end != std::string_view::npos && line[end] == 'E';
}

bool is_missing_value(std::string_view field) {
  for (const std::string_view mark : {"na", "n/a", "#n/a", "null", "none", "?", "-"}) {
    if (equals_in_any_case(field, mark)) return true;
  }
  return field.empty();
}

// Numbers with lone bytes of another encoding among them, such as its no-break space: a row, not a title.
bool is_numbers_with_stray_bytes(std::string_view field) {
  const auto is_high = [](char c) { return (c & 0x80) != 0; };
  const auto fits = [&](char c) { return is_high(c) || is_digit(c) || c == '-' || c == '.'; };
  const auto are_both_high = [&](char a, char b) { return is_high(a) && is_high(b); };
  return std::all_of(field.begin(), field.end(), fits) && std::any_of(field.begin(), field.end(), is_digit) &&
         std::any_of(field.begin(), field.end(), is_high) &&
         std::adjacent_find(field.begin(), field.end(), are_both_high) == field.end();
}

void count_field(std::string_view field, std::string_view letters, Survey& survey) {
  const auto is_letter = [&](char c) { return cell_of_letter(letters, c).has_value(); };
  const auto drawn = std::count_if(field.begin(), field.end(), is_letter);
  if (parse_number(field) || is_missing_value(field) || is_numbers_with_stray_bytes(field)) {
    ++survey.cells;
  } else if (2 * drawn >= std::ssize(field)) {
    survey.cells += drawn;
    survey.words += std::ssize(field) - drawn;
  } else if (is_letter('.') && field.starts_with("…")) {
    survey.cells += 3;
  } else {
    survey.starts_with_word = survey.starts_with_word || survey.is_blank();
    ++survey.words;
  }
}

}  // namespace

std::string_view without_comment(std::string_view line) {
  if (line.starts_with("```")) return {};  // the fence around a grid pasted from Markdown
  for (std::size_t i = 0; i < line.size(); ++i) {
    const bool is_mark = line[i] == '#' || line[i] == '%' || line.substr(i, 2) == "//";
    if (!is_mark || (i > 0 && !is_padding(line[i - 1]))) continue;
    return is_row_of_hashes(line.substr(i)) ? line : trimmed(line.substr(0, i));
  }
  return line;
}

bool is_wordless_comment(std::string_view text) {
  if (!text.starts_with('#') || text.find("--") != std::string_view::npos) return false;
  return text.find_first_not_of("#.XLSEG0123456789-,;|\" \t") == std::string_view::npos ||
         starts_with_error_cell(text);
}

bool has_wordless_comment(std::string_view line) {
  return is_wordless_comment(trimmed(line.substr(without_comment(line).size())));
}

bool could_be_row(std::string_view line) {
  if (line.empty() || line == "#") return false;
  return without_comment(line) == line || has_wordless_comment(line);
}

std::int64_t side_of(double value) {
  return value >= 1 && value <= 1e18 && value == std::floor(value) ? static_cast<std::int64_t>(value) : 0;
}

Fields::Fields(std::string_view line) : rest_(without_comment(line)) {
  const auto is_filler = [](char c) { return is_padding(c) || is_delimiter(c); };
  for (; !rest_.empty() && is_filler(rest_.back()); rest_.remove_suffix(1)) {
    ends_empty_ = ends_empty_ || is_delimiter(rest_.back());
  }
  if (starts_with_decimal_comma(rest_) && rest_.find(';') == std::string_view::npos) return;
  for (; !rest_.empty() && is_filler(rest_.front()); rest_.remove_prefix(1)) {
    leading_empty_ += is_delimiter(rest_.front());
  }
  delimiter_ = delimiter_of(rest_);
}

std::optional<std::string_view> Fields::next() {
  if (rest_.empty()) return std::nullopt;
  const auto ends_field = [this](char c) { return blank_separated() ? is_padding(c) : c == delimiter_; };
  const std::size_t length = std::find_if(rest_.begin(), rest_.end(), ends_field) - rest_.begin();
  std::string_view field = unpadded(rest_.substr(0, length));
  rest_ = unpadded(rest_.substr(std::min(length + 1, rest_.size())));
  if (blank_separated() && field.size() > 1 && field.back() == ',') field.remove_suffix(1);
  return field;
}

std::int64_t count_fields(std::string_view line) {
  std::int64_t count = 0;
  for (Fields fields(line); fields.next();) ++count;
  return count;
}

std::optional<double> parse_number(std::string_view field) {
  if (field.size() == 1 && is_digit(field[0])) return field[0] - '0';
  if (const auto value = to_number<double>(field)) return value;
  if (equals_in_any_case(field, "true")) return 1;
  if (equals_in_any_case(field, "false")) return 0;
  constexpr std::string_view kEnDash = "–";  // what a word processor makes of a minus
  const bool negative = field.starts_with(kEnDash);
  field.remove_prefix(negative ? kEnDash.size() : field.starts_with('+') ? 1 : 0);
  std::array<char, 64> respelt{};
  if (field.size() > respelt.size()) return std::nullopt;
  std::replace_copy(field.begin(), field.end(), respelt.begin(), ',', '.');
  const auto value = to_number<double>({respelt.data(), field.size()});
  return value && negative ? -*value : value;
}

bool equals_in_any_case(std::string_view text, std::string_view lower_case) {
  const auto same = [](char a, char b) { return (a >= 'A' && a <= 'Z' ? a - 'A' + 'a' : a) == b; };
  return std::equal(text.begin(), text.end(), lower_case.begin(), lower_case.end(), same);
}

bool has_line_starting(std::string_view text, std::string_view lower_case) {
  constexpr std::size_t kTop = 4096;
  ByteSource top = ByteSource::view(text.substr(0, kTop));
  for (Lines lines(top); lines.advance();) {
    if (equals_in_any_case(unpadded(lines.raw()).substr(0, lower_case.size()), lower_case)) return true;
  }
  return false;
}

Survey survey_line(std::string_view line, std::string_view letters) {
  constexpr std::size_t kEnough = 4096;
  constexpr double kHuge = 1e18;
  if (is_word_with_marks(letters, line)) {
    Survey survey;
    count_field(line.substr(0, kEnough), letters, survey);
    return survey;
  }
  Fields fields(
      line.size() <= kEnough ? line : line.substr(0, std::min(kEnough, line.find_last_of(",; \t", kEnough))));
  Survey survey{.blank_separated = fields.blank_separated(), .leading_empty = fields.leading_empty()};
  std::array<std::int64_t, 2> pair{};
  std::size_t count = 0;
  bool all_whole = true;
  for (; const auto field = fields.next(); ++count) {
    count_field(*field, letters, survey);
    const double value = parse_number(*field).value_or(std::nan(""));
    survey.counting.take(value);
    all_whole = all_whole && value == std::floor(value);
    if (all_whole && count < 2) pair[count] = static_cast<std::int64_t>(std::clamp(value, -kHuge, kHuge));
  }
  if (all_whole && count == 2) survey.pair = pair;
  return survey;
}

}  // namespace gridfront

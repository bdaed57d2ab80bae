// Bracketed lists, as JSON, Python, NumPy and C print them: [[1,0],[0,-1]], array([[1 0] [0 1]]) or
// ["..X", "L.L"]. The parser counts its depth and does not recurse.
#include "io/text_file.hpp"
#include "text/fields.hpp"
#include "text/rows.hpp"
#include "text/text_readers.hpp"

namespace gridfront {
namespace {

constexpr std::string_view kOpeners = "[({";
constexpr std::string_view kClosers = "])}";

bool is_quote(char c) { return c == '"' || c == '\''; }
bool is_bracket(char c) { return c == '[' || c == ']' || c == '(' || c == ')' || c == '{' || c == '}'; }
bool ends_word(char c) { return is_blank(c) || c == ',' || c == ';' || is_bracket(c) || is_quote(c); }

std::string_view first_word(std::string_view text) {
  return text.substr(0, std::find_if(text.begin(), text.end(), ends_word) - text.begin());
}

class ListReader {
 public:
  ListReader(Lines& lines, const CellRule& rule)
      : lines_(lines), rule_(rule), rows_(rule.kernel().map.swan) {}

  Grid read() {
    const std::string_view first = lines_.plain();
    const std::size_t start = find_list(first, rule_.letters());
    if (const std::string_view lead_in = first.substr(0, start);
        lead_in.find(',') != std::string_view::npos) {
      lines_.omissions().add(quoted_excerpt(lead_in) + " before the list");
    }
    take_line(first.substr(start));
    while (lines_.advance()) take_line(lines_.plain());
    if (!closers_.empty())
      throw lines_.error("the file ends before the list's closing '" + closers_.substr(0, 1) + "'");
    return rows_.finish();
  }

 private:
  void take_line(std::string_view text) {
    for (text = without_comment(text); !text.empty();) text.remove_prefix(take_token(text));
  }

  // Returns the token's length.
  std::size_t take_token(std::string_view text) {
    const char c = text.front();
    if (is_quote(c)) return take_string(text);
    if (!ends_word(c)) return take_word(text);
    if (c == ',') take_comma();
    if (c == ';' && !row_.empty()) end_row();  // MATLAB's [1 0; 0 1]
    if (is_bracket(c))
      kOpeners.find(c) == std::string_view::npos ? close(c) : open(kClosers[kOpeners.find(c)]);
    return 1;
  }

  void take_comma() {
    if (awaits_value_ && !closers_.empty()) throw lines_.error("a value is missing before a comma");
    awaits_value_ = true;
  }

  void open(char closer) {
    if (closers_.size() == 2) throw lines_.error("the lists are nested too deep: a grid is a list of rows");
    if (!row_.empty()) throw lines_.error("a list holds both cells and lists");
    if (closers_.empty() && cell_depth_ == 2) throw lines_.error("a second list follows the grid");
    closers_ += closer;
    awaits_value_ = true;
    is_empty_ = true;
  }

  void close(char closer) {
    if (closers_.empty() && closer != ']') return;  // of the array( or the object around the list
    if (!closers_.ends_with(closer)) throw lines_.error(quoted_excerpt({&closer, 1}) + " closes nothing");
    if (is_empty_) throw lines_.error("the list is empty");
    if (!row_.empty()) end_row();
    closers_.pop_back();
    awaits_value_ = false;
  }

  void take_value(std::string_view value) {
    if (closers_.empty()) throw lines_.error(quoted_excerpt(value) + " follows the end of the list");
    if (cell_depth_ == 0) cell_depth_ = closers_.size();
    if (cell_depth_ != closers_.size()) throw lines_.error("a list holds both cells and lists");
    append_cells(value, rule_, lines_.number(), row_);
    awaits_value_ = false;
    is_empty_ = false;
  }

  std::size_t take_word(std::string_view text) {
    if (closers_.empty() && text.starts_with("dtype")) return text.size();
    const std::string_view word = first_word(text);
    if (word == "...")
      throw lines_.error("'...' stands for cells that were left out; use numpy.save instead");
    take_value(word);
    return word.size();
  }

  std::size_t take_string(std::string_view text) {
    const std::size_t end = text.find(text.front(), 1);
    if (end == std::string_view::npos) throw lines_.error("a quote is never closed");
    const std::string_view value = text.substr(1, end - 1);
    take_value(value);
    if (closers_.size() == 1 && value.size() > 1 && !parse_number(value)) end_row();
    return end + 1;
  }

  void end_row() {
    rows_.add(row_, lines_.number());
    row_.clear();
  }

  Lines& lines_;
  const CellRule& rule_;
  RowCollector rows_;
  std::vector<std::uint8_t> row_;
  std::string closers_;         // of the lists that are open
  std::size_t cell_depth_ = 0;  // how many lists hold a cell; 0 before the first
  bool awaits_value_ = false;
  bool is_empty_ = false;  // nothing has followed the last opening bracket
};

// Whether the bracket at `position` opens a list, as opposed to a title's "[draft]" or a call's "(".
bool opens_list(std::string_view line, std::size_t position, std::string_view letters) {
  const std::string_view before = trimmed(line.substr(0, position));
  const std::string_view after = trimmed(line.substr(position + 1));
  const char last = before.empty() ? '\0' : before.back();
  if (!before.empty() && last != '=' && last != '(' && last != ':') return false;
  if (line[position] == '(') return after.starts_with('(') || (before.empty() && after.starts_with('['));
  if (line[position] == '{') return after.starts_with('{') || last == '=';
  const std::string_view word = first_word(after);
  return word.empty() || !survey_line(word, letters).is_title();
}

}  // namespace

std::size_t find_list(std::string_view line, std::string_view letters) {
  constexpr std::size_t kLongestLeadIn = 200;
  const std::string_view start = without_comment(line.substr(0, kLongestLeadIn));
  for (std::size_t position = 0; position < start.size(); ++position) {
    if (kOpeners.find(start[position]) != std::string_view::npos && opens_list(start, position, letters))
      return position;
  }
  return std::string_view::npos;
}

Grid read_list(Lines& lines, const CellRule& rule) { return ListReader(lines, rule).read(); }

}  // namespace gridfront

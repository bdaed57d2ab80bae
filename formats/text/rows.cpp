#include "text/rows.hpp"

#include <algorithm>
#include <cstring>

#include "io/text_file.hpp"
#include "system/machine.hpp"
#include "text/fields.hpp"

namespace gridfront {
namespace {

constexpr const char* kEmptyCells = "empty cells";
constexpr std::string_view kEllipsis = "…";  // what a word processor makes of three dots

InputError cell_error(std::int64_t line, const std::vector<std::uint8_t>& row, const std::string& cause) {
  return line_error(line, "in column " + std::to_string(row.size()) + " (from 0), " + cause);
}

void append_letters(std::string_view text, std::string_view letters, std::int64_t line,
                    std::vector<std::uint8_t>& row) {
  const std::optional<std::uint8_t> dot = cell_of_letter(letters, '.');
  while (!text.empty()) {
    if (const auto cell = cell_of_letter(letters, text.front())) {
      row.push_back(*cell);
      text.remove_prefix(1);
    } else if (dot && text.starts_with(kEllipsis)) {
      row.insert(row.end(), 3, *dot);
      text.remove_prefix(kEllipsis.size());
    } else {
      throw cell_error(line, row,
                       quoted_excerpt(first_character(text)) + " is not " + list_of_letters(letters));
    }
  }
}

}  // namespace

void append_cells(std::string_view field, const CellRule& rule, std::int64_t line,
                  std::vector<std::uint8_t>& row) {
  if (field.empty()) throw cell_error(line, row, "the cell is empty");
  if (const auto value = parse_number(field)) {
    const auto cell = rule.cell(*value);
    if (!cell) throw cell_error(line, row, rule.refusal(*value));
    row.push_back(*cell);
  } else if (!rule.letters().empty() && !rule.has_solid_range()) {
    append_letters(field, rule.letters(), line, row);
  } else {
    throw cell_error(line, row, quoted_excerpt(field) + " is not a number");
  }
}

std::span<const std::uint8_t> RowParser::parse(Lines& lines) {
  if (lines.raw().empty()) return {};
  if ((lines.starts_with_tab() || lines.ends_with_tab()) &&
      lines.raw().find('\t') != std::string_view::npos) {
    lines.omissions().add(kEmptyCells);
  }
  if (!indent_) digit_per_cell_ = is_run_of_digits(lines.plain());
  const auto row =
      digit_per_cell_ || hints_.labelled ? std::span<const std::uint8_t>() : parse_clean(lines.raw());
  if (row.empty()) return parse_tolerantly(lines);
  require_indent(0, lines.number());
  return row;
}

std::span<const std::uint8_t> RowParser::parse_clean(std::string_view line) {
  const CellValues& cells = rule_.kernel().cells;
  if (!rule_.has_solid_range()) {
    if (cell_of_letter(rule_.letters(), line.front())) {
      saw_letters_ = true;
      return clean_.letters(line, rule_.letters());
    }
    if (cells.is_signed() && cells.highest >= 0) {
      const auto row = clean_.digits(line, static_cast<std::uint8_t>(std::min(cells.highest, 9)));
      if (!row.empty()) return row;
    }
    if (cells.lowest == 0 && cells.highest == 255) return clean_.bytes(line);
  }
  const auto values = clean_.bytes(line);
  return values.first(rule_.convert_bytes(values, false) == values.size() ? values.size() : 0);
}

std::span<const std::uint8_t> RowParser::parse_tolerantly(Lines& lines) {
  row_.clear();
  if (is_word_with_marks(rule_.letters(), lines.plain())) {
    append_cells(lines.plain(), rule_, lines.number(), row_);
    return row_;
  }
  Fields fields(lines.plain());
  if (fields.empty()) return row_;
  require_indent(fields.leading_empty(), lines.number());
  if (fields.has_margin() || lines.raw().find("\t\t") != std::string_view::npos)
    lines.omissions().add(kEmptyCells);
  if (has_wordless_comment(lines.plain())) lines.omissions().add("what follows '#' in a row");
  if (hints_.labelled) {
    fields.next();
    lines.omissions().add("a column of labels");
  }
  while (const auto field = fields.next()) {
    if (digit_per_cell_) {
      for (const char& digit : *field) append_cells({&digit, 1}, rule_, lines.number(), row_);
    } else {
      append_cells(*field, rule_, lines.number(), row_);
      saw_letters_ =
          saw_letters_ || (!rule_.has_solid_range() && cell_of_letter(rule_.letters(), field->front()));
    }
  }
  if (row_.empty()) throw lines.error("the row has a label but no cells");
  return row_;
}

// Whether a line such as 0110 is several cells. It is where it could hardly be one.
bool RowParser::is_run_of_digits(std::string_view line) const {
  if (line.size() < 2 || !std::all_of(line.begin(), line.end(), is_digit)) return false;
  if (rule_.kernel().cells.highest > 9 && !rule_.has_solid_range()) return false;
  if (hints_.cols) return *hints_.cols == static_cast<std::int64_t>(line.size());
  return !rule_.has_solid_range() ||
         (line.size() > 3 && line.find_first_not_of("01") == std::string_view::npos);
}

void RowParser::require_indent(std::int64_t empty_fields, std::int64_t line) {
  if (!indent_) {
    indent_ = empty_fields;
    indent_line_ = line;
  }
  if (*indent_ == empty_fields) return;
  throw line_error(line, "the row starts with " + counted(empty_fields, "empty cell") + ", but line " +
                             std::to_string(indent_line_) + " with " + std::to_string(*indent_) +
                             "; fill in the empty cell");
}

void RowCollector::expect(const Header& header, bool input_is_long_enough) {
  header_ = header;
  last_line_ = header.line;
  if (input_is_long_enough) grid_ = Grid::for_overwrite(header.shape);
}

void RowCollector::require_fit(std::int64_t cols, std::int64_t line) const {
  const auto ragged = [&](const std::string& other) {
    return line_error(line, "the row has " + counted(cols, "cell") + ", but " + other);
  };
  if (!header_) {
    if (shape_.rows == 0 || cols == shape_.cols) return;
    throw ragged("the row on line " + std::to_string(first_line_) + " has " + std::to_string(shape_.cols));
  }
  if (shape_.rows == header_->shape.rows) {
    throw line_error(line, "one row too many: " + header_->says() + counted(header_->shape.rows, "row"));
  }
  if (cols != header_->shape.cols) throw ragged(header_->says() + counted(header_->shape.cols, "column"));
}

void RowCollector::note_swans(std::span<const std::uint8_t> row, std::int64_t line) {
  if (!swan_ || std::memchr(row.data(), *swan_, row.size()) == nullptr) return;
  swans_ += static_cast<int>(std::min<std::int64_t>(3, std::count(row.begin(), row.end(), *swan_)));
  if (swans_ > 2) throw line_error(line, "a third swan (3 so far); a lake needs exactly two swans");
}

void RowCollector::add(std::span<const std::uint8_t> row, std::int64_t line) {
  require_fit(std::ssize(row), line);
  note_swans(row, line);
  if (grid_.size() > 0) {
    std::copy(row.begin(), row.end(), grid_.row(shape_.rows).begin());
  } else {
    if (const std::size_t needed = cells_.size() + row.size(); needed > cells_.capacity()) {
      require_memory(2 * static_cast<double>(needed), "reading on from line " + std::to_string(line));
      cells_.reserve(2 * needed);
    }
    cells_.insert(cells_.end(), row.begin(), row.end());
  }
  if (shape_.rows == 0) first_line_ = line;
  last_line_ = line;
  shape_ = {shape_.rows + 1, std::ssize(row)};
}

void RowCollector::put_first(std::span<const std::uint8_t> row, std::int64_t line) {
  add(row, line);
  std::rotate(cells_.begin(), cells_.end() - std::ssize(row), cells_.end());
}

Grid RowCollector::finish() {
  if (header_ && shape_.rows < header_->shape.rows) {
    throw line_error(last_line_, "the file ends after " + counted(shape_.rows, "row") + ", but " +
                                     header_->says() + counted(header_->shape.rows, "row") + " of " +
                                     counted(header_->shape.cols, "column"));
  }
  if (grid_.size() == 0) {
    grid_ = Grid::for_overwrite(shape_);
    std::copy(cells_.begin(), cells_.end(), grid_.data());
  }
  return std::move(grid_);
}

}  // namespace gridfront

// Rows of cells, one a line: the judge's format, CSV, or a bare matrix.
//
// A first line of two whole numbers is the judge's header unless the rows below it are two cells wide as
// well. Then only their count can tell, so the decision waits for the end of the file.
#include <utility>

#include "io/text_file.hpp"
#include "text/fields.hpp"
#include "text/rows.hpp"
#include "text/text_readers.hpp"

namespace gridfront {
namespace {

using Row = std::span<const std::uint8_t>;

class TableReader {
 public:
  TableReader(Lines& lines, const CellRule& rule, FileFormat format, const Title& title)
      : lines_(lines), rule_(rule), format_(format), title_(title), rows_(rule.kernel().map.swan) {}

  Cells read() {
    Cells cells{.grid = read_grid(), .is_map = rule_.has_solid_range()};
    cells.is_explicit = has_header_ || is_marked_;
    if (has_header_) return cells;  // which has vouched for the shape
    if (lost_row_) throw InputError(*lost_row_);
    if (first_row_.looks_like_labels()) cells.doubt = as_labels("row", first_row_);
    if (first_column_.looks_like_labels()) cells.doubt = as_labels("column", first_column_);
    if (labelled_ || is_marked_) cells.doubt.clear();
    return cells;
  }

 private:
  Grid read_grid() {
    first_ = survey_line(lines_.plain(), rule_.letters());
    first_row_ = first_.counting;
    first_line_ = lines_.number();
    is_marked_ = first_line_ == 1 && has_csv_mark(lines_.raw());
    is_tabbed_ = lines_.raw().find('\t') != std::string_view::npos;
    if (format_ == FileFormat::judge && !first_.pair) {
      throw lines_.error("expected the judge's header, " + header_order() + ", not " +
                         quoted_excerpt(lines_.plain()));
    }
    if (is_marked_ && format_ != FileFormat::judge) return read_bare({});
    if (title_shows_row_labels()) return read_bare({.labelled = true});
    if (first_.counting.from_zero() && (is_tabbed_ || !first_.blank_separated)) {
      const bool has_corner = first_.leading_empty == 1 || (is_tabbed_ && lines_.starts_with_tab());
      if (has_corner || first_.cells > 3) return read_after_column_numbers(has_corner);
    }
    if (first_.pair && format_ != FileFormat::matrix) return read_after_pair();
    return require_no_lost_row(read_bare({}));
  }

  std::string header_order() const {
    return rule_.kernel().text.columns_first ? "COLUMNS ROWS" : "ROWS COLUMNS";
  }

  static std::string as_labels(const std::string& part, const Counting& counting) {
    return "the first " + part + " counts " + counting.text() +
           " as labels do; save the grid without its labels (in pandas, header=False, index=False)";
  }

  std::string as_csv() const { return rule_.words().set("format", "csv"); }

  std::string bad_header() const { return "the header, " + header_order() + ", needs two numbers from 1"; }

  Shape declared_shape() const {
    const std::array<std::int64_t, 2> pair = *first_.pair;
    return rule_.kernel().text.columns_first ? Shape{pair[1], pair[0]} : Shape{pair[0], pair[1]};
  }

  // Short of two cells where the kernel lacks a value.
  std::vector<std::uint8_t> pair_as_row() const {
    std::vector<std::uint8_t> row;
    for (const std::int64_t value : *first_.pair) {
      if (const auto cell = rule_.cell(static_cast<double>(value))) row.push_back(*cell);
    }
    return row;
  }

  // Empty at the end of the file.
  Row next_row(RowParser& parser) {
    Row row;
    while (row.empty() && lines_.advance()) {
      row = parser.parse(lines_);
      if (row.empty()) pass_over();
    }
    if (!row.empty() && !lost_row_) lost_row_ = std::exchange(passed_row_, {});
    return row;
  }

  // A line with no cells. One that could be a row is harmless only where no row follows it.
  void pass_over() {
    const std::string_view line = lines_.plain();
    const std::int64_t cols = rows_.shape().cols;
    const bool is_row = line.empty() ? is_tabbed_ && lines_.tabs() + 1 >= cols
                                     : could_be_row(line) || (line == "#" && cols == 1);
    if (!is_row) return;
    lines_.leave_out();
    if (passed_row_) return;
    const std::string cause =
        line.find('#') == std::string_view::npos
            ? "a row of empty cells is inside the grid; fill it in, or delete the line"
            : quoted_excerpt(line) +
                  " is inside the grid, but '#' is not one of its cells; a comment needs words";
    passed_row_ = lines_.error(cause).what();
  }

  void collect(Row first, RowParser& parser) {
    for (Row row = first; !row.empty(); row = next_row(parser)) {
      rows_.add(row, lines_.number());
      if (!has_header_ && first_column_.unbroken())
        first_column_.take(parse_number(Fields(lines_.plain()).next().value_or("")));
    }
  }

  Grid read_bare(RowHints hints) {
    labelled_ = hints.labelled;
    RowParser parser(rule_, hints);
    collect(parser.parse(lines_), parser);
    return rows_.finish();
  }

  // Column names such as ",a,b" or "id,a,b", with commas or tabs, stand above rows that start with a label.
  // R writes no name above its labels, but quotes them and not the cells.
  bool title_shows_row_labels() {
    if (first_.leading_empty != 0 || lines_.starts_with_tab()) return false;
    const std::string_view row = lines_.plain();
    const std::int64_t width = count_fields(row);
    const bool only_label_is_quoted = row.starts_with('"') && std::count(row.begin(), row.end(), '"') == 2;
    if (only_label_is_quoted && title_.text.starts_with('"') && title_.fields + 1 == width) return true;
    const bool tabbed = title_.survey.blank_separated;
    if (tabbed && title_.tabs == 0) return false;
    const std::string_view name = Fields(title_.text).next().value_or("");
    const bool is_named = equals_in_any_case(name, "id") || equals_in_any_case(name, "index") ||
                          equals_in_any_case(name, "row");
    const std::int64_t unnamed = tabbed && title_.starts_with_tab ? 1 : title_.survey.leading_empty;
    return (unnamed == 1 || is_named) && unnamed + (tabbed ? title_.tabs + 1 : title_.fields) == width;
  }

  Grid require_no_lost_row(Grid grid) const {
    const Survey& survey = title_.survey;
    if (survey.cells < survey.words || survey.cells + survey.words != grid.cols()) return grid;
    throw line_error(title_.line,
                     quoted_excerpt(title_.text) +
                         " could be a title or a damaged first row; if a title, put '#' before it");
  }

  // pandas writes ",0,1,2" above rows that start with their index, and "0,1,2" above rows that do not.
  Grid read_after_column_numbers(bool has_corner) {
    const std::string first_text(lines_.plain());
    Survey second;
    while (second.is_blank() && lines_.advance()) {
      second = survey_line(lines_.plain(), rule_.letters());
      if (second.is_blank()) pass_over();
    }
    if (has_corner && second.leading_empty == 0 && !lines_.starts_with_tab() && !second.is_blank()) {
      lines_.omissions().add("a row of column numbers");
      passed_row_.reset();
      return read_bare({.labelled = true});
    }
    if (first_.cells > 3 && format_ == FileFormat::any && !rule_.as_is() && !second.is_blank()) {
      throw line_error(first_line_,
                       quoted_excerpt(first_text) +
                           " could be column numbers or a row; put '#' before it to skip it, or use " +
                           as_csv() + " to keep it");
    }
    if (first_.cells > 3 && format_ == FileFormat::matrix) first_row_ = {};  // as the message above promises
    Fields fields(first_text);
    std::vector<std::uint8_t> row;
    while (const auto field = fields.next()) append_cells(*field, rule_, first_line_, row);
    rows_.add(row, first_line_);
    first_column_.take(0);
    if (second.is_blank()) return rows_.finish();
    lost_row_ = passed_row_;
    return read_bare({});
  }

  Grid read_after_pair() {
    const Header header{declared_shape(), first_line_};
    RowParser parser(rule_, {.cols = header.shape.cols});
    const bool has_empty_cell = Fields(lines_.plain()).has_margin() || (is_tabbed_ && lines_.tabs() > 1);
    const bool starts_with_tab = is_tabbed_ && lines_.starts_with_tab();
    const Row row = next_row(parser);
    if (has_empty_cell && row.size() > 2) {
      if (first_.leading_empty > 0) parser.require_indent(first_.leading_empty, first_line_);
      const bool could_be_header = std::min(header.shape.rows, header.shape.cols) >= 1 &&
                                   (row.size() > 3 || header.shape.cols == 3 || header.shape.rows == 3);
      if (!could_be_header || (starts_with_tab && !lines_.starts_with_tab())) {
        throw line_error(first_line_, "the row has an empty cell; fill it in");
      }
    }
    const bool may_be_bare = format_ == FileFormat::any && !parser.saw_letters() && pair_as_row().size() == 2;
    if (may_be_bare && (row.empty() || row.size() == 2)) {
      first_column_.take(static_cast<double>((*first_.pair)[0]));
      collect(row, parser);
      return settle_two_columns(header.shape, parser);
    }
    if (header.shape.rows < 1 || header.shape.cols < 1) throw line_error(first_line_, bad_header());
    if (std::ssize(row) == header.shape.rows && header.shape.rows != header.shape.cols) {
      throw wrong_width(header, parser);
    }
    const double cells_to_come =
        static_cast<double>(header.shape.rows - 1) * static_cast<double>(header.shape.cols);
    has_header_ = true;
    rows_.expect(header, std::ssize(row) == header.shape.cols && lines_.holds(cells_to_come));
    collect(row, parser);
    if (lost_row_ && rows_.shape().rows < header.shape.rows) throw InputError(*lost_row_);
    return rows_.finish();
  }

  std::string swapped(Shape found) const {
    const Shape declared = declared_shape();
    return "the header's rows and columns are swapped: " + rule_.kernel().name + "'s header is " +
           header_order() + ", so it says " + counted(declared.rows, "row") + " of " +
           counted(declared.cols, "column") + ", but below it are " + counted(found.rows, "row") + " of " +
           std::to_string(found.cols);
  }

  // The first row is as wide as the header says that the grid is high.
  InputError wrong_width(const Header& header, RowParser& parser) {
    const std::int64_t line = lines_.number();
    Shape found{1, header.shape.rows};
    while (std::ssize(next_row(parser)) == found.cols) ++found.rows;
    if (found.rows == header.shape.cols) return line_error(header.line, swapped(found));
    return line_error(line, "the row has " + counted(found.cols, "cell") + ", but " + header.says() +
                                counted(header.shape.cols, "column") + " (it is " + header_order() + ")");
  }

  // What is wrong with the first line as a header, where it is close enough to have been meant as one.
  std::optional<std::string> near_miss(Shape declared, Shape found) const {
    if (found.rows > 0 && declared == Shape{found.cols, found.rows}) return swapped(found);
    if (!first_.blank_separated) return std::nullopt;
    const bool has_sides = std::min(declared.rows, declared.cols) >= 1;
    const std::string claim =
        "the header says " + counted(declared.rows, "row") + " of " + counted(declared.cols, "column");
    if (found.rows == 0) return has_sides ? claim + ", but the file ends there" : bad_header();
    const bool nearly_fits = declared.cols == 2 || declared.rows == found.rows || found.rows == 1;
    if (!has_sides || !nearly_fits || declared == Shape{1, 1}) return std::nullopt;
    return claim + ", but the file ends on line " + std::to_string(lines_.number()) + ", after " +
           counted(found.rows, "row") + " of 2";
  }

  // The first line fits as a header, or is plainly a row; a near miss is refused, never guessed at.
  Grid settle_two_columns(Shape declared, RowParser& parser) {
    const Shape found = rows_.shape();
    has_header_ = found.rows > 0 && declared == found;
    if (has_header_) return rows_.finish();
    if (const auto doubt = near_miss(declared, found)) {
      throw line_error(first_line_, *doubt + "; if this line is a row of cells, use " + as_csv());
    }
    parser.require_indent(first_.leading_empty, first_line_);
    rows_.put_first(pair_as_row(), first_line_);
    return require_no_lost_row(rows_.finish());
  }

  Lines& lines_;
  const CellRule& rule_;
  FileFormat format_;
  const Title& title_;
  RowCollector rows_;
  Survey first_;
  std::int64_t first_line_ = 0;
  bool is_tabbed_ = false;
  bool has_header_ = false;
  bool labelled_ = false;
  bool is_marked_ = false;
  Counting first_row_;
  Counting first_column_;
  std::optional<std::string> passed_row_;  // the complaint about a line that pass_over() left out
  std::optional<std::string> lost_row_;    // the same, once a row has followed it
};

}  // namespace

Cells read_table(Lines& lines, const CellRule& rule, FileFormat format, const Title& title) {
  return TableReader(lines, rule, format, title).read();
}

}  // namespace gridfront

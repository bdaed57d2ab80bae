// Maps drawn with one character a cell. In a Moving AI map, '.', 'G' and 'S' are open. In a maze, '#' is a
// wall and '.' is open, as are the marks of a start, an end and a goal.
#include <algorithm>
#include <vector>

#include "io/text_file.hpp"
#include "text/fields.hpp"
#include "text/text_readers.hpp"

namespace gridfront {
namespace {

InputError unknown_letter(const Lines& lines, std::string_view line, std::size_t col,
                          const std::string& rest) {
  return lines.error("in column " + std::to_string(col) + " (from 0), " +
                     quoted_excerpt(first_character(line.substr(col))) + " is not " + rest);
}

// Other projects add letters of their own to the format, and some of those are open.
void require_map_letters(std::string_view line, const Lines& lines, const CellRule& rule) {
  const auto is_defined = [](char c) {
    return c == '.' || c == 'G' || c == 'S' || c == '@' || c == 'O' || c == 'T' || c == 'W';
  };
  const std::size_t col = std::find_if_not(line.begin(), line.end(), is_defined) - line.begin();
  if (col == line.size() || rule.as_is()) return;
  throw unknown_letter(lines, line, col,
                       "a letter of Moving AI maps; replace it with '.' if it is open or '@' if it is solid" +
                           rule.words().or_as_is("every such letter to be solid"));
}

constexpr std::string_view kMazeCells = "#.SEG";

// A row with a slip in it counts, so that it is refused and not passed over as a comment.
bool looks_like_maze_row(std::string_view line) {
  const auto drawn = std::count_if(line.begin(), line.end(), [](char c) { return c == '#' || c == '.'; });
  if (drawn == 0) return false;
  if (line.find_first_not_of(kMazeCells) == std::string_view::npos) return true;
  return 2 * drawn > std::ssize(line) && line.find_first_of(" \t") == std::string_view::npos;
}

void convert_maze_row(Lines& lines, const CellRule& rule, std::vector<std::uint8_t>& row) {
  const std::string_view line = lines.plain();
  if (const std::size_t col = line.find_first_not_of(kMazeCells); col != std::string_view::npos) {
    throw unknown_letter(lines, line, col, "'#' (solid), or '.', 'S', 'E' or 'G' (open)");
  }
  row.resize(line.size());
  std::transform(
      line.begin(), line.end(), row.begin(),
      [solid = rule.solid_cell(), open = rule.open_cell()](char c) { return c == '#' ? solid : open; });
}

}  // namespace

Grid read_map_rows(Lines& lines, const CellRule& rule, const Header& header) {
  if (rule.has_solid_range()) {
    throw InputError("a Moving AI map has no values for " + rule.words().name("solid") +
                     ": all but '.', 'G' and 'S' is solid");
  }
  RowCollector rows;
  rows.expect(header,
              lines.holds(static_cast<double>(header.shape.rows) * static_cast<double>(header.shape.cols)));
  std::vector<std::uint8_t> row;
  while (lines.advance()) {
    const std::string_view line = lines.plain();
    if (line.empty()) continue;
    if (rows.shape().rows == 0 && std::ssize(line) == header.shape.rows &&
        header.shape.rows != header.shape.cols) {
      throw lines.error("the row has " + counted(header.shape.rows, "cell") +
                        ", which is the header's height, not its width: the two seem to be swapped");
    }
    require_map_letters(line, lines, rule);
    row.resize(line.size());
    std::transform(line.begin(), line.end(), row.begin(),
                   [solid = rule.solid_cell(), open = rule.open_cell()](char c) {
                     return c == '.' || c == 'G' || c == 'S' ? open : solid;
                   });
    rows.add(row, lines.number());
  }
  return rows.finish();
}

bool is_maze(std::string_view start, bool is_whole_file, const CellRule& rule) {
  const auto is_own_letter = [&](char c) { return c != '.' && cell_of_letter(rule.letters(), c); };
  bool has_walls = false;
  bool has_paths = false;
  ByteSource sample = ByteSource::view(start);
  for (Lines lines(sample); lines.advance();) {
    const std::string_view line = lines.plain();
    if (equals_in_any_case(line, "map")) return false;  // ends a Moving AI header
    if (looks_like_maze_row(line)) {
      if (std::any_of(line.begin(), line.end(), is_own_letter)) return false;
      has_walls = has_walls || line.find('#') != std::string_view::npos;
      has_paths = has_paths || line.find_first_of(".SEG") != std::string_view::npos;
    } else if (const Survey survey = survey_line(line, rule.letters()); !survey.is_blank()) {
      if (has_walls || has_paths || !(survey.is_title() || survey.pair)) return false;
    }
  }
  // Dots alone may be the kernel's own cells, as a lake's water is.
  return (has_walls || (has_paths && !cell_of_letter(rule.letters(), '.'))) && (has_paths || !is_whole_file);
}

Grid read_maze(Lines& lines, const CellRule& rule) {
  if (rule.has_solid_range()) {
    throw InputError("a maze has no values for " + rule.words().name("solid") + ": '#' is solid");
  }
  RowCollector rows;
  std::vector<std::uint8_t> row;
  while (lines.advance()) {
    const std::string_view line = lines.plain();
    if (line.empty()) continue;
    const bool is_walled =
        line.starts_with('#') && line.ends_with('#') && std::ssize(line) == rows.shape().cols;
    const bool is_row =
        is_walled || (line != "#" && (looks_like_maze_row(line) || is_wordless_comment(line)));
    if (!is_row && without_comment(line).empty()) continue;
    if (!is_row && rows.shape().rows == 0) {
      lines.leave_out();
      continue;
    }
    convert_maze_row(lines, rule, row);
    rows.add(row, lines.number());
  }
  if (rows.shape().rows == 0) throw InputError("the file holds no maze of '#' and '.'");
  return rows.finish();
}

}  // namespace gridfront

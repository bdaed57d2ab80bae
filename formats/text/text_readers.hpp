// The readers of text grids. Their InputErrors give the line and the cause.
#pragma once

#include "cells/cell_rule.hpp"
#include "text/fields.hpp"
#include "text/rows.hpp"

namespace gridfront {

// The last three are not text, and never come to these readers.
enum class FileFormat { any, judge, matrix, list, map, maze, esri, npy, png, netpbm };

// How a file starts whose cells gridfront wrote, where they could be taken for labels, a header or a mask.
// Other programs read these as they would without the sign and the tab.
inline constexpr std::string_view kCsvMark = "+";
inline constexpr std::string_view kJsonMark = "[\t[";

// A program that gives every number a sign has not marked its file.
inline bool has_csv_mark(std::string_view start) {
  const std::string_view line = start.substr(0, start.find_first_of("\r\n"));
  return line.starts_with(kCsvMark) && line.find_first_of("+ \t", 1) == std::string_view::npos;
}

// Three columns of whole numbers in fewer rows are never taken for a list of X,Y,Z points.
inline constexpr std::int64_t kFewestPoints = 6;

// Skips titles and comments, and hands the rest to one of the readers below.
Cells read_text(ByteSource& input, const CellRule& rule, FileFormat format);

// Throws InputError, with what to do instead, where a file starts as a format does that no reader takes.
void refuse_other_formats(std::string_view start, const CellRule& rule);

// The last title above a table, which may turn out to be column names, or a damaged first row.
struct Title {
  Survey survey;
  std::string text;
  std::int64_t line = 0;
  std::int64_t fields = 0;
  std::int64_t tabs = 0;  // between its fields
  bool starts_with_tab = false;
};

// Rows of cells from the current line on, under the judge's header or none.
Cells read_table(Lines& lines, const CellRule& rule, FileFormat format, const Title& title);

// Where a bracketed list starts in a line such as `grid = [[1, 0],`; npos if none does.
std::size_t find_list(std::string_view line, std::string_view letters);

// The list that starts on the current line.
Grid read_list(Lines& lines, const CellRule& rule);

// The rows of a Moving AI map, which follow the current line.
Grid read_map_rows(Lines& lines, const CellRule& rule, const Header& header);

// Whether a file that starts so is drawn with '#' and '.'.
bool is_maze(std::string_view start, bool is_whole_file, const CellRule& rule);

// The maze that follows the current line.
Grid read_maze(Lines& lines, const CellRule& rule);

// Whether this is a line such as "ncols 6".
bool is_esri_header(std::string_view line);

// The ESRI ASCII grid whose header starts on the current line.
Cells read_esri_grid(Lines& lines, const CellRule& rule);

}  // namespace gridfront

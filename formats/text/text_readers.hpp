// The readers of text grids. Their InputErrors give the line and the cause.
#pragma once

#include "cells/cell_rule.hpp"
#include "text/row_collector.hpp"
#include "text/survey.hpp"

namespace gridfront {

enum class TextFormat { any, judge, matrix, list, map };

// Skips titles and comments, and hands the rest to one of the readers below.
Cells read_text(Input& input, const CellRule& rule, TextFormat format);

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
Grid read_table(Lines& lines, const CellRule& rule, TextFormat format, const Title& title);

// Where a bracketed list starts in a line such as `grid = [[1, 0],`; npos if none does.
std::size_t find_list(std::string_view line, Kernel kernel);

// The list that starts on the current line.
Grid read_list(Lines& lines, const CellRule& rule);

// The rows of a Moving AI map, which follow the current line.
Grid read_map_rows(Lines& lines, const CellRule& rule, const Header& header);

}  // namespace gridfront

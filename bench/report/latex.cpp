#include "report/latex.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "report/escape.hpp"
#include "support/text.hpp"

namespace gridfront::bench::analysis {
namespace {

using Cells = std::vector<std::string>;

// A longer cell wraps, or it would shrink its whole table past reading.
constexpr std::size_t kCharactersPerLine = 32;
constexpr std::size_t kCharactersPerEm = 2;
// A float cannot break across pages.
constexpr std::size_t kLinesPerFloat = 45;
// LaTeX stops with an error once too many floats wait for a place; older versions hold 18.
constexpr std::size_t kFloatsPerFlush = 16;

constexpr std::string_view kFloat = R"(\begin{{table*}}[htbp]
\centering\scriptsize\setlength{{\tabcolsep}}{{3pt}}
\caption{{{caption}}}
\resizebox{{\ifdim\width>\linewidth\linewidth\else\width\fi}}{{!}}{{%
\begin{{tabular}}{{{alignment}}}
\hline
{headings}\hline
{rows}\hline
\end{{tabular}}}}
\end{{table*}}

)";

std::string cell_text(const std::string& cell) {
  if (character_count(cell) <= kCharactersPerLine) return latex_text(cell);
  return fmt::format(R"(\parbox[t]{{{}em}}{{\raggedright {}\strut}})", kCharactersPerLine / kCharactersPerEm,
                     breakable_latex_text(cell));
}

// A remark gets a line of its own below the row, since a column of them would shrink the whole table.
std::string row_text(const Table& table, const Cells& row) {
  Cells cells;
  std::string remarks;
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (!table.columns[i].is_remark) {
      cells.push_back(cell_text(row[i]));
    } else if (!row[i].empty()) {
      remarks +=
          fmt::format("\\multicolumn{{{}}}{{r}}{{\\itshape {}}} \\\\\n", cells.size(), latex_text(row[i]));
    }
  }
  return join(cells, " & ") + " \\\\\n" + remarks;
}

std::size_t estimated_lines(const Table& table, const Cells& row) {
  std::size_t longest = 1;
  std::size_t remarks = 0;
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (!table.columns[i].is_remark) {
      longest = std::max(longest, character_count(row[i]));
    } else if (!row[i].empty()) {
      ++remarks;
    }
  }
  return (longest + kCharactersPerLine - 1) / kCharactersPerLine + remarks;
}

// How many of the first rows make one float; at least one.
std::size_t rows_that_fit(const Table& table, std::span<const Cells> rows) {
  std::size_t count = 1;
  for (std::size_t lines = estimated_lines(table, rows.front()); count < rows.size(); ++count) {
    lines += estimated_lines(table, rows[count]);
    if (lines > kLinesPerFloat) break;
  }
  return count;
}

std::string float_text(const Table& table, const std::string& caption, std::span<const Cells> rows) {
  std::string alignment;
  Cells headings;
  for (const Table::Column& column : table.columns) {
    if (!column.is_remark) alignment += column.align == Align::left ? 'l' : 'r';
    headings.push_back(column.is_remark ? "" : column.heading);
  }
  std::string body;
  for (const Cells& row : rows) body += row_text(table, row);
  return fmt::format(kFloat, fmt::arg("caption", breakable_latex_text(caption)),
                     fmt::arg("alignment", alignment), fmt::arg("headings", row_text(table, headings)),
                     fmt::arg("rows", body));
}

}  // namespace

std::string as_latex(const Document& document) {
  std::string text = "% Needs \\usepackage{graphicx}\n";
  std::size_t floats = 0;
  for (const Table& table : document.tables) {
    std::string caption = table.title;
    for (std::span<const Cells> rest = table.rows; !rest.empty(); ++floats) {
      if (floats > 0 && floats % kFloatsPerFlush == 0) text += "\\clearpage\n";
      const std::size_t count = rows_that_fit(table, rest);
      text += float_text(table, caption, rest.first(count));
      rest = rest.subspan(count);
      caption = table.title + ", continued";
    }
  }
  for (const std::string& sentence : document.sentences) text += "% " + printable(sentence) + '\n';
  return text;
}

}  // namespace gridfront::bench::analysis

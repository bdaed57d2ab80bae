// Tables as LaTeX floats that fit their page.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "report/escape.hpp"
#include "report/tables/table.hpp"
#include "results/folder.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

constexpr std::size_t kCharactersPerEm = 2;
// LaTeX stops with an error once too many floats wait for a place; older versions hold 18.
constexpr std::size_t kFloatsPerFlush = 16;

struct LatexStyle {
  std::string_view opening;
  std::string_view float_format;
  std::size_t
      characters_per_line;      // a longer cell wraps, or its table would shrink past reading or stick out
  std::size_t lines_per_float;  // a float cannot break across pages
};

constexpr LatexStyle kShrunkToFit{"% Needs \\usepackage{graphicx}\n", R"(\begin{{table*}}[htbp]
\centering\scriptsize\setlength{{\tabcolsep}}{{3pt}}
\caption{{{caption}}}{label}
\smallskip
\resizebox{{\ifdim\width>\linewidth\linewidth\else\width\fi}}{{!}}{{%
\begin{{tabular}}{{{alignment}}}
\hline
{headings}\hline
{rows}\hline
\end{{tabular}}}}
\end{{table*}}

)",
                                  32, 45};

constexpr LatexStyle kFullSize{"", R"(\begin{{table*}}[htbp]
\centering\setlength{{\tabcolsep}}{{3pt}}\renewcommand{{\arraystretch}}{{1.15}}
\caption{{{caption}}}{label}
\smallskip
\begin{{tabular}}{{@{{}}{alignment}@{{}}}}
\hline
{headings}\hline
{rows}\hline
\end{{tabular}}
\end{{table*}}

)",
                               20, 28};

std::string cell_text(const std::string& cell, const LatexStyle& style) {
  if (character_count(cell) <= style.characters_per_line) return latex_text(cell);
  return fmt::format(R"(\parbox[t]{{{}em}}{{\raggedright {}\strut}})",
                     style.characters_per_line / kCharactersPerEm, breakable_latex_text(cell));
}

std::size_t estimated_lines(const std::string& cell, const LatexStyle& style) {
  return (character_count(cell) + style.characters_per_line - 1) / style.characters_per_line;
}

struct LatexRow {
  std::string text;
  std::size_t lines = 0;  // on the page
};

// A remark gets a line of its own below the row, since a column of them would shrink the whole table.
LatexRow latex_row(const Table& table, const Cells& row, const LatexStyle& style) {
  Cells cells;
  Cells remarks;
  std::size_t tallest_cell = 1;
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (table.columns[i].align != Align::remark) {
      cells.push_back(cell_text(row[i], style));
      tallest_cell = std::max(tallest_cell, estimated_lines(row[i], style));
    } else if (!row[i].empty()) {
      remarks.push_back(
          fmt::format("\\multicolumn{{{}}}{{r}}{{\\itshape {}}} \\\\\n", cells.size(), latex_text(row[i])));
    }
  }
  return {join(cells, " & ") + " \\\\\n" + join(remarks, ""), tallest_cell + remarks.size()};
}

// The table's rows, in runs that each fit one float.
std::vector<std::string> float_bodies(const Table& table, const LatexStyle& style) {
  std::vector<std::string> bodies;
  std::size_t lines = 0;
  for (const Cells& cells : table.rows) {
    const LatexRow row = latex_row(table, cells, style);
    if (bodies.empty() || lines + row.lines > style.lines_per_float) {
      bodies.emplace_back();
      lines = 0;
    }
    bodies.back() += row.text;
    lines += row.lines;
  }
  return bodies;
}

std::string float_text(const Table& table, const std::string& caption, const std::string& label,
                       const std::string& body, const LatexStyle& style) {
  std::string alignment;
  Cells headings;
  for (const Table::Column& column : table.columns) {
    if (column.align != Align::remark) alignment += column.align == Align::left ? 'l' : 'r';
    headings.push_back(column.align == Align::remark ? "" : column.heading);
  }
  return fmt::format(fmt::runtime(style.float_format), fmt::arg("caption", breakable_latex_text(caption)),
                     fmt::arg("label", label), fmt::arg("alignment", alignment),
                     fmt::arg("headings", latex_row(table, headings, style).text), fmt::arg("rows", body));
}

}  // namespace

std::string as_latex(const Document& document) {
  const LatexStyle& style = document.is_narrow ? kFullSize : kShrunkToFit;
  std::string text(style.opening);
  std::size_t floats = 0;
  std::map<std::string, int> uses;
  for (const Table& table : document.tables) {
    std::string caption = table.note.empty() ? table.title : table.title + ". " + table.note;
    const std::string key = file_name_part(table.key.empty() ? table.title : table.key);
    const int use = ++uses[key];
    std::string label = fmt::format("\\label{{tab:{}{}}}", key, use > 1 ? fmt::format(":{}", use) : "");
    for (const std::string& body : float_bodies(table, style)) {
      if (floats > 0 && floats % kFloatsPerFlush == 0) text += "\\clearpage\n";
      text += float_text(table, caption, std::exchange(label, ""), body, style);
      ++floats;
      caption = table.title + ", continued";
    }
  }
  for (const std::string& sentence : document.sentences) text += "% " + printable(sentence) + '\n';
  return text;
}

}  // namespace gridfront::bench::report

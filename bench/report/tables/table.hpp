// Tables for people, and their printers. All cells are plain text until they are printed.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gridfront::bench::report {

// A remark is the last column, and prose about a few rows.
enum class Align { left, right, remark };

using Cells = std::vector<std::string>;
using Sentences = std::vector<std::string>;

struct Table {
  struct Column {
    std::string heading;
    Align align = Align::left;
  };

  std::string title;
  std::vector<Column> columns;
  std::vector<Cells> rows;
  std::string note;  // how to read it
  std::string key;   // for its \label, where the title would change as the study grows
};

// A view says in one function what a row holds, so each cell brings its column's heading.
struct Cell {
  std::string heading;
  std::string text;
  Align align = Align::left;
};

using TableRow = std::vector<Cell>;

Cell number_cell(std::string heading, std::optional<double> number, std::string (*show)(double));

// All rows have the same headings. A column that no row fills is left out.
Table table_of(std::string title, const std::vector<TableRow>& rows, std::string key = "",
               std::string note = "");

struct Document {
  std::vector<Table> tables;
  Sentences sentences;     // they follow the tables, where a terminal leaves them in view
  bool is_narrow = false;  // its tables fit a paper at the paper's own font size
};

std::string as_text(const Document& document);
std::string as_markdown(const Document& document);
std::string as_html(const Table& table);  // without its title

// A fragment for \input, with the sentences as comments. Unless it is narrow, it needs the graphicx package.
std::string as_latex(const Document& document);

enum class OutputFormat { text, markdown, csv, json, latex };

// Throws InputError, listing the valid names.
OutputFormat parse_output_format(std::string_view name);

void print_warnings(const std::vector<std::string>& warnings, std::ostream& messages);

}  // namespace gridfront::bench::report

#include "report/tables/table.hpp"

#include <algorithm>
#include <ostream>
#include <sstream>
#include <utility>

#include "report/escape.hpp"
#include "report/html.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

// The headings and then the rows, each cell through `escape`.
std::vector<Cells> escaped_lines(const Table& table, std::string (*escape)(std::string_view)) {
  std::vector<Cells> lines(1);
  for (const Table::Column& column : table.columns) lines.front().push_back(escape(column.heading));
  for (const Cells& row : table.rows) {
    lines.emplace_back();
    for (const std::string& cell : row) lines.back().push_back(escape(cell));
  }
  return lines;
}

void pad_to_columns(const Table& table, std::vector<Cells>& lines) {
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    std::size_t width = 0;
    for (const Cells& line : lines) width = std::max(width, character_count(line[i]));
    for (Cells& line : lines) {
      const std::size_t at = table.columns[i].align == Align::right ? 0 : line[i].size();
      line[i].insert(at, width - character_count(line[i]), ' ');
    }
  }
}

// Indented as the table is.
std::string wrapped_note(const std::string& note) {
  constexpr std::size_t kWidth = 100;
  std::string text;
  std::string line;
  std::istringstream words(printable(note));
  for (std::string word; words >> word; line += (line.empty() ? "  " : " ") + word) {
    if (!line.empty() && character_count(line + word) >= kWidth) text += std::exchange(line, "") + '\n';
  }
  return line.empty() ? text : text + line + '\n';
}

const char* style_of(const Table::Column& column) {
  return column.align == Align::remark ? " class=\"remark\""
         : column.align == Align::left ? " class=\"l\""
                                       : "";
}

}  // namespace

Cell number_cell(std::string heading, std::optional<double> number, std::string (*show)(double)) {
  return {std::move(heading), number ? show(*number) : "", Align::right};
}

Table table_of(std::string title, const std::vector<TableRow>& rows, std::string key, std::string note) {
  Table table{std::move(title), {}, std::vector<Cells>(rows.size()), std::move(note), std::move(key)};
  for (std::size_t i = 0; !rows.empty() && i < rows.front().size(); ++i) {
    if (std::ranges::all_of(rows, [&](const TableRow& row) { return row[i].text.empty(); })) continue;
    table.columns.push_back({rows.front()[i].heading, rows.front()[i].align});
    for (std::size_t row = 0; row < rows.size(); ++row) table.rows[row].push_back(rows[row][i].text);
  }
  return table;
}

std::string as_text(const Document& document) {
  std::string text;
  for (const Table& table : document.tables) {
    text += printable(table.title) + '\n';
    std::vector<Cells> lines = escaped_lines(table, printable);
    pad_to_columns(table, lines);
    for (const Cells& line : lines) {
      text += "  " + join(line, "  ");
      text.erase(text.find_last_not_of(' ') + 1);
      text += '\n';
    }
    text += wrapped_note(table.note) + '\n';
  }
  for (const std::string& sentence : document.sentences) text += printable(sentence) + '\n';
  return text;
}

std::string as_markdown(const Document& document) {
  std::string text;
  for (const Table& table : document.tables) {
    text += "### " + markdown_text(table.title) + "\n\n";
    std::vector<Cells> lines = escaped_lines(table, markdown_text);
    Cells rule;
    for (const Table::Column& column : table.columns)
      rule.emplace_back(column.align == Align::right ? "--:" : "---");
    lines.insert(lines.begin() + 1, rule);
    for (const Cells& line : lines) text += "| " + join(line, " | ") + " |\n";
    text += table.note.empty() ? "\n" : '\n' + markdown_text(table.note) + "\n\n";
  }
  for (const std::string& sentence : document.sentences) text += "- " + markdown_text(sentence) + '\n';
  return text;
}

std::string as_html(const Table& table) {
  std::string html = "<div class=\"wide\"><table>\n";
  const std::vector<Cells> lines = escaped_lines(table, html_text);
  for (const Cells& line : lines) {
    const std::string tag = &line == lines.data() ? "th" : "td";
    html += "<tr>";
    for (std::size_t i = 0; i < line.size(); ++i) {
      html += '<' + tag + style_of(table.columns[i]) + '>' + line[i] + "</" + tag + '>';
    }
    html += "</tr>\n";
  }
  return html + "</table></div>\n" + aside(table.note);
}

OutputFormat parse_output_format(std::string_view name) {
  const std::vector<std::string> names{"text", "markdown", "csv", "json", "latex"};
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) throw unknown_name("format", name, names);
  return static_cast<OutputFormat>(found - names.begin());
}

void print_warnings(const std::vector<std::string>& warnings, std::ostream& messages) {
  for (const std::string& warning : warnings) messages << "warning: " << printable(warning) << '\n';
}

}  // namespace gridfront::bench::report

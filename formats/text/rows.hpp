// Turns lines of text into rows of cells, and gathers the rows into a grid of one width.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "cells/cell_rule.hpp"
#include "text/clean_row.hpp"
#include "text/lines.hpp"

namespace gridfront {

// Appends the cells of one field: a number, or a run of the kernel's letters. Throws InputError at `line`.
void append_cells(std::string_view field, const CellRule& rule, std::int64_t line,
                  std::vector<std::uint8_t>& row);

// What the lines above the rows say about them.
struct RowHints {
  bool labelled = false;             // each row starts with its name or number
  std::optional<std::int64_t> cols;  // by the judge's header
};

class RowParser {
 public:
  RowParser(const CellRule& rule, RowHints hints) : rule_(rule), hints_(hints) {}

  // The cells of the current line, valid until the next call; none for a comment.
  std::span<const std::uint8_t> parse(Lines& lines);

  // Empty columns left of a grid are a spreadsheet's margin only if every row has as many.
  void require_indent(std::int64_t empty_fields, std::int64_t line);

  // Whether any row was written in the kernel's letters.
  bool saw_letters() const { return saw_letters_; }

 private:
  std::span<const std::uint8_t> parse_clean(std::string_view line);
  std::span<const std::uint8_t> parse_tolerantly(Lines& lines);
  bool is_run_of_digits(std::string_view line) const;

  const CellRule& rule_;
  RowHints hints_;
  CleanRowParser clean_;
  std::vector<std::uint8_t> row_;
  std::optional<std::int64_t> indent_;  // the empty fields before the first row
  std::int64_t indent_line_ = 0;
  bool digit_per_cell_ = false;  // rows look like 0110
  bool saw_letters_ = false;
};

// The size that a file declares.
struct Header {
  Shape shape;
  std::int64_t line = 0;

  std::string says() const { return "the header on line " + std::to_string(line) + " says "; }
};

class RowCollector {
 public:
  explicit RowCollector(std::optional<std::uint8_t> swan = {}) : swan_(swan) {}

  // Holds the rows to a header. The grid is allocated at once only where the input is known to be long
  // enough for it.
  void expect(const Header& header, bool input_is_long_enough);

  // These throw InputError for rows that fit neither the header nor each other, and for a third swan.
  void add(std::span<const std::uint8_t> row, std::int64_t line);
  Grid finish();

  // Where there is no header: makes `row` the first row.
  void put_first(std::span<const std::uint8_t> row, std::int64_t line);

  Shape shape() const { return shape_; }

 private:
  void require_fit(std::int64_t cols, std::int64_t line) const;
  void note_swans(std::span<const std::uint8_t> row, std::int64_t line);

  std::optional<Header> header_;
  Grid grid_;                        // where the header was believed
  std::vector<std::uint8_t> cells_;  // otherwise
  Shape shape_;
  std::int64_t first_line_ = 0;
  std::int64_t last_line_ = 0;
  std::optional<std::uint8_t> swan_;  // the cell of which a grid has exactly two
  int swans_ = 0;
};

}  // namespace gridfront

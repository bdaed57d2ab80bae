// The rows of a Moving AI map: one character a cell, of which '.', 'G' and 'S' are open.
#include "text/text_readers.hpp"

namespace gridfront {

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
    row.resize(line.size());
    std::transform(line.begin(), line.end(), row.begin(),
                   [solid = rule.solid_cell(), open = rule.open_cell()](char c) {
                     return c == '.' || c == 'G' || c == 'S' ? open : solid;
                   });
    rows.add(row, lines.number());
  }
  return rows.finish();
}

}  // namespace gridfront

// ESRI ASCII grids: lines such as "ncols 6", "nrows 2" and "NODATA_value -9999", then the values from the top
// row down. Blanks part the values, line breaks mean nothing, and the decimal mark may be a comma.
#include <algorithm>
#include <cmath>

#include "text/fields.hpp"
#include "text/rows.hpp"
#include "text/text_readers.hpp"

namespace gridfront {
namespace {

struct EsriHeader {
  Header size;
  double no_data = -9999;  // the format's default

  // GDAL spells a float32 with other digits in the header than in the cells, and others round the extremes,
  // as far as to -3.4e38.
  bool lacks_data(double value) const {
    constexpr double kExtreme = 1e30;
    if (std::isnan(value) || value == no_data) return true;
    if (std::max(std::abs(value), std::abs(no_data)) > kExtreme) return std::abs(value / no_data - 1) < 0.01;
    return static_cast<float>(value) == static_cast<float>(no_data);
  }
};

struct EsriSetting {
  std::string_view key;  // in lower case
  double value = 0;
};

std::optional<double> esri_number(std::string_view word) {
  return equals_in_any_case(word, "null") ? std::nan("") : parse_number(word);
}

// A word such as "0,5" is one value. Any other may be several, where a spreadsheet has saved the file.
template <class Take>
void for_each_esri_word(std::string_view line, const Take& take) {
  for (line = without_comment(line); !line.empty();) {
    const std::string_view word(line.begin(), std::find_if(line.begin(), line.end(), is_blank));
    line = trimmed(line.substr(word.size()));
    if (const std::optional<double> value = esri_number(word)) {
      take(word, value);
    } else {
      for (Fields fields(word); const auto field = fields.next();) take(*field, esri_number(*field));
    }
  }
}

std::optional<EsriSetting> esri_setting(std::string_view line) {
  constexpr std::size_t kLongest = 200;
  if (line.size() > kLongest) return std::nullopt;
  std::vector<std::string_view> words;
  for_each_esri_word(line, [&](std::string_view word, auto /*value*/) { words.push_back(word); });
  const std::optional<double> value = words.size() == 2 ? esri_number(words[1]) : std::nullopt;
  for (const std::string_view known : {"ncols", "nrows", "xllcorner", "yllcorner", "xllcenter", "yllcenter",
                                       "cellsize", "dx", "dy", "nodata_value"}) {
    if (value && equals_in_any_case(words[0], known)) return EsriSetting{known, *value};
  }
  return std::nullopt;
}

// Stops on the first line of values.
EsriHeader read_esri_header(Lines& lines) {
  EsriHeader header;
  do {
    if (Fields(lines.plain()).empty()) continue;
    const std::optional<EsriSetting> setting = esri_setting(lines.plain());
    if (!setting) break;
    const auto [key, value] = *setting;
    if (key == "ncols") header.size.shape.cols = side_of(value);
    if (key == "nrows") header.size = {{side_of(value), header.size.shape.cols}, lines.number()};
    if (key == "nodata_value") header.no_data = value;
  } while (lines.advance());
  if (header.size.shape.rows > 0 && header.size.shape.cols > 0) return header;
  throw lines.error("an ESRI grid needs the lines 'ncols N' and 'nrows N' above its values, with N from 1");
}

// NODATA is a barrier, as in GIS tools.
std::uint8_t no_data_cell(const EsriHeader& header, const CellRule& rule) {
  const std::optional<ValueRange> solid = rule.solid_range();
  if (solid && header.lacks_data(solid->low) && header.lacks_data(solid->high)) return rule.solid_cell();
  return static_cast<std::uint8_t>(rule.kernel().cells.wall.value_or(rule.open_cell()));
}

}  // namespace

bool is_esri_header(std::string_view line) { return esri_setting(line).has_value(); }

Cells read_esri_grid(Lines& lines, const CellRule& rule) {
  const EsriHeader header = read_esri_header(lines);
  const std::uint8_t barrier = no_data_cell(header, rule);
  RowCollector rows(rule.kernel().map.swan);
  rows.expect(header.size, false);
  std::vector<std::uint8_t> row;
  std::int64_t barriers = 0;
  do {
    for_each_esri_word(lines.plain(), [&](std::string_view word, std::optional<double> value) {
      if (value && header.lacks_data(*value)) {
        row.push_back(barrier);
        ++barriers;
      } else if (const auto cell = value ? rule.cell(*value) : std::nullopt) {
        row.push_back(*cell);
      } else {
        append_cells(word, rule, lines.number(), row);  // letters, or a refusal
      }
      if (std::ssize(row) < header.size.shape.cols) return;
      rows.add(row, lines.number());
      row.clear();
    });
  } while (lines.advance());
  if (!row.empty()) rows.add(row, lines.number());  // refused, as a row too short or one too many
  return {.grid = rows.finish(), .is_map = rule.has_solid_range(), .no_data = barriers};
}

}  // namespace gridfront

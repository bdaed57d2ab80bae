// The top of a text file: titles, comments and a Moving AI header, up to the line that shows its format.
#include <cmath>

#include "io/text_file.hpp"
#include "text/fields.hpp"
#include "text/text_readers.hpp"

namespace gridfront {
namespace {

constexpr int kMaxTitles = 1000;

// "type octile", "height 512", "width 512", "map".
struct MapHeader {
  // Whether this line ends the header.
  bool take(Lines& lines) {
    Fields fields(lines.plain());
    const std::string_view key = fields.next().value_or("");
    const std::string_view value = fields.next().value_or("");
    const double number = parse_number(value).value_or(0);
    const bool is_side = number >= 1 && number <= 1e18 && number == std::floor(number);
    const std::int64_t side = is_side ? static_cast<std::int64_t>(number) : 0;
    if (equals_in_any_case(key, "type") && equals_in_any_case(value, "octile")) declared = true;
    if (equals_in_any_case(key, "height")) header = {{side, header.shape.cols}, lines.number()};
    if (equals_in_any_case(key, "width")) header.shape.cols = side;
    const bool complete = header.shape.rows > 0 && header.shape.cols > 0;
    const bool ends = equals_in_any_case(key, "map") && value.empty();
    if (ends && declared && !complete) throw incomplete(lines);
    return ends && complete;
  }

  static InputError incomplete(const Lines& lines) {
    return lines.error(
        "a Moving AI map needs the lines 'height N', 'width N' and 'map' above its rows, with N from 1");
  }

  Header header;
  bool declared = false;
};

InputError no_grid(const Title& first_title, Kernel kernel) {
  if (first_title.line == 0) return InputError("the file is empty: it holds no grid");
  return line_error(first_title.line, quoted_excerpt(first_title.text) + " is not a row of " +
                                          (facts_of(kernel).has_letters ? "'.', 'X' and 'L'" : "numbers") +
                                          ", and no grid follows it");
}

}  // namespace

Cells read_text(Input& input, const CellRule& rule, TextFormat format) {
  const auto allows = [format](TextFormat one) { return format == TextFormat::any || format == one; };
  Lines lines(input);
  MapHeader map{.declared = format == TextFormat::map};
  Title first_title;
  Title last_title;
  for (int titles = 0; titles < kMaxTitles && lines.advance();) {
    const std::string_view line = lines.plain();
    if (allows(TextFormat::list) && find_list(line, rule.kernel()) != std::string_view::npos) {
      return {read_list(lines, rule), rule.has_solid_range()};
    }
    const Survey survey = survey_line(line, rule.kernel());
    if (survey.is_blank()) continue;
    if (!survey.is_title()) {
      if (map.declared) break;
      if (format == TextFormat::list) throw lines.error("expected a bracketed list such as [[1,0],[0,1]]");
      return {read_table(lines, rule, format, last_title), rule.has_solid_range()};
    }
    last_title = {survey,
                  std::string(line.substr(0, 200)),
                  lines.number(),
                  count_fields(line),
                  std::count(line.begin(), line.end(), '\t'),
                  lines.starts_with_tab()};
    if (titles++ == 0) first_title = last_title;
    if (allows(TextFormat::map) && map.take(lines)) return {read_map_rows(lines, rule, map.header), true};
  }
  throw map.declared ? MapHeader::incomplete(lines) : no_grid(first_title, rule.kernel());
}

}  // namespace gridfront

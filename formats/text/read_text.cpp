// The top of a text file: titles, comments and a Moving AI header, up to the line that shows its format.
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
    const std::int64_t side = side_of(parse_number(value).value_or(0));
    if (equals_in_any_case(key, "type") && equals_in_any_case(value, "octile")) declared = true;
    if (equals_in_any_case(key, "height")) header = {{side, header.shape.cols}, lines.number()};
    if (equals_in_any_case(key, "width")) header.shape.cols = side;
    const bool complete = header.shape.rows > 0 && header.shape.cols > 0;
    const bool ends = equals_in_any_case(key, "map") && value.empty();
    if (ends && declared && !complete) throw incomplete(lines);
    return ends && complete;
  }

  static bool has_line(std::string_view line) {
    const std::string_view key = Fields(line).next().value_or("");
    return equals_in_any_case(key, "type") || equals_in_any_case(key, "height") ||
           equals_in_any_case(key, "width") || equals_in_any_case(key, "map");
  }

  static InputError incomplete(const Lines& lines) {
    return lines.error(
        "a Moving AI map needs the lines 'height N', 'width N' and 'map' above its rows, with N from 1");
  }

  Header header;
  bool declared = false;
};

InputError no_grid(const Title& first_title, std::string_view letters) {
  if (first_title.line == 0) return InputError("the file is empty, or all comments: it holds no grid");
  return line_error(first_title.line, quoted_excerpt(first_title.text) + " is not a row of " +
                                          (letters.empty() ? "numbers" : list_of_letters(letters)) +
                                          ", nor of a maze's '#' and '.', and no grid follows it");
}

Title title_of(Lines& lines, const Survey& survey) {
  constexpr std::size_t kLongest = 200;
  const std::string_view line = lines.plain();
  return {survey,
          std::string(line.substr(0, kLongest)),
          lines.number(),
          count_fields(line),
          std::count(line.begin(), line.end(), '\t'),
          lines.starts_with_tab()};
}

Cells read_below_titles(Lines& lines, const CellRule& rule, FileFormat format, bool names_esri_sides) {
  const auto allows = [format](FileFormat one) { return format == FileFormat::any || format == one; };
  MapHeader map{.declared = format == FileFormat::map};
  Omissions above_map;  // the titles but for a Moving AI header
  Title first_title;
  Title last_title;
  for (int titles = 0; titles < kMaxTitles && lines.advance();) {
    const std::string_view line = lines.plain();
    const bool is_drawn =
        !rule.letters().empty() && line.find_first_not_of(rule.letters()) == std::string_view::npos;
    if (allows(FileFormat::list) && !is_drawn && find_list(line, rule.letters()) != std::string_view::npos) {
      return {read_list(lines, rule), rule.has_solid_range()};
    }
    const Survey survey = survey_line(line, rule.letters());
    if (survey.is_blank()) {
      if (could_be_row(line) || (line.empty() && lines.tabs() > 1)) lines.leave_out();
      continue;
    }
    const bool starts_esri = is_esri_header(line) ? names_esri_sides && allows(FileFormat::esri)
                                                  : !survey.is_title() && format == FileFormat::esri;
    if (starts_esri) return read_esri_grid(lines, rule);
    if (!survey.is_title()) {
      if (map.declared) break;
      if (format == FileFormat::list) throw lines.error("expected a bracketed list such as [[1,0],[0,1]]");
      return read_table(lines, rule, format, last_title);
    }
    last_title = title_of(lines, survey);
    if (titles++ == 0) first_title = last_title;
    lines.leave_out();
    if (!MapHeader::has_line(last_title.text)) above_map.add_line(lines.number(), lines.raw());
    if (allows(FileFormat::map) && map.take(lines)) {
      lines.omissions() = above_map;
      return {.grid = read_map_rows(lines, rule, map.header), .is_map = true, .is_explicit = true};
    }
  }
  throw map.declared ? MapHeader::incomplete(lines) : no_grid(first_title, rule.letters());
}

}  // namespace

Cells read_text(ByteSource& input, const CellRule& rule, FileFormat format) {
  constexpr std::size_t kSample = 64 << 10;
  const std::string_view start = input.peek(kSample).substr(0, kSample);
  refuse_other_formats(start, rule);
  const bool is_marked = start.starts_with(kJsonMark);
  const bool is_drawn = format == FileFormat::maze ||
                        (format == FileFormat::any && is_maze(start, start.size() < kSample, rule));
  const bool names_esri_sides = has_line_starting(start, "ncols") && has_line_starting(start, "nrows");
  Lines lines(input);
  try {
    Cells cells = is_drawn ? Cells{read_maze(lines, rule), true}
                           : read_below_titles(lines, rule, format, names_esri_sides);
    if (const auto sentence = lines.omissions().sentence(cells.grid.shape()))
      cells.warnings.push_back(*sentence);
    if (is_marked) cells.is_explicit = true;
    return cells;
  } catch (const InputError& error) {
    if (lines.is_in_utf8()) throw;
    throw InputError(error.what() + std::string("; the file is in another encoding: save as UTF-8"));
  }
}

}  // namespace gridfront

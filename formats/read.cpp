// Tells a file's format from its first bytes, runs that reader, and applies the map options.
#include "gridfront/read.hpp"

#include <array>
#include <iostream>

#include "cells/map_options.hpp"
#include "image/image_readers.hpp"
#include "io/text_file.hpp"
#include "npy/npy.hpp"
#include "text/text_readers.hpp"
#include "wording/text.hpp"

namespace gridfront {
namespace {

constexpr std::size_t kMagicSample = 1024;

using Reader = Cells (*)(ByteSource&, const CellRule&);

template <TextFormat Format>
Cells read_as(ByteSource& input, const CellRule& rule) {
  return read_text(input, rule, Format);
}

Cells read_by_content(ByteSource& input, const CellRule& rule) {
  const std::string_view start = input.peek(kMagicSample);
  if (start.starts_with(kNpyMagic)) return read_npy(input, rule);
  if (start.starts_with(kPngMagic)) return read_png(input, rule);
  return is_netpbm(start) ? read_netpbm_warily(input, rule) : read_as<TextFormat::any>(input, rule);
}

Reader reader_for(std::string_view format) {
  constexpr std::array<std::pair<std::string_view, Reader>, 12> kReaders{{
      {"auto", read_by_content},
      {"judge", read_as<TextFormat::judge>},
      {"csv", read_as<TextFormat::matrix>},
      {"list", read_as<TextFormat::list>},
      {"map", read_as<TextFormat::map>},
      {"maze", read_as<TextFormat::maze>},
      {"asc", read_as<TextFormat::esri>},
      {"npy", read_npy},
      {"png", read_png},
      {"pbm", read_netpbm},
      {"pgm", read_netpbm},
      {"ppm", read_netpbm},
  }};
  std::vector<std::string> names;
  for (const auto& reader : kReaders) {
    if (reader.first == format || format.empty()) return reader.second;
    names.emplace_back(reader.first);
  }
  throw unknown_name("format", format, names);
}

Cells decode_and_read(Reader reader, ByteSource& input, const CellRule& rule) {
  while (input.peek(kMagicSample).starts_with(kUtf8Mark)) input.skip(kUtf8Mark.size());
  if (!has_wide_mark(input.peek(kMagicSample))) return reader(input, rule);
  const std::string text = decode_text(input.peek_all());
  ByteSource decoded = ByteSource::view(text);
  return reader(decoded, rule);
}

// Hands the file's cells to `finish`, and names the file in every error and warning.
template <class Open, class Finish>
auto read(Kernel kernel, const ReadOptions& options, std::string_view name, Open open, Finish finish) {
  const CellRule rule(kernel, options);
  const Reader reader = reader_for(options.format);
  return blaming(name, [&] {
    ByteSource input = open();
    Cells cells = decode_and_read(reader, input, rule);
    for (const std::string& warning : cells.warnings) {
      const std::string line = std::string(name) + ": " + warning;
      options.warn ? options.warn(line) : void(std::cerr << "warning: " + line + '\n');
    }
    return finish(cells, rule);
  });
}

auto as_problem(Kernel kernel, const ReadOptions& options) {
  return [kernel, &options](Cells& cells, const CellRule& rule) {
    require_options_suit(kernel, options, cells.is_map);
    refuse_doubtful(cells, rule, !options.sources.empty() || options.random_sources);
    place_points(rule, options, cells.grid.shape(), 0, cells.grid);
    place_random_points(rule, options, cells.grid);
    if (options.prune) prune(rule, cells.grid);
    return Problem(kernel, std::move(cells.grid));
  };
}

std::string name_of_input(const std::filesystem::path& file) { return file == "-" ? "stdin" : file.string(); }

}  // namespace

Problem read_problem(Kernel kernel, const std::filesystem::path& file, const ReadOptions& options) {
  return read(
      kernel, options, name_of_input(file), [&] { return ByteSource::open(file); },
      as_problem(kernel, options));
}

Problem parse_problem(Kernel kernel, std::string_view bytes, const ReadOptions& options,
                      std::string_view name) {
  return read(
      kernel, options, name, [&] { return ByteSource::view(bytes); }, as_problem(kernel, options));
}

// As a box of tomatoes, since that kernel has walls.
Grid read_mask(const std::filesystem::path& file, const ReadOptions& options) {
  const auto as_mask = [](Cells& cells, const CellRule& rule) {
    refuse_doubtful(cells, rule, /*needs_walls=*/true);
    for (std::uint8_t& cell : cells.grid.cells()) cell = cell != rule.solid_cell();
    return std::move(cells.grid);
  };
  return read(
      Kernel::tomato, options, name_of_input(file), [&] { return ByteSource::open(file); }, as_mask);
}

ValueRange parse_value_range(std::string_view text) {
  const std::size_t colon = text.find(':');
  const std::optional<double> low = to_number<double>(text.substr(0, colon));
  const std::optional<double> high = to_number<double>(text.substr(colon + 1));
  if (colon != std::string_view::npos && low && high && *low <= *high) return {*low, *high};
  throw InputError("'" + std::string(text) + "' is not a range: write LO:HI, with LO at most HI");
}

}  // namespace gridfront

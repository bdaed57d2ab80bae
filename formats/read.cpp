// Tells a file's format from its first bytes, runs that reader, and applies the map options.
#include "gridfront/read.hpp"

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

FileFormat format_named(std::string_view name) {
  const std::vector<std::pair<std::string, FileFormat>> formats{
      {"auto", FileFormat::any},   {"judge", FileFormat::judge}, {"csv", FileFormat::matrix},
      {"list", FileFormat::list},  {"map", FileFormat::map},     {"maze", FileFormat::maze},
      {"asc", FileFormat::esri},   {"npy", FileFormat::npy},     {"png", FileFormat::png},
      {"pbm", FileFormat::netpbm}, {"pgm", FileFormat::netpbm},  {"ppm", FileFormat::netpbm}};
  std::vector<std::string> names;
  for (const auto& [known, format] : formats) {
    if (known == name || name.empty()) return format;
    names.push_back(known);
  }
  throw unknown_name("format", name, names);
}

Cells read_as(FileFormat format, ByteSource& input, const CellRule& rule) {
  const std::string_view start = input.peek(kMagicSample);
  const bool by_content = format == FileFormat::any;
  if (by_content ? start.starts_with(kNpyMagic) : format == FileFormat::npy) return read_npy(input, rule);
  if (by_content ? start.starts_with(kPngMagic) : format == FileFormat::png) return read_png(input, rule);
  if (by_content ? is_netpbm(start) : format == FileFormat::netpbm)
    return read_netpbm(input, rule, by_content);
  return read_text(input, rule, format);
}

Cells decode_and_read(FileFormat format, ByteSource& input, const CellRule& rule) {
  while (input.peek(kMagicSample).starts_with(kUtf8Mark)) input.skip(kUtf8Mark.size());
  if (!has_wide_mark(input.peek(kMagicSample))) return read_as(format, input, rule);
  const std::string text = decode_text(input.peek_all());
  ByteSource decoded = ByteSource::view(text);
  return read_as(format, decoded, rule);
}

// Hands the file's cells to `finish`, and names the file in every error and warning.
template <class Open, class Finish>
auto read(Kernel kernel, const ReadOptions& options, std::string_view name, Open open, Finish finish) {
  const CellRule rule(kernel, options);
  const FileFormat format = format_named(options.format);
  return blaming(name, [&] {
    ByteSource input = open();
    Cells cells = decode_and_read(format, input, rule);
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

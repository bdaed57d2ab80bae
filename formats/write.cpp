// Writers of grids and fields. Each streams, so that none needs a second copy of the cells.
#include "gridfront/write.hpp"

#include <charconv>
#include <cstring>

#include "cells/map_options.hpp"
#include "gridfront/kernel.hpp"
#include "image/image_writers.hpp"
#include "io/output_name.hpp"
#include "npy/npy.hpp"
#include "text/text_readers.hpp"

namespace gridfront {
namespace {

using Sink = std::function<void(std::string_view)>;

// How rows of cells are laid out as text.
struct Layout {
  std::string opening;
  std::string between_cells;
  std::string between_rows = "\n";
  std::string closing = "\n";
};

// `spell(cell, out)` writes a cell's text, at most kLongestCell bytes, and returns its end.
constexpr std::size_t kLongestCell = 16;

template <class T, class Spell>
void write_text(const Sink& sink, const Matrix<T>& matrix, const Layout& layout, Spell spell) {
  constexpr std::ptrdiff_t kChunk = 64 << 10;
  std::string buffer(kChunk + kLongestCell + layout.between_cells.size() + layout.between_rows.size(), ' ');
  char* out = buffer.data();
  sink(layout.opening);
  for (std::int64_t row = 0; row < matrix.rows(); ++row) {
    std::string_view separator = row == 0 ? std::string_view() : layout.between_rows;
    for (const T cell : matrix.row(row)) {
      for (const char c : separator) *out++ = c;
      separator = layout.between_cells;
      out = spell(cell, out);
      if (out - buffer.data() < kChunk) continue;
      sink({buffer.data(), out});
      out = buffer.data();
    }
  }
  sink({buffer.data(), out});
  sink(layout.closing);
}

constexpr auto kSpellNumber = [](std::int32_t value, char* out) {
  return std::to_chars(out, out + kLongestCell, value).ptr;
};

void write_numbers(const Sink& sink, const Problem& problem, const Layout& layout) {
  const bool is_signed = describe(problem.kernel()).cells.is_signed();
  write_text(sink, problem.grid(), layout, [is_signed](std::uint8_t cell, char* out) {
    return kSpellNumber(is_signed ? static_cast<std::int8_t>(cell) : cell, out);
  });
}

template <class LetterOf>
void write_letters(const Sink& sink, const Grid& grid, const Layout& layout, LetterOf letter_of) {
  write_text(sink, grid, layout, [&](std::uint8_t cell, char* out) {
    *out = letter_of(cell);
    return out + 1;
  });
}

std::string two_numbers(std::int64_t first, std::int64_t second) {
  return std::to_string(first) + ' ' + std::to_string(second) + '\n';
}

void write_judge(const Sink& sink, const Problem& problem) {
  const Grid& grid = problem.grid();
  const TextForm& form = describe(problem.kernel()).text;
  const std::string header =
      form.columns_first ? two_numbers(grid.cols(), grid.rows()) : two_numbers(grid.rows(), grid.cols());
  if (form.letters.empty()) return write_numbers(sink, problem, {header, " "});
  write_letters(sink, grid, {header}, [letters = form.letters](std::uint8_t cell) { return letters[cell]; });
}

void write_map(AtomicFile& out, const std::string& extension, const Problem& problem) {
  const Grid& grid = problem.grid();
  const MapForm map = describe(problem.kernel()).map;
  const auto shade = [&](std::uint8_t cell, char solid, char open) {
    const bool is_solid = map.solid ? cell == *map.solid : cell != map.open;
    return is_solid ? solid : open;
  };
  const auto write_as = [&](const Layout& layout, char solid, char open) {
    write_letters([&](std::string_view bytes) { out.write(bytes); }, grid, layout,
                  [&](std::uint8_t cell) { return shade(cell, solid, open); });
  };
  const std::string size = two_numbers(grid.cols(), grid.rows());
  if (extension == ".pbm") return write_as({"P1\n" + size}, '1', '0');
  if (extension == ".pgm") return write_as({"P5\n" + size + "255\n", "", "", ""}, '\0', '\xff');
  if (extension == ".map") {
    const std::string sides =
        "height " + std::to_string(grid.rows()) + "\nwidth " + std::to_string(grid.cols());
    return write_as({"type octile\n" + sides + "\nmap\n"}, '@', '.');
  }
  write_png(out, grid.shape(), nullptr, [&](std::int64_t row, std::span<std::uint8_t> pixels) {
    for (std::int64_t col = 0; col < grid.cols(); ++col) pixels[col] = shade(grid(row, col), '\0', '\xff');
  });
}

// Whether a reader of plain CSV could see labels, a header or a list of points.
bool could_be_misread(const Grid& grid) {
  Counting first_row;
  Counting first_column;
  for (std::int64_t col = 0; col < grid.cols() && first_row.unbroken(); ++col) first_row.take(grid(0, col));
  for (std::int64_t row = 0; row < grid.rows() && first_column.unbroken(); ++row)
    first_column.take(grid(row, 0));
  return first_row.looks_like_labels() || first_column.looks_like_labels() ||
         (grid.cols() == 2 && (grid[0] == 2 || grid[1] == 2)) ||
         (grid.cols() == 3 && grid.rows() >= kFewestPoints);
}

template <class T>
void write_npy(AtomicFile& out, const std::string& header, const Matrix<T>& matrix) {
  out.write(header);
  out.write({reinterpret_cast<const char*>(matrix.data()), matrix.cells().size_bytes()});
}

}  // namespace

void write_problem(std::ostream& out, const Problem& problem) {
  write_judge([&](std::string_view bytes) { out << bytes; }, problem);
}

void write_problem(const std::filesystem::path& file, const Problem& problem) {
  const std::string extension = extension_of(file);
  AtomicFile out(file);
  const Sink sink = [&](std::string_view bytes) { out.write(bytes); };
  const Grid& grid = problem.grid();
  const KernelDescription& kernel = describe(problem.kernel());
  const bool is_like_mask = could_be_mask(grid, kernel.map);
  if (extension == ".npy") {
    write_npy(out, npy_grid_header(problem.kernel(), grid.shape(), is_like_mask), grid);
  } else if (extension == ".csv") {
    const bool has_sign = kernel.cells.is_signed() && static_cast<std::int8_t>(grid[0]) < 0;
    const bool is_marked = !has_sign && (is_like_mask || could_be_misread(grid));
    write_numbers(sink, problem, {std::string(is_marked ? kCsvMark : ""), ","});
  } else if (extension == ".json") {
    write_numbers(sink, problem, {std::string(is_like_mask ? kJsonMark : "[["), ",", "],\n [", "]]\n"});
  } else if (is_map_name(file)) {
    write_map(out, extension, problem);
  } else {
    write_judge(sink, problem);
  }
  out.commit();
}

void write_field(const std::filesystem::path& file, const Field& field) {
  require_output(file, kFieldExtensions);
  const std::string extension = extension_of(file);
  AtomicFile out(file);
  if (extension == ".npy") {
    write_npy(out, npy_field_header(field.shape()), field);
  } else if (extension == ".csv") {
    write_text([&](std::string_view bytes) { out.write(bytes); }, field, {"", ","}, kSpellNumber);
  } else {
    const std::int32_t last_step = last_step_of(field.cells());
    write_png(out, field.shape(), &event_palette(), [&](std::int64_t row, std::span<std::uint8_t> pixels) {
      for (std::int64_t col = 0; col < field.cols(); ++col)
        pixels[col] = shade_of(field(row, col), last_step);
    });
  }
  out.commit();
}

}  // namespace gridfront

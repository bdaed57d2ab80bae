// A .npy file is a magic string, a version, a length, a Python dictionary such as
//   {'descr': '<i4', 'fortran_order': False, 'shape': (448, 304), }
// and then the values, which become cells as they stream past.
#include "npy/npy.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstring>
#include <vector>

#include "io/byte_source.hpp"
#include "io/text_file.hpp"
#include "wording/text.hpp"

namespace gridfront {
namespace {

constexpr bool kBigEndianHost = std::endian::native == std::endian::big;
constexpr std::int64_t kMaxNpySide = 2'000'000'000;
constexpr const char* kMarkedEnd = ")  }";

void skip_any(std::string_view& text, std::string_view characters) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(characters)));
}

// The dictionary from the value of `key` onward.
std::string_view value_of(std::string_view dictionary, std::string_view key) {
  const std::size_t position = dictionary.find(key);
  if (position == std::string_view::npos)
    throw InputError("the .npy header has no '" + std::string(key) + "'");
  dictionary.remove_prefix(position + key.size());
  skip_any(dictionary, "'\" ");
  skip_any(dictionary, ": ");
  return dictionary;
}

NpyType parse_type(std::string_view text) {
  if (text.starts_with('[')) throw InputError("the array holds records; save one of its fields");
  skip_any(text, "'\"");
  const std::string_view name = text.substr(0, text.find_first_of("'\""));
  std::string_view code = name;
  skip_any(code, "<>|=");
  for (const std::string_view known :
       {"b1", "i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", "f2", "f4", "f8"}) {
    if (code != known) continue;
    return {code[0], code[1] - '0', name.starts_with('>') || (kBigEndianHost && !name.starts_with('<'))};
  }
  throw InputError("the array's type is " + quoted_excerpt(name) +
                   "; save it as bool, or as integers or floats of up to 64 bits");
}

bool parse_order(std::string_view text) {
  if (text.starts_with("True") || text.starts_with("False")) return text.front() == 'T';
  throw InputError("the .npy header's 'fortran_order' is neither True nor False");
}

Shape parse_sides(std::string_view text) {
  const std::size_t close = text.find(')');
  if (!text.starts_with('(') || close == std::string_view::npos)
    throw InputError("the .npy header's 'shape' is not a tuple");
  const std::string subject = "the array's shape is " + quoted_excerpt(text.substr(0, close + 1));
  std::vector<std::int64_t> sides;
  text = text.substr(1, close - 1);
  for (skip_any(text, " "); !text.empty(); skip_any(text, "L, ")) {  // Python 2 wrote "3L"
    std::int64_t side = 0;
    const auto parsed = std::from_chars(text.data(), text.data() + text.size(), side);
    if (parsed.ec != std::errc{} || side < 1 || side > kMaxNpySide) {
      throw InputError(subject + "; each side must be from 1 to " + std::to_string(kMaxNpySide));
    }
    sides.push_back(side);
    text.remove_prefix(parsed.ptr - text.data());
  }
  if (sides.size() != 2) throw InputError(subject + "; a grid has two dimensions, rows and columns");
  return {sides[0], sides[1]};
}

std::string header_for(const std::string& type, Shape shape, bool marked = false) {
  constexpr std::size_t kPrefixBytes = 10;
  constexpr std::size_t kAlignment = 64;
  std::string dictionary = "{'descr': '" + type + "', 'fortran_order': False, 'shape': (" +
                           std::to_string(shape.rows) + ", " + std::to_string(shape.cols) +
                           (marked ? kMarkedEnd : "), }");
  while ((kPrefixBytes + dictionary.size() + 1) % kAlignment != 0) dictionary += ' ';
  dictionary += '\n';
  const std::string version_and_length{1, 0, static_cast<char>(dictionary.size()), 0};
  return std::string(kNpyMagic) + version_and_length + dictionary;
}

// IEEE 754 binary16, which C++20 lacks.
struct Half {
  explicit operator double() const {
    const int exponent = bits >> 10 & 0x1f;
    const int fraction = bits & 0x3ff;
    double size = exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(fraction + 0x400, exponent - 25);
    if (exponent == 0x1f) size = fraction == 0 ? HUGE_VAL : std::nan("");
    return bits >> 15 == 0 ? size : -size;
  }

  std::uint16_t bits;
};

struct Conversion {
  const NpyHeader& header;
  const CellRule& rule;
  std::int64_t first;
  const std::uint8_t* raw;
  std::span<std::uint8_t> cells;

  [[noreturn]] void refuse(std::size_t position, double value) const {
    const std::int64_t index = first + static_cast<std::int64_t>(position);
    const Shape shape = header.shape;
    const Point cell = header.fortran_order ? Point{index % shape.rows, index / shape.rows}
                                            : Point{index / shape.cols, index % shape.cols};
    throw InputError("cell " + to_string(cell) + ": " + rule.refusal(value));
  }

  void from_bytes() const {
    if (raw != cells.data()) std::copy_n(raw, cells.size(), cells.data());
    if (header.type.kind == 'b') {
      for (std::uint8_t& cell : cells) cell = std::min<std::uint8_t>(cell, 1);
    }
    const bool is_signed = header.type.kind == 'i';
    const std::size_t done = rule.convert_bytes(cells, is_signed);
    if (done < cells.size()) refuse(done, is_signed ? static_cast<std::int8_t>(cells[done]) : cells[done]);
  }

  template <class Value>
  void from() const {
    const bool swap = header.type.big_endian != kBigEndianHost;
    const CellRule typed_rule = std::is_integral_v<Value> ? rule : rule.for_floats(sizeof(Value));
    for (std::size_t i = 0; i < cells.size(); ++i) {
      std::array<std::uint8_t, sizeof(Value)> bytes;
      std::memcpy(bytes.data(), raw + i * sizeof(Value), sizeof(Value));
      if (swap) std::reverse(bytes.begin(), bytes.end());
      const auto value = static_cast<double>(std::bit_cast<Value>(bytes));
      const auto cell = typed_rule.cell(value);
      if (!cell) refuse(i, value);
      cells[i] = *cell;
    }
  }

  template <class Signed, class Floating>
  void from_kind() const {
    if (header.type.kind == 'f') return from<Floating>();
    return header.type.kind == 'i' ? from<Signed>() : from<std::make_unsigned_t<Signed>>();
  }
};

InputError truncated(const NpyHeader& header) {
  return InputError("the file is truncated: its header promises a " + to_string(header.shape) + " array, " +
                    format_bytes(header.data_bytes()) + " of data");
}

// Reads the file's next values, which are numbers `first` onward, a cache-sized run at a time.
void read_cells(ByteSource& input, const NpyHeader& header, const CellRule& rule, std::int64_t first,
                std::span<std::uint8_t> cells) {
  const std::size_t width = header.type.bytes;
  const std::size_t run_cells = (256 << 10) / width;
  std::vector<std::uint8_t> buffer(width == 1 ? 0 : std::min(run_cells, cells.size()) * width);
  for (std::size_t done = 0; done < cells.size(); done += run_cells) {
    const auto run = cells.subspan(done, std::min(run_cells, cells.size() - done));
    std::uint8_t* raw = width == 1 ? run.data() : buffer.data();
    if (!input.read({raw, run.size() * width})) throw truncated(header);
    convert_npy_values(header, rule, first + static_cast<std::int64_t>(done), raw, run);
  }
}

// Transposes a band of columns at a time, so that each cache line of the grid is visited about once.
void read_columns(ByteSource& input, const NpyHeader& header, const CellRule& rule, Grid& grid) {
  const std::int64_t band_cols = std::clamp<std::int64_t>(grid.cols() / 16, 1, 64);
  Grid band = Grid::for_overwrite({band_cols, grid.rows()});
  for (std::int64_t first_col = 0; first_col < grid.cols(); first_col += band_cols) {
    const std::int64_t count = std::min(band_cols, grid.cols() - first_col);
    read_cells(input, header, rule, first_col * grid.rows(), band.cells().first(count * grid.rows()));
    for (std::int64_t row = 0; row < grid.rows(); ++row) {
      for (std::int64_t col = 0; col < count; ++col) grid(row, first_col + col) = band(col, row);
    }
  }
}

}  // namespace

NpyHeader parse_npy_header(std::string_view start) {
  if (!start.starts_with(kNpyMagic)) throw InputError("this is not a .npy file");
  const auto byte = [&](std::size_t position) -> std::size_t {
    if (position >= start.size()) throw InputError("the file is truncated inside its .npy header");
    return static_cast<unsigned char>(start[position]);
  };
  const std::size_t version = byte(6);
  if (version < 1 || version > 3) throw InputError(".npy version " + std::to_string(version) + " is unknown");
  const std::size_t prefix = version == 1 ? 10 : 12;
  std::size_t length = 0;
  for (std::size_t position = prefix - 1; position >= 8; --position) length = length << 8 | byte(position);
  if (prefix + length > kMaxNpyHeaderBytes) {
    throw InputError("the .npy header claims " + std::to_string(length) + " bytes; the limit is " +
                     std::to_string(kMaxNpyHeaderBytes));
  }
  byte(prefix + length - 1);
  const std::string_view dictionary = start.substr(prefix, length);
  return {.type = parse_type(value_of(dictionary, "descr")),
          .fortran_order = parse_order(value_of(dictionary, "fortran_order")),
          .shape = parse_sides(value_of(dictionary, "shape")),
          .data_offset = static_cast<std::int64_t>(prefix + length),
          .is_marked = dictionary.find(kMarkedEnd) != std::string_view::npos};
}

std::string npy_grid_header(Kernel kernel, Shape shape, bool marked) {
  return header_for(describe(kernel).cells.is_signed() ? "|i1" : "|u1", shape, marked);
}

std::string npy_field_header(Shape shape) { return header_for(kBigEndianHost ? ">i4" : "<i4", shape); }

void convert_npy_values(const NpyHeader& header, const CellRule& rule, std::int64_t first,
                        const std::uint8_t* raw, std::span<std::uint8_t> cells) {
  const Conversion conversion{header, rule, first, raw, cells};
  switch (header.type.bytes) {
    case 1:
      return conversion.from_bytes();
    case 2:
      return conversion.from_kind<std::int16_t, Half>();
    case 4:
      return conversion.from_kind<std::int32_t, float>();
    default:
      return conversion.from_kind<std::int64_t, double>();
  }
}

NpyHeader read_npy_header(ByteSource& input) {
  const NpyHeader header = parse_npy_header(input.peek(kMaxNpyHeaderBytes));
  input.skip(header.data_offset);
  if (!input.holds(header.data_bytes())) throw truncated(header);
  return header;
}

Cells read_npy(ByteSource& input, const CellRule& rule) {
  const NpyHeader header = read_npy_header(input);
  Grid grid = Grid::for_overwrite(header.shape);
  if (header.fortran_order) {
    read_columns(input, header, rule, grid);
  } else {
    read_cells(input, header, rule, 0, grid.cells());
  }
  if (!input.peek(1).empty()) {
    throw InputError("more data follows the " + to_string(header.shape) + " array that the header describes");
  }
  return {.grid = std::move(grid), .is_map = rule.has_solid_range(), .is_explicit = header.is_marked};
}

}  // namespace gridfront

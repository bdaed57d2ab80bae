// NumPy's .npy format, in pieces that also serve a program that reads or writes only some rows.
// InputErrors give the cause without the file's name.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "cells/cell_rule.hpp"

namespace gridfront {

class ByteSource;

inline constexpr std::string_view kNpyMagic = "\x93NUMPY";
inline constexpr std::size_t kMaxNpyHeaderBytes = 65'536;

struct NpyType {
  char kind = 'u';  // 'b' bool, 'i' signed, 'u' unsigned, 'f' floating
  int bytes = 1;
  bool big_endian = false;
};

struct NpyHeader {
  NpyType type;
  bool fortran_order = false;  // column after column
  Shape shape;
  std::int64_t data_offset = 0;
  bool is_marked = false;  // see npy_grid_header()

  double data_bytes() const { return static_cast<double>(shape.cells()) * type.bytes; }
};

// `start` is the file's first kMaxNpyHeaderBytes, or all of a shorter one.
NpyHeader parse_npy_header(std::string_view start);

// Leaves `input` at the first value. Refuses a file that is too short for its header's shape.
NpyHeader read_npy_header(ByteSource& input);

// Everything before the data, for a grid's cells as they are in memory, and for a field. A `marked`
// header says that cells of 0 and 1 are no mask. It lacks the last comma that NumPy writes but does not need.
std::string npy_grid_header(Kernel kernel, Shape shape, bool marked = false);
std::string npy_field_header(Shape shape);

// Converts `cells.size()` raw values, the first of which is value number `first` of the file. One-byte
// values may be converted in place. Throws InputError, naming the cell, for a value that `rule` refuses.
void convert_npy_values(const NpyHeader& header, const CellRule& rule, std::int64_t first,
                        const std::uint8_t* raw, std::span<std::uint8_t> cells);

// Reads a whole file, with no more memory than the grid and a small buffer.
Cells read_npy(ByteSource& input, const CellRule& rule);

}  // namespace gridfront

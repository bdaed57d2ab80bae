// Reads and writes some rows of a .npy file.
#pragma once

#include <string>

#include "gridfront/parallel.hpp"
#include "npy/npy.hpp"
#include "ranks.hpp"

namespace gridfront::mpi {

// These two do not communicate. They throw InputError with the file's name and the cause.
NpyHeader read_header(const std::string& file);
Grid read_rows(const std::string& file, const NpyHeader& header, const CellRule& rule, Share rows);

// All ranks call this, each with its own rows. The file appears once every part of it is written.
void write_field_rows(const Ranks& ranks, const std::string& file, Shape shape, std::int64_t first_row,
                      std::span<const std::int32_t> values);

}  // namespace gridfront::mpi

// Writing grids and fields. A file replaces an old one atomically; a failure throws EnvironmentError.
#pragma once

#include <filesystem>
#include <ostream>

#include "gridfront/problem.hpp"

namespace gridfront {

/// Writes the judge's format.
void write_problem(std::ostream& out, const Problem& problem);

/// Writes the format that the extension asks for, such as `.npy` or `.csv`; otherwise the judge's.
void write_problem(const std::filesystem::path& file, const Problem& problem);

/// Writes `.npy`, `.csv` or a colour-mapped `.png`. Throws InputError for another extension.
void write_field(const std::filesystem::path& file, const Field& field);

}  // namespace gridfront

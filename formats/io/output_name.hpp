// What the name of an output file asks for.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace gridfront {

std::string extension_of(const std::filesystem::path& file);  // ".npy", in lower case

// Throws now what writing would throw after the work: InputError for a name that ends in none of
// `extensions` (any will do where that is empty), EnvironmentError for a place that cannot be written.
void require_output(const std::filesystem::path& file, const std::vector<std::string>& extensions = {});

// Throws InputError where writing `output` would replace the file being read.
void require_not_input(const std::filesystem::path& output, const std::filesystem::path& input);

inline const std::vector<std::string> kFieldExtensions{".npy", ".csv", ".png"};

// Whether write_problem() keeps only which cells are solid under this name.
bool is_map_name(const std::filesystem::path& file);

}  // namespace gridfront

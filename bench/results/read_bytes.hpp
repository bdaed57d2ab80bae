// A file of a result folder, exactly as it is.
#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include "gridfront/error.hpp"

namespace gridfront::bench {

inline std::string read_bytes(const std::filesystem::path& file) {
  const std::ifstream in(file, std::ios::binary);
  if (!in) throw InputError("cannot open " + file.string());
  std::ostringstream bytes;
  bytes << in.rdbuf();
  return bytes.str();
}

}  // namespace gridfront::bench

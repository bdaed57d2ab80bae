// Fuzzes the choice of encoding and format, and of header or row.
#include "fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return gridfront::testing::fuzz_reader("auto", data, size);
}

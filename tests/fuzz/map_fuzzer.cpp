// Fuzzes the reader of Moving AI maps.
#include "fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return gridfront::testing::fuzz_reader("map", data, size);
}

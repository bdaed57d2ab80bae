// Fuzzes the reader of bracketed lists.
#include "fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return gridfront::testing::fuzz_reader("list", data, size);
}

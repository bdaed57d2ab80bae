// Fuzzes the reader of PBM, PGM and PPM.
#include "fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return gridfront::testing::fuzz_reader("pgm", data, size);
}

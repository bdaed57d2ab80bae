// Fuzzes the code around libpng. Checksums are mended first, or nearly every input would stop at one.
#include <zlib.h>

#include <vector>

#include "fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::vector<std::uint8_t> file(data, data + size);
  // After 8 bytes of signature, each chunk is a length, a type, its data and a checksum of the last two.
  for (std::size_t chunk = 8; chunk + 12 <= size;) {
    std::size_t length = 0;
    for (std::size_t i = 0; i < 4; ++i) length = length << 8 | file[chunk + i];
    if (chunk + 12 + length > size) break;
    const auto checksum = crc32(0, &file[chunk + 4], length + 4);
    for (std::size_t i = 0; i < 4; ++i) file[chunk + 8 + length + i] = checksum >> (24 - 8 * i);
    chunk += 12 + length;
  }
  return gridfront::testing::fuzz_reader("png", file.data(), size);
}

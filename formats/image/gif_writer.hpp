// Writing a looping GIF a frame at a time.
#pragma once

#include "image/palette.hpp"
#include "io/atomic_file.hpp"

namespace gridfront {

// Pixels are positions in event_palette(), and kUnchangedShade lets the frame before show through.
class GifWriter {
 public:
  GifWriter(const std::filesystem::path& file, Shape shape);  // each side is at most 65,535

  void add_frame(const Grid& pixels, int hundredths_of_a_second);
  void commit();

 private:
  AtomicFile out_;
};

}  // namespace gridfront

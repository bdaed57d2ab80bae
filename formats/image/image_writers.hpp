// Writing an 8-bit PNG a row at a time, through libpng, and a looping GIF a frame at a time, through giflib.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "image/picture.hpp"
#include "io/atomic_file.hpp"

struct GifFileType;

namespace gridfront {

using RowPainter = std::function<void(std::int64_t row, std::span<std::uint8_t> pixels)>;

// Pixels are positions in `palette`, or greys where it is null. Does not commit the file.
void write_png(AtomicFile& out, Shape shape, const Palette* palette, const RowPainter& paint);

// Pixels are positions in event_palette(), and kUnchangedShade lets the frame before show through.
class GifWriter {
 public:
  GifWriter(const std::filesystem::path& file, Shape shape);  // each side is at most 65,535

  void add_frame(const Grid& pixels, int hundredths_of_a_second);
  void commit();

 private:
  struct Close {
    void operator()(GifFileType* gif) const;
  };

  void require(int status) const;

  AtomicFile out_;
  std::string unwritten_;  // giflib hands over 255 bytes at a time, and the file is unbuffered
  std::unique_ptr<GifFileType, Close> gif_;
};

}  // namespace gridfront

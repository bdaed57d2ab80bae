#include "image/png_writer.hpp"

#include <png.h>

#include <vector>

#include "gridfront/error.hpp"

namespace gridfront {
namespace {

struct PngEncoder {
  // libpng needs its error handler never to return, and an exception unwinds through it cleanly.
  static void fail(png_structp /*png*/, png_const_charp message) {
    throw EnvironmentError(std::string("cannot write the PNG: ") + message);
  }
  ~PngEncoder() { png_destroy_write_struct(&png, &info); }

  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, fail, nullptr);
  png_infop info = png_create_info_struct(png);
};

void write_bytes(png_structp png, png_bytep bytes, std::size_t count) {
  static_cast<AtomicFile*>(png_get_io_ptr(png))->write({reinterpret_cast<const char*>(bytes), count});
}

}  // namespace

void write_png(AtomicFile& out, Shape shape, const Palette* palette, const RowPainter& paint) {
  const PngEncoder encoder;
  if (encoder.info == nullptr) throw std::bad_alloc();
  png_set_write_fn(encoder.png, &out, write_bytes, [](png_structp) {});
  png_set_user_limits(encoder.png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  png_set_IHDR(encoder.png, encoder.info, shape.cols, shape.rows, 8,
               palette == nullptr ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  if (palette != nullptr) {
    std::vector<png_color> colours;
    for (const Colour colour : *palette) colours.push_back({colour.red, colour.green, colour.blue});
    png_set_PLTE(encoder.png, encoder.info, colours.data(), static_cast<int>(colours.size()));
  }
  png_write_info(encoder.png, encoder.info);
  std::vector<std::uint8_t> pixels(shape.cols);
  for (std::int64_t row = 0; row < shape.rows; ++row) {
    paint(row, pixels);
    png_write_row(encoder.png, pixels.data());
  }
  png_write_end(encoder.png, nullptr);
}

}  // namespace gridfront

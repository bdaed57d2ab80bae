#include "image/image_writers.hpp"

#include <gif_lib.h>
#include <png.h>

#include <array>
#include <new>
#include <utility>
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

constexpr int kGifPixelBits = 8;

int keep_gif_bytes(GifFileType* gif, const GifByteType* bytes, int count) {
  static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
  return count;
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

void GifWriter::Close::operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }

void GifWriter::require(int status) const {
  if (status == GIF_OK) return;
  const char* cause = GifErrorString(gif_->Error);
  throw EnvironmentError(std::string("cannot make the GIF: ") + (cause != nullptr ? cause : "giflib failed"));
}

GifWriter::GifWriter(const std::filesystem::path& file, Shape shape)
    : out_(file), gif_(EGifOpen(&unwritten_, keep_gif_bytes, nullptr)) {
  if (!gif_) throw std::bad_alloc();
  std::vector<GifColorType> colours;
  for (const Colour colour : event_palette()) colours.push_back({colour.red, colour.green, colour.blue});
  const ColorMapObject palette{.ColorCount = static_cast<int>(colours.size()),
                               .BitsPerPixel = kGifPixelBits,
                               .Colors = colours.data()};
  EGifSetGifVersion(gif_.get(), true);
  require(EGifPutScreenDesc(gif_.get(), static_cast<int>(shape.cols), static_cast<int>(shape.rows),
                            kGifPixelBits, kWallShade, &palette));

  constexpr std::string_view kLooping = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> kForEver{1, 0, 0};
  require(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
  require(EGifPutExtensionBlock(gif_.get(), kLooping.size(), kLooping.data()));
  require(EGifPutExtensionBlock(gif_.get(), kForEver.size(), kForEver.data()));
  require(EGifPutExtensionTrailer(gif_.get()));
}

void GifWriter::add_frame(const Grid& pixels, int hundredths_of_a_second) {
  const GraphicsControlBlock control{.DisposalMode = DISPOSE_DO_NOT,
                                     .DelayTime = hundredths_of_a_second,
                                     .TransparentColor = kUnchangedShade};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  require(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

  const int width = static_cast<int>(pixels.cols());
  require(EGifPutImageDesc(gif_.get(), 0, 0, width, static_cast<int>(pixels.rows()), false, nullptr));
  std::vector<GifPixelType> line;  // giflib writes to the pixels that it is given
  for (std::int64_t row = 0; row < pixels.rows(); ++row) {
    line.assign(pixels.row(row).begin(), pixels.row(row).end());
    require(EGifPutLine(gif_.get(), line.data(), width));
  }
  out_.write(std::exchange(unwritten_, {}));
}

void GifWriter::commit() {
  gif_.reset();  // writes the trailer
  out_.write(unwritten_);
  out_.commit();
}

}  // namespace gridfront

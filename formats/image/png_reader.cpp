// PNG through libpng, a row at a time. Gamma and colour profiles are ignored: a map's values are data.
#include <png.h>

#include <vector>

#include "image/image_readers.hpp"
#include "wording/text.hpp"

namespace gridfront {
namespace {

// A small PNG can inflate a thousandfold, so its size needs a limit that other formats do not.
constexpr std::int64_t kMaxPngPixels = std::int64_t{1} << 30;
constexpr std::int64_t kMaxPngSide = std::int64_t{1} << 24;
constexpr double kBestDeflateRatio = 1032;

// The pixels that one pass of an image holds. An image that is not interlaced has one pass.
struct Pass {
  Point first{0, 0};
  Point step{1, 1};

  static Pass adam7(int pass) {
    return {{PNG_PASS_START_ROW(pass), PNG_PASS_START_COL(pass)},
            {PNG_PASS_ROW_OFFSET(pass), PNG_PASS_COL_OFFSET(pass)}};
  }
};

class PngReader {
 public:
  explicit PngReader(ByteSource& input) : input_(input) {}
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  Cells read(const CellRule& rule) {
    const Shape shape = read_header();
    png_set_expand(png_);  // a palette to colours, fewer bits to 8, a transparent colour to alpha
    png_read_update_info(png_, info_);
    PixelReader reader(
        rule, {png_get_channels(png_, info_), png_get_bit_depth(png_, info_) == 16 ? 65'535U : 255U});
    Grid grid = Grid::for_overwrite(shape);
    if (png_get_interlace_type(png_, info_) == PNG_INTERLACE_NONE) {
      read_pass({}, reader, grid);
    } else {
      for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; ++pass)
        read_pass(Pass::adam7(pass), reader, grid);
    }
    png_read_end(png_, nullptr);
    return reader.finish(std::move(grid));
  }

 private:
  // libpng needs its error handler never to return, and an exception unwinds through it cleanly.
  static void fail(png_structp /*png*/, png_const_charp message) {
    throw InputError(std::string("the PNG is damaged: ") + message);
  }

  static InputError overfull() { return InputError("the PNG inflates past the size that its header gives"); }

  static void warn(png_structp /*png*/, png_const_charp message) {
    if (std::string_view(message).ends_with("Too much image data")) throw overfull();
  }

  static void read_bytes(png_structp png, png_bytep bytes, std::size_t count) {
    auto& reader = *static_cast<PngReader*>(png_get_io_ptr(png));
    if (!reader.input_.read({bytes, count})) throw InputError("the PNG is truncated");
    if (count > reader.allowance_) throw overfull();
    reader.allowance_ -= count;
  }

  Shape read_header() {
    if (info_ == nullptr) throw std::bad_alloc();
    if (!input_.peek(kPngMagic.size()).starts_with(kPngMagic)) throw InputError("this is not a PNG");
    png_set_read_fn(png_, this, read_bytes);
    png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);  // never inflate a text chunk
    png_read_info(png_, info_);
    const Shape shape{png_get_image_height(png_, info_), png_get_image_width(png_, info_)};
    if (shape.cells() > kMaxPngPixels || std::max(shape.rows, shape.cols) > kMaxPngSide) {
      throw InputError("the PNG is too large at " + to_string(shape) + " pixels: the limit is " +
                       std::to_string(kMaxPngPixels) + " in all and " + std::to_string(kMaxPngSide) +
                       " a side; save a larger grid as .npy or PGM");
    }
    const double inflated =
        static_cast<double>(png_get_rowbytes(png_, info_)) * static_cast<double>(shape.rows);
    if (!input_.holds(inflated / kBestDeflateRatio)) {
      throw InputError("the PNG is truncated: it is too short for its " + to_string(shape) + " pixels");
    }
    return shape;
  }

  void read_pass(Pass pass, PixelReader& reader, Grid& grid) {
    if (pass.first.col >= grid.cols()) return;
    std::vector<std::uint8_t> pixels(png_get_rowbytes(png_, info_));
    std::vector<std::uint8_t> cells((grid.cols() - pass.first.col + pass.step.col - 1) / pass.step.col);
    for (std::int64_t row = pass.first.row; row < grid.rows(); row += pass.step.row) {
      // After the last row libpng inflates whatever is left, which could take minutes.
      allowance_ = 4 * pixels.size() + (256 << 10);
      png_read_row(png_, pixels.data(), nullptr);
      allowance_ = kUnlimited;
      reader.convert(pixels.data(), cells);
      std::uint8_t* out = &grid(row, pass.first.col);
      for (std::size_t i = 0; i < cells.size(); ++i) out[i * pass.step.col] = cells[i];
    }
  }

  static constexpr std::size_t kUnlimited = -1;

  ByteSource& input_;
  png_structp png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, fail, warn);
  png_infop info_ = png_create_info_struct(png_);
  std::size_t allowance_ = kUnlimited;  // the bytes that libpng may still read
};

}  // namespace

Cells read_png(ByteSource& input, const CellRule& rule) { return PngReader(input).read(rule); }

}  // namespace gridfront

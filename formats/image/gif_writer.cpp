// GIF89a. Its pixels are compressed by LZW: each code stands for an earlier code's pixels plus one more.
#include "image/gif_writer.hpp"

#include <vector>

namespace gridfront {
namespace {

using namespace std::string_literals;

constexpr int kPixelBits = 8;
constexpr int kClearCode = 1 << kPixelBits;
constexpr int kEndCode = kClearCode + 1;
constexpr int kCodeLimit = 4096;

std::string two_bytes(std::int64_t value) {
  return {static_cast<char>(value), static_cast<char>(value >> 8)};
}

class Compressor {
 public:
  std::string compress(std::span<const std::uint8_t> pixels) {
    clear();
    int code = pixels.front();
    for (const std::uint8_t pixel : pixels.subspan(1)) {
      int longer = entries_[code].first_child;
      while (longer != 0 && entries_[longer].pixel != pixel) longer = entries_[longer].sibling;
      if (longer == 0) {
        emit(code);
        learn(code, pixel);
      }
      code = longer == 0 ? pixel : longer;
    }
    emit(code);
    learn(code, 0);  // the decoder does, and may widen its codes for it
    emit(kEndCode);
    if (pending_bits_ > 0) bytes_ += static_cast<char>(pending_);
    return bytes_;
  }

 private:
  struct Entry {
    std::uint8_t pixel = 0;
    int first_child = 0;
    int sibling = 0;
  };

  void emit(int code) {
    pending_ |= code << pending_bits_;
    for (pending_bits_ += code_bits_; pending_bits_ >= 8; pending_bits_ -= 8, pending_ >>= 8) {
      bytes_ += static_cast<char>(pending_);
    }
  }

  void clear() {
    emit(kClearCode);
    entries_.assign(kEndCode + 1, {});
    code_bits_ = kPixelBits + 1;
  }

  void learn(int code, std::uint8_t pixel) {
    const int added = static_cast<int>(entries_.size());
    if (added == kCodeLimit) return clear();
    if (added == 1 << code_bits_) ++code_bits_;
    entries_.push_back({.pixel = pixel, .sibling = entries_[code].first_child});
    entries_[code].first_child = added;
  }

  std::vector<Entry> entries_;
  std::string bytes_;
  int code_bits_ = kPixelBits + 1;
  int pending_ = 0;
  int pending_bits_ = 0;
};

std::string in_blocks(std::string_view bytes) {
  constexpr std::size_t kLongestBlock = 255;
  std::string blocks;
  for (std::size_t start = 0; start < bytes.size(); start += kLongestBlock) {
    const std::string_view block = bytes.substr(start, kLongestBlock);
    blocks += static_cast<char>(block.size());
    blocks += block;
  }
  return blocks + '\0';
}

}  // namespace

GifWriter::GifWriter(const std::filesystem::path& file, Shape shape) : out_(file) {
  const std::string has_256_colours = "\xf7\0\0"s;
  const std::string loop_for_ever = "!\xff\x0bNETSCAPE2.0\3\1\0\0\0"s;
  std::string colours;
  for (const Colour colour : event_palette()) {
    for (const std::uint8_t channel : {colour.red, colour.green, colour.blue})
      colours += static_cast<char>(channel);
  }
  out_.write("GIF89a" + two_bytes(shape.cols) + two_bytes(shape.rows) + has_256_colours + colours +
             loop_for_ever);
}

void GifWriter::add_frame(const Grid& pixels, int hundredths_of_a_second) {
  const std::string drawn_over_with_transparency = "!\xf9\4\5";
  const std::string image_mark = ",";
  out_.write(drawn_over_with_transparency + two_bytes(hundredths_of_a_second) + two_bytes(kUnchangedShade));
  out_.write(image_mark + two_bytes(0) + two_bytes(0) + two_bytes(pixels.cols()) + two_bytes(pixels.rows()) +
             '\0');
  out_.write(static_cast<char>(kPixelBits) + in_blocks(Compressor().compress(pixels.cells())));
}

void GifWriter::commit() {
  out_.write(";");
  out_.commit();
}

}  // namespace gridfront

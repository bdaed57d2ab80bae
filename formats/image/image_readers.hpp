// The readers of images, and how their samples become cells.
#pragma once

#include <cstdint>
#include <span>

#include "cells/cell_rule.hpp"
#include "io/byte_source.hpp"

namespace gridfront {

inline constexpr std::string_view kPngMagic = "\x89PNG";

Cells read_png(ByteSource& input, const CellRule& rule);

// PBM, PGM and PPM, as text or binary. A reader that `doubts_header` refuses a text image whose lines of
// pixels show that its width and height are swapped.
bool is_netpbm(std::string_view start);
Cells read_netpbm(ByteSource& input, const CellRule& rule, bool doubts_header);

// By the weights of ITU-R BT.601, which leave a grey as it is.
inline std::uint32_t brightness(std::uint32_t red, std::uint32_t green, std::uint32_t blue) {
  return (299 * red + 587 * green + 114 * blue + 500) / 1000;
}

// Samples as PNG and Netpbm store them: grey or red, green, blue, then any alpha; high byte first.
struct PixelLayout {
  std::size_t channels = 1;
  std::uint32_t white = 255;
  bool is_bitmap = false;  // PBM, in which alone 1 is black

  std::size_t pixel_bytes() const { return channels * (white > 255 ? 2 : 1); }

  std::uint32_t sample(const std::uint8_t* samples, std::size_t index) const {
    return white > 255 ? samples[2 * index] << 8 | samples[2 * index + 1] : samples[index];
  }
};

// Turns pixels into cells, and notes enough of their values to tell when the solid range is probably wrong.
// Unless the rule has a solid range, the darker half of the values is solid.
class PixelReader {
 public:
  PixelReader(const CellRule& rule, PixelLayout layout);

  std::uint8_t cell(std::uint32_t value);

  // One-byte pixels may be converted in place.
  void convert(const std::uint8_t* pixels, std::span<std::uint8_t> cells);

  Cells finish(Grid grid) const;

 private:
  PixelLayout layout_;
  bool has_own_range_;
  CellRule rule_;
  std::uint32_t least_;
  std::uint32_t most_ = 0;
  bool has_ros_unknown_ = false;
  bool has_ros_free_ = false;
};

}  // namespace gridfront

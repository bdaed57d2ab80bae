// From an image's samples to cells.
#pragma once

#include <span>

#include "cells/cell_rule.hpp"

namespace gridfront {

inline ValueRange darker_half(std::uint32_t white) {
  const std::uint32_t middle = white / 2;
  return {0, static_cast<double>(middle)};
}

// By the weights of ITU-R BT.601, which leave a grey as it is.
inline std::uint32_t brightness(std::uint32_t red, std::uint32_t green, std::uint32_t blue) {
  return (299 * red + 587 * green + 114 * blue + 500) / 1000;
}

// Samples as PNG and Netpbm store them: grey or red, green, blue, then any alpha; high byte first.
struct PixelLayout {
  std::size_t channels = 1;
  std::uint32_t white = 255;

  std::size_t sample_bytes() const { return white > 255 ? 2 : 1; }
  std::size_t pixel_bytes() const { return channels * sample_bytes(); }

  std::uint32_t sample(const std::uint8_t* samples, std::size_t index) const {
    return white > 255 ? samples[2 * index] << 8 | samples[2 * index + 1] : samples[index];
  }

  // The pixel's brightness over a white background.
  std::uint32_t value(const std::uint8_t* pixel) const {
    const std::uint32_t grey =
        channels < 3 ? sample(pixel, 0) : brightness(sample(pixel, 0), sample(pixel, 1), sample(pixel, 2));
    if (channels % 2 == 1) return grey;
    const std::uint32_t alpha = sample(pixel, channels - 1);
    return white - ((white - grey) * alpha + white / 2) / white;
  }

  // `rule` has a solid range.
  void convert(const std::uint8_t* pixels, const CellRule& rule, std::span<std::uint8_t> cells) const {
    if (pixel_bytes() == 1) {
      std::copy_n(pixels, cells.size(), cells.data());
      rule.convert_bytes(cells, false);
      return;
    }
    for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = *rule.cell(value(pixels + i * pixel_bytes()));
  }
};

}  // namespace gridfront

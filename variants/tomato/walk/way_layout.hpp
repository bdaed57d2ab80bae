// Where each cell's byte of ways lies.
//
// Row by row, each step up or down is into another cache line. So the rows can be woven together in
// bands of four, and a line then holds 4 x 16 cells:
//
//     a b c d        0 4  8 12
//     e f g h        1 5  9 13       a e i m b f j n c g k o d h l p
//     i j k l        2 6 10 14
//     m n o p        3 7 11 15
//      cells          places                    in memory
#pragma once

#include <array>

#include "gridfront/grid.hpp"

namespace gridfront::tomato {

inline constexpr std::int64_t kBandRows = 4;
inline constexpr std::int64_t kLeastWovenSide = 65;  // over two of weave_band's vectors

class WayLayout {
 public:
  WayLayout(Shape shape, bool is_woven) : shape_(shape), is_woven_(is_woven) {}

  bool is_woven() const { return is_woven_; }
  std::int64_t cols() const { return shape_.cols; }

  // A band's cells and its places are the same run of numbers. Unwoven, each cell is a band.
  std::int64_t band_size() const { return is_woven_ ? kBandRows * cols() : 1; }
  std::int64_t bands() const { return (shape_.cells() + band_size() - 1) / band_size(); }
  std::int64_t places() const { return bands() * band_size(); }

  std::int64_t place_of(std::int64_t cell) const {
    if (!is_woven_) return cell;
    const std::int64_t within = cell % band_size();
    return cell - within + within % cols() * kBandRows + within / cols();
  }

  // How far up, down, left and right lie from a place.
  std::array<std::int64_t, 4> distances(bool is_band_top, bool is_band_bottom) const {
    if (!is_woven_) return {-cols(), cols(), -1, 1};
    const std::int64_t to_next_band = band_size() - (kBandRows - 1);
    return {is_band_top ? -to_next_band : -1, is_band_bottom ? to_next_band : 1, -kBandRows, kBandRows};
  }

 private:
  Shape shape_;
  bool is_woven_;
};

}  // namespace gridfront::tomato

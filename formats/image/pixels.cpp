// From an image's samples to cells.
#include <algorithm>
#include <cstring>

#include "image/image_readers.hpp"

namespace gridfront {
namespace {

// The greys that ROS's map_saver writes beside black.
constexpr std::uint8_t kRosUnknown = 205;
constexpr std::uint8_t kRosFree = 254;

ValueRange darker_half(PixelLayout layout) {
  const std::uint32_t middle = layout.white / 2;
  return layout.is_bitmap ? ValueRange{1, 1} : ValueRange{0, static_cast<double>(middle)};
}

std::uint32_t brightness_over_white(PixelLayout layout, const std::uint8_t* pixel) {
  const auto sample = [&](std::size_t channel) { return layout.sample(pixel, channel); };
  const std::uint32_t grey = layout.channels < 3 ? sample(0) : brightness(sample(0), sample(1), sample(2));
  if (layout.channels % 2 == 1) return grey;
  const std::uint32_t white = layout.white;
  return white - ((white - grey) * sample(layout.channels - 1) + white / 2) / white;
}

}  // namespace

PixelReader::PixelReader(const CellRule& rule, PixelLayout layout)
    : layout_(layout),
      has_own_range_(rule.has_solid_range()),
      rule_(rule.or_solid(darker_half(layout))),
      least_(layout.white) {}

std::uint8_t PixelReader::cell(std::uint32_t value) {
  least_ = std::min(least_, value);
  most_ = std::max(most_, value);
  has_ros_unknown_ |= value == kRosUnknown;
  has_ros_free_ |= value == kRosFree;
  return *rule_.cell(value);
}

void PixelReader::convert(const std::uint8_t* pixels, std::span<std::uint8_t> cells) {
  if (const std::size_t bytes = layout_.pixel_bytes(); bytes > 1) {
    for (std::size_t i = 0; i < cells.size(); ++i)
      cells[i] = cell(brightness_over_white(layout_, pixels + i * bytes));
    return;
  }
  std::memmove(cells.data(), pixels, cells.size());
  std::uint8_t least = 255;
  std::uint8_t most = 0;
  for (const std::uint8_t value : cells) {  // vectorises, as a call of cell() for each would not
    least = std::min(least, value);
    most = std::max(most, value);
  }
  for (const std::uint8_t value : {least, most, kRosUnknown, kRosFree}) {
    if (std::memchr(cells.data(), value, cells.size()) != nullptr) cell(value);
  }
  rule_.convert_bytes(cells, false);
}

Cells PixelReader::finish(Grid grid) const {
  const OptionWords& words = rule_.words();
  const bool is_black = layout_.is_bitmap ? least_ == 1 : most_ == 0;
  const bool has_solid = std::memchr(grid.data(), rule_.solid_cell(), grid.size()) != nullptr;
  Cells cells{.grid = std::move(grid), .is_map = true, .is_explicit = is_black && !has_own_range_};
  if (has_own_range_ && !has_solid && least_ < most_) {
    cells.doubt = "no pixel is in the range of " + words.name("solid") + ": they run from " +
                  std::to_string(least_) + " to " + std::to_string(most_) + ", where " +
                  (layout_.is_bitmap ? "1 is black" : "white is " + std::to_string(layout_.white)) +
                  "; name the solid values with " + words.set("solid", "LO:HI");
  }
  if (!has_own_range_ && layout_.white == 255 && has_ros_unknown_ && has_ros_free_) {
    cells.warnings.push_back("the grey 205, which a ROS map has for unknown cells, was read as open; use " +
                             words.set("solid", "0:205") + " to make it solid, or " +
                             words.set("solid", "0:127") + " to keep it open");
  }
  return cells;
}

}  // namespace gridfront

// What readers, writers and drawings need to know of each kernel, in one table.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "gridfront/problem.hpp"

namespace gridfront {

struct KernelFacts {
  // Its own values in a file. A negative one is stored as a signed byte.
  int lowest = 0;
  int highest = 0;
  std::string_view valid_cell;  // completes "7 is not ..."

  // The judge's format.
  bool columns_first = false;  // in the header
  bool has_letters = false;    // rather than numbers

  // Maps.
  std::optional<std::uint8_t> solid_cell;  // empty where every height is solid
  std::optional<std::uint8_t> point_cell;  // what `point_option` places
  std::string_view point_option;

  // The steps, as `render` tells them.
  std::string_view step;
  std::string_view event;
  std::string_view legend;

  bool is_signed() const { return lowest < 0; }
};

inline constexpr KernelFacts kTomatoFacts{
    .lowest = -1,
    .highest = 1,
    .valid_cell = "a tomato cell: 1 (ripe), 0 (unripe) or -1 (a wall)",
    .columns_first = true,
    .solid_cell = tomato::kWall,
    .point_cell = tomato::kRipe,
    .point_option = "--source",
    .step = "day",
    .event = "no tomato is unripe",
    .legend = "o ripe   * just ripened   . unripe   # wall",
};

inline constexpr KernelFacts kIcebergFacts{
    .highest = 255,
    .valid_cell = "a height: a whole number from 0 to 255",
    .step = "year",
    .event = "the iceberg is split",
    .legend = "numbers are heights   * just melted   . sea",
};

inline constexpr KernelFacts kSwanFacts{
    .highest = swan::kSwan,
    .valid_cell = "a lake's cell: 0 (water), 1 (ice) or 2 (a swan)",
    .has_letters = true,
    .solid_cell = swan::kIce,
    .point_cell = swan::kSwan,
    .point_option = "--swan",
    .step = "day",
    .event = "water joins the swans",
    .legend = "L swan   X ice   * just melted   . water",
};

inline const KernelFacts& facts_of(Kernel kernel) {
  switch (kernel) {
    case Kernel::tomato:
      return kTomatoFacts;
    case Kernel::iceberg:
      return kIcebergFacts;
    case Kernel::swan:
      break;
  }
  return kSwanFacts;
}

}  // namespace gridfront

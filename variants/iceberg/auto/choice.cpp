#include "iceberg/auto/choice.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <numeric>
#include <span>

#include "gridfront/problem.hpp"

namespace gridfront::iceberg {
namespace {

constexpr std::int64_t kShoreWidth = 4;

// Counts the stretches of ice along some rows.
struct IceSample {
  std::int64_t cells = 0;
  std::int64_t ice_cells = 0;
  std::int64_t volume = 0;
  std::int64_t steps_in_height = 0;
  std::int64_t stretches = 0;
  std::int64_t later_stretches = 0;  // beyond a row's first
  std::int64_t spits = 0;            // the stretches that are all shore
  std::int64_t uneven_shores = 0;

  void add_row(std::span<const std::uint8_t> row) {
    const auto is_ice = [](std::uint8_t height) { return height != kSea; };
    const auto first = std::find_if(row.begin(), row.end(), is_ice);
    for (auto begin = first; begin != row.end();) {
      const auto end = std::find(begin, row.end(), kSea);
      add_stretch({begin, end});
      later_stretches += begin == first ? 0 : 1;
      begin = std::find_if(end, row.end(), is_ice);
    }
    cells += std::ssize(row);
  }

  void add_stretch(std::span<const std::uint8_t> ice) {
    const auto shore_cells = static_cast<std::size_t>(std::min(kShoreWidth, std::ssize(ice)));
    for (const std::span<const std::uint8_t> shore : {ice.first(shore_cells), ice.last(shore_cells)}) {
      uneven_shores += std::equal(shore.begin() + 1, shore.end(), shore.begin()) ? 0 : 1;
    }
    ++stretches;
    spits += shore_cells == ice.size() ? 1 : 0;
    ice_cells += std::ssize(ice);
    volume = std::accumulate(ice.begin(), ice.end(), volume);
    steps_in_height = std::inner_product(ice.begin() + 1, ice.end(), ice.begin(), steps_in_height,
                                         std::plus(), std::not_equal_to());
  }

  bool is_ragged() const {
    constexpr std::int64_t kCellsPerUnevenShore = 1024;
    constexpr std::int64_t kCellsPerLaterStretch = 128;
    constexpr std::int64_t kStretchesPerSpit = 8;
    constexpr std::int64_t kSpitsOfSmoothIce = 2;  // a row may graze a tip
    return uneven_shores * kCellsPerUnevenShore >= cells ||
           later_stretches * kCellsPerLaterStretch >= cells ||
           (spits > kSpitsOfSmoothIce && spits * kStretchesPerSpit >= stretches);
  }
};

}  // namespace

Glance glance_at(const Grid& grid) {
  constexpr std::int64_t kMostRows = 11;  // a prime, so that they line up with no pattern
  const std::int64_t rows = std::clamp<std::int64_t>(grid.rows() / 16, 1, kMostRows);
  IceSample sample;
  for (std::int64_t i = 0; i < rows; ++i) sample.add_row(grid.row(grid.rows() * (2 * i + 1) / (2 * rows)));
  const auto ice_cells = static_cast<double>(sample.ice_cells);
  return {.ice_cells = ice_cells * static_cast<double>(grid.rows()) / static_cast<double>(rows),
          .height = static_cast<double>(sample.volume) / std::max(1.0, ice_cells),
          .roughness = static_cast<double>(sample.steps_in_height) / std::max(1.0, ice_cells),
          .is_ragged = sample.is_ragged()};
}

}  // namespace gridfront::iceberg

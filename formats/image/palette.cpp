#include "image/palette.hpp"

#include <cmath>

namespace gridfront {
namespace {

Colour ramp(double position) {
  constexpr std::array<Colour, 5> kStops{
      {{52, 36, 124}, {44, 98, 168}, {32, 156, 152}, {116, 202, 88}, {250, 230, 50}}};
  const double scaled = position * (kStops.size() - 1);
  const std::size_t stop = std::min(static_cast<std::size_t>(scaled), kStops.size() - 2);
  const auto mix = [&](std::uint8_t Colour::*channel) {
    const double weight = scaled - static_cast<double>(stop);
    return static_cast<std::uint8_t>(
        std::lround(kStops[stop].*channel * (1 - weight) + kStops[stop + 1].*channel * weight));
  };
  return {mix(&Colour::red), mix(&Colour::green), mix(&Colour::blue)};
}

Palette make_palette() {
  Palette palette;
  palette[kWallShade] = {24, 24, 28};
  palette[kNeverShade] = {150, 150, 150};
  palette[kStartShade] = {205, 226, 242};
  palette[kPendingShade] = {255, 255, 255};
  palette[kMarkerShade] = {230, 60, 30};
  for (int shade = kFirstStepShade; shade <= kLastStepShade; ++shade) {
    palette[shade] = ramp(static_cast<double>(shade - kFirstStepShade) / (kLastStepShade - kFirstStepShade));
  }
  return palette;
}

}  // namespace

const Palette& event_palette() {
  static const Palette palette = make_palette();
  return palette;
}

}  // namespace gridfront

// Pictures of a field. Times run from dark blue to yellow, which reads in grey and to colour-blind eyes.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <filesystem>

#include "gridfront/grid.hpp"
#include "gridfront/problem.hpp"

namespace gridfront {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
};

using Palette = std::array<Colour, 256>;

// Positions in event_palette().
inline constexpr std::uint8_t kWallShade = 0;
inline constexpr std::uint8_t kNeverShade = 1;
inline constexpr std::uint8_t kStartShade = 2;
inline constexpr std::uint8_t kPendingShade = 3;    // in an animation, not reached yet
inline constexpr std::uint8_t kMarkerShade = 4;     // a source or a swan
inline constexpr std::uint8_t kUnchangedShade = 5;  // in an animation, transparent
inline constexpr std::uint8_t kFirstStepShade = 6;
inline constexpr std::uint8_t kLastStepShade = 255;

const Palette& event_palette();

// The shade of a field's value, where `last_step` is the field's largest.
inline std::uint8_t shade_of(std::int32_t value, std::int32_t last_step) {
  if (value <= 0) return value == 0 ? kStartShade : value == kFieldNever ? kNeverShade : kWallShade;
  constexpr std::int64_t kRange = kLastStepShade - kFirstStepShade;
  return static_cast<std::uint8_t>(kFirstStepShade + kRange * (value - 1) / std::max(1, last_step - 1));
}

inline std::int32_t last_step_of(std::span<const std::int32_t> field) {
  std::int32_t last = 0;
  for (const std::int32_t value : field) last = std::max(last, value);
  return last;
}

inline constexpr int kThumbnailSide = 192;

// Writes a PNG of at most `side` pixels each way, atomically.
void write_picture(const std::filesystem::path& file, const Field& field, int side = kThumbnailSide);

// The field at one value per pixel, at most `side` pixels each way. A small field is enlarged by a whole
// factor, and a large one averaged.
Field scaled_to_fit(const Field& field, int side);

inline constexpr int kMaxDrawingSide = 16'384;

// A solved grid with its sources or swans marked. Both write at most `side` pixels each way, atomically.
void draw_png(const std::filesystem::path& file, const Problem& problem, const Field& field, int side);

// One frame a step, or evenly spaced steps where there are more than a hundred.
void draw_gif(const std::filesystem::path& file, const Problem& problem, const Field& field, int side);

}  // namespace gridfront

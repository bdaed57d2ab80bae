// Pictures of a field, coloured by event time.
#pragma once

#include <filesystem>

#include "gridfront/grid.hpp"

namespace gridfront {

inline constexpr int kThumbnailSide = 192;

// Writes a PNG of at most `side` pixels each way, atomically.
void write_picture(const std::filesystem::path& file, const Field& field, int side = kThumbnailSide);

// The field at one value per pixel, at most `side` pixels each way. A small field is enlarged by a whole
// factor, and a large one averaged.
Field scaled_to_fit(const Field& field, int side);

}  // namespace gridfront

// Writing an 8-bit PNG a row at a time.
#pragma once

#include <functional>

#include "image/palette.hpp"
#include "io/atomic_file.hpp"

namespace gridfront {

using RowPainter = std::function<void(std::int64_t row, std::span<std::uint8_t> pixels)>;

// Pixels are positions in `palette`, or greys where it is null. Does not commit the file.
void write_png(AtomicFile& out, Shape shape, const Palette* palette, const RowPainter& paint);

}  // namespace gridfront

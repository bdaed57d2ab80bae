// Pack ice: a mosaic of polygons (Voronoi cells), each of them a floe or open water.
#include <array>
#include <limits>

#include "common/lake.hpp"

namespace gridfront::generators {
namespace {

enum Draw { kCentres, kSwans };

struct Floe {
  Point centre;
  std::uint8_t cell = swan::kIce;
};

// Each square plot holds one centre. A cell joins the nearest among its own plot's and the eight around.
using Neighbourhood = std::array<Floe, 9>;

Neighbourhood floes_around(Point plot, std::int64_t scale, Fraction water, Random centres) {
  Neighbourhood floes;
  for (int i = 0; i < 9; ++i) {
    const Point at{plot.row + i / 3 - 1, plot.col + i % 3 - 1};
    const Random random = centres[at.row][at.col];
    floes[i] = {{at.row * scale + random[0].below(scale), at.col * scale + random[1].below(scale)},
                random[2].happens(water) ? swan::kWater : swan::kIce};
  }
  return floes;
}

std::uint8_t nearest_cell(const Neighbourhood& floes, Point p) {
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  for (const Floe& floe : floes) {
    const std::int64_t down = floe.centre.row - p.row;
    const std::int64_t across = floe.centre.col - p.col;
    least = std::min(least, 2 * (down * down + across * across) + floe.cell);  // the low bit carries the cell
  }
  return static_cast<std::uint8_t>(least & 1);
}

void paint(const Settings& settings, Canvas& canvas) {
  const std::int64_t scale = settings.whole("scale");
  const Fraction water = settings.fraction("water");
  for (std::int64_t top = canvas.rows().begin / scale * scale; top < canvas.rows().end; top += scale) {
    const Interval rows = canvas.rows().within({top, top + scale});
    for (std::int64_t left = 0; left < settings.shape.cols; left += scale) {
      const Interval cols = canvas.cols().within({left, left + scale});
      const Neighbourhood floes =
          floes_around({top / scale, left / scale}, scale, water, settings.random[kCentres]);
      for (std::int64_t r = rows.begin; r < rows.end; ++r) {
        const std::span<std::uint8_t> cells = canvas.row(r);
        for (std::int64_t c = cols.begin; c < cols.end; ++c) cells[c] = nearest_cell(floes, {r, c});
      }
    }
  }
  place_swans(settings, settings.random[kSwans], canvas);
}

}  // namespace

Generator swan_floes() {
  return {
      {Kernel::swan,
       "floes",
       "pack ice: polygons of ice with open water between them",
       {fraction_parameter("water", 0.25, 1, "the chance that a polygon is open water"),
        whole_parameter("scale", 16, 1, 1'000'000, "the width of a polygon, in cells"), inset_parameter()}},
      paint};
}

}  // namespace gridfront::generators

#include "image/picture.hpp"

#include <cmath>
#include <vector>

#include "gridfront/kernel.hpp"
#include "gridfront/write.hpp"
#include "image/image_writers.hpp"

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

Shape picture_shape(Shape grid, std::int64_t side) {
  const std::int64_t longest = std::max(grid.rows, grid.cols);
  const std::int64_t thinnest = std::min<std::int64_t>(side, 8);  // keeps a single row visible
  const auto scaled = [&](std::int64_t cells) {
    return std::max(thinnest, longest <= side ? cells * (side / longest) : cells * side / longest);
  };
  return {scaled(grid.rows), scaled(grid.cols)};
}

// The mean step of a block of cells, unless most of them have none. Sampling one cell would not do: on a
// maze it can land on a wall every time.
std::int32_t block_value(const Field& field, Point first, Point end) {
  std::int64_t sum = 0;
  std::int64_t timed = 0;
  std::int64_t at_start = 0;
  std::int64_t never = 0;
  std::int64_t walls = 0;
  for (std::int64_t row = first.row; row < end.row; ++row) {
    for (const std::int32_t value : field.row(row).subspan(first.col, end.col - first.col)) {
      sum += std::max(value, 0);
      timed += value > 0;
      at_start += value == 0;
      never += value == kFieldNever;
      walls += value == kFieldWall;
    }
  }
  if (walls > 3 * (timed + at_start + never)) return kFieldWall;
  if (never > timed + at_start) return kFieldNever;
  return at_start > timed ? 0 : static_cast<std::int32_t>(sum / timed);
}

// The sources or swans; none where there are so many that their marks would hide the picture.
std::vector<Point> points_to_mark(const Problem& problem) {
  constexpr std::size_t kMostMarks = 64;
  const MapForm& map = describe(problem.kernel()).map;
  const std::optional<std::uint8_t> marked = map.source ? map.source : map.swan;
  if (!marked) return {};
  const Grid& grid = problem.grid();
  std::vector<Point> points;
  for (std::int64_t index = 0; index < grid.size(); ++index) {
    if (grid[index] == marked) points.push_back({index / grid.cols(), index % grid.cols()});
    if (points.size() > kMostMarks) return {};
  }
  return points;
}

// A disc that fits its cell, but is large enough to see where cells are tiny.
void mark(Point cell, Shape grid, Grid& shades) {
  const Point centre{(2 * cell.row + 1) * shades.rows() / (2 * grid.rows),
                     (2 * cell.col + 1) * shades.cols() / (2 * grid.cols)};
  const std::int64_t cell_pixels = std::min(shades.rows() / grid.rows, shades.cols() / grid.cols);
  const std::int64_t radius = std::max(cell_pixels / 3, std::max(shades.rows(), shades.cols()) / 160);
  for (std::int64_t down = -radius; down <= radius; ++down) {
    for (std::int64_t right = -radius; right <= radius; ++right) {
      const Point pixel{centre.row + down, centre.col + right};
      const bool in_disc = down * down + right * right <= radius * (radius + 1);
      if (in_disc && shades.shape().contains(pixel)) shades[pixel] = kMarkerShade;
    }
  }
}

struct Drawing {
  Drawing(const Problem& problem, const Field& field, int side)
      : steps(scaled_to_fit(field, side)),
        shades(Grid::for_overwrite(steps.shape())),
        last_step(last_step_of(field.cells())) {
    for (std::int64_t pixel = 0; pixel < steps.size(); ++pixel)
      shades[pixel] = shade_of(steps[pixel], last_step);
    for (const Point point : points_to_mark(problem)) mark(point, field.shape(), shades);
  }

  bool changes(std::int64_t pixel) const { return shades[pixel] >= kFirstStepShade; }

  Field steps;  // of each pixel
  Grid shades;  // at the end
  std::int32_t last_step;
};

}  // namespace

const Palette& event_palette() {
  static const Palette palette = make_palette();
  return palette;
}

Field scaled_to_fit(const Field& field, int side) {
  Field pixels = Field::for_overwrite(picture_shape(field.shape(), side));
  const auto cell_at = [&](std::int64_t row, std::int64_t col) {
    return Point{row * field.rows() / pixels.rows(), col * field.cols() / pixels.cols()};
  };
  for (std::int64_t row = 0; row < pixels.rows(); ++row) {
    for (std::int64_t col = 0; col < pixels.cols(); ++col) {
      const Point first = cell_at(row, col);
      const Point next = cell_at(row + 1, col + 1);
      pixels(row, col) =
          block_value(field, first, {std::max(next.row, first.row + 1), std::max(next.col, first.col + 1)});
    }
  }
  return pixels;
}

void write_picture(const std::filesystem::path& file, const Field& field, int side) {
  write_field(file, scaled_to_fit(field, side));
}

void draw_png(const std::filesystem::path& file, const Problem& problem, const Field& field, int side) {
  const Grid shades = Drawing(problem, field, side).shades;
  AtomicFile out(file);
  write_png(out, shades.shape(), &event_palette(), [&](std::int64_t row, std::span<std::uint8_t> pixels) {
    std::copy_n(shades.row(row).data(), pixels.size(), pixels.data());
  });
  out.commit();
}

void draw_gif(const std::filesystem::path& file, const Problem& problem, const Field& field, int side) {
  constexpr int kMostFrames = 100;
  constexpr int kPause = 150;  // times are in hundredths of a second
  const Drawing drawing(problem, field, side);
  const int frames = std::min(drawing.last_step, kMostFrames);
  const int delay = std::clamp(600 / std::max(frames, 1), 6, 60);
  GifWriter gif(file, drawing.shades.shape());
  Grid pixels = drawing.shades;
  for (std::int64_t pixel = 0; pixel < pixels.size(); ++pixel) {
    if (drawing.changes(pixel)) pixels[pixel] = kPendingShade;
  }
  gif.add_frame(pixels, kPause / 2);
  for (std::int64_t frame = 1; frame <= frames; ++frame) {
    const std::int64_t shown = (frame - 1) * drawing.last_step / frames;
    const std::int64_t step = frame * drawing.last_step / frames;
    for (std::int64_t pixel = 0; pixel < pixels.size(); ++pixel) {
      const bool is_new = drawing.steps[pixel] > shown && drawing.steps[pixel] <= step;
      pixels[pixel] = is_new ? drawing.shades[pixel] : kUnchangedShade;
    }
    gif.add_frame(pixels, frame == frames ? kPause : delay);
  }
  gif.commit();
}

}  // namespace gridfront

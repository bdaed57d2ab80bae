#include "image/picture.hpp"

#include "gridfront/write.hpp"

namespace gridfront {
namespace {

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

}  // namespace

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

}  // namespace gridfront

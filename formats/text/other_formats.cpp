// The formats that people bring by mistake. Some would pass for a grid, so each is refused by name.
#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "text/fields.hpp"
#include "text/text_readers.hpp"

namespace gridfront {
namespace {

using namespace std::string_view_literals;

using Coordinates = std::vector<double>;

// Whether `fast` steps evenly along a line, and again along each next one, while `slow` steps from line to
// line.
bool is_lattice(const Coordinates& fast, const Coordinates& slow) {
  constexpr std::size_t kFewestPoints = 6;
  constexpr std::size_t kFewestInOneLine = 300;  // more than a kernel has values
  if (fast.size() < kFewestPoints) return false;
  const std::size_t width =
      std::find_if(slow.begin(), slow.end(), [&](double value) { return value != slow[0]; }) - slow.begin();
  if (width < 2 || (2 * width > fast.size() && width < kFewestInOneLine)) return false;
  const auto is_at = [](double value, double first, double second, std::size_t steps) {
    const double from_first = (value - first) / (second - first);
    return std::abs(from_first - static_cast<double>(steps)) <= 0.01 * static_cast<double>(steps);
  };
  for (std::size_t i = 1; i < fast.size(); ++i) {
    if (!is_at(fast[i], fast[0], fast[1], i % width)) return false;
    if (i >= width && !is_at(slow[i], slow[0], slow[width], i / width)) return false;
  }
  return true;
}

bool names_coordinates(std::string_view first, std::string_view second) {
  const std::string names = lower_case(first) + ' ' + lower_case(second);
  constexpr std::array kPairs{"x y"sv,
                              "lon lat"sv,
                              "lat lon"sv,
                              "longitude latitude"sv,
                              "latitude longitude"sv,
                              "easting northing"sv,
                              "row col"sv};
  return std::count(kPairs.begin(), kPairs.end(), names) > 0;
}

// Three values a line, under the names of coordinates or with the coordinates of a raster's cells.
bool is_point_list(std::string_view start) {
  Coordinates xs;
  Coordinates ys;
  bool is_named = false;
  ByteSource whole_lines = ByteSource::view(start.substr(0, start.find_last_of("\r\n")));
  for (Lines lines(whole_lines); lines.advance();) {
    Fields fields(lines.plain());
    const std::string_view first = fields.next().value_or("");
    const std::string_view second = fields.next().value_or("");
    const bool has_three = fields.next() && !fields.next();
    const std::optional<double> x = parse_number(first);
    const std::optional<double> y = parse_number(second);
    if (!x || !y) {
      is_named = is_named || (has_three && names_coordinates(first, second));
      continue;
    }
    if (!has_three || is_named) return has_three;
    xs.push_back(*x);
    ys.push_back(*y);
  }
  return is_named || is_lattice(xs, ys) || is_lattice(ys, xs);
}

}  // namespace

void refuse_other_formats(std::string_view start, const CellRule& rule) {
  constexpr std::size_t kTop = 1024;
  constexpr std::array<std::pair<std::string_view, std::string_view>, 10> kOthers{{
      {"\x1f\x8b", "compressed with gzip; unpack it first"},
      {"PK\3\4", "a ZIP archive, such as .npz or .xlsx; save the grid as .npy or CSV"},
      {"\xff\xd8\xff", "a JPEG; save it as PNG"},
      {"GIF8", "a GIF; save it as PNG"},
      {"II*\0"sv, "a TIFF; save it as PNG or .npy"},
      {"MM\0*"sv, "a TIFF; save it as PNG or .npy"},
      {"P7\n", "a PAM image; convert it to PGM or PNG, as with pamtopnm"},
      {"P7\r", "a PAM image; convert it to PGM or PNG, as with pamtopnm"},
      {"%%MatrixMarket", "a Matrix Market file; load it with scipy.io.mmread and save it, dense, as .npy"},
      {"\x89HDF", "an HDF5 or NetCDF file; save the grid as .npy"},
  }};
  for (const auto& other : kOthers) {
    if (start.starts_with(other.first)) throw InputError("this is " + std::string(other.second));
  }
  if (start.substr(0, kTop).find('\0') != std::string_view::npos) {
    throw InputError(
        "this is binary data, but not PNG, PBM, PGM, PPM or .npy; if it is UTF-16 with no byte-order mark, "
        "save as UTF-8");
  }
  if (has_line_starting(start, "image:") && has_line_starting(start, "resolution:")) {
    throw InputError("this is a ROS map description; read the image that it names, with " +
                     rule.words().set("solid", "0:205") + " to make occupied and unknown cells solid");
  }
  const std::string convert = "; convert it with: gdal_translate -of AAIGrid FILE grid.asc";
  if (has_line_starting(start, "north:") && has_line_starting(start, "rows:")) {
    throw InputError("this is a GRASS ASCII grid" + convert);
  }
  if (!rule.as_is() && is_point_list(start)) {
    throw InputError("this is a list of X,Y,Z points" + convert +
                     rule.words().or_as_is("a grid of 3 columns"));
  }
}

}  // namespace gridfront

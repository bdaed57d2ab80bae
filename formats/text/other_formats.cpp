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

// Whether the points come in a raster's order: `fast` runs one way along a line and then starts again, while
// `slow` moves one way from line to line. Points may be missing, as those without data often are.
bool is_in_raster_order(const Coordinates& fast, const Coordinates& slow) {
  constexpr std::size_t kFewestInOneLine = 300;  // more than a kernel has values
  Coordinates along;
  Coordinates across;
  Coordinates between_lines;
  for (std::size_t i = 1; i < fast.size(); ++i) {
    (slow[i] == slow[i - 1] ? along : between_lines).push_back(fast[i] - fast[i - 1]);
    if (slow[i] != slow[i - 1]) across.push_back(slow[i] - slow[i - 1]);
  }
  const auto is_one_way = [](const Coordinates& steps) {
    return std::all_of(steps.begin(), steps.end(), [&](double step) { return step * steps[0] > 0; });
  };
  if (along.size() <= across.size() || !is_one_way(along) || !is_one_way(across)) return false;
  const auto goes_back = [&](double step) { return step * along[0] < 0; };
  return along.size() >= kFewestInOneLine ||
         std::any_of(between_lines.begin(), between_lines.end(), goes_back);
}

// A few small whole numbers may be in that order by chance.
bool are_coordinates(const Coordinates& xs, const Coordinates& ys) {
  const auto any = [&](const auto& holds) {
    return std::any_of(xs.begin(), xs.end(), holds) || std::any_of(ys.begin(), ys.end(), holds);
  };
  const bool has_fraction = any([](double value) { return value != std::floor(value); });
  const bool has_many =
      std::ssize(xs) >= kFewestPoints && any([](double value) { return std::abs(value) > 1; });
  return (has_fraction || has_many) && (is_in_raster_order(xs, ys) || is_in_raster_order(ys, xs));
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

// Three values a line, under the names of coordinates or with the coordinates of a raster's cells. Under
// names, pandas and R put a label before each.
bool is_point_list(std::string_view start) {
  Coordinates xs;
  Coordinates ys;
  bool is_named = false;
  ByteSource whole_lines = ByteSource::view(start.substr(0, start.find_last_of("\r\n")));
  for (Lines lines(whole_lines); lines.advance();) {
    Fields fields(lines.plain());
    const std::string_view first = fields.next().value_or("");
    const std::string_view second = fields.next().value_or("");
    const std::int64_t count = count_fields(lines.plain());
    const std::optional<double> x = parse_number(first);
    const std::optional<double> y = parse_number(second);
    if (!x || !y) {
      is_named = is_named || (count == 3 && names_coordinates(first, second));
      continue;
    }
    if (is_named) return count == 3 || count == 4;
    if (count != 3) return false;
    xs.push_back(*x);
    ys.push_back(*y);
  }
  return is_named || are_coordinates(xs, ys);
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
  if (!rule.as_is() && !has_csv_mark(start) && is_point_list(start)) {
    throw InputError("this is a list of X,Y,Z points" + convert +
                     rule.words().or_as_is("a grid of 3 columns"));
  }
}

}  // namespace gridfront

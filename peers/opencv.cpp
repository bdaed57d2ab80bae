// The kernels as image operations in OpenCV.
//
// Without walls, a front's arrival time is the L1 distance to its start, which distanceTransform finds in two
// passes. Swans meet on the first day that a flood fill of the nearer cells joins them, found by bisection.
// An iceberg is melted a year at a time, and connectedComponents counts its pieces.
#include <cstring>
#include <opencv2/imgproc.hpp>

#include "peers.hpp"

namespace gridfront::peers {
namespace {

// A view, not a copy. cv::Mat has no read-only form, so nothing here may use it as an output.
cv::Mat image_of(const Grid& grid) {
  return {static_cast<int>(grid.rows()), static_cast<int>(grid.cols()), CV_8U,
          const_cast<std::uint8_t*>(grid.data())};
}

void use_threads(int threads) {
  if (cv::getNumThreads() != threads) cv::setNumThreads(threads);
}

int largest(const cv::Mat& image) { return static_cast<int>(cv::norm(image, cv::NORM_INF)); }

// Each pixel's distance to the nearest zero, of which there is one or more. Both forms of the transform
// saturate in silence. The 8-bit one moves a quarter of the memory, and is tried where zeros are dense.
cv::Mat distance_to_zero(const cv::Mat& image) {
  constexpr int kByteLimit = 255;
  constexpr int kFloatLimit = 8191;  // it works in fixed point
  constexpr std::size_t kSparsestForBytes = 8192;
  const std::size_t zeros = image.total() - cv::countNonZero(image);
  cv::Mat distance;
  const auto stays_below = [&](int limit, int type) {
    cv::distanceTransform(image, distance, cv::DIST_L1, cv::DIST_MASK_3, type);
    return image.rows + image.cols - 2 < limit || largest(distance) < limit;
  };
  if (image.total() / zeros <= kSparsestForBytes && stays_below(kByteLimit, CV_8U)) return distance;
  if (stays_below(kFloatLimit, CV_32F)) return distance;
  throw Unsupported("variant 'opencv' measures only distances below " + std::to_string(kFloatLimit));
}

void write_field(const cv::Mat& distance, const RunContext& context) {
  cv::Mat field(distance.size(), CV_32S, context.field.data());
  distance.convertTo(field, CV_32S);
}

bool contains(const Grid& grid, std::uint8_t value) {
  return std::memchr(grid.data(), value, grid.size()) != nullptr;
}

Result ripen(const Problem& problem, const RunContext& context) {
  const Grid& box = problem.grid();
  if (contains(box, tomato::kWall)) {
    throw Unsupported(
        "variant 'opencv' takes only boxes with no walls: a distance transform passes through them");
  }
  if (!contains(box, tomato::kRipe)) {
    std::fill(context.field.begin(), context.field.end(), kFieldNever);
    return {};
  }
  use_threads(1);
  const cv::Mat days = distance_to_zero(image_of(box) == tomato::kUnripe);
  if (!context.wants_field()) return {largest(days)};
  write_field(days, context);
  return {};
}

std::array<cv::Point, 2> find_swans(const Grid& lake) {
  std::array<cv::Point, 2> swans;
  std::int64_t at = -1;
  for (cv::Point& place : swans) {
    const void* found = std::memchr(lake.data() + at + 1, swan::kSwan, lake.size() - at - 1);
    at = static_cast<const std::uint8_t*>(found) - lake.data();
    place = {static_cast<int>(at % lake.cols()), static_cast<int>(at / lake.cols())};
  }
  return swans;
}

int first_day_joined(const cv::Mat& melting_day, std::array<cv::Point, 2> swans) {
  constexpr std::uint8_t kReached = 1;
  cv::Mat water;
  int low = 0;
  int high = largest(melting_day);
  while (low < high) {
    const int day = (low + high) / 2;
    cv::compare(melting_day, day, water, cv::CMP_LE);
    cv::floodFill(water, swans[0], kReached);  // on a binary image it takes its fast path
    if (water.at<std::uint8_t>(swans[1]) == kReached) {
      high = day;
    } else {
      low = day + 1;
    }
  }
  return low;
}

Result join_swans(const Problem& problem, const RunContext& context) {
  constexpr std::int64_t kLongestSide = 65'534;  // floodFill keeps coordinates in 16 bits
  const Grid& lake = problem.grid();
  if (!context.wants_field() && std::max(lake.rows(), lake.cols()) > kLongestSide) {
    throw Unsupported("variant 'opencv' floods only lakes with sides up to " + std::to_string(kLongestSide));
  }
  use_threads(1);
  const cv::Mat days = distance_to_zero(image_of(lake) == swan::kIce);
  if (!context.wants_field()) return {first_day_joined(days, find_swans(lake))};
  write_field(days, context);
  return {};
}

// `berg` has a rim of sea. The subtractions saturate at 0.
void melt_one_year(cv::Mat& berg, cv::Mat& sea) {
  cv::threshold(berg, sea, 0, 1, cv::THRESH_BINARY_INV);
  const cv::Rect inside(1, 1, berg.cols - 2, berg.rows - 2);
  cv::Mat ice = berg(inside);
  for (const cv::Point& step : {cv::Point(0, -1), cv::Point(0, 1), cv::Point(-1, 0), cv::Point(1, 0)}) {
    cv::subtract(ice, sea(inside + step), ice);
  }
}

// The work shrinks with the ice's bounding box, and pieces are counted only in years when a cell has gone.
Result split_berg(const Problem& problem, const RunContext& context) {
  use_threads(context.threads);
  if (context.counters != nullptr) context.counters->threads_used = cv::getNumThreads();
  cv::Mat berg;
  cv::copyMakeBorder(image_of(problem.grid()), berg, 1, 1, 1, 1, cv::BORDER_CONSTANT, iceberg::kSea);
  cv::Mat sea(berg.size(), CV_8U);
  cv::Mat labels(berg.size(), CV_32S);
  int ice_before = -1;
  for (std::int64_t year = 0;; ++year) {
    const int ice = cv::countNonZero(berg);
    if (ice == 0) return {};
    if (std::exchange(ice_before, ice) != ice) {
      const cv::Rect box = cv::boundingRect(berg) - cv::Point(1, 1) + cv::Size(2, 2);
      berg = berg(box);
      sea = sea(box);
      labels = labels(box);
      if (cv::connectedComponents(berg, labels, 4) > 2) return {year};  // the sea is a component too
    }
    melt_one_year(berg, sea);
    context.count(1, static_cast<std::int64_t>(berg.total()));
  }
}

}  // namespace

void add_opencv(Registry& registry) {
  constexpr std::int64_t kMaxCells = std::numeric_limits<int>::max();
  registry.add({.kernel = Kernel::tomato,
                .name = "opencv",
                .summary = "OpenCV's L1 distance transform; only for boxes with no walls",
                .solve = ripen,
                .max_cells = kMaxCells,
                .scratch_bytes_per_cell = 9});
  registry.add({.kernel = Kernel::iceberg,
                .name = "opencv",
                .summary = "OpenCV's connected components, year by year",
                .solve = split_berg,
                .parallel = true,
                .tasks = {Task::answer},
                .max_cells = kMaxCells,
                .scratch_bytes_per_cell = 8});
  registry.add({.kernel = Kernel::swan,
                .name = "opencv",
                .summary = "OpenCV's L1 distance transform, then bisection with flood fills",
                .solve = join_swans,
                .max_cells = kMaxCells,
                .scratch_bytes_per_cell = 9});
}

}  // namespace gridfront::peers

#include "report/gallery.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <map>
#include <set>
#include <sstream>
#include <vector>

#include "report/escape.hpp"

#include "report/figures/subjects.hpp"
#include "report/html.hpp"
#include "report/numbers.hpp"
#include "results/read_bytes.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

constexpr std::size_t kMostPictures = 150;
constexpr std::size_t kMostOpenPictures = 12;

struct Portrait {
  std::filesystem::path picture;
  std::filesystem::path front;
  std::string label;
};

// A folder may come from somebody else, whose link must not pull a private file into the page.
bool is_plain_file(const std::filesystem::path& file) {
  return std::filesystem::is_regular_file(std::filesystem::symlink_status(file));
}

std::vector<Portrait> portraits_in(const Folder& folder, const Analysis& analysis) {
  std::vector<Portrait> portraits;
  std::set<std::filesystem::path> seen;
  for (const Series& series : analysis.series()) {
    const WorkloadId& workload = series.front().workload;
    const Sample sample{.kernel = workload.kernel, .workload = workload.name, .params = workload.params};
    const std::filesystem::path picture = folder.picture(sample);
    const std::string label = workload.label();
    if (is_plain_file(picture) && seen.insert(picture).second)
      portraits.push_back({picture, folder.front(sample), label.substr(0, label.rfind(','))});
  }
  return portraits;
}

using CellsByStep = std::map<double, double>;

// From the columns `step` and `cells`.
CellsByStep read_front(const std::filesystem::path& file) {
  CellsByStep front;
  std::istringstream csv(is_plain_file(file) ? read_bytes(file) : "");
  for (std::string line; std::getline(csv, line);) {
    const auto count = [](std::string_view text) {
      constexpr double kBeyondAnyGrid = 1e18;
      const double number = to_number<double>(trimmed(text)).value_or(-1);
      return number < kBeyondAnyGrid ? number : -1;
    };
    const std::size_t comma = line.find(',');
    const double step = count(line.substr(0, comma));
    const double cells = comma == std::string::npos ? -1 : count(line.substr(comma + 1));
    if (step >= 0 && cells >= 0) front[step] = cells;
  }
  return front;
}

// A study of many maps has a front for each, so it is drawn here and not by a run of gnuplot. A column of
// pixels shows the widest of its steps, so that no peak is lost.
std::string front_svg(const CellsByStep& front, double widest) {
  const double first = front.begin()->first;
  const double last = front.rbegin()->first;
  std::map<long, double> columns;
  for (const auto& [step, cells] : front) {
    double& column = columns[static_cast<long>(kPictureSide * (step - first) / (last - first + 1))];
    column = std::max(column, cells);
  }
  std::string outline;
  for (const auto& [x, cells] : columns)
    outline += fmt::format("H{}V{:.0f}", x, std::floor(kPictureSide * (1 - cells / widest)));
  return fmt::format(R"(<svg class="front" viewBox="0 0 {0} {0}"><path d="M0 {0}{1}H{0}V{0}Z"/></svg>)",
                     kPictureSide, outline);
}

// In a long history a row is the mean of several steps, and then neither number is exact.
std::string front_caption(const CellsByStep& front, double widest) {
  const double last = front.rbegin()->first;
  const bool exact = last - front.begin()->first < static_cast<double>(front.size());
  return fmt::format("<br>Front: up to {0}{1}; last step {0}{2:.0f}", exact ? "" : "about ",
                     counted(static_cast<std::size_t>(std::ceil(widest)), "cell"), last);
}

std::string portrait_html(const Portrait& portrait) {
  const CellsByStep front = read_front(portrait.front);
  double widest = 0;
  for (const auto& [step, cells] : front) widest = std::max(widest, cells);
  return fmt::format(
      "<figure class=\"picture\"><img alt=\"{0}\" src=\"data:image/png;base64,{1}\">{2}"
      "<figcaption>{0}{3}</figcaption></figure>\n",
      html_text(portrait.label), base64(read_bytes(portrait.picture)),
      widest > 0 ? front_svg(front, widest) : "", widest > 0 ? front_caption(front, widest) : "");
}

}  // namespace

std::string workload_gallery(const Folder& folder, const Analysis& analysis) {
  const std::vector<Portrait> all = portraits_in(folder, analysis);
  const std::vector<Portrait> shown = even_selection(all, kMostPictures);
  if (shown.empty()) return "";
  std::string figures;
  for (const Portrait& portrait : shown) figures += portrait_html(portrait);
  std::string guide = "One input of each workload, coloured by the step at which each cell changes.";
  if (figures.find("<svg") != std::string::npos) {
    guide +=
        " Beside it is the width of its front over time: the cells that change in each step. Wide fronts "
        "suit tiles and threads, and narrow ones suit queues.";
  }
  return folded(
      fmt::format("Pictures of {}{}", shown.size() < all.size() ? fmt::format("{} of ", shown.size()) : "",
                  counted(all.size(), "workload")),
      aside(guide) + "<div class=\"figures\">\n" + figures + "</div>\n", all.size() <= kMostOpenPictures);
}

}  // namespace gridfront::bench::report

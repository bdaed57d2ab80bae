#include "results/folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace gridfront::bench {
namespace {

// FNV-1a. It keeps apart names that file_name_part makes equal.
std::uint32_t short_hash(std::string_view text) {
  std::uint32_t hash = 2166136261U;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 16777619U;
  return hash;
}

}  // namespace

std::filesystem::path Folder::picture(const Sample& sample) const {
  const std::string name = std::filesystem::path(sample.workload).stem().string();
  return pictures() / fmt::format("{}-{}-{:08x}.png", name_of(sample.kernel), file_name_part(name),
                                  short_hash(sample.workload + '\n' + sample.params));
}

std::string front_width_csv(const Field& field) {
  constexpr std::int64_t kMaxRows = 200;
  const std::int64_t steps = std::max(0, *std::max_element(field.cells().begin(), field.cells().end()));
  const std::int64_t steps_per_row = std::max<std::int64_t>(1, (steps + kMaxRows - 1) / kMaxRows);
  std::vector<std::int64_t> cells((steps + steps_per_row - 1) / steps_per_row);
  for (const std::int32_t step : field.cells()) {
    if (step > 0) ++cells[(step - 1) / steps_per_row];
  }
  std::string csv = "step,cells\n";
  for (std::int64_t row = 0; row < std::ssize(cells); ++row) {
    const std::int64_t before = row * steps_per_row;
    const auto covered = static_cast<double>(std::min(steps_per_row, steps - before));
    csv += fmt::format("{},{:.9g}\n", before + 1, static_cast<double>(cells[row]) / covered);
  }
  return csv;
}

std::string file_name_part(std::string_view words) {
  constexpr std::size_t kMaxLength = 48;
  std::string part;
  for (const char c : words.substr(0, kMaxLength)) {
    if (std::isalnum(static_cast<unsigned char>(c)) != 0) {
      part += c;
    } else if (!part.empty() && part.back() != '-') {
      part += '-';
    }
  }
  if (part.ends_with('-')) part.pop_back();
  return part;
}

}  // namespace gridfront::bench

#include "analysis/ids.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <vector>

#include "wording/text.hpp"

namespace gridfront::bench::analysis {
namespace {

// From "key=value;key=value", where `separator` is ';'.
std::map<std::string, std::string> settings_in(std::string_view text, char separator) {
  std::map<std::string, std::string> values;
  while (!text.empty()) {
    const std::string_view item = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), item.size() + 1));
    const std::string_view key = item.substr(0, item.find('='));
    values[std::string(key)] += item.substr(std::min(item.size(), key.size() + 1));
  }
  return values;
}

// Makes "sources=2" come before "sources=10".
std::vector<std::tuple<std::string, double, std::string>> sort_key(const WorkloadId& workload) {
  std::vector<std::tuple<std::string, double, std::string>> key;
  for (const auto& [name, text] : workload.parameters()) {
    const double number = std::strtod(text.c_str(), nullptr);
    key.emplace_back(name, std::isfinite(number) ? number : 0, text);
  }
  return key;
}

// Added kernels go last and by name, so that every program puts a folder's cases in the same order.
std::pair<std::ptrdiff_t, std::string_view> place_of(Kernel kernel) {
  return {std::ranges::find(kKernels, kernel) - kKernels.begin(), name_of(kernel)};
}

std::string threads_used_text(int asked, const std::set<int>& used) {
  if (used.empty() || used == std::set{asked}) return "";
  if (used.size() == 1) return fmt::format("{} used", *used.begin());
  return fmt::format("{}–{} used", *used.begin(), *used.rbegin());
}

}  // namespace

bool WorkloadId::operator<(const WorkloadId& other) const {
  if (kernel != other.kernel) return place_of(kernel) < place_of(other.kernel);
  const auto family = [](const WorkloadId& of) { return std::tie(of.task, of.name); };
  if (family(*this) != family(other)) return family(*this) < family(other);
  if (params == other.params) return false;
  return std::pair(sort_key(*this), params) < std::pair(sort_key(other), other.params);
}

std::map<std::string, std::string> WorkloadId::parameters() const { return settings_in(params, ';'); }

std::string WorkloadId::label_within_kernel() const {
  std::string spaced = params.empty() ? params : ' ' + params;
  std::replace(spaced.begin(), spaced.end(), ';', ' ');
  return shown() + spaced;
}

std::string WorkloadId::label() const {
  return fmt::format("{} {}, {}", name_of(kernel), label_within_kernel(), name_of(task));
}

std::string ContenderId::team(const std::set<int>& used) const {
  const std::string asked =
      kind == Kind::mpi ? fmt::format("{}×{}", ranks, threads) : std::to_string(threads);
  const std::string really = threads_used_text(threads, used);
  return really.empty() ? asked : fmt::format("{} ({})", asked, really);
}

std::string ContenderId::label(const std::set<int>& used) const {
  std::vector<std::string> asked;
  if (kind == Kind::mpi) asked.push_back(counted(ranks, "rank"));
  if (kind == Kind::parallel || threads > 1) asked.push_back(counted(threads, "thread"));
  if (asked.empty()) return shown();
  const std::string really = threads_used_text(threads, used);
  return fmt::format("{} ({}{})", shown(), join(asked, " × "), really.empty() ? "" : ", " + really);
}

std::string ContenderId::base() const {
  return kind == Kind::external ? variant : variant.substr(0, variant.find_first_of(":@"));
}

std::string ContenderId::build() const {
  const std::size_t at = kind == Kind::external ? std::string::npos : variant.find('@');
  return at == std::string::npos ? std::string() : variant.substr(at + 1);
}

ContenderId ContenderId::in_this_build() const {
  if (build().empty()) return *this;
  return {variant.substr(0, variant.find('@')), ranks, threads, kind, alias.substr(0, alias.rfind('@'))};
}

std::map<std::string, std::string> ContenderId::parameters() const {
  const std::string own = in_this_build().variant;
  const std::size_t colon = own.find(':');
  if (kind == Kind::external || colon == std::string::npos) return {};
  return settings_in(own.substr(colon + 1), ':');
}

std::string size_label(Shape shape) { return fmt::format("{}×{}", shape.rows, shape.cols); }

}  // namespace gridfront::bench::analysis

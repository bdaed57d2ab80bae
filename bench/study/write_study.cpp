// Writes a Study back as TOML, and compares two by what would be written.
#include <fmt/format.h>

#include <tuple>

#include "study/study.hpp"
#include "wording/text.hpp"

namespace gridfront::bench {
namespace {

std::string to_toml(const std::string& text) {
  std::string quoted = "\"";
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += byte < ' ' || byte == 0x7f ? fmt::format("\\u{:04x}", byte) : std::string(1, c);
  }
  return quoted + '"';
}

std::string to_toml(int number) { return std::to_string(number); }
std::string to_toml(std::uint64_t number) { return std::to_string(number); }
std::string to_toml(double number) { return fmt::format("{}", number); }
std::string to_toml(Task task) { return to_toml(std::string(name_of(task))); }
std::string to_toml(Kernel kernel) { return to_toml(std::string(name_of(kernel))); }
std::string to_toml(Point point) { return fmt::format("[{}, {}]", point.row, point.col); }
std::string to_toml(Shape size) {
  return size.rows == size.cols ? std::to_string(size.rows) : to_toml(to_string(size));
}

template <class T>
std::string to_toml(const std::vector<T>& list) {
  std::vector<std::string> items;
  for (const T& item : list) items.push_back(to_toml(item));
  return '[' + join(items, ", ") + ']';
}

struct Section {
  std::string table;  // "workload"; empty at the top of the file
  int number = 0;
  std::vector<std::pair<std::string, std::string>> settings;

  template <class T>
  void set(const std::string& key, const T& value) {
    settings.emplace_back(key, to_toml(value));
  }
  template <class T>
  void set_unless_empty(const std::string& key, const T& value) {
    if (!value.empty()) set(key, value);
  }
  void set_if_true(const std::string& key, bool value) {
    if (value) settings.emplace_back(key, "true");
  }
  std::string get(const std::string& key) const {
    for (const auto& [name, value] : settings) {
      if (name == key) return value;
    }
    return "unset";
  }
};

Section top_section(const Study& study) {
  Section top;
  top.set_unless_empty("title", study.title);
  top.set_unless_empty("variants", study.variants);
  top.set_unless_empty("threads", study.threads);
  top.set("tasks", study.tasks);
  top.set("repetitions", study.repetitions);
  top.set("timeout_s", study.timeout_s);
  top.set("min_time_s", study.min_time_s);
  if (study.precision) {
    top.set("precision", *study.precision);
    top.set("budget_s", study.budget_s);
  }
  top.set_unless_empty("counters", study.counters);
  top.set_unless_empty("forecast", study.forecast);
  top.set_unless_empty("ranks", study.ranks);
  if (!study.ranks.empty()) top.set("launcher", study.launcher);
  return top;
}

Section workload_section(const Workload& workload, int number) {
  Section section{"workload", number};
  section.set("kernel", workload.kernel);
  section.set_unless_empty("generator", workload.generator);
  section.set_unless_empty(workload.weak_scaling ? "sizes_per_thread" : "sizes", workload.sizes);
  section.set_unless_empty("seeds", workload.seeds);
  for (const auto& [name, values] : workload.params) section.set("params." + name, values);
  section.set_if_true("judge_limits", workload.judge_limits);

  const ReadOptions& map = workload.map;
  if (workload.files.size() == 1) section.set("file", workload.files.front());
  if (workload.files.size() > 1) section.set("file", workload.files);
  section.set_unless_empty("format", map.format);
  if (map.solid) section.set("solid", std::vector{map.solid->low, map.solid->high});
  section.set_unless_empty("sources", map.sources);
  section.set_unless_empty("swans", map.swans);
  if (map.random_sources) section.set("sources", std::string("random"));
  if (map.random_swans) section.set("swans", std::string("random"));
  if (map.height) section.set("height", *map.height);
  section.set_if_true("prune", map.prune);
  return section;
}

std::vector<Section> sections_of(const Study& study) {
  std::vector<Section> sections{top_section(study)};
  int number = 0;
  for (const Workload& workload : study.workloads) sections.push_back(workload_section(workload, ++number));
  number = 0;
  for (const External& external : study.externals) {
    Section& section = sections.emplace_back(Section{"external", ++number});
    section.set("name", external.name);
    section.set("kernel", external.kernel);
    section.set("command", external.command);
    section.set_if_true("parallel", external.parallel);
  }
  number = 0;
  for (const Build& build : study.builds) {
    Section& section = sections.emplace_back(Section{"build", ++number});
    section.set("name", build.name);
    section.set("program", build.command);
  }
  return sections;
}

std::optional<std::string> first_difference(const Section& before, const Section& now) {
  for (const Section* section : {&before, &now}) {
    for (const auto& [key, value] : section->settings) {
      if (before.get(key) == now.get(key)) continue;
      const std::string place = now.table.empty() ? "" : fmt::format(" of {} {}", now.table, now.number);
      return fmt::format("{}{} was {} and is now {}", key, place, before.get(key), now.get(key));
    }
  }
  return std::nullopt;
}

}  // namespace

std::string canonical_toml(const Study& study) {
  std::string text;
  for (const Section& section : sections_of(study)) {
    if (!section.table.empty()) text += "\n[[" + section.table + "]]\n";
    for (const auto& [key, value] : section.settings) text += fmt::format("{} = {}\n", key, value);
  }
  return text;
}

std::optional<std::string> first_difference(const Study& before, const Study& now) {
  for (const auto& [tables, was, is] :
       {std::tuple("workloads", before.workloads.size(), now.workloads.size()),
        std::tuple("external programs", before.externals.size(), now.externals.size()),
        std::tuple("builds", before.builds.size(), now.builds.size())}) {
    if (was != is) return fmt::format("the number of {} was {} and is now {}", tables, was, is);
  }
  const std::vector<Section> old_sections = sections_of(before);
  const std::vector<Section> new_sections = sections_of(now);
  for (std::size_t i = 0; i < new_sections.size(); ++i) {
    if (auto difference = first_difference(old_sections[i], new_sections[i])) return difference;
  }
  return std::nullopt;
}

}  // namespace gridfront::bench

#include "report/figures/subjects.hpp"

#include "wording/text.hpp"

namespace gridfront::bench::report {

std::vector<Family> families_of(const Analysis& analysis) {
  const auto family_of = [](const Series& series) {
    const WorkloadId& workload = series.front().workload;
    return std::tie(workload.kernel, workload.task, workload.name);
  };
  std::vector<Family> families;
  for (const Series& series : analysis.series()) {
    if (families.empty() || family_of(families.back().back()) != family_of(series)) families.emplace_back();
    families.back().push_back(series);
  }
  return families;
}

std::set<std::string> varying_parameters(const Family& family) {
  std::map<std::pair<std::string, std::string>, std::size_t> uses;
  for (const Series& series : family) {
    for (const auto& setting : series.front().workload.parameters()) ++uses[setting];
  }
  std::set<std::string> keys;
  for (const auto& [setting, count] : uses) {
    if (count < family.size()) keys.insert(setting.first);
  }
  return keys;
}

std::string parameter_text(const WorkloadId& workload, const std::set<std::string>& keys) {
  std::vector<std::string> settings;
  for (const auto& [key, value] : workload.parameters()) {
    if (keys.contains(key)) settings.push_back(value.empty() ? key : key + '=' + value);
  }
  return join(settings, " ");
}

std::map<WorkloadId, std::string> short_names(const Analysis& analysis) {
  const auto file_name = [](const WorkloadId& workload) {
    return workload.name.substr(workload.name.rfind('/') + 1);
  };
  std::set<Task> tasks;
  std::map<std::string, std::set<std::string>> paths;
  for (const Case& ranked : analysis.cases) {
    tasks.insert(ranked.workload.task);
    paths[file_name(ranked.workload)].insert(ranked.workload.name);
  }
  std::map<WorkloadId, std::string> names;
  for (const Family& family : families_of(analysis)) {
    const std::set<std::string> keys = varying_parameters(family);
    for (const Series& series : family) {
      const WorkloadId& workload = series.front().workload;
      std::string name = std::string(name_of(workload.kernel)) + ' ';
      name += paths[file_name(workload)].size() == 1 ? file_name(workload) : workload.name;
      if (const std::string settings = parameter_text(workload, keys); !settings.empty())
        name += ' ' + settings;
      if (tasks.size() > 1) name.append(", ").append(name_of(workload.task));
      names[workload] = name;
    }
  }
  return names;
}

std::string key_label(const ContenderId& who) {
  if (who.kind == Kind::reference) return who.variant + " (reference)";
  return who.kind == Kind::external ? who.variant + " (whole process)" : who.label();
}

std::vector<const Entry*> rivals_of(const Case& ranked) {
  std::vector<const Entry*> rivals;
  std::set<std::string> named{ranked.entries.front().who.variant};
  for (const Entry* leader : leaders_of(ranked)) {
    if (named.insert(leader->who.variant).second) rivals.push_back(leader);
  }
  return rivals;
}

std::vector<const Entry*> at_most_threads(const Case& ranked) {
  std::map<std::string, const Entry*> widest;
  const auto size = [](const Entry* entry) { return std::pair(entry->who.workers(), entry->who.ranks); };
  for (const Entry& entry : ranked.entries) {
    const Entry*& kept = widest[entry.who.variant];
    if (kept == nullptr || size(&entry) > size(kept)) kept = &entry;
  }
  std::vector<const Entry*> entries;
  for (const auto& [variant, entry] : widest) {
    if (entry->ok()) entries.push_back(entry);
  }
  return entries;
}

}  // namespace gridfront::bench::report

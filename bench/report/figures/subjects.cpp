#include "report/figures/subjects.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>
#include <set>
#include <tuple>

#include "report/figures/plot.hpp"
#include "results/folder.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

// Workloads of one kernel, task and generator, which differ in their parameters.
struct Family {
  std::vector<Subject::Workload> workloads;
  std::set<std::string> varying;

  const WorkloadId& id() const { return workloads.front().cases.front().workload; }

  Subject whole() const {
    WorkloadId bare = id();
    bare.params.clear();
    return {file_name_part(bare.label()), bare.label()};
  }

  // "walls=0.25"
  std::string settings_of(const Subject::Workload& workload) const {
    std::vector<std::string> settings;
    for (const auto& [key, value] : workload.cases.front().workload.parameters()) {
      if (varying.contains(key)) settings.push_back(value.empty() ? key : key + '=' + value);
    }
    return join(settings, " ");
  }
};

std::set<std::string> varying_parameters(const Family& family) {
  std::map<std::pair<std::string, std::string>, std::size_t> uses;
  for (const Subject::Workload& workload : family.workloads) {
    for (const auto& setting : workload.cases.front().workload.parameters()) ++uses[setting];
  }
  std::set<std::string> keys;
  for (const auto& [setting, count] : uses) {
    if (count < family.workloads.size()) keys.insert(setting.first);
  }
  return keys;
}

// A name leaves out the folder of a file and the task, unless it needs them.
void name_workloads(std::vector<Family>& families) {
  const auto file_name = [](const WorkloadId& id) { return id.shown().substr(id.shown().rfind('/') + 1); };
  std::set<Task> tasks;
  std::map<std::string, std::set<std::string>> paths;
  for (const Family& family : families) {
    tasks.insert(family.id().task);
    paths[file_name(family.id())].insert(family.id().name);
  }
  for (Family& family : families) {
    const WorkloadId& id = family.id();
    family.varying = varying_parameters(family);
    for (Subject::Workload& workload : family.workloads) {
      workload.name = fmt::format("{} {}", name_of(id.kernel),
                                  paths[file_name(id)].size() == 1 ? file_name(id) : id.shown());
      if (const std::string settings = family.settings_of(workload); !settings.empty())
        workload.name += ' ' + settings;
      if (tasks.size() > 1) workload.name.append(", ").append(name_of(id.task));
    }
  }
}

std::vector<Family> families_of(const Analysis& analysis) {
  std::vector<Family> families;
  for (const Series& series : analysis.series()) {
    if (families.empty() || !same_generator(families.back().id(), series.front().workload))
      families.emplace_back();
    families.back().workloads.push_back({"", series});
  }
  name_workloads(families);
  return families;
}

// Each variant's knobs that have several values in the case.
std::set<std::pair<std::string, std::string>> swept_knobs(const Case& ranked) {
  std::set<std::pair<std::string, std::string>> knobs;
  for (const Tuning& tuning : ranked.tunings) {
    std::map<std::string, std::string> first_values;
    for (const Entry* entry : tuning.settings) {
      for (const auto& [key, value] : entry->who.parameters()) {
        if (first_values.emplace(key, value).first->second != value) knobs.emplace(entry->who.base(), key);
      }
    }
  }
  return knobs;
}

}  // namespace

EntryRows Subject::rows() const {
  EntryRows all;
  for (const Workload& workload : workloads)
    std::ranges::copy(rows_of(workload.cases), std::back_inserter(all));
  return all;
}

Subjects each_workload(const Analysis& analysis) {
  Subjects subjects;
  for (const Family& family : families_of(analysis)) {
    for (const Subject::Workload& workload : family.workloads)
      subjects.push_back({file_name_part(workload.name), workload.name, {workload}});
  }
  return subjects;
}

Subjects each_largest_case(const Analysis& analysis) {
  Subjects subjects = each_workload(analysis);
  for (Subject& subject : subjects) {
    subject.workloads.front().cases = subject.workloads.front().cases.last(1);
    subject.title += " at " + size_label(subject.last().shape);
  }
  return subjects;
}

Subjects all_largest_cases(const Analysis& analysis) {
  Subject subject;
  std::set<std::string> sizes;
  bool only_fields = true;
  for (const Subject& one : each_largest_case(analysis)) {
    subject.workloads.push_back(one.workloads.front());
    sizes.insert(size_label(one.last().shape));
    only_fields &= one.last().workload.task == Task::field;
  }
  subject.title =
      fmt::format("Each workload at {}{}", sizes.size() == 1 ? *sizes.begin() : "its largest size",
                  only_fields ? ", task field" : "");
  for (auto& [name, cases] : subject.workloads)
    name += sizes.size() == 1 ? "" : ", " + size_label(cases.front().shape);
  return {subject};
}

Subjects each_swept_parameter(const Analysis& analysis) {
  Subjects subjects;
  for (const Family& family : families_of(analysis)) {
    if (family.varying.size() != 1) continue;
    Subject subject = family.whole();
    subject.parameter = *family.varying.begin();
    const Shape shape = family.workloads.front().cases.back().shape;
    subject.title += " at " + size_label(shape);
    for (const auto& [name, cases] : family.workloads) {
      const double value =
          to_number<double>(cases.back().workload.parameters()[subject.parameter]).value_or(NAN);
      if (cases.back().shape == shape && std::isfinite(value))
        subject.workloads.push_back({name, cases.last(1)});
    }
    if (subject.workloads.size() > 2) subjects.push_back(subject);
  }
  return subjects;
}

Subjects each_knob(const Analysis& analysis) {
  std::map<std::tuple<Kernel, std::string, std::string>, Subjects> by_knob;
  for (const Subject& workload : each_workload(analysis)) {
    for (const Case& ranked : workload.workloads.front().cases) {
      for (const auto& [variant, key] : swept_knobs(ranked)) {
        by_knob[{ranked.workload.kernel, variant, key}].push_back(
            {.name = fmt::format("{}-{}-{}", file_name_part(variant + ' ' + key), workload.name,
                                 to_string(ranked.shape)),
             .title = workload.title + " at " + size_label(ranked.shape),
             .workloads = {{workload.title, {&ranked, 1}}},
             .parameter = key,
             .variant = variant});
      }
    }
  }
  Subjects subjects;
  for (const auto& [knob, cases] : by_knob) subjects.insert(subjects.end(), cases.begin(), cases.end());
  return subjects;
}

Subjects each_ranking(const Analysis& analysis) {
  Subjects subjects;
  for (const OverallRanking& ranking : analysis.overall) {
    subjects.push_back({.name = fmt::format("{}-{}{}", file_name_part(name_of(ranking.kernel)),
                                            name_of(ranking.task), ranking.external ? "-external" : ""),
                        .title = ranking.subject(),
                        .ranking = &ranking});
  }
  return subjects;
}

Subjects each_map_of_cases(const Analysis& analysis) {
  Subjects subjects;
  Subject others{.title = "Each workload"};
  for (const Family& family : families_of(analysis)) {
    const std::size_t members = family.workloads.size();
    const bool several_sizes =
        std::ranges::any_of(family.workloads, [](const auto& one) { return one.cases.size() > 1; });
    if (members > 1 && (several_sizes || (family.varying.size() == 1 && members > 2))) {
      subjects.push_back(family.whole());
      for (const Subject::Workload& workload : family.workloads)
        subjects.back().workloads.push_back({family.settings_of(workload), workload.cases});
    } else if (several_sizes) {
      others.workloads.push_back(family.workloads.front());
    }
  }
  subjects.push_back(others);
  return subjects;
}

}  // namespace gridfront::bench::report

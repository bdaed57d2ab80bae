#include "analysis/analysis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <tuple>
#include <utility>

#include "wording/text.hpp"

namespace gridfront::bench::analysis {
namespace {

// A label for a variant's registered name also serves its settings and builds.
void give_labels(Case& measured, const std::map<std::string, std::string>& labels) {
  if (labels.contains(measured.workload.name)) measured.workload.alias = labels.at(measured.workload.name);
  for (Entry& entry : measured.entries) {
    ContenderId& who = entry.who;
    for (const std::string& name : {who.base(), who.in_this_build().variant, who.variant}) {
      if (labels.contains(name)) who.alias = labels.at(name) + who.variant.substr(name.size());
    }
  }
}

// A release's --extend kept the rows of a program that had since been rebuilt.
void mark_outdated_entries(Case& measured, const RecordedEnvironment& environment) {
  for (Entry& entry : measured.entries) {
    if (!entry.who.in_process() || !entry.who.build().empty()) continue;
    for (const auto& [run, binary] : environment.run_binaries)
      entry.outdated |= entry.runs.contains(run) && binary != environment.run_binaries.rbegin()->second;
  }
}

// The name of the best baseline among `timed`; empty where there is none.
std::string baseline_among(const std::vector<ContenderId>& timed, const std::string& wanted) {
  const auto order = [&](const ContenderId& who) {
    return std::tuple(who.variant != wanted, who.variant != kDefaultBaseline, who.build(), who.kind,
                      who.variant);
  };
  return timed.empty() ? "" : std::ranges::min(timed, std::less(), order).variant;
}

// `cases` share a kernel and a task. External programs have a baseline only where there is call for one,
// since a speed-up over one of them is easily taken for a speed-up over the other.
void choose_baselines(std::span<Case> cases, const std::string& wanted) {
  std::vector<ContenderId> in_process;
  std::vector<ContenderId> external;
  for (const auto& [measured, entry] : rows_of(cases)) {
    if (entry->ok() && entry->who.kind != Kind::reference)
      (entry->who.in_process() ? in_process : external).push_back(entry->who);
  }
  const bool externals_need_one =
      in_process.empty() || std::any_of(external.begin(), external.end(), [&](const ContenderId& who) {
        return who.variant == wanted || who.threads > 1;
      });
  const std::string of_externals = externals_need_one ? baseline_among(external, wanted) : "";
  const std::string of_the_rest = in_process.empty() ? of_externals : baseline_among(in_process, wanted);
  for (Case& measured : cases) {
    measured.baseline = of_the_rest.empty() ? wanted : of_the_rest;
    measured.external_baseline = of_externals;
  }
}

void warn_of_baselines(Analysis& analysis) {
  std::map<std::string, std::set<std::string>> subjects;  // by the variant that stands in
  bool is_used = false;
  bool is_external = false;
  for (const Case& ranked : analysis.cases) {
    is_used |= ranked.baseline == analysis.baseline;
    is_external |= ranked.external_baseline == analysis.baseline;
    if (ranked.baseline != analysis.baseline && ranked.external_baseline != analysis.baseline)
      subjects[ranked.baseline].insert(
          OverallRanking{ranked.workload.kernel, ranked.workload.task}.subject());
  }
  for (const auto& [stand_in, where] : subjects) {
    analysis.warnings.push_back(
        fmt::format("no baseline: '{}' has no time for {}, so speed-ups there are over '{}'",
                    analysis.baseline, join({where.begin(), where.end()}, ", "), stand_in));
  }
  if (is_external) {
    analysis.warnings.push_back(
        "external baseline: '" + analysis.baseline +
        "' is timed as a whole process, so only external programs get speed-ups over it");
  }
  if (!is_used && !is_external && !analysis.cases.empty())
    analysis.baseline = analysis.cases.front().baseline;
}

void measure_scaling(Case& measured) {
  for (Entry& entry : measured.entries) {
    const Entry* single = measured.find({.variant = entry.who.variant});
    if (single == nullptr || single == &entry) continue;
    if (const auto speed_up = speed_up_in(measured, entry, *single)) entry.over_one_worker = speed_up->ratio;
  }
}

void fit_growth(std::span<Case> series) {
  struct Curve {
    std::vector<double> log_cells;
    std::vector<double> log_seconds;
    std::vector<Entry*> entries;
  };
  std::map<ContenderId, Curve> curves;
  for (Case& ranked : series) {
    for (Entry& entry : ranked.entries) {
      if (!entry.ok() || entry.preempted || ranked.workload.grows_with_workers()) continue;
      Curve& curve = curves[entry.who];
      curve.log_cells.push_back(std::log(ranked.cells()));
      curve.log_seconds.push_back(std::log(entry.seconds.value));
      curve.entries.push_back(&entry);
    }
  }
  for (const auto& [who, curve] : curves) {
    // Over less than a doubling, the slope would be mostly noise.
    if (curve.log_cells.back() - curve.log_cells.front() < std::log(1.99)) continue;
    const Estimate slope = estimate_slope(curve.log_cells, curve.log_seconds);
    for (Entry* entry : curve.entries) entry->growth = slope;
  }
}

// The grid has as many times more cells as there are workers, so the ideal is an unchanged time.
void measure_weak_scaling(std::span<Case> series) {
  if (!series.front().workload.grows_with_workers()) return;
  for (Case& ranked : series) {
    for (Entry& entry : ranked.entries) {
      const Entry* single = series.front().find({.variant = entry.who.variant});
      if (single == nullptr || !entry.ok() || entry.who.kind == Kind::serial ||
          entry.who.kind == Kind::external)
        continue;
      if (single == &entry) {
        entry.weak_efficiency = Range{1};
      } else if (const auto speed_up = speed_up_between_runs(*single, entry, kDrift)) {
        entry.weak_efficiency = speed_up->ratio;
      }
    }
  }
}

void set_aside_unpicked(std::vector<Case>& cases) {
  for (Case& measured : cases) {
    std::vector<Entry>& entries = measured.entries;
    const auto rest = std::stable_partition(entries.begin(), entries.end(),
                                            [](const Entry& entry) { return entry.is_picked; });
    measured.unpicked.assign(std::make_move_iterator(rest), std::make_move_iterator(entries.end()));
    entries.erase(rest, entries.end());
  }
  std::erase_if(cases, [](const Case& measured) { return measured.entries.empty(); });
}

// What needs every entry, picked or not.
void relate_entries(Analysis& analysis, const AnalysisOptions& options) {
  const RecordedEnvironment& environment = analysis.environment;
  for (const auto& cases : split_by(std::span(analysis.cases), &Case::kernel_and_task))
    choose_baselines(cases, analysis.baseline);
  for (Case& measured : analysis.cases) {
    for (Entry& entry : measured.entries) entry.is_picked = !options.picks || options.picks(measured, entry);
    measured.same_threads = options.same_threads;
    give_labels(measured, options.labels);
    mark_outdated_entries(measured, environment);
    measure_scaling(measured);
    if (environment.precision)
      measured.precision = precision_of(measured, measured.baseline, *environment.precision);
    if (measured.precision) measured.precision->was_stopped = environment.is_unfinished;
  }
  for (const auto& series : split_by(std::span(analysis.cases), &Case::workload))
    measure_weak_scaling(series);
  analysis.builds = compare_builds(analysis.cases, environment);
}

}  // namespace

EntryRows rows_of(std::span<const Case> cases) {
  EntryRows rows;
  for (const Case& ranked : cases) {
    for (const Entry& entry : ranked.entries) rows.push_back({&ranked, &entry});
  }
  return rows;
}

Analysis analyse(const std::vector<Sample>& samples, const std::string& baseline,
                 RecordedEnvironment environment, const AnalysisOptions& options) {
  Analysis analysis;
  analysis.cases =
      sort_into_cases(samples, environment.precision ? Stopping::on_precision : Stopping::as_planned);
  analysis.baseline = baseline;
  analysis.environment = std::move(environment);
  const std::optional<std::string> unfinished = unfinished_warning(analysis.cases, analysis.environment);
  analysis.is_unfinished = unfinished || !analysis.environment.missing_shards.empty();
  relate_entries(analysis, options);

  set_aside_unpicked(analysis.cases);
  for (Case& ranked : analysis.cases) {
    rank_case(ranked);
    ranked.tunings = tunings_of(ranked);
  }
  for (const auto& series : split_by(std::span(analysis.cases), &Case::workload)) fit_growth(series);
  analysis.overall = rank_overall(analysis.cases);
  analysis.sample_warnings = find_warnings(analysis.cases, analysis.environment);
  if (unfinished) analysis.sample_warnings.push_back(*unfinished);
  analysis.warnings = analysis.sample_warnings;
  warn_of_baselines(analysis);
  return analysis;
}

}  // namespace gridfront::bench::analysis

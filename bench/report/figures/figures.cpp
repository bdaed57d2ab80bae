#include "report/figures/figures.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/figures/plots.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

constexpr std::size_t kMaxRows = 24;
constexpr std::size_t kMaxTimeCharts = 12;
constexpr std::size_t kMaxMemoryCharts = 4;
constexpr std::size_t kMaxKnobCharts = 4;
constexpr std::size_t kMaxOfAKind = 6;

class Planner {
 public:
  Planner(const Analysis& analysis, const Palette& palette, bool all)
      : context_{palette, analysis.baseline, short_names(analysis)},
        families_(families_of(analysis)),
        all_(all) {
    for (const Family& family : families_) {
      // A sweep of one parameter has a figure of its own, so its ends and middle are enough elsewhere.
      const bool swept = varying_parameters(family).size() == 1;
      for (const Series& series : swept ? at_most(3, family) : family) featured_.push_back(series);
      for (const Series& series : family) largest_.push_back(&series.back());
    }
  }

  FigureGroup profiles(const Analysis& analysis) {
    FigureGroup group{
        "Performance profiles",
        "A performance profile shows on what share of the cases each variant is within a factor "
        "of the fastest. At the left is how often it is the fastest, and at the right how often it finished.",
        Topic::overall};
    for (const OverallRanking& ranking : analysis.overall) {
      add(group,
          fmt::format("profile-{}-{}{}", file_name_part(gridfront::name_of(ranking.kernel)),
                      gridfront::name_of(ranking.task), ranking.external ? "-external" : ""),
          profile_chart(ranking, context_));
    }
    return group;
  }

  // Every knob gets its figures, so only the cases are thinned out.
  FigureGroup knobs(const Analysis& analysis) {
    FigureGroup group{"Parameters", "Time against each parameter that the study swept.", Topic::tuning};
    std::map<std::pair<Kernel, Knob>, std::vector<const Case*>> swept;
    for (const Case& ranked : analysis.cases) {
      for (const Knob& knob : knobs_of(ranked)) {
        if (knob_chart(ranked, knob, context_)) swept[{ranked.workload.kernel, knob}].push_back(&ranked);
      }
    }
    for (const auto& [subject, cases] : swept) {
      const Knob& knob = subject.second;
      const std::vector<const Case*> shown =
          at_most(std::max<std::size_t>(2, kMaxKnobCharts / swept.size()), cases);
      group.left_out += cases.size() - shown.size();
      for (const Case* ranked : shown) {
        add(group,
            fmt::format("knob-{}-{}-{}", file_name_part(knob.first + ' ' + knob.second), name_of({ranked, 1}),
                        to_string(ranked->shape)),
            knob_chart(*ranked, knob, context_));
      }
    }
    return group;
  }

  FigureGroup overview() {
    FigureGroup group{"Overview",
                      "Each workload at its largest size. A tie means that the data cannot separate the "
                      "fastest variant from another."};
    const std::vector<const Case*> shown = at_most(kMaxRows, largest_);
    if (shown.size() < largest_.size())
      group.explanation +=
          fmt::format(" These are {} of {} workloads, evenly spaced.", shown.size(), largest_.size());
    add(group, "overview", overview_chart(shown, context_));
    return group;
  }

  FigureGroup winners() {
    FigureGroup group{"Who wins where",
                      "A variant wins where it is significantly faster than every other. A crossover lies "
                      "between two neighbours that have no leader in common."};
    std::vector<Series> others;
    std::vector<std::string> other_labels;
    for (const Family& family : families_) {
      const std::set<std::string> keys = varying_parameters(family);
      const bool several_sizes =
          std::any_of(family.begin(), family.end(), [](const Series& one) { return one.size() > 1; });
      if (family.size() > 1 && (several_sizes || (keys.size() == 1 && family.size() > 2))) {
        const Family rows = at_most(kMaxRows, family);
        std::vector<std::string> labels;
        for (const Series& series : rows) labels.push_back(parameter_text(series.front().workload, keys));
        add(group, "winners-" + name_of_family(family),
            winner_map("The fastest on " + whole(family).label(), rows, labels, context_));
      } else if (several_sizes) {
        others.push_back(family.front());
        other_labels.push_back(context_.short_names.at(family.front().front().workload));
      }
    }
    add(group, "winners",
        winner_map("The fastest variant at each size", at_most(kMaxRows, others),
                   at_most(kMaxRows, other_labels), context_));
    return limited(group, kMaxOfAKind);
  }

  FigureGroup speed_ups() {
    FigureGroup group{
        "Speed-up",
        "Each variant against the baseline, paired by input and round, at the workload's largest size.",
        Topic::detail};
    for (const Series& series : featured_)
      add(group, "speedup-" + name_of(series), speed_up_chart(series.back(), context_));
    return limited(group, kMaxOfAKind);
  }

  FigureGroup times() {
    FigureGroup group{"Time per cell",
                      "A level line is linear time. Each variant is shown at its most threads, and its line "
                      "ends where it failed or timed out.",
                      Topic::detail};
    for (const Family& family : families_) {
      add(group, "parameter-" + name_of_family(family), time_by_parameter_chart(family, context_));
    }
    for (const Series& series : featured_)
      add(group, "time-" + name_of(series), time_by_size_chart(series, context_));
    return limited(group, kMaxTimeCharts);
  }

  FigureGroup scaling() {
    FigureGroup group{"Thread scaling",
                      "Each parallel variant against itself on one thread, at the workload's largest size."};
    for (const Series& series : featured_)
      add(group, "threads-" + name_of(series), thread_scaling_chart(series.back(), context_));
    return limited(group, kMaxOfAKind);
  }

  FigureGroup weak_scaling() {
    FigureGroup group{
        "Weak scaling",
        "The grid grows with the threads, so the ideal is a constant time. Weak efficiency is a "
        "variant's time on one thread over its time on more."};
    for (const Family& family : families_) {
      for (const Series& series : family)
        add(group, "weak-" + name_of(series), weak_scaling_chart(series, context_));
    }
    return limited(group, kMaxOfAKind);
  }

  FigureGroup memory() {
    FigureGroup group{"Memory per cell",
                      "The peak of the whole process, or with MPI of the largest rank. On small grids that "
                      "is mostly the program itself.",
                      Topic::detail};
    add(group, "memory", memory_overview_chart(at_most(kMaxRows, largest_), context_));
    for (const Series& series : featured_)
      add(group, "memory-" + name_of(series), memory_by_size_chart(series, context_));
    return limited(group, kMaxMemoryCharts);
  }

 private:
  template <class Item>
  std::vector<Item> at_most(std::size_t limit, const std::vector<Item>& items) const {
    return all_ ? items : even_selection(items, limit);
  }

  static WorkloadId whole(const Family& family) {
    const WorkloadId& first = family.front().front().workload;
    return {first.kernel, first.task, first.name};
  }

  static std::string name_of_family(const Family& family) { return file_name_part(whole(family).label()); }

  std::string name_of(const Series& series) const {
    return file_name_part(context_.short_names.at(series.front().workload));
  }

  template <class Chart>
  void add(FigureGroup& group, const std::string& name, const std::optional<Chart>& chart) {
    if (!chart) return;
    const int uses = ++name_uses_[name];
    group.figures.push_back({uses == 1 ? name : name + '_' + std::to_string(uses), draw(*chart)});
  }

  FigureGroup limited(FigureGroup& group, std::size_t limit) const {
    const std::size_t supported = group.figures.size();
    group.figures = at_most(limit, group.figures);
    group.left_out = supported - group.figures.size();
    return std::move(group);
  }

  PlotContext context_;
  std::vector<Family> families_;
  bool all_;
  std::vector<Series> featured_;
  std::vector<const Case*> largest_;
  std::map<std::string, int> name_uses_;
};

}  // namespace

std::vector<FigureGroup> plan_figures(const Analysis& analysis, const Palette& palette, bool all) {
  Planner planner(analysis, palette, all);
  std::vector<FigureGroup> groups{planner.profiles(analysis), planner.knobs(analysis), planner.overview(),
                                  planner.winners(),          planner.speed_ups(),     planner.times(),
                                  planner.scaling(),          planner.weak_scaling(),  planner.memory()};
  std::erase_if(groups, [](const FigureGroup& group) { return group.figures.empty(); });
  return groups;
}

}  // namespace gridfront::bench::report

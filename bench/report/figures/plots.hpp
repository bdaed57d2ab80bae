// The charts of a report, each from the part of the analysis that it shows. Each is empty where the data
// does not support it.
#pragma once

#include <set>
#include <string>
#include <utility>

#include "report/figures/charts.hpp"
#include "report/figures/subjects.hpp"

namespace gridfront::bench::report {

struct PlotContext {
  const Palette& palette;
  std::string baseline;
  std::map<WorkloadId, std::string> short_names;
};

std::optional<LineChart> profile_chart(const OverallRanking& ranking, const PlotContext& context);

// A variant's registered name and one of its parameters.
using Knob = std::pair<std::string, std::string>;

std::set<Knob> knobs_of(const Case& ranked);

// One line for each thread count, build and setting of the other parameters; of many, the fastest.
std::optional<LineChart> knob_chart(const Case& ranked, const Knob& knob, const PlotContext& context);

// One row per case.
std::optional<RowChart> overview_chart(const std::vector<const Case*>& cases, const PlotContext& context);
std::optional<RowChart> memory_overview_chart(const std::vector<const Case*>& cases,
                                              const PlotContext& context);

std::optional<RowChart> speed_up_chart(const Case& ranked, const PlotContext& context);
std::optional<LineChart> thread_scaling_chart(const Case& ranked, const PlotContext& context);
std::optional<LineChart> weak_scaling_chart(const Series& series, const PlotContext& context);
std::optional<LineChart> time_by_size_chart(const Series& series, const PlotContext& context);
std::optional<LineChart> memory_by_size_chart(const Series& series, const PlotContext& context);
std::optional<LineChart> time_by_parameter_chart(const Family& family, const PlotContext& context);

// One row per series, one column per size.
std::optional<TileChart> winner_map(const std::string& title, const std::vector<Series>& rows,
                                    const std::vector<std::string>& row_labels, const PlotContext& context);

}  // namespace gridfront::bench::report

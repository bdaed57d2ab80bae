// The performance profile of Dolan and Moré: on what share of the cases each variant is within a factor of
// the fastest.
#include <fmt/format.h>

#include <algorithm>

#include "report/figures/plots.hpp"
#include "report/numbers.hpp"

namespace gridfront::bench::report {
namespace {

constexpr std::size_t kMostProfiles = 10;

Trace profile_of(const OverallEntry& entry, int cases, double right_end, const Palette& palette) {
  Trace trace{entry.who.label(), palette(entry.who)};
  trace.marks.push_back({1, {0}});
  int within = 0;
  for (const double factor : entry.times_best) {
    if (factor > trace.marks.back().place) trace.marks.push_back({factor, {}});
    trace.marks.back().value = {100.0 * ++within / cases};
  }
  trace.marks.push_back({right_end, trace.marks.back().value});
  return trace;
}

}  // namespace

std::optional<LineChart> profile_chart(const OverallRanking& ranking, const PlotContext& context) {
  if (ranking.cases < 2 || ranking.entries.size() < 2) return std::nullopt;
  const std::size_t shown = std::min(ranking.entries.size(), kMostProfiles);
  double right_end = 2;
  for (std::size_t i = 0; i < shown; ++i) {
    for (const double factor : ranking.entries[i].times_best) right_end = std::max(right_end, 1.1 * factor);
  }
  std::string subtitle = "Higher is better. A case that a variant did not finish is within no factor.";
  if (shown < ranking.entries.size()) subtitle += fmt::format(" The first {} are shown.", shown);
  LineChart chart{.heading = {fmt::format("{}: performance profile of {}", ranking.subject(),
                                          counted(static_cast<std::size_t>(ranking.cases), "case")),
                              subtitle},
                  .x = {.label = "within this factor of the fastest", .unit = "×", .low = 1},
                  .y = {"share of the cases", false, "%"},
                  .steps = true};
  for (const double share : {0, 25, 50, 75, 100}) chart.y.tics.push_back({share, fmt::format("{}%", share)});
  std::set<std::string> drawn;
  for (std::size_t i = 0; i < shown; ++i) {
    const OverallEntry& entry = ranking.entries[i];
    chart.traces.push_back(profile_of(entry, ranking.cases, right_end, context.palette));
    chart.traces.back().dashed = !drawn.insert(entry.who.variant).second;  // it has the colour of another
  }
  return chart;
}

}  // namespace gridfront::bench::report

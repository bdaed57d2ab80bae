#include "report/figures/figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>

#include "report/escape.hpp"
#include "report/figures/plot.hpp"
#include "report/figures/subjects.hpp"
#include "report/numbers.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

using MaybeChart = std::optional<Chart>;

PlotField size_field() {
  return {{.label = "grid size (cells)", .logarithmic = true}, [](const EntryRow& row) {
            const Shape shape = row.ranked->shape;
            return Value{shape.rows == shape.cols ? fmt::format("{}²", shape.rows) : size_label(shape),
                         Range{row.ranked->cells()}};
          }};
}

PlotField workload_field(const Subject& subject) {
  return {{}, [&subject](const EntryRow& row) {
            const auto holds_row = [&](const Subject::Workload& one) {
              return one.cases.front().workload == row.ranked->workload;
            };
            return Value{std::ranges::find_if(subject.workloads, holds_row)->name};
          }};
}

// A number that `of` takes from an entry.
template <class Function>
PlotField number_field(const Axis& axis, Function of) {
  return {axis, [of](const EntryRow& row) {
            return Value{.number = row.entry->ok() ? of(*row.ranked, *row.entry) : std::optional<Range>()};
          }};
}

PlotField time_per_cell() {
  return number_field(
      {.label = "time per cell (ns)", .logarithmic = true},
      [](const Case& ranked, const Entry& entry) { return entry.seconds.scaled(1e9 / ranked.cells()); });
}

PlotField memory_per_cell() {
  const Axis axis{.label = "peak memory per cell (bytes)", .logarithmic = true};
  return number_field(axis, [](const Case& ranked, const Entry& entry) {
    const bool known = entry.peak_rss_bytes > 0 && entry.who.kind != Kind::reference;
    return known ? std::optional(Range{*entry.peak_rss_bytes / ranked.cells()}) : std::nullopt;
  });
}

PlotField speed_up_field(const EntryRows& rows) {
  return number_field({speed_up_label(rows), "×", true}, [](const Case&, const Entry& entry) {
    return entry.over_baseline ? std::optional(entry.over_baseline->ratio) : std::nullopt;
  });
}

template <class Test>
EntryRows rows_where(const Subject& subject, Test keeps) {
  EntryRows rows = subject.rows();
  std::erase_if(rows, [&](const EntryRow& row) { return !keeps(*row.ranked, *row.entry); });
  return rows;
}

EntryRows at_most_threads(const Subject& subject) {
  return rows_where(subject, [](const Case& ranked, const Entry& entry) {
    const auto size = [](const Entry& one) { return std::pair(one.who.workers(), one.who.ranks); };
    return std::ranges::none_of(ranked.entries, [&](const Entry& other) {
      return other.who.variant == entry.who.variant && size(other) > size(entry);
    });
  });
}

// Empty unless some line spans two places.
MaybeChart lines_over(const PlotField& x, const PlotField& y, const Subject& subject) {
  MaybeChart chart = chart_of({x, y, variant_field({}, true)}, at_most_threads(subject));
  if (chart && std::ranges::count(chart->traces, Style::line, &Trace::style) == 0) chart.reset();
  return chart;
}

MaybeChart time_by_parameter(const Subject& subject) {
  const PlotField parameter{{subject.parameter}, [&](const EntryRow& row) {
                              const std::string text = row.ranked->workload.parameters()[subject.parameter];
                              return Value{text, Range{to_number<double>(text).value()}};
                            }};
  return lines_over(parameter, time_per_cell(), subject);
}

// One line for each thread count, build and setting of the other knobs; of many, the fastest.
MaybeChart time_by_knob(const Subject& subject) {
  constexpr std::size_t kMostLines = 8;
  const Case& ranked = subject.last();
  const Plot plot{knob_field(subject.parameter, subject.rows()),
                  number_field({"time", "s"}, [](const Case&, const Entry& entry) { return entry.seconds; }),
                  variant_field({subject.parameter}, true)};
  const auto is_subject = [&](const Tuning& tuning) { return tuning.best().who.base() == subject.variant; };
  const auto tunings = static_cast<std::size_t>(std::ranges::count_if(ranked.tunings, is_subject));
  EntryRows rows;
  for (const Tuning& tuning : ranked.tunings) {
    std::set<std::string> lines;
    for (const Entry* entry : tuning.settings) {
      const std::string line = plot.series.of({&ranked, entry}).text;
      if (lines.empty() || lines.size() < kMostLines / tunings) lines.insert(line);
      if (is_subject(tuning) && (lines.contains(line) || entry == tuning.untuned))
        rows.push_back({&ranked, entry});
    }
  }
  return chart_of(plot, rows);
}

bool is_contest(const Case& ranked) {
  return ranked.entries.front().over_baseline && ranked.entries.front().standing != Standing::alone;
}

// "12.3×  auto (2 threads), tie", and the variants that have no mark because they failed.
Lines leader_remark(const EntryRow& row, bool is_leader) {
  if (!is_leader) return {};
  const Entry& leader = *row.entry;
  Lines lines{fmt::format("{}  {}", factor_text(leader.over_baseline->ratio.value), leader.label())};
  if (leader.standing != Standing::winner) lines.front().append(", ").append(verdict_of(leader));
  std::map<Status, std::set<std::string>> failed;
  for (const Entry& entry : row.ranked->entries) {
    if (!entry.ok() && entry.status != Status::skipped) failed[entry.status].insert(entry.who.shown());
  }
  for (const auto& [status, names] : failed)
    lines.push_back(fmt::format("{}: {}", name_of(status), join({names.begin(), names.end()}, ", ")));
  return lines;
}

MaybeChart overview(const Subject& subject) {
  std::set<std::pair<const Case*, std::string>> shown;  // entries come fastest first
  const EntryRows rows = rows_where(subject, [&](const Case& ranked, const Entry& entry) {
    return is_contest(ranked) && ranked.entries.front().who.in_process() &&
           entry.who.kind != Kind::external && entry.over_baseline &&
           shown.emplace(&ranked, entry.who.variant).second;
  });
  return chart_of({workload_field(subject), speed_up_field(rows), variant_field(), Form::dots, leader_remark},
                  rows);
}

MaybeChart memory_overview(const Subject& subject) {
  const PlotField memory = memory_per_cell();
  EntryRows rows = at_most_threads(subject);
  std::erase_if(rows, [&](const EntryRow& row) { return !memory.of(row).number; });
  std::ranges::stable_sort(
      rows, {}, [](const EntryRow& row) { return std::pair(row.ranked, *row.entry->peak_rss_bytes); });
  const auto name_least = [&](const EntryRow& row, bool is_least) {
    return is_least ? Lines{three_digits(memory.of(row).number->value) + "  " + row.entry->who.shown()}
                    : Lines{};
  };
  return chart_of({workload_field(subject), memory, variant_field(), Form::dots, name_least}, rows);
}

MaybeChart speed_ups(const Subject& subject) {
  const EntryRows rows = rows_where(subject, [](const Case& ranked, const Entry& entry) {
    return is_contest(ranked) &&
           (entry.who.kind == Kind::external) == (ranked.entries.front().who.kind == Kind::external);
  });
  const PlotField name{{}, [](const EntryRow& row) { return Value{row.entry->label()}; }};
  const PlotField colour{{}, [](const EntryRow& row) { return Value{.owner = row.entry->who.variant}; }};
  const auto verdict = [](const EntryRow& row, bool) {
    const std::optional<SpeedUp>& speed_up = row.entry->over_baseline;
    return Lines{(speed_up ? factor_text(speed_up->ratio.value) + "  " : "") +
                 (row.entry->standing == Standing::slower ? "" : verdict_text(*row.entry))};
  };
  return chart_of({name, speed_up_field(rows), colour, Form::bars, verdict}, rows);
}

PlotField workers_field(const std::string& label) {
  return {{label}, [](const EntryRow& row) {
            const std::int64_t workers = row.entry->who.workers();
            return Value{std::to_string(workers), Range{static_cast<double>(workers)}};
          }};
}

// Against ranks × threads. On one worker `y` is `on_one`, and ideally it grows as the workers to `power`.
MaybeChart scaling(const Subject& subject, const PlotField& y, double on_one, double power) {
  const EntryRows rows = rows_where(subject, [&](const Case& ranked, const Entry& entry) {
    return entry.who.workers() > 1 && y.of({&ranked, &entry}).number;
  });
  const bool has_ranks =
      std::ranges::any_of(rows, [](const EntryRow& row) { return row.entry->who.ranks > 1; });
  // Ranks lie along a line, so each number of threads a rank makes a line of its own.
  const PlotField line{{}, [](const EntryRow& row) {
                         Value value = variant_field().of(row);
                         if (row.entry->who.kind == Kind::mpi && row.entry->who.threads > 1)
                           value.text += fmt::format(" ({} threads a rank)", row.entry->who.threads);
                         return value;
                       }};
  MaybeChart chart = chart_of({workers_field(has_ranks ? "ranks × threads" : "threads"), y, line}, rows);
  if (!chart) return chart;
  const double most = chart->places.tics.back().at;
  chart->places.tics.insert(chart->places.tics.begin(), {1, "1"});
  chart->places.logarithmic = most > 8;
  chart->values.logarithmic = most > 8 && power > 0;
  for (Trace& trace : chart->traces) {
    trace.style = Style::line;
    trace.marks.insert(trace.marks.begin(), {1, {on_one}});
  }
  chart->traces.push_back(
      {"ideal", "", Style::guide, {{1, {on_one}}, {most, {on_one * std::pow(most, power)}}}});
  chart->note = unused_threads(rows);
  return chart;
}

PlotField over_one_thread() {
  return number_field({"speed-up over one thread", "×"},
                      [](const Case&, const Entry& entry) { return entry.over_one_worker; });
}

MaybeChart strong_scaling(const Subject& subject) {
  MaybeChart chart = scaling(subject, over_one_thread(), 1, 1);
  const Entry& widest = *std::ranges::max_element(
      subject.last().entries, {}, [](const Entry& entry) { return entry.ok() ? entry.who.ranks : 0; });
  if (chart && widest.who.ranks > 1 && widest.messages && widest.bytes_sent)
    chart->subtitle = fmt::format(" {} ranks send {:.0f} messages, {}.", widest.who.ranks, *widest.messages,
                                  format_bytes(*widest.bytes_sent));
  return chart;
}

MaybeChart weak_scaling(const Subject& subject) {
  const PlotField efficiency = number_field({"weak efficiency", "%"}, [](const Case&, const Entry& entry) {
    return entry.weak_efficiency ? std::optional(entry.weak_efficiency->scaled(100)) : std::nullopt;
  });
  return scaling(subject, efficiency, 100, 0);
}

// What was measured has markers and no line, and what is forecast has dashes and no marker.
MaybeChart forecasts(const Subject& subject) {
  const EntryRows rows = rows_where(
      subject, [](const Case&, const Entry& entry) { return entry.ok() && !entry.forecast.points.empty(); });
  if (rows.empty()) return std::nullopt;
  Chart chart = chart_of({workers_field(""), over_one_thread(), variant_field(), Form::scatter}, rows)
                    .value_or(Chart{});
  for (Trace& trace : chart.traces) trace.label += ", measured";
  std::set<int> cores{1};
  std::set<std::string> drawn;
  for (const auto& [ranked, entry] : rows) {
    cores.insert(entry->who.threads);
    if (!drawn.insert(entry->who.variant).second) continue;
    Trace& trace = chart.traces.emplace_back(
        Trace{entry->who.shown() + ", forecast", entry->who.variant, Style::guide, {{1, {1}}}});
    for (const ForecastPoint& point : entry->forecast.points) {
      trace.marks.push_back({static_cast<double>(point.cores), {point.speedup}});
      cores.insert(point.cores);
    }
    std::ranges::sort(trace.marks, {}, &Mark::place);
  }
  std::ranges::stable_sort(chart.traces, {}, &Trace::owner);
  chart.places = {.label = "cores", .logarithmic = true};
  for (const int count : cores)
    chart.places.tics.push_back({static_cast<double>(count), std::to_string(count)});
  chart.values = {"speed-up over one thread", "×", true};
  chart.note = kForecastCaveat;
  return chart;
}

// Dolan and Moré's.
MaybeChart profile(const Subject& subject) {
  constexpr std::size_t kMostProfiles = 10;
  const OverallRanking& ranking = *subject.ranking;
  if (ranking.cases < 2 || ranking.entries.size() < 2) return std::nullopt;
  Chart chart{.places = {"within this factor of the fastest", "×", true},
              .values = {fmt::format("share of the {} cases", ranking.cases), "%", false}};
  if (ranking.entries.size() > kMostProfiles)
    chart.note = fmt::format("The first {} are shown.", kMostProfiles);
  double right_end = 2;
  for (const OverallEntry& entry :
       std::span(ranking.entries).first(std::min(ranking.entries.size(), kMostProfiles))) {
    std::vector<Mark>& marks =
        chart.traces.emplace_back(Trace{entry.label(), entry.who.variant, Style::steps, {{1, {0}}}}).marks;
    for (int within = 0; const double factor : entry.times_best) {
      if (factor > marks.back().place) marks.push_back({factor});
      marks.back().value = {100.0 * ++within / ranking.cases};
      right_end = std::max(right_end, 1.1 * factor);
    }
  }
  for (Trace& trace : chart.traces) trace.marks.push_back({right_end, trace.marks.back().value});
  return chart;
}

// Says who leads the case, and how clearly.
void name_winner(Tile& tile, const Case& ranked) {
  const Entry& leader = ranked.entries.front();
  const auto name = [](const Entry& entry) {
    return shortened(entry.who.shown(), 20) + (entry.team() == "1" ? "" : " /" + entry.team());
  };
  tile = {tile.column, tile.row, {"no result"}};
  tile.pale = !leader.who.in_process() || leader.standing != Standing::winner;
  if (!leader.ok() || !leader.who.in_process()) return;
  tile.owner = leader.who.variant;
  tile.text = {name(leader), std::string(verdict_of(leader))};
  const auto next = std::ranges::find_if(ranked.entries, [&](const Entry& entry) {
    return entry.who.in_process() && entry.who.variant != leader.who.variant;
  });
  if (!ranked.rivals.empty()) {
    tile.text.back() += ": " + name(*ranked.rivals.front()) +
                        (ranked.rivals.size() > 1 ? fmt::format(" +{}", ranked.rivals.size() - 1) : "");
  } else if (!tile.pale && next != ranked.entries.end() && next->over_fastest) {
    tile.text.back() = "wins by " + factor_text(1 / next->over_fastest->ratio.value);
  }
}

MaybeChart winner_map(const Subject& subject) {
  const EntryRows leaders = rows_where(
      subject, [](const Case& ranked, const Entry& entry) { return &entry == ranked.entries.data(); });
  const auto is_opposed = [](const EntryRow& row) {
    return row.entry->ok() && row.entry->who.in_process() && row.entry->standing != Standing::alone;
  };
  if (std::ranges::count_if(leaders, is_opposed) < 2) return std::nullopt;
  MaybeChart chart =
      chart_of({size_field(), time_per_cell(), workload_field(subject), Form::heat_map}, leaders);
  chart->note.clear();
  std::map<std::pair<double, double>, const Case*> placed;
  for (std::size_t i = 0; i < leaders.size(); ++i) {
    Tile& tile = chart->tiles[i];
    const Case& here = *(placed[{tile.column, tile.row}] = leaders[i].ranked);
    // Between different generators there is no parameter along which a lead could cross over.
    const auto differs_from = [&](const Case* other) {
      return other != nullptr && same_generator(other->workload, here.workload) && lead_changes(*other, here);
    };
    name_winner(tile, here);
    tile.edge_on_left = differs_from(placed[{tile.column - 1, tile.row}]);
    tile.edge_on_top = differs_from(placed[{tile.column, tile.row - 1}]);
  }
  return chart;
}

struct FigureKind {
  const char* prefix;  // of its files
  const char* title;
  Topic topic;
  std::size_t limit;
  Subjects (*subjects)(const Analysis&);
  MaybeChart (*chart)(const Subject&);
  const char* subtitle;     // in each figure
  const char* explanation;  // once on the page
};

constexpr std::size_t kNoLimit = SIZE_MAX;

// In the order of the page.
const std::vector<FigureKind> kFigureKinds{
    {"profile", "Performance profiles", Topic::overall, kNoLimit, each_ranking, profile,
     "Performance profile: higher is better. An unfinished case is within no factor.",
     "A performance profile shows on what share of the cases each variant is within a factor of the fastest. "
     "At the left is how often it is the fastest, and at the right how often it finished."},
    {"knob", "Parameters", Topic::tuning, 8, each_knob, time_by_knob,
     "Time against a knob, with 95% intervals.", "Time against each parameter that the study swept."},
    {"overview", "Overview", Topic::result, kNoLimit, all_largest_cases, overview,
     "Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.",
     "A tie means that the fastest variant is close to another, and undecided that the data cannot say."},
    {"winners", "Who wins where", Topic::result, 6, each_map_of_cases, winner_map,
     "Solid: a clear winner. Pale: none. Black line: a crossover. /2: on two threads.",
     "A variant wins where it is significantly faster than every other. A crossover lies between two "
     "neighbours that have no leader in common."},
    {"speedup", "Speed-up", Topic::detail, 6, each_largest_case, speed_ups,
     "With 95% intervals. Verdicts are against the fastest.",
     "Each variant against the baseline, paired by input and round, at the workload's largest size."},
    {"parameter", "Time per cell, against a parameter", Topic::detail, 6, each_swept_parameter,
     time_by_parameter, "Time per cell, with 95% intervals.", "Each variant is shown at its most threads."},
    {"time", "Time per cell", Topic::detail, 12, each_workload,
     [](const Subject& subject) { return lines_over(size_field(), time_per_cell(), subject); },
     "Time per cell, with 95% intervals.",
     "A level line is linear time. Each variant is shown at its most threads, and its line ends where it "
     "failed or timed out."},
    {"threads", "Thread scaling", Topic::result, 6, each_largest_case, strong_scaling,
     "Scaling, with 95% intervals.",
     "Each parallel variant against itself on one thread, at the workload's largest size."},
    {"forecast", "Forecasts", Topic::result, 6, each_largest_case, forecasts,
     "Points were measured. Dashed lines are forecasts.",
     "A forecast plays a solve's shared loops on more cores than the machine has, one part after another."},
    {"weak", "Weak scaling", Topic::result, 6, each_workload, weak_scaling,
     "Weak scaling, with 95% intervals.",
     "The grid grows with the threads, so the ideal is a constant time. Weak efficiency is a variant's time "
     "on one thread over its time on more."},
    {"memory", "Memory per cell", Topic::detail, kNoLimit, all_largest_cases, memory_overview,
     "Memory at its peak, the grid included. Bars, and at the right: the least.",
     "The peak of the whole process, or with MPI of the largest rank."},
    {"memory", "Memory per cell, against size", Topic::detail, 3, each_workload,
     [](const Subject& subject) { return lines_over(size_field(), memory_per_cell(), subject); },
     "Memory of the whole process at its peak.", "On small grids it is mostly the program itself."},
};

MaybeChart chart_about(Subject subject, const FigureKind& kind, bool all) {
  constexpr std::size_t kMostRows = 24;
  if (!all && subject.parameter.empty() && subject.workloads.size() > kMostRows) {
    subject.title += fmt::format(" ({} of {}, evenly spaced)", kMostRows, subject.workloads.size());
    subject.workloads = even_selection(subject.workloads, kMostRows);
  }
  MaybeChart chart = kind.chart(subject);
  if (chart) chart->title = subject.title;
  if (chart) chart->subtitle.insert(0, kind.subtitle);
  return chart;
}

}  // namespace

std::vector<FigureGroup> plan_figures(const Analysis& analysis, bool all) {
  std::vector<FigureGroup> groups;
  std::map<std::string, int> uses;
  for (const FigureKind& kind : kFigureKinds) {
    FigureGroup& group = groups.emplace_back(FigureGroup{kind.title, kind.explanation, kind.topic});
    for (const Subject& subject : kind.subjects(analysis)) {
      const MaybeChart chart = chart_about(subject, kind, all);
      if (!chart) continue;
      std::string name = kind.prefix + (subject.name.empty() ? "" : '-' + subject.name);
      if (const int use = ++uses[name]; use > 1) name += '_' + std::to_string(use);
      group.figures.push_back({name, *chart});
    }
    std::vector<Figure*> figures;
    for (Figure& figure : group.figures) figures.push_back(&figure);
    for (Figure* figure : even_selection(figures, all ? kNoLimit : kind.limit)) figure->wanted = true;
  }
  return groups;
}

}  // namespace gridfront::bench::report

#include "solve_output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "report/numbers.hpp"
#include "results/forecast_json.hpp"
#include "solve_figures.hpp"

namespace gridfront::cli {
namespace {

using bench::report::duration_text;
using LabelledLines = std::vector<std::pair<std::string, std::string>>;

// "1.2 ms (40%)" for each, under a heading.
void add_shares(const std::string& heading, const NamedNumbers& times, LabelledLines& lines) {
  double total = 0;
  for (const auto& [name, seconds] : times) total += seconds;
  if (total == 0) return;
  lines.emplace_back(heading, "");
  for (const auto& [name, seconds] : times) {
    lines.emplace_back("  " + name,
                       fmt::format("{} ({:.0f}%)", duration_text(seconds), 100 * seconds / total));
  }
}

LabelledLines summary_lines(const Solution& solution) {
  LabelledLines lines{{"variant", solution.variant}};
  if (!solution.explanation.methods.empty()) lines.emplace_back("method", solution.explanation.method());
  lines.emplace_back(
      "time", fmt::format("{}, {:.1f} times the machine's limit ({}, {})", duration_text(solution.seconds),
                          solution.seconds / solution.limit_seconds, *solution.limit,
                          duration_text(solution.limit_seconds)));
  if (solution.steps > 0) lines.emplace_back("steps", std::to_string(solution.steps));
  if (solution.cells_touched > 0) {
    const double per_cell =
        static_cast<double>(solution.cells_touched) / static_cast<double>(solution.shape.cells());
    lines.emplace_back("cells touched",
                       fmt::format("{}, {:.2f} for each cell of the grid", solution.cells_touched, per_cell));
  }
  for (const auto& [name, count] : solution.explanation.tallies)
    lines.emplace_back(name, fmt::format("{:.0f}", count));
  return lines;
}

std::string dumped(const nlohmann::ordered_json& value) {
  return value.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

std::string account_as_text(const Solution& solution) {
  LabelledLines lines = summary_lines(solution);
  add_shares("phases", solution.explanation.phase_seconds, lines);
  NamedNumbers threads;
  for (const double seconds : solution.explanation.thread_seconds) {
    threads.emplace_back(fmt::format("thread {}", threads.size()), seconds);
  }
  add_shares("shared work", threads, lines);

  std::size_t width = 0;
  for (const auto& [label, figures] : lines) width = std::max(width, label.size());
  std::string text;
  for (const auto& [label, figures] : lines) {
    text += figures.empty() ? label + '\n' : fmt::format("{:{}}  {}\n", label, width, figures);
  }
  return text;
}

std::string account_as_json(const Solution& solution) {
  nlohmann::ordered_json phases = nlohmann::ordered_json::object();
  nlohmann::ordered_json tallies = phases;
  for (const auto& [name, seconds] : solution.explanation.phase_seconds) phases[name] = seconds;
  for (const auto& [name, count] : solution.explanation.tallies)
    tallies[name] = static_cast<std::int64_t>(count);
  return dumped({{"limit_seconds", solution.limit_seconds},
                 {"steps", solution.steps},
                 {"cells_touched", solution.cells_touched},
                 {"phase_seconds", phases},
                 {"tallies", tallies},
                 {"thread_seconds", solution.explanation.thread_seconds}});
}

std::string percent_text(double share) { return fmt::format("{}%", std::lround(100 * share)); }

std::string limit_text(const ForecastPoint& point) {
  return point.limiting_phase.empty() ? point.limiting_cause
                                      : fmt::format("{} in '{}'", point.limiting_cause, point.limiting_phase);
}

std::string note_of(const Forecast& forecast, std::string_view between_sentences) {
  if (forecast.points.empty()) return "no forecast: " + forecast.reason;
  if (forecast.warning.empty()) return std::string(kForecastCaveat);
  return fmt::format("{}{}{}", kForecastCaveat, between_sentences, forecast.warning);
}

std::string forecast_as_text(const Forecast& forecast) {
  if (forecast.points.empty()) return note_of(forecast, "\n") + '\n';
  constexpr std::string_view kRow = "{:>7}  {:>8}  {:>6}  {:>9}  {:>8}  {:>10}  {}\n";
  std::string text = "forecast: the speed-up over one thread, and where the rest of the cores' time goes\n";
  text += fmt::format(kRow, "cores", "speed-up", "serial", "imbalance", "meetings", "extra work",
                      "limited most by");
  for (const ForecastPoint& point : forecast.points) {
    text += fmt::format(kRow, point.cores, fmt::format("{:.2f}×", point.speedup), percent_text(point.serial),
                        percent_text(point.imbalance), percent_text(point.meetings),
                        percent_text(point.extra_work), limit_text(point));
  }
  return text + note_of(forecast, "\n") + '\n';
}

}  // namespace

std::string as_text(const Solution& solution) {
  return fmt::format("{}\n{}{}", judge_number(solution.kernel, solution.answer),
                     solution.limit ? account_as_text(solution) : "",
                     solution.forecast ? forecast_as_text(*solution.forecast) : "");
}

// The registry admits only plain names, so they need no escaping. A variant's notes may hold any text.
std::string as_json(const Solution& solution) {
  const std::string method = solution.explanation.method();
  std::string json = fmt::format(
      R"({{"answer": {}, "outcome": "{}", "seconds": {:.9f}, "kernel": "{}", "variant": "{}", "task": "{}", )"
      R"("rows": {}, "cols": {}, "threads": {}, "repeat": {}, "peak_rss_bytes": {}, "method": {})",
      judge_number(solution.kernel, solution.answer), outcome_of(solution.answer), solution.seconds,
      name_of(solution.kernel), solution.variant, name_of(solution.task), solution.shape.rows,
      solution.shape.cols, solution.threads, solution.repeat, solution.peak_bytes,
      method.empty() ? "null" : dumped(method));
  if (solution.limit) json += R"(, "explanation": )" + account_as_json(solution);
  if (const auto& forecast = solution.forecast) {
    json += fmt::format(R"(, "forecast": {}, "forecast_note": {})", dumped(nlohmann::json(forecast->points)),
                        dumped(note_of(*forecast, " ")));
  }
  return json + "}\n";
}

}  // namespace gridfront::cli

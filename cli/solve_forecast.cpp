#include "solve_forecast.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>

#include "gridfront/check.hpp"
#include "results/forecast_json.hpp"
#include "solve_explain.hpp"
#include "wording/text.hpp"

namespace gridfront::cli {
namespace {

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

}  // namespace

std::vector<int> parse_core_counts(std::string_view text) {
  std::vector<int> counts;
  for (std::size_t begin = 0; begin <= text.size();) {
    const std::size_t end = std::min(text.find(',', begin), text.size());
    const std::optional<int> count = to_number<int>(trimmed(text.substr(begin, end - begin)));
    if (!count || *count < 1 || *count > kMostForecastCores) {
      throw InputError(fmt::format("--forecast takes counts of cores from 1 to {}, such as 4,16,64, not '{}'",
                                   kMostForecastCores, text));
    }
    if (std::count(counts.begin(), counts.end(), *count) == 0) counts.push_back(*count);
    begin = end + 1;
  }
  return counts;
}

Forecast checked_forecast(const Variant& variant, const Problem& problem, Task task,
                          const std::vector<int>& cores) {
  const Field right_field = task == Task::field ? reference_field(problem) : Field();
  const Answer right_answer = task == Task::answer ? reference_answer(problem) : Answer();
  const std::string subject = "'" + variant.name + "' is wrong in a solve of the forecast: ";
  const auto text_of = [](Answer answer) { return answer ? std::to_string(*answer) : "never"; };
  return make_forecast(
      variant, problem, task, cores, [&](const Result& result, std::span<const std::int32_t> field) {
        if (task == Task::answer && result.answer != right_answer) {
          throw WrongSolve(subject + "it answers " + text_of(result.answer) + ", not " +
                           text_of(right_answer));
        }
        if (!std::equal(field.begin(), field.end(), right_field.data())) {
          throw WrongSolve(subject +
                           check_field(problem, field).value_or("its field is not the reference's"));
        }
      });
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

std::string forecast_as_json(const Forecast& forecast) {
  const std::string points =
      nlohmann::json(forecast.points).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  return fmt::format(R"(, "forecast": {}, "forecast_note": {})", points,
                     json_text_or_null(note_of(forecast, " ")));
}

}  // namespace gridfront::cli

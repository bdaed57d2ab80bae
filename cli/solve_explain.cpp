#include "solve_explain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

#include "report/numbers.hpp"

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

LabelledLines summary_lines(const SolveAccount& account) {
  LabelledLines lines{{"variant", account.variant}};
  if (!account.explanation.methods.empty()) lines.emplace_back("method", account.explanation.method());
  lines.emplace_back(
      "time", fmt::format("{}, {:.1f} times the machine's limit ({}, {})", duration_text(account.seconds),
                          account.seconds / account.limit_seconds, account.limit,
                          duration_text(account.limit_seconds)));
  if (account.steps > 0) lines.emplace_back("steps", std::to_string(account.steps));
  if (account.cells_touched > 0) {
    const double per_cell = static_cast<double>(account.cells_touched) / static_cast<double>(account.cells);
    lines.emplace_back("cells touched",
                       fmt::format("{}, {:.2f} for each cell of the grid", account.cells_touched, per_cell));
  }
  for (const auto& [name, count] : account.explanation.tallies)
    lines.emplace_back(name, fmt::format("{:.0f}", count));
  return lines;
}

std::string dumped(const nlohmann::ordered_json& value) {
  return value.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

}  // namespace

std::string account_as_text(const SolveAccount& account) {
  LabelledLines lines = summary_lines(account);
  add_shares("phases", account.explanation.phase_seconds, lines);
  NamedNumbers threads;
  for (const double seconds : account.explanation.thread_seconds) {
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

std::string account_as_json(const SolveAccount& account) {
  nlohmann::ordered_json phases = nlohmann::ordered_json::object();
  nlohmann::ordered_json tallies = phases;
  for (const auto& [name, seconds] : account.explanation.phase_seconds) phases[name] = seconds;
  for (const auto& [name, count] : account.explanation.tallies)
    tallies[name] = static_cast<std::int64_t>(count);
  return dumped({{"limit_seconds", account.limit_seconds},
                 {"steps", account.steps},
                 {"cells_touched", account.cells_touched},
                 {"phase_seconds", phases},
                 {"tallies", tallies},
                 {"thread_seconds", account.explanation.thread_seconds}});
}

std::string json_text_or_null(const std::string& text) { return text.empty() ? "null" : dumped(text); }

}  // namespace gridfront::cli

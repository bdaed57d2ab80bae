// Each variant beside itself: in two runs, or in two builds.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "report/numbers.hpp"
#include "report/tables/columns.hpp"
#include "report/tables/views.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

std::string time_or_status(std::optional<Status> status, std::optional<double> seconds) {
  return seconds ? duration_text(*seconds) : status ? std::string(name_of(*status)) : "";
}

std::vector<std::string> change_row(const Change& change) {
  return {change.who.variant,
          change.who.team(),
          time_or_status(change.old_status, change.old_seconds),
          time_or_status(change.new_status, change.new_seconds),
          change.speed_up ? factor_text(change.speed_up->ratio) : "",
          change.verdict == "tie" ? verdict_text(*change.speed_up) : change.verdict,
          change.detectable ? percent_text(*change.detectable) : "",
          change.fails ? "FAIL" : ""};
}

std::vector<Table::Column> change_columns(Sides sides) {
  constexpr std::array<std::array<const char*, 3>, 3> kHeadings{
      {{"old", "new", "speed-up of new"},
       {"old", "this build", "speed-up of this build"},
       {"odd rounds", "even rounds", "speed-up of even"}}};
  const auto& [before, after, speed_up] = kHeadings.at(static_cast<std::size_t>(sides));
  return {{"variant"},
          {"threads", Align::right},
          {before, Align::right},
          {after, Align::right},
          {speed_up},
          {"verdict"},
          {"would catch", Align::right},
          {"gate"}};
}

// What a pass is worth: how large a slowdown could have gone unseen, and what was not looked at.
void add_reach_of_gate(const Comparison& comparison, std::vector<std::string>& sentences) {
  std::vector<double> detectable;
  std::size_t untested = 0;
  for (const Change& change : comparison.changes) {
    if (change.detectable) detectable.push_back(*change.detectable);
    untested += change.detectable || change.fails || change.who.kind == Kind::reference ? 0 : 1;
  }
  if (untested > 0) sentences.push_back("No time was tested in " + counted(untested, "comparison") + '.');
  if (detectable.empty()) return;
  const std::string typical = percent_text(median(detectable));
  const std::string worst = percent_text(*comparison.detectable());
  sentences.push_back("The smallest slowdown that this run could have found, 19 times in 20, is " + typical +
                      (worst == typical ? "." : " in a typical entry and " + worst + " in the noisiest."));
}

Table differences_table(const std::string& title, const std::string& old_side, const std::string& new_side,
                        const std::vector<EnvironmentDifference>& differences) {
  Table table{title, {{"fact"}, {old_side}, {new_side}}};
  for (const auto& [fact, old_value, new_value] : differences)
    table.rows.push_back({fact, old_value, new_value});
  return table;
}

std::vector<std::string> build_row(const Case& ranked, const Entry& own, const Entry& other) {
  const auto time_of = [](const Entry& entry) {
    return entry.ok() ? duration_text(entry.median_seconds) : std::string(name_of(entry.status));
  };
  return {ranked.label(),
          own.who.variant,
          own.who.team(),
          time_of(other),
          time_of(own),
          other.of_this_build ? factor_text(other.of_this_build->ratio) : "",
          other.of_this_build ? verdict_text(*other.of_this_build) : ""};
}

std::vector<std::string> changes_in_words(const Comparison& comparison) {
  std::map<std::string, int> tally;
  for (const Change& change : comparison.changes) ++tally[change.verdict];
  std::vector<std::string> parts;
  for (const auto& [verdict, count] : tally) parts.push_back(fmt::format("{} {}", count, verdict));
  std::vector<std::string> sentences{counted(comparison.changes.size(), "comparison") + ": " +
                                     join(parts, ", ") + '.'};
  if (comparison.sides == Sides::odd_and_even_rounds)
    sentences.emplace_back("Each variant is set against itself, so every verdict should be a tie.");
  if (!comparison.fail_above_percent) return sentences;
  if (tally.contains("inconclusive")) {
    sentences.emplace_back(
        "An inconclusive slowdown is over the threshold, but not significantly; more seeds would settle it.");
  }
  for (const Change& change : comparison.changes) {
    if (!change.fails) continue;
    const std::string what =
        change.speed_up ? percent_text(1 / change.speed_up->ratio.value - 1) + " slower" : change.verdict;
    sentences.push_back(fmt::format("{} is {} on {}, {}.", change.who.label(), what, change.workload.label(),
                                    size_label(change.shape)));
  }
  add_reach_of_gate(comparison, sentences);
  sentences.push_back(fmt::format("The gate at {}% {}.", *comparison.fail_above_percent,
                                  comparison.failures() > 0 ? "fails" : "passes"));
  return sentences;
}

const std::vector<Field<Comparison, Change>> kChangeFields{
    {"",
     [](const Change& c) {
       return Identity{c.workload, c.shape, c.who};
     }},
    {"old_status", &Change::old_status},
    {"new_status", &Change::new_status},
    {"old_median_seconds", &Change::old_seconds},
    {"new_median_seconds", &Change::new_seconds},
    {"speedup", [](const Change& c) { return c.speed_up ? std::optional(c.speed_up->ratio) : std::nullopt; }},
    {"speedup_p", [](const Change& c) { return c.speed_up ? c.speed_up->p_value : std::nullopt; }},
    {"verdict", &Change::verdict},
    {"fails", &Change::fails},
    {"tie_within", [](const Change& c) { return c.speed_up ? c.speed_up->tie_within() : std::nullopt; }},
    {"detectable_slowdown", &Change::detectable},
};

}  // namespace

std::vector<Table> build_tables(const Analysis& analysis) {
  std::map<std::string, std::vector<std::vector<std::string>>> rows_by_build;
  for (const Case& ranked : analysis.cases) {
    for (const Entry& entry : ranked.entries) {
      const Entry* own = ranked.find(entry.who.in_this_build());
      if (own != nullptr && own != &entry && entry.who.in_process())
        rows_by_build[entry.who.build()].push_back(build_row(ranked, *own, entry));
    }
  }
  std::vector<Table> tables;
  for (const auto& [build, rows] : rows_by_build) {
    tables.push_back({"This build against " + build,
                      {{"case"},
                       {"variant"},
                       {"threads", Align::right},
                       {build, Align::right},
                       {"this build", Align::right},
                       {"speed-up of this build"},
                       {"verdict"}},
                      rows});
    const auto differences = differences_from_build(analysis.environment, build);
    if (!differences.empty())
      tables.push_back(
          differences_table("How " + build + " differs from this build", build, "this build", differences));
  }
  return tables;
}

std::string changes_as(const Comparison& comparison, OutputFormat format) {
  Document document{.sentences = changes_in_words(comparison)};
  const Change* previous = nullptr;
  for (const Change& change : comparison.changes) {
    if (previous == nullptr || previous->workload != change.workload || previous->shape != change.shape) {
      document.tables.push_back(
          {change.workload.label() + ", " + size_label(change.shape), change_columns(comparison.sides)});
    }
    document.tables.back().rows.push_back(change_row(change));
    previous = &change;
  }
  for (Table& table : document.tables) table.drop_empty_columns();
  const bool of_builds = comparison.sides == Sides::two_builds;
  if (!comparison.differences.empty()) {
    document.tables.push_back(differences_table(of_builds ? "The builds differ" : "The environments differ",
                                                "old", of_builds ? "this build" : "new",
                                                comparison.differences));
  }
  Json differences = Json::array();
  for (const auto& [fact, old_value, new_value] : comparison.differences)
    differences.push_back({{"fact", fact}, {"old", old_value}, {"new", new_value}});
  Rows<Comparison, Change> rows;
  for (const Change& change : comparison.changes) rows.emplace_back(&comparison, &change);
  return formatted(format, document, records_of(kChangeFields, rows),
                   {{"fail_above", json_of(comparison.fail_above_percent)},
                    {"failures", comparison.failures()},
                    {"detectable_slowdown", json_of(comparison.detectable())},
                    {"environment_differences", differences},
                    {"warnings", comparison.warnings}});
}

}  // namespace gridfront::bench::report

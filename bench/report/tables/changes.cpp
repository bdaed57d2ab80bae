// Each variant beside itself, in two runs or in two builds, and the gate's result.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "report/numbers.hpp"
#include "report/tables/columns.hpp"
#include "report/tables/views.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

using ChangeColumn = Column<Comparison, Change>;
using ChangeRows = Rows<Comparison, Change>;

std::string case_of(const Change& change) {
  return change.workload.label() + ", " + size_label(change.shape);
}

std::string time_or_status(std::optional<Status> status, std::optional<double> seconds) {
  return seconds ? duration_text(*seconds) : status ? std::string(name_of(*status)) : "";
}

std::string change_verdict(const Change& change) {
  if (change.preempted && change.verdict == name_of(Verdict::undecided)) return kPreemptedVerdict;
  return change.verdict == name_of(Verdict::tie) ? verdict_text(*change.speed_up) : change.verdict;
}

std::string gate_mark(const Change& change) {
  return change.gate == GateResult::fails ? "FAIL" : change.gate == GateResult::not_shown ? "not shown" : "";
}

// What to call the old side, the new side, and the new side for short.
std::array<std::string, 3> side_names(const Comparison& comparison) {
  if (comparison.sides == Sides::odd_and_even_rounds) return {"odd rounds", "even rounds", "even"};
  const bool is_this_build = comparison.sides == Sides::two_builds &&
                             std::all_of(comparison.changes.begin(), comparison.changes.end(),
                                         [](const Change& change) { return change.who.build().empty(); });
  const char* after = is_this_build ? "this build" : "new";
  return {comparison.sides == Sides::two_builds ? comparison.build : "old", after, after};
}

std::vector<ChangeColumn> change_columns(const Comparison& comparison) {
  const auto [before, after, briefly] = side_names(comparison);
  return {{"variant", kVariantOf},
          {"threads", &Change::team, Align::right},
          {before, [](const Change& c) { return time_or_status(c.old_status, c.old_seconds); }, Align::right},
          {after, [](const Change& c) { return time_or_status(c.new_status, c.new_seconds); }, Align::right},
          {"speed-up of " + briefly,
           [](const Change& c) { return c.speed_up ? factor_text(c.speed_up->ratio) : ""; }},
          {"verdict", change_verdict},
          {"would catch", &Change::detectable, percent_text},
          {"gate", gate_mark}};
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
    {"fails", [](const Change& c) { return c.gate == GateResult::fails; }},
    {"tie_within", [](const Change& c) { return c.speed_up ? c.speed_up->tie_within() : std::nullopt; }},
    {"detectable_slowdown", &Change::detectable},
    {"not_shown", [](const Change& c) { return c.gate == GateResult::not_shown; }},
};

ChangeRows rows_of(const Comparison& comparison) {
  ChangeRows rows;
  for (const Change& change : comparison.changes) rows.emplace_back(&comparison, &change);
  return rows;
}

void add_differences(const Comparison& comparison, std::vector<Table>& tables) {
  if (comparison.differences.empty()) return;
  const bool of_builds = comparison.sides == Sides::two_builds;
  Table table{of_builds ? "How " + comparison.build + " differs from this build" : "The environments differ",
              {{"fact"}, {of_builds ? comparison.build : "old"}, {of_builds ? "this build" : "new"}}};
  for (const auto& [fact, old_value, new_value] : comparison.differences)
    table.rows.push_back({fact, old_value, new_value});
  tables.push_back(table);
}

std::string failure_sentence(const Change& change) {
  if (!change.speed_up)
    return fmt::format("{} is {} on {}.", change.who.label(), change.verdict, case_of(change));
  const double log_speed_up =
      change.slow_input ? change.by_input.at(*change.slow_input).value : change.speed_up->log_ratio.value;
  return fmt::format("{} is {} slower on {}{}.", change.who.label(), percent_text(std::expm1(-log_speed_up)),
                     change.slow_input ? fmt::format("seed {} of ", change.slow_input->value_or(0)) : "",
                     case_of(change));
}

// What a pass is worth: how large a slowdown could have gone unseen, and what was not looked at.
void add_reach_of_gate(const Comparison& comparison, Sentences& sentences) {
  std::vector<double> detectable;
  std::size_t untested = 0;
  for (const Change& change : comparison.changes) {
    if (change.detectable) detectable.push_back(*change.detectable);
    untested +=
        change.detectable || change.gate == GateResult::fails || change.who.kind == Kind::reference ? 0 : 1;
  }
  if (untested > 0) sentences.push_back("No time was tested in " + counted(untested, "comparison") + '.');
  if (detectable.empty()) return;
  const std::string typical = percent_text(median(detectable));
  const std::string worst = percent_text(*comparison.detectable());
  sentences.push_back("The smallest slowdown that this run could have found, 19 times in 20, is " + typical +
                      (worst == typical ? "." : " in a typical entry and " + worst + " in the noisiest."));
}

std::string gate_outcome(const Comparison& comparison) {
  if (comparison.gate == GateResult::refused) return "could test nothing: " + comparison.refusal;
  if (comparison.gate != GateResult::not_shown) return std::string(name_of(comparison.gate));
  if (comparison.is_unfinished) return "shows nothing either way, since a sweep is unfinished";
  return "leaves " + counted(comparison.count(GateResult::not_shown), "comparison") + " not shown either way";
}

Sentences changes_in_words(const Comparison& comparison) {
  std::map<std::string, int> tally;
  for (const Change& change : comparison.changes) ++tally[change.verdict];
  std::vector<std::string> parts;
  for (const auto& [verdict, count] : tally) parts.push_back(fmt::format("{} {}", count, verdict));
  Sentences sentences{counted(comparison.changes.size(), "comparison") + ": " + join(parts, ", ") + '.'};
  if (comparison.sides == Sides::odd_and_even_rounds)
    sentences.emplace_back("Each variant is set against itself, so none should be faster or slower.");
  if (comparison.sides == Sides::two_runs) {
    sentences.push_back(fmt::format(
        "The intervals allow for two runs to differ by {} and their noise; sweep --against tells finer.",
        percent_text(kDriftBetweenRuns)));
  }
  if (!comparison.fail_above_percent) return sentences;
  if (tally.contains("inconclusive"))
    sentences.emplace_back(
        "An inconclusive slowdown is over the threshold, but not significantly; measure more.");
  for (const Change& change : comparison.changes) {
    if (change.gate == GateResult::fails) sentences.push_back(failure_sentence(change));
  }
  add_reach_of_gate(comparison, sentences);
  sentences.push_back(gate_sentence(comparison));
  return sentences;
}

}  // namespace

std::string gate_sentence(const Comparison& comparison) {
  return fmt::format("The gate at {}% {}.", *comparison.fail_above_percent, gate_outcome(comparison));
}

Document build_document(const Comparison& comparison) {
  ChangeRows rows = rows_of(comparison);
  if (!comparison.fail_above_percent)
    std::erase_if(rows, [](const auto& row) { return !row.second->old_status || !row.second->new_status; });
  if (rows.empty()) return {};
  std::vector<ChangeColumn> columns = change_columns(comparison);
  columns.insert(columns.begin(), {"case", case_of});
  const char* subject = side_names(comparison)[1] == "new" ? "Each variant" : "This build";
  Document document{{table_of(fmt::format("{} against {}", subject, comparison.build), columns, rows)},
                    changes_in_words(comparison)};
  add_differences(comparison, document.tables);
  return document;
}

std::vector<Table> build_tables(const Analysis& analysis) {
  std::vector<Table> tables;
  for (const Comparison& comparison : analysis.builds) {
    for (const Table& table : build_document(comparison).tables) tables.push_back(table);
  }
  return tables;
}

std::string changes_as(const Comparison& comparison, OutputFormat format) {
  Document document{.sentences = changes_in_words(comparison)};
  const std::vector<ChangeColumn> columns = change_columns(comparison);
  const ChangeRows rows = rows_of(comparison);
  for (auto first = rows.begin(); first != rows.end();) {
    const Change& opening = *first->second;
    const auto end = std::find_if(first, rows.end(), [&](const auto& row) {
      return row.second->workload != opening.workload || row.second->shape != opening.shape;
    });
    document.tables.push_back(table_of(case_of(opening), columns, ChangeRows(first, end)));
    first = end;
  }
  add_differences(comparison, document.tables);
  Json differences = Json::array();
  for (const auto& [fact, old_value, new_value] : comparison.differences)
    differences.push_back({{"fact", fact}, {"old", old_value}, {"new", new_value}});
  return formatted(format, document, records_of(kChangeFields, rows),
                   {{"fail_above", json_of(comparison.fail_above_percent)},
                    {"gate", json_of(only_if(comparison.fail_above_percent.has_value(), comparison.gate))},
                    {"failures", comparison.count(GateResult::fails)},
                    {"detectable_slowdown", json_of(comparison.detectable())},
                    {"environment_differences", differences},
                    {"warnings", comparison.warnings}});
}

}  // namespace gridfront::bench::report

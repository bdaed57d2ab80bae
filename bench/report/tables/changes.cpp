// Each variant beside itself, in two runs or in two builds, and the gate's result.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "report/numbers.hpp"
#include "report/tables/records.hpp"
#include "report/tables/views.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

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

TableRow change_row(const Change& change, const std::array<std::string, 3>& sides) {
  const auto& [before, after, briefly] = sides;
  return {{"variant", change.who.shown()},
          {"threads", change.team, Align::right},
          {before, time_or_status(change.old_status, change.old_seconds), Align::right},
          {after, time_or_status(change.new_status, change.new_seconds), Align::right},
          {"speed-up of " + briefly, factor_text(ratio_of(change.speed_up))},
          {"verdict", change_verdict(change)},
          number_cell("would catch", change.detectable, percent_text),
          number_cell("on one seed", change.detectable_on_one_input, percent_text),
          {"gate", gate_mark(change)}};
}

Json change_record(const Change& change) {
  const SpeedUp speed_up = change.speed_up.value_or(SpeedUp{});
  return record_of(change.workload, change.shape, change.who,
                   {{"old_status", change.old_status},
                    {"new_status", change.new_status},
                    {"old_median_seconds", change.old_seconds},
                    {"new_median_seconds", change.new_seconds},
                    {"speedup", ratio_of(change.speed_up)},
                    {"speedup_p", speed_up.p_value},
                    {"verdict", change.verdict},
                    {"fails", change.gate == GateResult::fails},
                    {"tie_within", speed_up.tie_within()},
                    {"detectable_slowdown", change.detectable},
                    {"not_shown", change.gate == GateResult::not_shown},
                    {"detectable_on_one_seed", change.detectable_on_one_input}});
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

void add_reach_on_one_input(const Comparison& comparison, Sentences& sentences) {
  std::optional<double> largest;
  std::size_t untested = 0;
  for (const Change& change : comparison.changes) {
    largest = std::max(largest, change.detectable_on_one_input);
    untested += change.detectable && !change.by_input.empty() && !change.detectable_on_one_input ? 1 : 0;
  }
  if (largest)
    sentences.push_back("A slowdown of one seed alone may need to be " + percent_text(*largest) +
                        " to be found.");
  if (untested > 0)
    sentences.push_back("A slowdown of one seed alone could not be found in " +
                        counted(untested, "comparison") + ", for want of rounds.");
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
  add_reach_on_one_input(comparison, sentences);
  sentences.push_back(gate_sentence(comparison));
  return sentences;
}

}  // namespace

std::string gate_sentence(const Comparison& comparison) {
  return fmt::format("The gate at {}% {}.", *comparison.fail_above_percent, gate_outcome(comparison));
}

Document build_document(const Comparison& comparison) {
  const auto sides = side_names(comparison);
  std::vector<TableRow> rows;
  for (const Change& change : comparison.changes) {
    if (!comparison.fail_above_percent && (!change.old_status || !change.new_status)) continue;
    TableRow& row = rows.emplace_back(change_row(change, sides));
    row.insert(row.begin(), Cell{"case", case_of(change)});
  }
  if (rows.empty()) return {};
  const std::string subject = sides[1] == "new" ? "Each variant" : "This build";
  Document document{{table_of(subject + " against " + comparison.build, rows)}, changes_in_words(comparison)};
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
  Records records{change_record({})};
  const auto sides = side_names(comparison);
  const auto case_key = [](const Change& change) { return std::tie(change.workload, change.shape); };
  for (const auto& of_one_case : split_by(std::span(comparison.changes), case_key)) {
    std::vector<TableRow> rows;
    for (const Change& change : of_one_case) {
      rows.push_back(change_row(change, sides));
      records.rows.push_back(change_record(change));
    }
    document.tables.push_back(table_of(case_of(of_one_case.front()), rows));
  }
  add_differences(comparison, document.tables);
  Json differences = Json::array();
  for (const auto& [fact, old_value, new_value] : comparison.differences)
    differences.push_back({{"fact", fact}, {"old", old_value}, {"new", new_value}});
  return formatted(format, document, records,
                   {{"fail_above", comparison.fail_above_percent},
                    {"gate", only_if(comparison.fail_above_percent.has_value(), comparison.gate)},
                    {"failures", comparison.count(GateResult::fails)},
                    {"detectable_slowdown", comparison.detectable()},
                    {"environment_differences", differences},
                    {"warnings", comparison.warnings}});
}

}  // namespace gridfront::bench::report

// The overall ranking, as a table and in words.
#include <fmt/format.h>

#include <algorithm>

#include "report/escape.hpp"
#include "report/numbers.hpp"
#include "report/tables/records.hpp"
#include "report/tables/views.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

bool is_baseline_of(const OverallRanking& ranking, const OverallEntry& entry) {
  return entry.who.is(ranking.baseline_of(entry.who));
}

std::string base_of(const OverallRanking& ranking) {
  return baseline_text(ranking.baseline, ranking.same_threads);
}

bool all_finished(const OverallRanking& ranking) {
  return std::all_of(ranking.entries.begin(), ranking.entries.end(),
                     [&](const OverallEntry& entry) { return entry.finished == ranking.cases; });
}

// In place of the column "done", for which a paper has no room.
std::string unfinished_sentence(const OverallRanking& ranking) {
  std::vector<std::string> parts;
  for (const OverallEntry& entry : ranking.entries) {
    if (entry.finished < ranking.cases)
      parts.push_back(fmt::format("{} finished {}", entry.who.label(), entry.finished));
  }
  return " Here " + first_few(parts) + '.';
}

std::string overall_note(const OverallRanking& ranking, Detail detail) {
  std::string note = fmt::format(
      "Speed-up is over {}: the geometric mean of these cases, with its 95% interval. Worst is the lowest in "
      "one case. A win is a significant lead over all other variants, and a tie is within {:g}% of the "
      "fastest.",
      base_of(ranking), 100 * kCloseTie);
  if (!all_finished(ranking)) {
    note +=
        " A case that a variant did not finish, by a time-out or otherwise, is not in its mean, and ranks it "
        "behind all that finished more.";
    if (detail == Detail::brief) note += unfinished_sentence(ranking);
  }
  const std::size_t omitted = ranking.degenerate.size();
  if (omitted > 0) note += " Left out: " + counted(omitted, "degenerate case") + '.';
  if (!ranking.preempted.empty())
    note += " Left out: " + counted(ranking.preempted.size(), "pre-empted case") + '.';
  return note;
}

// A case with too few samples is neither won nor tied, but not lost either.
std::string leads_sentence(const OverallRanking& ranking) {
  const OverallEntry& first = ranking.entries.front();
  const bool shares_its_wins = ranking.of_first_variant.wins > first.leads.wins;
  const Leads& leads = shares_its_wins ? ranking.of_first_variant : first.leads;
  std::vector<std::string> parts;
  if (leads.wins > 0) parts.push_back(fmt::format("wins {}", leads.wins));
  if (leads.ties > 0) parts.push_back(fmt::format("ties for first in {}", leads.ties));
  if (leads.undecided > 0) parts.push_back(fmt::format("may be first in {}", leads.undecided));
  if (parts.empty()) return "";
  const std::string subject = shares_its_wins ? "On its best thread count, " + first.who.shown() : "It";
  return fmt::format(" {} {} of {}.", subject, listed(parts), counted(ranking.cases, "case"));
}

std::string doubt_sentence(const OverallRanking& ranking) {
  const OverallEntry& next = ranking.entries[ranking.runner_up];
  if (next.finished < ranking.entries.front().finished || ranking.runner_up_verdict == Verdict::slower)
    return "";
  if (ranking.runner_up_verdict == Verdict::too_few)
    return " There are too few samples to be sure of that order.";
  if (ranking.runner_up_verdict == Verdict::tie)
    return " It ties with " + next.label() + ", so there is no winner.";
  return " Its lead over " + next.label() + " is undecided.";
}

// With a space before each parameter, where a long name then breaks best.
std::string spaced_name(const OverallEntry& entry) {
  std::string name = entry.who.shown();
  if (!entry.who.parameters().empty()) std::replace(name.begin(), name.end(), ':', ' ');
  return name;
}

std::string worst_text(const OverallRanking& ranking, const OverallEntry& entry) {
  if (entry.worst_status != Status::ok) return std::string(name_of(entry.worst_status));
  return entry.worst_speed_up && !is_baseline_of(ranking, entry) ? factor_text(*entry.worst_speed_up) : "";
}

TableRow overall_row(const OverallRanking& ranking, const OverallEntry& entry, Detail detail) {
  const Cell threads{"threads", entry.team(), Align::right};
  const Cell speed_up{"speed-up",
                      entry.speed_up && is_baseline_of(ranking, entry) ? "1×" : factor_text(entry.speed_up)};
  const Cell wins = number_cell("wins", entry.leads.wins, whole_text);
  const Cell ties = number_cell("ties", entry.leads.ties, whole_text);
  const Cell worst{"worst", worst_text(ranking, entry), Align::right};
  if (detail == Detail::brief) return {{"variant", spaced_name(entry)}, threads, speed_up, wins, ties, worst};
  const bool any_undecided =
      std::ranges::any_of(ranking.entries, [](const OverallEntry& e) { return e.leads.undecided > 0; });
  return {number_cell("rank", entry.rank, whole_text),
          {"variant", entry.who.shown()},
          threads,
          speed_up,
          wins,
          ties,
          number_cell("undecided", only_if(any_undecided, entry.leads.undecided), whole_text),
          {"done", all_finished(ranking) ? "" : fmt::format("{}/{}", entry.finished, ranking.cases),
           Align::right},
          worst,
          {"worst case", worst.text.empty() ? "" : shortened(entry.worst_case->label_within_kernel(), 64)}};
}

Json overall_record(const OverallRanking& ranking, const OverallEntry& entry) {
  return record_of({{"kernel", ranking.kernel},
                    {"task", ranking.task},
                    {"variant", entry.who.shown()},
                    {"kind", entry.who.kind},
                    {"threads", entry.who.threads},
                    {"ranks", entry.who.ranks},
                    {"rank", entry.rank},
                    {"baseline", ranking.baseline.shown()},
                    {"speedup", entry.speed_up},
                    {"cases", ranking.cases},
                    {"degenerate_cases", ranking.degenerate},
                    {"finished", entry.finished},
                    {"averaged", entry.averaged},
                    {"wins", entry.leads.wins},
                    {"ties", entry.leads.ties},
                    {"worst_speedup", entry.worst_speed_up},
                    {"worst_status", only_if(entry.worst_case != nullptr, entry.worst_status)},
                    {"worst_case", entry.worst_case != nullptr ? Json(entry.worst_case->label()) : Json()},
                    {"profile", entry.times_best},
                    {"undecided", entry.leads.undecided},
                    {"preempted_cases", ranking.preempted}});
}

}  // namespace

Table overall_table(const OverallRanking& ranking, Detail detail) {
  std::vector<TableRow> rows;
  for (const OverallEntry& entry : ranking.entries) rows.push_back(overall_row(ranking, entry, detail));
  return table_of(
      fmt::format("Overall ranking for {} on {}", ranking.subject(), counted(ranking.cases, "case")), rows,
      "overall " + ranking.subject(), overall_note(ranking, detail));
}

std::string overall_verdict(const OverallRanking& ranking) {
  const std::string opening = "For " + ranking.subject() + ", ";
  if (ranking.cases == 0) {
    return opening + (ranking.preempted.empty() ? "every input is degenerate" : "the machine was too busy") +
           ", so there is no overall ranking.";
  }
  const OverallEntry& first = ranking.entries.front();
  if (first.finished == 0) return opening + "no variant finished a case.";
  if (ranking.entries.size() == 1) return opening + first.label() + " has no rival.";
  std::string sentence = opening + first.label() + " ranks first overall";
  if (first.speed_up && !is_baseline_of(ranking, first))
    sentence += fmt::format(", at {} the speed of {}", factor_text(*first.speed_up), base_of(ranking));
  return sentence + '.' + leads_sentence(ranking) + doubt_sentence(ranking);
}

std::vector<std::string> overall_omissions(const OverallRanking& ranking) {
  std::vector<std::string> sentences;
  if (!ranking.degenerate.empty())
    sentences.push_back("Left out as degenerate: " + join(ranking.degenerate, "; ") + '.');
  if (!ranking.preempted.empty())
    sentences.push_back("Left out, since an entry was pre-empted: " + join(ranking.preempted, "; ") + '.');
  if (!ranking.without_baseline.empty()) {
    sentences.push_back(fmt::format("In no mean, since {} has no time there: {}.", ranking.baseline.label(),
                                    join(ranking.without_baseline, "; ")));
  }
  return sentences;
}

std::string overall_as(const Analysis& analysis, OutputFormat format) {
  Document document{.is_narrow = format == OutputFormat::latex};
  Records records{overall_record({}, {})};
  std::vector<std::string> degenerate;
  for (const OverallRanking& ranking : analysis.overall) {
    for (const OverallEntry& entry : ranking.entries) records.rows.push_back(overall_record(ranking, entry));
    if (ranking.cases > 0)
      document.tables.push_back(overall_table(ranking, document.is_narrow ? Detail::brief : Detail::full));
    document.sentences.push_back(overall_verdict(ranking));
    for (const std::string& omission : overall_omissions(ranking)) document.sentences.push_back(omission);
    for (const std::string& name : ranking.degenerate) {
      if (std::count(degenerate.begin(), degenerate.end(), name) == 0) degenerate.push_back(name);
    }
  }
  if (analysis.overall.empty())
    document.sentences.emplace_back(
        "There is no overall ranking of weak scaling or of reference rows alone.");
  return formatted(
      format, document, records,
      {{"findings", document.sentences}, {"degenerate", degenerate}, {"warnings", analysis.warnings}});
}

}  // namespace gridfront::bench::report

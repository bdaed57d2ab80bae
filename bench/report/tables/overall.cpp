// The overall ranking, as a table and in words.
#include <fmt/format.h>

#include <algorithm>

#include "report/escape.hpp"
#include "report/numbers.hpp"
#include "report/tables/columns.hpp"
#include "report/tables/views.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

bool is_baseline_of(const OverallRanking& ranking, const OverallEntry& entry) {
  return ranking.same_threads ? entry.who.variant == ranking.baseline.variant
                              : entry.who.is(ranking.baseline);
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

std::string overall_speed_up_text(const OverallRanking& ranking, const OverallEntry& entry) {
  return !entry.speed_up ? "" : is_baseline_of(ranking, entry) ? "1×" : factor_text(*entry.speed_up);
}

std::string done_text(const OverallRanking& ranking, const OverallEntry& entry) {
  return all_finished(ranking) ? "" : fmt::format("{}/{}", entry.finished, ranking.cases);
}

std::string worst_case_text(const OverallRanking& ranking, const OverallEntry& entry) {
  return worst_text(ranking, entry).empty() ? "" : shortened(entry.worst_case->label_within_kernel(), 64);
}

std::string undecided_text(const OverallRanking& ranking, const OverallEntry& entry) {
  const bool any = std::any_of(ranking.entries.begin(), ranking.entries.end(),
                               [](const OverallEntry& e) { return e.leads.undecided > 0; });
  return any ? std::to_string(entry.leads.undecided) : "";
}

using OverallColumn = Column<OverallRanking, OverallEntry>;

std::vector<OverallColumn> overall_columns(Detail detail) {
  const OverallColumn threads{"threads", [](const OverallEntry& e) { return e.team(); }, Align::right};
  const OverallColumn speed_up{"speed-up", overall_speed_up_text};
  const OverallColumn wins{"wins", [](const OverallEntry& e) { return std::to_string(e.leads.wins); },
                           Align::right};
  const OverallColumn ties{"ties", [](const OverallEntry& e) { return std::to_string(e.leads.ties); },
                           Align::right};
  const OverallColumn undecided{"undecided", undecided_text, Align::right};
  const OverallColumn worst{"worst", worst_text, Align::right};
  if (detail == Detail::brief) return {{"variant", spaced_name}, threads, speed_up, wins, ties, worst};
  return {{"rank", [](const OverallEntry& e) { return std::to_string(e.rank); }, Align::right},
          {"variant", kVariantOf},
          threads,
          speed_up,
          wins,
          ties,
          undecided,
          {"done", done_text, Align::right},
          worst,
          {"worst case", worst_case_text}};
}

const std::vector<Field<OverallRanking, OverallEntry>> kOverallFields{
    {"kernel", &OverallRanking::kernel},
    {"task", &OverallRanking::task},
    {"variant", kVariantOf},
    {"kind", [](const OverallEntry& e) { return e.who.kind; }},
    {"threads", [](const OverallEntry& e) { return e.who.threads; }},
    {"ranks", [](const OverallEntry& e) { return e.who.ranks; }},
    {"rank", &OverallEntry::rank},
    {"baseline", [](const OverallRanking& r) { return r.baseline.shown(); }},
    {"speedup", &OverallEntry::speed_up},
    {"cases", &OverallRanking::cases},
    {"degenerate_cases", &OverallRanking::degenerate},
    {"finished", &OverallEntry::finished},
    {"averaged", &OverallEntry::averaged},
    {"wins", [](const OverallEntry& e) { return e.leads.wins; }},
    {"ties", [](const OverallEntry& e) { return e.leads.ties; }},
    {"worst_speedup", &OverallEntry::worst_speed_up},
    {"worst_status", [](const OverallEntry& e) { return only_if(e.worst_case != nullptr, e.worst_status); }},
    {"worst_case",
     [](const OverallEntry& e) { return e.worst_case != nullptr ? Json(e.worst_case->label()) : Json(); }},
    {"profile", &OverallEntry::times_best},
    {"undecided", [](const OverallEntry& e) { return e.leads.undecided; }},
    {"preempted_cases", &OverallRanking::preempted},
};

Rows<OverallRanking, OverallEntry> overall_rows(std::span<const OverallRanking> rankings) {
  Rows<OverallRanking, OverallEntry> rows;
  for (const OverallRanking& ranking : rankings) {
    for (const OverallEntry& entry : ranking.entries) rows.emplace_back(&ranking, &entry);
  }
  return rows;
}

}  // namespace

Table overall_table(const OverallRanking& ranking, Detail detail) {
  Table table =
      table_of(fmt::format("Overall ranking for {} on {}", ranking.subject(), counted(ranking.cases, "case")),
               overall_columns(detail), overall_rows({&ranking, 1}));
  table.key = "overall " + ranking.subject();
  table.note = overall_note(ranking, detail);
  return table;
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
  std::vector<std::string> degenerate;
  for (const OverallRanking& ranking : analysis.overall) {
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
      format, document, records_of(kOverallFields, overall_rows(analysis.overall)),
      {{"findings", document.sentences}, {"degenerate", degenerate}, {"warnings", analysis.warnings}});
}

}  // namespace gridfront::bench::report

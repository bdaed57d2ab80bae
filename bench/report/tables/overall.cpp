// The overall ranking, as a table and in words.
#include <fmt/format.h>

#include <algorithm>

#include "analysis/warnings.hpp"
#include "report/escape.hpp"
#include "report/numbers.hpp"
#include "report/tables/columns.hpp"
#include "report/tables/views.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

bool is_baseline_of(const OverallRanking& ranking, const OverallEntry& entry) {
  return !(entry.who < ranking.baseline) && !(ranking.baseline < entry.who);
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
      "one case. A win is a significant lead over all others, and a tie "
      "a lead that the data cannot settle.",
      ranking.baseline.label());
  if (!all_finished(ranking)) {
    note +=
        " A case that a variant did not finish, by a time-out or otherwise, is not in its mean, and ranks it "
        "behind all that finished more.";
    if (detail == Detail::brief) note += unfinished_sentence(ranking);
  }
  const std::size_t omitted = ranking.degenerate.size();
  if (omitted > 0) note += " Left out: " + counted(omitted, "degenerate case") + '.';
  return note;
}

// A case with too few samples is neither won nor tied, but not lost either.
std::string record_sentence(const OverallEntry& entry, int cases) {
  std::vector<std::string> parts;
  if (entry.wins > 0) parts.push_back(fmt::format("wins {}", entry.wins));
  if (entry.ties > 0) parts.push_back(fmt::format("ties for first in {}", entry.ties));
  return parts.empty() ? "" : fmt::format(" It {} of {}.", join(parts, " and "), counted(cases, "case"));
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

using OverallColumn = Column<OverallRanking, OverallEntry>;

std::vector<OverallColumn> overall_columns(Detail detail) {
  const OverallColumn threads{"threads", [](const OverallEntry& e) { return e.who.team(); }, Align::right};
  const OverallColumn speed_up{"speed-up", overall_speed_up_text};
  const OverallColumn wins{"wins", [](const OverallEntry& e) { return std::to_string(e.wins); },
                           Align::right};
  const OverallColumn ties{"ties", [](const OverallEntry& e) { return std::to_string(e.ties); },
                           Align::right};
  const OverallColumn worst{"worst", worst_text, Align::right};
  if (detail == Detail::brief) return {{"variant", spaced_name}, threads, speed_up, wins, ties, worst};
  return {{"rank", [](const OverallEntry& e) { return std::to_string(e.rank); }, Align::right},
          {"variant", kVariantOf},
          threads,
          speed_up,
          wins,
          ties,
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
    {"wins", &OverallEntry::wins},
    {"ties", &OverallEntry::ties},
    {"worst_speedup", &OverallEntry::worst_speed_up},
    {"worst_status", [](const OverallEntry& e) { return only_if(e.worst_case != nullptr, e.worst_status); }},
    {"worst_case",
     [](const OverallEntry& e) { return e.worst_case != nullptr ? Json(e.worst_case->label()) : Json(); }},
    {"profile", &OverallEntry::times_best},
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
  table.note = overall_note(ranking, detail);
  return table;
}

std::string overall_verdict(const OverallRanking& ranking) {
  const std::string opening = "For " + ranking.subject() + ", ";
  if (ranking.cases == 0) return opening + "every input is degenerate, so there is no overall ranking.";
  const OverallEntry& first = ranking.entries.front();
  if (first.finished == 0) return opening + "no variant finished a case.";
  if (ranking.entries.size() == 1) return opening + "only " + first.who.label() + " was measured.";
  std::string sentence = opening + first.who.label() + " ranks first overall";
  if (first.speed_up && !is_baseline_of(ranking, first))
    sentence +=
        fmt::format(", at {} the speed of {}", factor_text(*first.speed_up), ranking.baseline.label());
  sentence += '.' + record_sentence(first, ranking.cases);

  const OverallEntry& second = ranking.entries[1];
  if (second.finished < first.finished || !first.speed_up || !second.speed_up) return sentence;
  if (!first.speed_up->low && !second.speed_up->low)
    return sentence + " There are too few samples to be sure of that order.";
  const bool close = first.speed_up->low.value_or(first.speed_up->value) <=
                     second.speed_up->high.value_or(second.speed_up->value) * (1 + kTieMargin);
  return close ? sentence + " Its lead over " + second.who.label() + " is too small to be sure of."
               : sentence;
}

std::vector<std::string> overall_omissions(const OverallRanking& ranking) {
  std::vector<std::string> sentences;
  if (!ranking.degenerate.empty())
    sentences.push_back("Left out as degenerate: " + join(ranking.degenerate, "; ") + '.');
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

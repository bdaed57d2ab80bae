// One table of variants by workloads, for a paper.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "report/numbers.hpp"
#include "report/tables/columns.hpp"
#include "report/tables/summary.hpp"
#include "report/tables/views.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

constexpr std::size_t kMostNarrowColumns = 5;

// Each with its heading. A reference row is no variant, and one that was skipped throughout has nothing to
// show.
std::map<ContenderId, std::string> contenders_of(const Analysis& analysis) {
  std::map<ContenderId, std::set<int>> threads_used;
  for (const auto& [ranked, entry] : entries_where(analysis.cases, [](const Entry& e) {
         return e.who.kind != Kind::reference && e.status != Status::skipped;
       })) {
    std::set<int>& used = threads_used[entry->who];
    if (entry->threads_used) used.insert(*entry->threads_used);
  }
  std::map<ContenderId, std::string> headings;
  std::set<std::string> taken;
  for (const auto& [who, used] : threads_used) {
    std::string heading = who.label(used) + (who.kind == Kind::external ? " (whole process)" : "");
    if (!taken.insert(heading).second) heading += " (" + who.variant + ')';  // two were given one label
    headings[who] = heading;
  }
  return headings;
}

const Entry* picked_entry(const Case& ranked, const ContenderId& who) {
  const Entry* entry = ranked.find(who);
  return entry != nullptr && entry->is_picked ? entry : nullptr;
}

std::string matrix_cell(const SummaryColumn& column, const Case& ranked, const Entry* entry) {
  if (entry == nullptr) return "";
  if (!entry->ok()) return std::string(name_of(entry->status));
  const std::optional<Range> number = column.number(ranked, *entry);
  const std::string& name = column.name();
  std::string text = column.text(ranked, *entry);
  if (number && name.find("speedup") != std::string::npos) text = factor_text(number->value);
  if (number && name.find("_seconds") != std::string::npos) text = duration_text(number->value);
  if (number && name.find("bytes") != std::string::npos) text = format_bytes(number->value);
  if (number && name.find("efficiency") != std::string::npos) text = percent_text(number->value);
  if (text.empty() && entry->preempted) return std::string(name_of(Verdict::undecided));
  return !text.empty() && entry->standing == Standing::winner ? "*" + text : text;
}

// What all the cases share goes into the title, and the rest into columns.
Table matrix_table(const Analysis& analysis, const SummaryColumn& column,
                   const std::map<ContenderId, std::string>& contenders) {
  const bool is_speed_up = column.name() == "speedup";
  std::vector<Column<Case, Case>> columns;
  std::vector<std::string> shared;
  const auto add = [&](const char* heading, const char* lead_in, auto text_of) {
    const std::string first = text_of(analysis.cases.front());
    if (std::all_of(analysis.cases.begin(), analysis.cases.end(),
                    [&](const Case& one) { return text_of(one) == first; })) {
      shared.push_back(lead_in + first);
    } else {
      columns.emplace_back(heading, text_of);
    }
  };
  add("kernel", "", [](const Case& c) { return std::string(name_of(c.workload.kernel)); });
  add("task", "task ", [](const Case& c) { return std::string(name_of(c.workload.task)); });
  columns.emplace_back("workload", [](const Case& c) { return c.workload.label_within_kernel(); });
  const std::size_t workload_column = columns.size() - 1;
  add("size", "", [](const Case& c) { return size_label(c.shape); });
  if (is_speed_up) add("over", "over ", [](const Case& c) { return baseline_text(c); });
  for (const auto& contender : contenders) {
    const auto cell = [&](const Case& c) { return matrix_cell(column, c, picked_entry(c, contender.first)); };
    columns.emplace_back(contender.second, cell, Align::right);
  }
  Table table{fmt::format("{} by workload{}", is_speed_up ? "Speed-up" : column.name(),
                          shared.empty() ? "" : " (" + join(shared, ", ") + ')')};
  table.key = column.name();
  table.note = "A star marks a significant lead over all other variants.";
  for (const auto& one : columns) table.columns.push_back(one.head);
  for (const Case& ranked : analysis.cases) {
    Cells& cells = table.rows.emplace_back();
    for (const auto& one : columns) cells.push_back(one.text(ranked, ranked));
  }
  if (is_speed_up && analysis.overall.size() == 1 && analysis.overall.front().cases > 1) {
    const OverallRanking& ranking = analysis.overall.front();
    Cells& means = table.rows.emplace_back(columns.size() - contenders.size());
    means[workload_column] = "geometric mean";
    for (const auto& contender : contenders) {
      const auto entry = std::find_if(ranking.entries.begin(), ranking.entries.end(),
                                      [&](const OverallEntry& e) { return e.who.is(contender.first); });
      const bool is_whole = entry != ranking.entries.end() && entry->averaged == std::ssize(analysis.cases);
      means.push_back(is_whole ? factor_text(entry->speed_up->value) : "");
    }
    if (std::all_of(means.end() - std::ssize(contenders), means.end(),
                    [](const std::string& mean) { return mean.empty(); }))
      table.rows.pop_back();
  }
  table.drop_empty_columns();
  return table;
}

}  // namespace

std::string matrix_as(const Analysis& analysis, const std::string& column_name, OutputFormat format) {
  const SummaryColumn column(analysis, column_name);
  const std::map<ContenderId, std::string> contenders = contenders_of(analysis);
  std::vector<Field<Case, Case>> fields{{"",
                                         [](const Case& c) {
                                           return CaseIdentity{c.workload, c.shape};
                                         }},
                                        {"baseline", [](const Case& c) { return baseline_text(c); }}};
  for (const auto& contender : contenders) {
    const auto is_taken = [&](const auto& field) { return field.blank.contains(contender.second); };
    const bool clashes = std::any_of(fields.begin(), fields.end(), is_taken);
    fields.emplace_back(contender.second + (clashes ? " (variant)" : ""), [&](const Case& ranked) {
      const Entry* entry = picked_entry(ranked, contender.first);
      if (entry == nullptr || column.text(ranked, *entry).empty()) return Json();
      const std::string text = column.text(ranked, *entry);
      return column.number(ranked, *entry) && Json::accept(text) ? Json::parse(text) : Json(text);
    });
  }
  Rows<Case, Case> rows;
  for (const Case& ranked : analysis.cases) rows.emplace_back(&ranked, &ranked);
  Document document{{matrix_table(analysis, column, contenders)}};
  document.is_narrow = document.tables.front().columns.size() <= kMostNarrowColumns;
  return formatted(format, document, records_of(fields, rows),
                   {{"column", column.name()}, {"warnings", analysis.warnings}});
}

}  // namespace gridfront::bench::report

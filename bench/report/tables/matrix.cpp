// One table of variants by workloads, for a paper.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "report/escape.hpp"
#include "report/numbers.hpp"
#include "report/tables/columns.hpp"
#include "report/tables/summary.hpp"
#include "report/tables/views.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

using Headings = std::map<ContenderId, std::string>;

// A reference row is no variant, and an entry that was always skipped has nothing to show.
Headings headings_of(const Analysis& analysis) {
  const auto is_shown = [](const Entry& e) {
    return e.who.kind != Kind::reference && e.status != Status::skipped;
  };
  std::map<ContenderId, std::set<int>> threads_used;
  for (const auto& [ranked, entry] : entries_where(analysis.cases, is_shown)) {
    std::set<int>& used = threads_used[entry->who];
    if (entry->threads_used) used.insert(*entry->threads_used);
  }
  Headings headings;
  std::set<std::string> taken{"kernel", "task", "workload", "params", "rows", "cols", "baseline"};
  for (const auto& [who, used] : threads_used) {
    std::string& heading = headings[who] =
        who.label(used) + (who.kind == Kind::external ? " (whole process)" : "");
    if (!taken.insert(heading).second) heading += " (" + who.variant + ')';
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
  if (number && name.find("speedup") != std::string::npos && !name.ends_with("_p"))
    text = factor_text(number->value);
  if (number && name.find("_seconds") != std::string::npos) text = duration_text(number->value);
  if (number && name.find("bytes") != std::string::npos) text = format_bytes(number->value);
  if (number && name.find("efficiency") != std::string::npos) text = percent_text(number->value);
  if (text.empty() && entry->preempted) return std::string(name_of(Verdict::undecided));
  return !text.empty() && entry->standing == Standing::winner ? "*" + text : text;
}

Json matrix_value(const SummaryColumn& column, const Case& ranked, const Entry* entry) {
  const std::string text = entry != nullptr ? column.text(ranked, *entry) : "";
  if (text.empty()) return {};
  return column.number(ranked, *entry) && Json::accept(text) ? Json::parse(text) : Json(text);
}

// Each entry's overall speed-up, where that is the mean of its whole column. Empty where none is.
Cells column_means(const Analysis& analysis, const Headings& headings) {
  if (analysis.overall.size() != 1 || analysis.cases.size() < 2) return {};
  std::map<ContenderId, std::string> means;
  for (const OverallEntry& entry : analysis.overall.front().entries) {
    if (entry.averaged == std::ssize(analysis.cases)) means[entry.who] = factor_text(entry.speed_up->value);
  }
  if (means.empty()) return {};
  Cells cells;
  for (const auto& [who, heading] : headings) cells.push_back(means[who]);
  return cells;
}

// What all the cases share goes into the title, and the rest into columns.
Table matrix_table(const Analysis& analysis, const SummaryColumn& column, const Headings& headings,
                   const Rows<Case, Case>& rows) {
  const bool is_speed_up = column.name() == "speedup";
  std::vector<Column<Case, Case>> columns{
      {"workload", [](const Case& c) { return c.workload.label_within_kernel(); }}};
  std::vector<std::string> shared;
  const auto add = [&](const char* heading, const char* lead_in, auto text_of) {
    std::set<std::string> texts;
    for (const Case& ranked : analysis.cases) texts.emplace(text_of(ranked));
    if (texts.size() == 1) shared.push_back(lead_in + *texts.begin());
    if (texts.size() > 1) columns.emplace_back(heading, text_of);
  };
  add("kernel", "", [](const Case& c) { return std::string(name_of(c.workload.kernel)); });
  add("task", "task ", [](const Case& c) { return std::string(name_of(c.workload.task)); });
  add("size", "", [](const Case& c) { return size_label(c.shape); });
  if (is_speed_up) add("over", "over ", [](const Case& c) { return baseline_text(c); });
  const std::size_t naming_columns = columns.size();
  for (const auto& heading : headings) {
    const auto cell = [&](const Case& c) { return matrix_cell(column, c, picked_entry(c, heading.first)); };
    columns.emplace_back(heading.second, cell, Align::right);
  }
  Table table = table_of(fmt::format("{} by workload{}", is_speed_up ? "Speed-up" : column.name(),
                                     shared.empty() ? "" : " (" + join(shared, ", ") + ')'),
                         columns, rows);
  table.key = column.name();
  table.note = "A star marks a significant lead over all other variants.";
  Cells means = column_means(analysis, headings);
  if (is_speed_up && !means.empty() && table.columns.size() == columns.size()) {
    means.insert(means.begin(), naming_columns, "");
    means.front() = "geometric mean";
    table.rows.push_back(means);
  }
  return table;
}

bool fits_a_paper(const Table& table) {
  constexpr std::size_t kCharactersAcross = 64;
  std::size_t width = 0;
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    std::size_t widest = character_count(table.columns[i].heading);
    for (const Cells& row : table.rows) widest = std::max(widest, character_count(row[i]));
    width += widest + 1;
  }
  return width <= kCharactersAcross;
}

}  // namespace

std::string matrix_as(const Analysis& analysis, const std::string& column_name, OutputFormat format) {
  const SummaryColumn column(analysis, column_name);
  const Headings headings = headings_of(analysis);
  std::vector<Field<Case, Case>> fields{{"", case_identity_of},
                                        {"baseline", [](const Case& c) { return baseline_text(c); }}};
  for (const auto& heading : headings)
    fields.emplace_back(heading.second, [&](const Case& c) {
      return matrix_value(column, c, picked_entry(c, heading.first));
    });
  Rows<Case, Case> rows;
  for (const Case& ranked : analysis.cases) rows.emplace_back(&ranked, &ranked);
  const Table table = matrix_table(analysis, column, headings, rows);
  return formatted(format, {.tables = {table}, .is_narrow = fits_a_paper(table)}, records_of(fields, rows),
                   {{"column", column.name()}, {"warnings", analysis.warnings}});
}

}  // namespace gridfront::bench::report

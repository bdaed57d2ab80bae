// One table of variants by workloads, for a paper.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "report/escape.hpp"
#include "report/numbers.hpp"
#include "report/tables/records.hpp"
#include "report/tables/summary.hpp"
#include "report/tables/views.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

using Headings = std::map<ContenderId, std::string>;

// A reference row is no variant, and an entry that was always skipped has nothing to show.
Headings headings_of(const Analysis& analysis) {
  std::map<ContenderId, std::set<int>> threads_used;
  for (const auto& [ranked, entry] : rows_of(analysis.cases)) {
    if (entry->who.kind == Kind::reference || entry->status == Status::skipped) continue;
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

std::string matrix_cell(const SummaryColumn& column, const Entry* entry) {
  if (entry == nullptr || !entry->is_picked) return "";
  if (!entry->ok()) return std::string(name_of(entry->status));
  auto [text, number] = column.of(entry);
  const std::string& name = column.name();
  if (number && name.find("speedup") != std::string::npos && !name.ends_with("_p"))
    text = factor_text(number->value);
  if (number && name.find("_seconds") != std::string::npos) text = duration_text(number->value);
  if (number && name.find("bytes") != std::string::npos) text = format_bytes(number->value);
  if (number && name.find("efficiency") != std::string::npos) text = percent_text(number->value);
  if (text.empty() && entry->preempted) return std::string(name_of(Verdict::undecided));
  return !text.empty() && entry->standing == Standing::winner ? "*" + text : text;
}

Json matrix_record(const Case& ranked, const SummaryColumn& column, const Headings& headings) {
  Fields fields{{"baseline", baseline_text(ranked)}};
  for (const auto& [who, heading] : headings) {
    const auto [text, number] = column.of(ranked.find(who));
    fields.emplace_back(heading, text.empty()                   ? Json()
                                 : number && Json::accept(text) ? Json::parse(text)
                                                                : Json(text));
  }
  return record_of(ranked.workload, ranked.shape, fields);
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
Table matrix_table(const Analysis& analysis, const SummaryColumn& column, const Headings& headings) {
  const bool is_speed_up = column.name() == "speedup";
  const std::vector<Case>& cases = analysis.cases;
  std::vector<TableRow> rows;
  for (const Case& ranked : cases) rows.push_back({{"workload", ranked.workload.label_within_kernel()}});
  std::vector<std::string> shared;
  const auto add = [&](const char* heading, const char* lead_in, auto text_of) {
    std::set<std::string> texts;
    for (const Case& ranked : cases) texts.emplace(text_of(ranked));
    if (texts.size() == 1) return shared.push_back(lead_in + *texts.begin());
    for (std::size_t i = 0; i < cases.size(); ++i) rows[i].push_back({heading, text_of(cases[i])});
  };
  add("kernel", "", [](const Case& c) { return std::string(name_of(c.workload.kernel)); });
  add("task", "task ", [](const Case& c) { return std::string(name_of(c.workload.task)); });
  add("size", "", [](const Case& c) { return size_label(c.shape); });
  if (is_speed_up) add("over", "over ", [](const Case& c) { return baseline_text(c); });
  for (std::size_t i = 0; i < cases.size(); ++i) {
    for (const auto& [who, heading] : headings)
      rows[i].push_back({heading, matrix_cell(column, cases[i].find(who)), Align::right});
  }
  Table table = table_of(fmt::format("{} by workload{}", is_speed_up ? "Speed-up" : column.name(),
                                     shared.empty() ? "" : " (" + join(shared, ", ") + ')'),
                         rows, column.name(), "A star marks a significant lead over all other variants.");
  Cells means = column_means(analysis, headings);
  if (is_speed_up && !means.empty() && table.columns.size() == rows.front().size()) {
    means.insert(means.begin(), table.columns.size() - means.size(), "");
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
  Records records{matrix_record({}, column, headings)};
  for (const Case& ranked : analysis.cases) records.rows.push_back(matrix_record(ranked, column, headings));
  const Table table = matrix_table(analysis, column, headings);
  return formatted(format, {.tables = {table}, .is_narrow = fits_a_paper(table)}, records,
                   {{"column", column.name()}, {"warnings", analysis.warnings}});
}

}  // namespace gridfront::bench::report

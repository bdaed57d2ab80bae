// Why a variant wins: its work, phases, method and counters beside its time.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "report/numbers.hpp"
#include "report/tables/records.hpp"
#include "report/tables/views.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

constexpr std::size_t kColumnsOfAnyRanking = 3;  // variant, threads and median
constexpr std::size_t kMostSharesListed = 4;

std::string phases_text(const NamedNumbers& phase_seconds) {
  double total = 0;
  for (const auto& [name, seconds] : phase_seconds) total += seconds;
  if (total <= 0) return "";
  std::vector<std::string> parts;
  for (const auto& [name, seconds] : phase_seconds)
    parts.push_back(fmt::format("{} {:.0f}%", name, 100 * seconds / total));
  return join(parts, ", ");
}

std::string thread_shares_text(const std::vector<double>& shares) {
  if (shares.size() < 2) return "";
  if (shares.size() > kMostSharesListed)
    return percent_text(shares.front()) + " to " + percent_text(shares.back());
  std::vector<std::string> parts;
  for (const double share : shares) parts.push_back(fmt::format("{:.0f}%", 100 * share));
  return join(parts, " ");
}

std::string amount_text(double amount) {
  return amount >= 1000 ? rate_text(amount) : fmt::format("{:.3g}", amount);
}

std::string tallies_text(const NamedNumbers& tallies) {
  std::vector<std::string> parts;
  for (const auto& [name, amount] : tallies) parts.push_back(name + ' ' + amount_text(amount));
  return join(parts, ", ");
}

TableRow work_row(const Case& ranked, const Entry& entry) {
  const Work& work = entry.work;
  TableRow row{{"variant", entry.who.shown()},
               {"threads", entry.team(), Align::right},
               number_cell("median", entry.median_seconds, duration_text),
               number_cell("over limit", value_of(entry.over_limit), factor_text),
               number_cell("touched", work.touched_per_reached, three_digits)};
  std::set<std::string> listed;
  for (const Entry& any : ranked.entries) {
    for (const auto& [name, amount] : any.work.counters) {
      if (listed.insert(name).second)
        row.push_back(number_cell(name, number_named(name, work.counters), amount_text));
    }
  }
  row.insert(row.end(), {{"method", work.method},
                         {"phases", phases_text(work.phase_seconds)},
                         {"thread shares", thread_shares_text(work.thread_shares)},
                         {"tallies", tallies_text(work.tallies), Align::remark}});
  return row;
}

Json work_record(const Case& ranked, const Entry& entry) {
  return record_of(ranked.workload, ranked.shape, entry.who,
                   {{"median_seconds", entry.median_seconds},
                    {"limit", entry.limit != nullptr ? Json(entry.limit->who.shown()) : Json()},
                    {"over_limit", entry.over_limit},
                    {"cells_touched", whole(entry.work.cells_touched)},
                    {"touched_per_reached", entry.work.touched_per_reached},
                    {"method", only_if(!entry.work.method.empty(), entry.work.method)},
                    {"phase_seconds", entry.work.phase_seconds},
                    {"thread_shares", entry.work.thread_shares},
                    {"tallies", entry.work.tallies},
                    {"counters", entry.work.counters}});
}

constexpr std::array<std::pair<const char*, const char*>, 5> kMeanings{
    {{"touched", "Touched is the cells that a variant touched for each cell that the front reached."},
     {"over limit",
      "Over limit is its time as a multiple of the machine's limit on the nearest thread count."},
     {"phases", "Phases are shares of an untimed run."},
     {"thread shares", "Thread shares are each thread's part of the time spent in shared loops."},
     {"instructions-simulated",
      "Simulated instructions were counted by Callgrind, not by the hardware, and only for serial "
      "variants."}}};

bool has_work(const Entry& entry) { return entry.ok() && entry.who.in_process(); }

}  // namespace

Document work_document(const Analysis& analysis) {
  Document document;
  std::set<std::string> headings;
  for (const Case& ranked : analysis.cases) {
    std::vector<TableRow> rows;
    for (const Entry& entry : ranked.entries) {
      if (has_work(entry)) rows.push_back(work_row(ranked, entry));
    }
    Table table = table_of(ranked.label() + ": work", rows);
    for (const Table::Column& column : table.columns) headings.insert(column.heading);
    if (table.columns.size() > kColumnsOfAnyRanking) document.tables.push_back(std::move(table));
  }
  if (document.tables.empty())
    document.sentences.emplace_back("No row of this sweep says anything of its work.");
  for (const auto& [heading, meaning] : kMeanings) {
    if (headings.contains(heading)) document.sentences.emplace_back(meaning);
  }
  if (!headings.contains("over limit")) {
    document.sentences.emplace_back(
        "For times as multiples of the machine's limit, add limit-read (for fields, limit-write) to the "
        "study's variants.");
  }
  return document;
}

std::string work_as(const Analysis& analysis, OutputFormat format) {
  Records records{work_record({}, {})};
  for (const auto& [ranked, entry] : rows_of(analysis.cases)) {
    if (has_work(*entry)) records.rows.push_back(work_record(*ranked, *entry));
  }
  return formatted(format, work_document(analysis), records, {{"warnings", analysis.warnings}});
}

}  // namespace gridfront::bench::report

// Why a variant wins: its work, phases, method and counters beside its time.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "report/numbers.hpp"
#include "report/tables/columns.hpp"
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

std::vector<EntryColumn> work_columns(const Case& ranked) {
  std::vector<EntryColumn> columns{
      {"variant", kVariantOf},
      {"threads", &Entry::team, Align::right},
      {"median", median_seconds_of, duration_text},
      {"over limit", &Entry::over_limit, +[](const Range& range) { return factor_text(range.value); }},
      {"touched", [](const Entry& e) { return e.work.touched_per_reached; }, three_digits}};
  std::set<std::string> listed;
  for (const Entry& entry : ranked.entries) {
    for (const auto& counter : entry.work.counters) {
      const auto amount = [name = counter.first](const Entry& e) {
        return number_named(name, e.work.counters);
      };
      if (listed.insert(counter.first).second) columns.emplace_back(counter.first, amount, amount_text);
    }
  }
  columns.insert(columns.end(),
                 {{"method", [](const Entry& e) { return e.work.method; }},
                  {"phases", [](const Entry& e) { return phases_text(e.work.phase_seconds); }},
                  {"thread shares", [](const Entry& e) { return thread_shares_text(e.work.thread_shares); }},
                  {"tallies", [](const Entry& e) { return tallies_text(e.work.tallies); }, Align::remark}});
  return columns;
}

const std::vector<EntryField> kWorkFields{
    {"", identity_of},
    {"median_seconds", median_seconds_of},
    {"limit", [](const Entry& e) { return e.limit != nullptr ? Json(e.limit->who.shown()) : Json(); }},
    {"over_limit", &Entry::over_limit},
    {"cells_touched", [](const Entry& e) { return whole(e.work.cells_touched); }},
    {"touched_per_reached", [](const Entry& e) { return e.work.touched_per_reached; }},
    {"method", [](const Entry& e) { return only_if(!e.work.method.empty(), e.work.method); }},
    {"phase_seconds", [](const Entry& e) { return e.work.phase_seconds; }},
    {"thread_shares", [](const Entry& e) { return e.work.thread_shares; }},
    {"tallies", [](const Entry& e) { return e.work.tallies; }},
    {"counters", [](const Entry& e) { return e.work.counters; }},
};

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
    Table table =
        table_of(ranked.label() + ": work", work_columns(ranked), entries_where({&ranked, 1}, has_work));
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
  return formatted(format, work_document(analysis),
                   records_of(kWorkFields, entries_where(analysis.cases, has_work)),
                   {{"warnings", analysis.warnings}});
}

}  // namespace gridfront::bench::report

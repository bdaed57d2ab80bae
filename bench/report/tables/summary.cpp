// summary.csv: a record for each entry of each case. docs/results.md describes the fields.
#include "report/tables/summary.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "report/tables/columns.hpp"
#include "report/tables/views.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

template <class Quantity>
std::optional<double> value_of(const std::optional<Quantity>& quantity) {
  return quantity ? std::optional(quantity->value) : std::nullopt;
}

std::string baseline_name(const Case& ranked, const Entry& entry) {
  const bool has_its_own = entry.who.kind == Kind::external && !ranked.external_baseline.empty();
  const std::string& name = has_its_own ? ranked.external_baseline : ranked.baseline;
  const Entry* base = ranked.on_fewest_threads(name);
  return base != nullptr ? base->who.shown() : name;
}

std::optional<int> baseline_threads(const Case& ranked, const Entry& entry) {
  const Entry* base = ranked.baseline_of(entry);
  return base != nullptr ? std::optional(base->who.threads) : std::nullopt;
}

// Where either was pre-empted there is a verdict to give, though no number.
std::optional<SpeedUp> speed_up_over_baseline(const Case& ranked, const Entry& entry) {
  const Entry* base = ranked.baseline_of(entry);
  const bool is_spoilt =
      entry.rank > 0 && base != nullptr && base->ok() && (entry.preempted || base->preempted);
  if (entry.over_baseline || !is_spoilt) return entry.over_baseline;
  return SpeedUp{.ratio = {std::nan("")}, .verdict = Verdict::undecided};
}

// Where the entry stands among the settings of its own variant.
std::optional<std::string> setting_verdict(const Case& ranked, const Entry& entry) {
  const auto among = [&](const auto& entries) {
    return std::count(entries.begin(), entries.end(), &entry) > 0;
  };
  for (const Tuning& tuning : ranked.tunings) {
    if (!among(tuning.settings)) continue;
    if (&tuning.best() == &entry) return entry.preempted ? "undecided" : "best";
    return among(tuning.tied) ? "tie" : among(tuning.undecided) ? "undecided" : "slower";
  }
  return std::nullopt;
}

const Tuning* tuning_won_by(const Case& ranked, const Entry& entry) {
  const auto found = std::find_if(ranked.tunings.begin(), ranked.tunings.end(),
                                  [&](const Tuning& tuning) { return &tuning.best() == &entry; });
  return found == ranked.tunings.end() ? nullptr : &*found;
}

std::optional<Range> setting_gain(const Case& ranked, const Entry& entry) {
  const Tuning* tuning = tuning_won_by(ranked, entry);
  return tuning != nullptr ? tuning->gain : std::nullopt;
}

std::optional<std::string> setting_gain_over(const Case& ranked, const Entry& entry) {
  if (!setting_gain(ranked, entry)) return std::nullopt;
  return tuning_won_by(ranked, entry)->untuned != nullptr ? "default" : "average";
}

// A new field goes at the end, so that scripts that count columns go on working.
const std::vector<EntryField> kSummaryFields{
    {"", identity_of},
    {"status", &Entry::status},
    {"samples", &Entry::rows},
    {"inputs", [](const Case& c) { return c.inputs.size(); }},
    {"unit", [](const Case& c) { return std::string(c.by_round() ? "round" : "seed"); }},
    {"rank", [](const Entry& e) { return only_if(e.rank > 0, e.rank); }},
    {"verdict", verdict_of},
    {"median_seconds", median_seconds_of},
    {"geomean_seconds", [](const Entry& e) { return only_if(e.ok(), e.seconds); }},
    {"cells_per_second", &Case::cells_per_second},
    {"cpu_seconds", &Entry::cpu_seconds},
    {"peak_rss_bytes", [](const Entry& e) { return whole(e.peak_rss_bytes); }},
    {"timing_noise", &Entry::timing_noise},
    {"input_spread", &Entry::input_spread},
    {"baseline", baseline_name},
    {"speedup", speed_up_over_baseline},
    {"best_serial",
     [](const Case& c, const Entry& e) { return only_if(e.over_best_serial.has_value(), c.best_serial); }},
    {"serial_speedup", &Entry::over_best_serial},
    {"parallel_efficiency", [](const Entry& e) { return value_of(e.efficiency()); }},
    {"growth_exponent", [](const Entry& e) { return value_of(e.growth); }},
    {"threads_used", &Entry::threads_used},
    {"messages", [](const Entry& e) { return whole(e.messages); }},
    {"bytes_sent", [](const Entry& e) { return whole(e.bytes_sent); }},
    {"note", [](const Entry& e) { return only_if(!e.ok() || !e.note.empty(), e.note); }},
    {"tie_within", &Entry::tie_within},
    {"this_build_speedup", &Entry::of_this_build},
    {"weak_efficiency", [](const Entry& e) { return value_of(e.weak_efficiency); }},
    {"precision",
     [](const Case& c) { return c.precision ? std::optional(c.precision->need) : std::nullopt; }},
    {"setting_verdict", setting_verdict},
    {"setting_gain", setting_gain},
    {"setting_gain_over", setting_gain_over},
    {"baseline_threads", baseline_threads},
    {"parallel_efficiency_low", [](const Entry& e) { return e.efficiency().value_or(Range{}).low; }},
    {"parallel_efficiency_high", [](const Entry& e) { return e.efficiency().value_or(Range{}).high; }},
    {"weak_efficiency_low", [](const Entry& e) { return e.weak_efficiency.value_or(Range{}).low; }},
    {"weak_efficiency_high", [](const Entry& e) { return e.weak_efficiency.value_or(Range{}).high; }},
};

// The generator's and then the variant's.
std::map<std::string, std::string> parameters_of(const Case& ranked, const Entry& entry) {
  std::map<std::string, std::string> parameters = ranked.workload.parameters();
  parameters.merge(entry.who.parameters());
  return parameters;
}

// Empty where there is no such column.
std::optional<std::string> summary_text(const std::string& name, const Case& ranked, const Entry& entry) {
  static const auto fields = [] {
    std::map<std::string, const EntryField*> by_name;
    for (const EntryField& field : kSummaryFields) {
      for (const std::string& one : field.names()) by_name[one] = &field;
    }
    return by_name;
  }();
  if (!fields.contains(name)) return std::nullopt;
  Json record;
  fields.at(name)->write(ranked, entry, record);
  return field_text(record[name]);
}

}  // namespace

SummaryColumn::SummaryColumn(const Analysis& analysis, std::string name) : name_(std::move(name)) {
  std::vector<std::string> names = records_of(kSummaryFields, {}).names;
  std::set<std::string> parameters;
  for (const Case& ranked : analysis.cases) {
    for (const Entry& entry : ranked.entries) {
      for (const auto& [key, value] : parameters_of(ranked, entry)) parameters.insert(key);
    }
  }
  names.insert(names.begin(), parameters.begin(), parameters.end());
  if (std::count(names.begin(), names.end(), name_) == 0) throw unknown_name("column", name_, names);
}

std::string SummaryColumn::text(const Case& ranked, const Entry& entry) const {
  const std::optional<std::string> field = summary_text(name_, ranked, entry);
  return field ? *field : parameters_of(ranked, entry)[name_];
}

std::optional<Range> SummaryColumn::number(const Case& ranked, const Entry& entry) const {
  const std::optional<double> value = to_number<double>(text(ranked, entry));
  if (!value || !std::isfinite(*value)) return std::nullopt;
  const auto end = [&](const char* suffix) {
    return to_number<double>(summary_text(name_ + suffix, ranked, entry).value_or(""));
  };
  return Range{*value, end("_low"), end("_high")};
}

std::string ranking_as(const Analysis& analysis, OutputFormat format) {
  const Document tuning = tuning_document(analysis);
  Document document{ranking_tables(analysis, Detail::full), findings_of(analysis)};
  document.sentences.insert(document.sentences.end(), tuning.sentences.begin(), tuning.sentences.end());
  for (const std::vector<Table>& tables : {growth_tables(analysis), tuning.tables, build_tables(analysis)})
    document.tables.insert(document.tables.end(), tables.begin(), tables.end());
  return formatted(
      format, document,
      records_of(kSummaryFields, entries_where(analysis.cases, [](const Entry&) { return true; })),
      {{"baseline", analysis.baseline}, {"findings", document.sentences}, {"warnings", analysis.warnings}});
}

}  // namespace gridfront::bench::report

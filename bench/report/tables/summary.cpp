// summary.csv: a record for each entry of each case. docs/results.md describes the fields.
#include "report/tables/summary.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "report/numbers.hpp"
#include "report/tables/records.hpp"
#include "report/tables/views.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

std::string baseline_name(const Case& ranked, const Entry& entry) {
  const bool has_its_own = entry.who.kind == Kind::external && !ranked.external_baseline.empty();
  const std::string& name = has_its_own ? ranked.external_baseline : ranked.baseline;
  const Entry* base = ranked.on_fewest_threads(name);
  return base != nullptr ? base->who.shown() : name;
}

// Where either was pre-empted there is a verdict to give, though no number.
std::optional<SpeedUp> speed_up_over_baseline(const Case& ranked, const Entry& entry) {
  const Entry* base = ranked.baseline_of(entry);
  const bool is_spoilt =
      entry.rank > 0 && base != nullptr && base->ok() && (entry.preempted || base->preempted);
  if (entry.over_baseline || !is_spoilt) return entry.over_baseline;
  return SpeedUp{.ratio = {std::nan("")}, .verdict = Verdict::undecided};
}

// Where an entry stands among the settings of its own variant.
struct SettingStanding {
  std::optional<std::string> verdict;
  std::optional<Range> gain;  // these two are for the best setting
  std::optional<std::string> gain_over;
};

SettingStanding setting_standing(const Case& ranked, const Entry& entry) {
  const auto among = [&](const auto& entries) { return std::ranges::count(entries, &entry) > 0; };
  for (const Tuning& tuning : ranked.tunings) {
    if (!among(tuning.settings)) continue;
    if (&tuning.best() != &entry)
      return {among(tuning.tied) ? "tie" : among(tuning.undecided) ? "undecided" : "slower"};
    return {entry.preempted ? "undecided" : "best", tuning.gain,
            only_if<std::string>(tuning.gain.has_value(), tuning.untuned != nullptr ? "default" : "average")};
  }
  return {};
}

// A new field goes at the end, so that scripts that count columns go on working.
Json summary_record(const Case& ranked, const Entry& entry) {
  const SettingStanding setting = setting_standing(ranked, entry);
  const Entry* base = ranked.baseline_of(entry);
  return record_of(ranked.workload, ranked.shape, entry.who,
                   {{"status", entry.status},
                    {"samples", entry.rows},
                    {"inputs", ranked.inputs.size()},
                    {"unit", ranked.by_round() ? "round" : "seed"},
                    {"rank", only_if(entry.rank > 0, entry.rank)},
                    {"verdict", verdict_of(entry)},
                    {"median_seconds", only_if(entry.ok(), entry.median_seconds)},
                    {"geomean_seconds", only_if(entry.ok(), entry.seconds)},
                    {"cells_per_second", ranked.cells_per_second(entry)},
                    {"cpu_seconds", entry.cpu_seconds},
                    {"peak_rss_bytes", whole(entry.peak_rss_bytes)},
                    {"timing_noise", entry.timing_noise},
                    {"input_spread", entry.input_spread},
                    {"baseline", baseline_name(ranked, entry)},
                    {"speedup", speed_up_over_baseline(ranked, entry)},
                    {"best_serial", only_if(entry.over_best_serial.has_value(), ranked.best_serial)},
                    {"serial_speedup", entry.over_best_serial},
                    {"parallel_efficiency", value_of(entry.efficiency())},
                    {"growth_exponent", value_of(entry.growth)},
                    {"threads_used", entry.threads_used},
                    {"messages", whole(entry.messages)},
                    {"bytes_sent", whole(entry.bytes_sent)},
                    {"note", only_if(!entry.ok() || !entry.note.empty(), entry.note)},
                    {"tie_within", entry.tie_within},
                    {"this_build_speedup", entry.of_this_build},
                    {"weak_efficiency", value_of(entry.weak_efficiency)},
                    {"precision", ranked.precision ? json_of(ranked.precision->need) : Json()},
                    {"setting_verdict", setting.verdict},
                    {"setting_gain", setting.gain},
                    {"setting_gain_over", setting.gain_over},
                    {"baseline_threads", base != nullptr ? Json(base->who.threads) : Json()},
                    {"parallel_efficiency_low", entry.efficiency().value_or(Range{}).low},
                    {"parallel_efficiency_high", entry.efficiency().value_or(Range{}).high},
                    {"weak_efficiency_low", entry.weak_efficiency.value_or(Range{}).low},
                    {"weak_efficiency_high", entry.weak_efficiency.value_or(Range{}).high}});
}

}  // namespace

SummaryColumn::SummaryColumn(const Analysis& analysis, std::string name) : name_(std::move(name)) {
  std::set<std::string> all_parameters;
  for (const auto& [ranked, entry] : rows_of(analysis.cases)) {
    std::map<std::string, std::string> parameters = ranked->workload.parameters();
    parameters.merge(entry->who.parameters());
    for (const auto& [key, value] : parameters) all_parameters.insert(key);
    Json record = summary_record(*ranked, *entry);
    Reading& reading = readings_[entry];
    reading.text = record.contains(name_) ? field_text(record[name_]) : parameters[name_];
    const auto end = [&](const char* suffix) {
      return to_number<double>(field_text(record[name_ + suffix]));
    };
    if (const auto value = to_number<double>(reading.text); value && std::isfinite(*value))
      reading.number = Range{*value, end("_low"), end("_high")};
  }
  std::vector<std::string> names = keys_of(summary_record({}, {}));
  names.insert(names.begin(), all_parameters.begin(), all_parameters.end());
  if (std::ranges::count(names, name_) == 0) throw unknown_name("column", name_, names);
}

std::string ranking_as(const Analysis& analysis, OutputFormat format) {
  const Document tuning = tuning_document(analysis);
  Document document{ranking_tables(analysis, Detail::full), findings_of(analysis)};
  document.sentences.insert(document.sentences.end(), tuning.sentences.begin(), tuning.sentences.end());
  for (const std::vector<Table>& tables : {growth_tables(analysis), tuning.tables, build_tables(analysis)})
    document.tables.insert(document.tables.end(), tables.begin(), tables.end());
  Records records{summary_record({}, {})};
  for (const auto& [ranked, entry] : rows_of(analysis.cases))
    records.rows.push_back(summary_record(*ranked, *entry));
  return formatted(
      format, document, records,
      {{"baseline", analysis.baseline}, {"findings", document.sentences}, {"warnings", analysis.warnings}});
}

}  // namespace gridfront::bench::report

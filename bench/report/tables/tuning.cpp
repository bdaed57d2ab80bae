// The best setting of each variant that a study swept, as tables and in words.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "report/numbers.hpp"
#include "report/tables/columns.hpp"
#include "report/tables/views.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

constexpr std::size_t kMostSettingsNamed = 8;  // summary.csv has them all

constexpr const char* kTuningNote =
    "The gain of the best setting is scored on seeds that had no part in picking it (with one input, on "
    "rounds), so a parameter that does nothing gains nothing. Its 95% interval allows for the picking.";

std::string setting_of(const Entry& entry) {
  std::vector<std::string> parts;
  for (const auto& [key, value] : entry.who.parameters()) parts.push_back(fmt::format("{}={}", key, value));
  return parts.empty() ? "default" : join(parts, ":");
}

std::string settings_text(const std::vector<const Entry*>& entries) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < std::min(entries.size(), kMostSettingsNamed); ++i)
    names.push_back(setting_of(*entries[i]));
  const std::size_t more = entries.size() - names.size();
  return join(names, ", ") + (more > 0 ? fmt::format(" and {} more", more) : "");
}

std::string gain_reference(const Tuning& tuning) {
  return tuning.untuned != nullptr ? "the default" : "the average setting";
}

std::string gain_text(const Tuning& tuning) {
  if (&tuning.best() == tuning.untuned) return "none";
  if (tuning.gain) return factor_text(*tuning.gain) + (tuning.gain_is_shown() ? "" : " none shown");
  return tuning.settings.size() > 1 ? "too few samples" : "";
}

std::string failed_settings(const Tuning& tuning) {
  std::vector<std::string> failed;
  for (const Entry* entry : tuning.failed)
    failed.push_back(fmt::format("{}: {}", setting_of(*entry), name_of(entry->status)));
  return join(failed, ", ");
}

const std::vector<Column<Case, Tuning>> kTuningColumns{
    {"case", &Case::label_within_kernel},
    {"build", [](const Tuning& t) { return t.best().who.build(); }},
    {"threads", [](const Tuning& t) { return t.best().team(); }, Align::right},
    {"best", [](const Tuning& t) { return setting_of(t.best()); }},
    {"median", [](const Tuning& t) { return duration_text(t.best().median_seconds); }, Align::right},
    {"gain", gain_text},
    {"over", [](const Tuning& t) { return t.gain && &t.best() != t.untuned ? gain_reference(t) : ""; }},
    {"tied with the best", [](const Tuning& t) { return settings_text(t.tied); }},
    {"undecided", [](const Tuning& t) { return settings_text(t.undecided); }},
    {"failed", failed_settings, Align::remark},
};

std::string what_tuning_gains(Rows<Case, Tuning> rows) {
  const std::size_t comparisons = rows.size();
  const bool judged = std::any_of(rows.begin(), rows.end(),
                                  [](const auto& row) { return row.second->gain && row.second->gain->low; });
  std::erase_if(rows, [](const auto& row) { return !row.second->gain_is_shown(); });
  if (rows.empty()) return judged ? "shows no gain" : "has too few samples to show a gain";
  const auto [ranked, most] = *std::max_element(rows.begin(), rows.end(), [](const auto& a, const auto& b) {
    return a.second->gain->value < b.second->gain->value;
  });
  return fmt::format("pays in {} of {}, most on {}: {} runs at {} the speed of {}", rows.size(),
                     counted(comparisons, "comparison"), ranked->label_within_kernel(), most->best().label(),
                     factor_text(*most->gain), gain_reference(*most));
}

}  // namespace

Document tuning_document(const Analysis& analysis) {
  std::map<std::tuple<Kernel, Task, std::string>, Rows<Case, Tuning>> by_variant;
  for (const Case& ranked : analysis.cases) {
    for (const Tuning& tuning : ranked.tunings) {
      const std::string name = tuning.best().who.shown();
      by_variant[{ranked.workload.kernel, ranked.workload.task, name.substr(0, name.find_first_of(":@"))}]
          .emplace_back(&ranked, &tuning);
    }
  }
  Document document;
  for (const auto& [key, rows] : by_variant) {
    const auto& [kernel, task, variant] = key;
    const std::string subject = fmt::format("{} for {} (task {})", variant, name_of(kernel), name_of(task));
    document.tables.push_back(table_of(subject + ": the best setting for each case", kTuningColumns, rows));
    document.tables.back().note = kTuningNote;
    document.sentences.push_back(fmt::format("Tuning {} {}.", subject, what_tuning_gains(rows)));
  }
  return document;
}

}  // namespace gridfront::bench::report

// The best setting of each variant that a study swept, as tables and in words.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "report/numbers.hpp"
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

TableRow tuning_row(const Case& ranked, const Tuning& tuning) {
  const Entry& best = tuning.best();
  return {{"case", ranked.label_within_kernel()},
          {"build", best.who.build()},
          {"threads", best.team(), Align::right},
          {"best", setting_of(best)},
          number_cell("median", best.median_seconds, duration_text),
          {"gain", gain_text(tuning)},
          {"over", tuning.gain && &best != tuning.untuned ? gain_reference(tuning) : ""},
          {"tied with the best", settings_text(tuning.tied)},
          {"undecided", settings_text(tuning.undecided)},
          {"failed", failed_settings(tuning), Align::remark}};
}

using Tunings = std::vector<std::pair<const Case*, const Tuning*>>;

std::string what_tuning_gains(Tunings rows) {
  const std::size_t comparisons = rows.size();
  const bool judged = std::any_of(rows.begin(), rows.end(),
                                  [](const auto& row) { return row.second->gain && row.second->gain->low; });
  std::erase_if(rows, [](const auto& row) { return !row.second->gain_is_shown(); });
  if (rows.empty()) return judged ? "shows no gain" : "has too few samples to show a gain";
  const auto [ranked, most] =
      std::ranges::max(rows, {}, [](const auto& row) { return row.second->gain->value; });
  return fmt::format("pays in {} of {}, most on {}: {} runs at {} the speed of {}", rows.size(),
                     counted(comparisons, "comparison"), ranked->label_within_kernel(), most->best().label(),
                     factor_text(*most->gain), gain_reference(*most));
}

}  // namespace

Document tuning_document(const Analysis& analysis) {
  std::map<std::tuple<Kernel, Task, std::string>, Tunings> by_variant;
  for (const Case& ranked : analysis.cases) {
    for (const Tuning& tuning : ranked.tunings) {
      const std::string name = tuning.best().who.shown();
      by_variant[{ranked.workload.kernel, ranked.workload.task, name.substr(0, name.find_first_of(":@"))}]
          .emplace_back(&ranked, &tuning);
    }
  }
  Document document;
  for (const auto& [key, tunings] : by_variant) {
    const auto& [kernel, task, variant] = key;
    const std::string subject = fmt::format("{} for {} (task {})", variant, name_of(kernel), name_of(task));
    std::vector<TableRow> rows;
    for (const auto& [ranked, tuning] : tunings) rows.push_back(tuning_row(*ranked, *tuning));
    document.tables.push_back(table_of(subject + ": the best setting for each case", rows, "", kTuningNote));
    document.sentences.push_back(fmt::format("Tuning {} {}.", subject, what_tuning_gains(tunings)));
  }
  return document;
}

}  // namespace gridfront::bench::report

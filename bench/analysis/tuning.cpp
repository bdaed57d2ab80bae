// Which setting of a variant's parameters is best on a case, and what picking it really gains.
#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "analysis/analysis.hpp"

namespace gridfront::bench::analysis {
namespace {

using SettingScores = std::vector<double>;  // on one unit: each setting's log speed-up

void find_ties(const Case& ranked, Tuning& tuning) {
  std::vector<SpeedUp> over_best;
  for (std::size_t i = 1; i < tuning.settings.size(); ++i)
    over_best.push_back(speed_up_in(ranked, *tuning.settings[i], tuning.best()).value_or(SpeedUp{}));
  std::vector<SpeedUp*> family;
  for (SpeedUp& speed_up : over_best) family.push_back(&speed_up);
  judge_family(family, Base::picked_as_fastest);
  for (std::size_t i = 0; i < over_best.size(); ++i) {
    if (over_best[i].verdict == Verdict::slower) continue;
    (over_best[i].verdict == Verdict::tie ? tuning.tied : tuning.undecided).push_back(tuning.settings[i + 1]);
  }
}

// For each unit that all the settings ran.
std::vector<SettingScores> scores_by_unit(const Case& ranked, const Tuning& tuning) {
  // In order of name, so that nothing here depends on which was fastest, not even the anchor that the
  // others are measured against.
  std::vector<const Entry*> settings = tuning.settings;
  std::ranges::sort(settings, std::less(), &Entry::who);
  const Entry* anchor = tuning.untuned != nullptr ? tuning.untuned : settings.front();
  std::erase(settings, anchor);
  std::map<Unit, SettingScores> units;
  for (const Entry* setting : settings) {
    for (const auto& [unit, score] : log_speed_ups_by_unit(ranked, *setting, *anchor))
      units[unit].push_back(score);
  }
  std::vector<SettingScores> complete;
  for (auto& [unit, scores] : units) {
    if (scores.size() < settings.size()) continue;
    scores.push_back(0);  // the anchor's own
    const double reference = tuning.untuned != nullptr ? 0 : mean(scores);
    for (double& score : scores) score -= reference;
    complete.push_back(std::move(scores));
  }
  return complete;
}

double score_of_the_others_pick(const SettingScores& held_out, SettingScores totals) {
  for (std::size_t i = 0; i < totals.size(); ++i) totals[i] -= held_out[i];
  return held_out.begin()[std::max_element(totals.begin(), totals.end()) - totals.begin()];
}

std::optional<Range> held_out_gain(const Case& ranked, const std::vector<SettingScores>& units) {
  if (units.size() < 2) return std::nullopt;
  SettingScores totals(units.front().size());
  for (const SettingScores& scores : units) {
    for (std::size_t i = 0; i < totals.size(); ++i) totals[i] += scores[i];
  }
  std::vector<double> held_out;
  for (const SettingScores& scores : units) held_out.push_back(score_of_the_others_pick(scores, totals));
  // The picks share their data: a setting that is lucky on every unit is picked every time. So the interval
  // has to hold for all the settings at once.
  return range_from_log(ranked.mean_over_units(held_out), kSignificance / static_cast<double>(totals.size()));
}

}  // namespace

std::vector<Tuning> tunings_of(const Case& ranked) {
  std::map<ContenderId, Tuning> by_variant;
  for (const Entry& entry : ranked.entries) {
    if (!entry.who.in_process()) continue;
    const ContenderId& who = entry.who;
    Tuning& tuning = by_variant[{who.base() + '@' + who.build(), who.ranks, who.threads}];
    (entry.ok() ? tuning.settings : tuning.failed).push_back(&entry);
    if (entry.ok() && who.parameters().empty()) tuning.untuned = &entry;
  }
  std::vector<Tuning> tunings;
  for (auto& [variant, tuning] : by_variant) {
    if (tuning.settings.empty() || tuning.settings.size() + tuning.failed.size() < 2) continue;
    find_ties(ranked, tuning);
    tuning.gain = held_out_gain(ranked, scores_by_unit(ranked, tuning));
    tunings.push_back(std::move(tuning));
  }
  return tunings;
}

}  // namespace gridfront::bench::analysis

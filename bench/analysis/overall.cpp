// One ranking over all the cases of each kernel and task.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <tuple>

#include "analysis/analysis.hpp"
#include "analysis/warnings.hpp"

namespace gridfront::bench::analysis {
namespace {

bool takes_part(const Entry& entry, const OverallRanking& ranking) {
  return ranking.external ? entry.who.kind == Kind::external : entry.who.in_process();
}

// The study's baseline on its fewest threads. Where it has no time here, the one that finished most cases.
ContenderId overall_baseline(const std::vector<const Case*>& cases, const OverallRanking& ranking,
                             const std::string& wanted) {
  std::map<ContenderId, int> finished;
  for (const Case* ranked : cases) {
    for (const Entry& entry : ranked->entries) {
      if (takes_part(entry, ranking) && entry.ok()) ++finished[entry.who];
    }
  }
  const auto order = [&](const auto& one) {
    return std::tuple(one.first.variant != wanted, -one.second, one.first.kind);
  };
  const auto first = std::min_element(finished.begin(), finished.end(),
                                      [&](const auto& a, const auto& b) { return order(a) < order(b); });
  return first == finished.end() ? ContenderId{wanted} : first->first;
}

Estimate log_speed_up(const Case& ranked, const Entry& entry, const Entry& other) {
  if (&entry == &other) return {};
  const std::optional<SpeedUp> paired = speed_up_in(ranked, entry, other);
  return paired ? paired->log_ratio : Estimate{std::log(other.seconds.value / entry.seconds.value)};
}

// Of independent estimates, with Satterthwaite's degrees of freedom.
Estimate mean_of_estimates(const std::vector<Estimate>& estimates) {
  const auto count = static_cast<double>(estimates.size());
  Estimate result;
  double variance = 0;
  double weight = 0;
  bool all_have_errors = true;
  for (const Estimate& one : estimates) {
    result.value += one.value / count;
    all_have_errors &= one.has_error();
    if (!one.has_error()) continue;
    variance += std::pow(one.standard_error, 2);
    weight += std::pow(one.standard_error, 4) / one.degrees_of_freedom;
  }
  if (!all_have_errors) return result;
  result.standard_error = std::sqrt(variance) / count;
  result.degrees_of_freedom = weight > 0 ? variance * variance / weight : count;
  return result;
}

bool is_graver(Status status, Status than) {
  constexpr std::array kOrder{Status::ok, Status::skipped, Status::timeout, Status::crashed, Status::wrong};
  return std::find(kOrder.begin(), kOrder.end(), status) > std::find(kOrder.begin(), kOrder.end(), than);
}

struct RunningTotal {
  OverallEntry entry;
  std::vector<Estimate> log_speed_ups;

  void add_failure(const Case& ranked, Status status) {
    if (!is_graver(status, entry.worst_status)) return;
    entry.worst_case = &ranked;
    entry.worst_status = status;
    entry.worst_speed_up.reset();
  }

  void add_speed_up(const Case& ranked, const Estimate& logarithm) {
    log_speed_ups.push_back(logarithm);
    const double ratio = std::exp(logarithm.value);
    if (entry.worst_status != Status::ok || (entry.worst_speed_up && *entry.worst_speed_up <= ratio)) return;
    entry.worst_case = &ranked;
    entry.worst_speed_up = ratio;
  }
};

void add_case(const Case& ranked, OverallRanking& ranking, std::map<ContenderId, RunningTotal>& totals) {
  ++ranking.cases;
  const Entry* base = ranked.find(ranking.baseline);
  if (base != nullptr && !base->ok()) base = nullptr;
  if (base == nullptr) ranking.without_baseline.push_back(ranked.label());
  const Entry* fastest = nullptr;
  for (const Entry& entry : ranked.entries) {
    if (!takes_part(entry, ranking)) continue;
    RunningTotal& total = totals[entry.who];
    if (!entry.ok()) {
      total.add_failure(ranked, entry.status);
      continue;
    }
    if (fastest == nullptr) fastest = &entry;
    ++total.entry.finished;
    total.entry.wins += entry.standing == Standing::winner || entry.standing == Standing::alone ? 1 : 0;
    total.entry.ties += entry.standing == Standing::tie ? 1 : 0;
    total.entry.times_best.push_back(std::exp(std::max(0.0, -log_speed_up(ranked, entry, *fastest).value)));
    if (base != nullptr) total.add_speed_up(ranked, log_speed_up(ranked, entry, *base));
  }
}

void rank_cases(const std::vector<const Case*>& cases, const std::string& baseline, OverallRanking& ranking) {
  std::vector<const Case*> sound;
  for (const Case* ranked : cases) {
    if (const std::optional<std::string> reason = degenerate_input(*ranked)) {
      ranking.degenerate.push_back(ranked->label() + " (" + *reason + ')');
    } else {
      sound.push_back(ranked);
    }
  }
  ranking.baseline = overall_baseline(sound, ranking, baseline);
  std::map<ContenderId, RunningTotal> totals;
  for (const Case* ranked : sound) add_case(*ranked, ranking, totals);
  for (const auto& [who, total] : totals) {
    OverallEntry& entry = ranking.entries.emplace_back(total.entry);
    entry.who = who;
    entry.averaged = static_cast<int>(total.log_speed_ups.size());
    if (entry.averaged > 0) entry.speed_up = range_from_log(mean_of_estimates(total.log_speed_ups));
    std::sort(entry.times_best.begin(), entry.times_best.end());
  }
  const auto order = [](const OverallEntry& entry) {
    return std::pair(entry.finished, entry.speed_up ? entry.speed_up->value : 0);
  };
  std::stable_sort(ranking.entries.begin(), ranking.entries.end(),
                   [&](const OverallEntry& a, const OverallEntry& b) { return order(a) > order(b); });
  int rank = 0;
  for (OverallEntry& entry : ranking.entries) entry.rank = ++rank;
}

}  // namespace

std::string OverallRanking::subject() const {
  return fmt::format("{} (task {}{})", name_of(kernel), name_of(task), external ? ", external programs" : "");
}

std::vector<OverallRanking> rank_overall(const Analysis& analysis) {
  std::map<std::tuple<Kernel, Task, bool>, std::vector<const Case*>> leagues;
  for (const Case& ranked : analysis.cases) {
    if (ranked.workload.grows_with_workers()) continue;
    for (const Entry& entry : ranked.entries) {
      if (entry.who.kind == Kind::reference) continue;
      auto& cases = leagues[{ranked.workload.kernel, ranked.workload.task, entry.who.kind == Kind::external}];
      if (cases.empty() || cases.back() != &ranked) cases.push_back(&ranked);
    }
  }
  std::vector<OverallRanking> rankings;
  for (const auto& [league, cases] : leagues) {
    rankings.push_back({std::get<0>(league), std::get<1>(league), std::get<2>(league)});
    rank_cases(cases, analysis.baseline, rankings.back());
  }
  return rankings;
}

}  // namespace gridfront::bench::analysis

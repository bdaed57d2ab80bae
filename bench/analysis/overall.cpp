// One ranking over all the cases of each kernel and task.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include "analysis/analysis.hpp"

namespace gridfront::bench::analysis {
namespace {

using CaseList = std::vector<const Case*>;

bool takes_part(const Entry& entry, const OverallRanking& ranking) {
  return ranking.external ? entry.who.kind == Kind::external : entry.who.in_process();
}

const Entry* if_timed(const Entry* entry) {
  return entry != nullptr && entry->ok() && !entry->preempted ? entry : nullptr;
}

// The cases' baseline on its fewest threads. Where they have none, the first by name.
ContenderId overall_baseline(const CaseList& cases, const OverallRanking& ranking) {
  const std::string& wanted = ranking.external ? cases.front()->external_baseline : cases.front()->baseline;
  const auto order = [&](const Entry& entry) {
    return std::tuple(entry.who.variant != wanted, !entry.ok(), entry.who);
  };
  const Entry* best = nullptr;
  for (const Case* ranked : cases) {
    for (const Entry* entry : ranked->all_entries()) {
      if (takes_part(*entry, ranking) && (best == nullptr || order(*entry) < order(*best))) best = entry;
    }
  }
  return best->who;
}

Estimate log_speed_up(const Case& ranked, const Entry& entry, const Entry& other) {
  const std::optional<SpeedUp> paired = speed_up_in(ranked, entry, other);
  return paired ? paired->log_ratio : Estimate{std::log(other.seconds.value / entry.seconds.value)};
}

void count_lead(const Entry& entry, Leads& leads) {
  leads.wins += entry.standing == Standing::winner || entry.standing == Standing::alone ? 1 : 0;
  leads.ties += entry.standing == Standing::tie ? 1 : 0;
  leads.undecided += entry.standing == Standing::undecided ? 1 : 0;
}

struct RunningTotal {
  OverallEntry entry;
  std::vector<Estimate> log_speed_ups;

  // Over the baseline on its fewest threads, which puts entries in order whichever they are set against.
  std::vector<double> log_speeds;

  void add_failure(const Case& ranked, Status status) {
    if (severity(status) <= severity(entry.worst_status)) return;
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

  std::tuple<int, double, int> merit() const {
    return {entry.finished, log_speeds.empty() ? -HUGE_VAL : mean(log_speeds), entry.leads.wins};
  }
};

void add_case(const Case& ranked, OverallRanking& ranking, std::map<ContenderId, RunningTotal>& totals) {
  const Entry* base = if_timed(ranked.find(ranking.baseline));
  if (base == nullptr) ranking.without_baseline.push_back(ranked.label());
  const Entry* fastest = nullptr;
  for (const Entry& entry : ranked.entries) {
    if (!takes_part(entry, ranking)) continue;
    RunningTotal& total = totals[entry.who];
    total.entry.who = entry.who;
    if (!entry.ok()) {
      total.add_failure(ranked, entry.status);
      continue;
    }
    if (fastest == nullptr) fastest = &entry;
    ++total.entry.finished;
    count_lead(entry, total.entry.leads);
    if (entry.threads_used) total.entry.threads_used.insert(*entry.threads_used);
    total.entry.times_best.push_back(std::exp(std::max(0.0, -log_speed_up(ranked, entry, *fastest).value)));
    if (base == nullptr) continue;
    total.log_speeds.push_back(log_speed_up(ranked, entry, *base).value);
    const Entry* own_base =
        ranking.same_threads ? if_timed(ranked.find({base->who.variant, entry.who.ranks, entry.who.threads}))
                             : base;
    if (own_base != nullptr) total.add_speed_up(ranked, log_speed_up(ranked, entry, *own_base));
  }
}

void rank_entries(const CaseList& cases, OverallRanking& ranking) {
  std::map<ContenderId, RunningTotal> totals;
  for (const Case* ranked : cases) add_case(*ranked, ranking, totals);
  std::vector<const RunningTotal*> order;
  for (const auto& [who, total] : totals) order.push_back(&total);
  std::stable_sort(order.begin(), order.end(),
                   [](const auto* a, const auto* b) { return a->merit() > b->merit(); });
  for (const RunningTotal* total : order) {
    OverallEntry& entry = ranking.entries.emplace_back(total->entry);
    entry.rank = static_cast<int>(ranking.entries.size());
    entry.averaged = static_cast<int>(total->log_speed_ups.size());
    if (entry.averaged > 0) entry.speed_up = range_from_log(mean_of_estimates(total->log_speed_ups));
    std::sort(entry.times_best.begin(), entry.times_best.end());
  }
}

SpeedUp mean_speed_up(const CaseList& cases, const ContenderId& subject, const ContenderId& other) {
  std::vector<Estimate> logs;
  for (const Case* ranked : cases) {
    const Entry* first = if_timed(ranked->find(subject));
    const Entry* second = if_timed(ranked->find(other));
    if (first != nullptr && second != nullptr) logs.push_back(log_speed_up(*ranked, *first, *second));
  }
  return logs.empty() ? SpeedUp{} : speed_up_from_log(mean_of_estimates(logs));
}

void judge_the_first(const CaseList& cases, OverallRanking& ranking) {
  const std::vector<OverallEntry>& entries = ranking.entries;
  const ContenderId& first = entries.front().who;
  for (const Case* ranked : cases) {
    const auto best = std::find_if(ranked->entries.begin(), ranked->entries.end(),
                                   [&](const Entry& entry) { return entry.who.variant == first.variant; });
    if (best != ranked->entries.end()) count_lead(*best, ranking.of_first_variant);
  }
  if (entries.size() == 1) return;
  std::vector<SpeedUp> over_first;
  for (const OverallEntry& entry : entries) over_first.push_back(mean_speed_up(cases, entry.who, first));
  std::vector<SpeedUp*> family;
  for (SpeedUp& speed_up : over_first) family.push_back(&speed_up);
  judge_family(family, Base::picked_as_fastest);
  const auto rival = std::find_if(entries.begin(), entries.end(), [&](const OverallEntry& entry) {
    return entry.who.variant != first.variant;
  });
  ranking.runner_up = rival == entries.end() ? 1 : static_cast<std::size_t>(rival - entries.begin());
  ranking.runner_up_verdict = over_first[ranking.runner_up].verdict;
}

// One entry's mean cannot be set against another's over other cases, so a pre-empted entry takes out its
// case.
void rank_cases(const CaseList& cases, OverallRanking& ranking) {
  CaseList sound;
  for (const Case* ranked : cases) {
    const auto spoils = [&](const Entry& entry) { return entry.preempted && takes_part(entry, ranking); };
    if (const std::optional<std::string> reason = degenerate_input(*ranked)) {
      ranking.degenerate.push_back(ranked->label() + " (" + *reason + ')');
    } else if (std::any_of(ranked->entries.begin(), ranked->entries.end(), spoils)) {
      ranking.preempted.push_back(ranked->label());
    } else {
      sound.push_back(ranked);
    }
  }
  ranking.baseline = overall_baseline(cases, ranking);
  ranking.same_threads = cases.front()->same_threads;
  ranking.cases = static_cast<int>(sound.size());
  ranking.ranked_cases = sound;
  rank_entries(sound, ranking);
  if (!sound.empty()) judge_the_first(sound, ranking);
}

}  // namespace

std::string OverallRanking::subject() const {
  return fmt::format("{} (task {}{})", name_of(kernel), name_of(task), external ? ", external programs" : "");
}

std::vector<OverallRanking> rank_overall(const std::vector<Case>& cases) {
  std::map<std::pair<WorkloadId, bool>, CaseList> groups;  // by kernel and task, and whether external
  for (const Case& ranked : cases) {
    if (ranked.workload.grows_with_workers()) continue;
    for (const Entry& entry : ranked.entries) {
      if (entry.who.kind == Kind::reference) continue;
      CaseList& group =
          groups[{{ranked.workload.kernel, ranked.workload.task}, entry.who.kind == Kind::external}];
      if (group.empty() || group.back() != &ranked) group.push_back(&ranked);
    }
  }
  std::vector<OverallRanking> rankings;
  for (const auto& [key, group] : groups) {
    rankings.push_back({key.first.kernel, key.first.task, key.second});
    rank_cases(group, rankings.back());
  }
  return rankings;
}

}  // namespace gridfront::bench::analysis

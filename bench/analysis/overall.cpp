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

// For a case in which some entry of the ranking has a time.
const Entry& fastest_in(const Case& ranked, const OverallRanking& ranking) {
  return *std::ranges::find_if(ranked.entries,
                               [&](const Entry& entry) { return takes_part(entry, ranking); });
}

// `rows` are those of one contender.
OverallEntry sum_up(const EntryRows& rows, const OverallRanking& ranking) {
  OverallEntry total{rows.front().entry->who};
  std::vector<Estimate> log_speed_ups;
  for (const auto& [ranked, entry] : rows) {
    if (!entry->ok()) continue;
    ++total.finished;
    count_lead(*entry, total.leads);
    if (entry->threads_used) total.threads_used.insert(*entry->threads_used);
    const double lag = -log_speed_up(*ranked, *entry, fastest_in(*ranked, ranking)).value;
    total.times_best.push_back(std::exp(std::max(0.0, lag)));
    const Entry* base = if_timed(ranked->find(ranking.baseline));
    if (base != nullptr) base = if_timed(ranked->find(ranking.baseline_of(entry->who)));
    if (base == nullptr) continue;
    const double ratio = std::exp(log_speed_ups.emplace_back(log_speed_up(*ranked, *entry, *base)).value);
    if (total.worst_speed_up && *total.worst_speed_up <= ratio) continue;
    total.worst_case = ranked;
    total.worst_speed_up = ratio;
  }
  const EntryRow worst =
      std::ranges::max(rows, {}, [](const EntryRow& row) { return severity(row.entry->status); });
  if (!worst.entry->ok()) {
    total.worst_case = worst.ranked;
    total.worst_status = worst.entry->status;
    total.worst_speed_up.reset();
  }
  total.averaged = static_cast<int>(log_speed_ups.size());
  if (total.averaged > 0) total.speed_up = range_from_log(mean_of_estimates(log_speed_ups));
  std::ranges::sort(total.times_best);
  return total;
}

std::optional<SpeedUp> mean_speed_up(const CaseList& cases, const ContenderId& subject,
                                     const ContenderId& other) {
  std::vector<Estimate> logs;
  for (const Case* ranked : cases) {
    const Entry* first = if_timed(ranked->find(subject));
    const Entry* second = if_timed(ranked->find(other));
    if (first != nullptr && second != nullptr) logs.push_back(log_speed_up(*ranked, *first, *second));
  }
  return logs.empty() ? std::nullopt : std::optional(speed_up_from_log(mean_of_estimates(logs)));
}

// Speeds are over the baseline on its fewest threads, which puts entries in order whichever they are set
// against.
void rank_entries(OverallRanking& ranking) {
  std::map<ContenderId, EntryRows> rows;
  for (const Case* ranked : ranking.ranked_cases) {
    if (if_timed(ranked->find(ranking.baseline)) == nullptr)
      ranking.without_baseline.push_back(ranked->label());
    for (const Entry& entry : ranked->entries) {
      if (takes_part(entry, ranking)) rows[entry.who].push_back({ranked, &entry});
    }
  }
  std::map<ContenderId, std::tuple<int, double, int>> merits;
  for (const auto& [who, own] : rows) {
    const OverallEntry& entry = ranking.entries.emplace_back(sum_up(own, ranking));
    const std::optional<SpeedUp> speed = mean_speed_up(ranking.ranked_cases, who, ranking.baseline);
    merits[who] = {entry.finished, speed ? speed->log_ratio.value : -HUGE_VAL, entry.leads.wins};
  }
  std::ranges::stable_sort(ranking.entries, std::greater(),
                           [&](const OverallEntry& e) { return merits.at(e.who); });
  for (int rank = 0; OverallEntry & entry : ranking.entries) entry.rank = ++rank;
}

void judge_the_first(OverallRanking& ranking) {
  const CaseList& cases = ranking.ranked_cases;
  const std::vector<OverallEntry>& entries = ranking.entries;
  const ContenderId& first = entries.front().who;
  for (const Case* ranked : cases) {
    const auto best = std::find_if(ranked->entries.begin(), ranked->entries.end(),
                                   [&](const Entry& entry) { return entry.who.variant == first.variant; });
    if (best != ranked->entries.end()) count_lead(*best, ranking.of_first_variant);
  }
  if (entries.size() == 1) return;
  std::vector<SpeedUp> over_first;
  for (const OverallEntry& entry : entries)
    over_first.push_back(mean_speed_up(cases, entry.who, first).value_or(SpeedUp{}));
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
  for (const Case* ranked : cases) {
    const auto spoils = [&](const Entry& entry) { return entry.preempted && takes_part(entry, ranking); };
    if (const std::optional<std::string> reason = degenerate_input(*ranked)) {
      ranking.degenerate.push_back(ranked->label() + " (" + *reason + ')');
    } else if (std::any_of(ranked->entries.begin(), ranked->entries.end(), spoils)) {
      ranking.preempted.push_back(ranked->label());
    } else {
      ranking.ranked_cases.push_back(ranked);
    }
  }
  ranking.baseline = overall_baseline(cases, ranking);
  ranking.same_threads = cases.front()->same_threads;
  ranking.cases = static_cast<int>(ranking.ranked_cases.size());
  rank_entries(ranking);
  if (ranking.cases > 0) judge_the_first(ranking);
}

}  // namespace

std::string OverallRanking::subject() const {
  return fmt::format("{} (task {}{})", name_of(kernel), name_of(task), external ? ", external programs" : "");
}

ContenderId OverallRanking::baseline_of(const ContenderId& who) const {
  return same_threads ? ContenderId{baseline.variant, who.ranks, who.threads, baseline.kind, baseline.alias}
                      : baseline;
}

std::vector<OverallRanking> rank_overall(const std::vector<Case>& cases) {
  std::vector<OverallRanking> rankings;
  for (const auto& of_one_task : split_by(std::span(cases), &Case::kernel_and_task)) {
    for (const bool external : {false, true}) {
      OverallRanking ranking{of_one_task.front().workload.kernel, of_one_task.front().workload.task,
                             external};
      CaseList group;
      for (const Case& ranked : of_one_task) {
        const auto is_in = [&](const Entry& entry) { return takes_part(entry, ranking); };
        if (!ranked.workload.grows_with_workers() && std::ranges::any_of(ranked.entries, is_in))
          group.push_back(&ranked);
      }
      if (!group.empty()) rank_cases(group, rankings.emplace_back(ranking));
    }
  }
  return rankings;
}

}  // namespace gridfront::bench::analysis

// The ranking within one case.
#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>

#include "analysis/analysis.hpp"

namespace gridfront::bench::analysis {
namespace {

// Entries whose times cover the same things, fastest first.
using Ranking = std::vector<Entry*>;

// `base_of` gives the entry to set one against, or null.
template <class BaseOf>
void set_against(const Case& ranked, const Ranking& ranking, BaseOf base_of, Base choice,
                 std::optional<SpeedUp> Entry::*result) {
  std::vector<SpeedUp*> family;
  for (Entry* entry : ranking) {
    if (const Entry* base = base_of(*entry)) entry->*result = speed_up_in(ranked, *entry, *base);
    if (entry->*result) family.push_back(&*(entry->*result));
  }
  judge_family(family, choice);
}

Standing standing_behind(const Entry& entry, const Entry& fastest) {
  if (entry.preempted || fastest.preempted) return Standing::undecided;
  if (!entry.over_fastest || entry.over_fastest->verdict == Verdict::too_few) return Standing::too_few;
  if (entry.over_fastest->verdict == Verdict::slower) return Standing::slower;
  return entry.over_fastest->verdict == Verdict::tie ? Standing::tie : Standing::undecided;
}

// A variant is no rival to itself on another thread count, unless it has no other.
void judge_the_fastest(const Ranking& ranking) {
  Entry& fastest = *ranking.front();
  const auto is_own = [&](const Entry* entry) { return entry->who.variant == fastest.who.variant; };
  Ranking rivals(ranking.begin() + 1, ranking.end());
  if (!std::all_of(rivals.begin(), rivals.end(), is_own)) std::erase_if(rivals, is_own);
  std::set<Standing> behind;
  for (const Entry* rival : rivals) {
    behind.insert(rival->standing);
    fastest.tie_within = std::max(fastest.tie_within, rival->tie_within);
  }
  fastest.standing = rivals.empty() ? Standing::alone : Standing::winner;
  for (const Standing doubt : {Standing::too_few, Standing::tie, Standing::undecided}) {
    if (behind.contains(doubt)) fastest.standing = doubt;
  }
}

void give_ranks(const Case& ranked, const Ranking& ranking) {
  if (ranking.empty()) return;
  const Entry& fastest = *ranking.front();
  set_against(
      ranked, ranking, [&](const Entry&) { return &fastest; }, Base::picked_as_fastest, &Entry::over_fastest);
  set_against(
      ranked, ranking, [&](const Entry& entry) { return ranked.baseline_of(entry); }, Base::named_beforehand,
      &Entry::over_baseline);
  int rank = 0;
  for (Entry* entry : ranking) {
    entry->rank = ++rank;
    if (entry == &fastest) continue;
    entry->standing = standing_behind(*entry, fastest);
    if (entry->over_fastest) entry->tie_within = entry->over_fastest->tie_within();
  }
  judge_the_fastest(ranking);
}

// By their speed-ups over the baseline, or where that has no time over the entry with the most rows. Paces
// give the same order over any entry, unless some lack units that others have.
void put_in_order(Case& ranked) {
  const Entry* anchor = ranked.on_fewest_threads(ranked.baseline);
  const auto fitness = [](const Entry& entry) {
    return std::pair(entry.ok() && !entry.preempted, entry.rows);
  };
  if (anchor == nullptr || !fitness(*anchor).first)
    anchor = &*std::ranges::max_element(ranked.entries, {}, fitness);
  std::map<ContenderId, double> seconds;
  for (const Entry& entry : ranked.entries) {
    const std::optional<SpeedUp> speed_up = speed_up_in(ranked, entry, *anchor);
    seconds[entry.who] = speed_up ? anchor->seconds.value / speed_up->ratio.value : entry.seconds.value;
  }
  const auto order = [&](const Entry& entry) {
    return std::tuple(entry.who.kind == Kind::reference, entry.who.kind == Kind::external, !entry.ok(),
                      seconds.at(entry.who));
  };
  std::ranges::stable_sort(ranked.entries, {}, order);
}

void set_against_best_serial(Case& ranked, const Ranking& ranking) {
  const auto is_serial = [](const Entry* entry) { return entry->who.kind == Kind::serial; };
  const auto serial = std::find_if(ranking.begin(), ranking.end(), is_serial);
  if (serial == ranking.end()) return;
  ranked.best_serial = (*serial)->who.shown();
  const bool had_rivals = std::any_of(serial + 1, ranking.end(), is_serial);
  set_against(
      ranked, ranking, [&](const Entry&) { return *serial; },
      had_rivals ? Base::picked_as_fastest : Base::named_beforehand, &Entry::over_best_serial);
}

// The limit is the fastest reference row with no more threads than the entry, or else the one with the
// fewest.
void set_against_limit(const Case& ranked, Entry& entry) {
  const auto order = [&](const Entry& row) {
    return std::pair(std::max<std::int64_t>(0, row.who.workers() - entry.who.workers()), row.seconds.value);
  };
  for (const Entry* row : ranked.all_entries()) {
    if (!row->ok() || row->who.kind != Kind::reference) continue;
    if (entry.limit == nullptr || order(*row) < order(*entry.limit)) entry.limit = row;
  }
  if (entry.limit == nullptr || entry.preempted || entry.limit->preempted) return;
  const std::optional<SpeedUp> paired = speed_up_in(ranked, *entry.limit, entry);
  entry.over_limit = paired ? paired->ratio : Range{entry.seconds.value / entry.limit->seconds.value};
}

// The fastest entry that ran in the sweep's own process, with those that the data cannot tell from it.
std::vector<const Entry*> leaders_of(const Case& ranked) {
  std::vector<const Entry*> leaders;
  for (const Entry& entry : ranked.entries) {
    if (entry.ok() && entry.who.in_process() && entry.standing != Standing::slower) leaders.push_back(&entry);
  }
  return leaders;
}

}  // namespace

void rank_case(Case& ranked) {
  put_in_order(ranked);
  Ranking in_process;
  Ranking external;
  for (Entry& entry : ranked.entries) {
    if (!entry.ok()) continue;
    if (entry.who.kind != Kind::reference) {
      (entry.who.in_process() ? in_process : external).push_back(&entry);
    } else if (const Entry* base = ranked.baseline_of(entry)) {
      // A reference row shows the room that is left, and gets no verdict.
      entry.over_baseline = speed_up_in(ranked, entry, *base);
      if (entry.over_baseline) entry.over_baseline->verdict = Verdict::none;
    }
  }
  give_ranks(ranked, in_process);
  give_ranks(ranked, external);
  set_against_best_serial(ranked, in_process);
  for (Entry* entry : in_process) set_against_limit(ranked, *entry);
  std::set<std::string> named{ranked.entries.front().who.variant};
  for (const Entry* leader : leaders_of(ranked)) {
    if (named.insert(leader->who.variant).second) ranked.rivals.push_back(leader);
  }
}

bool lead_changes(const Case& first, const Case& second) {
  const std::vector<const Entry*> before = leaders_of(first);
  const std::vector<const Entry*> after = leaders_of(second);
  const auto same_variant = [](const Entry* a, const Entry* b) { return a->who.variant == b->who.variant; };
  return !before.empty() && !after.empty() &&
         std::ranges::find_first_of(before, after, same_variant) == before.end();
}

std::string_view verdict_of(const Entry& entry) {
  constexpr std::array<std::string_view, 7> kNames{"limit",     "unopposed", "winner",         "tie",
                                                   "undecided", "slower",    "too few samples"};
  return entry.ok() ? kNames.at(static_cast<std::size_t>(entry.standing)) : name_of(entry.status);
}

}  // namespace gridfront::bench::analysis

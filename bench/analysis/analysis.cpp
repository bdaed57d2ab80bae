#include "analysis/analysis.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "analysis/precision.hpp"
#include "analysis/warnings.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::analysis {
namespace {

// Entries whose times cover the same things, fastest first.
using League = std::vector<Entry*>;

void compare_league_with(const Case& ranked, const League& league, const Entry& other, Base base,
                         std::optional<SpeedUp> Entry::*result) {
  std::vector<SpeedUp*> family;
  for (Entry* entry : league) {
    entry->*result = speed_up_in(ranked, *entry, other);
    if (entry->*result) family.push_back(&*(entry->*result));
  }
  judge_family(family, base);
}

Standing standing_behind_fastest(const Entry& entry) {
  if (!entry.over_fastest || entry.over_fastest->verdict == Verdict::too_few) return Standing::too_few;
  return entry.over_fastest->verdict == Verdict::slower ? Standing::slower : Standing::tie;
}

void rank_league(const Case& ranked, const League& league, const std::string& baseline) {
  if (league.empty()) return;
  compare_league_with(ranked, league, *league.front(), Base::picked_as_fastest, &Entry::over_fastest);
  std::set<Standing> behind;
  for (std::size_t i = 0; i < league.size(); ++i) {
    league[i]->rank = static_cast<int>(i) + 1;
    if (i == 0) continue;
    behind.insert(league[i]->standing = standing_behind_fastest(*league[i]));
    if (league[i]->standing != Standing::tie) continue;
    league[i]->tie_within = league[i]->over_fastest->largest_difference();
    league.front()->tie_within = std::max(league.front()->tie_within, league[i]->tie_within);
  }
  league.front()->standing = behind.empty()                       ? Standing::alone
                             : behind.contains(Standing::tie)     ? Standing::tie
                             : behind.contains(Standing::too_few) ? Standing::too_few
                                                                  : Standing::winner;
  const Entry* base = nullptr;
  for (const Entry* entry : league) {
    if (entry->who.variant == baseline && (base == nullptr || entry->who < base->who)) base = entry;
  }
  if (base != nullptr)
    compare_league_with(ranked, league, *base, Base::named_beforehand, &Entry::over_baseline);
}

// The entry that took turns with the most others.
const Entry& best_connected(const Case& ranked, const std::string& baseline) {
  const auto unfitness = [&](const Entry& entry) {
    return std::tuple(!entry.ok(), !entry.who.in_process(), -entry.rows, entry.who.variant != baseline);
  };
  return *std::min_element(ranked.entries.begin(), ranked.entries.end(),
                           [&](const Entry& a, const Entry& b) { return unfitness(a) < unfitness(b); });
}

// Each entry's time, for putting them in order. Turns measure a ratio far better than they do a time, and the
// times of different runs cannot be compared at all, so there it follows from the speed-up over one entry.
std::map<ContenderId, double> paces_in(const Case& ranked, const Entry& anchor) {
  const bool needs_pairing =
      std::any_of(ranked.entries.begin(), ranked.entries.end(), [&](const Entry& entry) {
        return entry.ok() &&
               (entry.runs != anchor.runs || !entry.timings.begin()->second.front().log_turns.empty());
      });
  std::map<ContenderId, double> paces;
  for (const Entry& entry : ranked.entries) {
    const auto speed_up = needs_pairing ? speed_up_in(ranked, entry, anchor) : std::nullopt;
    paces[entry.who] = speed_up ? anchor.seconds.value / speed_up->ratio.value : entry.seconds.value;
  }
  return paces;
}

void put_in_order(Case& ranked, const Entry& anchor) {
  const std::map<ContenderId, double> paces = paces_in(ranked, anchor);
  const auto order = [&](const Entry& entry) {
    return std::tuple(entry.who.kind == Kind::reference, entry.who.kind == Kind::external, !entry.ok(),
                      paces.at(entry.who));
  };
  std::stable_sort(ranked.entries.begin(), ranked.entries.end(),
                   [&](const Entry& a, const Entry& b) { return order(a) < order(b); });
}

void rank_case(Case& ranked, const std::string& baseline) {
  put_in_order(ranked, best_connected(ranked, baseline));
  // Verdicts are against the leader, so the order must be too: a third entry's noise could have picked it.
  if (ranked.entries.front().ok() && ranked.entries.front().who.in_process())
    put_in_order(ranked, ranked.entries.front());
  League in_process;
  League external;
  for (Entry& entry : ranked.entries) {
    if (entry.ok() && entry.who.in_process()) in_process.push_back(&entry);
    if (entry.ok() && entry.who.kind == Kind::external) external.push_back(&entry);
  }
  rank_league(ranked, in_process, baseline);
  rank_league(ranked, external, baseline);

  const auto is_serial = [](const Entry* entry) { return entry->who.kind == Kind::serial; };
  const auto serial = std::find_if(in_process.begin(), in_process.end(), is_serial);
  if (serial == in_process.end()) return;
  ranked.best_serial = (*serial)->who.variant;
  const bool had_rivals = std::any_of(serial + 1, in_process.end(), is_serial);
  compare_league_with(ranked, in_process, **serial,
                      had_rivals ? Base::picked_as_fastest : Base::named_beforehand,
                      &Entry::over_best_serial);
}

// Reference rows get their distance from the baseline, to show the room that is left, but no verdict.
void place_references(Case& ranked) {
  const auto base = std::find_if(ranked.entries.begin(), ranked.entries.end(), [](const Entry& entry) {
    return entry.who.in_process() && entry.over_baseline && entry.over_baseline->verdict == Verdict::itself;
  });
  if (base == ranked.entries.end()) return;
  for (Entry& entry : ranked.entries) {
    if (entry.who.kind != Kind::reference) continue;
    entry.over_baseline = speed_up_in(ranked, entry, *base);
    if (entry.over_baseline) entry.over_baseline->verdict = Verdict::none;
  }
}

// The limit is the fastest reference row with no more threads than the entry, or else the one with the
// fewest.
void set_against_limit(const Case& ranked, Entry& entry) {
  const auto extra_threads = [&](const Entry& row) {
    return std::max<std::int64_t>(0, row.who.workers() - entry.who.workers());
  };
  for (const Entry& row : ranked.entries) {
    if (!row.ok() || row.who.kind != Kind::reference) continue;
    if (entry.limit == nullptr || extra_threads(row) < extra_threads(*entry.limit)) entry.limit = &row;
  }
  if (entry.limit == nullptr) return;
  const std::optional<SpeedUp> paired = speed_up_in(ranked, *entry.limit, entry);
  entry.over_limit = paired ? paired->ratio : Range{entry.seconds.value / entry.limit->seconds.value};
}

void measure_scaling(Case& ranked) {
  for (Entry& entry : ranked.entries) {
    const Entry* single = ranked.find({.variant = entry.who.variant});
    if (single == nullptr || single == &entry) continue;
    const auto speed_up = speed_up_in(ranked, entry, *single);
    if (speed_up) entry.over_one_worker = speed_up->ratio;
  }
}

void compare_across_builds(Case& ranked) {
  std::vector<SpeedUp*> family;
  for (Entry& entry : ranked.entries) {
    const Entry* own = ranked.find(entry.who.in_this_build());
    if (own == nullptr || own == &entry || !entry.who.in_process()) continue;
    entry.of_this_build = speed_up_in(ranked, *own, entry);
    if (entry.of_this_build) family.push_back(&*entry.of_this_build);
  }
  judge_family(family);
}

void fit_growth(std::vector<Case>& cases) {
  struct Curve {
    std::vector<double> log_cells;
    std::vector<double> log_seconds;
    std::vector<Entry*> entries;
  };
  std::map<ContenderId, Curve> curves;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    for (Entry& entry : cases[i].entries) {
      if (!entry.ok() || cases[i].workload.grows_with_workers()) continue;
      Curve& curve = curves[entry.who];
      curve.log_cells.push_back(std::log(cases[i].cells()));
      curve.log_seconds.push_back(std::log(entry.seconds.value));
      curve.entries.push_back(&entry);
    }
    if (i + 1 < cases.size() && cases[i + 1].workload == cases[i].workload) continue;
    for (const auto& [who, curve] : curves) {
      // Over less than a doubling, the slope would be mostly noise.
      if (curve.log_cells.back() - curve.log_cells.front() < std::log(1.99)) continue;
      const Estimate slope = estimate_slope(curve.log_cells, curve.log_seconds);
      for (Entry* entry : curve.entries) entry->growth = slope;
    }
    curves.clear();
  }
}

// The grid has as many times more cells as there are workers, so the ideal is an unchanged time.
void measure_weak_scaling(std::vector<Case>& cases) {
  const Case* smallest = nullptr;
  for (Case& ranked : cases) {
    if (smallest == nullptr || smallest->workload != ranked.workload) smallest = &ranked;
    if (!ranked.workload.grows_with_workers()) continue;
    for (Entry& entry : ranked.entries) {
      const Entry* single = smallest->find({.variant = entry.who.variant});
      if (single == nullptr || !entry.ok() || entry.who.kind == Kind::serial ||
          entry.who.kind == Kind::external)
        continue;
      if (single == &entry) {
        entry.weak_efficiency = Range{1};
      } else if (const auto speed_up = speed_up_between_runs(single->timings, entry.timings)) {
        entry.weak_efficiency = speed_up->ratio;
      }
    }
  }
}

std::string stand_in_baseline(const std::vector<Case>& cases) {
  const ContenderId* first = nullptr;
  const auto order = [](const ContenderId& who) { return std::tuple(who.build(), who.kind, who.variant); };
  for (const Case& measured : cases) {
    for (const Entry& entry : measured.entries) {
      if (!entry.ok() || entry.who.kind == Kind::reference) continue;
      if (first == nullptr || order(entry.who) < order(*first)) first = &entry.who;
    }
  }
  return first == nullptr ? std::string() : first->variant;
}

}  // namespace

std::vector<Series> Analysis::series() const {
  std::vector<Series> all;
  for (auto first = cases.begin(); first != cases.end();) {
    const auto end =
        std::find_if(first, cases.end(), [&](const Case& next) { return next.workload != first->workload; });
    all.emplace_back(first, end);
    first = end;
  }
  return all;
}

Analysis analyse(const std::vector<Sample>& samples, const std::string& baseline,
                 RecordedEnvironment environment) {
  Analysis analysis;
  analysis.cases = sort_into_cases(samples, stopping_of(environment));
  analysis.baseline = baseline;
  analysis.environment = std::move(environment);
  const std::vector<std::string> choices = baseline_choices(samples);
  if (!std::binary_search(choices.begin(), choices.end(), baseline)) {
    if (const std::string other = stand_in_baseline(analysis.cases); !other.empty())
      analysis.baseline = other;
  }
  for (Case& ranked : analysis.cases) {
    ranked.baseline = analysis.baseline;
    rank_case(ranked, analysis.baseline);
    place_references(ranked);
    measure_scaling(ranked);
    compare_across_builds(ranked);
    ranked.tunings = tunings_of(ranked);
    for (Entry& entry : ranked.entries) {
      if (entry.ok() && entry.who.in_process()) set_against_limit(ranked, entry);
    }
    const std::optional<double> percent = analysis.environment.precision;
    if (percent && ranked.entries.front().ok()) {
      ranked.precision = precision_of(ranked, analysis.baseline, *percent);
      ranked.precision->was_stopped = analysis.environment.is_unfinished;
    }
  }
  fit_growth(analysis.cases);
  measure_weak_scaling(analysis.cases);
  analysis.overall = rank_overall(analysis);
  analysis.warnings = find_warnings(analysis.cases, analysis.environment);
  if (analysis.baseline != baseline) {
    analysis.warnings.push_back("no baseline: '" + baseline + "' was not measured, so speed-ups are over '" +
                                analysis.baseline + "'");
  } else if (std::any_of(samples.begin(), samples.end(), [&](const Sample& sample) {
               return sample.variant == baseline && sample.kind == Kind::external;
             })) {
    analysis.warnings.push_back(
        "external baseline: '" + baseline +
        "' is timed as a whole process, so only external programs get speed-ups over it");
  }
  return analysis;
}

std::vector<std::string> baseline_choices(const std::vector<Sample>& samples) {
  std::set<std::string> names;
  for (const Sample& sample : samples) {
    if (sample.kind != Kind::reference) names.insert(sample.variant);
  }
  return {names.begin(), names.end()};
}

void require_baseline(const std::vector<Sample>& samples, const std::string& baseline) {
  const std::vector<std::string> choices = baseline_choices(samples);
  if (!std::binary_search(choices.begin(), choices.end(), baseline))
    throw unknown_name("baseline", baseline, choices);
}

std::vector<const Entry*> leaders_of(const Case& ranked) {
  std::vector<const Entry*> leaders;
  for (const Entry& entry : ranked.entries) {
    if (entry.ok() && entry.who.in_process() && entry.standing != Standing::slower) leaders.push_back(&entry);
  }
  return leaders;
}

bool lead_changes(const Case& first, const Case& second) {
  const std::vector<const Entry*> before = leaders_of(first);
  const std::vector<const Entry*> after = leaders_of(second);
  const auto same_variant = [](const Entry* a, const Entry* b) { return a->who.variant == b->who.variant; };
  return !before.empty() && !after.empty() &&
         std::find_first_of(before.begin(), before.end(), after.begin(), after.end(), same_variant) ==
             before.end();
}

std::string_view verdict_of(const Entry& entry) {
  constexpr std::array<std::string_view, 6> kNames{"limit", "unopposed", "winner",
                                                   "tie",   "slower",    "too few samples"};
  return entry.ok() ? kNames.at(static_cast<std::size_t>(entry.standing)) : name_of(entry.status);
}

}  // namespace gridfront::bench::analysis

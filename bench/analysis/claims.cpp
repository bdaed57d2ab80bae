#include "analysis/claims.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <tuple>

namespace gridfront::bench::analysis {
namespace {

bool shows_an_order(const SpeedUp& speed_up) {
  return speed_up.verdict == Verdict::faster || speed_up.verdict == Verdict::slower;
}

// Looks up in the new run what the old one showed.
struct Rerun {
  const Analysis& old_run;
  const Analysis& new_run;

  const Case* again(const Case& before) const {
    const auto found = std::find_if(new_run.cases.begin(), new_run.cases.end(), [&](const Case& now) {
      return now.workload == before.workload && now.shape == before.shape;
    });
    return found == new_run.cases.end() ? nullptr : &*found;
  }

  // Empty where it has a time in `now` that can stand beside its old one.
  std::string obstacle_to(const ContenderId& who, const Case* now) const {
    const std::int64_t cores = fewest_cores(new_run.environment).value_or(who.workers());
    if (who.workers() > cores && who.workers() <= fewest_cores(old_run.environment).value_or(who.workers()))
      return fmt::format("{} needs {} cores, and the new run had {}", who.label(), who.workers(), cores);
    const Entry* entry = now != nullptr ? now->find(who) : nullptr;
    if (entry == nullptr) return (now != nullptr ? who.label() : "the case") + " was not measured again";
    if (!entry->ok()) return fmt::format("{}: {}", who.label(), name_of(entry->status));
    return entry->preempted ? who.label() + " was pre-empted" : "";
  }

  // Empty, with the reason in `claim`, where the new run cannot tell.
  std::optional<SpeedUp> speed_up_again(const Case& before, Claim& claim) const {
    const Case* now = again(before);
    claim.reason = obstacle_to(claim.subject, now);
    if (claim.reason.empty()) claim.reason = obstacle_to(claim.other, now);
    if (claim.reason.empty() && inputs_differ(before, *now)) claim.reason = "the grids differ";
    if (!claim.reason.empty()) return std::nullopt;
    std::optional<SpeedUp> speed_up = speed_up_in(*now, *now->find(claim.subject), *now->find(claim.other));
    if (!speed_up) claim.reason = "the two were not measured together";
    return speed_up;
  }
};

// Each speed-up over the baseline, and the fastest's significant lead over each other entry.
void add_claims_of(const Case& ranked, const Rerun& rerun, std::vector<Claim>& claims) {
  const auto add = [&](ClaimKind kind, const Entry& subject, const Entry& other, const SpeedUp& before) {
    Claim& claim =
        claims.emplace_back(Claim{kind, ranked.workload, ranked.shape, subject.who, other.who, before});
    claim.now = rerun.speed_up_again(ranked, claim);
  };
  const Entry* fastest = nullptr;
  for (const Entry& entry : ranked.entries) {
    if (entry.rank == 0) continue;
    if (entry.rank == 1) fastest = &entry;
    const Entry* base = ranked.baseline_of(entry);
    if (entry.over_baseline && entry.over_baseline->log_ratio.has_error())
      add(ClaimKind::speed_up, entry, *base, *entry.over_baseline);
    const bool is_a_speed_up = base == fastest || ranked.baseline_of(*fastest) == &entry;
    if (entry.standing != Standing::slower || is_a_speed_up) continue;
    SpeedUp lead = *speed_up_in(ranked, *fastest, entry);
    lead.verdict = Verdict::faster;
    add(ClaimKind::order, *fastest, entry, lead);
  }
}

// Over the cases in which both runs timed both, so that the old and the new figure are means of the same.
Claim overall_claim(const OverallRanking& ranking, const ContenderId& subject, const ContenderId& other,
                    const Rerun& rerun) {
  Claim claim{ClaimKind::overall, {ranking.kernel, ranking.task}, std::nullopt, subject, other};
  std::vector<Estimate> all_before;
  std::vector<Estimate> before;
  std::vector<Estimate> now;
  std::string obstacle;
  for (const Case* ranked : ranking.ranked_cases) {
    const Entry* first = ranked->find(subject);
    const Entry* second = ranked->find(other);
    const std::optional<SpeedUp> then =
        first != nullptr && second != nullptr ? speed_up_in(*ranked, *first, *second) : std::nullopt;
    if (!then) continue;
    all_before.push_back(then->log_ratio);
    const std::optional<SpeedUp> again = rerun.speed_up_again(*ranked, claim);
    if (!again) obstacle = claim.reason;
    if (!again) continue;
    before.push_back(then->log_ratio);
    now.push_back(again->log_ratio);
  }
  if (!all_before.empty())
    claim.before = speed_up_from_log(mean_of_estimates(now.empty() ? all_before : before));
  if (!now.empty()) claim.now = speed_up_from_log(mean_of_estimates(now));
  claim.reason = now.empty() || obstacle.empty()
                     ? obstacle
                     : fmt::format("over {} of its {} cases", now.size(), all_before.size());
  return claim;
}

// Each entry's mean speed-up over the baseline, and its significant lead over the next in the ranking.
void add_claims_of(const OverallRanking& ranking, const Rerun& rerun, std::vector<Claim>& claims) {
  if (ranking.cases < 2) return;  // it would repeat the claims of its case
  std::vector<Claim> speed_ups;
  std::vector<Claim> orders;
  for (std::size_t i = 0; i < ranking.entries.size(); ++i) {
    const ContenderId& who = ranking.entries[i].who;
    const ContenderId base = ranking.baseline_of(who);
    if (!who.is(base)) speed_ups.push_back(overall_claim(ranking, who, base, rerun));
    if (i == 0) continue;
    const ContenderId& ahead = ranking.entries[i - 1].who;
    if (!who.is(ranking.baseline_of(ahead)) && !ahead.is(base))
      orders.push_back(overall_claim(ranking, ahead, who, rerun));
  }
  std::vector<SpeedUp*> family;
  for (std::vector<Claim>* list : {&speed_ups, &orders}) {
    for (Claim& claim : *list) family.push_back(&claim.before);
  }
  judge_family(family);
  std::copy_if(speed_ups.begin(), speed_ups.end(), std::back_inserter(claims),
               [](const Claim& claim) { return claim.before.log_ratio.has_error(); });
  std::copy_if(orders.begin(), orders.end(), std::back_inserter(claims),
               [](const Claim& claim) { return claim.before.verdict == Verdict::faster; });
}

// There is one exit status, so the tests are corrected over the whole folder.
void find_reversals(std::vector<Claim>& claims) {
  const double margin = std::log1p(kTieMargin);
  std::vector<Claim*> tested;
  std::vector<double> p_values;
  for (Claim& claim : claims) {
    if (claim.outcome == ClaimOutcome::not_testable || !shows_an_order(claim.before)) continue;
    tested.push_back(&claim);
    p_values.push_back(claim.before.verdict == Verdict::faster ? claim.now->p_below(-margin)
                                                               : claim.now->p_above(margin));
  }
  p_values = holm_adjusted(p_values);
  for (std::size_t i = 0; i < tested.size(); ++i) {
    Claim& claim = *tested[i];
    if (p_values[i] < kSignificance) {
      claim.outcome = ClaimOutcome::reversed;
    } else if (claim.before.log_ratio.value * claim.now->log_ratio.value <= 0) {
      claim.outcome = ClaimOutcome::shifted;
      claim.reason = "the order has turned, but not significantly";
    }
  }
}

}  // namespace

std::string_view name_of(ClaimKind kind) {
  constexpr std::array<std::string_view, 3> kNames{"order", "speed-up", "overall"};
  return kNames.at(static_cast<std::size_t>(kind));
}

std::string_view name_of(ClaimOutcome outcome) {
  constexpr std::array<std::string_view, 4> kNames{"held", "shifted", "reversed", "not testable"};
  return kNames.at(static_cast<std::size_t>(outcome));
}

std::int64_t Claims::count(ClaimOutcome outcome) const {
  return std::ranges::count(all, outcome, &Claim::outcome);
}

Claims judge_claims(const Analysis& before, const Analysis& now, double tolerance_percent) {
  Claims claims{.tolerance_percent = tolerance_percent};
  const Rerun rerun{before, now};
  for (const Case& ranked : before.cases) add_claims_of(ranked, rerun, claims.all);
  for (const OverallRanking& ranking : before.overall) add_claims_of(ranking, rerun, claims.all);
  for (Claim& claim : claims.all) {
    if (!claim.now) continue;
    const double shift = std::abs(claim.now->log_ratio.value - claim.before.log_ratio.value);
    claim.outcome = shift > std::log1p(tolerance_percent / 100) ? ClaimOutcome::shifted : ClaimOutcome::held;
    if (claim.now->log_ratio.has_error()) continue;
    claim.outcome = ClaimOutcome::not_testable;
    claim.reason = "the new run has too few samples";
  }
  find_reversals(claims.all);
  for (const std::string& warning : now.sample_warnings) claims.warnings.push_back("new run: " + warning);
  return claims;
}

}  // namespace gridfront::bench::analysis

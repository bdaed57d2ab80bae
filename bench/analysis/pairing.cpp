#include "analysis/pairing.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>
#include <vector>

namespace gridfront::bench::analysis {
namespace {

using TimingSpan = std::span<const Timing>;

// Some rounds of one input.
struct Stretch {
  Seed input;
  std::optional<int> round;  // empty for all of them
};

TimingSpan timings_in(const Entry& entry, const Stretch& stretch) {
  const auto found = entry.timings.find(stretch.input);
  if (found == entry.timings.end()) return {};
  if (!stretch.round) return found->second;
  const auto by_round = [](const Timing& a, const Timing& b) { return a.round < b.round; };
  const auto [first, last] =
      std::equal_range(found->second.begin(), found->second.end(), Timing{*stretch.round}, by_round);
  return {first, last};
}

std::vector<Stretch> rounds_of(const Seed& input, const std::vector<Timing>& timings) {
  std::vector<Stretch> rounds;
  for (const Timing& timing : timings) {
    if (rounds.empty() || rounds.back().round != timing.round) rounds.push_back({input, timing.round});
  }
  return rounds;
}

// The closer in time two entries ran, the more of the machine's moods cancel.
enum class Closeness { apart, same_round, same_turn };

struct Pairs {
  Closeness closeness = Closeness::apart;
  std::vector<double> log_ratios;

  std::pair<Closeness, std::size_t> worth() const { return {closeness, log_ratios.size()}; }

  // On a busy machine, one side loses its core in a third of the pairs or more: too many for a trimmed mean.
  double centre() const { return median(log_ratios); }
};

void add_pairs(const Timing& subject, const Timing& other, Pairs& pairs) {
  const auto end_of = [](const Timing& timing) { return timing.first_turn + std::ssize(timing.log_turns); };
  const auto at = [](const Timing& timing, std::int64_t turn) {
    return timing.log_turns[static_cast<std::size_t>(turn - timing.first_turn)];
  };
  const std::int64_t first = std::max(subject.first_turn, other.first_turn);
  const std::int64_t end = std::min(end_of(subject), end_of(other));
  for (std::int64_t turn = first; turn < end; ++turn)
    pairs.log_ratios.push_back(at(other, turn) - at(subject, turn));
  if (first >= end) pairs.log_ratios.push_back(other.log_seconds - subject.log_seconds);
  pairs.closeness = std::max(pairs.closeness, first < end ? Closeness::same_turn : Closeness::same_round);
}

Pairs pairs_of(const Entry& subject, const Entry& other, const Stretch& stretch) {
  const auto slot = [](const Timing& timing) { return std::pair(timing.round, timing.run); };
  const TimingSpan others = timings_in(other, stretch);
  Pairs pairs;
  auto match = others.begin();
  for (const Timing& timing : timings_in(subject, stretch)) {
    while (match != others.end() && slot(*match) < slot(timing)) ++match;
    if (match != others.end() && slot(*match) == slot(timing)) add_pairs(timing, *match, pairs);
  }
  return pairs;
}

// Empty where no third entry was closer to both than `direct`, which is how close they were to each other.
std::optional<double> through_a_third(const Case& measured, const Entry& subject, const Entry& other,
                                      const Stretch& stretch, Closeness direct) {
  std::optional<double> log_speed_up;
  std::pair<Closeness, std::size_t> best;
  const Entry* chosen = nullptr;
  for (const Entry& third : measured.entries) {
    if (&third == &subject || &third == &other) continue;
    const Pairs first_leg = pairs_of(subject, third, stretch);
    if (first_leg.closeness <= direct) continue;
    const Pairs second_leg = pairs_of(third, other, stretch);
    const auto worth = std::min(first_leg.worth(), second_leg.worth());
    if (worth.first <= direct || worth < best || (worth == best && chosen->who < third.who)) continue;
    best = worth;
    chosen = &third;
    log_speed_up = first_leg.centre() + second_leg.centre();
  }
  return log_speed_up;
}

std::optional<double> log_speed_up_over(const Case& measured, const Entry& subject, const Entry& other,
                                        const Stretch& stretch) {
  const Pairs direct = pairs_of(subject, other, stretch);
  if (direct.closeness == Closeness::same_turn) return direct.centre();
  const auto took_turns = [&](const Entry& entry) {
    const TimingSpan timings = timings_in(entry, stretch);
    return !timings.empty() && !timings.front().log_turns.empty();
  };
  if (direct.closeness == Closeness::apart || (took_turns(subject) && took_turns(other))) {
    if (const auto bridged = through_a_third(measured, subject, other, stretch, direct.closeness))
      return bridged;
  }
  if (direct.log_ratios.empty()) return std::nullopt;
  return direct.centre();
}

}  // namespace

std::map<std::uint64_t, double> log_speed_ups_by_unit(const Case& measured, const Entry& subject,
                                                      const Entry& other) {
  std::map<std::uint64_t, double> units;
  for (const auto& [input, timings] : subject.timings) {
    for (const Stretch& unit :
         measured.by_round() ? rounds_of(input, timings) : std::vector<Stretch>{{input}}) {
      const std::uint64_t key = unit.round ? static_cast<std::uint64_t>(*unit.round) : input.value_or(0);
      if (const auto log_speed_up = log_speed_up_over(measured, subject, other, unit))
        units[key] = *log_speed_up;
    }
  }
  return units;
}

std::optional<SpeedUp> speed_up_in(const Case& measured, const Entry& subject, const Entry& other) {
  if (&subject == &other) return SpeedUp{.ratio = {1}, .verdict = Verdict::itself};
  std::vector<double> values;
  for (const auto& [unit, log_speed_up] : log_speed_ups_by_unit(measured, subject, other))
    values.push_back(log_speed_up);
  if (values.empty()) return std::nullopt;
  return speed_up_from_log(measured.mean_over_units(values));
}

std::optional<SpeedUp> speed_up_between_runs(const Timings& before, const Timings& after) {
  std::vector<double> ratios;
  for (const auto& [input, timings] : before) {
    const auto match = after.find(input);
    if (match == after.end()) continue;
    const std::vector<double> old_logs = log_seconds_of(timings);
    const std::vector<double> new_logs = log_seconds_of(match->second);
    if (before.size() == 1 || after.size() == 1)
      return speed_up_from_log(estimate_difference(old_logs, new_logs));
    ratios.push_back(median(old_logs) - median(new_logs));
  }
  if (ratios.empty()) return std::nullopt;
  return speed_up_from_log(estimate_mean(ratios));
}

std::optional<double> variance_from_rounds(const Case& measured, const Entry& subject, const Entry& other) {
  std::vector<double> variances;
  for (const auto& [input, timings] : subject.timings) {
    std::vector<double> values;
    for (const Stretch& round : rounds_of(input, timings)) {
      if (const auto log_speed_up = log_speed_up_over(measured, subject, other, round))
        values.push_back(*log_speed_up);
    }
    if (values.size() > 1)
      variances.push_back(std::pow(standard_deviation(values), 2) / static_cast<double>(values.size()));
  }
  if (variances.empty()) return std::nullopt;
  return median(variances);  // one wild round must not ask for rounds without end
}

}  // namespace gridfront::bench::analysis

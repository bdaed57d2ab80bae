#include "analysis/pairing.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <limits>
#include <set>
#include <utility>
#include <vector>

namespace gridfront::bench::analysis {
namespace {

// Logs of one entry's time over another's.
struct Ratios {
  std::vector<double> side_by_side;
  std::vector<double>
      apart;  // from different groups of a round, so with none of the machine's moods in common
};

// By the places of two entries in their case, the lower first.
using RatiosByPair = std::map<std::pair<std::size_t, std::size_t>, Ratios>;

// The rows of one input, round and run, by the place of their entry.
using RoundRows = std::map<std::size_t, const Timing*>;

std::int64_t end_of(const Timing& row) { return row.first_turn + std::ssize(row.log_turns); }

std::vector<double> turns_between(const Timing& row, std::int64_t first, std::int64_t end) {
  return {row.log_turns.begin() + (first - row.first_turn),
          row.log_turns.begin() + (std::min(end, end_of(row)) - row.first_turn)};
}

// A round that is short of memory plays in groups, with the baseline in each; `group_starts` are their first
// turns.
void add_ratios(const Timing& a, const Timing& b, const std::set<std::int64_t>& group_starts,
                Ratios& ratios) {
  const std::int64_t first = std::max(a.first_turn, b.first_turn);
  const std::int64_t shared_end = std::min(end_of(a), end_of(b));
  if (first >= shared_end) {
    const bool both_took_turns = !a.log_turns.empty() && !b.log_turns.empty();
    (both_took_turns ? ratios.apart : ratios.side_by_side).push_back(a.log_seconds - b.log_seconds);
    return;
  }
  const auto next_group = group_starts.lower_bound(shared_end);
  const std::int64_t end =
      next_group == group_starts.end() ? std::numeric_limits<std::int64_t>::max() : *next_group;
  const std::vector<double> of_a = turns_between(a, first, end);
  const std::vector<double> of_b = turns_between(b, first, end);
  const std::size_t shared = std::min(of_a.size(), of_b.size());
  // A slow entry shares only the first turns of a fast one, and those are its coldest.
  if (3 * shared < 2 * std::max(of_a.size(), of_b.size())) {
    ratios.side_by_side.push_back(median(of_a) - median(of_b));
    return;
  }
  for (std::size_t turn = 0; turn < shared; ++turn) ratios.side_by_side.push_back(of_a[turn] - of_b[turn]);
}

void add_round(const RoundRows& rows, RatiosByPair& pairs) {
  std::set<std::int64_t> group_starts;
  for (const auto& [place, row] : rows) group_starts.insert(row->first_turn);
  for (auto a = rows.begin(); a != rows.end(); ++a) {
    for (auto b = std::next(a); b != rows.end(); ++b)
      add_ratios(*a->second, *b->second, group_starts, pairs[{a->first, b->first}]);
  }
}

// What is known of one entry's pace less another's.
struct Link {
  double difference = 0;
  double weight = 0;  // one over its variance; 0 where nothing is known

  void add(const Link& more) {
    weight += more.weight;
    difference += (more.difference - difference) * (more.weight / weight);
  }
};

// Medians, because on a busy machine one side loses its core in a third of the pairs or more.
Link link_of(const Ratios& ratios) {
  constexpr double kUsualScatter = 0.05;  // stands in where a few ratios say little of their own
  constexpr double kLastResort = 1e-12;
  const std::vector<double>& logs = ratios.side_by_side.empty() ? ratios.apart : ratios.side_by_side;
  const double centre = median(logs);
  std::vector<double> distances;
  for (const double value : logs) distances.push_back(std::abs(value - centre));
  const auto count = static_cast<double>(logs.size());
  const double variance = std::pow(median(distances), 2) + std::pow(kUsualScatter, 2) / count;
  return {centre, count / variance * (ratios.side_by_side.empty() ? kLastResort : 1)};
}

// Weighted least squares, by Gaussian elimination: each entry in turn hands its links on to its later
// neighbours, and then takes its pace from theirs. `links[i][j]` is used for i < j.
std::vector<Pace> best_fitting_paces(std::vector<std::vector<Link>> links) {
  const std::size_t count = links.size();
  for (std::size_t k = 0; k < count; ++k) {
    const std::vector<Link>& own = links[k];
    double total = 0;
    for (const Link& link : own) total += link.weight;
    for (std::size_t i = k + 1; i < count; ++i) {
      for (std::size_t j = i + 1; j < count && own[i].weight > 0; ++j) {
        if (own[j].weight > 0)
          links[i][j].add({own[j].difference - own[i].difference, own[i].weight * own[j].weight / total});
      }
    }
  }
  std::vector<Pace> paces(count);
  for (std::size_t k = count; k-- > 0;) {
    Link own;
    paces[k].origin = k;
    for (std::size_t j = k + 1; j < count; ++j) {
      if (links[k][j].weight == 0) continue;
      own.add({paces[j].log_time + links[k][j].difference, links[k][j].weight});
      paces[k].origin = paces[j].origin;
    }
    paces[k].log_time = own.difference;
  }
  return paces;
}

void fit_unit(const Unit& unit, const RatiosByPair& pairs, std::vector<Entry>& entries) {
  std::vector links(entries.size(), std::vector<Link>(entries.size()));
  for (const auto& [pair, ratios] : pairs) links[pair.first][pair.second] = link_of(ratios);
  const std::vector<Pace> paces = best_fitting_paces(std::move(links));
  for (std::size_t place = 0; place < entries.size(); ++place) entries[place].paces[unit] = paces[place];
}

std::map<Unit, double> log_speed_ups(const Entry& subject, const Entry& other, bool by_round) {
  std::map<Unit, double> units;
  for (const auto& [unit, pace] : subject.paces) {
    const Pace& others = other.paces.at(unit);
    if (unit.round.has_value() == by_round && others.origin == pace.origin)
      units[unit] = others.log_time - pace.log_time;
  }
  return units;
}

// One variant's settings and builds drift together. So do two that are level and report the same work, which
// is how a copy under another name looks.
double drift_between(const Entry& a, const Entry& b, double log_ratio) {
  constexpr double kPlainlyUnlike = 1.5;
  if (a.workers_used() != b.workers_used()) return kDrift;
  if (a.who.base() == b.who.base()) return 0;
  const double touched = (a.work.cells_touched.value_or(0) + 1) / (b.work.cells_touched.value_or(0) + 1);
  const double unlikeness =
      std::max(std::abs(log_ratio), std::abs(std::log(touched))) / std::log(kPlainlyUnlike);
  return kDrift * (a.work.method != b.work.method ? 1 : std::min(1.0, unlikeness));
}

}  // namespace

void fit_paces(Case& measured) {
  std::map<Seed, std::map<int, std::map<int, RoundRows>>> rows;  // by input, round and run
  for (std::size_t place = 0; place < measured.entries.size(); ++place) {
    if (measured.entries[place].preempted) continue;
    for (const auto& [input, timings] : measured.entries[place].timings) {
      for (const Timing& row : timings) rows[input][row.round][row.run][place] = &row;
    }
  }
  for (const auto& [input, rounds] : rows) {
    RatiosByPair of_input;
    for (const auto& [round, runs] : rounds) {
      RatiosByPair of_round;
      for (const auto& [run, together] : runs) {
        add_round(together, of_round);
        add_round(together, of_input);
      }
      fit_unit({input, round}, of_round, measured.entries);
    }
    fit_unit({input}, of_input, measured.entries);
  }
}

std::map<Unit, double> log_speed_ups_by_unit(const Case& measured, const Entry& subject, const Entry& other) {
  return log_speed_ups(subject, other, measured.by_round());
}

std::map<Seed, std::vector<double>> log_speed_ups_by_round(const Entry& subject, const Entry& other) {
  std::map<Seed, std::vector<double>> inputs;
  for (const auto& [unit, value] : log_speed_ups(subject, other, true)) inputs[unit.input].push_back(value);
  return inputs;
}

std::optional<SpeedUp> speed_up_in(const Case& measured, const Entry& subject, const Entry& other) {
  if (!subject.ok()) return std::nullopt;
  if (&subject == &other) return SpeedUp{.ratio = {1}, .verdict = Verdict::itself};
  std::vector<double> values;
  for (const auto& [unit, value] : log_speed_ups_by_unit(measured, subject, other)) values.push_back(value);
  if (values.empty()) return std::nullopt;
  Estimate estimate = measured.mean_over_units(values);
  estimate.drift = drift_between(subject, other, estimate.value);
  return speed_up_from_log(estimate, std::move(values));
}

std::optional<SpeedUp> speed_up_between_runs(const Entry& before, const Entry& after, double drift) {
  if (before.preempted || after.preempted) return std::nullopt;
  std::vector<double> values;
  std::optional<Estimate> of_one_input;
  for (const auto& [input, timings] : before.timings) {
    const auto match = after.timings.find(input);
    if (match == after.timings.end()) continue;
    const std::vector<double> old_logs = log_seconds_of(timings);
    const std::vector<double> new_logs = log_seconds_of(match->second);
    values.push_back(median(old_logs) - median(new_logs));
    if (before.timings.size() == 1 || after.timings.size() == 1)
      of_one_input = estimate_difference(estimate_mean(old_logs), estimate_mean(new_logs));
  }
  if (values.empty()) return std::nullopt;
  Estimate estimate = of_one_input.value_or(estimate_mean(values));
  estimate.drift = drift;
  return speed_up_from_log(estimate, std::move(values));
}

}  // namespace gridfront::bench::analysis

#include "sweep/agenda.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "analysis/analysis.hpp"
#include "wording/text.hpp"

namespace gridfront::bench {
namespace {

bool are_one_variant(const Contender& a, const Contender& b) {
  return a.takes_turns() && b.takes_turns() && a.threads == b.threads &&
         a.variant_name.base == b.variant_name.base && a.variant_name.values == b.variant_name.values &&
         a.variant_name.choices == b.variant_name.choices;
}

std::set<std::uint64_t> seeds_of(const std::vector<Input>& inputs) {
  std::set<std::uint64_t> seeds;
  for (const Input& input : inputs) {
    if (input.seed) seeds.insert(*input.seed);
  }
  return seeds;
}

// Counting up from the largest, and round past the largest number that there is.
void add_seeds(std::vector<Input>& inputs, int count) {
  const std::set<std::uint64_t> taken = seeds_of(inputs);
  for (std::uint64_t seed = *taken.rbegin() + 1; count > 0; ++seed) {
    if (taken.contains(seed)) continue;
    inputs.push_back(inputs.front().with_seed(seed));
    --count;
  }
}

}  // namespace

Sample blank_row(const Input& input, const Contender& contender, int round, Sample measured) {
  Sample row = std::move(measured);
  row.kernel = input.kernel;
  row.task = contender.task;
  row.workload = input.workload;
  row.params = input.params;
  row.rows = input.shape.rows;
  row.cols = input.shape.cols;
  row.seed = input.seed;
  row.variant = contender.name;
  row.kind = contender.kind;
  row.threads = contender.threads;
  row.ranks = contender.ranks;
  row.repetition = round;
  return row;
}

RowId RowId::of(const Sample& row) {
  return {{{row.kernel, row.task, row.workload, row.params}, {row.rows, row.cols}, row.seed, row.repetition},
          {row.variant, row.ranks, row.threads}};
}

bool Agenda::add(const Sample& row) {
  const RowId id = RowId::of(row);
  const bool is_first = !last_run_.contains(id);
  last_run_[id] = std::max(last_run_[id], row.run);
  if (row.run == run_) {
    int& first_free = first_free_turn_[id.round];
    first_free = std::max(first_free, row.first_turn + static_cast<int>(row.turn_seconds.size()));
  }
  if (row.status == Status::timeout) timeouts_.push_back(id);
  return is_first;
}

Agenda::Measured Agenda::when_measured(const Input& input, int round, const Contender& contender) const {
  const auto found = last_run_.find(RowId::of(blank_row(input, contender, round)));
  if (found == last_run_.end()) return Measured::never;
  return found->second == run_ ? Measured::in_this_run : Measured::in_an_earlier_run;
}

std::vector<const Contender*> Agenda::due(const Input& input, int round,
                                          const std::vector<const Contender*>& contenders) const {
  const auto when = [&](const Contender* contender) { return when_measured(input, round, *contender); };
  const Contender* baseline = &choose_baseline(contenders);
  const bool is_baseline_new = when(baseline) == Measured::never;
  // The baseline may be in this run only to keep the others company, and so does not count as one of them.
  std::vector<const Contender*> newcomers = contenders;
  std::erase_if(newcomers, [&](const Contender* one) {
    return one == baseline || when(one) == Measured::in_an_earlier_run;
  });

  const auto must_meet_a_newcomer = [&](const Contender* old) {
    return std::any_of(newcomers.begin(), newcomers.end(), [&](const Contender* newcomer) {
      return old == baseline || are_one_variant(*old, *newcomer);
    });
  };
  std::vector<const Contender*> left;
  for (const Contender* contender : contenders) {
    const Measured measured = when(contender);
    if (measured == Measured::in_this_run) continue;
    if (measured == Measured::never || is_baseline_new || must_meet_a_newcomer(contender))
      left.push_back(contender);
  }
  return left;
}

int Agenda::first_free_turn(const Input& input, int round, const Contender& contender) const {
  const auto found = first_free_turn_.find(RowId::of(blank_row(input, contender, round)).round);
  return found == first_free_turn_.end() ? 0 : found->second;
}

std::optional<std::string> Agenda::reason_to_skip(const Input& input, const Contender& contender) const {
  const RowId row = RowId::of(blank_row(input, contender, 1));
  for (const auto& [round, who] : timeouts_) {
    if (round.workload != row.round.workload || who < row.who || row.who < who) continue;
    if (round.shape == input.shape && round.seed == input.seed) return "timed out in an earlier round";
    if (round.shape.cells() < input.shape.cells()) return "timed out at " + to_string(round.shape);
  }
  return std::nullopt;
}

std::vector<Sample> CaseExtent::rows_among(const std::vector<Sample>& rows) const {
  const Input& input = inputs.front();
  std::vector<Sample> found;
  std::copy_if(rows.begin(), rows.end(), std::back_inserter(found), [&](const Sample& row) {
    return row.kernel == input.kernel && row.workload == input.workload && row.params == input.params &&
           Shape{row.rows, row.cols} == input.shape;
  });
  return found;
}

void CaseExtent::cover(const std::vector<Sample>& its_rows) {
  std::set<std::uint64_t> seeds = seeds_of(inputs);
  for (const Sample& row : its_rows) {
    rounds = std::max(rounds, row.repetition);
    if (row.seed && inputs.front().seed && seeds.insert(*row.seed).second) {
      inputs.push_back(inputs.front().with_seed(*row.seed));
    }
  }
}

bool CaseExtent::grow(const std::vector<Sample>& its_rows, const Study& study, const std::string& baseline) {
  const bool has_seeds = inputs.front().seed.has_value();
  const analysis::Need need = analysis::what_is_needed(its_rows, baseline, *study.precision, has_seeds);
  double spent = 0;
  for (const Sample& row : its_rows) spent += row.spent_seconds.value_or(0);
  if (need == analysis::Need::nothing) return false;

  const bool adds_seeds = need == analysis::Need::seeds && has_seeds;
  const double so_far = adds_seeds ? static_cast<double>(inputs.size()) : rounds;
  const double budget = study.budget_s * static_cast<double>(study.tasks.size());
  const double affordable = spent > 0 ? std::floor(so_far * (budget - spent) / spent) : so_far;
  if (affordable < 1) return false;
  const auto more = static_cast<int>(std::min(std::ceil(so_far / 2), affordable));
  if (adds_seeds) {
    add_seeds(inputs, more);
  } else {
    rounds += more;
  }
  return true;
}

std::vector<CaseExtent> planned_cases(const Plan& plan) {
  std::vector<CaseExtent> cases;
  std::map<std::string, std::size_t> positions;
  for (const Input& input : plan.inputs) {
    const std::size_t position = positions.emplace(case_of(input), cases.size()).first->second;
    if (position == cases.size()) cases.push_back({.rounds = plan.study.repetitions});
    cases[position].inputs.push_back(input);
  }
  return cases;
}

}  // namespace gridfront::bench

#include "sweep/agenda.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "wording/text.hpp"

namespace gridfront::bench {
namespace {

std::string series_key(const Sample& row) {
  return fmt::format("{}\n{}\n{}\n{}\n", name_of(row.kernel), name_of(row.task), row.workload, row.params);
}

std::string input_key(const Sample& row) {
  return fmt::format("{}{}x{}\n{}\n", series_key(row), row.rows, row.cols,
                     row.seed ? std::to_string(*row.seed) : "");
}

std::string round_key(const Sample& row) { return input_key(row) + std::to_string(row.repetition); }

template <class RowOrContender>
std::string contender_key(const std::string& name, const RowOrContender& team) {
  return fmt::format("{}\n{}\n{}", name, team.ranks, team.threads);
}

bool are_one_variant(const Contender& a, const Contender& b) {
  return a.takes_turns() && b.takes_turns() && a.threads == b.threads &&
         a.variant_name.base == b.variant_name.base && a.variant_name.values == b.variant_name.values;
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

Agenda::Agenda(const std::vector<Sample>& rows, int run, std::string baseline)
    : run_(run), baseline_(std::move(baseline)) {
  for (const Sample& row : rows) add(row);
}

void Agenda::add(const Sample& row) {
  const std::string who = contender_key(row.variant, row);
  LoggedRound& round = rounds_[round_key(row)];
  round.last_run[who] = std::max(round.last_run[who], row.run);
  if (row.run == run_) {
    round.first_free_turn =
        std::max(round.first_free_turn, row.first_turn + static_cast<int>(row.turn_seconds.size()));
  }
  if (row.status != Status::timeout) return;
  timeouts_.insert(input_key(row) + who);
  const Shape shape{row.rows, row.cols};
  Shape& smallest = smallest_timeout_.emplace(series_key(row) + who, shape).first->second;
  if (shape.cells() < smallest.cells()) smallest = shape;
}

std::vector<const Contender*> Agenda::due(const Input& input, int round,
                                          const std::vector<const Contender*>& contenders) const {
  const auto logged = rounds_.find(round_key(blank_row(input, *contenders.front(), round)));
  if (logged == rounds_.end()) return contenders;
  const auto last_run_of = [&](const Contender* contender) {
    const auto found = logged->second.last_run.find(contender_key(contender->name, *contender));
    return found == logged->second.last_run.end() ? 0 : found->second;
  };
  const Contender& baseline = choose_baseline(contenders, baseline_);
  std::vector<const Contender*> left;
  for (const Contender* contender : contenders) {
    const auto needs_it = [&](const Contender* other) {
      if (other == &baseline && last_run_of(other) == 0) return true;  // nobody has met it yet
      if (last_run_of(other) != 0 && last_run_of(other) != run_) return false;
      // The baseline may be in this run only to keep a third contender company.
      const bool is_new = last_run_of(other) == 0 || other != &baseline;
      return contender == &baseline || (is_new && are_one_variant(*contender, *other));
    };
    const int last_run = last_run_of(contender);
    if (last_run == 0 || (last_run != run_ && std::any_of(contenders.begin(), contenders.end(), needs_it))) {
      left.push_back(contender);
    }
  }
  return left;
}

int Agenda::first_free_turn(const Input& input, int round, const Contender& contender) const {
  const auto logged = rounds_.find(round_key(blank_row(input, contender, round)));
  return logged == rounds_.end() ? 0 : logged->second.first_free_turn;
}

std::optional<std::string> Agenda::reason_to_skip(const Input& input, const Contender& contender) const {
  const Sample row = blank_row(input, contender, 1);
  const std::string who = contender_key(contender.name, contender);
  if (timeouts_.contains(input_key(row) + who)) return "timed out in an earlier round";
  const auto found = smallest_timeout_.find(series_key(row) + who);
  if (found == smallest_timeout_.end() || input.shape.cells() <= found->second.cells()) return std::nullopt;
  return "timed out at " + to_string(found->second);
}

}  // namespace gridfront::bench

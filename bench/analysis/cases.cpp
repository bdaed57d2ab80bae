#include "analysis/cases.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>
#include <tuple>

#include "analysis/pairing.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::analysis {
namespace {

using Rows = std::vector<const Sample*>;

// `number_in` is a column or a function of a row, and gives an optional number.
template <class NumberIn>
std::optional<double> median_of(const Rows& rows, NumberIn number_in) {
  std::vector<double> values;
  for (const Sample* row : rows) {
    if (const auto number = std::invoke(number_in, *row)) values.push_back(static_cast<double>(*number));
  }
  if (values.empty()) return std::nullopt;
  return median(values);
}

// A row's time is a median of turns, so on one thread waiting matters only as far as CPU time falls short of
// it. Without `preempted_share`, that shortfall is all there is to go by.
std::optional<double> waiting_share_of(const Sample& row) {
  if (!row.cpu_seconds) return row.preempted_share;
  const double not_running = std::max(0.0, 1 - *row.cpu_seconds / *row.seconds);
  if (!row.preempted_share) return not_running;
  return row.threads == 1 ? std::min(*row.preempted_share, not_running) : row.preempted_share;
}

// Summed up as the times are: the median of each input's rounds, and the mean of those. The ranks of MPI and
// external programs wait by nature.
void describe_waiting(Entry& entry, const Rows& rows, bool has_preempted_share) {
  constexpr double kMaterialShare = 0.05;
  constexpr double kMaterialShortfall = 0.2;  // CPU time also misses the system's work, and sleep
  const bool is_measured = median_of(rows, &Sample::preempted_share).has_value();
  if (!is_measured && (entry.who.kind == Kind::mpi || entry.who.kind == Kind::external)) return;
  std::map<Seed, std::vector<double>> shares;
  for (const Sample* row : rows) {
    if (const std::optional<double> share = waiting_share_of(*row)) shares[row->seed].push_back(*share);
  }
  std::vector<double> medians;
  for (const auto& [input, values] : shares) medians.push_back(median(values));
  if (medians.empty()) return;
  if (mean(medians) <= (is_measured ? kMaterialShare : kMaterialShortfall)) return;
  entry.waiting_share = mean(medians);
  entry.preempted = is_measured || (!has_preempted_share && entry.who.threads == 1);
}

std::string methods_by_frequency(const Rows& rows) {
  std::map<std::string, int> counts;
  std::vector<std::string> methods;
  for (const Sample* row : rows) {
    if (!row->method.empty() && counts[row->method]++ == 0) methods.push_back(row->method);
  }
  std::ranges::stable_sort(methods, std::greater(),
                           [&](const std::string& method) { return counts[method]; });
  return join(methods, " | ");
}

// A row without a phase or a tally had none of it, but a row without a counter did not count it.
NamedNumbers mean_by_name(const Rows& rows, NamedNumbers Sample::*column) {
  NamedNumbers means;
  for (const Sample* row : rows) {
    for (const auto& [name, amount] : row->*column) {
      if (!number_named(name, means)) means.emplace_back(name, 0);
    }
  }
  for (auto& [name, result] : means) {
    std::vector<double> amounts;
    for (const Sample* row : rows) {
      const std::optional<double> amount = number_named(name, row->*column);
      if (column == &Sample::counters ? amount.has_value() : !(row->*column).empty())
        amounts.push_back(amount.value_or(0));
    }
    result = mean(amounts);
  }
  return means;
}

// Sorted before they are added: which thread was the busy one changes from run to run, and a plain mean
// would hide the imbalance.
std::vector<double> thread_shares_of(const Rows& rows) {
  std::vector<double> shares;
  for (const Sample* row : rows) {
    std::vector<double> seconds = row->thread_seconds;
    std::sort(seconds.begin(), seconds.end(), std::greater());
    shares.resize(std::max(shares.size(), seconds.size()));
    for (std::size_t i = 0; i < seconds.size(); ++i) shares[i] += seconds[i];
  }
  const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
  if (total <= 0) return {};
  for (double& share : shares) share /= total;
  return shares;
}

std::optional<double> touched_per_reached(const Sample& row) {
  if (!row.cells_touched || row.cells_reached <= 0) return std::nullopt;
  return static_cast<double>(*row.cells_touched) / static_cast<double>(*row.cells_reached);
}

Work work_of(const Rows& rows) {
  return {methods_by_frequency(rows),
          mean_by_name(rows, &Sample::phase_seconds),
          mean_by_name(rows, &Sample::tallies),
          mean_by_name(rows, &Sample::counters),
          thread_shares_of(rows),
          median_of(rows, &Sample::cells_touched),
          median_of(rows, touched_per_reached)};
}

Timing timing_of(const Sample& row) {
  Timing timing{row.repetition, std::log(*row.seconds), row.run, row.first_turn, row.turn_seconds};
  if (row.turn_seconds.empty()) return timing;
  // The row's time is more than their median where that would hide work that comes now and then.
  const double scale = *row.seconds / median(row.turn_seconds);
  // A turn too short for the clock has no logarithm, and the row's own time stands in.
  for (double& turn : timing.log_turns)
    turn = turn > 0 && std::isfinite(turn * scale) ? std::log(turn * scale) : timing.log_seconds;
  return timing;
}

// Puts the rows in order, and keeps one for each input, round and run: the one that ended worst.
void sort_and_drop_duplicates(Rows& rows) {
  const auto slot = [](const Sample* row) { return std::tuple(row->seed, row->repetition, row->run); };
  const auto order = [&](const Sample* row) {
    return std::tuple(slot(row), -severity(row->status), row->seconds);
  };
  std::ranges::stable_sort(rows, std::less(), order);
  const auto same_slot = [&](const Sample* a, const Sample* b) { return slot(a) == slot(b); };
  rows.erase(std::unique(rows.begin(), rows.end(), same_slot), rows.end());
}

// Plain means, so that the shares still add up. What limits it is what does on most inputs.
ForecastPoint mean_point(const std::vector<ForecastPoint>& points) {
  const auto agreeing = [&](const ForecastPoint& one) {
    return std::count_if(points.begin(), points.end(), [&](const ForecastPoint& other) {
      return other.limiting_phase == one.limiting_phase && other.limiting_cause == one.limiting_cause;
    });
  };
  ForecastPoint result = std::ranges::max(points, {}, agreeing);
  for (const auto member : {&ForecastPoint::speedup, &ForecastPoint::serial, &ForecastPoint::imbalance,
                            &ForecastPoint::meetings, &ForecastPoint::extra_work}) {
    result.*member = 0;
    for (const ForecastPoint& point : points)
      result.*member += point.*member / static_cast<double>(points.size());
  }
  return result;
}

// An input without one takes out the others, which may be the easy ones.
Forecast forecast_of(const std::string& variant, Rows rows) {
  std::erase_if(rows,
                [&](const Sample* row) { return row->variant != variant || row->forecast == Forecast{}; });
  sort_and_drop_duplicates(rows);
  std::map<int, std::vector<ForecastPoint>> by_cores;
  Forecast forecast;
  for (const Sample* row : rows) {
    if (row->forecast.points.empty()) return row->forecast;
    if (forecast.warning.empty()) forecast.warning = row->forecast.warning;
    for (const ForecastPoint& point : row->forecast.points) by_cores[point.cores].push_back(point);
  }
  for (const auto& [cores, points] : by_cores) forecast.points.push_back(mean_point(points));
  return forecast;
}

void describe_times(Entry& entry, const Case& measured) {
  std::vector<double> medians;
  std::vector<double> noises;
  for (const auto& [input, timings] : entry.timings) {
    const std::vector<double> logs = log_seconds_of(timings);
    medians.push_back(median(logs));
    if (logs.size() > 1) noises.push_back(standard_deviation(logs));
  }
  entry.seconds = range_from_log(measured.mean_over_units(
      measured.by_round() ? log_seconds_of(entry.timings.begin()->second) : medians));
  if (!noises.empty()) entry.timing_noise = std::expm1(median(noises));
  if (medians.size() > 1) entry.input_spread = std::expm1(standard_deviation(medians));
}

Entry make_entry(const ContenderId& who, Rows rows, const Case& measured, bool has_preempted_share) {
  const std::size_t listed = rows.size();
  sort_and_drop_duplicates(rows);
  const Sample& worst = *std::ranges::max(rows, {}, [](const Sample* row) { return severity(row->status); });
  Entry entry{.who = who, .status = worst.status, .note = worst.note, .rows = static_cast<int>(rows.size())};
  entry.duplicate_rows = static_cast<int>(listed - rows.size());
  for (const Sample* row : rows) {
    entry.runs.insert(row->run);
    entry.rows_with_status += row->status == entry.status ? 1 : 0;
    entry.machines.insert(row->machine);
  }
  if (!entry.ok()) return entry;

  for (const Sample* row : rows) {
    entry.timings[row->seed].push_back(timing_of(*row));
    if (entry.note.empty()) entry.note = row->note;
    entry.replayed |= row->grids == 1;
    if (row->threads_used)
      entry.threads_used = std::min(*row->threads_used, entry.threads_used.value_or(*row->threads_used));
  }
  describe_times(entry, measured);
  describe_waiting(entry, rows, has_preempted_share);
  entry.work = work_of(rows);
  entry.median_seconds = *median_of(rows, &Sample::seconds);
  entry.cpu_seconds = median_of(rows, &Sample::cpu_seconds);
  entry.peak_rss_bytes = median_of(rows, &Sample::peak_rss_bytes);
  entry.messages = median_of(rows, &Sample::messages);
  entry.bytes_sent = median_of(rows, &Sample::bytes_sent);
  return entry;
}

// Threads also wait for one another, so their waiting for a core is not measured. But where most entries on
// one thread were short of a core, so were those that need several.
void extend_preemption_to_threads(std::vector<Entry>& entries) {
  int alone = 0;
  int preempted = 0;
  for (const Entry& entry : entries) {
    alone += entry.ok() && entry.who.threads == 1 ? 1 : 0;
    preempted += entry.preempted && entry.who.threads == 1 ? 1 : 0;
  }
  if (2 * preempted <= alone) return;
  for (Entry& entry : entries) entry.preempted |= entry.ok() && entry.who.threads > 1;
}

Case make_case(const Rows& rows, Stopping stopping) {
  const Sample& first = *rows.front();
  Case made{{first.kernel, first.task, first.workload, first.params}, {first.rows, first.cols}};
  made.stopping = stopping;
  std::map<ContenderId, Rows> by_contender;
  for (const Sample* row : rows) {
    by_contender[{row->variant, row->ranks, row->threads, row->kind}].push_back(row);
    InputFacts& facts = made.inputs[row->seed];
    if (row->status != Status::ok || row->kind == Kind::reference) continue;
    facts = {row->answer, row->steps, row->cells_reached, row->input_hash};
  }
  const bool has_preempted_share = median_of(rows, &Sample::preempted_share).has_value();
  for (const auto& [who, own] : by_contender)
    made.entries.push_back(make_entry(who, own, made, has_preempted_share));
  if (has_preempted_share) extend_preemption_to_threads(made.entries);
  for (Entry& entry : made.entries) {
    if (entry.ok()) entry.forecast = forecast_of(entry.who.variant, rows);
  }
  fit_paces(made);
  return made;
}

}  // namespace

std::vector<double> log_seconds_of(const std::vector<Timing>& timings) {
  std::vector<double> values;
  for (const Timing& timing : timings) values.push_back(timing.log_seconds);
  return values;
}

std::optional<double> number_named(const std::string& name, const NamedNumbers& numbers) {
  const auto found = std::ranges::find(numbers, name, &NamedNumbers::value_type::first);
  return found == numbers.end() ? std::nullopt : std::optional(found->second);
}

std::string Entry::team() const { return who.team({threads_used.value_or(who.threads)}); }

std::string Entry::label() const { return who.label({threads_used.value_or(who.threads)}); }

std::optional<Range> Entry::efficiency() const {
  if (!over_one_worker || workers_used() <= 1) return std::nullopt;
  return over_one_worker->scaled(1 / static_cast<double>(workers_used()));
}

int severity(Status status) {
  constexpr std::array kMildestFirst{Status::ok, Status::skipped, Status::timeout, Status::crashed,
                                     Status::wrong};
  return static_cast<int>(std::ranges::find(kMildestFirst, status) - kMildestFirst.begin());
}

std::string_view name_of(Need need) {
  constexpr std::array<std::string_view, 4> kNames{"reached", "limited by drift", "needs rounds",
                                                   "needs seeds"};
  return kNames.at(static_cast<std::size_t>(need));
}

std::string Case::label() const { return workload.label() + ", " + size_label(shape); }

std::string Case::label_within_kernel() const {
  return workload.label_within_kernel() + ", " + size_label(shape);
}

Estimate Case::mean_over_units(const std::vector<double>& values) const {
  const Estimate estimate = estimate_mean(values);
  return stopping == Stopping::on_precision ? allowing_for_stopping(estimate) : estimate;
}

std::optional<double> Case::cells_per_second(const Entry& entry) const {
  return entry.ok() ? std::optional(cells() / entry.median_seconds) : std::nullopt;
}

std::vector<const Entry*> Case::all_entries() const {
  std::vector<const Entry*> all;
  for (const Entry& entry : entries) all.push_back(&entry);
  for (const Entry& entry : unpicked) all.push_back(&entry);
  return all;
}

const Entry* Case::find(const ContenderId& who) const {
  for (const Entry* entry : all_entries()) {
    if (entry->who.is(who)) return entry;
  }
  return nullptr;
}

const Entry* Case::on_fewest_threads(const std::string& variant) const {
  const Entry* fewest = nullptr;
  for (const Entry* entry : all_entries()) {
    if (entry->who.variant == variant && (fewest == nullptr || entry->who < fewest->who)) fewest = entry;
  }
  return fewest;
}

const Entry* Case::baseline_of(const Entry& entry) const {
  const bool is_external = entry.who.kind == Kind::external;
  const std::string& name = is_external ? external_baseline : baseline;
  const Entry* base =
      same_threads ? find({name, entry.who.ranks, entry.who.threads}) : on_fewest_threads(name);
  return base != nullptr && (base->who.kind == Kind::external) == is_external ? base : nullptr;
}

bool inputs_differ(const Case& before, const Case& after) {
  return std::any_of(before.inputs.begin(), before.inputs.end(), [&](const auto& input) {
    const auto match = after.inputs.find(input.first);
    return match != after.inputs.end() && !input.second.hash.empty() && !match->second.hash.empty() &&
           match->second.hash != input.second.hash;
  });
}

std::vector<Case> sort_into_cases(const std::vector<Sample>& samples, Stopping stopping) {
  using Key = std::tuple<std::int64_t, std::int64_t, Kernel, Task, std::string_view, std::string_view>;
  std::map<Key, Rows> groups;
  for (const Sample& row : samples) {
    groups[{row.rows, row.cols, row.kernel, row.task, row.workload, row.params}].push_back(&row);
  }
  std::vector<Case> cases;
  for (const auto& [key, rows] : groups) cases.push_back(make_case(rows, stopping));
  std::stable_sort(cases.begin(), cases.end(), [](const Case& a, const Case& b) {
    return a.workload == b.workload ? a.cells() < b.cells() : a.workload < b.workload;
  });
  return cases;
}

}  // namespace gridfront::bench::analysis

#include "measure/worker_run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "math/median.hpp"

namespace gridfront::bench {
namespace {

// A pool's threads can start too late for a first solve that is shorter, and so be missing from its count.
constexpr double kTeamStartSeconds = 0.05;

// A turn may grow the worker by this much, as the timer's own pages do, and still count.
constexpr std::int64_t kHarmlessGrowthBytes = 1 << 20;

// A rare cost shows only after many solves. A contender gets so many, if they fit in so many `min_time_s`.
constexpr double kRevealingSolves = 50;
constexpr double kRevealingMinTimes = 5;

// The median over the turns of what `value` gives, unless one of them lacks it.
template <class Value>
std::optional<double> median_over(const std::vector<Timed>& turns, const Value& value) {
  std::vector<double> values;
  for (const Timed& turn : turns) {
    const std::optional<double> one = value(turn);
    if (!one) return std::nullopt;
    values.push_back(*one);
  }
  return median(values);
}

void add_note(Sample& sample, const std::string& note) {
  if (!note.empty()) sample.note += sample.note.empty() ? note : "; " + note;
}

}  // namespace

WorkerRun::WorkerRun(const Contender& contender, Assignment& assignment, const Cores& cores)
    : contender_(contender),
      assignment_(assignment),
      history_(assignment.histories[contender.label()]),
      cores_(cores) {
  worker_.emplace(contender, assignment.study, cores);
}

template <class Step>
void WorkerRun::attempt(const Step& step) {
  if (has_failed()) return;
  try {
    step();
    worker_->link().hold();
    return;
  } catch (const WorkerFailure& failure) {
    result_.sample = {.status = failure.status, .note = failure.note};
    result_.was_killed = failure.was_killed;
  } catch (const Mistake& mistake) {
    result_.sample = failed(mistake).sample;
    result_.wrong_instance = mistake.instance;
  }
  worker_.reset();
}

// The first grid goes alone, so that a hang costs one time-out and not one for each grid.
void WorkerRun::warm_up() {
  attempt([&] {
    const double load_seconds = worker_->load(assignment_.instances);
    worker_->link().group().wait_until_idle();
    const Solved first = worker_->link().explain({}, limit_for(0));
    const Sample& counts = first.sample;
    result_ = {.sample = {.threads_used = counts.threads_used,
                          .cells_touched = counts.cells_touched,
                          .method = counts.method,
                          .tallies = counts.tallies},
               .code = first.code};
    has_timed_account_ = !counts.phase_seconds.empty() || !counts.thread_seconds.empty();
    double seconds = accept(first, {0, 1}, 1, "");
    first_solve_seconds_ = seconds + (contender_.build == nullptr ? 0 : load_seconds);  // a load may solve
    if (const GridRange rest{1, assignment_.instances.size() - 1}; rest.count > 0) {
      const double limit_s = limit_for(seconds * static_cast<double>(rest.count));
      seconds += accept(worker_->link().solve(rest, {}, limit_s), rest, 1, "");
    }
    history_.pass_seconds = std::min(seconds, history_.pass_seconds.value_or(seconds));
    worker_->settle();
  });
}

void WorkerRun::join_group(int first_turn) {
  if (turns_.empty() && !has_failed()) result_.sample.first_turn = first_turn;
  taken_ = {};
}

bool WorkerRun::wants_turn() const {
  if (has_failed()) return false;
  const double min_time_s = assignment_.study.min_time_s;
  const double revealing_passes = kRevealingSolves / static_cast<double>(assignment_.instances.size());
  const bool may_hide_a_cost = (history_.is_new || history_.has_rare_cost) &&
                               static_cast<double>(passes_made_) < revealing_passes &&
                               revealing_passes * *history_.pass_seconds <= kRevealingMinTimes * min_time_s;
  return may_hide_a_cost || !taken_.are_enough(min_time_s);
}

void WorkerRun::take_turn(double lead_in_limit_s) {
  attempt([&] {
    const Timed& turn = turns_.emplace_back(play_undisturbed(length_of_turn(
        *history_.pass_seconds, contender_.threads > 1, lead_in_limit_s, assignment_.study.min_time_s)));
    taken_.add(turn.seconds(), turn.seconds() + std::max(0.0, turn.untimed_seconds),
               *history_.pass_seconds * static_cast<double>(turn.length.passes));
  });
}

// Where replays do not help, the machine is too busy: there are no more until a turn goes undisturbed.
Timed WorkerRun::play_undisturbed(TurnLength length) {
  const std::int64_t warm_bytes = peak_rss_bytes_;
  Timed turn = play(length);
  // A solve may not fit into the holes that earlier ones left in the heap, and so pay for fresh pages.
  if (length.lead_in == 0 && peak_rss_bytes_ > warm_bytes + kHarmlessGrowthBytes) turn = play(length);
  if (contender_.threads > 1) return turn;
  for (; turn.preempted_share() > kPreempted && replays_left_ > 0; --replays_left_) {
    Timed again = play(length);
    if (again.preempted_share() < turn.preempted_share()) turn = std::move(again);
  }
  if (turn.preempted_share() <= kPreempted) replays_left_ = kMostReplays;
  return turn;
}

Timed WorkerRun::play(TurnLength length) {
  constexpr double kRoundTripSeconds = 0.5e-3;
  constexpr double kDigestSecondsPerCell = 10e-9;
  const GridRange all{0, assignment_.instances.size()};
  double& pace = *history_.pass_seconds;
  Timed turn =
      worker_->solve(all, length, limit_for(pace * static_cast<double>(length.lead_in + length.passes)));
  pace =
      std::min(pace, accept(turn.solved, all, length.passes, " (in the timed run, after a right warm-up)"));
  turn.solved.answers.clear();

  const auto add_lap = [&](std::int64_t passes, double seconds) {
    if (passes > 0) laps_.push_back({passes, std::max(seconds, pace * static_cast<double>(passes))});
    passes_made_ += passes;
  };
  const std::size_t cells = all.count * assignment_.instances.front().problem.grid().cells().size();
  const double digest =
      contender_.task == Task::field ? kDigestSecondsPerCell * static_cast<double>(cells) : 0;
  add_lap(length.lead_in, turn.untimed_seconds - kRoundTripSeconds - digest);
  add_lap(length.passes, turn.worked_seconds);
  return turn;
}

void WorkerRun::examine() {
  attempt([&] {
    result_.sample.peak_rss_bytes = turns_.back().solved.sample.peak_rss_bytes;
    look_for_rare_cost();
    explain();
  });
}

// A spike may be the machine's, or come once, as a compiler's does. It is the variant's if it keeps coming in
// a plain loop, at least once in as many passes as it took to show.
void WorkerRun::look_for_rare_cost() {
  constexpr double kDrift = 1.5;
  constexpr int kMostStretches = 8;
  std::vector<Lap> timed;
  for (const Timed& turn : turns_) timed.push_back({turn.length.passes, turn.seconds()});
  if (!has_spikes(laps_, std::min(usual_pace(timed), kDrift * *history_.pass_seconds))) return;
  const std::int64_t stretch = passes_made_ + 1;
  // Short laps show a spike best, but threads that must wake for each would make spikes of their own.
  const std::int64_t laps_in_turn = contender_.threads == 1 ? 4 : 1;
  const TurnLength lap{.passes = std::max<std::int64_t>(1, turns_.back().length.passes / laps_in_turn)};
  laps_.clear();
  for (int count = 0; count < kMostStretches && !rare_cost_; ++count) {
    const std::size_t first = laps_.size();
    for (const std::int64_t end = passes_made_ + stretch; passes_made_ < end;) play(lap);
    if (!has_spikes(std::span(laps_).subspan(first), usual_pace(laps_))) return;
    rare_cost_ = find_rare_cost(laps_);
  }
}

// The warm-up's counts hold, but its phases were slowed by fresh pages. A warm solve for those is spent once
// on an input.
void WorkerRun::explain() {
  Sample& sample = result_.sample;
  const std::vector<std::string>& events = assignment_.counters.events;
  const bool team_may_have_grown = sample.threads_used.value_or(contender_.threads) < contender_.threads &&
                                   *history_.pass_seconds < kTeamStartSeconds;
  if (!team_may_have_grown && !(has_timed_account_ && history_.is_new) && events.empty()) return;

  const auto solves = static_cast<double>(2 + events.size());
  Solved solved = worker_->link().explain(events, limit_for(solves * *history_.pass_seconds));
  check(solved, {0, 1}, " (after a right timed run)");
  if (sample.threads_used) sample.threads_used = std::max(sample.threads_used, solved.sample.threads_used);
  sample.phase_seconds = std::move(solved.sample.phase_seconds);
  sample.thread_seconds = std::move(solved.sample.thread_seconds);
  sample.counters = std::move(solved.sample.counters);
  for (const std::string& event : events) {
    const auto is_it = [&](const auto& counter) { return counter.first == event; };
    if (contender_.build == nullptr && std::ranges::none_of(sample.counters, is_it)) {
      add_note(sample, "the hardware had no counter free for " + event);
    }
  }
}

void WorkerRun::hang_up() {
  if (!has_failed()) worker_->link().hang_up();
}

Measurement WorkerRun::finish() {
  attempt([&] { worker_->link().end(); });
  if (has_failed()) return result_;
  if (std::exchange(history_.is_new, false)) examine_in_other_workers();
  Sample& sample = result_.sample;
  if (history_.memoised) {
    sample = {.status = Status::wrong, .note = *history_.memoised};
    return result_;
  }

  const auto grids = static_cast<double>(assignment_.instances.size());
  const auto per_solve = [&](const Timed& turn, std::optional<double> seconds) {
    return seconds ? std::optional(*seconds / grids / static_cast<double>(turn.length.passes)) : std::nullopt;
  };
  for (const Timed& turn : turns_) sample.turn_seconds.push_back(*per_solve(turn, turn.seconds()));
  sample.seconds = median(sample.turn_seconds);
  sample.cpu_seconds =
      median_over(turns_, [&](const Timed& t) { return per_solve(t, t.solved.sample.cpu_seconds); });
  if (contender_.threads == 1)
    sample.preempted_share = median_over(turns_, std::mem_fn(&Timed::preempted_share));
  if (rare_cost_) {
    history_.has_rare_cost = true;
    const double period = rare_cost_->period * grids;
    sample.seconds = std::min(*sample.seconds, rare_cost_->pace / grids) + rare_cost_->seconds / period;
    sample.cpu_seconds.reset();
    add_note(sample, fmt::format("the time is a mean: one solve in about {:.0f} takes {:.3g} s more", period,
                                 rare_cost_->seconds));
  }
  if (contender_.kind != Kind::reference) {
    sample.answer = judge_number(contender_.kernel, assignment_.instances.front().expected.answer);
  }
  const Sample& simulated = history_.simulated;
  sample.counters.insert(sample.counters.end(), simulated.counters.begin(), simulated.counters.end());
  add_note(sample, simulated.note);
  return result_;
}

// These take long, and give the same in every round.
void WorkerRun::examine_in_other_workers() {
  constexpr double kSuspiciouslyCold = 3;
  const Instance& instance = assignment_.instances.front();
  const double solve_seconds = *history_.pass_seconds / static_cast<double>(assignment_.instances.size());
  if (contender_.kind != Kind::reference && first_solve_seconds_ > kSuspiciouslyCold * solve_seconds) {
    history_.memoised = find_memoising(contender_, assignment_.study, cores_, instance, solve_seconds);
  }
  if (!assignment_.counters.simulates_instructions || contender_.build != nullptr ||
      contender_.kind != Kind::serial)
    return;
  try {
    const double count = simulate_instructions(job_of(contender_), instance, assignment_.study.timeout_s);
    history_.simulated.counters = {{kSimulatedInstructions, count}};
  } catch (const EnvironmentError& error) {
    history_.simulated.note = error.what();
  }
}

double WorkerRun::accept(const Solved& solved, GridRange grids, std::int64_t passes, std::string_view when) {
  check(solved, grids, when);
  peak_rss_bytes_ = solved.sample.peak_rss_bytes.value_or(0);
  history_.peak_rss_bytes = std::max(history_.peak_rss_bytes, peak_rss_bytes_);
  const double pass_seconds = *solved.sample.seconds / static_cast<double>(passes);
  if (const double limit = assignment_.study.timeout_s;
      pass_seconds > limit * static_cast<double>(grids.count)) {
    throw WorkerFailure{Status::timeout, fmt::format("a solve took over {} s", limit)};
  }
  return pass_seconds;
}

void WorkerRun::check(const Solved& solved, GridRange grids, std::string_view when) {
  if (contender_.kind == Kind::reference) return;
  const bool has_digest = contender_.task == Task::field && solved.digest;
  if (has_digest &&
      !right_digests_.insert(fmt::format("{}+{} {}", grids.first, grids.count, *solved.digest)).second) {
    return;
  }
  if (auto mistake = worker_->link().find_mistake(solved, grids, assignment_.instances)) {
    mistake->what += when;
    throw *mistake;
  }
}

// A request of many solves has time for one of them to reach the limit, and for the others to dawdle.
double WorkerRun::limit_for(double expected_seconds) const {
  constexpr double kDawdling = 4;
  return assignment_.study.timeout_s + kDawdling * expected_seconds;
}

}  // namespace gridfront::bench

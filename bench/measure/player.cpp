#include "measure/player.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "analysis/statistics.hpp"
#include "measure/mistake.hpp"

namespace gridfront::bench {
namespace {

// A pool's threads can start too late for a first solve that is shorter, and so be missing from its count.
constexpr double kTeamStartSeconds = 0.05;

// The timer's own pages are among these.
constexpr std::int64_t kHarmlessGrowthBytes = 1 << 20;

}  // namespace

Player::Player(const Contender& contender, const Assignment& assignment, Form& form)
    : contender_(contender), assignment_(assignment), form_(form) {
  link_.emplace(contender.build, assignment.study);
}

template <class Step>
void Player::attempt(const Step& step) {
  if (has_failed()) return;
  try {
    step();
    link_->hold();
  } catch (const WorkerFailure& failure) {
    failure_ = failure.outcome;
    link_.reset();
  }
}

// The first grid goes alone, so that a hang costs one time-out and not one for each grid.
void Player::warm_up() {
  attempt([&] {
    link_->load(contender_, assignment_.instances);
    const Solved first = link_->explain({}, limit_for(0));
    readings_ = {.threads_used = first.readings.threads_used,
                 .cells_touched = first.readings.cells_touched,
                 .method = first.readings.method,
                 .tallies = first.readings.tallies};
    has_timed_account_ = !first.readings.phase_seconds.empty() || !first.readings.thread_seconds.empty();
    double seconds = accept(first, {0, 1}, 1, "");
    if (const GridRange rest{1, assignment_.instances.size() - 1}; rest.count > 0) {
      seconds +=
          accept(link_->solve(rest, {}, limit_for(seconds * static_cast<double>(rest.count))), rest, 1, "");
    }
    learn_pace(seconds);
  });
}

void Player::join_group(int first_turn) {
  if (!has_played()) readings_.first_turn = first_turn;
  taken_ = {};
}

void Player::share_core(std::optional<int>& core) {
  if (has_failed() || contender_.threads > 1 || readings_.threads_used != 1) return;
  if (!core) core = link_->last_core();
  if (core) link_->pin_to(*core);
}

bool Player::wants_turn() const { return !has_failed() && !taken_.are_enough(assignment_.study.min_time_s); }

void Player::take_turn(double lead_in_limit_s) {
  attempt([&] {
    auto start = std::chrono::steady_clock::now();
    const GridRange all{0, assignment_.instances.size()};
    const TurnLength length = length_of_turn(*form_.pass_seconds, contender_.threads > 1, lead_in_limit_s,
                                             assignment_.study.min_time_s);
    const auto solves = static_cast<double>(length.passes) * static_cast<double>(all.count);
    const std::int64_t warm_bytes = peak_rss_bytes_;
    Solved solved = solve_turn(all, length);
    // A solve may not fit into the holes that earlier ones left in the heap, and so pay for fresh pages.
    if (length.lead_in == 0 && peak_rss_bytes_ > warm_bytes + kHarmlessGrowthBytes) {
      start = std::chrono::steady_clock::now();
      solved = solve_turn(all, length);
    }

    readings_.turn_seconds.push_back(*solved.readings.seconds / solves);
    if (solved.readings.cpu_seconds) turn_cpu_seconds_.push_back(*solved.readings.cpu_seconds / solves);
    readings_.peak_rss_bytes = solved.readings.peak_rss_bytes;
    taken_.add(*solved.readings.seconds, seconds_since(start),
               *form_.pass_seconds * static_cast<double>(length.passes));
  });
}

Solved Player::solve_turn(GridRange grids, TurnLength length) {
  const double expected = *form_.pass_seconds * static_cast<double>(length.lead_in + length.passes);
  Solved solved = link_->solve(grids, length, limit_for(expected));
  learn_pace(accept(solved, grids, length.passes, " (in the timed run, after a right warm-up)"));
  return solved;
}

// The warm-up's counts hold, but its phases were slowed by fresh pages. A warm solve for those is spent once
// on an input.
void Player::explain() {
  attempt([&] {
    const bool team_may_have_grown =
        readings_.threads_used.value_or(contender_.threads) < contender_.threads &&
        *form_.pass_seconds < kTeamStartSeconds;
    const bool wants_phases = has_timed_account_ && !form_.is_explained;
    if (!team_may_have_grown && !wants_phases && assignment_.events.empty()) return;

    const double solve_seconds = readings_.turn_seconds.back();
    Solved solved = link_->explain(assignment_.events, limit_for(2 * solve_seconds));
    check(solved, {0, 1}, " (after a right timed run)");
    if (readings_.threads_used)
      readings_.threads_used = std::max(readings_.threads_used, solved.readings.threads_used);
    readings_.phase_seconds = std::move(solved.readings.phase_seconds);
    readings_.thread_seconds = std::move(solved.readings.thread_seconds);
    readings_.counters = std::move(solved.readings.counters);
    form_.is_explained = true;
  });
}

void Player::hang_up() {
  if (!has_failed()) link_->hang_up();
}

Measurement Player::finish() {
  attempt([&] { link_->end(); });
  if (has_failed()) return failure_;
  readings_.seconds = analysis::median(readings_.turn_seconds);
  if (!turn_cpu_seconds_.empty()) readings_.cpu_seconds = analysis::median(turn_cpu_seconds_);
  if (contender_.kind != Kind::reference) {
    readings_.answer = judge_number(contender_.kernel, assignment_.instances.front().expected.answer);
  }
  return {readings_};
}

double Player::accept(const Solved& solved, GridRange grids, std::int64_t passes, std::string_view when) {
  check(solved, grids, when);
  peak_rss_bytes_ = solved.readings.peak_rss_bytes.value_or(0);
  form_.peak_rss_bytes = std::max(form_.peak_rss_bytes, peak_rss_bytes_);
  const double pass_seconds = *solved.readings.seconds / static_cast<double>(passes);
  if (const double limit = assignment_.study.timeout_s;
      pass_seconds > limit * static_cast<double>(grids.count)) {
    throw WorkerFailure{failed(Status::timeout, fmt::format("a solve took over {} s", limit))};
  }
  return pass_seconds;
}

void Player::check(const Solved& solved, GridRange grids, std::string_view when) {
  if (contender_.kind == Kind::reference) return;
  const bool has_digest = contender_.task == Task::field && solved.digest;
  if (has_digest &&
      !right_digests_.insert(fmt::format("{}+{} {}", grids.first, grids.count, *solved.digest)).second) {
    return;
  }
  for (std::size_t grid = grids.first; grid < grids.end(); ++grid) {
    const Instance& instance = assignment_.instances[grid];
    const auto mistake = contender_.task == Task::answer
                             ? mistake_in_answers(instance, solved.answers[grid - grids.first])
                             : mistake_in_field(instance, link_->field(grid));
    if (!mistake) continue;
    throw WorkerFailure{
        {{.status = Status::wrong, .answer = mistake->answer}, mistake->what + std::string(when), grid}};
  }
}

void Player::learn_pace(double pass_seconds) {
  form_.pass_seconds = std::min(pass_seconds, form_.pass_seconds.value_or(pass_seconds));
}

// A request of many solves has time for one of them to reach the limit, and for the others to dawdle.
double Player::limit_for(double expected_seconds) const {
  constexpr double kDawdling = 4;
  return assignment_.study.timeout_s + kDawdling * expected_seconds;
}

}  // namespace gridfront::bench

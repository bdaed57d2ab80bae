#include "verify/silence.hpp"

#include <algorithm>
#include <deque>
#include <optional>
#include <utility>

#include "verify/shrink.hpp"

namespace gridfront::bench {
namespace {

constexpr double kMargin = 3;
constexpr double kLongestSeconds = 60;

// On a busy machine, threads that meet at every step may wait for a core each time.
double last_chance_seconds(const SolvedGrid& grid, double limit_s) {
  constexpr double kSecondsPerMeeting = 0.01;
  constexpr double kMostMeetings = 1000;
  return 2 * limit_s + kSecondsPerMeeting * std::min(grid.steps, kMostMeetings);
}

// The half that keeps more of the work, since the other cut may have broken the long path.
std::optional<SolvedGrid> harder_half(const SolvedGrid& grid, bool judge_limits) {
  std::optional<SolvedGrid> harder;
  for (const Problem& half : halves_of(grid.problem())) {
    std::optional<SolvedGrid> solved = solve_if_allowed(half, judge_limits);
    if (solved && (!harder || solved->cell_steps() > harder->cell_steps())) harder = std::move(solved);
  }
  return harder;
}

}  // namespace

SecondLook look_again(const SolvedGrid& grid, bool judge_limits,
                      const std::function<Attempt(const SolvedGrid&, double)>& attempt) {
  std::deque<SolvedGrid> parts{grid};
  while (auto half = harder_half(parts.front(), judge_limits)) parts.push_front(std::move(*half));

  // With no part to judge by, the pace is that of a script.
  constexpr double kScriptPace = 1e-6;
  double seconds_per_cell_step = kScriptPace;
  SecondLook look{grid.problem()};
  for (const SolvedGrid& part : parts) {
    look.problem = part.problem();
    const double limit_s = part.prompt_seconds() + kMargin * seconds_per_cell_step * part.cell_steps();
    look.too_slow = limit_s > std::max(kLongestSeconds, 2 * part.prompt_seconds());
    if (look.too_slow) break;
    const bool was_silent = &part == &parts.back();
    if (!was_silent) look.attempt = attempt(part, limit_s);
    if (was_silent || look.attempt.symptom == Symptom::hang) {
      look.attempt = attempt(part, last_chance_seconds(part, limit_s));
    }
    if (look.attempt.failed()) break;
    if (look.attempt.symptom == Symptom::declined) continue;
    look.ever_replied = true;
    seconds_per_cell_step = look.attempt.seconds / part.cell_steps();
  }
  return look;
}

}  // namespace gridfront::bench

// The order of the cases, the setups that each is tried in, how often, and how long a reply is waited for.
#include "verify/verify.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <deque>
#include <random>
#include <utility>

#include "gridfront/check.hpp"
#include "process/deadline.hpp"
#include "wording/text.hpp"

namespace gridfront::bench {
namespace {

// A grid of more steps has a thin front, and threads that met at every step would take long over it.
constexpr double kMostStressedSteps = 200;

// A subject that has been late so often gets this much longer, and its next silence is no accident.
constexpr int kExcusedSilences = 2;
constexpr double kLongWait = 8;

// Why the kernel's reference has no field for this grid, such as a broken rule. Empty where it has one.
std::optional<std::string> refusal_of(const Problem& problem) {
  try {
    reference_field(problem);
    return std::nullopt;
  } catch (const InputError& error) {
    return error.what();
  }
}

// A refusal names a cell, which is of no use without the grid.
InputError refusal_on_a_small_grid(const TestCase& test, double shrink_seconds) {
  const auto is_refused = [](const Problem& candidate) { return refusal_of(candidate).has_value(); };
  const Problem small = shrink(test.problem, is_refused, shrink_seconds).problem;
  const Shape shape = small.grid().shape();
  std::string text = fmt::format(
      "{}\nThat is on this {} grid, from {}{}",
      refusal_of(small).value_or("the kernel's reference fails only at times"), to_string(shape), test.name,
      shape.cells() <= kMostCellsShown ? ":\n" + judge_text(small) : ", which is too large to show.\n");
  text.pop_back();  // whoever prints an error ends its line
  return InputError(text);
}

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

struct SecondLook {
  Problem problem;  // the grid, or the part of it on which the look ended
  Attempt attempt;
  bool too_slow = false;      // it was not worth waiting for `problem`, so there is no attempt
  bool ever_replied = false;  // on any part
};

// Follows up a silence on `grid`. It times the subject on ever larger parts of the grid, and gives each part
// several times what a method that rescans the grid would need, judging by the part before. So a slow method
// gets more and more time, until that is too long to wait, and one that was quick and then falls silent twice
// has hung.
SecondLook look_again(const SolvedGrid& grid, bool judge_limits,
                      const std::function<Attempt(const SolvedGrid&, double)>& attempt) {
  constexpr double kMargin = 3;
  constexpr double kLongestSeconds = 60;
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

struct CaseRecord {
  std::string name;
  SolvedGrid grid;
  double slowest_pass_s = 0;
  bool passed = false;
  bool on_threads = false;
  bool unanswered = false;
};

class Verifier {
 public:
  Verifier(Subject& subject, const VerifySettings& settings) : subject_(subject), settings_(settings) {}

  VerifyOutcome run() && {
    if (settings_.only_case) {
      try_repeatedly({*settings_.only_case});
    } else {
      for (const TestCase& test : small_edge_cases(settings_.kernel)) try_once(test);
      for (std::int64_t index = 0; index < settings_.random_cases && !outcome_.finding; ++index) {
        try_once(random_case(settings_.kernel, settings_.seed, index, settings_.judge_limits));
      }
      if (!outcome_.finding) {
        try_repeatedly(wide_front_cases(settings_.kernel, settings_.seed, settings_.judge_limits));
      }
      if (!outcome_.finding) {
        for (const TestCase& test : large_edge_cases(settings_.kernel)) try_once(test);
      }
    }
    const Attempt ending = subject_.rest();
    if (ending.failed() && !outcome_.finding && last_case_) {
      const Problem& problem = last_case_->grid.problem();
      outcome_.finding = {
          "leaving, after " + last_case_->name, problem.grid().shape(), {}, {problem}, ending};
    }
    return std::move(outcome_);
  }

 private:
  bool allowed(const TestCase& test) const {
    return !settings_.judge_limits || !check_judge_limits(test.problem);
  }

  CaseRecord open_record(const TestCase& test) const {
    try {
      return {test.name, solve_by_reference(test.problem)};
    } catch (const InputError&) {
      if (!refusal_of(test.problem)) throw;
      throw refusal_on_a_small_grid(test, settings_.shrink_seconds);
    }
  }

  void close_record(CaseRecord record) {
    if (record.passed && !record.unanswered) {
      ++outcome_.passed;
      outcome_.passed_on_threads += record.on_threads ? 1 : 0;
      last_case_ = std::move(record);
    } else if (!record.unanswered && !outcome_.finding) {
      ++outcome_.skipped;
    }
  }

  // As the subject stands, and in the next of its other setups.
  void try_once(const TestCase& test) {
    if (outcome_.finding || !allowed(test)) return;
    CaseRecord record = open_record(test);
    const std::vector<VariantSetup>& setups = settings_.setups;
    if (!settings_.skips_longest_cases || record.grid.cell_steps() < kLongCaseCellSteps) {
      try_case(record, setups.front());
      if (setups.size() > 1 && record.grid.steps <= kMostStressedSteps) {
        try_case(record, setups[1 + next_setup_++ % (setups.size() - 1)]);
      }
    }
    close_record(std::move(record));
  }

  // Every setup has a turn. After that, half of the tries keep the knobs as the user has them.
  void try_repeatedly(const std::vector<TestCase>& tests) {
    std::vector<CaseRecord> records;
    for (const TestCase& test : tests) {
      if (allowed(test)) records.push_back(open_record(test));
    }
    const std::vector<VariantSetup>& setups = settings_.setups;
    const std::size_t least_tries = std::max(setups.size(), records.size() * settings_.repeats);
    std::mt19937 random;
    repeating_since_ = std::chrono::steady_clock::now();
    for (std::size_t turn = 0; !records.empty() && !outcome_.finding; ++turn) {
      if (turn >= least_tries && seconds_since(repeating_since_) >= settings_.repeat_seconds) break;
      const std::size_t choices = random() % 2 == 0 ? setups.size() : std::min<std::size_t>(2, setups.size());
      try_case(records[turn % records.size()], setups[turn < setups.size() ? turn : random() % choices]);
    }
    for (CaseRecord& record : records) close_record(std::move(record));
  }

  void try_case(CaseRecord& record, const VariantSetup& setup) {
    if (outcome_.finding) return;
    for (const Unanswered& earlier : outcome_.unanswered) {
      if (earlier.setup == setup && record.grid.cell_steps() >= earlier.cell_steps) {
        return leave_unanswered(record, setup, earlier.cell_steps);
      }
    }
    ++outcome_.tries;
    const double wait = excused_silences_ < kExcusedSilences ? 1 : kLongWait;
    const double limit_s =
        settings_.timeout_s.value_or(wait * record.grid.prompt_seconds() + 3 * record.slowest_pass_s);
    const Attempt attempt = subject_.attempt(record.grid.instance, setup, limit_s);
    if (attempt.symptom == Symptom::hang) return follow_up(record, setup, attempt);
    judge(record, setup, record.grid.problem(), attempt);
  }

  void follow_up(CaseRecord& record, const VariantSetup& setup, const Attempt& silence) {
    settings_.note(fmt::format("no reply yet on {}; trying again", record.name));
    const auto attempt = [&](const SolvedGrid& grid, double limit_s) {
      return subject_.attempt(grid.instance, setup, limit_s);
    };
    const SecondLook look =
        settings_.timeout_s ? SecondLook{record.grid.problem(), attempt(record.grid, *settings_.timeout_s)}
                            : look_again(record.grid, settings_.judge_limits, attempt);
    if (look.too_slow) return leave_unanswered(record, setup, solve_by_reference(look.problem).cell_steps());

    // The end of a knob may ask for endless work, and it was not the user who chose it.
    const bool never_replied = look.attempt.symptom == Symptom::hang && !look.ever_replied;
    if (never_replied && !setup.knobs.empty() && !settings_.timeout_s)
      return leave_unanswered(record, setup, 0);

    const double usual_limit_s = settings_.timeout_s.value_or(record.grid.prompt_seconds());
    if (!look.attempt.failed() && look.attempt.seconds < usual_limit_s / 4) {
      repeating_since_ = std::chrono::steady_clock::now();
      if (++excused_silences_ > kExcusedSilences) {
        return judge(record, setup, look.problem, {Symptom::hang, "now and then " + silence.actual});
      }
    }
    judge(record, setup, look.problem, look.attempt);
  }

  void leave_unanswered(CaseRecord& record, const VariantSetup& setup, double cell_steps) {
    if (!std::exchange(record.unanswered, true))
      outcome_.unanswered.push_back({record.name, setup, cell_steps});
  }

  // `problem` is the record's, or a part of it that has failed.
  void judge(CaseRecord& record, const VariantSetup& setup, const Problem& problem, const Attempt& attempt) {
    if (attempt.symptom == Symptom::none) {
      record.passed = true;
      record.on_threads = record.on_threads || attempt.several_threads;
      record.slowest_pass_s = std::max(record.slowest_pass_s, attempt.seconds);
      slowest_pass_s_ = std::max(slowest_pass_s_, attempt.seconds);
    }
    if (!attempt.failed()) return;
    record.passed = false;
    const Shape shape = record.grid.problem().grid().shape();
    outcome_.finding = {record.name, shape, setup, {problem}, attempt};
    if (settings_.shrink_seconds <= 0) return;
    settings_.note(fmt::format("failed on {} ({}); shrinking it", record.name, to_string(shape)));
    outcome_.finding = shrink_finding(*outcome_.finding, subject_, settings_.judge_limits,
                                      settings_.shrink_seconds, slowest_pass_s_);
  }

  Subject& subject_;
  const VerifySettings& settings_;
  VerifyOutcome outcome_;
  std::optional<CaseRecord> last_case_;  // that passed
  std::size_t next_setup_ = 0;
  std::chrono::steady_clock::time_point repeating_since_;
  int excused_silences_ = 0;
  double slowest_pass_s_ = 0;
};

}  // namespace

VerifyOutcome verify(Subject& subject, const VerifySettings& settings) {
  return Verifier(subject, settings).run();
}

}  // namespace gridfront::bench

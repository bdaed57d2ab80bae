// Measuring until it is known: whether a case's intervals are narrow enough, and what would narrow them.
#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

#include "analysis/analysis.hpp"

namespace gridfront::bench::analysis {
namespace {

constexpr double kNoInterval = std::numeric_limits<double>::infinity();

// An entry against another, or alone.
struct Question {
  const Entry* subject = nullptr;
  const Entry* other = nullptr;
  double half_width = 0;
  double drift = 0;  // the part of it that no measuring narrows
};

double half_width_of(const Range& range) { return range.high ? *range.high / range.value - 1 : kNoInterval; }

void add_questions(const Case& measured, const std::vector<const Entry*>& ranking,
                   const std::string& baseline, std::vector<Question>& questions) {
  if (ranking.empty()) return;
  const auto ask = [&](const Entry* subject, const Entry* other) {
    if (other == nullptr || other == subject) return;
    if (const auto speed_up = speed_up_in(measured, *subject, *other))
      questions.push_back({subject, other, half_width_of(speed_up->ratio), speed_up->log_ratio.drift});
  };
  const Entry* base = std::ranges::min(ranking, std::less(), [&](const Entry* entry) {
    return std::tuple(entry->preempted, entry->who.variant != baseline, entry->who);
  });
  for (const Entry* entry : ranking) {
    ask(entry, base);
    for (const Entry* other : ranking) {
      if (other < entry && other->who.in_this_build().is(entry->who.in_this_build())) ask(entry, other);
    }
  }
}

std::vector<Question> questions_of(const Case& measured, const std::string& baseline) {
  std::vector<const Entry*> in_process;
  std::vector<const Entry*> external;
  for (const Entry& entry : measured.entries) {
    if (entry.ok() && entry.who.kind != Kind::reference)
      (entry.who.in_process() ? in_process : external).push_back(&entry);
  }
  std::vector<Question> questions;
  add_questions(measured, in_process, baseline, questions);
  add_questions(measured, external, baseline, questions);
  if (!questions.empty()) return questions;
  for (const auto* ranking : {&in_process, &external}) {
    for (const Entry* entry : *ranking) questions.push_back({entry, nullptr, half_width_of(entry->seconds)});
  }
  return questions;
}

// How much of the variance between the units' log speed-ups is noise that more rounds would average away.
// Empty where no unit has two rounds.
std::optional<double> variance_from_rounds(const Entry& subject, const Entry& other) {
  std::vector<double> variances;
  for (const auto& [input, values] : log_speed_ups_by_round(subject, other)) {
    if (values.size() > 1)
      variances.push_back(std::pow(standard_deviation(values), 2) / static_cast<double>(values.size()));
  }
  if (variances.empty()) return std::nullopt;
  return median(variances);  // one wild round must not ask for rounds without end
}

// Where the drift alone is wider than the target, it is the rest of the interval that must meet it.
bool is_settled(const Question& question, double target) {
  if (question.drift < std::log1p(target)) return question.half_width <= target;
  return std::log1p(question.half_width) <= std::hypot(std::log1p(target), question.drift);
}

// More rounds help only as far as the seeds differ by noise, and not by their nature.
bool noise_dominates(const Case& measured, const Question& question) {
  const Entry& subject = *question.subject;
  if (question.other == nullptr) {
    const double rounds = subject.rows / static_cast<double>(subject.timings.size());
    return !subject.timing_noise ||
           2 * std::pow(*subject.timing_noise, 2) / rounds > std::pow(subject.input_spread.value_or(0), 2);
  }
  std::vector<double> units;
  for (const auto& [seed, value] : log_speed_ups_by_unit(measured, subject, *question.other))
    units.push_back(value);
  const std::optional<double> noise = variance_from_rounds(subject, *question.other);
  return !noise || 2 * *noise > std::pow(standard_deviation(units), 2);
}

}  // namespace

std::optional<Precision> precision_of(const Case& measured, const std::string& baseline, double percent) {
  const std::vector<Question> questions = questions_of(measured, baseline);
  if (questions.empty()) return std::nullopt;
  Precision precision{.target = percent / 100};
  double widest = 0;
  Question unsettled;
  for (const Question& question : questions) {
    widest = std::max(widest, question.half_width);
    if (!is_settled(question, precision.target) && question.half_width > unsettled.half_width)
      unsettled = question;
  }
  if (std::isfinite(widest)) precision.widest = widest;
  if (unsettled.subject == nullptr) {
    precision.need = widest <= precision.target ? Need::nothing : Need::less_drift;
  } else {
    const bool rounds_help =
        measured.by_round() || (precision.widest && noise_dominates(measured, unsettled));
    precision.need = rounds_help ? Need::rounds : Need::seeds;
  }
  return precision;
}

Need what_is_needed(const std::vector<Sample>& rows, const std::string& baseline, double percent,
                    bool can_add_seeds) {
  Need most = Need::nothing;
  for (const Case& measured : sort_into_cases(rows, Stopping::on_precision)) {
    const Precision precision = precision_of(measured, baseline, percent).value_or(Precision{});
    Need need = precision.need == Need::less_drift ? Need::nothing : precision.need;
    // No number of rounds gives two seeds an interval.
    if (need == Need::seeds && !can_add_seeds) need = precision.widest ? Need::rounds : Need::nothing;
    most = std::max(most, need);
  }
  return most;
}

}  // namespace gridfront::bench::analysis

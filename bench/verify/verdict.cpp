#include "verify/verdict.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "gridfront/check.hpp"
#include "verify/shell_words.hpp"
#include "wording/text.hpp"

namespace gridfront::bench {
namespace {

const char* symptom_name(Symptom symptom) {
  if (symptom == Symptom::wrong_answer) return "wrong answer";
  if (symptom == Symptom::wrong_field) return "wrong field";
  if (symptom == Symptom::race) return "race";
  return symptom == Symptom::hang ? "hang" : "crash";
}

std::string expected_text(const Verification& verification, const Finding& finding) {
  if (finding.attempt.symptom == Symptom::wrong_field) return "a field that keeps the rules";
  if (finding.attempt.symptom == Symptom::race) return "no report from ThreadSanitizer";
  const Problem& problem = finding.input.problem;
  const Answer answer = reference_answer(problem);
  if (!verification.variant) return std::to_string(judge_number(problem.kernel(), answer));
  return answer_in_words(answer);
}

std::string finding_text(const Verification& verification, const Finding& finding) {
  const Problem& problem = finding.input.problem;
  const Shape shape = problem.grid().shape();
  std::string text = fmt::format(
      "{}: {} on {} ({})\n\n{} {}{}\n", verification.name(finding.setup),
      symptom_name(finding.attempt.symptom), finding.case_name, to_string(finding.case_shape),
      finding.input.minimal ? "A minimal failing input," : "The smallest failing input found,",
      to_string(shape),
      shape.cells() <= kMostCellsShown ? ":\n" + judge_text(problem) : ", is too large to show here.\n");
  const auto add_line = [&](const char* label, const std::string& value) {
    if (!value.empty()) text += fmt::format("{:<10}{}\n", label, value);
  };
  add_line("expected:", expected_text(verification, finding));
  add_line("actual:", finding.attempt.actual);
  if (!finding.rate.is_steady()) {
    add_line("fails:", fmt::format("in {} of {} tries", finding.rate.failures, finding.rate.tries));
  }
  add_line("report:", verification.saved_report);
  add_line("saved:", verification.saved_input);
  add_line("repeat:", verification.repeat_command);
  if (!verification.variant)
    add_line("or run:", verification.name() + " < " + join_words({verification.saved_input}));
  add_line("smaller:", verification.shrink_command);
  return text;
}

nlohmann::ordered_json finding_json(const Verification& verification, const Finding& finding) {
  const Shape shape = finding.input.problem.grid().shape();
  return {{"kind", symptom_name(finding.attempt.symptom)},
          {"name", verification.name(finding.setup)},
          {"case", finding.case_name},
          {"rows", shape.rows},
          {"cols", shape.cols},
          {"minimal", finding.input.minimal},
          {"expected", expected_text(verification, finding)},
          {"actual", finding.attempt.actual},
          {"failures", finding.rate.failures},
          {"tries", finding.rate.tries},
          {"source_lines", finding.attempt.source_lines},
          {"saved", verification.saved_input.string()},
          {"repeat", verification.repeat_command}};
}

bool is_parallel_variant(const Verification& verification) {
  return verification.variant && verification.variant->parallel;
}

}  // namespace

std::string Verification::name(const VariantSetup& setup) const {
  return variant ? tuned(*variant, setup.knobs).name : join_words(command);
}

std::vector<std::string> Verification::doubts() const {
  std::vector<std::string> reasons;
  if (outcome.finding) return reasons;
  if (outcome.passed == 0 && outcome.unanswered.empty()) return {"it declined every case"};
  if (is_parallel_variant(*this) && outcome.passed_on_threads == 0) {
    reasons.emplace_back("it is a parallel variant, but no loop was shared, so no race could show");
  }
  for (const Unanswered& unanswered : outcome.unanswered) {
    reasons.push_back("too slow to answer " + unanswered.case_name +
                      (unanswered.setup.knobs.empty() ? "" : ", as " + name(unanswered.setup)));
  }
  return reasons;
}

std::string verdict_text(const Verification& verification) {
  const VerifyOutcome& outcome = verification.outcome;
  if (outcome.finding) return finding_text(verification, *outcome.finding);
  const std::vector<std::string> doubts = verification.doubts();
  std::string text =
      fmt::format("{}: {} {}", verification.name(), doubts.empty() ? "passed" : "not shown, though right in",
                  counted(outcome.passed, "case"));
  if (outcome.skipped > 0) text += fmt::format(", skipped {}", outcome.skipped);
  if (is_parallel_variant(verification))
    text += fmt::format("; several threads ran in {}", outcome.passed_on_threads);
  for (const std::string& doubt : doubts) text += "\n  " + doubt;
  return text + '\n';
}

nlohmann::ordered_json verdict_json(const Verification& verification) {
  using Json = nlohmann::ordered_json;
  const VerifyOutcome& outcome = verification.outcome;
  const std::vector<std::string> doubts = verification.doubts();
  const char* const unless_failed = doubts.empty() ? "passed" : "not shown";
  return {{"name", verification.name()},
          {"verdict", outcome.finding ? "failed" : unless_failed},
          {"threads", verification.variant ? Json(verification.threads) : Json()},
          {"passed", outcome.passed},
          {"passed_on_threads", verification.variant ? Json(outcome.passed_on_threads) : Json()},
          {"skipped", outcome.skipped},
          {"unanswered", outcome.unanswered.size()},
          {"tries", outcome.tries},
          {"doubts", doubts},
          {"finding", outcome.finding ? finding_json(verification, *outcome.finding) : Json()}};
}

}  // namespace gridfront::bench

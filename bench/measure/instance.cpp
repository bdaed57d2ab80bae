#include "measure/instance.hpp"

#include <algorithm>
#include <limits>
#include <set>
#include <sstream>

#include "gridfront/check.hpp"
#include "gridfront/write.hpp"
#include "io/text_file.hpp"
#include "measure/solve_loop.hpp"
#include "results/hash.hpp"
#include "wording/text.hpp"

namespace gridfront::bench {
namespace {

constexpr std::int64_t kUnlearnableCells = 256 * 256;
constexpr std::int64_t kMaxRotation = 256;

std::int64_t rotation_length(Shape shape) {
  if (shape.cells() >= kUnlearnableCells) return 1;
  return std::min(kMaxRotation, 2 * kUnlearnableCells / shape.cells());
}

// Up to step `last`, or to the end where that is empty.
Work work_until(Answer last, const Field& field) {
  const std::int64_t limit = last.value_or(std::numeric_limits<std::int64_t>::max());
  Work work;
  for (const std::int32_t step : field.cells()) {
    work.steps = std::max<std::int64_t>(work.steps, step);
    work.cells_reached += static_cast<std::int64_t>(step > 0 && step <= limit);
  }
  work.steps = std::min(work.steps, limit);
  return work;
}

void add_rotation(Recipe recipe, std::vector<Instance>& instances) {
  const std::int64_t length = rotation_length(recipe.shape);
  if (length == 1) return;
  const std::uint64_t base = scramble(recipe.seed + 1);
  std::set<std::string> seen{hash_grid(instances.front().problem.grid())};
  for (std::int64_t i = 1; i < length; ++i) {
    recipe.seed = scramble(base + i);
    Problem problem = generate(recipe);
    if (!seen.insert(hash_grid(problem.grid())).second) continue;  // some families ignore the seed
    const Field field = reference_field(problem);
    instances.push_back(make_instance(std::move(problem), field));
  }
}

}  // namespace

std::string answer_in_words(Answer answer) { return answer ? std::to_string(*answer) : "never"; }

std::string judge_text(const Problem& problem) {
  std::ostringstream text;
  write_problem(text, problem);
  if (!text) throw EnvironmentError("cannot hold an input in memory");
  return std::move(text).str();
}

Instance make_instance(Problem problem, const Field& right_field) {
  const Expected expected{answer_from_field(problem, right_field.cells()),
                          hash_bytes(as_chars(right_field.cells()))};
  return {std::move(problem), expected};
}

PreparedInput prepare_input(const Input& input, const std::function<void(const Field&)>& show) {
  Problem problem = load_problem(input);
  const Field field = reference_field(problem);
  if (show) show(field);

  PreparedInput prepared;
  prepared.instances.push_back(make_instance(std::move(problem), field));
  prepared.for_answer = work_until(prepared.instances.front().expected.answer, field);
  prepared.for_field = work_until(std::nullopt, field);
  if (input.recipe) add_rotation(*input.recipe, prepared.instances);
  return prepared;
}

std::optional<Mistake> mistake_in_answers(const Instance& instance, std::span<const Answer> answers) {
  if (answers.empty()) return Mistake{std::nullopt, "gave no answer"};
  for (const Answer& answer : answers) {
    if (answer == instance.expected.answer) continue;
    return Mistake{
        judge_number(instance.problem.kernel(), answer),
        "answered " + answer_in_words(answer) + ", not " + answer_in_words(instance.expected.answer)};
  }
  return std::nullopt;
}

std::optional<Mistake> mistake_in_field(const Instance& instance, const Field& field) {
  if (hash_bytes(as_chars(field.cells())) == instance.expected.field_hash) return std::nullopt;
  if (holds_poison(field))
    return Mistake{std::nullopt, "some cells are not written, or are read before they are"};
  return Mistake{std::nullopt, check_field(instance.problem, field.cells()).value_or("gave a wrong field")};
}

std::optional<Mistake> mistake_in_output(const Instance& instance, std::string_view output) {
  const std::string right = std::to_string(judge_number(instance.problem.kernel(), instance.expected.answer));
  const std::string_view text = trimmed(output, [](char c) { return is_blank(c) || c == '\n'; });
  if (text == right) return std::nullopt;
  const std::optional<std::int64_t> number = to_number<std::int64_t>(text);
  const std::string shown = number ? std::string(text) : text.empty() ? "nothing" : quoted_excerpt(text);
  return Mistake{number, "printed " + shown + ", not " + right};
}

}  // namespace gridfront::bench

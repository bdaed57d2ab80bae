// One variant solving the same few grids over and over, with all that it answers kept for a check.
#pragma once

#include <cstdint>
#include <vector>

#include "gridfront/forecast.hpp"
#include "gridfront/variant.hpp"

namespace gridfront::bench {

// The grids that one pass solves.
struct GridRange {
  std::size_t first = 0;
  std::size_t count = 1;

  std::size_t end() const { return first + count; }
};

// Whether a cell still has one of the values, too large for any field, that forget_results() writes.
bool holds_poison(const Field& field);

class SolveLoop {
 public:
  // Throws InputError where the variant cannot take these problems. It and they must outlive the loop.
  // `context` gives the task and the threads.
  SolveLoop(const Variant& variant, const RunContext& context, std::vector<const Problem*> problems);

  // Also poisons the fields: a variant must not pass on what it finds in the buffer.
  void forget_results(GridRange grids);

  void pass(GridRange grids);
  void solve_first_counted(Counters& counters);

  // Adds each solve's answer to those of the first grid. Its field, which a solve must have written already,
  // is replaced by the first that differs from it.
  Forecast forecast_first(const std::vector<int>& cores);

  Task task() const { return context_.task; }
  std::size_t size() const { return problems_.size(); }

  // The distinct answers since forget_results(), of which two are enough to prove one wrong.
  const std::vector<Answer>& answers(std::size_t grid) const { return answers_[grid]; }
  const Field& last_field(std::size_t grid) const { return fields_[grid]; }

 private:
  const RunContext& context_for(std::size_t grid);
  void keep(std::size_t grid, Answer answer);

  const Variant& variant_;
  RunContext context_;
  std::vector<const Problem*> problems_;
  std::vector<Field> fields_;  // all empty in task `answer`
  std::vector<std::vector<Answer>> answers_;
  std::size_t poisonings_ = 0;
};

}  // namespace gridfront::bench

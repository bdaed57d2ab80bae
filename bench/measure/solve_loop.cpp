#include "measure/solve_loop.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace gridfront::bench {
namespace {

// Any one value would serve some variant as its "infinity" or its "not seen yet", and spare it the filling of
// the field. These are mixed, and move on by a cell each time, so that a cell left at 0 is not right for
// long.
constexpr std::int32_t kHighPoison = 0x7f7f7f7f;
constexpr std::int32_t kLowPoison = -kHighPoison;
constexpr std::array kPoisons{kLowPoison, 0, kHighPoison, 1};

void poison(std::span<std::int32_t> cells, std::size_t shift) {
  std::size_t done = std::min(cells.size(), kPoisons.size());
  for (std::size_t i = 0; i < done; ++i) cells[i] = kPoisons[(i + shift) % kPoisons.size()];
  for (constexpr std::size_t kCached = 4096; done < cells.size();) {
    const std::size_t more = std::min({done, kCached, cells.size() - done});
    std::copy_n(cells.data(), more, cells.data() + done);
    done += more;
  }
}

}  // namespace

bool holds_poison(const Field& field) {
  return std::ranges::any_of(field.cells(),
                             [](std::int32_t v) { return v == kLowPoison || v == kHighPoison; });
}

SolveLoop::SolveLoop(const Variant& variant, const RunContext& context, std::vector<const Problem*> problems)
    : variant_(variant),
      context_(context),
      problems_(std::move(problems)),
      fields_(size()),
      answers_(size()) {
  const Shape shape = problems_.front()->grid().shape();
  require_solvable(variant, shape, task());
  for (std::vector<Answer>& answers : answers_) answers.reserve(2);
  if (task() != Task::field) return;
  for (Field& field : fields_) field = Field::for_overwrite(shape);
}

void SolveLoop::forget_results(GridRange grids) {
  for (std::size_t i = grids.first; i < grids.end(); ++i) {
    answers_[i].clear();
    poison(fields_[i].cells(), poisonings_);
  }
  ++poisonings_;
}

void SolveLoop::pass(GridRange grids) {
  for (std::size_t i = grids.first; i < grids.end(); ++i) {
    keep(i, variant_.solve(*problems_[i], context_for(i)).answer);
  }
}

void SolveLoop::solve_first_counted(Counters& counters) {
  keep(0, solve_counted(variant_, *problems_[0], context_for(0), counters).answer);
}

Forecast SolveLoop::forecast_first(const std::vector<int>& cores) {
  bool has_differed = false;
  const auto keep_result = [&](const Result& result, std::span<const std::int32_t> field) {
    keep(0, result.answer);
    if (has_differed || std::ranges::equal(field, fields_[0].cells())) return;
    std::ranges::copy(field, fields_[0].data());
    has_differed = true;
  };
  return make_forecast(variant_, *problems_[0], task(), cores, keep_result);
}

const RunContext& SolveLoop::context_for(std::size_t grid) {
  context_.field = fields_[grid].cells();
  return context_;
}

void SolveLoop::keep(std::size_t grid, Answer answer) {
  std::vector<Answer>& given = answers_[grid];
  if (given.empty() || (given.size() == 1 && given[0] != answer)) given.push_back(answer);
}

}  // namespace gridfront::bench

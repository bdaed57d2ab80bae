// Grids with their right results, worked out once and then held against every run.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridfront/problem.hpp"
#include "study/inputs.hpp"

namespace gridfront::bench {

std::string answer_in_words(Answer answer);      // "3" or "never"
std::string judge_text(const Problem& problem);  // what a whole program reads

// A hash stands for the field, so that a worker's peak memory holds nothing of the checker's.
struct Expected {
  Answer answer;
  std::uint64_t field_hash = 0;
};

struct Instance {
  Problem problem;
  Expected expected;
};

Instance make_instance(Problem problem, const Field& right_field);

// How much there is to do on an input, whoever does it.
struct Work {
  std::int64_t steps = 0;
  std::int64_t cells_reached = 0;
};

struct PreparedInput {
  // The input, then any others that a timed loop rotates through. A branch predictor learns a small grid
  // that is solved again and again, so a small generated input brings more from seeds derived from its own.
  std::vector<Instance> instances;
  Work for_answer;
  Work for_field;
};

// `show` gets the input's right field, which is not kept.
PreparedInput prepare_input(const Input& input, const std::function<void(const Field&)>& show = {});

struct Mistake {
  std::optional<std::int64_t> answer;  // the judge's number, where it gave one
  std::string what;
  std::size_t instance = 0;
};

std::optional<Mistake> mistake_in_answers(const Instance& instance, std::span<const Answer> answers);
std::optional<Mistake> mistake_in_field(const Instance& instance, const Field& field);

// As a judge does, it takes a program's output only if that is the number, with any white space around it.
std::optional<Mistake> mistake_in_output(const Instance& instance, std::string_view output);

}  // namespace gridfront::bench

// Checkers. They take near-linear time and share no code with any variant.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "gridfront/problem.hpp"

namespace gridfront {

/// What is wrong with `field`, naming one bad cell; empty where the field is right.
std::optional<std::string> check_field(const Problem& problem, std::span<const std::int32_t> field);

/// The right field.
Field reference_field(const Problem& problem);

/// The answer that a right field implies.
Answer answer_from_field(const Problem& problem, std::span<const std::int32_t> field);

/// The right answer.
Answer reference_answer(const Problem& problem);

/// The first of the judge's limits that the problem breaks; empty where the judge would accept it.
std::optional<std::string> check_judge_limits(const Problem& problem);

}  // namespace gridfront

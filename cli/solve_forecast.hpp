// What `solve --forecast` works out and prints.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "gridfront/forecast.hpp"

namespace gridfront::cli {

// "4,16,64". Throws InputError.
std::vector<int> parse_core_counts(std::string_view text);

class WrongSolve : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Throws WrongSolve where a solve on virtual cores does not give the reference's answer or field.
Forecast checked_forecast(const Variant& variant, const Problem& problem, Task task,
                          const std::vector<int>& cores);

std::string forecast_as_text(const Forecast& forecast);

// Members of a JSON object, each after a comma.
std::string forecast_as_json(const Forecast& forecast);

}  // namespace gridfront::cli

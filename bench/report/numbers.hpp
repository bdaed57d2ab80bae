// Numbers and verdicts as people read them. The CSV and JSON keep bare numbers and words.
#pragma once

#include <string>

#include "report/analysis_names.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {

std::string three_digits(double value);     // "0.0123", "12.3", "1234"
std::string duration_text(double seconds);  // "12.3 ms"
std::string rate_text(double per_second);   // "1.35 G"
std::string percent_text(double fraction);  // "4.2%"
std::string factor_text(double ratio);      // "3.21×"
std::string whole_text(double count);       // "1234"

std::string factor_text(const std::optional<Range>& ratio);  // "3.21× (2.90–3.55)", or nothing

// `value` where it `applies`, and otherwise an empty field or cell.
template <class Value>
std::optional<Value> only_if(bool applies, Value value) {
  return applies ? std::optional(std::move(value)) : std::nullopt;
}

// Of a Range or an Estimate.
template <class Quantity>
std::optional<double> value_of(const std::optional<Quantity>& quantity) {
  return quantity ? std::optional(quantity->value) : std::nullopt;
}

std::optional<Range> ratio_of(const std::optional<SpeedUp>& speed_up);

std::string listed(const std::vector<std::string>& parts);  // "a, b and c"

inline constexpr const char* kPreemptedVerdict = "undecided (pre-empted)";

// "winner", "tie (within 0.8%)", "timeout (2 of 25)" and so on.
std::string verdict_text(const Entry& entry);

// "faster", "slower", "tie (within 0.8%)" and so on.
std::string verdict_text(const SpeedUp& speed_up);

// "frontier", "frontier-omp (1 thread)" or "frontier-omp on the same threads".
std::string baseline_text(const Case& ranked, bool external = false);
std::string baseline_text(const ContenderId& baseline, bool same_threads);

// "5 seeds", and what became of the study's precision.
std::string evidence_text(const Case& ranked);

}  // namespace gridfront::bench::report

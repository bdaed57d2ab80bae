#include "analysis/statistics.hpp"

#include <algorithm>
#include <array>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <numeric>
#include <utility>

#include "results/folder.hpp"

namespace gridfront::bench::analysis {
namespace {

namespace policies = boost::math::policies;

// Plain doubles are precise enough, and many times faster than the default long doubles.
using StudentsT =
    boost::math::students_t_distribution<double, policies::policy<policies::promote_double<false>>>;

double count_of(const std::vector<double>& values) { return static_cast<double>(values.size()); }

double square(double value) { return value * value; }

double upper_tail(double distance, const Estimate& estimate) {
  if (distance > 0) distance = std::sqrt(std::max(0.0, square(distance) - square(estimate.drift)));
  if (estimate.standard_error == 0) return distance > 0 ? 0 : 1;
  return cdf(complement(StudentsT(estimate.degrees_of_freedom), distance / estimate.standard_error));
}

// A difference that varies with the input is not noise, though a t-test takes it for that. So this is the
// chance that the timings of a very disturbed machine put all of `units` at least `least_distance` beyond a
// limit.
double p_of_every_unit(double least_distance, std::size_t units, double drift) {
  constexpr double kWildNoise = 0.2;
  if (least_distance <= drift) return 1;
  const double p_of_one =
      upper_tail(least_distance, {.standard_error = kWildNoise, .degrees_of_freedom = 2, .drift = drift});
  return std::pow(p_of_one, units) / kShareOfASecondTest;
}

Estimate sum_of(const std::vector<Estimate>& estimates, double factor) {
  Estimate sum;
  double variance = 0;
  double weight = 0;
  double freedom = 0;
  bool all_have_errors = true;
  for (const Estimate& one : estimates) {
    sum.value += factor * one.value;
    sum.drift += factor * one.drift;
    all_have_errors &= one.has_error();
    if (!one.has_error()) continue;
    variance += square(one.standard_error);
    weight += std::pow(one.standard_error, 4) / one.degrees_of_freedom;
    freedom += one.degrees_of_freedom;
  }
  if (!all_have_errors) return sum;
  sum.standard_error = factor * std::sqrt(variance);
  sum.degrees_of_freedom = weight > 0 ? square(variance) / weight : freedom;
  return sum;
}

double largest_difference(const Range& ratio) { return std::max(*ratio.high, 1 / *ratio.low) - 1; }

// Each test that remains also counts, one-sided, against each other candidate for its base.
std::vector<double> stepped_down(const std::vector<double>& p_values, double candidates) {
  std::vector<std::size_t> order(p_values.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t i) { return p_values[i]; });
  std::vector<double> adjusted(p_values.size());
  double remaining = count_of(p_values);
  double highest = 0;
  for (const std::size_t i : order) {
    const double tests = remaining * (std::min(candidates, remaining) + 1) / 2;
    highest = std::max(highest, std::min(1.0, tests * p_values[i]));
    --remaining;
    adjusted[i] = highest;
  }
  return adjusted;
}

}  // namespace

double Estimate::half_width(double significance) const {
  return std::hypot(quantile(StudentsT(degrees_of_freedom), 1 - significance / 2) * standard_error, drift);
}

double Estimate::p_above(double limit) const { return upper_tail(value - limit, *this); }

double Estimate::p_below(double limit) const { return upper_tail(limit - value, *this); }

double mean(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / count_of(values);
}

double standard_deviation(const std::vector<double>& values) {
  if (values.size() < 2) return 0;
  const double centre = mean(values);
  double squares = 0;
  for (const double value : values) squares += square(value - centre);
  return std::sqrt(squares / (count_of(values) - 1));
}

Estimate estimate_mean(const std::vector<double>& values) {
  if (values.size() < kMinUnits) return {mean(values)};
  return {mean(values), standard_deviation(values) / std::sqrt(count_of(values)), count_of(values) - 1};
}

Estimate estimate_difference(const Estimate& first, const Estimate& second) {
  return sum_of({first, {-second.value, second.standard_error, second.degrees_of_freedom, second.drift}}, 1);
}

Estimate mean_of_estimates(const std::vector<Estimate>& estimates) {
  return sum_of(estimates, 1 / static_cast<double>(estimates.size()));
}

Estimate estimate_slope(const std::vector<double>& x, const std::vector<double>& y) {
  const double mean_x = mean(x);
  const double mean_y = mean(y);
  double spread = 0;
  double covariance = 0;
  for (std::size_t i = 0; i < x.size(); ++i) {
    spread += square(x[i] - mean_x);
    covariance += (x[i] - mean_x) * (y[i] - mean_y);
  }
  const double slope = covariance / spread;
  if (x.size() < kMinUnits) return {slope};
  double residuals = 0;
  for (std::size_t i = 0; i < x.size(); ++i) residuals += square(y[i] - mean_y - slope * (x[i] - mean_x));
  return {slope, std::sqrt(residuals / (count_of(x) - 2) / spread), count_of(x) - 2};
}

// Giving up a degree of freedom mends small samples, and the factor the rest; both come from simulation.
Estimate allowing_for_stopping(const Estimate& estimate) {
  constexpr double kWidening = 1.1;
  if (!estimate.has_error()) return estimate;
  const double freedom = estimate.degrees_of_freedom - 1;
  return {estimate.value,
          kWidening * estimate.standard_error * std::sqrt(estimate.degrees_of_freedom / freedom), freedom};
}

std::vector<double> holm_adjusted(const std::vector<double>& p_values) { return stepped_down(p_values, 1); }

std::vector<double> adjusted_for_picking(const std::vector<double>& p_values) {
  const std::vector<double> plain = holm_adjusted(p_values);
  const auto rivals = std::count_if(plain.begin(), plain.end(), [](double p) { return p >= kSignificance; });
  return stepped_down(p_values, 1 + static_cast<double>(rivals));
}

Range Range::scaled(double factor) const {
  return low && high ? Range{value * factor, *low * factor, *high * factor} : Range{value * factor};
}

Range range_from_log(const Estimate& logarithm, double significance) {
  if (!logarithm.has_error()) return {std::exp(logarithm.value)};
  const double reach = logarithm.half_width(significance);
  return {std::exp(logarithm.value), std::exp(logarithm.value - reach), std::exp(logarithm.value + reach)};
}

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 7> kNames{"faster",          "slower", "tie", "undecided",
                                                   "too few samples", "itself", ""};
  return kNames.at(static_cast<std::size_t>(verdict));
}

double SpeedUp::p_above(double limit) const {
  if (unit_logs.size() < kMinUnits) return log_ratio.p_above(limit);
  const double least = std::ranges::min(unit_logs);
  return std::min(log_ratio.p_above(limit),
                  p_of_every_unit(least - limit, unit_logs.size(), log_ratio.drift));
}

double SpeedUp::p_below(double limit) const {
  if (unit_logs.size() < kMinUnits) return log_ratio.p_below(limit);
  const double most = std::ranges::max(unit_logs);
  return std::min(log_ratio.p_below(limit), p_of_every_unit(limit - most, unit_logs.size(), log_ratio.drift));
}

std::optional<double> SpeedUp::tie_within() const {
  if (verdict != Verdict::tie && verdict != Verdict::undecided) return std::nullopt;
  return largest_difference(ratio);
}

SpeedUp speed_up_from_log(const Estimate& log_ratio, std::vector<double> unit_logs) {
  return {log_ratio, range_from_log(log_ratio), std::move(unit_logs)};
}

void judge_family(const std::vector<SpeedUp*>& family, Base base, double close_tie) {
  const double margin = std::log1p(kTieMargin);
  std::vector<SpeedUp*> testable;
  std::vector<double> p_values;
  for (SpeedUp* member : family) {
    if (!member->log_ratio.has_error()) continue;
    testable.push_back(member);
    p_values.push_back(std::min({1.0, 2 * member->p_above(margin), 2 * member->p_below(-margin)}));
  }
  p_values = base == Base::picked_as_fastest ? adjusted_for_picking(p_values) : holm_adjusted(p_values);
  for (std::size_t i = 0; i < testable.size(); ++i) {
    const Verdict direction = testable[i]->log_ratio.value > 0 ? Verdict::faster : Verdict::slower;
    const Verdict otherwise =
        largest_difference(testable[i]->ratio) <= close_tie ? Verdict::tie : Verdict::undecided;
    testable[i]->p_value = p_values[i];
    testable[i]->verdict = p_values[i] < kSignificance ? direction : otherwise;
  }
}

}  // namespace gridfront::bench::analysis

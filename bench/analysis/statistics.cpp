#include "analysis/statistics.hpp"

#include <algorithm>
#include <array>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <numeric>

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
  if (estimate.standard_error == 0) return distance > 0 ? 0 : 1;
  return cdf(complement(StudentsT(estimate.degrees_of_freedom), distance / estimate.standard_error));
}

// Each test that remains also counts, one-sided, against each other candidate for its base.
std::vector<double> stepped_down(const std::vector<double>& p_values, double candidates) {
  std::vector<std::size_t> order(p_values.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(),
            [&](std::size_t a, std::size_t b) { return p_values[a] < p_values[b]; });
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
  return quantile(StudentsT(degrees_of_freedom), 1 - significance / 2) * standard_error;
}

double Estimate::p_above(double limit) const { return upper_tail(value - limit, *this); }

double Estimate::p_below(double limit) const { return upper_tail(limit - value, *this); }

double Estimate::p_outside(double margin) const {
  return std::min(1.0, 2 * upper_tail(std::abs(value) - margin, *this));
}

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

Estimate estimate_difference(const std::vector<double>& first, const std::vector<double>& second) {
  const Estimate a = estimate_mean(first);
  const Estimate b = estimate_mean(second);
  if (!a.has_error() || !b.has_error()) return {a.value - b.value};
  const double variance_a = square(a.standard_error);
  const double variance_b = square(b.standard_error);
  const double weight = square(variance_a) / a.degrees_of_freedom + square(variance_b) / b.degrees_of_freedom;
  return {
      a.value - b.value, std::sqrt(variance_a + variance_b),
      weight > 0 ? square(variance_a + variance_b) / weight : a.degrees_of_freedom + b.degrees_of_freedom};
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

Range range_from_log(const Estimate& logarithm) {
  if (!logarithm.has_error()) return {std::exp(logarithm.value)};
  const double reach = logarithm.half_width();
  return {std::exp(logarithm.value), std::exp(logarithm.value - reach), std::exp(logarithm.value + reach)};
}

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 6> kNames{"faster",          "slower", "tie",
                                                   "too few samples", "itself", ""};
  return kNames.at(static_cast<std::size_t>(verdict));
}

double SpeedUp::largest_difference() const { return std::max(*ratio.high, 1 / *ratio.low) - 1; }

std::optional<double> SpeedUp::tie_within() const {
  if (verdict != Verdict::tie) return std::nullopt;
  return largest_difference();
}

SpeedUp speed_up_from_log(const Estimate& log_ratio) { return {log_ratio, range_from_log(log_ratio)}; }

void judge_family(const std::vector<SpeedUp*>& family, Base base) {
  std::vector<SpeedUp*> testable;
  std::vector<double> p_values;
  for (SpeedUp* member : family) {
    if (!member->log_ratio.has_error()) continue;
    testable.push_back(member);
    p_values.push_back(member->log_ratio.p_outside(std::log1p(kTieMargin)));
  }
  p_values = base == Base::picked_as_fastest ? adjusted_for_picking(p_values) : holm_adjusted(p_values);
  for (std::size_t i = 0; i < testable.size(); ++i) {
    const Verdict direction = testable[i]->log_ratio.value > 0 ? Verdict::faster : Verdict::slower;
    testable[i]->p_value = p_values[i];
    testable[i]->verdict = p_values[i] < kSignificance ? direction : Verdict::tie;
  }
}

}  // namespace gridfront::bench::analysis

// The few estimators and tests that every verdict rests on. docs/statistics.md explains the choice.
#pragma once

#include <cmath>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "math/median.hpp"

namespace gridfront::bench::analysis {

inline constexpr double kSignificance = 0.05;

// A second test of one claim gets this share of the significance level, so that it adds few false findings.
inline constexpr double kShareOfASecondTest = 0.1;

// A quantity whose error follows Student's t.
struct Estimate {
  double value = 0;
  double standard_error = 0;
  double degrees_of_freedom = 0;  // 0 where there were too few values to tell the error
  double drift = 0;  // a half-width for the error that all the values share, which their scatter cannot show

  bool has_error() const { return degrees_of_freedom > 0; }

  // Half the width of the interval, by default the 95% one. Needs has_error().
  double half_width(double significance = kSignificance) const;

  // One-sided p-values, of "the truth is above `limit`" and "below `limit`". Both need has_error().
  double p_above(double limit) const;
  double p_below(double limit) const;
};

using gridfront::median;

// Both need at least one value.
double mean(const std::vector<double>& values);
double standard_deviation(const std::vector<double>& values);  // 0 for a single value

// These give an error only from kMinUnits values up.
Estimate estimate_mean(const std::vector<double>& values);
Estimate estimate_slope(const std::vector<double>& x, const std::vector<double>& y);  // x must vary

// The mean of each group, with an error from the scatter within all the groups. Two rounds of five inputs
// then say as much of the noise as six rounds of one.
template <class Key>
std::map<Key, Estimate> estimate_means(const std::map<Key, std::vector<double>>& groups) {
  double squares = 0;
  double freedom = 0;
  for (const auto& [key, values] : groups) {
    squares += std::pow(standard_deviation(values), 2) * static_cast<double>(values.size() - 1);
    freedom += static_cast<double>(values.size() - 1);
  }
  std::map<Key, Estimate> means;
  for (const auto& [key, values] : groups) {
    const double error = std::sqrt(squares / freedom / static_cast<double>(values.size()));
    means[key] = freedom < 2 ? Estimate{mean(values)} : Estimate{mean(values), error, freedom};
  }
  return means;
}

// Of independent estimates, with the degrees of freedom of Welch and Satterthwaite.
Estimate estimate_difference(const Estimate& first, const Estimate& second);
Estimate mean_of_estimates(const std::vector<Estimate>& estimates);  // their drift does not average out

// A sweep that stops once its intervals are narrow tends to stop when they are too narrow by luck, and plain
// 95% intervals then miss up to 9% of the time. This widens one enough to undo that.
Estimate allowing_for_stopping(const Estimate& estimate);

// Holm's step-down correction: the chance of any false finding in the family stays within the level.
std::vector<double> holm_adjusted(const std::vector<double>& p_values);

// The same, where every test is against a base that was picked as the best of the same data. Luck could as
// well have picked any member that Holm's correction cannot tell from it, so their tests count too.
std::vector<double> adjusted_for_picking(const std::vector<double>& p_values);

// A difference under 1% is a tie however well it is measured: the layout of the code alone moves that much.
inline constexpr double kTieMargin = 0.01;

// An interval that allows a larger difference than this is no tie, but undecided.
inline constexpr double kCloseTie = 0.05;

// A positive quantity and, where the samples suffice, its 95% interval.
struct Range {
  double value = 0;
  std::optional<double> low;
  std::optional<double> high;

  Range scaled(double factor) const;
};

Range range_from_log(const Estimate& logarithm, double significance = kSignificance);

enum class Verdict { faster, slower, tie, undecided, too_few, itself, none };

std::string_view name_of(Verdict verdict);

struct SpeedUp {
  Estimate log_ratio;
  Range ratio;
  std::vector<double> unit_logs;  // what it is the mean of
  std::optional<double> p_value;  // after correction
  Verdict verdict = Verdict::too_few;

  // One-sided p-values for the log ratio, by its mean or by its lying beyond `limit` in every unit.
  double p_above(double limit) const;
  double p_below(double limit) const;

  // Where it is a tie or undecided: the largest difference that the interval allows, as a fraction.
  std::optional<double> tie_within() const;
};

SpeedUp speed_up_from_log(const Estimate& log_ratio, std::vector<double> unit_logs = {});

// How the entry that a family is set against came to be its base.
enum class Base { named_beforehand, picked_as_fastest };

// Gives each its verdict, correcting for the size of the family and for the picking.
void judge_family(const std::vector<SpeedUp*>& family, Base base = Base::named_beforehand,
                  double close_tie = kCloseTie);

}  // namespace gridfront::bench::analysis

#include "report/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace gridfront::bench::report {
namespace {

// The units go up by a factor of 1000.
std::string with_unit(double value, const std::array<const char*, 4>& units) {
  std::size_t unit = 0;
  for (; value >= 999.5 && unit + 1 < units.size(); ++unit) value /= 1000;
  return three_digits(value) + ' ' + units[unit];
}

// Rounded up, so that the claim stays true.
std::string tie_text(double within) {
  return fmt::format("tie (within {:.1f}%)", std::max(1.0, std::ceil(1000 * within)) / 10);
}

std::string units_text(const Case& ranked) {
  if (!ranked.by_round()) return counted(ranked.inputs.size(), "seed");
  int rounds = 0;
  for (const Entry& entry : ranked.entries) {
    const int last = entry.ok() ? entry.timings.begin()->second.back().round : entry.rows;
    rounds = std::max(rounds, std::min(last, entry.rows));  // after --extend, the baseline has a round twice
  }
  return "one input, so intervals are over its " + counted(rounds, "round");
}

std::string precision_text(const Precision& precision) {
  const std::string target = fmt::format("±{:.3g}%", 100 * precision.target);
  if (precision.need == Need::nothing) return "precision of " + target + " reached";
  if (precision.need == Need::less_drift)
    return fmt::format("measured to {}, which drift widens to ±{}", target, percent_text(*precision.widest));
  return fmt::format("{} {}short of {}: it needs more {}", precision.was_stopped ? "stopped" : "budget spent",
                     precision.widest ? "at ±" + percent_text(*precision.widest) + ", " : "", target,
                     precision.need == Need::rounds ? "rounds" : "seeds");
}

}  // namespace

std::string three_digits(double value) {
  if (value < 1e-5 || value >= 1e7) return fmt::format("{:.3g}", value);
  const int magnitude = static_cast<int>(std::floor(std::log10(value * 1.0005)));  // 9.996 counts as 10
  return fmt::format("{:.{}f}", value, std::max(0, 2 - magnitude));
}

std::string duration_text(double seconds) { return with_unit(seconds * 1e9, {"ns", "µs", "ms", "s"}); }

std::string rate_text(double per_second) { return with_unit(per_second / 1e3, {"k", "M", "G", "T"}); }

std::string percent_text(double fraction) {
  constexpr double kAbsurd = 1000;
  if (fraction > kAbsurd) return "over 100000%";
  return fmt::format("{:.{}f}%", 100 * fraction, fraction < 0.0995 ? 1 : 0);
}

std::string factor_text(double ratio) { return three_digits(ratio) + "×"; }

std::string whole_text(double count) { return fmt::format("{:.0f}", count); }

std::string factor_text(const std::optional<Range>& ratio) {
  if (!ratio) return "";
  if (!ratio->low || !ratio->high) return factor_text(ratio->value);
  return fmt::format("{} ({}–{})", factor_text(ratio->value), three_digits(*ratio->low),
                     three_digits(*ratio->high));
}

std::optional<Range> ratio_of(const std::optional<SpeedUp>& speed_up) {
  return speed_up ? std::optional(speed_up->ratio) : std::nullopt;
}

std::string listed(const std::vector<std::string>& parts) {
  if (parts.size() < 2) return join(parts, "");
  return join({parts.begin(), parts.end() - 1}, ", ") + " and " + parts.back();
}

std::string verdict_text(const Entry& entry) {
  if (entry.ok() && entry.who.kind == Kind::reference) return "machine's limit";
  if (entry.standing == Standing::tie) return tie_text(*entry.tie_within);
  if (entry.standing == Standing::undecided && entry.preempted) return kPreemptedVerdict;
  if (entry.ok() || entry.rows_with_status == entry.rows) return std::string(verdict_of(entry));
  return fmt::format("{} ({} of {})", name_of(entry.status), entry.rows_with_status, entry.rows);
}

std::string verdict_text(const SpeedUp& speed_up) {
  return speed_up.verdict == Verdict::tie ? tie_text(*speed_up.tie_within())
                                          : std::string(name_of(speed_up.verdict));
}

std::string baseline_text(const ContenderId& baseline, bool same_threads) {
  return same_threads ? baseline.shown() + " on the same threads" : baseline.label();
}

std::string baseline_text(const Case& ranked, bool external) {
  const std::string& name = external ? ranked.external_baseline : ranked.baseline;
  const Entry* base = ranked.on_fewest_threads(name);
  return baseline_text(base != nullptr ? base->who : ContenderId{name}, ranked.same_threads);
}

std::string evidence_text(const Case& ranked) {
  return units_text(ranked) + (ranked.precision ? "; " + precision_text(*ranked.precision) : "");
}

}  // namespace gridfront::bench::report

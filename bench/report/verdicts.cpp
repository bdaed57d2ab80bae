#include "report/verdicts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/numbers.hpp"

namespace gridfront::bench::report {
namespace {

std::string units_text(const Case& ranked) {
  if (!ranked.by_round()) return counted(ranked.inputs.size(), "seed");
  int rounds = 0;
  for (const Entry& entry : ranked.entries) {
    const int last = entry.ok() ? entry.timings.begin()->second.back().round : entry.rows;
    rounds = std::max(rounds, std::min(last, entry.rows));  // after --extend, the baseline has a round twice
  }
  return "one input, so intervals are over its " + counted(static_cast<std::size_t>(rounds), "round");
}

std::string precision_text(const Precision& precision) {
  const std::string target = fmt::format("±{:.3g}%", 100 * precision.target);
  if (precision.need == Need::nothing) return "precision of " + target + " reached";
  return fmt::format("{} {}short of {}: it needs more {}", precision.was_stopped ? "stopped" : "budget spent",
                     precision.widest ? "at ±" + percent_text(*precision.widest) + ", " : "", target,
                     precision.need == Need::rounds ? "rounds" : "seeds");
}

}  // namespace

std::string tie_text(double within) {
  // Rounded up, so that the claim stays true.
  return within <= kCloseTie
             ? fmt::format("tie (within {:.1f}%)", std::max(1.0, std::ceil(1000 * within)) / 10)
             : "tie (undecided)";
}

std::string verdict_text(const Entry& entry) {
  if (entry.tie_within) return tie_text(*entry.tie_within);
  if (entry.ok())
    return entry.who.kind == Kind::reference ? "machine's limit" : std::string(verdict_of(entry));
  if (entry.rows_with_status == entry.rows) return std::string(name_of(entry.status));
  return fmt::format("{} ({} of {})", name_of(entry.status), entry.rows_with_status, entry.rows);
}

std::string verdict_text(const SpeedUp& speed_up) {
  const std::optional<double> within = speed_up.tie_within();
  return within ? tie_text(*within) : std::string(name_of(speed_up.verdict));
}

std::string evidence_text(const Case& ranked) {
  return units_text(ranked) + (ranked.precision ? "; " + precision_text(*ranked.precision) : "");
}

}  // namespace gridfront::bench::report

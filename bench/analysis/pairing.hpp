// Which times of two entries may be set against each other: those taken closest together, on the same input.
#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "analysis/cases.hpp"

namespace gridfront::bench::analysis {

// The log of how much faster `subject` is than `other` in each unit that they share. A unit is a seed or, in
// a case of one input, a round. Two entries that never took turns together, because they ran in different
// groups or runs, are compared through a third that took turns with each.
std::map<std::uint64_t, double> log_speed_ups_by_unit(const Case& measured, const Entry& subject,
                                                      const Entry& other);

// The mean of those, with its interval but no verdict yet. Empty where they share no unit.
std::optional<SpeedUp> speed_up_in(const Case& measured, const Entry& subject, const Entry& other);

// How much faster `after` is than `before`, where they ran at different times: rounds then have nothing in
// common, so only inputs are paired. Empty where they share none.
std::optional<SpeedUp> speed_up_between_runs(const Timings& before, const Timings& after);

// How much of the variance between the units' log speed-ups is noise that more rounds would average away.
// Empty where no unit has two rounds.
std::optional<double> variance_from_rounds(const Case& measured, const Entry& subject, const Entry& other);

}  // namespace gridfront::bench::analysis

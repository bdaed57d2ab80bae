// Which times may be set against each other, and the one estimate that every rank and speed-up comes from.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "analysis/cases.hpp"

namespace gridfront::bench::analysis {

// The ratio of two unlike methods moves with the machine's state, from one minute or day to the next, and
// taking turns does not cancel that. This is the half-width that their 95% intervals allow for it.
// results/precision shows how often the intervals then hold a repeat.
inline constexpr double kDrift = 0.015;

// Two runs of one program differ by about this much, and on a busy machine by their noise as well.
inline constexpr double kDriftBetweenRuns = 0.10;

// Gives each entry its pace in each unit: those that agree best with the ratios of all pairs of entries.
void fit_paces(Case& measured);

// The log of how much faster `subject` is than `other` in each unit that they share. A unit is a seed or, in
// a case of one input, a round.
std::map<Unit, double> log_speed_ups_by_unit(const Case& measured, const Entry& subject, const Entry& other);

// The same in each round of each input.
std::map<Seed, std::vector<double>> log_speed_ups_by_round(const Entry& subject, const Entry& other);

// The mean over the units, with its interval but no verdict yet. Empty where they share no unit, as a
// pre-empted entry does with any other.
std::optional<SpeedUp> speed_up_in(const Case& measured, const Entry& subject, const Entry& other);

// How much faster `after` is than `before`, where they ran at different times: rounds then have nothing in
// common, so only inputs are paired. Empty where they share none, or one was pre-empted.
std::optional<SpeedUp> speed_up_between_runs(const Entry& before, const Entry& after, double drift);

}  // namespace gridfront::bench::analysis

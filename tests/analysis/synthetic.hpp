// Made-up sweeps whose truth is known.
#pragma once

#include <cmath>
#include <fstream>
#include <map>
#include <numbers>
#include <random>

#include "analysis/analysis.hpp"
#include "helpers/files.hpp"
#include "report/tables/views.hpp"

namespace gridfront::testing {

using Samples = std::vector<bench::Sample>;

struct Runner {
  std::string variant;
  double seconds = 1;  // the truth
  int threads = 1;
  bench::Kind kind = bench::Kind::serial;
  int ranks = 1;
};

struct Conditions {
  int seeds = 5;
  int rounds = 3;
  double noise = 0.02;      // of each timing
  double input_spread = 0;  // shared by all variants on an input
  double disagreement = 0;  // of one variant on one input
  std::int64_t side = 512;
  std::string workload = "scatter";
  std::string params;

  int turns = 0;          // in each round; `noise` is then that of a round's process
  double turn_noise = 0;  // of each turn
  double drift = 0;       // shared by all variants in a turn
  double preempted = 0;   // the share of turns that lose their core, and take up to five times as long
};

class Laboratory {
 public:
  Samples sweep(const std::vector<Runner>& runners, const Conditions& conditions = {}) {
    Samples samples;
    for (int seed = 1; seed <= conditions.seeds; ++seed) {
      const double difficulty = factor(conditions.input_spread);
      for (const Runner& runner : runners) {
        const double typical = runner.seconds * difficulty * factor(conditions.disagreement);
        for (int round = 1; round <= conditions.rounds; ++round) {
          samples.push_back({.workload = conditions.workload,
                             .params = conditions.params,
                             .rows = conditions.side,
                             .cols = conditions.side,
                             .seed = seed,
                             .variant = runner.variant,
                             .kind = runner.kind,
                             .threads = runner.threads,
                             .ranks = runner.ranks,
                             .repetition = round,
                             .answer = 7,
                             .seconds = typical * factor(conditions.noise),
                             .peak_rss_bytes = 1 << 23,
                             .machine = "m"});
        }
      }
    }
    if (conditions.turns > 0) take_turns(samples, conditions);
    return samples;
  }

 private:
  void take_turns(Samples& samples, const Conditions& conditions) {
    std::map<std::pair<std::uint64_t, int>, std::vector<double>> moods;
    for (bench::Sample& row : samples) {
      std::vector<double>& mood = moods[{*row.seed, row.repetition}];
      while (std::ssize(mood) < conditions.turns) mood.push_back(factor(conditions.drift));
      for (const double shared : mood) {
        const double wait = uniform() < conditions.preempted ? 4 * uniform() : 0;
        row.turn_seconds.push_back(*row.seconds * shared * factor(conditions.turn_noise) * (1 + wait));
      }
      row.seconds = bench::analysis::median(row.turn_seconds);
    }
  }

  // Log-normal by Box and Muller, since the standard distributions differ between libraries.
  double factor(double sigma) {
    const double radius = std::sqrt(-2 * std::log(uniform()));
    return std::exp(sigma * radius * std::cos(2 * std::numbers::pi * uniform()));
  }

  double uniform() { return (static_cast<double>(random_() >> 11) + 0.5) * 0x1p-53; }

  std::mt19937_64 random_{2024};
};

// How often `event` happens in so many made-up experiments.
template <class Event>
double frequency_of(Event event, int trials = 2000) {
  Laboratory laboratory;
  int count = 0;
  for (int trial = 0; trial < trials; ++trial) count += event(laboratory) ? 1 : 0;
  return static_cast<double>(count) / trials;
}

inline void append(Samples& samples, const Samples& more) {
  samples.insert(samples.end(), more.begin(), more.end());
}

inline void set_status(Samples& samples, const std::string& variant, bench::Status status,
                       std::uint64_t from_seed = 1) {
  for (bench::Sample& sample : samples) {
    if (sample.variant != variant || sample.seed < from_seed) continue;
    sample.status = status;
    sample.seconds.reset();
  }
}

inline std::string csv_of(const Samples& samples) {
  std::string text = bench::samples_header_line();
  for (const bench::Sample& sample : samples) text += bench::sample_line(sample);
  return text;
}

inline std::string summary_of(const bench::analysis::Analysis& results) {
  return bench::report::ranking_as(results, bench::report::OutputFormat::csv);
}

inline std::string write_folder(const std::filesystem::path& root, const Samples& samples,
                                const std::string& environment = R"({"format_version": 1})") {
  std::filesystem::create_directories(root);
  std::ofstream(root / "samples.csv", std::ios::binary) << csv_of(samples);
  std::ofstream(root / "environment.json") << environment;
  return root;
}

inline const bench::analysis::Entry& entry_of(const bench::analysis::Analysis& results,
                                              const std::string& variant, int threads = 1, int ranks = 1) {
  const auto* entry = results.cases.at(0).find({variant, ranks, threads});
  if (entry == nullptr) throw std::runtime_error("no entry for " + variant);
  return *entry;
}

}  // namespace gridfront::testing

// The layout of a result folder. docs/results.md describes each file.
#pragma once

#include <filesystem>
#include <string>

#include "results/sample.hpp"

namespace gridfront::bench {

// A verdict needs this many seeds, or with a single input this many rounds.
inline constexpr int kMinUnits = 3;

// What a study runs unless it names its seeds: enough to tell apart variants that differ by a tenth or so.
inline constexpr int kDefaultSeeds = 5;

// The longer side of a workload's picture, in pixels.
inline constexpr int kPictureSide = 128;

struct Folder {
  std::filesystem::path root;

  std::filesystem::path study() const { return root / "study.toml"; }
  std::filesystem::path environment() const { return root / "environment.json"; }
  std::filesystem::path samples() const { return root / "samples.csv"; }
  std::filesystem::path summary() const { return root / "summary.csv"; }
  std::filesystem::path overall() const { return root / "overall.csv"; }
  std::filesystem::path pictures() const { return root / "pictures"; }
  std::filesystem::path wrong() const { return root / "wrong"; }
  std::filesystem::path figures() const { return root / "figures"; }
  std::filesystem::path report() const { return root / "report.html"; }

  // One PNG stands for all sizes and seeds of the sample's kernel, workload and params.
  std::filesystem::path picture(const Sample& sample) const;

  // Beside the picture, the same input's front_width_csv().
  std::filesystem::path front(const Sample& sample) const {
    return picture(sample).replace_extension(".csv");
  }
};

// A CSV of `step`, from 1, and the `cells` that change in it. Past 200 steps, a row stands for the steps from
// its own to the next row's, and has their mean.
std::string front_width_csv(const Field& field);

// A user's words as part of a file name: letters, digits and single hyphens, of bounded length.
std::string file_name_part(std::string_view words);

}  // namespace gridfront::bench

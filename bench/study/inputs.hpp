// The grids of a study: its lists multiplied out, in the order in which they run.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "gridfront/generate.hpp"
#include "study/study.hpp"

namespace gridfront::bench {

struct Input {
  Kernel kernel = Kernel::tomato;
  std::string workload;  // these two as in samples.csv
  std::string params;
  Shape shape;
  std::optional<Recipe> recipe;  // empty for a file
  std::filesystem::path file;
  const Workload* source = nullptr;

  // The same for all sizes and seeds of one workload with one choice of params.
  std::string series() const;

  // "tomato scatter walls=0.1 256x256 seed 1"
  std::string label() const;
};

// Within a series, inputs come in order of their number of cells. Reads each file, so that a bad one is
// found before anything runs. Throws InputError, as it does for a grid that cannot fit in memory.
std::vector<Input> list_inputs(const Study& study);

// Reads or generates the grid.
Problem load_problem(const Input& input);

}  // namespace gridfront::bench

// One rank's part of a problem: loading it, and solving it together with the other ranks.
#pragma once

#include <optional>
#include <string>

#include "gridfront/generate.hpp"
#include "gridfront/read.hpp"
#include "partition.hpp"
#include "ranks.hpp"

namespace gridfront::mpi {

struct Source {
  Kernel kernel = Kernel::tomato;
  std::optional<Recipe> recipe;  // or else a file
  std::string file;
  ReadOptions options;
};

struct Part {
  Kernel kernel = Kernel::tomato;
  Partition partition;
  Share own_rows;
  Share own_and_ghost_rows;
  int ranks_on_machine = 1;  // of those with a band
  Grid grid;                 // the own and the ghost rows
  Field field;               // the own rows; empty for task `answer`
};

// All ranks call this, and all throw the same error if any part is bad or will not fit.
Part load_part(const Source& source, Task task, Ranks& world);

// `ranks` are those with a band.
Answer solve_part(Part& part, Task task, int threads, Ranks& ranks);

// How many of `threads` solve_part() gets on this rank.
int team_size(const Part& part, int threads);

}  // namespace gridfront::mpi

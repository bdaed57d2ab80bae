// Who runs on each grid of a study: variants, external programs and MPI jobs, at each task and size of team.
#pragma once

#include <string>
#include <vector>

#include "gridfront/registry.hpp"
#include "results/sample.hpp"
#include "study/study.hpp"

namespace gridfront::bench {

struct Contender {
  Kernel kernel = Kernel::tomato;
  std::string name;
  Kind kind = Kind::serial;
  Task task = Task::answer;
  int threads = 1;
  int ranks = 1;
  const Variant* variant = nullptr;    // unless it is external or MPI
  const External* external = nullptr;  // where it is external

  // "frontier-omp (field, 2 threads)"
  std::string label() const;
};

// `mpi_name` is what rows with ranks are called. Throws InputError for a name that no kernel of the study
// has.
std::vector<Contender> list_contenders(const Study& study, const Registry& registry,
                                       const std::string& mpi_name);

}  // namespace gridfront::bench

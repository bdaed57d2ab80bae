// Measures whole programs, which take no turns: a study's external ones, and gridfront-mpi under its
// launcher.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "measure/instance.hpp"
#include "measure/measurement.hpp"
#include "study/contenders.hpp"

namespace gridfront::bench {

// gridfront-mpi, beside this program or else in PATH. Throws EnvironmentError where it is in neither.
std::filesystem::path find_mpi_program();

// The warning for ranks that may run on fewer cores than their threads.
std::string too_few_cores(int threads, std::int64_t cores);

// Runs programs on one grid.
class ProgramRunner {
 public:
  // MPI jobs get their files in `scratch`, which every rank must be able to reach. It is made when needed,
  // and removed with the runner.
  ProgramRunner(const Study& study, const Instance& instance, std::filesystem::path scratch);
  ProgramRunner(const ProgramRunner&) = delete;
  ProgramRunner& operator=(const ProgramRunner&) = delete;
  ~ProgramRunner();

  Measurement measure(const Contender& contender);

 private:
  Measurement measure_external(const Contender& contender);
  Measurement measure_ranks(const Contender& contender);

  const Study& study_;
  const Instance& instance_;
  std::filesystem::path scratch_;
  // Each is written when first needed.
  std::string judge_text_;
  std::filesystem::path npy_file_;
};

}  // namespace gridfront::bench

// Starts MPI ranks on this machine's loopback only.
#pragma once

#include <unistd.h>

#include "helpers/command.hpp"

namespace gridfront::testing {

// All but the number of ranks.
inline std::vector<std::string> mpi_launcher() {
  std::vector<std::string> words{"mpirun",          "--quiet",   "--timeout", "300",
                                 "--oversubscribe", "--bind-to", "none"};
  if (geteuid() == 0) words.emplace_back("--allow-run-as-root");
  for (const auto& [key, value] : {std::pair{"btl", "self,vader"},
                                   {"oob_tcp_if_include", "lo"},
                                   {"pml", "ob1"},
                                   {"plm", "isolated"},
                                   {"odls_base_sigkill_timeout", "0"}}) {
    words.insert(words.end(), {"--mca", key, value});
  }
  return words;
}

inline CommandResult solve_on_ranks(int ranks, const std::vector<std::string>& arguments) {
  std::vector<std::string> words = mpi_launcher();
  words.insert(words.end(), {"-n", std::to_string(ranks), program_path("gridfront-mpi"), "solve"});
  words.insert(words.end(), arguments.begin(), arguments.end());
  return run_command(words);
}

}  // namespace gridfront::testing

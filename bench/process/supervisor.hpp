// The process that starts a command, watches it, and cleans up after it.
//
//   caller <-- socket --> supervisor --> command --> whatever that starts
//
// The supervisor is this same program, executed afresh, and it is there for two reasons. A child inherits its
// parent's peak memory, so the parent must be small. And a caller killed by SIGKILL cannot end its
// descendants, but the supervisor sees the socket close and does so.
#pragma once

#include <sys/types.h>

#include <array>

#include "process/descriptor.hpp"
#include "process/process.hpp"

namespace gridfront::bench {

// The supervisor sends the command's pid_t once that has started, and this before it exits.
struct SupervisorReport : ProcessReport {
  int start_errno = 0;  // why the command could not be started
};

// `descriptors` become the command's 0, 1 and 2, and the supervisor's socket. Throws EnvironmentError.
pid_t spawn_supervisor(const ProcessRequest& request, const std::array<Descriptor, 4>& descriptors);

}  // namespace gridfront::bench

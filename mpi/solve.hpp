// gridfront-mpi solve: one grid, dealt to all ranks.
#pragma once

#include "command.hpp"

namespace gridfront::mpi {

cli::Command solve_command();

}  // namespace gridfront::mpi

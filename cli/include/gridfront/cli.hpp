// The whole command line, for a program with variants of its own.
#pragma once

#include "gridfront/registry.hpp"

namespace gridfront {

/// Runs the command in `argv` over `registry` and returns the exit status: 0 done, 1 a finding, 2 bad input
/// or usage, 3 the environment failed. Sweeps start this same program again as their workers, so `main`
/// must build the same registry every time and print nothing before this call.
int cli_main(int argc, char** argv, const Registry& registry);

}  // namespace gridfront

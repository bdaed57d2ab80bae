// Other libraries' solvers, and the machine's limits, as variants. They use only the public headers.
#pragma once

#include "gridfront/registry.hpp"

namespace gridfront::peers {

void add_opencv(Registry& registry);
void add_boost_graph(Registry& registry);
void add_machine_limits(Registry& registry);

}  // namespace gridfront::peers

// What gridfront's solvers are measured beside: other libraries, and queues written by hand.
#pragma once

#include "gridfront/registry.hpp"

namespace gridfront::peers {

void add_opencv(Registry& registry);
void add_boost_graph(Registry& registry);

// The kernels `navigate4`, `navigate8` and `fire`, and `tiles` for tomato and the iceberg.
void add_rules(Registry& registry);

// For the kernels of add_rules(), which must come first.
void add_queues(Registry& registry);

}  // namespace gridfront::peers

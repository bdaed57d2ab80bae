#pragma once

#include "gridfront/registry.hpp"

namespace gridfront::testing {

// A built-in kernel again, as NAME-by-rule, with nothing but its rule to go by.
Kernel add_by_rule_alone(Registry& registry, Kernel built_in);

// Its rule reads every neighbour's byte, and its front starts beside the walls and the edge.
Kernel add_slopes_kernel(Registry& registry);

// A rule with a large helper.
Kernel add_tolls_kernel(Registry& registry);

}  // namespace gridfront::testing

// Turns a method that runs on a Team into variants.
#pragma once

#include "gridfront/parallel.hpp"
#include "parallel/team.hpp"

namespace gridfront {

using TeamSolve = Result (*)(const Grid&, const RunContext&, Team&);

// Adds `variant` three times, as its namesake in gridfront/parallel.hpp does for a method on an Executor.
void add_on_each_runtime(Registry& registry, const Variant& variant, TeamSolve solve);

// `variant` with `solve` as its function, on oneTBB. A ribbon of a grid would leave most of each word or tile
// empty, so that goes to `for_ribbons`. `widest_ribbon` is the default of the parameter `ribbon`: the shorter
// side, in cells, up to which a grid is one.
Variant auto_variant(Variant variant, TeamSolve solve, const Variant& for_ribbons, int widest_ribbon);

}  // namespace gridfront
